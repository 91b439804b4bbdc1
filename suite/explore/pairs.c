#include "suite/explore/pairs.h"

#include "suite/util/memory.h"

#include <stdlib.h>

void add_pairs(Pairs *pairs, const Traits *traits)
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
        const Traits traits = traits_of(scene, bounds, scene->kind == SCENE_PROBES ? i : scene->probe_count - 1);
        add_pairs(pairs, &traits);
    }
    free(bounds);
}

int unmet_count(const Pairs *pairs, int trait, const Traits *others)
{
    const Traits met = common_traits(&pairs->met[trait], others);
    return has_trait(&pairs->met[trait], trait) ? count_traits(others) - count_traits(&met) : 0;
}

/* A function's name says again what its operands and result do. */
static bool is_counted(int trait)
{
    return trait < TRAIT_BUILTIN || trait > LAST_TRAIT_BUILTIN;
}

double share_of_pairs(const Pairs *pairs)
{
    int met = 0, all = 0;
    for (int a = 0; a < TRAIT_COUNT; a++) {
        for (int b = 0; b < a && is_counted(a); b++) {
            bool possible = false;
            for (int api = TRAIT_API; api <= LAST_TRAIT_API; api++)
                possible |= has_trait(&pairs->met[api], a) && has_trait(&pairs->met[api], b);
            if (possible && is_counted(b) && !traits_are_rivals(a, b)) {
                all++;
                met += has_trait(&pairs->met[a], b);
            }
        }
    }
    return all ? (double)met / all : 0;
}
