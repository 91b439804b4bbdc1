#include "suite/scene/layout.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const packing_names[PACKING_COUNT] = {"std140", "std430", "shared", "packed", "none"};
const char *const order_names[ORDER_ROW_MAJOR + 1] = {"inherited", "column_major", "row_major"};
const ScalarInfo scalars[SCALAR_COUNT] = {{4, 1}, {8, 1}, {4, -COARSE_STEPS}, {4, COARSE_STEPS}};

typedef struct {
    int alignment, size;
} Footprint;

/* What a member takes over from the struct or block around it. */
typedef struct {
    Order order;
    int offset;
    const char *prefix;
    Layout *layout; /* null while only measuring */
} Surroundings;

static int round_up(int value, int multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

int count_elements(const Member *member)
{
    return (member->array ? member->array : 1) * (member->inner_array ? member->inner_array : 1);
}

void write_array_sizes(Text *out, const Member *member)
{
    if (member->array)
        text_add(out, "[%d]", member->array);
    if (member->inner_array)
        text_add(out, "[%d]", member->inner_array);
}

bool places_members(const Block *block)
{
    bool places = block->align;
    for (int i = 0; i < block->member_count; i++)
        places |= block->members[i].offset || block->members[i].align;
    return places;
}

static Footprint as_array_element(const Block *block, Footprint extent)
{
    const bool tight = block->packing == PACKING_STD430 || block->packing == PACKING_NONE;
    const int alignment = tight ? extent.alignment : round_up(extent.alignment, 16);
    return (Footprint){alignment, round_up(extent.size, alignment)};
}

static Footprint vector_extent(const Block *block, const Member *member, int components)
{
    const int size = scalars[member->scalar].size;
    const int aligned_as = block->packing == PACKING_NONE ? 1 : components == 3 ? 4 : components;
    return (Footprint){size * aligned_as, size * components};
}

static Footprint place_members(const Block *block, int first, Surroundings around);

static Footprint element_extent(const Block *block, int index, Order order)
{
    const Member *member = &block->members[index];
    if (!member->rows)
        return as_array_element(
            block, place_members(block, index + 1, (Surroundings){order, 0, "", nullptr}));
    const bool by_rows = order == ORDER_ROW_MAJOR && member->columns > 1;
    const Footprint alone = vector_extent(block, member, by_rows ? member->columns : member->rows);
    if (member->columns == 1 && !member->array)
        return alone;
    const Footprint vector = as_array_element(block, alone);
    return (Footprint){vector.alignment, vector.size * (by_rows ? member->rows : member->columns)};
}

static void record_element(const Block *block, int index, int element, Footprint extent,
                           Surroundings around)
{
    const Member *member = &block->members[index];
    const bool matrix = member->columns > 1;
    const int vectors = around.order == ORDER_ROW_MAJOR ? member->rows : member->columns;
    Leaf leaf = {.scalar = member->scalar,
                 .columns = member->columns,
                 .rows = member->rows,
                 .row_major = matrix && around.order == ORDER_ROW_MAJOR,
                 .offset = around.offset,
                 .matrix_stride = matrix ? extent.size / vectors : 0,
                 .array_stride = member->array ? extent.size : 0,
                 .element = member->inner_array ? element % member->inner_array : element,
                 .outer_member = index};
    while (block->members[leaf.outer_member].depth)
        leaf.outer_member--;
    char subscript[32] = "";
    if (member->inner_array)
        snprintf(subscript, sizeof subscript, "[%d][%d]", element / member->inner_array,
                 leaf.element);
    else if (member->array)
        snprintf(subscript, sizeof subscript, "[%d]", element);
    snprintf(leaf.path, sizeof leaf.path, "%s%s%s%s", around.prefix, member->name, subscript,
             member->rows ? "" : ".");
    if (member->rows) {
        assert(around.layout->leaf_count < MAX_LEAVES);
        around.layout->leaves[around.layout->leaf_count++] = leaf;
    } else {
        around.prefix = leaf.path;
        place_members(block, index + 1, around);
    }
}

/* Places member `first` and the later ones of the same struct. */
static Footprint place_members(const Block *block, int first, Surroundings around)
{
    const int depth = block->members[first].depth;
    Footprint whole = {4, 0};
    for (int i = first; i < block->member_count && block->members[i].depth >= depth; i++) {
        const Member *member = &block->members[i];
        if (member->depth > depth)
            continue;
        Surroundings inner = around;
        inner.order = member->order ? member->order : around.order;
        const Footprint extent = element_extent(block, i, inner.order);
        const int align = member->align ? member->align : depth ? 0 : block->align;
        /* Both are powers of two, so this rounds to the greater. */
        whole.size =
            round_up(member->offset > whole.size ? member->offset : whole.size, extent.alignment);
        whole.size = round_up(whole.size, align ? align : 1);
        if (extent.alignment > whole.alignment)
            whole.alignment = extent.alignment;
        for (int element = 0; element < count_elements(member); element++) {
            inner.offset = around.offset + whole.size;
            if (around.layout)
                record_element(block, i, element, extent, inner);
            whole.size += extent.size;
        }
    }
    return whole;
}

int count_leaves(const Block *block)
{
    int copies[MAX_MEMBER_DEPTH + 2] = {1}, count = 0;
    for (const Member *member = block->members; member < block->members + block->member_count;
         member++) {
        copies[member->depth + 1] = copies[member->depth] * count_elements(member);
        count += member->rows ? copies[member->depth + 1] : 0;
    }
    return count;
}

void lay_out(const Block *block, Layout *layout)
{
    const Order order = block->order ? block->order : block->global_order;
    layout->leaf_count = 0;
    layout->end = place_members(block, 0, (Surroundings){order, 0, "", layout}).size;
}

void lay_out_stored(const Block *block, bool transpose, Layout *layout)
{
    Block stored = *block;
    if (block->packing == PACKING_NONE)
        stored.order = transpose ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR;
    lay_out(&stored, layout);
}

const Leaf *find_leaf(const Layout *layout, const char *path)
{
    for (const Leaf *leaf = layout->leaves; leaf < layout->leaves + layout->leaf_count; leaf++)
        if (strcmp(leaf->path, path) == 0)
            return leaf;
    return nullptr;
}

int move_to_first_struct(Leaf *leaf)
{
    char *subscript = leaf->path + strcspn(leaf->path, "[."), *end = nullptr;
    const long index = *subscript == '[' ? strtol(subscript + 1, &end, 10) : 0;
    if (!index || !end[1])
        return 0;
    subscript[1] = '0';
    memmove(subscript + 2, end, strlen(end) + 1);
    return (int)index;
}

bool keeps_unread_members(const Block *block)
{
    return block->packing != PACKING_PACKED && block->packing != PACKING_NONE;
}

bool driver_lays_out(const Block *block)
{
    return block->packing == PACKING_SHARED || block->packing == PACKING_PACKED;
}

int element_slot(const Leaf *leaf, int column, int row)
{
    const int vector = leaf->row_major ? row : column, component = leaf->row_major ? column : row;
    const int size = scalars[leaf->scalar].size;
    return (leaf->offset + vector * leaf->matrix_stride + component * size) / 4;
}

double stored_value(Scalar scalar, float number)
{
    if (scalars[scalar].unit == 1)
        return number;
    return rint(fmin(fmax(number, 0), 1) * COARSE_STEPS) / COARSE_STEPS;
}

bool has_scalar(const Block *block, Scalar scalar)
{
    for (int i = 0; i < block->member_count; i++)
        if (block->members[i].rows && block->members[i].scalar == scalar)
            return true;
    return false;
}

bool has_only_floats(const Block *block)
{
    return !has_scalar(block, SCALAR_DOUBLE) && !has_scalar(block, SCALAR_INT) &&
           !has_scalar(block, SCALAR_UINT);
}

const char *type_name(Scalar scalar, int columns, int rows)
{
    // clang-format off
#define VECTORS(scalar, t) {scalar, t "vec2", t "vec3", t "vec4"}
#define MATRICES(t) \
    {nullptr, t "mat2", t "mat2x3", t "mat2x4"}, {nullptr, t "mat3x2", t "mat3", t "mat3x4"}, \
    {nullptr, t "mat4x2", t "mat4x3", t "mat4"}
    static const char *const names[SCALAR_COUNT][4][4] = {
        {VECTORS("float", ""), MATRICES("")}, {VECTORS("double", "d"), MATRICES("d")},
        {VECTORS("int", "i")}, {VECTORS("uint", "u")}};
    // clang-format on
    return names[scalar][columns - 1][rows - 1];
}

const char *leaf_type(const Leaf *leaf)
{
    return type_name(leaf->scalar, leaf->columns, leaf->rows);
}

bool is_first_matrix_of_type(const Layout *layout, const Leaf *leaf)
{
    const Leaf *first = layout->leaves;
    while (leaf_type(first) != leaf_type(leaf))
        first++;
    return first == leaf && leaf->columns > 1;
}
