#include "suite/gl/glsl/block.h"

#include "suite/gl/glsl/portable.h"
#include "suite/util/memory.h"

#include <string.h>

/* A scene may call a member anything, even `float` or `result`, so each name gets a prefix. */
void write_member_path(Text *out, const char *path)
{
    for (const char *c = path; *c; c++) {
        if (c == path || c[-1] == '.')
            text_add(out, "u_");
        text_add_bytes(out, c, 1);
    }
}

/* GL knows an array in a block by its first element, and a member of a named instance by the
 * block's name. */
void write_member_name(Text *out, const Scene *scene, const Leaf *leaf)
{
    Leaf first = *leaf;
    if (leaf->array_stride && scene->block.packing != PACKING_NONE)
        memcpy(strrchr(first.path, '['), "[0]", sizeof "[0]");
    if (scene->route[ROUTE_INSTANCE])
        text_add(out, "Block.");
    write_member_path(out, first.path);
}

static const struct {
    const char *declared, *read, *in_api;
} instances[ROUTE_COUNT] = {{"", "", "Block"}, INSTANCE_ROUTES(CODE_ROW)};

const char *block_name(const Scene *scene)
{
    return instances[scene->route[ROUTE_INSTANCE]].in_api;
}

void write_instance(Text *out, const Scene *scene)
{
    text_add(out, "%s", instances[scene->route[ROUTE_INSTANCE]].read);
}

void write_member_type(Text *out, const Scene *scene, int member)
{
    const Member *own = &scene->block.members[member];
    if (own->rows)
        text_add(out, "%s", type_name(own->scalar, own->columns, own->rows));
    else
        text_add(out, "Struct%d", member);
}

static const char *member_precision(const Scene *scene, int member)
{
    /* Of even members, and of odd ones. */
    static const char *const qualifiers[ROUTE_COUNT][2] = {{"", ""},
                                                           MEMBER_PRECISION_ROUTES(CODE_ROW)};
    return scene->block.members[member].rows
               ? qualifiers[scene->route[ROUTE_MEMBER_PRECISION]][member % 2]
               : "";
}

static void write_declarator(const Shader *shader, int index)
{
    const Member *member = &shader->scene->block.members[index];
    text_add(shader->out, "%s", member_precision(shader->scene, index));
    write_member_type(shader->out, shader->scene, index);
    text_add(shader->out, " ");
    write_member_path(shader->out, member->name);
    if (member->array)
        text_add(shader->out, "[%d]", member->array);
}

static void write_members(const Shader *shader, const Block *block, int first)
{
    const int depth = block->members[first].depth;
    for (int i = first; i < block->member_count && block->members[i].depth >= depth; i++) {
        const Member *member = &block->members[i];
        if (member->depth > depth)
            continue;
        text_add(shader->out, "    ");
        if (member->order && block->packing != PACKING_NONE)
            text_add(shader->out, "layout(%s) ", order_names[member->order]);
        write_declarator(shader, i);
        text_add(shader->out, ";\n");
    }
}

static void write_numbers(Text *out, const Scene *scene, const Leaf *leaf)
{
    for (int i = 0; i < leaf->columns * leaf->rows; i++) {
        const float number =
            scene->block.data[0][element_slot(leaf, i / leaf->rows, i % leaf->rows)];
        text_add(out, "%s", i ? ", " : "");
        write_float(out, stored_value(leaf->scalar, number) * scalars[leaf->scalar].unit);
    }
}

/* A member with the first set of data. Its leaves start at `leaf`; returns the one after them. */
static const Leaf *write_constructor(Text *out, const Scene *scene, int index, const Leaf *leaf)
{
    const Member *members = scene->block.members, *own = &members[index];
    if (own->array) {
        write_member_type(out, scene, index);
        text_add(out, "[%d](", own->array);
    }
    for (int element = 0; element < (own->array ? own->array : 1); element++) {
        text_add(out, "%s", element ? ",\n    " : "");
        write_member_type(out, scene, index);
        text_add(out, "(");
        if (own->rows)
            write_numbers(out, scene, leaf++);
        for (int i = index + 1; i < scene->block.member_count && members[i].depth > own->depth;
             i++) {
            if (members[i].depth > own->depth + 1)
                continue;
            text_add(out, "%s", i > index + 1 ? ", " : "");
            leaf = write_constructor(out, scene, i, leaf);
        }
        text_add(out, ")");
    }
    text_add(out, "%s", own->array ? ")" : "");
    return leaf;
}

static void write_plain_uniforms(const Shader *shader)
{
    const Scene *scene = shader->scene;
    Layout layout;
    lay_out_stored(&scene->block, first_store(&scene->block).transpose, &layout);
    for (int i = 0; i < layout.leaf_count && !takes_route(scene, VALUES_ATTRIBUTES); i++) {
        const int member = layout.leaves[i].outer_member;
        if (i && layout.leaves[i - 1].outer_member == member)
            continue;
        text_add(shader->out, takes_route(scene, VALUES_CONSTANTS) ? "const " : "uniform ");
        write_declarator(shader, member);
        if (any_route(scene->route, INITIALIZES)) {
            text_add(shader->out, " = ");
            write_constructor(shader->out, scene, member, &layout.leaves[i]);
        }
        text_add(shader->out, ";\n");
    }
}

void write_member_locals(const Shader *shader)
{
    const Scene *scene = shader->scene;
    for (int i = 0; i < scene->block.member_count && takes_route(scene, VALUES_ATTRIBUTES); i++) {
        write_declarator(shader, i);
        text_add(shader->out, " = member%d;\n", i);
    }
    /* No probe takes it, but the compiler has to keep the block. */
    if (takes_route(scene, INSTANCE_LATER_ARRAY))
        text_add(shader->out, "found += float(zero) * earlier[zero].x;\n");
}

static void write_interface(const Shader *shader, const Block *block, const char *name,
                            const char *instance)
{
    static_assert(DECLARED_BLOCK_BINDING == 3 && PORTABLE_ALIAS_BINDING == 6,
                  "they are spelled out below");
    const bool has_own_binding =
        shader->scene->route[ROUTE_INTERFACE] && strcmp(name, "Alias") == 0;
    const char *const qualifiers[] = {
        block->packing_place == PACKING_ON_BLOCK ? packing_names[block->packing] : nullptr,
        block->overruled_order ? order_names[block->overruled_order] : nullptr,
        block->order ? order_names[block->order] : nullptr,
        has_own_binding                                      ? "binding = 6"
        : any_route(shader->scene->route, DECLARES_BINDINGS) ? "binding = 3"
                                                             : nullptr};
    int listed = 0;
    for (int i = 0; i < COUNT(qualifiers); i++)
        if (qualifiers[i])
            text_add(shader->out, "%s%s", listed++ ? ", " : "layout(", qualifiers[i]);
    text_add(shader->out, "%s%s %s {\n", listed ? ") " : "",
             block->storage ? "readonly buffer" : "uniform", name);
    write_members(shader, block, 0);
    text_add(shader->out, "}%s;\n", instance);
}

static Order other_order(Order order)
{
    return order == ORDER_ROW_MAJOR ? ORDER_COLUMN_MAJOR : ORDER_ROW_MAJOR;
}

Block aliased_block(const Block *block)
{
    Block alias = *block;
    alias.overruled_order = ORDER_INHERITED;
    alias.order = other_order(block->order ? block->order : block->global_order);
    for (int i = 0; i < block->member_count; i++)
        if (block->members[i].order)
            alias.members[i].order = other_order(block->members[i].order);
    return alias;
}

static void write_interfaces(const Shader *shader)
{
    const Scene *scene = shader->scene;
    const Block *block = &scene->block;
    const char *kind = block->storage ? "buffer" : "uniform";
    if (block->global_order)
        text_add(shader->out, "layout(%s) %s;\n", order_names[block->global_order], kind);
    if (block->packing_place == PACKING_AS_DEFAULT)
        text_add(shader->out, "layout(%s) %s;\n", packing_names[block->packing], kind);
    if (takes_route(scene, INSTANCE_LATER_ARRAY))
        text_add(shader->out, "layout(std140) uniform Ahead {\n    vec4 earlier[2];\n};\n");
    write_interface(shader, block, "Block", instances[scene->route[ROUTE_INSTANCE]].declared);
    if (scene->route[ROUTE_ALIAS]) {
        const Block alias = aliased_block(block);
        write_interface(shader, &alias, "Alias", " alias");
    }
}

void write_block_declarations(const Shader *shader)
{
    const Block *block = &shader->scene->block;
    if (!block->member_count)
        return;
    /* It holds to the end of the shader, but for the body of main(). */
    if (any_route(shader->scene->route, UNDER_MEDIUMP))
        text_add(shader->out, "precision mediump float;\n");
    for (int i = block->member_count - 1; i >= 0; i--) {
        if (block->members[i].rows)
            continue;
        text_add(shader->out, "struct ");
        write_member_type(shader->out, shader->scene, i);
        text_add(shader->out, " {\n");
        write_members(shader, block, i + 1);
        text_add(shader->out, "};\n");
    }
    if (block->packing == PACKING_NONE)
        write_plain_uniforms(shader);
    else
        write_interfaces(shader);
}
