/* The routes by which a block gets its data, and queries about its layout. */
#include "suite/gl/planner.h"
#include "suite/scene/layout.h"

enum {
    BUFFER_SIZE = 16384, /* the least MAX_UNIFORM_BLOCK_SIZE: enough for any driver's layout */
    RANGE_SIZE = 4096,
    FIRST_RANGE = 256, /* the most that an offset alignment can be */
    FIRST_SET_BINDING = 4,
};

static bool has_buffer(const Scene *scene)
{
    return scene->block.member_count && scene->block.packing != PACKING_NONE;
}

static Arg buffer_target(const Planner *planner)
{
    return planner->scene->block.storage ? ENUM(GL_SHADER_STORAGE_BUFFER) : ENUM(GL_UNIFORM_BUFFER);
}

static bool is_block_array(const Planner *planner)
{
    return planner->scene->way[HOW_INSTANCE] >= INSTANCE_ARRAY;
}

static int block_binding(const Planner *planner)
{
    return TAKES(UNIFORMS_LAYOUT_BINDING) ? DECLARED_BLOCK_BINDING : 0;
}

static Arg set_data(Planner *planner, int set)
{
    Layout layout;
    lay_out(&planner->scene->block, &layout);
    return floats_arg(planner, planner->scene->block.data[set], layout.end / 4, 4);
}

static Arg new_buffer(Planner *planner, Arg buffer)
{
    CALL(glBindBuffer, buffer_target(planner), create_object(planner, FN_glGenBuffers, buffer));
    CALL(glBufferData, buffer_target(planner), SIZE(BUFFER_SIZE),
         data_arg(planner, ARG_ZEROS, BUFFER_SIZE, 0), ENUM(GL_STATIC_DRAW));
    return buffer;
}

static void write_at(Planner *planner, int offset, Arg data)
{
    CALL(glBufferSubData, buffer_target(planner), SIZE(offset), SIZE(4 * data.count), data);
}

static void write_where_the_driver_says(Planner *planner, int set)
{
    const Block *block = &planner->scene->block;
    Layout layout;
    lay_out(block, &layout);
    for (const Leaf *leaf = layout.leaves; leaf < layout.leaves + layout.leaf_count; leaf++) {
        if (!leaf_is_active(planner->scene, leaf))
            continue;
        const int vectors = leaf->row_major ? leaf->rows : leaf->columns;
        const int width = leaf->row_major ? leaf->columns : leaf->rows;
        const Arg data = data_arg(planner, ARG_FLOATS, vectors * width, width);
        for (int i = 0; i < data.count; i++)
            ((float *)data.data)[i] =
                block->data[set][(leaf->offset + i / width * leaf->matrix_stride) / 4 + i % width];
        Leaf listed = *leaf;
        const int outer = block->storage ? move_to_first_struct(&listed) : 0;
        CALL(store_member, OBJECT("program"), INT(block->storage), INT(outer),
             member_name(planner, &listed), INT(leaf->element), INT(vectors), INT(width), data);
    }
}

static void write_by_copy(Planner *planner, Arg data)
{
    const Arg source = ENUM(GL_COPY_READ_BUFFER), size = SIZE(4 * data.count);
    CALL(glBindBuffer, source, create_object(planner, FN_glGenBuffers, OBJECT("staging_buffer")));
    CALL(glBufferData, source, SIZE(RANGE_SIZE), NO_DATA, ENUM(GL_STREAM_DRAW));
    CALL(glBufferSubData, source, SIZE(FIRST_RANGE), size, data);
    CALL(glCopyBufferSubData, source, buffer_target(planner), SIZE(FIRST_RANGE), SIZE(0), size);
}

/* The routes with one set at a time, in one buffer. */
static void write_set(Planner *planner, int set)
{
    const Arg buffer = OBJECT("block_buffer"), target = buffer_target(planner);
    const Arg data = set_data(planner, set), size = SIZE(4 * data.count);
    const Way way = planner->scene->way[HOW_BUFFER];
    enter_context(planner, SECOND_CONTEXT);
    if (way == BUFFER_RECREATED) {
        delete_object(planner, buffer);
        planner->block_attached = false;
    }
    if (object_exists(planner, buffer))
        CALL(glBindBuffer, target, buffer);
    else
        new_buffer(planner, buffer);
    if (way == BUFFER_ORPHANED)
        CALL(glBufferData, target, SIZE(BUFFER_SIZE), NO_DATA, ENUM(GL_STREAM_DRAW));

    if (driver_lays_out(&planner->scene->block)) {
        write_where_the_driver_says(planner, set);
    } else if (way == BUFFER_MAPPED || way == BUFFER_MAPPED_INVALIDATED) {
        const int discard = way == BUFFER_MAPPED ? 0 : GL_MAP_INVALIDATE_BUFFER_BIT;
        CALL(write_mapped, target, INT(size.number), INT(GL_MAP_WRITE_BIT | discard), data);
    } else if (way == BUFFER_COPIED) {
        write_by_copy(planner, data);
    } else if (way == BUFFER_DIRECT) {
        CALL(glBindBuffer, target, INT(0));
        CALL(glNamedBufferSubData, buffer, SIZE(0), size, data);
    } else {
        write_at(planner, 0, data);
    }
    if (planner->scene->way[HOW_CONTEXT])
        CALL(glBindBuffer, target, INT(0));
}

/* The other routes have both sets ready, and a binding chooses. */
static bool chooses_by_binding(const Planner *planner)
{
    return planner->scene->way[HOW_BUFFER] >= BUFFER_BASE;
}

static bool uses_ranges(const Planner *planner)
{
    return TAKES(BUFFER_RANGE) || TAKES(BUFFER_MULTI_BIND);
}

static void write_both_sets(Planner *planner)
{
    for (int set = 0; set < BLOCK_DATA_SETS; set++) {
        const bool ranges = uses_ranges(planner);
        const Arg buffer = ranges ? OBJECT("block_buffer") : OBJECT("block_buffer%d", set);
        if (!object_exists(planner, buffer))
            new_buffer(planner, buffer);
        write_at(planner, ranges ? FIRST_RANGE + set * RANGE_SIZE : 0, set_data(planner, set));
        if (TAKES(BUFFER_BLOCK_BINDING))
            CALL(glBindBufferBase, buffer_target(planner), INT(FIRST_SET_BINDING + set), buffer);
    }
}

void start_block(Planner *planner)
{
    if (TAKES(ACCESS_STORED)) {
        const Arg target = ENUM(GL_SHADER_STORAGE_BUFFER);
        CALL(glBindBufferBase, target, INT(SCRATCH_BINDING),
             create_object(planner, FN_glGenBuffers, OBJECT("scratch_buffer")));
        CALL(glBufferData, target, SIZE(SCRATCH_BYTES), NO_DATA, ENUM(GL_DYNAMIC_COPY));
    }
    if (!has_buffer(planner->scene))
        return;
    if (is_block_array(planner)) {
        const Arg decoy = set_data(planner, 0);
        for (int i = 0; i < decoy.count; i++)
            ((float *)decoy.data)[i] = 1 - ((float *)decoy.data)[i];
        CALL(glBindBufferBase, buffer_target(planner), INT(block_binding(planner)),
             new_buffer(planner, OBJECT("decoy_buffer")));
        write_at(planner, 0, decoy);
    }
    if (chooses_by_binding(planner))
        write_both_sets(planner);
    else
        write_set(planner, 0);
}

void plan_store_block(Planner *planner, const Step *step)
{
    planner->store = *step;
    if (chooses_by_binding(planner))
        planner->block_attached = false;
    else if (has_buffer(planner->scene))
        write_set(planner, step->source);
    else if (can_set_uniforms(planner))
        set_plain_uniforms(planner);
}

static void point_block(Planner *planner, const char *name, int binding)
{
    const Arg program = program_of(planner, matrix_stage(planner->scene));
    const Arg index = OBJECT("block_index"), text = string_arg(planner, name);
    if (planner->scene->block.storage) {
        emit(planner, (Call){FN_glGetProgramResourceIndex,
                             {program, ENUM(GL_SHADER_STORAGE_BLOCK), text},
                             index});
        CALL(glShaderStorageBlockBinding, program, index, INT(binding));
    } else {
        emit(planner, (Call){FN_glGetUniformBlockIndex, {program, text}, index});
        CALL(glUniformBlockBinding, program, index, INT(binding));
    }
}

/* With a null entry after it, where that binding is free. */
static void bind_many_ranges(Planner *planner, int binding, int offset)
{
    const int count = planner->scene->block.storage ? 1 : 2;
    const Arg buffers = data_arg(planner, ARG_OBJECTS, count, 0);
    const Arg offsets = data_arg(planner, ARG_SIZES, count, count);
    const Arg sizes = data_arg(planner, ARG_SIZES, count, count);
    for (int i = 0; i < count; i++) {
        ((int *)buffers.data)[i] = i ? NO_OBJECT : (int)OBJECT("block_buffer").number;
        ((intptr_t *)offsets.data)[i] = i ? 0 : offset;
        ((intptr_t *)sizes.data)[i] = RANGE_SIZE;
    }
    CALL(glBindBuffersRange, buffer_target(planner), INT(binding), INT(count), buffers, offsets,
         sizes);
}

void attach_block(Planner *planner)
{
    if (planner->block_attached || !has_buffer(planner->scene))
        return;
    planner->block_attached = true;
    const int set = planner->store.source, offset = FIRST_RANGE + set * RANGE_SIZE;
    const int binding = block_binding(planner) + is_block_array(planner);
    const Arg target = buffer_target(planner);
    if (TAKES(BUFFER_BLOCK_BINDING))
        point_block(planner, "Block", FIRST_SET_BINDING + set);
    else if (TAKES(BUFFER_MULTI_BIND))
        bind_many_ranges(planner, binding, offset);
    else if (TAKES(BUFFER_RANGE))
        CALL(glBindBufferRange, target, INT(binding), OBJECT("block_buffer"), SIZE(offset),
             SIZE(RANGE_SIZE));
    else
        CALL(glBindBufferBase, target, INT(binding),
             TAKES(BUFFER_BASE) ? OBJECT("block_buffer%d", set) : OBJECT("block_buffer"));
    if (is_block_array(planner) && !TAKES(UNIFORMS_LAYOUT_BINDING))
        point_block(planner, "Block[1]", binding);
    if (TAKES(ALIAS_OTHER_ORDER) && binding)
        point_block(planner, "Alias", binding);
}

/* Other scenes share the program. */
void end_block(Planner *planner)
{
    if (!planner->program_is_kept || !planner->draws || !has_buffer(planner->scene))
        return;
    if (TAKES(BUFFER_BLOCK_BINDING))
        point_block(planner, "Block", block_binding(planner));
    if (is_block_array(planner) && !TAKES(UNIFORMS_LAYOUT_BINDING))
        point_block(planner, "Block[1]", 0);
    if (TAKES(ALIAS_OTHER_ORDER) && (block_binding(planner) || is_block_array(planner)))
        point_block(planner, "Alias", 0);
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
    const Arg answer = {.kind = ARG_INTEGER};
    finish_program(planner, NULL);
    if (step->kind == STEP_QUERY_BLOCK_SIZE) {
        CALL(query_block_size, OBJECT("program"), INT(block->storage),
             string_arg(planner, is_block_array(planner) ? "Block[1]" : "Block"), answer);
        return;
    }
    Layout layout;
    lay_out(block, &layout);
    CALL(query_member, OBJECT("program"), INT(block->storage),
         member_name(planner, &layout.leaves[step->object]),
         block->storage ? storage_property(step->property) : token_arg(step->property), answer);
}
