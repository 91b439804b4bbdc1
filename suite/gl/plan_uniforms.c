/* Sampler uniforms, the light and bias matrices, and plain uniforms. */
#include "suite/gl/inputs.h"
#include "suite/gl/planner.h"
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

Stage matrix_stage(const Scene *scene)
{
    return scene->kind == SCENE_PICTURE ? STAGE_VERTEX : scene->stage;
}

static Call start_setting(Planner *planner, Stage stage, Setter setter, const char *name)
{
    const Arg program = program_of(planner, stage);
    Call call = {.function = TAKES(UNIFORMS_DIRECT) ? setter.by_name : setter.in_use};
    if (TAKES(UNIFORMS_DIRECT))
        add_arg(&call, program);
    else if (uses_pipeline(planner->scene))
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

void point_sampler(Planner *planner, int uniform, int unit, bool with_later_ones)
{
    const Scene *scene = planner->scene;
    Text name = {0};
    write_uniform_name(&name, scene, uniform);
    if (TAKES(UNIFORMS_VECTOR)) {
        const Way holder = scene->way[HOW_HOLDER];
        const bool in_array = holder >= HOLDER_ARRAY && holder <= HOLDER_ARRAY_BY_LOOP;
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

static void send_matrix(Planner *planner, MatrixName name)
{
    const Scene *scene = planner->scene;
    const Way way = scene->way[name == MATRIX_LIGHT ? HOW_LIGHT_MATRIX : HOW_BIAS_MATRIX];
    const Step *load = planner->loads[name];
    const Matrix matrix = loaded_matrix(planner, name);
    const MatrixData columns = matrix_data(&matrix, ORDER_COLUMN_MAJOR);
    if (way == LIGHT_MATRIX_ATTRIBUTE || way == BIAS_MATRIX_ATTRIBUTE) {
        const Arg numbers = matrix_arg(planner, &columns);
        for (int i = 0; i < 4; i++) {
            const Arg index = INT(vertex_layout(scene).count + i);
            CALL(glVertexAttrib4fv, index,
                 floats_arg(planner, (const float *)numbers.data + (ptrdiff_t)4 * i, 4, 4));
            UNDO(glVertexAttrib4fv, index, floats_arg(planner, (const float[]){0, 0, 0, 1}, 4, 4));
        }
    } else if (!way && !scene->way[HOW_TEXTURE_MATRIX]) {
        set_matrix(planner, matrix_names[name], load ? &load->matrix : &columns,
                   load && load->transpose);
    }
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
        while (!TAKES(UNIFORMS_BY_ELEMENT) && leaf + count < end && leaf[count].element == count)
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
    const bool declared = TAKES(UNIFORMS_LAYOUT_BINDING);
    if (!planner->program_linked)
        return;
    for (int i = 0; i < scene->uniform_count; i++)
        if (planner->units[i] != (declared ? scene->uniforms[i].unit : 0) || !(is_new || declared))
            point_sampler(planner, i, planner->units[i], true);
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
    if (TAKES(CONTEXT_SHARED_UNIFORMS))
        enter_context(planner, SECOND_CONTEXT);
    if (planner->program_linked && planner->now->lost_program)
        use_program(planner);
    return planner->program_linked;
}

void plan_point_uniform(Planner *planner, const Step *step)
{
    planner->units[step->object] = step->unit;
    if (planner->scene->way[HOW_LANGUAGE])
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
