#include "suite/gl/routes/uniforms.h"

#include "suite/gl/glsl/portable.h"
#include "suite/gl/routes/members.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"
#include "suite/scene/usage.h"

#include <string.h>

/* A call for the program in use, and the one that names its program. */
typedef struct {
    Function in_use, by_name;
} Setter;

// clang-format off
#define SETTER(shape) {FN_glUniform##shape, FN_glProgramUniform##shape}
#define VECTORS(t) {SETTER(1##t), SETTER(2##t), SETTER(3##t), SETTER(4##t)}
#define MATRICES(t) \
    {[1] = SETTER(Matrix2##t), SETTER(Matrix2x3##t), SETTER(Matrix2x4##t)}, \
    {[1] = SETTER(Matrix3x2##t), SETTER(Matrix3##t), SETTER(Matrix3x4##t)}, \
    {[1] = SETTER(Matrix4x2##t), SETTER(Matrix4x3##t), SETTER(Matrix4##t)}
static const struct {
    Setter by_vector[4][4]; /* by columns and rows, each less one */
    Setter by_scalars[4];
    Function getter;
} setters[SCALAR_COUNT] = {
    [SCALAR_FLOAT] = {{VECTORS(fv), MATRICES(fv)}, VECTORS(f), FN_glGetUniformfv},
    [SCALAR_DOUBLE] = {{VECTORS(dv), MATRICES(dv)}, VECTORS(d), FN_glGetUniformdv},
    [SCALAR_INT] = {{VECTORS(iv)}, VECTORS(i), FN_glGetUniformiv},
    [SCALAR_UINT] = {{VECTORS(uiv)}, VECTORS(ui), FN_glGetUniformuiv},
};
// clang-format on

static const struct {
    bool vectors;    /* sets a sampler by glUniform1iv, and names an array without "[0]" */
    bool by_element; /* has a call for each element of an array */
    bool by_name;    /* names the program, which need not be in use */
    bool reads_back; /* then asks for the value, and sets that in place of zeros */
    bool overlong;   /* goes past the end of an array, which must be ignored (OpenGL 4.6, 7.6.1) */
    bool after_near_copy; /* so that a driver has to look far to see that anything changes */
    UniformList found_in;
} emitters[ROUTE_COUNT] = {UNIFORMS_ROUTES(CODE_ROW)};

bool sets_uniforms_by_name(const Planner *planner)
{
    return emitters[ROUTE(UNIFORMS)].by_name;
}

bool uses_glsl(const Scene *scene)
{
    return scene->lookup_count && !scene->route[ROUTE_LANGUAGE];
}

Arg program_of(Planner *planner, Stage stage)
{
    return HAS(IN_PIPELINE) ? OBJECT("%s_program", stages[stage].name) : OBJECT("program");
}

void use_program(Planner *planner)
{
    const bool whole = uses_glsl(planner->scene) && !HAS(IN_PIPELINE);
    const Arg part = planner->fixed.shader;
    CALL(glUseProgram, whole ? OBJECT("program") : part.kind ? part : INT(0));
    planner->now->lost_program = false;
}

Stage matrix_stage(const Scene *scene)
{
    return scene->kind == SCENE_PICTURE ? STAGE_VERTEX : scene->stage;
}

static Call start_setting(Planner *planner, Stage stage, Setter setter, const char *name)
{
    const Arg program = program_of(planner, stage);
    Call call = {.function = sets_uniforms_by_name(planner) ? setter.by_name : setter.in_use};
    if (sets_uniforms_by_name(planner))
        add_arg(&call, program);
    else if (HAS(IN_PIPELINE))
        CALL(glActiveShaderProgram, OBJECT("pipeline"), program);
    SCOPED_TEXT known_as = {};
    const char *subscript = strrchr(name, '[');
    const bool bare = emitters[ROUTE(UNIFORMS)].vectors && subscript && !strcmp(subscript, "[0]");
    text_add_bytes(&known_as, name, bare ? (size_t)(subscript - name) : strlen(name));
    Arg uniform = uniform_arg(planner, program, known_as.data);
    uniform.found_in = emitters[ROUTE(UNIFORMS)].found_in;
    add_arg(&call, uniform);
    return call;
}

/* The data differs in its last number, or after every other draw from its middle on. */
static void set_near_copy(Planner *planner, Call call)
{
    Arg *data = call.args;
    while (data[1].kind)
        data++;
    const void *own = data->data;
    *data = data_arg(planner, data->kind, data->count, data->row_length);
    memcpy(data->data, own, (size_t)data->count * arg_item_size(data->kind));
    const int first = planner->draws % 2 ? data->count * 5 / 8 : data->count - 1;
    for (int i = first; i < data->count; i++) {
        if (data->kind == ARG_FLOATS)
            ((float *)data->data)[i] += 0.5F;
        else if (data->kind == ARG_DOUBLES)
            ((double *)data->data)[i] += 0.5;
        else /* 0 and 1 are units too */
            ((int32_t *)data->data)[i] = !((int32_t *)data->data)[i];
    }
    emit(planner, call);
}

/* Makes a call that has all its arguments, of which the last is the data. */
static void finish_setting(Planner *planner, Call call, Scalar scalar, bool is_active)
{
    if (emitters[ROUTE(UNIFORMS)].after_near_copy)
        set_near_copy(planner, call);
    emit_uniform(planner, call, planner->program_is_kept);
    if (!emitters[ROUTE(UNIFORMS)].reads_back || !is_active)
        return;
    const Arg location = call.args[0], scratch = {.kind = ARG_SCRATCH};
    CALL_OF(setters[scalar].getter, NUMBER(ARG_OBJECT, location.number), location, scratch);
    call = with_zeros(planner, call);
    emit(planner, call);
    call.args[call.args[3].kind ? 3 : 2] = scratch;
    emit(planner, call);
}

void set_integer_uniform(Planner *planner, Stage stage, const char *name, int value)
{
    Call call = start_setting(planner, stage, (Setter)SETTER(1i), name);
    add_arg(&call, INT(value));
    emit_uniform(planner, call, planner->program_is_kept);
}

/* Each element gets a glUniform1iv of its own, from the last to the first, so that a call which
 * writes more than one shows. */
static bool sets_samplers_by_element(const Planner *planner)
{
    return emitters[ROUTE(UNIFORMS)].by_element && HAS(INDEXED);
}

void point_sampler(Planner *planner, int uniform, int unit, bool with_later_ones)
{
    const Scene *scene = planner->scene;
    Text name = {};
    write_uniform_name(&name, scene, uniform);
    unit = real_unit(planner, unit);
    const bool vectors = emitters[ROUTE(UNIFORMS)].vectors;
    if (vectors || sets_samplers_by_element(planner)) {
        const bool in_array = vectors && HAS(INDEXED) && !HAS(IN_PAIRS | IN_STRUCT) &&
                              !sets_samplers_by_element(planner);
        const int count = in_array && with_later_ones ? scene->uniform_count - uniform : 1;
        const int excess = in_array && with_later_ones && emitters[ROUTE(UNIFORMS)].overlong;
        const Arg units = data_arg(planner, ARG_WORDS, count + excess, count + excess);
        for (int i = 0; i < count; i++)
            ((int32_t *)units.data)[i] = i ? planner->units[uniform + i] : unit;
        Call call = start_setting(planner, scene->stage, (Setter)SETTER(1iv), text_string(&name));
        add_arg(&call, INT(units.count));
        add_arg(&call, units);
        finish_setting(planner, call, SCALAR_INT, uniform_is_read(scene, uniform));
    } else {
        set_integer_uniform(planner, scene->stage, text_string(&name), unit);
    }
    text_free(&name);
}

void select_subroutine(Planner *planner)
{
    if (ROUTE(FLOW) != FLOW_SUBROUTINE)
        return;
    const Stage stage = planner->scene->stage;
    const Arg type = token_arg(stages[stage].shader), index = OBJECT("subroutine");
    const Arg indices = data_arg(planner, ARG_OBJECTS, 1, 0);
    *(int *)indices.data = (int)index.number;
    emit(planner, (Call){FN_glGetSubroutineIndex,
                         {program_of(planner, stage), type, string_arg(planner, "own")},
                         index});
    CALL(glUniformSubroutinesuiv, type, INT(1), indices);
}

static void set_matrix(Planner *planner, const char *name, const MatrixData *data, bool transpose)
{
    Call call = start_setting(planner, matrix_stage(planner->scene),
                              setters[SCALAR_FLOAT].by_vector[3][3], name);
    add_arg(&call, INT(1));
    add_arg(&call, BOOLEAN(transpose));
    add_arg(&call, matrix_arg(planner, data));
    finish_setting(planner, call, SCALAR_FLOAT, true);
}

Matrix loaded_matrix(const Planner *planner, MatrixName name)
{
    const Step *load = planner->loads[name];
    return load ? matrix_from_data(&load->matrix,
                                   load->transpose ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR)
                : identity_matrix;
}

static void set_column(Planner *planner, Function function, int slot, Arg column)
{
    const Arg index = INT(vertex_layout(planner->scene).count + slot);
    CALL_OF(function, index, column);
    UNDO(glVertexAttrib4fv, index, floats_arg(planner, (const float[]){0, 0, 0, 1}, 4, 4));
}

static void send_attribute(Planner *planner, MatrixName name)
{
    const Matrix matrix = loaded_matrix(planner, name);
    for (int i = 0; i < 4; i++) {
        const Arg column = data_arg(planner, ARG_FLOATS, 4, 4);
        for (int row = 0; row < 4; row++)
            ((float *)column.data)[row] = (float)matrix.at[row][i];
        set_column(planner, FN_glVertexAttrib4fv, i, column);
    }
}

static void send_per_instance(Planner *planner, MatrixName name)
{
    const Matrix matrix = loaded_matrix(planner, name);
    const MatrixData columns = matrix_data(&matrix, ORDER_COLUMN_MAJOR);
    const Arg target = ENUM(GL_ARRAY_BUFFER);
    CALL(glBindBuffer, target, create_object(planner, FN_glGenBuffers, OBJECT("matrix_buffer")));
    CALL(glBufferData, target, SIZE(64), matrix_arg(planner, &columns), ENUM(GL_STREAM_DRAW));
    for (int i = 0; i < 4; i++) {
        const Arg index = INT(vertex_layout(planner->scene).count + i);
        CALL(glVertexAttribPointer, index, INT(4), ENUM(GL_FLOAT), ENUM(GL_FALSE), INT(64),
             NUMBER(ARG_OFFSET, 16 * i));
        CALL(glVertexAttribDivisor, index, INT(1));
        CALL(glEnableVertexAttribArray, index);
        UNDO(glVertexAttribDivisor, index, INT(0));
        UNDO(glDisableVertexAttribArray, index);
    }
    planner->now->lost_vertices = true;
}

static void send_uniform(Planner *planner, MatrixName name)
{
    const Step *load = planner->loads[name];
    const MatrixData identity = matrix_data(&identity_matrix, ORDER_COLUMN_MAJOR);
    set_matrix(planner, matrix_names[name], load ? &load->matrix : &identity,
               load && load->transpose);
}

static void send_matrix(Planner *planner, MatrixName name)
{
#define SENDER(declare, send) send
#define SENDER_OF(kind, name, condition, code, ...) [kind##_##name] = SENDER code,
    static void (*const senders[ROUTE_COUNT])(Planner *, MatrixName) = {
        send_uniform, LIGHT_MATRIX_ROUTES(SENDER_OF) BIAS_MATRIX_ROUTES(SENDER_OF)};
    const Route route = matrix_route(planner->scene, name);
    if (senders[route] && !matrices_are_state(planner->scene))
        senders[route](planner, name);
}

/* Otherwise the identity has to be loaded first. */
static bool is_loaded_before_drawing(const Scene *scene, MatrixName name)
{
    EACH_STEP (step, scene) {
        if (step->kind == STEP_DRAW)
            return false;
        if (step->kind == STEP_LOAD_MATRIX && step->object == (int)name && !step->checks_error)
            return true;
    }
    return false;
}

static Call start_leaf(Planner *planner, const Leaf *leaf, Setter setter)
{
    return start_setting(planner, matrix_stage(planner->scene), setter,
                         member_name(planner, leaf).text);
}

static const float *stored_data(const Planner *planner)
{
    return planner->scene->block.data[planner->store.source];
}

/* The leaf and those after it in its array. */
static int count_rest(const Layout *layout, const Leaf *leaf)
{
    int count = 1;
    while (leaf + count < layout->leaves + layout->leaf_count &&
           leaf[count].element == leaf->element + count)
        count++;
    return count;
}

/* The `excess` elements after them are zeros. */
static void set_elements(Planner *planner, const Layout *layout, const Leaf *leaf, int count,
                         int excess)
{
    const int size = leaf->columns * leaf->rows;
    const Arg own = leaf_data(planner, leaf, stored_data(planner), leaf->offset, count * size);
    const Arg data = data_arg(planner, own.kind, (count + excess) * size, own.row_length);
    memcpy(data.data, own.data, (size_t)own.count * arg_item_size(own.kind));
    Call call = start_leaf(planner, leaf,
                           setters[leaf->scalar].by_vector[leaf->columns - 1][leaf->rows - 1]);
    add_arg(&call, INT(count + excess));
    if (leaf->columns > 1)
        add_arg(&call, BOOLEAN(planner->store.transpose));
    add_arg(&call, data);
    finish_setting(planner, call, leaf->scalar,
                   member_is_read(planner->scene, layout, leaf->outer_member));
}

/* These set a leaf and perhaps some that follow, and return how many. */
static int set_by_vectors(Planner *planner, const Layout *layout, const Leaf *leaf)
{
    const int count = emitters[ROUTE(UNIFORMS)].by_element ? 1 : count_rest(layout, leaf);
    set_elements(planner, layout, leaf, emitters[ROUTE(UNIFORMS)].overlong ? 1 : count, 0);
    return count;
}

static int set_by_scalars(Planner *planner, const Layout *layout, const Leaf *leaf)
{
    if (leaf->columns > 1)
        return set_by_vectors(planner, layout, leaf);
    const Arg data = leaf_data(planner, leaf, stored_data(planner), leaf->offset, leaf->rows);
    Call call = start_leaf(planner, leaf, setters[leaf->scalar].by_scalars[leaf->rows - 1]);
    for (int i = 0; i < leaf->rows; i++)
        add_arg(&call, scalar_arg(leaf, data, i));
    emit_uniform(planner, call, planner->program_is_kept);
    return 1;
}

static int set_attribute(Planner *planner, const Layout *layout, const Leaf *leaf)
{
    static const Function functions[][4] = {
        [SCALAR_FLOAT] = {FN_glVertexAttrib1fv, FN_glVertexAttrib2fv, FN_glVertexAttrib3fv,
                          FN_glVertexAttrib4fv},
        [SCALAR_DOUBLE] = {FN_glVertexAttribL1dv, FN_glVertexAttribL2dv, FN_glVertexAttribL3dv,
                           FN_glVertexAttribL4dv}};
    int slot = 0;
    for (const Leaf *earlier = layout->leaves; earlier < leaf; earlier++)
        slot += earlier->columns;
    for (int column = 0; column < leaf->columns; column++) {
        float numbers[8] = {};
        for (int row = 0; row < leaf->rows; row++)
            numbers[row * scalars[leaf->scalar].size / 4] =
                stored_data(planner)[element_slot(leaf, column, row)];
        set_column(planner, functions[leaf->scalar][leaf->rows - 1], slot + column,
                   leaf_data(planner, leaf, numbers, 0, leaf->rows));
    }
    return 1;
}

void set_plain_uniforms(Planner *planner)
{
    static int (*const values[ROUTE_COUNT])(Planner *, const Layout *, const Leaf *) = {
        set_by_vectors, VALUES_ROUTES(CODE_ITEM)};
    Layout layout;
    lay_out_stored(&planner->scene->block, planner->store.transpose, &layout);
    for (int i = 0; i < layout.leaf_count && values[ROUTE(VALUES)];)
        i += values[ROUTE(VALUES)](planner, &layout, &layout.leaves[i]);
    /* The rest of each array comes last, so that nothing mends what it spills over. */
    for (const Leaf *leaf = layout.leaves; leaf < layout.leaves + layout.leaf_count; leaf++)
        if (leaf->element == 1 && emitters[ROUTE(UNIFORMS)].overlong)
            set_elements(planner, &layout, leaf, count_rest(&layout, leaf), 1);
}

void set_all_uniforms(Planner *planner, bool is_new)
{
    const Scene *scene = planner->scene;
    const bool declared = HAS(DECLARES_BINDINGS);
    if (!planner->program_linked)
        return;
    for (int n = 0; n < scene->uniform_count; n++) {
        const int i = sets_samplers_by_element(planner) ? scene->uniform_count - 1 - n : n;
        if (planner->units[i] != linked_unit(scene, i) || !(is_new || declared))
            point_sampler(planner, i, planner->units[i], true);
    }
    if (scene->kind == SCENE_PICTURE) {
        const MatrixData camera = matrix_data(&scene->picture.camera, ORDER_COLUMN_MAJOR);
        set_matrix(planner, "camera", &camera, false);
    }
    for (MatrixName name = 0; name < MATRIX_COUNT; name++)
        if (matrix_source(scene, name) == MATRIX_LOADED &&
            (planner->loads[name] || !is_loaded_before_drawing(scene, name)))
            send_matrix(planner, name);
    const bool initialized = HAS(INITIALIZES) && !planner->store.source &&
                             planner->store.transpose == first_store(&scene->block).transpose;
    if (scene->block.member_count && scene->block.packing == PACKING_NONE && !initialized)
        set_plain_uniforms(planner);
}

bool can_set_uniforms(Planner *planner)
{
    if (HAS(SHARES_UNIFORMS))
        enter_context(planner, SECOND_CONTEXT);
    if (planner->program_linked && planner->now->lost_program)
        use_program(planner);
    return planner->program_linked;
}

void plan_point_uniform(Planner *planner, const Step *step)
{
    planner->units[step->object] = step->unit;
    if (ROUTE(LANGUAGE))
        planner->fixed.matrices_loaded = false;
    if (can_set_uniforms(planner))
        point_sampler(planner, step->object, step->unit, true);
}

void plan_load_matrix(Planner *planner, const Step *step)
{
    planner->loads[step->object] = step;
    planner->fixed.matrices_loaded = false;
    if (can_set_uniforms(planner))
        send_matrix(planner, (MatrixName)step->object);
}
