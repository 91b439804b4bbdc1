#include "suite/util/matrix.h"

#include <math.h>

const Matrix identity_matrix = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
const Matrix bias_matrix = {{{0.5, 0, 0, 0.5}, {0, 0.5, 0, 0.5}, {0, 0, 0.5, 0.5}, {0, 0, 0, 1}}};

Matrix matrix_product(const Matrix *left, const Matrix *right)
{
    Matrix product = {};
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            for (int k = 0; k < 4; k++)
                product.at[row][column] += left->at[row][k] * right->at[k][column];
    return product;
}

static double row_times(const double row[4], Vector v)
{
    return row[0] * v.x + row[1] * v.y + row[2] * v.z + row[3] * v.w;
}

Vector matrix_apply(const Matrix *matrix, Vector vector)
{
    return (Vector){row_times(matrix->at[0], vector), row_times(matrix->at[1], vector),
                    row_times(matrix->at[2], vector), row_times(matrix->at[3], vector)};
}

Matrix matrix_transposed(const Matrix *matrix)
{
    Matrix transposed;
    for (int i = 0; i < 16; i++)
        transposed.at[i / 4][i % 4] = matrix->at[i % 4][i / 4];
    return transposed;
}

/* With the other rows and columns taken in a cycle, only odd places change the sign. */
static double cofactor(const Matrix *matrix, int row, int column)
{
    Vector rows[3];
    for (int i = 0; i < 3; i++) {
        const double *at = matrix->at[(row + 1 + i) % 4];
        rows[i] = (Vector){at[(column + 1) % 4], at[(column + 2) % 4], at[(column + 3) % 4], 0};
    }
    return vector_dot(rows[0], vector_cross(rows[1], rows[2])) * ((row + column) % 2 ? -1 : 1);
}

Matrix matrix_inverse(const Matrix *matrix)
{
    Matrix inverse;
    for (int i = 0; i < 16; i++)
        inverse.at[i / 4][i % 4] = cofactor(matrix, i % 4, i / 4);
    const double determinant = row_times(matrix->at[0], matrix_column(&inverse, 0));
    for (int i = 0; i < 16; i++)
        inverse.at[i / 4][i % 4] /= determinant;
    return inverse;
}

Vector matrix_row(const Matrix *matrix, int row)
{
    const double *at = matrix->at[row];
    return (Vector){at[0], at[1], at[2], at[3]};
}

Vector matrix_column(const Matrix *matrix, int column)
{
    return (Vector){matrix->at[0][column], matrix->at[1][column], matrix->at[2][column],
                    matrix->at[3][column]};
}

static int listed_at(Order order, int row, int column)
{
    return order == ORDER_ROW_MAJOR ? 4 * row + column : 4 * column + row;
}

MatrixData matrix_data(const Matrix *matrix, Order order)
{
    MatrixData data;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            data.number[listed_at(order, row, column)] = matrix->at[row][column];
    return data;
}

Matrix matrix_from_data(const MatrixData *data, Order order)
{
    Matrix matrix;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            matrix.at[row][column] = data->number[listed_at(order, row, column)];
    return matrix;
}

Vector vector_between(Vector from, Vector to)
{
    return (Vector){to.x - from.x, to.y - from.y, to.z - from.z, 0};
}

Vector vector_cross(Vector a, Vector b)
{
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x, 0};
}

double vector_dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

double vector_length(Vector v)
{
    return sqrt(vector_dot(v, v));
}

Vector vector_scaled(Vector v, double factor)
{
    return (Vector){v.x * factor, v.y * factor, v.z * factor, 0};
}

Vector normalized(Vector v)
{
    const double length = vector_length(v);
    return (Vector){v.x / length, v.y / length, v.z / length, 0};
}

Matrix look_at(Vector eye, Vector centre, Vector up)
{
    const Vector back = normalized(vector_between(centre, eye));
    const Vector right = normalized(vector_cross(up, back));
    const Vector top = vector_cross(back, right);
    return (Matrix){{{right.x, right.y, right.z, -vector_dot(right, eye)},
                     {top.x, top.y, top.z, -vector_dot(top, eye)},
                     {back.x, back.y, back.z, -vector_dot(back, eye)},
                     {0, 0, 0, 1}}};
}

Matrix orthographic(double half_width, double near, double far)
{
    return (Matrix){{{1 / half_width, 0, 0, 0},
                     {0, 1 / half_width, 0, 0},
                     {0, 0, 2 / (near - far), (far + near) / (near - far)},
                     {0, 0, 0, 1}}};
}

Matrix perspective(double half_width, double near, double far)
{
    return (Matrix){{{near / half_width, 0, 0, 0},
                     {0, near / half_width, 0, 0},
                     {0, 0, (far + near) / (near - far), 2 * far * near / (near - far)},
                     {0, 0, -1, 0}}};
}
