/* Turns "this texel of that level" into the operands of any lookup. */
#pragma once

#include "suite/scene/build/arrange.h"

/* The one derivative that is not zero. With a single one, the bounds on the scale factor
 * (OpenGL ES 3.2, 8.14.1) are only half a level apart, so the level is certain. */
typedef enum { SLOPE_NONE, SLOPE_U_X, SLOPE_U_Y, SLOPE_V_X, SLOPE_V_Y } Slope;

typedef struct {
    double u, v; /* in texels of `level` */
    int level;
    int face;
    double layer;
    double lod;  /* to be reached by the lookup's own means: lod, gradients, slope and bias */
    double bias; /* the part of `lod` that a bias supplies, if the lookup has one */
    Slope slope;
    double scale; /* w, or the length of a cube's major axis; 0 means 1 */
    double reference;
} Aim;

Probe aim_probe(const Scene *scene, int lookup, Aim aim);
/* Adds probes with references just below and just above each depth that the lookup reads there:
 * any other texel would change one of the answers. */
void straddle(Scene *scene, Probe probe);
void straddle_at(Scene *scene, int lookup, Aim aim);
/* Straddles a few texels of level 0, in each layer and face. */
void straddle_some(Scene *scene, int lookup);
/* For each number of the block as it now is, probes the texels just below and just above it. */
void straddle_elements(Scene *scene);
/* Adds probes in which every operand of the lookup decides an answer. */
void exercise_briefly(Scene *scene, int lookup, int places);
/* The same, for cases about operands, with values that have rules of their own: a negative w, long
 * directions, layers and lods to be rounded, and offsets that leave the image. */
void exercise_oddly(Scene *scene, int lookup, int places);
/* That at many places. Scene files rely on where they are. */
void exercise_operands(Scene *scene, int lookup);
/* Swaps s and t in the probes, the offsets and the wrap modes, but not in the textures. */
void turn_scene(Scene *scene);
