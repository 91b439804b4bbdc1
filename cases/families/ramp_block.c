#include "cases/families/ramp_block.h"

#include "suite/scene/build/arrange.h"

enum { RAMP_WIDTH = 16, RAMP_STEPS = 128 };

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
