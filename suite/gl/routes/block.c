#include "suite/gl/routes/block.h"

#include "suite/gl/glsl/portable.h"
#include "suite/gl/routes/draws.h"
#include "suite/gl/routes/members.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/program.h"
#include "suite/gl/routes/uniforms.h"
#include "suite/scene/layout.h"

#include <string.h>

enum {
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

static int block_binding(const Planner *planner)
{
    return HAS(DECLARES_BINDINGS) ? DECLARED_BLOCK_BINDING : 0;
}

static Arg set_data(Planner *planner, int set)
{
    return block_data(planner, planner->scene->block.data[set]);
}

static Arg words_of(Arg data, int first, int count)
{
    data.data = (uint32_t *)data.data + first;
    data.count = count;
    return data;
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
        const int words = scalars[leaf->scalar].size / 4;
        float tight[32];
        for (int i = 0; i < vectors * width * words; i++)
            tight[i] =
                block->data[set][(leaf->offset + i / (width * words) * leaf->matrix_stride) / 4 +
                                 i % (width * words)];
        const Arg data = leaf_words(planner, leaf, tight, 0, vectors * width);
        Leaf listed = *leaf;
        const int outer = block->storage ? move_to_first_struct(&listed) : 0;
        CALL(store_member, OBJECT("program"), INT(block->storage), INT(outer),
             member_name(planner, &listed), INT(leaf->element), INT(vectors), INT(width * words),
             data);
    }
}

/* For the routes with one set at a time, in one buffer. Binds that, and returns the set's data. */
static Arg open_buffer(Planner *planner, int set)
{
    const Arg buffer = OBJECT("block_buffer");
    if (object_exists(planner, buffer))
        CALL(glBindBuffer, buffer_target(planner), buffer);
    else
        new_buffer(planner, buffer);
    return set_data(planner, set);
}

static void write_in_place(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set);
    if (driver_lays_out(&planner->scene->block))
        write_where_the_driver_says(planner, set);
    else
        write_at(planner, 0, data);
}

static void write_orphaned(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set);
    CALL(glBufferData, buffer_target(planner), SIZE(BUFFER_SIZE), NO_DATA, ENUM(GL_STREAM_DRAW));
    write_at(planner, 0, data);
}

static void map_and_write(Planner *planner, int first, Arg data, int access)
{
    CALL(write_mapped, buffer_target(planner), INT(4 * first), INT(4 * data.count), INT(access),
         data);
}

static void write_by_map(Planner *planner, int set)
{
    map_and_write(planner, 0, open_buffer(planner, set), GL_MAP_WRITE_BIT);
}

static void write_invalidated(Planner *planner, int set)
{
    map_and_write(planner, 0, open_buffer(planner, set),
                  GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
}

/* Giving up the old contents of the first part must spare the second. */
static void write_in_parts(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set);
    const int half = data.count / 2;
    map_and_write(planner, half, words_of(data, half, data.count - half),
                  GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT);
    if (half)
        map_and_write(planner, 0, words_of(data, 0, half),
                      GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT);
}

/* The first word goes everywhere, and then each of the others into its place, from the last on. */
static void write_by_clears(Planner *planner, int set)
{
    const bool by_name = ROUTE(BUFFER) == BUFFER_DIRECT_CLEAR;
    const Arg data = open_buffer(planner, set);
    const Arg target = by_name ? OBJECT("block_buffer") : buffer_target(planner);
    if (by_name)
        CALL(glBindBuffer, buffer_target(planner), INT(0));
    const Arg word = ENUM(GL_R32UI), format = ENUM(GL_RED_INTEGER), type = ENUM(GL_UNSIGNED_INT);
    CALL_OF(by_name ? FN_glClearNamedBufferData : FN_glClearBufferData, target, word, format, type,
            words_of(data, 0, 1));
    for (int i = data.count - 1; i > 0; i--)
        CALL_OF(by_name ? FN_glClearNamedBufferSubData : FN_glClearBufferSubData, target, word,
                SIZE(4 * i), SIZE(4), format, type, words_of(data, i, 1));
}

static void make_immutable(Planner *planner, Arg flags)
{
    const Arg buffer = OBJECT("block_buffer");
    if (object_exists(planner, buffer))
        return;
    CALL(glBindBuffer, buffer_target(planner), create_object(planner, FN_glGenBuffers, buffer));
    CALL(glBufferStorage, buffer_target(planner), SIZE(BUFFER_SIZE), NO_DATA, flags);
}

static void write_immutable(Planner *planner, int set)
{
    make_immutable(planner, ENUM(GL_DYNAMIC_STORAGE_BIT));
    write_in_place(planner, set);
}

static void write_by_lasting_map(Planner *planner, int set)
{
    make_immutable(planner, BITS(GL_MAP_WRITE_BIT, GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT));
    const Arg data = open_buffer(planner, set);
    CALL(write_persistently, buffer_target(planner), INT(4 * data.count), data);
}

static void write_by_whole_map(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set);
    CALL(write_mapped_whole, buffer_target(planner), INT(4 * data.count), data);
}

/* A part that starts at 0 comes last, and so mends none that a driver puts there by mistake. */
typedef void PieceWriter(Planner *planner, int offset, Arg words);

static void write_pieces(Planner *planner, Arg data, PieceWriter *write)
{
    const int half = data.count / 2;
    write(planner, 4 * half, words_of(data, half, data.count - half));
    if (half)
        write(planner, 0, words_of(data, 0, half));
}

static void write_in_pieces(Planner *planner, int set)
{
    write_pieces(planner, open_buffer(planner, set), write_at);
}

static void map_piece_by_name(Planner *planner, int offset, Arg words)
{
    CALL(write_mapped_by_name, OBJECT("block_buffer"), INT(offset), INT(4 * words.count), words);
}

static void write_by_named_map(Planner *planner, int set)
{
    const Arg buffer = OBJECT("block_buffer");
    if (!object_exists(planner, buffer))
        CALL(glNamedBufferStorage, create_object(planner, FN_glCreateBuffers, buffer),
             SIZE(BUFFER_SIZE), NO_DATA, ENUM(GL_MAP_WRITE_BIT));
    write_pieces(planner, set_data(planner, set), map_piece_by_name);
}

static void copy_piece(Planner *planner, int offset, Arg words)
{
    const Arg target = buffer_target(planner);
    write_at(planner, RANGE_SIZE, words);
    CALL(glCopyBufferSubData, target, target, SIZE(RANGE_SIZE), SIZE(offset),
         SIZE(4 * words.count));
}

static void write_by_inner_copies(Planner *planner, int set)
{
    write_pieces(planner, open_buffer(planner, set), copy_piece);
}

static void invalidate_and_write(Planner *planner, int offset, Arg words)
{
    CALL(glInvalidateBufferSubData, OBJECT("block_buffer"), SIZE(offset), SIZE(4 * words.count));
    write_at(planner, offset, words);
}

static void write_after_invalidating(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set);
    CALL(glInvalidateBufferData, OBJECT("block_buffer"));
    write_pieces(planner, data, invalidate_and_write);
}

/* The size changes at every other draw, while the binding stays. */
static void write_respecified(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set);
    const int size = planner->draws / 2 % 2 ? BUFFER_SIZE : RANGE_SIZE;
    const Arg padded = data_arg(planner, data.kind, size / 4, data.row_length);
    memcpy(padded.data, data.data, 4 * (size_t)data.count);
    CALL(glBufferData, buffer_target(planner), SIZE(size), padded, ENUM(GL_STATIC_DRAW));
}

static void write_by_named_copy(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set), size = SIZE(4 * data.count);
    const Arg source = create_object(planner, FN_glCreateBuffers, OBJECT("staging_buffer"));
    CALL(glBindBuffer, buffer_target(planner), INT(0));
    CALL(glNamedBufferData, source, size, data, ENUM(GL_STREAM_DRAW));
    CALL(glCopyNamedBufferSubData, source, OBJECT("block_buffer"), SIZE(0), SIZE(0), size);
}

static void write_by_copy(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set);
    const Arg source = ENUM(GL_COPY_READ_BUFFER), size = SIZE(4 * data.count);
    CALL(glBindBuffer, source, create_object(planner, FN_glGenBuffers, OBJECT("staging_buffer")));
    CALL(glBufferData, source, SIZE(RANGE_SIZE), NO_DATA, ENUM(GL_STREAM_DRAW));
    CALL(glBufferSubData, source, SIZE(FIRST_RANGE), size, data);
    CALL(glCopyBufferSubData, source, buffer_target(planner), SIZE(FIRST_RANGE), SIZE(0), size);
}

static void write_by_name(Planner *planner, int set)
{
    const Arg data = open_buffer(planner, set);
    CALL(glBindBuffer, buffer_target(planner), INT(0));
    CALL(glNamedBufferSubData, OBJECT("block_buffer"), SIZE(0), SIZE(4 * data.count), data);
}

static void write_recreated(Planner *planner, int set)
{
    delete_object(planner, OBJECT("block_buffer"));
    planner->block_attached = false;
    write_in_place(planner, set);
}

static void write_own_buffer(Planner *planner, int set)
{
    new_buffer(planner, OBJECT("block_buffer%d", set));
    write_at(planner, 0, set_data(planner, set));
}

static void write_own_binding(Planner *planner, int set)
{
    write_own_buffer(planner, set);
    CALL(glBindBufferBase, buffer_target(planner), INT(FIRST_SET_BINDING + set),
         OBJECT("block_buffer%d", set));
}

static void write_own_range(Planner *planner, int set)
{
    if (!set)
        new_buffer(planner, OBJECT("block_buffer"));
    write_at(planner, FIRST_RANGE + set * RANGE_SIZE, set_data(planner, set));
}

static void point_block(Planner *planner, const char *name, int binding)
{
    if (ROUTE(INTERFACE)) /* the shader has it there already */
        return;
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
static void bind_many_ranges(Planner *planner, int binding)
{
    const int count = planner->scene->block.storage ? 1 : 2;
    const Arg buffers = data_arg(planner, ARG_OBJECTS, count, 0);
    const Arg offsets = data_arg(planner, ARG_SIZES, count, count);
    const Arg sizes = data_arg(planner, ARG_SIZES, count, count);
    for (int i = 0; i < count; i++) {
        ((int *)buffers.data)[i] = i ? NO_OBJECT : (int)OBJECT("block_buffer").number;
        ((intptr_t *)offsets.data)[i] = i ? 0 : FIRST_RANGE + planner->store.source * RANGE_SIZE;
        ((intptr_t *)sizes.data)[i] = RANGE_SIZE;
    }
    CALL(glBindBuffersRange, buffer_target(planner), INT(binding), INT(count), buffers, offsets,
         sizes);
}

static void bind_range(Planner *planner, int binding)
{
    CALL(glBindBufferRange, buffer_target(planner), INT(binding), OBJECT("block_buffer"),
         SIZE(FIRST_RANGE + planner->store.source * RANGE_SIZE), SIZE(RANGE_SIZE));
}

static void bind_whole_buffer(Planner *planner, int binding)
{
    CALL(glBindBufferBase, buffer_target(planner), INT(binding), OBJECT("block_buffer"));
}

static void bind_own_buffer(Planner *planner, int binding)
{
    CALL(glBindBufferBase, buffer_target(planner), INT(binding),
         OBJECT("block_buffer%d", planner->store.source));
}

static void rebind_block(Planner *planner, int)
{
    point_block(planner, "Block", FIRST_SET_BINDING + planner->store.source);
}

/* Three bindings in one call. The block reads the middle one, and the others have the other set. */
static void bind_three(Planner *planner, bool ranges)
{
    const Arg buffers = data_arg(planner, ARG_OBJECTS, 3, 0);
    const Arg offsets = data_arg(planner, ARG_SIZES, 3, 3),
              sizes = data_arg(planner, ARG_SIZES, 3, 3);
    for (int i = 0; i < 3; i++) {
        const int set = planner->store.source ^ (i != 1);
        ((int *)buffers.data)[i] =
            (int)(ranges ? OBJECT("block_buffer") : OBJECT("block_buffer%d", set)).number;
        ((intptr_t *)offsets.data)[i] = FIRST_RANGE + set * RANGE_SIZE;
        ((intptr_t *)sizes.data)[i] = i == 1 ? RANGE_SIZE : 16;
    }
    if (!planner->draws || ROUTE(PROGRAM))
        point_block(planner, "Block", FIRST_SET_BINDING + 1);
    if (ranges)
        CALL(glBindBuffersRange, buffer_target(planner), INT(FIRST_SET_BINDING), INT(3), buffers,
             offsets, sizes);
    else
        CALL(glBindBuffersBase, buffer_target(planner), INT(FIRST_SET_BINDING), INT(3), buffers);
}

static void bind_among_bases(Planner *planner, int)
{
    bind_three(planner, false);
}

static void bind_among_ranges(Planner *planner, int)
{
    bind_three(planner, true);
}

static const struct {
    void (*write)(Planner *planner, int set);
    void (*bind)(Planner *planner, int binding); /* the set that was last stored */
    enum { ONE_SET, BOTH_SETS } holds; /* with both from the start, a store only binds anew */
} emitters[ROUTE_COUNT] = {{write_in_place, bind_whole_buffer, ONE_SET}, BUFFER_ROUTES(CODE_ROW)};

static void write_set(Planner *planner, int set)
{
    enter_context(planner, SECOND_CONTEXT);
    emitters[ROUTE(BUFFER)].write(planner, set);
    if (ROUTE(CONTEXT))
        CALL(glBindBuffer, buffer_target(planner), INT(0));
}

void start_block(Planner *planner)
{
    if (HAS(USES_SCRATCH)) {
        const Arg target = ENUM(GL_SHADER_STORAGE_BUFFER);
        CALL(glBindBufferBase, target, INT(SCRATCH_BINDING),
             create_object(planner, FN_glGenBuffers, OBJECT("scratch_buffer")));
        CALL(glBufferData, target, SIZE(SCRATCH_BYTES), NO_DATA, ENUM(GL_DYNAMIC_COPY));
    }
    if (!has_buffer(planner->scene))
        return;
    if (HAS(BLOCK_ARRAY)) {
        float others[BLOCK_FLOATS];
        for (int i = 0; i < BLOCK_FLOATS; i++)
            others[i] = 1 - planner->scene->block.data[0][i];
        const Arg decoy = block_data(planner, others);
        CALL(glBindBufferBase, buffer_target(planner), INT(block_binding(planner)),
             new_buffer(planner, OBJECT("decoy_buffer")));
        write_at(planner, 0, decoy);
    }
    for (int set = 0; set < (emitters[ROUTE(BUFFER)].holds == BOTH_SETS ? BLOCK_DATA_SETS : 1);
         set++)
        write_set(planner, set);
}

void plan_store_block(Planner *planner, const Step *step)
{
    planner->store = *step;
    if (emitters[ROUTE(BUFFER)].holds == BOTH_SETS)
        planner->block_attached = false;
    else if (has_buffer(planner->scene))
        write_set(planner, step->source);
    else if (can_set_uniforms(planner))
        set_plain_uniforms(planner);
}

void attach_block(Planner *planner)
{
    if (planner->block_attached || !has_buffer(planner->scene))
        return;
    planner->block_attached = true;
    const int binding = block_binding(planner) + HAS(BLOCK_ARRAY);
    emitters[ROUTE(BUFFER)].bind(planner, binding);
    if (HAS(BLOCK_ARRAY) && !HAS(DECLARES_BINDINGS))
        point_block(planner, block_name(planner->scene), binding);
    if (ROUTE(ALIAS) && ROUTE(INTERFACE))
        bind_whole_buffer(planner, PORTABLE_ALIAS_BINDING);
    else if (ROUTE(ALIAS) && binding)
        point_block(planner, "Alias", binding);
}

void draw_other_reader(Planner *planner, const Step *draw)
{
    static Source (*const sources[ROUTE_COUNT])(const Scene *,
                                                const Caps *) = {READER_ROUTES(CODE_ITEM)};
    if (!ROUTE(READER))
        return;
    const Arg program = OBJECT("other_program");
    if (!planner->draws)
        CALL(build_program, address_of(program),
             source_arg(planner, sources[ROUTE(READER)](planner->scene, planner->caps)));
    CALL(glUseProgram, program);
    draw_decoy(planner, draw);
    use_program(planner);
}

/* Other scenes share the program. */
void end_block(Planner *planner)
{
    if (!planner->program_is_kept || !planner->draws || !has_buffer(planner->scene))
        return;
    if (HAS(REBINDS_BLOCK))
        point_block(planner, "Block", block_binding(planner));
    if (HAS(BLOCK_ARRAY) && !HAS(DECLARES_BINDINGS))
        point_block(planner, block_name(planner->scene), 0);
    if (ROUTE(ALIAS) && (block_binding(planner) || HAS(BLOCK_ARRAY)))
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
    finish_program(planner, nullptr);
    if (step->kind == STEP_QUERY_BLOCK_SIZE) {
        CALL(query_block_size, OBJECT("program"), INT(block->storage),
             string_arg(planner, block_name(planner->scene)), answer);
        return;
    }
    Layout layout;
    lay_out(block, &layout);
    CALL(query_member, OBJECT("program"), INT(block->storage),
         member_name(planner, &layout.leaves[step->object]),
         block->storage ? storage_property(step->property) : token_arg(step->property), answer);
}
