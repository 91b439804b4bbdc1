/* The matrix that maps clip space to the depth texture, by every route and both ways round. */
#include "cases/families/matrices/shadow_scene.h"
#include "suite/scene/build/arrange.h"

#define SPEC "OpenGL ES 3.2, 7.6.1; GLSL ES 3.20, 5.4.2 and 5.10; OpenGL 4.6, 7.6.1"

static const struct {
    const char *name;
    Requirements needs;
    Route route;
    Order right_order; /* of the sixteen numbers */
    bool transpose, on_cpu, vector_first;
} uploads[] = {
    {"columns", NO_NEEDS, .right_order = ORDER_COLUMN_MAJOR},
    {"rows", NEEDS(TRANSPOSE), .right_order = ORDER_ROW_MAJOR, .transpose = true},
    {"premultiplied", NO_NEEDS, .right_order = ORDER_COLUMN_MAJOR, .on_cpu = true},
    {"vector_first", NO_NEEDS, .right_order = ORDER_ROW_MAJOR, .vector_first = true},
    {"constructor", NO_NEEDS, BIAS_MATRIX_CONSTRUCTOR, .right_order = ORDER_COLUMN_MAJOR},
    {"attribute", NO_NEEDS, BIAS_MATRIX_ATTRIBUTE, .right_order = ORDER_COLUMN_MAJOR},
};

enum { RIGHT, TRANSPOSED };
static const Choice listings[] = {{"right", NO_NEEDS}, {"transposed", NO_NEEDS}};

static void arrange_route(const Params *params, Scene *scene)
{
    const bool by_rows = (CHOSEN(params, uploads).right_order == ORDER_ROW_MAJOR) !=
                         (chosen_row(params, listings) == TRANSPOSED);
    const Order order = by_rows ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR;
    arrange_shadow_scene(params, scene, &CHOSEN(params, lights), "bias",
                         CHOSEN(params, listings).name);
    take_route(scene, CHOSEN(params, uploads).route);
    scene->vector_first[MATRIX_BIAS] = CHOSEN(params, uploads).vector_first;
    if (!CHOSEN(params, uploads).on_cpu) {
        load_matrix(scene, MATRIX_BIAS, &bias_matrix, order, CHOSEN(params, uploads).transpose);
        return;
    }
    const MatrixData listing = matrix_data(&bias_matrix, order);
    const Matrix bias = matrix_from_data(&listing, ORDER_COLUMN_MAJOR);
    EACH_STEP (step, scene) {
        if (step->kind != STEP_LOAD_MATRIX)
            continue;
        const Matrix light = matrix_from_data(&step->matrix, ORDER_COLUMN_MAJOR);
        const Matrix product = matrix_product(&bias, &light);
        step->matrix = matrix_data(&product, ORDER_COLUMN_MAJOR);
    }
    load_matrix(scene, MATRIX_BIAS, &identity_matrix, order, false);
}

static const Topic each_route = {
    .claim = "Shadows fall where the matrix that the shader receives puts them. With the bias "
             "matrix transposed, that is one particular wrong picture.",
    .spec = SPEC,
    .axes = {BUILTIN_AXIS, AXIS(uploads), AXIS(listings), PLAIN_AXIS(lights)},
    .free_axes = 3,
    .keep = is_plain_projective,
    .arrange = arrange_route,
};

static void arrange_none(const Params *params, Scene *scene)
{
    arrange_shadow_scene(params, scene, &CHOSEN(params, lights), "bias", "none");
    load_matrix(scene, MATRIX_BIAS, &identity_matrix, ORDER_COLUMN_MAJOR, false);
}

static const Topic no_bias = {
    .name = "none",
    .claim = "The lookup applies no bias of its own: without the matrix, the whole map lands on a "
             "quarter of the light's view.",
    .spec = "GLSL ES 3.20, 8.9.2; GLSL 1.20, 8.7; EXT_shadow_samplers",
    .axes = {BUILTIN_AXIS, PLAIN_AXIS(lights)},
    .free_axes = 1,
    .keep = is_plain_projective,
    .arrange = arrange_none,
};

static void arrange_refusal(const Params *params, Scene *scene)
{
    arrange_shadow_scene(params, scene, &lights[LIGHT_PERSPECTIVE], "bias", "right");
    load_matrix(scene, MATRIX_BIAS, &bias_matrix, ORDER_COLUMN_MAJOR, false);
    /* Whichever way round a driver took this one, the picture would change. */
    load_matrix(scene, MATRIX_BIAS, &identity_matrix, ORDER_ROW_MAJOR, true);
    scene->steps[scene->step_count - 1].checks_error = true;
}

static const Topic transpose_error = {
    .name = "transpose_error",
    .claim = "On OpenGL ES 2.0, glUniformMatrix4fv with transpose true raises INVALID_VALUE and "
             "changes nothing.",
    .spec = "OpenGL ES 2.0, 2.10.4",
    .needs = NEEDS(TRUE_ES2),
    .axes = {BUILTIN_AXIS},
    .keep = is_plain_projective,
    .arrange = arrange_refusal,
};

const Family bias_family = {
    "bias",
    "Two-pass shadow mapping draws the picture that its bias matrix implies, right or transposed.",
    TOPICS(&each_route, &no_bias, &transpose_error),
};
