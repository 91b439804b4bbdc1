/* A script's calls in JavaScript, for WebGL 2. */
#pragma once

#include "suite/gl/glsl/glsl.h"
#include "suite/gl/routes/plan.h"
#include "suite/model/model.h"

typedef struct {
    const Scene *scene;
    const Expected *expected;
    const Script *script;
    /* Where long arrays go, for a page of many cases, which also needs the calls that clean up.
     * null: they are written out. */
    Text *arrays;
} WebglPlan;

/* The body of a function of `gl` and of `t`, the Trial of embedded/webgl.js. False where WebGL 2
 * lacks a call, or has a rule of its own about one. */
bool write_webgl_calls(Text *out, const WebglPlan *plan, Text *obstacle);
