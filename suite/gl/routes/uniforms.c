#include "suite/gl/routes/uniforms.h"

#include "suite/gl/glsl/portable.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"
#include "suite/scene/layout.h"

/* A call for the program in use, and the one that names its program. */
typedef struct {
    Function in_use, by_name;
} Setter;

#define SETTER(shape)                                                                              \
    {                                                                                              \
        FN_glUniform##shape, FN_glProgramUniform##shape                                            \
    }

/* By columns and rows, each less one. */
static const Setter float_setters[4][4] = {
    {SETTER(1fv), SETTER(2fv), SETTER(3fv), SETTER(4fv)},
    {[1] = SETTER(Matrix2fv), SETTER(Matrix2x3fv), SETTER(Matrix2x4fv)},
    {[1] = SETTER(Matrix3x2fv), SETTER(Matrix3fv), SETTER(Matrix3x4fv)},
    {[1] = SETTER(Matrix4x2fv), SETTER(Matrix4x3fv), SETTER(Matrix4fv)},
};

static const struct {
    bool vectors;    /* sets a sampler by glUniform1iv */
    bool by_element; /* has a call for each element of an array */
    bool by_name;    /* names the program, which need not be in use */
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
    CALL(glUseProgram, whole ? OBJECT("program") : INT(0));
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
    add_arg(&call, uniform_arg(planner, program, name));
    return call;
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
    Text name = {0};
    write_uniform_name(&name, scene, uniform);
    const bool vectors = emitters[ROUTE(UNIFORMS)].vectors;
    if (vectors || sets_samplers_by_element(planner)) {
        const bool in_array = vectors && HAS(INDEXED) && !HAS(IN_PAIRS | IN_STRUCT);
        const int count = in_array && with_later_ones ? scene->uniform_count - uniform : 1;
        const Arg units = data_arg(planner, ARG_WORDS, count, count);
        for (int i = 0; i < count; i++)
            ((int32_t *)units.data)[i] = i ? planner->units[uniform + i] : unit;
        Call call = start_setting(planner, scene->stage, (Setter)SETTER(1iv), text_string(&name));
        add_arg(&call, INT(count));
        add_arg(&call, units);
        emit_uniform(planner, call, planner->program_is_kept);
    } else {
        set_integer_uniform(planner, scene->stage, text_string(&name), unit);
    }
    text_free(&name);
}

static void set_matrix(Planner *planner, const char *name, const MatrixData *data, bool transpose)
{
    Call call = start_setting(planner, matrix_stage(planner->scene), float_setters[3][3], name);
    add_arg(&call, INT(1));
    add_arg(&call, BOOLEAN(transpose));
    add_arg(&call, matrix_arg(planner, data));
    emit_uniform(planner, call, planner->program_is_kept);
}

Matrix loaded_matrix(const Planner *planner, MatrixName name)
{
    const Step *load = planner->loads[name];
    return load ? matrix_from_data(&load->matrix,
                                   load->transpose ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR)
                : identity_matrix;
}

static void send_attribute(Planner *planner, MatrixName name)
{
    const Matrix matrix = loaded_matrix(planner, name);
    for (int i = 0; i < 4; i++) {
        const Arg column = data_arg(planner, ARG_FLOATS, 4, 4);
        for (int row = 0; row < 4; row++)
            ((float *)column.data)[row] = (float)matrix.at[row][i];
        const Arg index = INT(vertex_layout(planner->scene).count + i);
        CALL(glVertexAttrib4fv, index, column);
        UNDO(glVertexAttrib4fv, index, floats_arg(planner, (const float[]){0, 0, 0, 1}, 4, 4));
    }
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
    if (senders[route] && !ROUTE(TEXTURE_MATRIX))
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

void set_plain_uniforms(Planner *planner)
{
    const Block *block = &planner->scene->block;
    Layout layout;
    lay_out_stored(block, planner->store.transpose, &layout);
    for (const Leaf *leaf = layout.leaves, *end = leaf + layout.leaf_count; leaf < end;) {
        int count = 1;
        while (!emitters[ROUTE(UNIFORMS)].by_element && leaf + count < end &&
               leaf[count].element == count)
            count++;
        Call call = start_setting(planner, matrix_stage(planner->scene),
                                  float_setters[leaf->columns - 1][leaf->rows - 1],
                                  member_name(planner, leaf).text);
        add_arg(&call, INT(count));
        if (leaf->columns > 1)
            add_arg(&call, BOOLEAN(planner->store.transpose));
        add_arg(&call, floats_arg(planner, &block->data[planner->store.source][leaf->offset / 4],
                                  count * leaf->columns * leaf->rows,
                                  leaf->row_major ? leaf->columns : leaf->rows));
        emit_uniform(planner, call, planner->program_is_kept);
        leaf += count;
    }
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
    if (scene->block.member_count && scene->block.packing == PACKING_NONE)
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
