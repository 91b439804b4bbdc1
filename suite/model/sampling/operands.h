/* Operands that the shader works out itself, from matrices and blocks. */
#pragma once

#include "suite/scene/scene.h"

/* OpenGL ES 2.0 refuses to transpose. A scene that checks for that error runs nowhere else. */
bool load_is_refused(const Step *step);
/* The matrix that multiplies column vectors once the first `steps` steps are done. */
Matrix effective_matrix(const Scene *scene, MatrixName name, int steps);
/* Whether single precision keeps enough of bias * light * world, for a lookup that divides by `w`.
 */
bool product_is_precise(const Matrix matrices[MATRIX_COUNT], Vector world, double w);
/* Gives a picture one probe for each pixel, points their P, and a block's probes their references.
 */
void resolve_operands(Scene *scene);
/* bias * light, with each element of both made positive. */
Matrix product_of_magnitudes(const Matrix matrices[MATRIX_COUNT]);
