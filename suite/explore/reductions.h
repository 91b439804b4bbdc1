/* The ways in which a scene can be made smaller or plainer. */
#pragma once

#include "suite/scene/scene.h"

typedef struct {
    Scene *scene;
    const Caps *caps;
    int variant; /* the reduction's own */
    /* While this holds, parameters go back to what cases usually set, and not yet to GL's initial
     * values. Those repeat, filter and want mipmaps, which would pass for part of the trigger. */
    bool keeps_usual_state;
} Draft;

typedef struct {
    int (*count)(const Draft *draft);
    /* False if it changes nothing. Several are applied at once from the last to the first. */
    bool (*apply)(Draft *draft, int index);
    int variants; /* 0 means 1; they are tried in turn */
} Reduction;

/* Each list ends with a row of zeros, and starts with what takes the biggest bites. */
extern const Reduction structure_reductions[], value_reductions[];

/* For the lists. */
int just_one(const Draft *draft);
int each_step(const Draft *draft);
int each_texture(const Draft *draft);
/* Sets a member to a value, and says whether that was a change. */
#define RESET(member, value) ((member) != (value) ? ((member) = (value), true) : false)

/* The same scene in another API. False if that lacks one of its functions. */
bool move_to_api(Scene *scene, Api api);
