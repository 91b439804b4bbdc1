#include "suite/explore/maker.h"

#include "suite/scene/layout.h"

#include <stdlib.h>

/* llvmpipe takes nearly as long over a large block's stores as a hang is given. */
static bool compiles_too_long(const Scene *scene)
{
    enum { MOST_STORED_LEAVES = 4 };
    return scene->way[HOW_ACCESS] == ACCESS_STORED &&
           count_leaves(&scene->block) > MOST_STORED_LEAVES;
}

bool scene_is_sound(const Maker *maker)
{
    const Scene *scene = maker->scene;
    if (!scene_can_run(scene, maker->caps) || compiles_too_long(scene))
        return false;
    Bound *bounds = bound_textures(scene, maker->caps);
    bool sound = true;
    EACH_STEP (draw, scene) {
        int defined = 0, count = 0;
        for (int i = draw->first; count < draw->count && i < scene->probe_count; i++, count++) {
            defined += bounds[i].defined;
            sound &= bounds[i].complete || maker->allows_incomplete;
        }
        sound &= defined == count || (defined && maker->allows_undefined);
    }
    free(bounds);
    return sound;
}

bool attempt(Maker *maker, Change *change, int subject, int tries)
{
    Scene *before = maker->scene;
    const Traits chosen = maker->chosen;
    maker->subject = subject;
    for (int i = 0; i < tries; i++) {
        maker->scene = scene_copy(before);
        if (change(maker) && scene_is_sound(maker)) {
            scene_free(before);
            return true;
        }
        scene_free(maker->scene);
        maker->chosen = chosen;
    }
    maker->scene = before;
    return false;
}

int choose(Maker *maker, int first, int count)
{
    const int one = first + below(maker->random, count);
    const int other = first + below(maker->random, count);
    const bool newer = unmet_count(maker->pairs, other, &maker->chosen) >
                       unmet_count(maker->pairs, one, &maker->chosen);
    /* A pair that cannot be stays new for ever, so novelty must not always win. */
    const int trait = newer && !one_in(maker->random, 3) ? other : one;
    set_trait(&maker->chosen, trait, true);
    return trait - first;
}

void add_round(Scene *scene)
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
            insert_step(scene, index++,
                        (Step){.kind = kind, .object = object, .param = param, .value = value});
    }
}
