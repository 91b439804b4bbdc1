#include "cases/families/matrices/ramp_block.h"

#include "suite/scene/build/aim.h"

enum { RAMP_WIDTH = 16, RAMP_STEPS = 128 };

// clang-format off
const Member every_shape[] = {
    MEMBER("m2", 0, 2, 2, 0), MEMBER("m3", 0, 3, 3, 0), MEMBER("m4", 0, 4, 4, 0),
    MEMBER("m23", 0, 2, 3, 0), MEMBER("m32", 0, 3, 2, 0), MEMBER("m24", 0, 2, 4, 0),
    MEMBER("m42", 0, 4, 2, 0), MEMBER("m34", 0, 3, 4, 0), MEMBER("m43", 0, 4, 3, 0), END_OF_MEMBERS};
// clang-format on

void add_members(Scene *scene, const Member *members, Order order)
{
    Block *block = &scene->block;
    /* Before GLSL 4.40 only a matrix is sure to take an order. A block with nothing but structs to
     * qualify has to ask for that version. */
    bool matrices_only = false;
    for (const Member *member = members; *member->name; member++)
        matrices_only |=
            scene->api == API_CORE && !block->storage && !member->depth && member->columns > 1;
    for (; *members->name; members++) {
        Member *member = &block->members[block->member_count++];
        *member = *members;
        if (!member->depth && !member->order && (member->columns > 1 || !matrices_only))
            member->order = order;
    }
}

void add_ramp(const Params *params, Scene *scene)
{
    scene->kind = SCENE_BLOCK;
    const int map = add_shadow_map(scene, (Texture){.format = params->format,
                                                    .width = RAMP_WIDTH,
                                                    .height = RAMP_STEPS / RAMP_WIDTH});
    for (int i = 0; i < RAMP_STEPS; i++)
        scene->textures[map].depths[i] = ((float)i + 0.5F) / RAMP_STEPS;
    for (int set = 0; set < BLOCK_DATA_SETS; set++)
        for (int i = 0; i < BLOCK_FLOATS; i++)
            scene->block.data[set][i] = (float)((i + 53 * set) % (RAMP_STEPS - 1) + 1) / RAMP_STEPS;
}

void store_and_draw(Scene *scene, int set, bool transpose)
{
    add_step(scene, (Step){.kind = STEP_STORE_BLOCK, .source = set, .transpose = transpose});
    straddle_elements(scene);
    draw_probes(scene);
}

void ask_about_members(Scene *scene)
{
    static const Token properties[] = {TOKEN_UNIFORM_OFFSET, TOKEN_UNIFORM_IS_ROW_MAJOR,
                                       TOKEN_UNIFORM_MATRIX_STRIDE, TOKEN_UNIFORM_ARRAY_STRIDE};
    Layout layout;
    lay_out(&scene->block, &layout);
    add_step(scene, (Step){.kind = STEP_QUERY_BLOCK_SIZE});
    for (int leaf = 0; leaf < layout.leaf_count; leaf++) {
        /* A storage block lists only the first element of a top-level array of structs. */
        Leaf listed = layout.leaves[leaf];
        const bool unlisted = scene->block.storage && move_to_first_struct(&listed);
        for (int i = 0; i < COUNT(properties) && !listed.element && !unlisted; i++)
            add_step(scene,
                     (Step){.kind = STEP_QUERY_MEMBER, .object = leaf, .property = properties[i]});
    }
}
