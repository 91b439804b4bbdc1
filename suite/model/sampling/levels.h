/* The level of detail, and the levels that it lets a lookup read (OpenGL 4.6, 8.14). */
#pragma once

#include "suite/model/sampling/binding.h"

/* Magnitudes in texels of the base level. */
typedef struct {
    Range of[2][2]; /* [x, y][u, v] */
} Derivatives;

/* Whether the lod comes from derivatives, be they implicit or given. */
bool lod_is_computed(const Scene *scene, const Builtin *builtin);
/* Biased, and not yet clamped. */
Range level_of_detail(const Binding *binding, const Builtin *builtin, const Probe *probe,
                      const Derivatives *derivatives);
Range clamped_lod(const Binding *binding, const Builtin *builtin, Range lod);
/* Every level that a clamped lod in this range may read. */
void possible_levels(const Binding *binding, Range lod, int *first, int *last);
/* The lod at which magnification ends. */
Range magnification_limit(const Binding *binding);
