/* The texture that each probe reads, and where in it the probe is aimed. */
#pragma once

#include "suite/scene/build/aim.h"

typedef struct {
    int draw; /* the step */
    int texture, unit;
    Texture shape; /* as it is at that draw, and without its depths */
    double value[PARAM_COUNT], unit_bias;
    int base, last;
    bool by_sampler, complete, defined;
} Bound;

/* One for each probe. The caller frees them. */
Bound *bound_textures(const Scene *scene, const Caps *caps);
Bound probe_bound(const Scene *scene, const Caps *caps, int probe);
/* What add_uniform() leaves a parameter at. */
double usual_value(const Texture *shape, Param param);
bool is_usual_value(const Texture *shape, Param param, double value);

/* The texture as seen from its base level, which is what an Aim's levels count from. */
Texture from_base_level(const Bound *bound);
Probe aim_at_bound(const Scene *scene, int lookup, const Bound *bound, Aim aim);
/* The inverse, as far as an Aim can say it. */
Aim aim_of(const Scene *scene, const Probe *probe, const Bound *bound);
/* Moves a probe, and keeps what its reference is about. */
void aim_again(const Scene *scene, Probe *probe, const Bound *bound, Aim aim);
