#include "suite/fuzz/generate/generator.h"

#include "suite/fuzz/generate/mutator.h"
#include "suite/util/memory.h"

#include <stdlib.h>

enum { SCENES_PER_API = 6 * SCENES_PER_PROGRAM };

static bool has_plainest_scene(const Caps *caps)
{
    Scene *scene = scene_new(caps->api);
    add_shadow_map(scene, (Texture){.format = usual_format(caps->api)});
    add_stand_in_draw(scene);
    const bool has = scene_can_run(scene, caps);
    scene_free(scene);
    return has;
}

Generator *generator_new(uint64_t seed, const Caps *const caps[API_COUNT])
{
    Generator *generator = allocate(1, sizeof *generator);
    bool any = false;
    generator->random.state = seed;
    for (Api api = 0; api < API_COUNT; api++) {
        generator->caps[api] = caps[api] && has_plainest_scene(caps[api]) ? caps[api] : nullptr;
        any |= generator->caps[api] != nullptr;
    }
    if (any)
        return generator;
    free(generator);
    return nullptr;
}

static void change_program(Generator *generator)
{
    Mutator mutator = {
        .random = &generator->random, .pairs = &generator->pairs, .uses = &generator->uses};
    Api api = generator->program ? generator->program->api : API_COUNT;
    /* Another API takes another context. OpenGL ES 2.0 has the least to vary. */
    const bool goes_on = generator->count % SCENES_PER_PROGRAM;
    if (generator->count % (api == API_ES2 ? SCENES_PER_API / 3 : SCENES_PER_API) == 0)
        api = API_COUNT;
    while (api == API_COUNT || !generator->caps[api])
        api = one_in(mutator.random, 5) ? API_ES2
                                        : (Api)between(mutator.random, API_ES3, API_COUNT - 1);
    mutator.caps = generator->caps[api];
    make_program(&mutator,
                 goes_on && generator->program && generator->program->kind != SCENE_PROBES);
    scene_free(generator->program);
    generator->program = mutator.scene;
    generator->program_features = mutator.chosen;
}

/* null if its probes would tell too little. */
static Scene *play_history(Generator *generator)
{
    Mutator mutator = {.random = &generator->random,
                       .pairs = &generator->pairs,
                       .caps = generator->caps[generator->program->api],
                       .scene = scene_copy(generator->program),
                       .uses = &generator->uses,
                       .chosen = generator->program_features,
                       .allows_incomplete = one_in(&generator->random, 8)};
    mutator.allows_undefined = one_in(mutator.random, 3);
    vary_textures(&mutator);
    for (int routes = ANY_OF(mutator.random, int, 0, 1, 2, 3, 4, 5); routes > 0; routes--)
        try_mutation(&mutator, take_some_route, false, 2);
    make_history(&mutator);
    if (aim_probes(&mutator))
        return mutator.scene;
    scene_free(mutator.scene);
    return nullptr;
}

Scene *next_scene(Generator *generator)
{
    enum { PATIENCE = 6 };
    Scene *scene = nullptr;
    /* With blocks and matrices it is the declarations that vary, more than the histories. */
    const int histories =
        generator->program && generator->program->kind != SCENE_PROBES ? 2 : SCENES_PER_PROGRAM;
    for (int tries = 0; !scene; tries++) {
        if (!generator->program ||
            (tries ? tries % PATIENCE == 0 : generator->count % histories == 0))
            change_program(generator);
        scene = play_history(generator);
    }
    generator->count++;
    add_uses(&generator->uses, scene);
    add_scene_pairs(&generator->pairs, scene, generator->caps[scene->api]);
    return scene;
}

void generator_free(Generator *generator)
{
    scene_free(generator->program);
    free(generator);
}
