#include "suite/gl/planner.h"
#include "suite/scene/layout.h"

#include <string.h>

/* The least that MAX_UNIFORM_BLOCK_SIZE can be: enough for any layout that a driver picks. */
enum { BUFFER_SIZE = 16384 };

/* GL knows an array by its first element, and a member of a named instance by the block's name. */
static Arg member_name(Planner *planner, const Leaf *leaf)
{
    const char *subscript = leaf->array_stride ? strrchr(leaf->path, '[') : strchr(leaf->path, 0);
    Text name = {0};
    text_add(&name, "%s%.*s%s", planner->scene->block.instance_name ? "Block." : "",
             (int)(subscript - leaf->path), leaf->path, leaf->array_stride ? "[0]" : "");
    const Arg arg = string_arg(planner, text_string(&name));
    text_free(&name);
    return arg;
}

static void store_where_the_driver_says(Planner *planner, const Leaf *leaf)
{
    const int vectors = leaf->row_major ? leaf->rows : leaf->columns;
    const int components = leaf->row_major ? leaf->columns : leaf->rows;
    const Arg data = data_arg(planner, ARG_FLOATS, vectors * components, components);
    float *number = data.data;
    for (int vector = 0; vector < vectors; vector++)
        for (int i = 0; i < components; i++)
            *number++ =
                planner->scene->block.floats[(leaf->offset + vector * leaf->matrix_stride) / 4 + i];
    CALL(store_member, OBJECT("program"), member_name(planner, leaf), INT(leaf->element),
         INT(vectors), INT(components), data);
}

void plan_block(Planner *planner)
{
    const Block *block = &planner->scene->block;
    const Arg target = block->storage ? ENUM(GL_SHADER_STORAGE_BUFFER) : ENUM(GL_UNIFORM_BUFFER);
    Layout layout;
    lay_out(block, &layout);

    CALL(glGenBuffers, INT(1), ADDRESS_OF("block_buffer"));
    CALL(glBindBuffer, target, OBJECT("block_buffer"));
    CALL(glBufferData, target, SIZE(BUFFER_SIZE), data_arg(planner, ARG_ZEROS, BUFFER_SIZE, 0),
         ENUM(GL_STATIC_DRAW));
    if (block->packing == PACKING_SHARED || block->packing == PACKING_PACKED) {
        for (int i = 0; i < layout.leaf_count; i++)
            store_where_the_driver_says(planner, &layout.leaves[i]);
    } else {
        const Arg data = data_arg(planner, ARG_FLOATS, layout.end / 4, 4);
        memcpy(data.data, block->floats, (size_t)layout.end);
        CALL(glBufferSubData, target, SIZE(block->binding_offset), SIZE(layout.end), data);
    }
    if (block->binding_offset)
        CALL(glBindBufferRange, target, INT(0), OBJECT("block_buffer"), SIZE(block->binding_offset),
             SIZE(BUFFER_SIZE - block->binding_offset));
    else
        CALL(glBindBufferBase, target, INT(0), OBJECT("block_buffer"));
}

static Arg storage_property(Token property)
{
    switch (property) {
    case TOKEN_UNIFORM_OFFSET:
        return ENUM(GL_OFFSET);
    case TOKEN_UNIFORM_ARRAY_STRIDE:
        return ENUM(GL_ARRAY_STRIDE);
    case TOKEN_UNIFORM_MATRIX_STRIDE:
        return ENUM(GL_MATRIX_STRIDE);
    default:
        return ENUM(GL_IS_ROW_MAJOR);
    }
}

void plan_member_query(Planner *planner, const Step *step)
{
    const Block *block = &planner->scene->block;
    if (step->kind == STEP_QUERY_BLOCK_SIZE) {
        CALL(query_block_size, OBJECT("program"), INT(block->storage));
        return;
    }
    Layout layout;
    lay_out(block, &layout);
    CALL(query_member, OBJECT("program"), INT(block->storage),
         member_name(planner, &layout.leaves[step->object]),
         block->storage ? storage_property(step->property) : token_arg(step->property));
}
