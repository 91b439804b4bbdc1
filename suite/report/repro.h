/* --repro: a case as one C file that needs only EGL. */
#pragma once

#include "suite/result/run.h"

#include <stdio.h>

typedef struct {
    const Case *test;
    Caps caps;
    int device;
    const ContextInfo *driver; /* NULL if the case did not run here */
    Status status;
    Chosen chosen; /* the probes to check; if empty, some telling ones */
    bool reduced;  /* draw only those */
} Repro;

void write_repro(Text *out, const Repro *repro);
