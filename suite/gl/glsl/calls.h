/* One call of a built-in: its operands, its sampler, and its twins. */
#pragma once

#include "suite/gl/glsl/words.h"

/* The functions that take a sampler as a parameter, or their prototypes. */
void write_call_functions(const Shader *shader, bool with_bodies);
/* A vec4 from a sampler that some lookup reads. It is the first of an array, or else the last. */
void write_idle_lookup(Text *out, const Scene *scene);
/* Statements that make the site's call and leave what it gives in a new vec4, `name`. Under a
 * flow they add `drift` to the reference. */
void write_site(const Shader *shader, const Site *site, const char *name);
