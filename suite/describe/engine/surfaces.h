/* The polygons of a depth pass, as the map holds them. Unlike the model's sets of legal results,
 * these are the plain numbers of an exact driver. */
#pragma once

#include "suite/describe/engine/shadow.h"

/* Each of these gives its value at (s, t) when it is multiplied by (s, t, 1). */
typedef struct {
    Vector depth;
    Vector bounds[5];         /* none is negative within the polygon */
    double slopes[2], offset; /* of the depth: for each texel, and by glPolygonOffset */
} Plane;

typedef struct {
    const Shadow *shadow;
    Plane planes[MAX_POLYGONS];
} DrawnMap;

DrawnMap draw_map(const Shadow *shadow);
/* In the texel with this place. */
double stored_depth(const DrawnMap *map, double s, double t);
bool comparison_passes(Token function, double reference, double depth);

typedef struct {
    int count, first;  /* of the points whose own surface can shadow them */
    double has, needs; /* of the worst: a shift of the reference towards the light */
    double in_world;   /* what it needs, along the light's axis */
} Acne;

Acne find_acne(const Shadow *shadow);
