/* The control flow around the lookups. Where it runs them more than once, the runs differ in the
 * reference alone: `drift` is added to it, and is 0 only in the probe's own turn. */
#pragma once

#include "suite/gl/glsl/words.h"

/* gl/glsl/flow.c */
void write_flow_function(const Shader *shader);
/* Statements that run the lookups and leave the probe's own, scaled, in a new vec4 `result`. */
void write_lookups(const Shader *shader);
