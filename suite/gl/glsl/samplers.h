/* Sampler uniforms and what holds them. */
#pragma once

#include "suite/gl/glsl/words.h"

void write_sampler_type(const Shader *shader, int uniform);
/* The expression by which a lookup gets at it. */
void write_sampler(Text *out, const Scene *scene, int uniform);
void write_sampler_declarations(const Shader *shader);
