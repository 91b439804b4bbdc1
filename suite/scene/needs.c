#include "suite/scene/needs.h"

#include <string.h>

static Features texture_needs(const Texture *texture)
{
    const bool power_of_two =
        !(texture->width & (texture->width - 1)) && !(texture->height & (texture->height - 1));
    const bool odd_mipmaps = !power_of_two && texture->levels > 1; /* OpenGL ES 2.0, 3.7.1 */
    return targets[texture->target].needs | formats[texture->format].needs |
           upload_type(texture)->needs | (texture->immutable ? NEEDS(STORAGE) : 0) |
           (texture->view.used ? NEEDS(VIEW) : 0) | (odd_mipmaps ? NEEDS(NPOT) : 0) |
           (texture->flaw == FLAW_LEVEL_FORMAT ? NEEDS(FLOAT_DEPTH) : 0);
}

static bool leaves_unit_range(double value)
{
    return value < 0 || value > 1;
}

static Features pass_needs(const DepthPass *pass, bool float_depth)
{
    const bool wide_range = leaves_unit_range(pass->near) || leaves_unit_range(pass->far);
    /* ARB_depth_buffer_float alone does not clamp gl_FragDepth. */
    const Features frag_depth =
        leaves_unit_range(pass->frag_depth) ? NEEDS(VERSION_3) : NEEDS(BEYOND_ES2);
    return (pass->zero_to_one || pass->upper_left ? NEEDS(CLIP_CONTROL) : 0) |
           (pass->offset_clamp != 0 ? NEEDS(OFFSET_CLAMP) : 0) |
           (pass->writes_frag_depth ? frag_depth : 0) |
           (float_depth && wide_range ? NEEDS(CLAMPED_DEPTH_ARGUMENTS) : 0);
}

static Features parameter_needs(const Step *step)
{
    const ParamChoice *choice =
        step_sets(step, step->param) ? find_choice(step->param, step->value) : NULL;
    return parameters[step->param].needs | (choice ? choice->needs : 0) |
           (step->form >= FORM_IIV ? NEEDS(INTEGER_PARAMETERS) : 0);
}

static Features step_needs(const Scene *scene, const Step *step)
{
    Features needs = step_kinds[step->kind].needs;
    const bool renders = step->kind == STEP_CLEAR_DEPTH || step->kind == STEP_DRAW_DEPTH;
    const bool float_depth = renders && !formats[scene->textures[step->object].format].bits;
    if (step_names_param(step))
        needs |= parameter_needs(step);
    if (step->level > 0)
        needs |= NEEDS(BEYOND_ES2);
    if (step->kind == STEP_CLEAR_DEPTH && float_depth && leaves_unit_range(step->value))
        needs |= NEEDS(CLAMPED_DEPTH_ARGUMENTS);
    if (step->kind == STEP_DRAW_DEPTH)
        needs |= pass_needs(&scene->passes[step->source], float_depth);
    if (step->transpose)
        needs |= step->checks_error ? NEEDS(TRUE_ES2) : NEEDS(TRANSPOSE);
    if (step->property == TOKEN_MIN_PROGRAM_TEXTURE_GATHER_OFFSET ||
        step->property == TOKEN_MAX_PROGRAM_TEXTURE_GATHER_OFFSET)
        needs |= NEEDS(GATHER) | NEEDS(GATHER_OFFSETS);
    return needs;
}

static Features block_needs(const Block *block)
{
    Features needs = block->packing == PACKING_NONE ? NEEDS(BEYOND_ES2) : NEEDS(MODERN);
    for (int i = 0; i < block->member_count; i++)
        if (block->members[i].order && block->members[i].columns < 2)
            needs |= NEEDS(ORDER_ON_ANY_MEMBER);
    return needs | (block->storage ? NEEDS(STORAGE_BLOCK) : 0);
}

/* The model has margins for operands at mediump, but not for products of matrices. */
static bool needs_highp(const Scene *scene)
{
    bool needs = scene->kind == SCENE_POINTS && scene->stage == STAGE_FRAGMENT;
    for (int i = 0; i < scene->snippet_count; i++)
        needs |= strstr(scene->snippets[i].part[STAGE_FRAGMENT].declarations, "highp") ||
                 strstr(scene->snippets[i].part[STAGE_FRAGMENT].statement, "highp");
    return needs && scene->api == API_ES2;
}

Features scene_needs(const Scene *scene)
{
    Features needs = scene->required | NEEDS(SHADOW_SAMPLERS) | stages[scene->stage].needs |
                     (needs_highp(scene) ? NEEDS(FRAGMENT_HIGHP) : 0) |
                     (scene->mediump ? NEEDS(ES) : 0) |
                     (scene->block.member_count ? block_needs(&scene->block) : 0);
    for (int i = 0; i < scene->texture_count; i++)
        needs |= texture_needs(&scene->textures[i]);
    for (const Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count;
         lookup++)
        needs |= builtin_needs(&lookup->builtin, lookup_target(scene, lookup), scene->stage);
    for (int i = 0; i < scene->snippet_count; i++)
        needs |= scene->snippets[i].enabled | stages[scene->snippets[i].stage].needs;
    EACH_STEP (step, scene)
        needs |= step_needs(scene, step);
    for (How how = 0; how < HOW_COUNT; how++)
        needs |= ways[scene->way[how]].needs;
    return needs;
}

static void use(int *usage, int amount)
{
    *usage = amount > *usage ? amount : *usage;
}

static void use_gather_offset(int usage[LIMIT_COUNT], const int offset[2])
{
    for (int axis = 0; axis < 2; axis++)
        use(&usage[LIMIT_GATHER_REACH], offset[axis] < 0 ? -offset[axis] : offset[axis] + 1);
}

static void use_gather_offsets(const Scene *scene, int usage[LIMIT_COUNT])
{
    for (int i = 0; i < scene->lookup_count; i++) {
        const Lookup *lookup = &scene->lookups[i];
        for (int k = 0; k < offset_count(&lookup->builtin); k++)
            if (lookup->builtin.result == RESULT_GATHER)
                use_gather_offset(usage, lookup->offsets[k]);
    }
    for (int i = 0; i < scene->probe_count; i++)
        if (probe_lookup(scene, &scene->probes[i])->builtin.takes & TAKES_VARIABLE_OFFSET)
            use_gather_offset(usage, scene->probes[i].offset);
}

static void use_units(const Scene *scene, int usage[LIMIT_COUNT])
{
    int *units = &usage[LIMIT_COMBINED_UNITS];
    for (int i = 0; i < scene->uniform_count; i++)
        use(units, scene->uniforms[i].unit + 1);
    EACH_STEP (step, scene) {
        use(units, step->unit + 1);
        if (step->kind == STEP_SET_UNIT_BIAS)
            use(&usage[LIMIT_STAGE_UNITS + STAGE_FRAGMENT], step->unit + 1);
    }
    if (scene->way[HOW_LANGUAGE])
        usage[LIMIT_FIXED_FUNCTION_UNITS] = *units;
    if (scene->way[HOW_EDITING])
        use(units, SPARE_UNIT + 1);
}

void scene_usage(const Scene *scene, int usage[LIMIT_COUNT])
{
    memset(usage, 0, LIMIT_COUNT * sizeof *usage);
    usage[LIMIT_STAGE_UNITS + scene->stage] = scene->uniform_count;
    usage[LIMIT_STAGE_STORAGE_BLOCKS + scene->stage] = scene->block.storage;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (strstr(scene->snippets[0].part[stage].declarations, "sampler"))
            use(&usage[LIMIT_STAGE_UNITS + stage], 1);
    for (int i = 0; i < scene->texture_count; i++) {
        const Texture *texture = &scene->textures[i];
        int *size = &usage[targets[texture->target].cube    ? LIMIT_CUBE_SIZE
                           : texture->target == TARGET_RECT ? LIMIT_RECTANGLE_SIZE
                                                            : LIMIT_TEXTURE_SIZE];
        use(size, texture->width);
        use(size, texture->height);
    }
    use_units(scene, usage);
    if (takes_way(scene, STAGES_BOTH))
        usage[LIMIT_STAGE_UNITS + STAGE_VERTEX] = usage[LIMIT_STAGE_UNITS + STAGE_FRAGMENT] =
            scene->uniform_count;
    usage[LIMIT_BINARY_FORMATS] =
        takes_way(scene, PROGRAM_BINARY) || takes_way(scene, PROGRAM_BINARY_OF_USED);
    use_gather_offsets(scene, usage);
}

void fit_scene(Scene *scene, const Caps *caps)
{
    for (int i = scene->lookup_count - 1; i >= 0; i--) {
        const Lookup *lookup = &scene->lookups[i];
        if ((builtin_needs(&lookup->builtin, lookup_target(scene, lookup), scene->stage) &
             ~caps->present) &&
            !lookup_is_probed(scene, i))
            remove_lookup(scene, i);
    }
}

bool scene_is_supported(const Scene *scene, const Caps *caps, Text *reason)
{
    const Features missing = scene_needs(scene) & ~caps->present;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (missing & FEATURE_BIT(feature)) {
            text_add(reason, "needs ");
            describe_feature(reason, scene->api, feature);
            return false;
        }
    }
    int usage[LIMIT_COUNT];
    scene_usage(scene, usage);
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        if (usage[limit] > caps->limits[limit]) {
            text_add(reason, "needs ");
            describe_limit(reason, limit, usage[limit]);
            return false;
        }
    }
    return true;
}
