/* The light and bias matrices, by whichever route they come. */
#pragma once

#include "suite/gl/glsl/words.h"

/* How a program names the built-in state that holds bias * light. */
typedef struct {
    const char *in_glsl;     /* a format for `glsl_form` */
    const char *in_assembly; /* a format for the unit, which `assembly_form` follows */
    const char *glsl_form, *assembly_form;
    bool transposed;
} MatrixWords;

MatrixWords matrix_words(const Scene *scene);
bool has_matrix_attribute(const Scene *scene);
void write_matrix_declarations(const Shader *shader);
/* bias * light * `point`. A matrix that came as an attribute is read from `attribute`. */
void write_shadow_point(const Shader *shader, const char *point, const char *attribute);
