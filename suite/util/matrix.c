#include "suite/util/matrix.h"

#include <math.h>

const Matrix identity_matrix = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
const Matrix bias_matrix = {{{0.5, 0, 0, 0.5}, {0, 0.5, 0, 0.5}, {0, 0, 0.5, 0.5}, {0, 0, 0, 1}}};

Matrix matrix_product(const Matrix *left, const Matrix *right)
{
    Matrix product = {0};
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

static Vector normalized(Vector v)
{
    const double length = sqrt(vector_dot(v, v));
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
