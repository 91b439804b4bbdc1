/* The rows of function_table.h that set a uniform: in the program in use, and by its name. */
#pragma once

// clang-format off
#define VECTOR_SETTER(X, shape) \
    X(glUniform##shape, LISTED, (I(0), I(1), P(2))) \
    X(glProgramUniform##shape, LISTED, (U(0), I(1), I(2), P(3)))
#define MATRIX_SETTER(X, shape) \
    X(glUniformMatrix##shape, LISTED, (I(0), I(1), B(2), P(3))) \
    X(glProgramUniformMatrix##shape, LISTED, (U(0), I(1), I(2), B(3), P(4)))
#define MATRIX_SETTERS(X, t) \
    MATRIX_SETTER(X, 2##t##v) MATRIX_SETTER(X, 2x3##t##v) MATRIX_SETTER(X, 2x4##t##v) \
    MATRIX_SETTER(X, 3x2##t##v) MATRIX_SETTER(X, 3##t##v) MATRIX_SETTER(X, 3x4##t##v) \
    MATRIX_SETTER(X, 4x2##t##v) MATRIX_SETTER(X, 4x3##t##v) MATRIX_SETTER(X, 4##t##v)
#define SETTERS_OF(X, t, A) \
    VECTOR_SETTER(X, 1##t##v) VECTOR_SETTER(X, 2##t##v) \
    VECTOR_SETTER(X, 3##t##v) VECTOR_SETTER(X, 4##t##v) \
    X(glUniform1##t, LISTED, (I(0), A(1))) \
    X(glUniform2##t, LISTED, (I(0), A(1), A(2))) \
    X(glUniform3##t, LISTED, (I(0), A(1), A(2), A(3))) \
    X(glUniform4##t, LISTED, (I(0), A(1), A(2), A(3), A(4))) \
    X(glProgramUniform1##t, LISTED, (U(0), I(1), A(2))) \
    X(glProgramUniform2##t, LISTED, (U(0), I(1), A(2), A(3))) \
    X(glProgramUniform3##t, LISTED, (U(0), I(1), A(2), A(3), A(4))) \
    X(glProgramUniform4##t, LISTED, (U(0), I(1), A(2), A(3), A(4), A(5))) \
    X(glGetUniform##t##v, 0, (U(0), I(1), P(2)))
#define UNIFORM_FUNCTIONS(X) \
    SETTERS_OF(X, f, F) SETTERS_OF(X, d, D) SETTERS_OF(X, i, I) SETTERS_OF(X, ui, U) \
    MATRIX_SETTERS(X, f) MATRIX_SETTERS(X, d)
// clang-format on
