#include "suite/gl/glsl_parts.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

static const char *const order_names[] = {
    [ORDER_COLUMN_MAJOR] = "column_major", [ORDER_ROW_MAJOR] = "row_major"};

static void write_type(Text *out, int columns, int rows)
{
    if (columns == 1 && rows == 1)
        text_add(out, "float");
    else if (columns == 1 || columns == rows)
        text_add(out, "%s%d", columns == 1 ? "vec" : "mat", rows);
    else
        text_add(out, "mat%dx%d", columns, rows);
}

static void write_members(Text *out, const Block *block, int first)
{
    const int depth = block->members[first].depth;
    for (int i = first; i < block->member_count && block->members[i].depth >= depth; i++) {
        const Member *member = &block->members[i];
        if (member->depth > depth)
            continue;
        text_add(out, "    ");
        if (member->order)
            text_add(out, "layout(%s) ", order_names[member->order]);
        if (member->rows)
            write_type(out, member->columns, member->rows);
        else
            text_add(out, "Struct%d", i);
        text_add(out, " %s", member->name);
        if (member->array)
            text_add(out, "[%d]", member->array);
        text_add(out, ";\n");
    }
}

static void write_pass_through_functions(Text *out, const Block *block)
{
    bool written[5][5] = {{false}};
    for (int i = 0; i < block->member_count; i++) {
        const int columns = block->members[i].columns, rows = block->members[i].rows;
        if (columns < 2 || written[columns][rows])
            continue;
        written[columns][rows] = true;
        text_add(out, "vec%d times(", rows);
        write_type(out, columns, rows);
        text_add(out, " m, vec%d v) { return m * v; }\n", columns);
    }
}

void write_block_declaration(Text *out, const Block *block)
{
    static const char *const packings[] = {[PACKING_STD140] = "std140",
                                           [PACKING_STD430] = "std430",
                                           [PACKING_SHARED] = "shared",
                                           [PACKING_PACKED] = "packed"};
    const char *kind = block->storage ? "buffer" : "uniform";
    for (int i = block->member_count - 1; i >= 0; i--) {
        if (block->members[i].rows)
            continue;
        text_add(out, "struct Struct%d {\n", i);
        write_members(out, block, i + 1);
        text_add(out, "};\n");
    }
    if (block->global_order)
        text_add(out, "layout(%s) %s;\n", order_names[block->global_order], kind);
    if (block->packing_place == PACKING_AS_DEFAULT)
        text_add(out, "layout(%s) %s;\n", packings[block->packing], kind);
    const char *const qualifiers[] = {
        block->packing_place == PACKING_ON_BLOCK ? packings[block->packing] : NULL,
        order_names[block->overruled_order], order_names[block->order]};
    int listed = 0;
    for (int i = 0; i < COUNT(qualifiers); i++)
        if (qualifiers[i])
            text_add(out, "%s%s", listed++ ? ", " : "layout(", qualifiers[i]);
    text_add(out, "%s%s%s Block {\n", listed ? ") " : "", block->storage ? "readonly " : "", kind);
    write_members(out, block, 0);
    text_add(out, "}%s;\n", block->instance_name ? " block" : "");
    if (block->access == ACCESS_FUNCTION)
        write_pass_through_functions(out, block);
}

static void write_path(Text *out, const Block *block, const Leaf *leaf)
{
    text_add(out, "%s", block->instance_name ? "block." : "");
    for (const char *c = leaf->path; *c; c++)
        text_add(out, *c == '[' && block->access == ACCESS_DYNAMIC ? "%czero + " : "%c", *c);
}

/* The column of the leaf that `column`, a unit vector, picks. */
static void write_column(Text *out, const Block *block, const Leaf *leaf, const char *name)
{
    const char *picker = leading_components(leaf->columns);
    if (leaf->columns == 1)
        text_add(out, "%s", name);
    else if (block->access == ACCESS_FUNCTION)
        text_add(out, "times(%s, column%s)", name, picker);
    else if (block->access != ACCESS_COLUMNS)
        text_add(out, "%s * column%s", name, picker);
    else
        for (int c = 0; c < leaf->columns; c++)
            text_add(out, "%s%s[%d] * column[%d]", c ? " + " : "", name, c, c);
}

void write_block_reference(Text *out, const Block *block)
{
    Layout layout;
    lay_out(block, &layout);
    /* Until it gets the reference, P.zw says which element that is. */
    text_add(out, "    vec4 column = step(abs(P.z - vec4(0.0, 1.0, 2.0, 3.0)), vec4(0.5));\n"
                  "    vec4 row = step(abs(P.w - vec4(0.0, 1.0, 2.0, 3.0)), vec4(0.5));\n");
    for (int i = 0; i < layout.leaf_count; i++) {
        const Leaf *leaf = &layout.leaves[i];
        Text name = {0};
        if (block->access == ACCESS_COPY) {
            text_add(&name, "copy%d", i);
            text_add(out, "    ");
            write_type(out, leaf->columns, leaf->rows);
            text_add(out, " %s = ", text_string(&name));
            write_path(out, block, leaf);
            text_add(out, ";\n");
        } else {
            write_path(&name, block, leaf);
        }
        text_add(out, "    float e%d = dot(row%s, ", i, leading_components(leaf->rows));
        write_column(out, block, leaf, text_string(&name));
        text_add(out, ");\n");
        text_free(&name);
    }
    text_add(out, "    P.z = e0;\n");
    for (int i = 1; i < layout.leaf_count; i++)
        text_add(out, "    P.z = which > %d.5 ? e%d : P.z;\n", i - 1, i);
}
