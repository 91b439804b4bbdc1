#include "suite/fuzz/generate/pairs.h"

#include "suite/util/memory.h"

#include <stdlib.h>

void add_uses(Uses *uses, const Scene *scene)
{
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        uses->routes[scene->route[kind]]++;
    for (const Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count;
         lookup++)
        uses->functions[scene->stage][lookup_target(scene, lookup)]
                       [builtin_index(&lookup->builtin)]++;
}

static void add_pairs(Pairs *pairs, const Features *features)
{
    for (int word = 0; word < COUNT(features->bits); word++)
        for (uint64_t rest = features->bits[word]; rest; rest &= rest - 1)
            add_features(&pairs->met[64 * word + __builtin_ctzll(rest)], features);
}

void add_scene_pairs(Pairs *pairs, const Scene *scene, const Caps *caps)
{
    Bound *bounds = bound_textures(scene, caps);
    for (int i = 0; i < (scene->kind == SCENE_PROBES ? scene->probe_count : 1); i++) {
        const Probe *probe = &scene->probes[i];
        if (probe->side == SIDE_ABOVE || probe->component) /* a twin of the one before */
            continue;
        const Features features =
            features_of(scene, bounds, scene->kind == SCENE_PROBES ? i : scene->probe_count - 1);
        add_pairs(pairs, &features);
    }
    free(bounds);
}

int unmet_count(const Pairs *pairs, int feature, const Features *others)
{
    const Features met = common_features(&pairs->met[feature], others);
    return has_feature(&pairs->met[feature], feature)
               ? count_features(others) - count_features(&met)
               : 0;
}

static bool value_is_offered(Param param, int index, Requirements present)
{
    static const Texture mipmapped = {.levels = 2};
    const ParamChoice *choices = parameters[param].choices;
    if (!requirements_within(parameters[param].needs, present))
        return false;
    for (int i = 0; choices && choices[i].token != END_OF_CHOICES; i++)
        if (i == index)
            return requirements_within(choices[i].needs, present) &&
                   !is_usual_value(&mipmapped, param, choices[i].token);
    return !choices && !index;
}

/* Whether the feature is a row of one of the tables, and the context has what that needs. */
static bool is_offered(int feature, const Caps *caps)
{
#define ROW_OF(aspect, table, first)                                                               \
    (feature >= FEATURE_##aspect + (first) && feature <= LAST_FEATURE_##aspect &&                  \
     requirements_within((table)[feature - FEATURE_##aspect].needs, caps->present))
    if (feature >= FEATURE_VALUE && feature <= LAST_FEATURE_VALUE)
        return value_is_offered((Param)((feature - FEATURE_VALUE) / MAX_CHOICES),
                                (feature - FEATURE_VALUE) % MAX_CHOICES, caps->present);
    if (ROW_OF(STEP, step_kinds, 1))
        return step_kinds[feature - FEATURE_STEP].role == CHANGES_CONTENTS;
    return ROW_OF(STAGE, stages, 1) || ROW_OF(TARGET, targets, 1) || ROW_OF(FORMAT, formats, 1) ||
           ROW_OF(ROUTE, routes, 1) || feature == FEATURE_API + (int)caps->api;
}

double share_of_pairs(const Pairs *pairs, const Caps *const caps[API_COUNT])
{
    unsigned offered[FEATURE_COUNT] = {};
    int met = 0, all = 0;
    for (int a = 0; a < FEATURE_COUNT; a++) {
        for (Api api = 0; api < API_COUNT; api++)
            offered[a] |= (unsigned)(caps[api] && is_offered(a, caps[api])) << api;
        for (int b = 0; b < a; b++) {
            if ((offered[a] & offered[b]) && !features_are_rivals(a, b)) {
                all++;
                met += has_feature(&pairs->met[a], b);
            }
        }
    }
    return all ? (double)met / all : 0;
}
