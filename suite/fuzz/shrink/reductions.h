/* The ways in which a scene can be made smaller or plainer. */
#pragma once

#include "suite/fuzz/bound.h"
#include "suite/scene/validate/statements.h"

typedef struct {
    Scene *scene;
    const Caps *caps;
    ScenePart part; /* these two are the reduction's own */
    int variant;
    /* While this holds, parameters go back to what cases usually set, and not yet to GL's initial
     * values. Those repeat, filter and want mipmaps, which would pass for part of the trigger. */
    bool keeps_usual_state;
    /* Those of the scene as it was, with which the operands of any number of probes are reduced. */
    const Bound *bounds;
} Draft;

typedef struct {
    ScenePart part; /* it is tried on each of these */
    /* False if it changes nothing. Several are applied at once from the last to the first. */
    bool (*apply)(Draft *draft, int index);
    int variants;    /* 0 means 1; they are tried in turn */
    bool keeps_aims; /* it changes what probes read, so they are moved to like texels */
} Reduction;

/* Each list ends with a row of zeros, and starts with what takes the biggest bites. */
extern const Reduction structure_reductions[], program_reductions[], texture_reductions[],
    step_reductions[], probe_reductions[], size_reductions[];
/* Those, and null. */
extern const Reduction *const all_reductions[];

/* Sets a member to a value, and says whether that was a change. */
#define RESET(member, value) ((member) != (value) ? ((member) = (value), true) : false)

/* Likewise for the record's nth number or word, and its value in `defaults`. */
bool reset_item(const Field *fields, int n, void *record, const void *defaults);
enum { MAX_ITEMS = 10 }; /* in a statement, not counting a matrix */

bool apply_reduction(const Reduction *reduction, Draft *draft, int index);
/* Keeps a coordinate's place in its texel, and stays inside or as far outside as it was. */
double in_other_extent(double at, int from, int to);
/* To the API's function of that shape, if it has one. */
bool change_builtin(Lookup *lookup, Api api, Target target, ResultKind result, unsigned takes);

/* The same scene in another API. False if that lacks one of its functions. */
bool move_to_api(Scene *scene, Api api);
