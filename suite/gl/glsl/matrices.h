/* The light and bias matrices, by whichever route they come. */
#pragma once

#include "suite/gl/glsl/words.h"

/* gl/glsl/matrices.c */
bool has_matrix_attribute(const Scene *scene);
void write_matrix_declarations(const Shader *shader);
/* bias * light * `point`. A matrix that came as an attribute is read from `attribute`. */
void write_shadow_point(const Shader *shader, const char *point, const char *attribute);
