#include "suite/gl/glsl/access.h"

#include "suite/gl/glsl/block.h"
#include "suite/gl/glsl/formulas.h"
#include "suite/scene/usage.h"

#include <stdlib.h>
#include <string.h>

/* One leaf while the statements that set `number` from it are written. */
typedef struct {
    Text *out;
    const Scene *scene;
    const Leaf *leaf;
    const char *name;         /* the leaf, as an expression */
    const char *column, *row; /* the swizzles that cut those vectors to the leaf's size */
} LeafAccess;

static bool is_matrix(const Leaf *leaf)
{
    return leaf->columns > 1;
}

static void read_product_of(const LeafAccess *reading, const char *name)
{
    if (is_matrix(reading->leaf))
        text_add(reading->out, "number = dot(row%s, %s * column%s);\n", reading->row, name,
                 reading->column);
    else
        text_add(reading->out, "number = dot(row%s, %s);\n", reading->row, name);
}

static void read_product(const LeafAccess *reading)
{
    read_product_of(reading, reading->name);
}

static void read_columns_through(const LeafAccess *reading, const char *row, const char *swizzle)
{
    text_add(reading->out, "number = dot(row%s, ", row);
    if (!is_matrix(reading->leaf))
        text_add(reading->out, "%s%s", reading->name, swizzle);
    for (int c = 0; c < reading->leaf->columns && is_matrix(reading->leaf); c++)
        text_add(reading->out, "%s%s[%d]%s * column[%d]", c ? " + " : "", reading->name, c, swizzle,
                 c);
    text_add(reading->out, ");\n");
}

static void read_columns(const LeafAccess *reading)
{
    read_columns_through(reading, reading->row, "");
}

/* First whole columns, rotated; then, in their place, the last two rows alone, and the last. */
static void read_swizzled_columns(const LeafAccess *reading)
{
    static const char *const rotations[] = {"", "", ".yx", ".yzx", ".yzwx"};
    const int rows = reading->leaf->rows;
    read_columns_through(reading, rows == 1 ? ".x" : rotations[rows], rotations[rows]);
    if (rows == 1 || !is_matrix(reading->leaf))
        return;
    const char last = "xyzw"[rows - 1], before = "xyzw"[rows - 2];
    text_add(reading->out, "number = c == 0 && r >= %d ? dot(row.%c%c, %s[0].%c%c) : number;\n",
             rows - 2, last, before, reading->name, last, before);
    text_add(reading->out, "number = c == 1 && r == %d ? %s[1].%c : number;\n", rows - 1,
             reading->name, last);
}

static void read_vector_first(const LeafAccess *reading)
{
    if (is_matrix(reading->leaf))
        text_add(reading->out, "number = dot(row%s * %s, column%s);\n", reading->row, reading->name,
                 reading->column);
    else
        read_product(reading);
}

static void read_copy(const LeafAccess *reading)
{
    text_add(reading->out, "%s copy = %s;\n", leaf_type(reading->leaf), reading->name);
    read_product_of(reading, "copy");
}

/* Copies the outermost member around the leaf: all of it, or of an array only the leaf's element.
 */
static void read_outer_copy(const LeafAccess *reading, bool whole)
{
    const Block *block = &reading->scene->block;
    const char *path = reading->leaf->path;
    const int member = reading->leaf->outer_member;
    SCOPED_TEXT own = {}, copy = {};
    write_member_path(&own, path);
    const int outer = (int)strcspn(own.data, whole ? "[." : ".");
    write_member_type(reading->out, reading->scene, member);
    text_add(reading->out, " copy");
    if (whole)
        write_array_sizes(reading->out, &block->members[member]);
    text_add(reading->out, " = ");
    write_instance(reading->out, reading->scene);
    text_add(reading->out, "%.*s;\n", outer, own.data);
    text_add(&copy, "copy%s", own.data + outer);
    read_product_of(reading, copy.data);
}

static void read_struct_copy(const LeafAccess *reading)
{
    read_outer_copy(reading, false);
}

static void read_array_copy(const LeafAccess *reading)
{
    read_outer_copy(reading, true);
}

static void read_through_function(const LeafAccess *reading)
{
    if (!is_matrix(reading->leaf)) {
        read_product(reading);
        return;
    }
    text_add(reading->out, "number = dot(row%s, times(%s, column%s));\n", reading->row,
             reading->name, reading->column);
}

static void read_dynamic_array(const LeafAccess *reading)
{
    SCOPED_TEXT own = {}, name = {};
    write_member_path(&own, reading->leaf->path);
    write_instance(&name, reading->scene);
    for (char *c = own.data; *c; c++) {
        text_add(&name, "%c", *c);
        if (*c == '[') {
            write_hidden_index(&name, (int)strtol(c + 1, &c, 10));
            text_add(&name, "]");
        }
    }
    read_product_of(reading, name.data);
}

/* An outermost array is indexed from its end. One of open size goes to the end of what is bound
 * (OpenGL 4.6, 7.8). */
static void read_by_length(const LeafAccess *reading)
{
    const Scene *scene = reading->scene;
    const int member = reading->leaf->outer_member;
    int length = scene->block.members[member].array;
    if (!length) {
        read_product(reading);
        return;
    }
    if (is_unsized(scene, member)) {
        Layout layout;
        lay_out(&scene->block, &layout);
        const Leaf *first = layout.leaves;
        while (first->outer_member != member)
            first++;
        const int stride = (layout.end - first->offset) / length;
        length = ((scene->route[ROUTE_BUFFER] ? RANGE_SIZE : BUFFER_SIZE) - first->offset) / stride;
    }
    SCOPED_TEXT array = {}, name = {};
    const char *subscript = strchr(strstr(reading->name, "u_"), '[');
    char *rest = nullptr;
    const long index = strtol(subscript + 1, &rest, 10);
    text_add_bytes(&array, reading->name, (size_t)(subscript - reading->name));
    text_add(&name, "%s[%s.length() - %ld%s", array.data, array.data, length - index, rest);
    read_product_of(reading, name.data);
}

/* A probe of another leaf may have indices that lie outside this one. */
static void declare_indices(const LeafAccess *reading)
{
    text_add(reading->out, "int i = c < %d ? c : 0, j = r < %d ? r : 0;\n", reading->leaf->columns,
             reading->leaf->rows);
}

static void read_dynamic_column(const LeafAccess *reading)
{
    declare_indices(reading);
    text_add(reading->out, "number = dot(row%s, %s%s);\n", reading->row, reading->name,
             is_matrix(reading->leaf) ? "[i]" : "");
}

static void read_dynamic_element(const LeafAccess *reading)
{
    declare_indices(reading);
    text_add(reading->out, "number = %s%s%s;\n", reading->name,
             is_matrix(reading->leaf) ? "[i]" : "", reading->leaf->rows > 1 ? "[j]" : "");
}

/* Each index is incremented as it is used. One that is evaluated twice, or not at all, moves the
 * number by 1 or more. */
static void read_with_side_effects(const LeafAccess *reading)
{
    Text own = {}, name = {}, excess = {};
    write_member_path(&own, reading->leaf->path);
    write_instance(&name, reading->scene);
    declare_indices(reading);
    text_add(&excess, "0");
    int count = 0;
    for (char *c = own.data; *c; c++) {
        text_add(&name, "%c", *c);
        if (*c != '[')
            continue;
        const long index = strtol(c + 1, &c, 10);
        text_add(reading->out, "int k%d = %ld;\n", count, index);
        text_add(&name, "k%d++]", count);
        text_add(&excess, " + (k%d - %ld)", count++, index + 1);
    }
    if (is_matrix(reading->leaf)) {
        text_add(reading->out, "int k%d = i;\n", count);
        text_add(&name, "[k%d++]", count);
        text_add(&excess, " + (k%d - i - 1)", count);
    }
    text_add(reading->out, "number = dot(row%s, %s);\nnumber += float(%s);\n", reading->row,
             name.data, excess.data);
    text_free(&own);
    text_free(&name);
    text_free(&excess);
}

/* The matrix is stored by rows: whole, column by column, or in pieces, as the probe's turn has it.
 * It is loaded, stored by columns and loaded again. `zero` keeps each load from being left out. */
static void read_stored(const LeafAccess *reading)
{
    const Leaf *leaf = reading->leaf;
    if (!is_matrix(leaf)) {
        read_product(reading);
        return;
    }
    const char *type = leaf_type(leaf), *name = reading->name;
    SCOPED_TEXT stored = {};
    text_add(reading->out, "if (turn.x < 0.5) {\n    %s_by_rows[probe] = %s;\n", type, name);
    text_add(reading->out,
             "} else if (turn.x < 1.5) {\n    for (int i = 0; i < zero + %d; i++)\n"
             "        %s_by_rows[probe][i] = %s[i];\n} else {\n",
             leaf->columns, type, name);
    for (int c = 0; c < leaf->columns; c++) {
        const int rest = leaf->rows - 1;
        text_add(reading->out, "    %s_by_rows[probe][%d].x = %s[%d].x;\n", type, c, name, c);
        text_add(reading->out, "    %s_by_rows[probe][%d].%s = %s[%d].%s;\n", type, c,
                 &"wzy"[3 - rest], name, c, &"wzy"[3 - rest]);
    }
    text_add(reading->out, "}\n%s_by_columns[probe] = %s_by_rows[probe + zero];\n", type, type);
    text_add(&stored, "%s_by_columns[probe + zero]", type);
    read_product_of(reading, stored.data);
}

static void read_by_formula(const LeafAccess *reading)
{
    if (is_matrix(reading->leaf))
        write_formula(reading->out, reading->scene, reading->leaf, reading->name);
    else
        read_product(reading);
}

static void read_integer(const LeafAccess *reading)
{
    const Leaf *leaf = reading->leaf;
    text_add(reading->out, "number = dot(row%s, %s(%s)) / %d.0;\n", reading->row,
             float_type(1, leaf->rows), reading->name, scalars[leaf->scalar].unit);
}

static void declare_functions(const Shader *shader)
{
    Layout layout;
    lay_out(&shader->scene->block, &layout);
    for (const Leaf *leaf = layout.leaves; leaf < layout.leaves + layout.leaf_count; leaf++)
        if (is_first_matrix_of_type(&layout, leaf))
            text_add(shader->out, "%s times(%s m, vec%d v) { return m * v; }\n",
                     type_name(leaf->scalar, 1, leaf->rows), leaf_type(leaf), leaf->columns);
}

static void declare_scratch(const Shader *shader)
{
    /* std430 gives the nine types 360 bytes in either order. */
    static_assert(2 * 360 * MAX_STORED_PROBES <= SCRATCH_BYTES, "each probe has its own matrices");
    SCOPED_TEXT members = {};
    Layout layout;
    lay_out(&shader->scene->block, &layout);
    for (const Leaf *leaf = layout.leaves; leaf < layout.leaves + layout.leaf_count; leaf++) {
        const char *type = leaf_type(leaf);
        if (is_first_matrix_of_type(&layout, leaf))
            text_add(&members,
                     "    layout(row_major) %s %s_by_rows[%d];\n    %s %s_by_columns[%d];\n", type,
                     type, MAX_STORED_PROBES, type, type, MAX_STORED_PROBES);
    }
    if (members.length)
        text_add(shader->out, "layout(std430, binding = %d) buffer Scratch {\n%s};\n",
                 SCRATCH_BINDING, members.data);
}

#define BY_FORMULA(kind, name, ...) [kind##_##name] = {read_by_formula, write_formula_declarations},
static const struct {
    void (*read)(const LeafAccess *reading);
    void (*declare)(const Shader *shader);
} accesses[ROUTE_COUNT] = {{read_product, nullptr},
                           READING_ROUTES(CODE_ROW) FORMULA_ROUTES(BY_FORMULA)};

void write_access_declarations(const Shader *shader)
{
    const Route access = shader->scene->route[ROUTE_ACCESS];
    if (accesses[access].declare)
        accesses[access].declare(shader);
}

/* A square matrix that lies in the same place is the transpose, and answers in some turns. Of any
 * other leaf, the alias is read for a turn that never comes. */
static void read_alias(const LeafAccess *reading, const Leaf *twin)
{
    const Leaf *leaf = reading->leaf;
    const bool agrees =
        twin->offset == leaf->offset && (!is_matrix(leaf) || leaf->columns == leaf->rows);
    text_add(reading->out, "number = turn.x > %d.5 ? dot(%s%s, alias.", agrees ? 0 : LOOP_TURNS,
             is_matrix(leaf) ? "column" : "row", reading->row);
    write_member_path(reading->out, leaf->path);
    if (is_matrix(leaf))
        text_add(reading->out, " * row%s", reading->column);
    text_add(reading->out, ") : number;\n");
}

static void write_leaves(Text *out, const Scene *scene)
{
    static void (*const aliases[ROUTE_COUNT])(const LeafAccess *,
                                              const Leaf *) = {ALIAS_ROUTES(CODE_ITEM)};
    const Block alias = aliased_block(&scene->block);
    Layout layout, alias_layout;
    lay_out(&scene->block, &layout);
    lay_out(&alias, &alias_layout);
    for (int i = 0; i < layout.leaf_count; i++) {
        const Leaf *leaf = &layout.leaves[i];
        if (!member_is_read(scene, &layout, leaf->outer_member))
            continue;
        SCOPED_TEXT name = {}, body = {};
        write_instance(&name, scene);
        write_member_path(&name, leaf->path);
        const LeafAccess reading = {&body,
                                    scene,
                                    leaf,
                                    name.data,
                                    leading_components(leaf->columns),
                                    leading_components(leaf->rows)};
        const bool is_integer = scalars[leaf->scalar].unit != 1;
        text_add(&body, "%s number;\n", leaf->scalar == SCALAR_DOUBLE ? "double" : "float");
        (is_integer ? read_integer : accesses[scene->route[ROUTE_ACCESS]].read)(&reading);
        if (scene->route[ROUTE_ALIAS] && !is_integer)
            aliases[scene->route[ROUTE_ALIAS]](&reading, &alias_layout.leaves[i]);
        text_add(&body, "found = leaf == %d ? float(number) : found;\n", i);
        text_add(out, "{\n");
        text_add_indented(out, "    ", body.data);
        text_add(out, "}\n");
    }
}

void write_block_reference(const Shader *shader)
{
    Text *out = shader->out;
    text_add(out, "int leaf = int(element.x + 0.5), c = int(element.y + 0.5), "
                  "r = int(element.z + 0.5);\n"
                  "vec4 column = vec4(equal(ivec4(c), ivec4(0, 1, 2, 3)));\n"
                  "vec4 row = vec4(equal(ivec4(r), ivec4(0, 1, 2, 3)));\n"
                  "float found = 0.0;\n");
    write_member_locals(shader);
    if (any_route(shader->scene->route, LOOPS_OVER_BLOCKS)) {
        SCOPED_TEXT body = {};
        write_leaves(&body, shader->scene);
        text_add(out, "float in_block = 0.0;\nfor (int b = 0; b < 2; b++) {\n");
        text_add_indented(out, "    ", body.data);
        text_add(out, "    in_block = b == zero + 1 ? found : in_block;\n}\nfound = in_block;\n");
    } else {
        write_leaves(out, shader->scene);
    }
    text_add(out, "%sfloat reference = found;\n", operand_precision(shader->scene));
}
