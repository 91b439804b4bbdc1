/* Depths as pixel data: their types, and the routes by which they are unpacked. */
#pragma once

#include "suite/gl/routes/planner.h"

/* Texels of one level. Faces and the rows of a 1D array count as layers. */
typedef struct {
    Texel from;
    int width, height, layers;
} Box;

Arg texel_arg(Planner *planner, const TypeInfo *type, float depth);
/* What the route's DEPTH_SCALE and DEPTH_BIAS turn into this depth. */
float before_transfer(const Planner *planner, float depth);
void reset_pixel_store(Planner *planner);
/* Ends the call with a format, a type and the box's depths, and emits it. */
void emit_with_pixels(Planner *planner, Call call, const Texture *contents, Box box,
                      int dimensions);
