/* Reductions of the stage, the lookups, the samplers and the ways. */
#include "suite/fuzz/shrink/reductions.h"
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

static bool drop_setting(Draft *draft, int index)
{
    static const Scene defaults;
    const Field *field = &setting_fields[index];
    /* What a snippet must do can hang on a requirement that nothing else in it shows. */
    return (field->type == FIELD_FLAG ||
            (field->type == FIELD_REQUIREMENTS && draft->scene->kind != SCENE_BUILD)) &&
           reset_item(field, 0, draft->scene, &defaults);
}

/* To the fragment stage, or else to the vertex stage. */
static bool lower_stage(Draft *draft, int)
{
    Scene *scene = draft->scene;
    if (!draft->variant)
        return RESET(scene->stage, STAGE_FRAGMENT);
    if (!RESET(scene->route[ROUTE_STAGES], USUAL_ROUTE) && stages[scene->stage].basic)
        return false;
    scene->stage = STAGE_VERTEX;
    return true;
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

static bool simplify_function(Draft *draft, int index)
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
static bool lower_route(Draft *draft, int)
{
    const Route plain = (Route)draft->variant;
    Route *route = &draft->scene->route[routes[plain].kind];
    return plain && *route && route_is_simpler(plain, *route) && RESET(*route, plain);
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

static bool share_last_sampler(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    return scene->probe_count &&
           RESET(scene->lookups[index].uniform,
                 probe_lookup(scene, &scene->probes[scene->probe_count - 1])->uniform);
}

const Reduction program_reductions[] = {
    {PART_SETTING, drop_setting, 0, false},
    {PART_WHOLE, lower_stage, 2, true},
    {PART_LOOKUP, share_last_sampler, 0, true},
    {PART_LOOKUP, use_all_components, 0, false},
    {PART_LOOKUP, simplify_function, COUNT(exchanges), true},
    {PART_WHOLE, lower_route, ROUTE_COUNT, false},
    {PART_UNIFORM, use_own_unit, 0, false},
    {PART_UNIFORM, make_shadow_sampler, 0, false},
    {0},
};
