/* What can be told about a matrix from its numbers alone. */
#pragma once

#include "suite/util/matrix.h"

/* Matrices that were printed with three decimals still pass. */
static constexpr double ODDNESS_OF_PRINTING = 0.02;

bool is_near(double a, double b);
/* Whether w is the same everywhere. */
bool is_affine(const Matrix *matrix);
/* How far it is from a projection times a view, with any bias: 0 if it is one, and at most 1. */
double oddness_as_light(const Matrix *matrix);
/* Likewise from a matrix that scales and moves each axis, from a projection, and from a view. */
double oddness_as_bias(const Matrix *matrix);
double oddness_as_projection(const Matrix *matrix);
double oddness_as_view(const Matrix *matrix);

/* Of a perspective light: where its axis lands in this row, which for z is the end of all depth. */
double vanishing_point(const Matrix *matrix, int row);
/* Of a perspective light: whether z / w falls with distance. */
bool reverses_depth(const Matrix *matrix);
/* The matrix with these axes as its rows, and this translation. */
Matrix from_axes(const Vector axes[3], Vector translation);
