/* The GL state that a scene's steps build up. */
#pragma once

#include "suite/model/storage.h"

typedef struct {
    double value[PARAM_COUNT];
} Settings;

typedef struct {
    Texture shape; /* as it is now; its depths are in the storage */
    Settings settings;
    Storage *storage;
    int first_level, first_layer; /* of the storage, in a view */
    int earlier_levels;           /* the most that it has had before it was last specified */
} TextureObject;

typedef struct {
    int textures[TARGET_COUNT], sampler;
    double lod_bias;
} Unit;

typedef struct {
    const Scene *scene;
    const Caps *caps;
    Storage *newest_storage; /* a view keeps its storage when its original is deleted */
    TextureObject textures[MAX_TEXTURES];
    Settings samplers[MAX_SAMPLER_OBJECTS];
    Unit units[MAX_UNITS];
    int uniform_unit[MAX_UNITS];
    bool seamless;
} State;

/* The levels that mipmapping uses. */
typedef struct {
    int base, last;
    bool has_base; /* the base level is there, and so is each face of a cube */
    bool whole;    /* so are all the others, in the right sizes and format */
} Chain;

void state_start(State *state, const Scene *scene, const Caps *caps);
void state_end(State *state);
/* A step that raises an error changes nothing. */
void apply_step(State *state, const Step *step);
Contents *texture_image(const TextureObject *texture, int level, int layer);
Chain mipmap_chain(const TextureObject *texture);
/* Whether a mipmap that runs between these levels rests on an image that the model does not keep.
 */
bool uses_stray_level(const TextureObject *texture, int base, int last);
