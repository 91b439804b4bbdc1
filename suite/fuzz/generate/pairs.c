#include "suite/fuzz/generate/pairs.h"

#include "suite/util/memory.h"

#include <stdlib.h>

void add_uses(Uses *uses, const Scene *scene)
{
    for (How how = 0; how < HOW_COUNT; how++)
        uses->ways[scene->way[how]]++;
    for (const Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count;
         lookup++)
        uses->functions[scene->stage][lookup_target(scene, lookup)]
                       [builtin_index(&lookup->builtin)]++;
}

static void add_pairs(Pairs *pairs, const Traits *traits)
{
    for (int word = 0; word < COUNT(traits->bits); word++) {
        for (uint64_t rest = traits->bits[word]; rest; rest &= rest - 1) {
            Traits *met = &pairs->met[64 * word + __builtin_ctzll(rest)];
            for (int i = 0; i < COUNT(met->bits); i++)
                met->bits[i] |= traits->bits[i];
        }
    }
}

void add_scene_pairs(Pairs *pairs, const Scene *scene, const Caps *caps)
{
    Bound *bounds = bound_textures(scene, caps);
    for (int i = 0; i < (scene->kind == SCENE_PROBES ? scene->probe_count : 1); i++) {
        const Probe *probe = &scene->probes[i];
        if (probe->side == SIDE_ABOVE || probe->component) /* a twin of the one before */
            continue;
        const Traits traits =
            traits_of(scene, bounds, scene->kind == SCENE_PROBES ? i : scene->probe_count - 1);
        add_pairs(pairs, &traits);
    }
    free(bounds);
}

int unmet_count(const Pairs *pairs, int trait, const Traits *others)
{
    const Traits met = common_traits(&pairs->met[trait], others);
    return has_trait(&pairs->met[trait], trait) ? count_traits(others) - count_traits(&met) : 0;
}

static bool value_is_offered(Param param, int index, Features present)
{
    static const Texture mipmapped = {.levels = 2};
    const ParamChoice *choices = parameters[param].choices;
    if (parameters[param].needs & ~present)
        return false;
    for (int i = 0; choices && choices[i].token != END_OF_CHOICES; i++)
        if (i == index)
            return !(choices[i].needs & ~present) &&
                   !is_usual_value(&mipmapped, param, choices[i].token);
    return !choices && !index;
}

/* Whether the trait is a row of one of the tables, and the context has what that needs. */
static bool is_offered(int trait, const Caps *caps)
{
#define ROW_OF(aspect, table, first)                                                               \
    (trait >= TRAIT_##aspect + (first) && trait <= LAST_TRAIT_##aspect &&                          \
     !((table)[trait - TRAIT_##aspect].needs & ~caps->present))
    if (trait >= TRAIT_VALUE && trait <= LAST_TRAIT_VALUE)
        return value_is_offered((Param)((trait - TRAIT_VALUE) / MAX_CHOICES),
                                (trait - TRAIT_VALUE) % MAX_CHOICES, caps->present);
    if (ROW_OF(STEP, step_kinds, 1))
        return step_kinds[trait - TRAIT_STEP].role == CHANGES_CONTENTS;
    return ROW_OF(STAGE, stages, 1) || ROW_OF(TARGET, targets, 1) || ROW_OF(FORMAT, formats, 1) ||
           ROW_OF(WAY, ways, 1) || trait == TRAIT_API + (int)caps->api;
}

double share_of_pairs(const Pairs *pairs, const Caps *const caps[API_COUNT])
{
    unsigned offered[TRAIT_COUNT] = {0};
    int met = 0, all = 0;
    for (int a = 0; a < TRAIT_COUNT; a++) {
        for (Api api = 0; api < API_COUNT; api++)
            offered[a] |= (unsigned)(caps[api] && is_offered(a, caps[api])) << api;
        for (int b = 0; b < a; b++) {
            if ((offered[a] & offered[b]) && !traits_are_rivals(a, b)) {
                all++;
                met += has_trait(&pairs->met[a], b);
            }
        }
    }
    return all ? (double)met / all : 0;
}
