/* Shared by the files that write reproducers. */
#pragma once

#include "suite/gl/script.h"
#include "suite/report/describe.h"
#include "suite/report/repro.h"

/* A scene that is ready to be printed: planned, and worked out by the model. */
typedef struct {
    const Repro *repro;
    const Scene *scene;
    const Expected *expected;
    const Script *script;
    Chosen chosen; /* the probes to check */
} Reproduction;

/* The part of a C reproducer that is the scene's own. */
typedef struct {
    Text enums, data, variables, functions, statements;
    bool used[FUNCTION_LIMIT];
} CaseInC;

/* repro.c: the claim, its source and the driver that the file was written on. */
void add_background(Text *out, const char *indent, const Repro *repro);
/* repro_calls.c. `frame` is the expression for the framebuffer that holds the frame. */
CaseInC put_case_in_c(const Reproduction *reproduction, const char *frame);
void case_in_c_free(CaseInC *code);
/* repro_c.c */
void write_c_reproducer(Text *out, const Reproduction *reproduction);
