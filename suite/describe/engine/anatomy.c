#include "suite/describe/engine/anatomy.h"

#include <math.h>

bool is_near(double a, double b)
{
    return fabs(a - b) <= 4e-3 * fmax(1, fabs(b));
}

static double row_length(const Matrix *matrix, int row)
{
    return vector_length(matrix_row(matrix, row));
}

bool is_affine(const Matrix *matrix)
{
    return row_length(matrix, 3) <= 1e-4 * row_length(matrix, 0);
}

static double bounded(double oddness)
{
    return oddness < 1 ? oddness : 1; /* also for NAN */
}

static double cosine(Vector a, Vector b)
{
    return bounded(fabs(vector_dot(normalized(a), normalized(b))));
}

static Vector square_to(Vector v, Vector axis)
{
    return vector_between(vector_scaled(axis, vector_dot(v, axis) / vector_dot(axis, axis)), v);
}

static double skew(Vector x, Vector y, Vector z)
{
    return fmax(cosine(x, y), fmax(cosine(x, z), cosine(y, z)));
}

/* w is 1 or the distance along the light's axis, z depends on that distance alone, and the rest of
 * x and y is square to the axis and to each other. */
double oddness_as_light(const Matrix *matrix)
{
    const Vector x = matrix_row(matrix, 0), y = matrix_row(matrix, 1), z = matrix_row(matrix, 2);
    const Vector w = matrix_row(matrix, 3);
    const double as_orthographic =
        fmax(skew(x, y, z), fmax(fabs(w.w - 1), bounded(vector_length(w) / vector_length(x))));
    if (is_affine(matrix))
        return bounded(as_orthographic);
    const double tilt = /* z is all but constant under reversed depth with no far plane */
        vector_length(vector_cross(z, normalized(w))) / fmax(vector_length(z), 0.05);
    const double as_perspective =
        fmax(fmax(tilt, cosine(square_to(x, w), square_to(y, w))), fabs(vector_length(w) - 1));
    return bounded(fmin(as_orthographic, as_perspective));
}

/* The greatest element where the pattern has a 0, or distance from 1 where it has a 1. */
static double departure(const Matrix *matrix, const char *pattern)
{
    double worst = 0;
    for (int i = 0; i < 16; i++)
        if (pattern[i] != '.')
            worst = fmax(worst, fabs(matrix->at[i / 4][i % 4] - (pattern[i] - '0')));
    return bounded(worst);
}

double oddness_as_bias(const Matrix *matrix)
{
    return departure(matrix, ".00.0.0.00..0001");
}

double oddness_as_projection(const Matrix *matrix)
{
    return fmin(oddness_as_bias(matrix),
                fmax(departure(matrix, ".0.00..000..00.0"), fabs(fabs(matrix->at[3][2]) - 1)));
}

double oddness_as_view(const Matrix *matrix)
{
    double oddness = skew(matrix_row(matrix, 0), matrix_row(matrix, 1), matrix_row(matrix, 2));
    for (int row = 0; row < 3; row++)
        oddness = fmax(oddness, fabs(row_length(matrix, row) - 1));
    return bounded(fmax(oddness, departure(matrix, "............0001")));
}

double vanishing_point(const Matrix *matrix, int row)
{
    const Vector w = matrix_row(matrix, 3);
    return vector_dot(matrix_row(matrix, row), w) / vector_dot(w, w);
}

bool reverses_depth(const Matrix *matrix)
{
    return vanishing_point(matrix, 2) < 0.2;
}

Matrix from_axes(const Vector axes[3], Vector translation)
{
    return (Matrix){{{axes[0].x, axes[0].y, axes[0].z, translation.x},
                     {axes[1].x, axes[1].y, axes[1].z, translation.y},
                     {axes[2].x, axes[2].y, axes[2].z, translation.z},
                     {0, 0, 0, 1}}};
}
