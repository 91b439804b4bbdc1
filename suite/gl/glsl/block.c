#include "suite/gl/glsl/block.h"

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
    const char *declared, *read;
} instances[ROUTE_COUNT] = {{"", ""}, INSTANCE_ROUTES(CODE_ROW)};

void write_instance(Text *out, const Scene *scene)
{
    text_add(out, "%s", instances[scene->route[ROUTE_INSTANCE]].read);
}

void write_member_type(Text *out, const Scene *scene, int member)
{
    const Member *own = &scene->block.members[member];
    if (own->rows)
        text_add(out, "%s", float_type(own->columns, own->rows));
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

static void write_members(const Shader *shader, const Block *block, int first, const char *start)
{
    const int depth = block->members[first].depth;
    for (int i = first; i < block->member_count && block->members[i].depth >= depth; i++) {
        const Member *member = &block->members[i];
        if (member->depth > depth)
            continue;
        text_add(shader->out, "%s", start);
        if (member->order && block->packing != PACKING_NONE)
            text_add(shader->out, "layout(%s) ", order_names[member->order]);
        text_add(shader->out, "%s", member_precision(shader->scene, i));
        write_member_type(shader->out, shader->scene, i);
        text_add(shader->out, " ");
        write_member_path(shader->out, member->name);
        if (member->array)
            text_add(shader->out, "[%d]", member->array);
        text_add(shader->out, ";\n");
    }
}

static void write_interface(const Shader *shader, const Block *block, const char *name,
                            const char *instance)
{
    _Static_assert(DECLARED_BLOCK_BINDING == 3, "it is spelled out below");
    const char *const qualifiers[] = {
        block->packing_place == PACKING_ON_BLOCK ? packing_names[block->packing] : NULL,
        block->overruled_order ? order_names[block->overruled_order] : NULL,
        block->order ? order_names[block->order] : NULL,
        any_route(shader->scene->route, DECLARES_BINDINGS) ? "binding = 3" : NULL};
    int listed = 0;
    for (int i = 0; i < COUNT(qualifiers); i++)
        if (qualifiers[i])
            text_add(shader->out, "%s%s", listed++ ? ", " : "layout(", qualifiers[i]);
    text_add(shader->out, "%s%s %s {\n", listed ? ") " : "",
             block->storage ? "readonly buffer" : "uniform", name);
    write_members(shader, block, 0, "    ");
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
        write_members(shader, block, i + 1, "    ");
        text_add(shader->out, "};\n");
    }
    if (block->packing == PACKING_NONE)
        write_members(shader, block, 0, "uniform ");
    else
        write_interfaces(shader);
}
