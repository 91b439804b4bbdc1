/* Mistakes in what a program holds: offsets, the order of a gather, and matrices. */
#include "suite/model/diagnosis/changes.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <string.h>

static void change_offset(int offset[2], OffsetChange change)
{
    const int x = offset[0], y = offset[1];
    const int changed[][2] = {[OFFSET_DROPPED] = {0, 0},
                              [OFFSET_NEGATED] = {-x, -y},
                              [OFFSET_SWAPPED] = {y, x},
                              [OFFSET_FIRST_ONLY] = {x, y},
                              [OFFSET_NARROWED] = {((x + 8) & 15) - 8, ((y + 8) & 15) - 8}};
    memcpy(offset, changed[change], sizeof changed[0]);
}

SCENE_CHANGE(change_offsets)
{
    for (Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count; lookup++) {
        for (int i = 0; i < 4; i++) {
            if (argument == OFFSET_FIRST_ONLY && i > 0)
                memcpy(lookup->offsets[i], lookup->offsets[0], sizeof lookup->offsets[0]);
            change_offset(lookup->offsets[i], (OffsetChange)argument);
        }
    }
    for (int i = 0; i < scene->probe_count; i++)
        change_offset(scene->probes[i].offset, (OffsetChange)argument);
}

/* Any gather can be written as one with four offsets, and those can be put in any order. */
SCENE_CHANGE(reorder_gather)
{
    static const int corners[4][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
                     digits[4] = {1000, 100, 10, 1};
    for (Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count; lookup++) {
        const Lookup right = *lookup;
        const unsigned takes = right.builtin.takes;
        if (right.builtin.result != RESULT_GATHER)
            continue;
        lookup->builtin.takes = TAKES_FOUR_OFFSETS | (takes & TAKES_VARIABLE_OFFSET);
        for (int i = 0; i < 4; i++) {
            const int from = argument / digits[i] % 10 - 1;
            for (int axis = 0; axis < 2; axis++)
                lookup->offsets[i][axis] =
                    takes & TAKES_FOUR_OFFSETS
                        ? right.offsets[from][axis]
                        : corners[from][axis] + (takes & TAKES_OFFSET ? right.offsets[0][axis] : 0);
        }
    }
}

SCENE_CHANGE(transpose_matrix)
{
    if (matrix_source(scene, (MatrixName)argument) == MATRIX_LOADED)
        scene->vector_first[argument] = !scene->vector_first[argument];
}

SCENE_CHANGE(ignore_transpose_flag)
{
    EACH_STEP (step, scene)
        step->transpose = false;
    if (scene->block.packing == PACKING_NONE)
        scene->block.order = ORDER_INHERITED;
}

static void transpose_leaf(const Leaf *leaf, float *data)
{
    for (int i = 0; i < leaf->columns && leaf->columns == leaf->rows; i++)
        for (int j = 0; j < i; j++)
            EXCHANGE(float, data[element_slot(leaf, i, j)], data[element_slot(leaf, j, i)]);
}

SCENE_CHANGE(transpose_square_matrices)
{
    Layout layout;
    lay_out(&scene->block, &layout);
    for (int set = 0; set < BLOCK_DATA_SETS; set++)
        for (int i = 0; i < layout.leaf_count; i++)
            transpose_leaf(&layout.leaves[i], scene->block.data[set]);
}

SCENE_CHANGE(lay_out_as_std140)
{
    if (scene->block.packing == PACKING_STD430)
        scene->block.packing = PACKING_STD140;
}

SCENE_CHANGE(ignore_order)
{
    Block *block = &scene->block;
    if (argument & ORDER_BY_DEFAULT)
        block->global_order = ORDER_INHERITED;
    if (argument & ORDER_ON_BLOCK)
        block->order = ORDER_INHERITED;
    for (int i = 0; i < block->member_count && (argument & ORDER_ON_MEMBER); i++)
        block->members[i].order = ORDER_INHERITED;
}

SCENE_CHANGE(take_first_order)
{
    if (scene->block.overruled_order)
        scene->block.order = scene->block.overruled_order;
}

/* The leaf with the same path, but for 0 in each subscript. */
static int first_element(const Layout *layout, int leaf)
{
    Leaf wanted = layout->leaves[leaf];
    for (char *subscript = wanted.path; (subscript = strchr(subscript, '[')); subscript++)
        subscript[1] = '0';
    return (int)(find_leaf(layout, wanted.path) - layout->leaves);
}

SCENE_CHANGE(ignore_array_index)
{
    const bool indexed = any_route(scene->route, INDEXED);
    for (int i = 0; i < scene->lookup_count && indexed; i++)
        scene->lookups[i].uniform = 0;
    if (scene->kind != SCENE_BLOCK)
        return;
    Layout layout;
    lay_out(&scene->block, &layout);
    for (int i = 0; i < scene->probe_count; i++)
        scene->probes[i].element.leaf = first_element(&layout, scene->probes[i].element.leaf);
}

SCENE_CHANGE(keep_order_out_of_structs)
{
    for (int i = 0; i < scene->block.member_count; i++)
        if (scene->block.members[i].depth)
            scene->block.members[i].order = ORDER_COLUMN_MAJOR;
}
