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
extern const Reduction structure_reductions[], program_reductions[], texture_reductions[],
    step_reductions[], probe_reductions[], size_reductions[];

/* For the lists. */
int just_one(const Draft *draft);
int each_step(const Draft *draft);
int each_texture(const Draft *draft);
/* Sets a member to a value, and says whether that was a change. */
#define RESET(member, value) ((member) != (value) ? ((member) = (value), true) : false)

/* Applies a change to textures, functions or the stage, and keeps the probes on like texels. */
bool with_aims_kept(Draft *draft, int index, bool (*change)(Draft *, int));
#define KEEPING_AIMS(name)                                                                         \
    static bool name##_only(Draft *draft, int index);                                              \
    static bool name(Draft *draft, int index)                                                      \
    {                                                                                              \
        return with_aims_kept(draft, index, name##_only);                                          \
    }                                                                                              \
    static bool name##_only(Draft *draft, int index)
/* Keeps a coordinate's place in its texel, and stays inside or as far outside as it was. */
double in_other_extent(double at, int from, int to);
/* To the API's function of that shape, if it has one. */
bool change_builtin(Lookup *lookup, Api api, Target target, ResultKind result, unsigned takes);

/* The same scene in another API. False if that lacks one of its functions. */
bool move_to_api(Scene *scene, Api api);
