/* One lookup of one draw, as an engine's author sees it: matrices, points, a map and its pass. */
#pragma once

#include "suite/model/sampling/binding.h"
#include "suite/scene/text/text.h"

/* From the world to the map: bias * light, then perhaps a division by w. */
typedef struct {
    Matrix bias, light;
    Matrix projection, view; /* whose product the light is, if they were given apart */
    bool divides;
} Transform;

typedef struct {
    int probe;
    Vector world;
} WorldPoint;

typedef struct {
    Transform transform;
    bool has_bias, has_factors;
    Matrix doubt; /* how far each element of bias * light may be from the engine's, as printed */

    WorldPoint *points;
    int point_count;
    bool is_sample; /* they are pixels of a receiver, which may well reach beyond the map */

    int size[2];
    double resolution; /* of a stored depth near 1 */
    double background; /* or NAN */
    Token function;
    bool filters, has_border, is_rectangle;

    bool has_pass;
    DepthPass pass;
    Matrix window;     /* from the pass's clip space to the map's coordinates and depths */
    Matrix pass_doubt; /* likewise, of window * transform */
} Shadow;

/* Where a point is looked up: s and t run from 0 to 1, and z is the reference. */
Vector place_of(const Matrix *whole, bool divides, Vector world);
/* In a rectangle texture too, this gives s and t from 0 to 1. */
Matrix whole_matrix(const Shadow *shadow, const Transform *transform);
Matrix pass_matrix(const Shadow *shadow);
Matrix window_of(const DepthPass *pass, const int size[2]);

/* Whether nearer points have greater depths, going by the state. */
bool expects_reversed_depth(const Shadow *shadow);

/* All but the pass. The step must be a draw with probes of this lookup. Free its points. */
Shadow shadow_at(const Outline *outline, const Binding *binding, int step, int lookup);
void give_pass(Shadow *shadow, const DepthPass *pass);
