/* The GL state that a scene's steps build up. */
#pragma once

#include "suite/model/range.h"
#include "suite/scene/scene.h"

typedef struct {
    double value[PARAM_COUNT];
} Settings;

typedef struct {
    int textures[TARGET_COUNT], sampler;
    double lod_bias;
} Unit;

typedef struct {
    const Scene *scene;
    const Caps *caps;
    Range *texels[MAX_TEXTURES];
    Settings textures[MAX_TEXTURES];
    Settings samplers[MAX_SAMPLER_OBJECTS];
    Unit units[MAX_UNITS];
    int uniform_unit[MAX_UNITS];
    bool seamless;
} State;

void state_start(State *state, const Scene *scene, const Caps *caps);
void state_end(State *state);
/* The error that the step must raise. A step that raises one changes nothing. */
Token step_error(const State *state, const Step *step);
void apply_step(State *state, const Step *step);
bool wrap_repeats(double wrap);
/* The first texel of an image; for a view, in the texture that it shows. */
Range *state_image(const State *state, int texture, int level, int layer);
