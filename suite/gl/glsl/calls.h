/* One call of a built-in: its operands, its sampler, and its twins. */
#pragma once

#include "suite/gl/glsl/words.h"

/* The functions that take a sampler as a parameter. */
void write_call_functions(const Shader *shader);
/* Statements that make the site's call and leave what it gives in a new vec4, `name`. Under a
 * flow they add `drift` to the reference. */
void write_site(const Shader *shader, const Site *site, const char *name);
