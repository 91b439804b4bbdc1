/* 4x4 matrices that act on column vectors. */
#pragma once

typedef struct {
    double x, y, z, w;
} Vector;

typedef struct {
    double at[4][4]; /* [row][column], as on paper */
} Matrix;

/* The order in which sixteen numbers, or a block's memory, list a matrix. */
typedef enum { ORDER_INHERITED, ORDER_COLUMN_MAJOR, ORDER_ROW_MAJOR } Order;

/* Sixteen numbers in memory order. */
typedef struct {
    double number[16];
} MatrixData;

extern const Matrix identity_matrix;
/* Maps [-1, 1] to [0, 1] in x, y and z. */
extern const Matrix bias_matrix;

Matrix matrix_product(const Matrix *left, const Matrix *right);
Vector matrix_apply(const Matrix *matrix, Vector vector);
Matrix matrix_transposed(const Matrix *matrix);
/* That of a singular matrix has elements that are not finite. */
Matrix matrix_inverse(const Matrix *matrix);
Vector matrix_row(const Matrix *matrix, int row);
Vector matrix_column(const Matrix *matrix, int column);
MatrixData matrix_data(const Matrix *matrix, Order order);
Matrix matrix_from_data(const MatrixData *data, Order order);

Matrix look_at(Vector eye, Vector centre, Vector up);
/* Symmetric volumes; `half_width` is measured at the near plane. */
Matrix orthographic(double half_width, double near, double far);
Matrix perspective(double half_width, double near, double far);

/* These use x, y and z alone. */
Vector vector_between(Vector from, Vector to);
Vector vector_cross(Vector a, Vector b);
double vector_dot(Vector a, Vector b);
double vector_length(Vector v);
Vector vector_scaled(Vector v, double factor);
Vector normalized(Vector v);
