/* How each stage takes values in and hands them on. */
#pragma once

#include "suite/scene/tables/requirements.h"

typedef struct {
    const char *layout;        /* the statements that it cannot do without */
    const char *prefix;        /* of its outputs */
    const char *in_subscript;  /* non-empty where inputs are arrays */
    const char *out_subscript; /* likewise */
    const char *open, *close;  /* around the statements that hand values on */
    /* In a program that is only built: where it finds P, and what it does with the result. */
    const char *input, *ending;
} Plumbing;

extern const Plumbing *const plumbing[STAGE_COUNT];
