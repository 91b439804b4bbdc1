/* The calls of a script that are not GL's own. */
#pragma once

#include "suite/gl/egl/context.h"
#include "suite/gl/script/script.h"

/* One script while it runs. */
typedef struct {
    Driver *driver;
    Observed *observed;
    Work *work;
    Text *message;
    GLuint objects[MAX_OBJECTS];
    GLuint listed[MAX_UNITS]; /* the names of an ARG_OBJECTS */
    GLint integer[4];
    GLfloat real[4];
    GLdouble scratch[16];
    void *frame;
} Execution;

DrawStatus call_helper(Execution *execution, Function helper, const Value *values);
