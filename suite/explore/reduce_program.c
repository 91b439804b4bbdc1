/* Reductions of the stage, the lookups, the samplers and the ways. */
#include "suite/explore/reductions.h"
#include "suite/util/memory.h"

bool change_builtin(Lookup *lookup, Api api, Target target, ResultKind result, unsigned takes)
{
    const Builtin *builtin =
        find_builtin(api, target, result == RESULT_LEGACY ? RESULT_FLOAT : result, takes);
    if (builtin)
        lookup->builtin = *builtin;
    return builtin;
}

bool move_to_api(Scene *scene, Api api)
{
    for (Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        if (texture->format == usual_format(scene->api))
            texture->format = usual_format(api);
    scene->api = api;
    for (Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count; lookup++)
        if (!change_builtin(lookup, api, lookup_target(scene, lookup), lookup->builtin.result,
                            lookup->builtin.takes))
            return false;
    return true;
}

enum { SCENE_FLAGS = 6 };

static int each_flag(const Draft *draft)
{
    (void)draft;
    return SCENE_FLAGS;
}

static bool drop_flag(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    bool *const flags[] = {&scene->exact, &scene->whole_vector, &scene->mediump,
                           &scene->vector_first[MATRIX_LIGHT], &scene->vector_first[MATRIX_BIAS]};
    /* What a snippet must do can hang on a requirement that nothing else in it shows. */
    return index < COUNT(flags) ? RESET(*flags[index], false)
                                : scene->kind != SCENE_BUILD && RESET(scene->required, 0);
}

KEEPING_AIMS(lower_stage)
{
    (void)index;
    if (draft->variant == STAGE_VERTEX && RESET(draft->scene->way[HOW_STAGES], USUAL_WAY)) {
        draft->scene->stage = STAGE_VERTEX;
        return true;
    }
    return (int)draft->scene->stage > draft->variant &&
           RESET(draft->scene->stage, (Stage)draft->variant);
}

static int each_lookup(const Draft *draft)
{
    return draft->scene->lookup_count;
}

/* What a function gives up, and what it takes in exchange. */
static const struct {
    bool becomes_float;
    unsigned loses, gains;
} exchanges[] = {
    {true, ~0U, 0},
    {false, ~0U, 0},
    {true, 0, 0},
    {false, TAKES_W, 0},
    {false, TAKES_BIAS, 0},
    {false, TAKES_OFFSET, 0},
    {false, TAKES_LOD, 0},
    {false, TAKES_GRADIENTS, 0},
    {false, TAKES_GRADIENTS, TAKES_LOD},
    {false, TAKES_VARIABLE_OFFSET | TAKES_FOUR_OFFSETS, TAKES_OFFSET},
    {false, 0, 0},
};

KEEPING_AIMS(simplify_function)
{
    Lookup *lookup = &draft->scene->lookups[index];
    const Builtin old = lookup->builtin;
    const unsigned loses = exchanges[draft->variant].loses & old.takes;
    const bool to_float = exchanges[draft->variant].becomes_float;
    change_builtin(lookup, draft->scene->api, lookup_target(draft->scene, lookup),
                   to_float ? RESULT_FLOAT : old.result,
                   (old.takes & ~loses) | (loses ? exchanges[draft->variant].gains : 0));
    return lookup->builtin.name != old.name;
}

static bool use_all_components(Draft *draft, int index)
{
    return RESET(draft->scene->lookups[index].components, 0U);
}

/* The variant is the way that is offered in exchange. */
static bool lower_way(Draft *draft, int index)
{
    const Way way = (Way)draft->variant;
    (void)index;
    return way && draft->scene->way[ways[way].how] > way &&
           RESET(draft->scene->way[ways[way].how], way);
}

static int each_uniform(const Draft *draft)
{
    return draft->scene->uniform_count;
}

static void swap_units(int *unit, int a, int b)
{
    *unit = *unit == a ? b : *unit == b ? a : *unit;
}

/* The default is the uniform's own number. */
static bool use_own_unit(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    const int unit = scene->uniforms[index].unit;
    if (unit <= index)
        return false;
    for (int i = 0; i < scene->uniform_count; i++)
        swap_units(&scene->uniforms[i].unit, unit, index);
    EACH_STEP (step, scene)
        for (const Field *field = step_kinds[step->kind].fields; field->key; field++)
            if (field->offset == offsetof(Step, unit))
                swap_units(&step->unit, unit, index);
    return true;
}

static bool make_shadow_sampler(Draft *draft, int index)
{
    return RESET(draft->scene->uniforms[index].plain, false);
}

KEEPING_AIMS(share_last_sampler)
{
    Scene *scene = draft->scene;
    return scene->probe_count &&
           RESET(scene->lookups[index].uniform,
                 probe_lookup(scene, &scene->probes[scene->probe_count - 1])->uniform);
}

const Reduction program_reductions[] = {
    {each_flag, drop_flag, 0},
    {just_one, lower_stage, STAGE_VERTEX + 1},
    {each_lookup, share_last_sampler, 0},
    {each_lookup, use_all_components, 0},
    {each_lookup, simplify_function, COUNT(exchanges)},
    {just_one, lower_way, WAY_COUNT},
    {each_uniform, use_own_unit, 0},
    {each_uniform, make_shadow_sampler, 0},
    {0},
};
