/* Rays through pixel centres, met with polygons in clip space. */
#pragma once

#include "suite/model/range.h"
#include "suite/scene/scene.h"

/* Vertices may snap to 1/16 pixel: SUBPIXEL_BITS is at least 4. */
#define SUBPIXEL (1.0 / 16)

/* The point of the polygon's plane that `camera` shows at (x, y) in normalized device
 * coordinates is the homogeneous point result * (x, y, 1, 0). */
Matrix unprojection(const Matrix *camera, const Polygon *polygon);

/* Draws a pass into an image whose texels are each known to lie in a range. */
void cast_depth_pass(const DepthPass *pass, bool float_depth, Range *image, int width, int height);
