/* The ways in which a shader gets at one number of a block. The probe names it by `leaf`, and by
 * `column` and `row`, which are unit vectors, or `c` and `r`, which are indices. */
#pragma once

#include "suite/gl/glsl/words.h"

/* gl/glsl/access.c */
void write_access_declarations(const Shader *shader);
/* Statements that leave the probe's element of the block in a new float, `reference`. */
void write_block_reference(const Shader *shader);
