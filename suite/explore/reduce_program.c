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

static bool drop_setting(Draft *draft, int index)
{
    static const Scene defaults;
    const Field *field = &setting_fields[index];
    /* What a snippet must do can hang on a requirement that nothing else in it shows. */
    return (field->type == FIELD_FLAG ||
            (field->type == FIELD_FEATURES && draft->scene->kind != SCENE_BUILD)) &&
           reset_item(field, 0, draft->scene, &defaults);
}

/* To the fragment stage, or else to the vertex stage. */
static bool lower_stage(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    (void)index;
    if (!draft->variant)
        return RESET(scene->stage, STAGE_FRAGMENT);
    if (!RESET(scene->way[HOW_STAGES], USUAL_WAY) && stages[scene->stage].basic)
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

/* In a row, each way is a plainer form of those after it. An unrelated way is no exchange: it may
 * fail by a bug of its own, which would then take the blame. */
static const Way kindred_ways[][4] = {
    {PARAMETERS_I, PARAMETERS_IV, PARAMETERS_IIV, PARAMETERS_IUIV},
    {PARAMETERS_F, PARAMETERS_FV},
    {EDITING_DIRECT, EDITING_DIRECT_EXT, EDITING_MULTI_TEX_EXT},
    {BINDING_MULTI, BINDING_MULTI_RANGE},
    {DATA_SUB_IMAGE, DATA_TILES},
    {DATA_COPY_IMAGE, DATA_COPY_IMAGE_LEVELS},
    {DATA_COPY_TEX_IMAGE, DATA_COPY_TEX_SUB_IMAGE, DATA_BLIT},
    {UNPACK_ROW_LENGTH, UNPACK_SKIPS, UNPACK_BUFFER_SKIPS},
    {UNPACK_BUFFER, UNPACK_BUFFER_SKIPS},
    {FRAMEBUFFER_DELETED_BOUND, FRAMEBUFFER_DELETED_UNBOUND},
    {PROGRAM_BINARY, PROGRAM_BINARY_OF_USED},
    {PROGRAM_PIPELINE, PROGRAM_PIPELINE_RELINKED, PROGRAM_PIPELINE_RELINKED_UNBOUND},
    {PROGRAM_RELINKED, PROGRAM_PIPELINE_RELINKED, PROGRAM_PIPELINE_RELINKED_UNBOUND},
    {BUFFER_MAPPED, BUFFER_MAPPED_INVALIDATED},
    {BUFFER_BASE, BUFFER_RANGE, BUFFER_MULTI_BIND},
    {RECORDING_DISPLAY_LIST, RECORDING_COMPILE_AND_EXECUTE},
    {CONTEXT_SHARED, CONTEXT_SHARED_FENCE, CONTEXT_SHARED_UNIFORMS},
    {TEXTURE_MATRIX_LOAD, TEXTURE_MATRIX_MULTIPLY},
    {TEXTURE_MATRIX_LOAD, TEXTURE_MATRIX_POPPED},
    {TEXTURE_MATRIX_LOAD, TEXTURE_MATRIX_OBJECT_LINEAR, TEXTURE_MATRIX_EYE_LINEAR},
    {HOLDER_ARRAY, HOLDER_ARRAY_BY_UNIFORM, HOLDER_ARRAY_BY_LOOP, HOLDER_GRID_BY_UNIFORM},
    {HOLDER_ARRAY, HOLDER_GRID, HOLDER_GRID_BY_UNIFORM},
    {HOLDER_ARRAY, HOLDER_STRUCT, HOLDER_STRUCT_ARRAY, HOLDER_NESTED},
    {PRECISION_MEDIUMP, PRECISION_LOWP, PRECISION_STATEMENT, PRECISION_DEFAULT},
    {FLOW_LOOP, FLOW_LOOP_BY_UNIFORM, FLOW_LOOP_BY_FRAGMENT, FLOW_LOOP_WITH_BREAK},
    {FLOW_BRANCH, FLOW_LOOP_BY_FRAGMENT, FLOW_LOOP_WITH_BREAK},
    {OPERANDS_LITERALS, OPERANDS_CONSTANTS, OPERANDS_ALL_LITERALS},
    {TWINS_BEFORE, TWINS_AFTER},
    {ACCESS_COLUMNS, ACCESS_SWIZZLED_COLUMNS},
    {ACCESS_COLUMNS, ACCESS_DYNAMIC_COLUMN, ACCESS_DYNAMIC_ELEMENT, ACCESS_SIDE_EFFECTS},
    {ACCESS_COPY, ACCESS_STRUCT_COPY, ACCESS_ARRAY_COPY, ACCESS_FUNCTION},
    {INSTANCE_NAMED, INSTANCE_ARRAY, INSTANCE_ARRAY_BY_UNIFORM, INSTANCE_ARRAY_BY_LOOP},
    {MEMBER_PRECISION_MEDIUMP_DEFAULT, MEMBER_PRECISION_MIXED},
};

static bool is_plainer(Way plain, Way way)
{
    for (int row = 0; row < COUNT(kindred_ways); row++)
        for (int a = 0; a < COUNT(kindred_ways[0]); a++)
            for (int b = a + 1; b < COUNT(kindred_ways[0]); b++)
                if (kindred_ways[row][a] == plain && kindred_ways[row][b] == way)
                    return true;
    return false;
}

/* The variant is the way that is offered in exchange. */
static bool lower_way(Draft *draft, int index)
{
    const Way plain = (Way)draft->variant;
    Way *way = &draft->scene->way[ways[plain].how];
    (void)index;
    return plain && *way && is_plainer(plain, *way) && RESET(*way, plain);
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
    {PART_WHOLE, lower_way, WAY_COUNT, false},
    {PART_UNIFORM, use_own_unit, 0, false},
    {PART_UNIFORM, make_shadow_sampler, 0, false},
    {0},
};
