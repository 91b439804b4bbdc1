/* From a probe's operands to a place in the texture, with all that rounding can do on the way. */
#pragma once

#include "suite/model/sampling/levels.h"

/* The operands after the projective division. */
typedef struct {
    double coord[3];
    double rounding[3];   /* the error of one pixel's arithmetic */
    double error[3];      /* that, and of where the pixel is */
    double next[2][2][3]; /* coord across the probe's 2x2 pixels, as [y][x] */
    Range layer, reference;
} Operands;

/* A place on a face or layer, in [0, 1] across the texture. */
typedef struct {
    double st[2], error[2];
    double extent[2]; /* of the pixel's footprint, to either side */
    Range lod;        /* not clamped */
} ImagePoint;

/* Returns why the operands allow any result, or null. */
const char *find_operands(const Binding *binding, const Probe *probe, Operands *operands);
/* On a tie between the largest components, any of their faces may be chosen. */
bool face_is_possible(const CubeFace *face, const Operands *operands);
/* `face` is null for any texture but a cube. */
ImagePoint find_place(const Binding *binding, const Probe *probe, const Operands *operands,
                      const CubeFace *face);
