/* What one sampler uniform sees at a draw, and which of its levels a lookup may read. */
#pragma once

#include "suite/model/state.h"

typedef struct {
    const State *state;
    int texture;
    const Texture *shape;
    double value[PARAM_COUNT]; /* the sampler object's where one is bound */
    double unit_bias;
    int base, last; /* levels */
    bool complete;
    bool mismatched; /* the sampler type does not suit the texture: any result is legal */
    bool single_tap; /* the filters allow only one comparison */
} Binding;

Binding resolve_binding(const State *state, int uniform);

/* From derivatives [x, y][u, v] in base-level texels, or from the explicit lod; biased, and not
 * yet clamped. */
Range level_of_detail(const Binding *binding, const Lookup *lookup, const Probe *probe,
                      double derivatives[2][2]);
Range clamped_lod(const Binding *binding, Range lod);
/* Every level that a clamped lod in this range may read. */
void possible_levels(const Binding *binding, Range lod, int *first, int *last);
/* The lod at which magnification ends. */
Range magnification_limit(const Binding *binding);
bool wrap_repeats(double wrap);
bool filter_uses_mipmaps(double filter);
bool filter_blends_levels(double filter);
bool filter_blends_texels(double filter);
