/* Ways to a number of a matrix that lead through GLSL's matrix functions and operators. */
#pragma once

#include "suite/gl/glsl/words.h"

/* Statements that set `number` from the matrix `name`, by the formula that the scene names. */
void write_formula(Text *out, const Scene *scene, const Leaf *leaf, const char *name);
void write_formula_declarations(const Shader *shader);
