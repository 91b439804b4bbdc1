#include "suite/gl/glsl/block.h"

#include "suite/gl/glsl/portable.h"
#include "suite/scene/usage.h"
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

bool is_unsized(const Scene *scene, int member)
{
    const Block *block = &scene->block;
    int last = block->member_count - 1;
    while (block->members[last].depth)
        last--;
    return takes_route(scene, ACCESS_LENGTH) && block->storage && member == last &&
           block->members[member].array;
}

static void write_declarator(const Shader *shader, int index)
{
    const Member *member = &shader->scene->block.members[index];
    text_add(shader->out, "%s", member_precision(shader->scene, index));
    write_member_type(shader->out, shader->scene, index);
    text_add(shader->out, " ");
    write_member_path(shader->out, member->name);
    if (is_unsized(shader->scene, index))
        text_add(shader->out, member->inner_array ? "[][%d]" : "[]", member->inner_array);
    else
        write_array_sizes(shader->out, member);
}

static void add_qualifier(Text *list, const char *qualifier, int number)
{
    text_add(list, "%s%s", list->length ? ", " : "layout(", qualifier);
    if (number)
        text_add(list, " = %d", number);
}

static void end_qualifiers(Text *out, Text *list)
{
    if (list->length)
        text_add(out, "%s) ", list->data);
    text_free(list);
}

static void write_members(const Shader *shader, const Block *block, int first)
{
    const int depth = block->members[first].depth;
    for (int i = first; i < block->member_count && block->members[i].depth >= depth; i++) {
        const Member *member = &block->members[i];
        if (member->depth > depth)
            continue;
        text_add(shader->out, "    ");
        Text list = {};
        if (member->order && block->packing != PACKING_NONE)
            add_qualifier(&list, order_names[member->order], 0);
        if (member->offset)
            add_qualifier(&list, "offset", member->offset);
        if (member->align)
            add_qualifier(&list, "align", member->align);
        end_qualifiers(shader->out, &list);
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
        write_array_sizes(out, own);
        text_add(out, "(");
    }
    for (int element = 0; element < count_elements(own); element++) {
        text_add(out, "%s", element ? ",\n    " : "");
        if (own->inner_array && element % own->inner_array == 0) {
            write_member_type(out, scene, index);
            text_add(out, "[%d](", own->inner_array);
        }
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
        text_add(out, own->inner_array && (element + 1) % own->inner_array == 0 ? "))" : ")");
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
        if (shader->is_idle ? takes_route(scene, VALUES_CONSTANTS)
                            : any_route(scene->route, INITIALIZES)) {
            text_add(shader->out, " = ");
            write_constructor(shader->out, scene, member, &layout.leaves[i]);
        }
        text_add(shader->out, ";\n");
    }
}

static bool follows_a_block(const Scene *scene)
{
    return takes_route(scene, INSTANCE_LATER_ARRAY) || takes_route(scene, INSTANCE_LATER_BLOCK);
}

void write_idle_member(Text *out, const Scene *scene)
{
    if (!scene->block.member_count || takes_route(scene, VALUES_ATTRIBUTES) ||
        any_route(scene->route, LOOPS_OVER_BLOCKS))
        return;
    Layout layout;
    lay_out(&scene->block, &layout);
    const Leaf *last = &layout.leaves[layout.leaf_count - 1];
    if (!member_is_read(scene, &layout, last->outer_member))
        return;
    text_add(out, " + float(");
    write_instance(out, scene);
    write_member_path(out, last->path);
    text_add(out, ")");
}

void write_member_locals(const Shader *shader)
{
    const Scene *scene = shader->scene;
    for (int i = 0; i < scene->block.member_count && takes_route(scene, VALUES_ATTRIBUTES); i++) {
        write_declarator(shader, i);
        text_add(shader->out, " = member%d;\n", i);
    }
    /* No probe takes it, but the compiler has to keep the block. */
    if (follows_a_block(scene))
        text_add(shader->out, "found += float(zero) * earlier[zero].x;\n");
}

static void write_interface(const Shader *shader, const Block *block, const char *name,
                            const char *instance)
{
    Text list = {};
    if (block->packing_place == PACKING_ON_BLOCK)
        add_qualifier(&list, packing_names[block->packing], 0);
    if (block->overruled_order)
        add_qualifier(&list, order_names[block->overruled_order], 0);
    if (block->order)
        add_qualifier(&list, order_names[block->order], 0);
    if (block->align)
        add_qualifier(&list, "align", block->align);
    if (shader->scene->route[ROUTE_INTERFACE] && strcmp(name, "Alias") == 0)
        add_qualifier(&list, "binding", PORTABLE_ALIAS_BINDING);
    else if (any_route(shader->scene->route, DECLARES_BINDINGS))
        add_qualifier(&list, "binding", DECLARED_BLOCK_BINDING);
    end_qualifiers(shader->out, &list);
    text_add(shader->out, "%s %s {\n", block->storage ? "readonly buffer" : "uniform", name);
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
    if (follows_a_block(scene) && !shader->is_idle)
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
