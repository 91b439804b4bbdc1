#include "suite/scene/usage.h"

#include <string.h>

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
    if (scene->route[ROUTE_LANGUAGE])
        usage[LIMIT_FIXED_FUNCTION_UNITS] = *units;
    if (takes_route(scene, MATRIX_STATE_COORDINATES))
        usage[LIMIT_FIXED_FUNCTION_UNITS] = 4;
}

bool member_is_read(const Scene *scene, const Layout *layout, int member)
{
    const char *name = scene->block.members[member].name;
    if (scene->kind != SCENE_BLOCK)
        return !strcmp(name, matrix_names[MATRIX_LIGHT]) ||
               !strcmp(name, matrix_names[MATRIX_BIAS]);
    for (int i = 0; i < scene->probe_count; i++)
        if (layout->leaves[scene->probes[i].element.leaf].outer_member == member)
            return true;
    return scene->block.packing != PACKING_NONE;
}

/* In components, with four to each column. Matrices and shapes alone fit into the 64 of the least
 * driver. */
static void use_plain_uniforms(const Scene *scene, int usage[LIMIT_COUNT])
{
    if (!scene->block.member_count || scene->block.packing != PACKING_NONE)
        return;
    Layout layout;
    lay_out(&scene->block, &layout);
    int components = 4; /* `zero` */
    for (int i = 0; i < layout.leaf_count; i++)
        if (member_is_read(scene, &layout, layout.leaves[i].outer_member))
            components += scalars[layout.leaves[i].scalar].size * layout.leaves[i].columns;
    if (takes_route(scene, HOLDER_AMONG_NUMBERS))
        components += 4 * 14 * ((scene->uniform_count + 1) / 2);
    if (takes_route(scene, HOLDER_STRUCT_ARRAY))
        components += 4 * scene->uniform_count;
    const Stage stage = scene->kind == SCENE_PICTURE ? STAGE_VERTEX : scene->stage;
    if (stage == STAGE_FRAGMENT || scene->route[ROUTE_STAGES])
        usage[LIMIT_FRAGMENT_UNIFORMS] = components;
    if (stage == STAGE_VERTEX || scene->route[ROUTE_STAGES])
        usage[LIMIT_VERTEX_UNIFORMS] = components;
}

static void use_texture(const Scene *scene, const Texture *texture, int usage[LIMIT_COUNT])
{
    const int extent = texture->width > texture->height ? texture->width : texture->height;
    use(&usage[targets[texture->target].size_limit], extent);
    if (targets[texture->target].arrayed)
        use(&usage[LIMIT_LAYERS], texture->layers);
    /* These copy from a 2D texture, whatever the target. The first two take a 1D array at once. */
    const bool all_rows =
        takes_route(scene, DATA_COPY_TEX_IMAGE) || takes_route(scene, DATA_COPY_TEX_SUB_IMAGE);
    if (any_route(scene->route, COPIES_FROM_2D))
        use(&usage[LIMIT_TEXTURE_SIZE], extent);
    if (takes_route(scene, SOURCE_FACE))
        use(&usage[LIMIT_CUBE_SIZE], 1024);
    if (takes_route(scene, SOURCE_LAYER) || takes_route(scene, SOURCE_VIEW))
        use(&usage[LIMIT_LAYERS], 3);
    if (all_rows && texture->target == TARGET_1D_ARRAY)
        use(&usage[LIMIT_TEXTURE_SIZE], texture->layers);
}

void scene_usage(const Scene *scene, int usage[LIMIT_COUNT])
{
    const int samplers =
        scene->uniform_count + (any_route(scene->route, IN_PAIRS) ? scene->uniform_count % 2 : 0);
    memset(usage, 0, LIMIT_COUNT * sizeof *usage);
    usage[LIMIT_STAGE_UNITS + scene->stage] = samplers;
    /* A compute shader reads its probes from one. */
    usage[LIMIT_STAGE_STORAGE_BLOCKS + scene->stage] =
        scene->block.storage * (1 + any_route(scene->route, BLOCK_ARRAY)) +
        takes_route(scene, ACCESS_STORED) + (scene->stage == STAGE_COMPUTE);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (strstr(scene->snippets[0].part[stage].declarations, "sampler"))
            use(&usage[LIMIT_STAGE_UNITS + stage], 1);
    for (int i = 0; i < scene->texture_count; i++)
        use_texture(scene, &scene->textures[i], usage);
    use_units(scene, usage);
    use_plain_uniforms(scene, usage);
    if (scene->route[ROUTE_STAGES]) {
        usage[LIMIT_STAGE_UNITS + STAGE_VERTEX] = samplers;
        use(&usage[LIMIT_STAGE_UNITS + STAGE_FRAGMENT], samplers);
        use(&usage[LIMIT_COMBINED_UNITS], 2 * samplers);
    }
    usage[LIMIT_BINARY_FORMATS] =
        takes_route(scene, PROGRAM_BINARY) || takes_route(scene, PROGRAM_BINARY_OF_USED);
    usage[LIMIT_3D_SIZE] = count_steps(scene, STEP_SPECIFY_3D) ? 2 : 0;
    usage[LIMIT_FRAME_DEPTH_BITS] = takes_route(scene, SOURCE_WINDOW) ? 16 : 0;
    if (takes_route(scene, BINDING_HIGH_UNITS))
        use(&usage[LIMIT_COMBINED_UNITS], 2 * MAX_UNITS);
    use_gather_offsets(scene, usage);
}

bool keeps_within_limits(const Scene *scene, const Caps *caps, Text *reason)
{
    int usage[LIMIT_COUNT];
    scene_usage(scene, usage);
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        if (usage[limit] && usage[limit] > caps->limits[limit]) {
            text_add(reason, "needs ");
            describe_limit(reason, limit, usage[limit]);
            return false;
        }
    }
    return true;
}

bool uniform_is_read(const Scene *scene, int uniform)
{
    for (int i = 0; i < scene->lookup_count; i++)
        if (scene->lookups[i].uniform == uniform)
            return true;
    return false;
}
