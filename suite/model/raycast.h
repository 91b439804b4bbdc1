/* Rays through pixel centres, met with polygons in clip space. */
#pragma once

#include "suite/model/range.h"
#include "suite/scene/scene.h"

/* Vertices may snap to 1/16 pixel: SUBPIXEL_BITS is at least 4. */
static constexpr double SUBPIXEL = 1.0 / 16;

/* The point of the polygon's plane that `camera` shows at (x, y) in normalized device
 * coordinates is the homogeneous point result * (x, y, 1, 0). */
Matrix unprojection(const Matrix *camera, const Polygon *polygon);

Matrix magnitudes_of(const Matrix *matrix);
/* For each component of matrix * vector, the sum of the magnitudes of its terms. */
Vector product_terms(const Matrix *matrix, Vector vector);
/* Whether a product with these terms, worked out in floats and divided by w, is good to 2^-16. */
bool keeps_precision(Vector terms, double w);

/* What keeps rays from being met with it, to follow "the polygon", or null. */
const char *polygon_flaw(const Matrix *camera, const Polygon *polygon);
/* Whether it surely covers each pixel of a square view. */
bool fills_view(const Matrix *camera, const Polygon *polygon, int size);

/* Draws a pass into an image whose texels are each known to lie in a range. */
void cast_depth_pass(const DepthPass *pass, const Caps *caps, bool float_depth, Range *image,
                     int width, int height);
/* Whether polygon offset takes a corner out of [0, 1], in an image of this size. */
bool offset_leaves_range(const DepthPass *pass, int width, int height);
