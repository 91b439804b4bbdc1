/* The blocks that GLSL can declare (GLSL 4.60, 4.3.9 and 4.4.5). */
#include "suite/scene/layout.h"
#include "suite/scene/validate/checks.h"

#include <string.h>

/* Shaders put a prefix before it, so it may be a keyword. GLSL reserves any name with "__". */
static bool is_identifier(const char *name)
{
    return *name >= 'a' && *name <= 'z' && !strstr(name, "__") &&
           !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

static bool name_is_usable(const Block *block, int index, Text *reason)
{
    const Member *member = &block->members[index];
    const char *name = member->name;
    if (!memchr(name, 0, sizeof member->name) || !is_identifier(name))
        return refuse(reason, "its name must be a letter, then letters, digits or single '_'");
    for (int i = index - 1; i >= 0 && block->members[i].depth >= member->depth; i--)
        if (block->members[i].depth == member->depth && strcmp(block->members[i].name, name) == 0)
            return refuse(reason, "there is a '%s' already", name);
    return true;
}

static bool is_named_as_matrix(const Member *member)
{
    return !member->depth && (strcmp(member->name, matrix_names[MATRIX_LIGHT]) == 0 ||
                              strcmp(member->name, matrix_names[MATRIX_BIAS]) == 0);
}

static bool type_is_possible(const Member *member)
{
    return member->rows >= 0 && member->rows <= 4 && member->columns >= (member->rows > 0) &&
           member->columns <= (member->rows > 1 ? 4 : 1) && member->array >= 0 &&
           member->array <= MAX_MEMBER_ARRAY && member->inner_array >= 0 &&
           member->inner_array <= (member->array ? MAX_MEMBER_ARRAY : 0) &&
           (unsigned)member->scalar < SCALAR_COUNT &&
           (member->rows ? type_name(member->scalar, member->columns, member->rows) != nullptr
                         : !member->scalar);
}

bool member_is_valid(const Scene *scene, int index, Text *reason)
{
    const Block *block = &scene->block;
    const Member *member = &block->members[index];
    const int deepest = index ? member[-1].depth + !member[-1].rows : 0;
    const bool has_members = index + 1 < block->member_count && member[1].depth > member->depth;
    const bool is_mat4 = member->columns == 4 && member->rows == 4 && !member->array;
    return fields_are_in_range(scene, member_fields, member, reason) &&
           DEMAND(type_is_possible(member), reason, "GLSL has no such type") &&
           DEMAND(
               member->depth >= 0 && member->depth <= deepest && member->depth <= MAX_MEMBER_DEPTH,
               reason, "it must lie in at most %d structs, and follow its own", MAX_MEMBER_DEPTH) &&
           DEMAND(member->rows || has_members, reason,
                  "a struct needs a member, named STRUCT.NAME") &&
           DEMAND(!member->order || (!member->depth && block->packing != PACKING_NONE), reason,
                  "only a block's own members take a layout") &&
           DEMAND(!member->depth || !(member->offset || member->align), reason,
                  "only a block's own members take an offset or align") &&
           DEMAND(!member->inner_array || !block->storage || !driver_lays_out(block), reason,
                  "in a storage block, an array of arrays needs std140 or std430") &&
           name_is_usable(block, index, reason) &&
           DEMAND(!is_named_as_matrix(member) || is_mat4 || scene->kind == SCENE_BLOCK, reason,
                  "'%s' must be a mat4 or a dmat4", member->name);
}

static bool qualifiers_agree(const Block *block, Text *reason)
{
    const bool qualified =
        block->storage || block->global_order || block->overruled_order || block->packing_place;
    return DEMAND(block->packing != PACKING_STD430 || block->storage, reason,
                  "std430 needs 'buffer'") &&
           DEMAND(block->packing != PACKING_NONE || !qualified, reason,
                  "plain uniforms take 'layout' alone") &&
           DEMAND(block->packing_place != PACKING_UNSTATED || block->packing == PACKING_SHARED,
                  reason, "a packing that is stated nowhere is 'shared'") &&
           DEMAND(!block->overruled_order || block->order, reason,
                  "'overruled_layout' needs a 'layout' that overrules it");
}

static bool data_fits(const Block *block, Text *reason)
{
    Layout layout;
    if (count_leaves(block) > MAX_LEAVES)
        return refuse(reason, "it is past the limit of %d floats, vectors and matrices",
                      MAX_LEAVES);
    lay_out(block, &layout);
    for (int set = 0; set < BLOCK_DATA_SETS; set++)
        for (int i = 0; i < BLOCK_FLOATS; i++)
            if (!fits_a_float(block->data[set][i]))
                return refuse(reason, "its data is not finite");
    return DEMAND(layout.end <= 4 * BLOCK_FLOATS, reason, "it is past the limit of %d bytes",
                  4 * BLOCK_FLOATS);
}

/* GLSL 4.60, 4.4.5. */
static bool places_are_possible(const Block *block, Text *reason)
{
    if (!places_members(block))
        return true;
    bool possible = !(block->align & (block->align - 1));
    for (int i = 0; i < block->member_count; i++) {
        const Member *member = &block->members[i];
        Block unaligned = *block;
        unaligned.members[i].align = 1;
        Layout layout;
        lay_out(&unaligned, &layout);
        const Leaf *leaf = layout.leaves;
        while (member->offset && leaf->outer_member != i)
            leaf++;
        possible &= !(member->align & (member->align - 1)) &&
                    (!member->offset || leaf->offset == member->offset);
    }
    return DEMAND(block->packing == PACKING_STD140 || block->packing == PACKING_STD430, reason,
                  "an offset or align needs std140 or std430") &&
           DEMAND(possible, reason,
                  "an align must be a power of two, and an offset must suit its member's type and "
                  "follow the member before");
}

bool block_is_valid(const Scene *scene, int, Text *reason)
{
    const Block *block = &scene->block;
    bool is_read = scene->kind == SCENE_BLOCK;
    for (int i = 0; i < block->member_count; i++)
        is_read |= is_named_as_matrix(&block->members[i]) && has_matrices(scene);
    return fields_are_in_range(scene, block_fields, block, reason) &&
           qualifiers_agree(block, reason) && data_fits(block, reason) &&
           places_are_possible(block, reason) &&
           DEMAND(is_read, reason,
                  "it needs 'kind block', or else a mat4 named light or bias and 'kind points' or "
                  "'kind picture'");
}
