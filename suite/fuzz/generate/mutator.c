#include "suite/fuzz/generate/mutator.h"

#include "suite/scene/layout.h"

#include <stdlib.h>

/* llvmpipe takes nearly as long over a large block's stores as a hang is given. */
static bool compiles_too_long(const Scene *scene)
{
    enum { MOST_STORED_LEAVES = 4 };
    return scene->route[ROUTE_ACCESS] == ACCESS_STORED &&
           count_leaves(&scene->block) > MOST_STORED_LEAVES;
}

bool scene_is_sound(const Mutator *mutator)
{
    const Scene *scene = mutator->scene;
    if (!scene_can_run(scene, mutator->caps) || compiles_too_long(scene))
        return false;
    Bound *bounds = bound_textures(scene, mutator->caps);
    bool sound = true;
    EACH_STEP (draw, scene) {
        int defined = 0, count = 0;
        for (int i = draw->first; count < draw->count && i < scene->probe_count; i++, count++) {
            defined += bounds[i].defined;
            sound &= bounds[i].complete || mutator->allows_incomplete;
        }
        sound &= defined == count || (defined && mutator->allows_undefined);
    }
    free(bounds);
    return sound;
}

bool try_mutation(Mutator *mutator, Mutation *mutation, int subject, int tries)
{
    Scene *before = mutator->scene;
    const Features chosen = mutator->chosen;
    mutator->subject = subject;
    for (int i = 0; i < tries; i++) {
        mutator->scene = scene_copy(before);
        if (mutation(mutator) && scene_is_sound(mutator)) {
            scene_free(before);
            return true;
        }
        scene_free(mutator->scene);
        mutator->chosen = chosen;
    }
    mutator->scene = before;
    return false;
}

int choose(Mutator *mutator, int first, int count)
{
    const int one = first + below(mutator->random, count);
    const int other = first + below(mutator->random, count);
    const bool newer = unmet_count(mutator->pairs, other, &mutator->chosen) >
                       unmet_count(mutator->pairs, one, &mutator->chosen);
    /* A pair that cannot be stays new for ever, so novelty must not always win. */
    const int feature = newer && !one_in(mutator->random, 3) ? other : one;
    set_feature(&mutator->chosen, feature, true);
    return feature - first;
}

void add_stand_in_draw(Scene *scene)
{
    for (int i = 0; i < scene->lookup_count && scene->kind != SCENE_PICTURE; i++)
        add_probe(scene, (Probe){.lookup = i,
                                 .at = {.coord = {0.53125}, .w = 1},
                                 .world.w = scene->kind == SCENE_POINTS});
    draw_probes(scene);
}

void set_up_object(Scene *scene, int index, StepKind kind, int object, const Texture *shape)
{
    const Target target = kind == STEP_SET_SAMPLER ? TARGET_2D : shape->target;
    for (Param param = 0; param < SAMPLER_PARAM_COUNT; param++) {
        const double value = usual_value(shape, param);
        if (value != initial_value(target, param))
            insert_setting(scene, index++, kind, object, param, value);
    }
}
