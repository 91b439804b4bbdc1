/* The numbers that a context reports. */
#pragma once

#include "suite/gl/egl/context.h"

typedef struct {
    GLenum name;
    const char *title;
    Requirements needs; /* for the context to know the name */
    Stage stage;        /* which it must have too */
} LimitQuery;

/* That of LIMIT_GATHER_REACH gives its upper end alone. */
extern const LimitQuery limit_queries[LIMIT_COUNT];

/* Fills in the limits, and takes away the features that they rule out. */
void read_limits(const Gl *gl, Caps *caps);
/* False if one is below what the context's version promises. */
bool check_limits(const Gl *gl, const Caps *caps, Text *problem);
/* What every context of this version has of a limit, or 0. A negative promise is an upper bound. */
int promised_limit(Api api, int version, GLenum name);
