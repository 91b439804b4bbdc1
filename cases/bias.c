/* The matrix that maps clip space to the depth texture, by every route and both ways round. */
#include "cases/shadow_scene.h"
#include "suite/scene/arrange.h"

#define SPEC "OpenGL ES 3.2, 7.6.1; GLSL ES 3.20, 5.4.2 and 5.10; OpenGL 4.6, 7.6.1"

static const struct {
    const char *name;
    Features needs;
    Route route;
    Order right_order; /* of the sixteen numbers */
    bool transpose, on_cpu;
} routes[] = {
    {"columns", 0, ROUTE_UNIFORM, ORDER_COLUMN_MAJOR, false, false},
    {"rows", NEEDS(TRANSPOSE), ROUTE_UNIFORM, ORDER_ROW_MAJOR, true, false},
    {"premultiplied", 0, ROUTE_UNIFORM, ORDER_COLUMN_MAJOR, false, true},
    {"vector_first", 0, ROUTE_VECTOR_FIRST, ORDER_ROW_MAJOR, false, false},
    {"constructor", 0, ROUTE_CONSTRUCTOR, ORDER_COLUMN_MAJOR, false, false},
    {"attribute", 0, ROUTE_ATTRIBUTE, ORDER_COLUMN_MAJOR, false, false},
};

enum { RIGHT, TRANSPOSED };
static const Choice ways[] = {{"right", 0}, {"transposed", 0}};

static void load_listing(Scene *scene, const Matrix *matrix, Order order, bool transpose)
{
    scene->picture.listings[0] = matrix_data(matrix, order);
    if (scene->picture.route <= ROUTE_VECTOR_FIRST)
        add_step(scene, (Step){.kind = STEP_LOAD_MATRIX, .value = transpose});
}

static void arrange_route(const Params *params, Scene *scene)
{
    const bool by_rows =
        (routes[params->variant].right_order == ORDER_ROW_MAJOR) != (params->option == TRANSPOSED);
    const Order order = by_rows ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR;
    Picture *picture = &scene->picture;
    arrange_shadow_scene(params, scene, &lights[params->detail], "bias", ways[params->option].name);
    picture->route = routes[params->variant].route;
    if (!routes[params->variant].on_cpu) {
        load_listing(scene, &bias_matrix, order, routes[params->variant].transpose);
        return;
    }
    const MatrixData listing = matrix_data(&bias_matrix, order);
    const Matrix bias = matrix_from_data(&listing, ORDER_COLUMN_MAJOR);
    picture->light = matrix_product(&bias, &picture->light);
    load_listing(scene, &identity_matrix, order, false);
}

static const Topic each_route = {
    .claim = "Shadows fall where the matrix that the shader receives puts them. With the bias "
             "matrix transposed, that is one particular wrong picture.",
    .spec = SPEC,
    .axes = {BUILTIN_AXIS, AXIS(variant, routes), AXIS(option, ways), PLAIN_AXIS(detail, lights)},
    .free_axes = 3,
    .keep = is_plain_projective,
    .arrange = arrange_route,
};

static void arrange_none(const Params *params, Scene *scene)
{
    arrange_shadow_scene(params, scene, &lights[params->detail], "bias", "none");
    load_listing(scene, &identity_matrix, ORDER_COLUMN_MAJOR, false);
}

static const Topic no_bias = {
    .name = "none",
    .claim = "The lookup applies no bias of its own: without the matrix, the whole map lands on a "
             "quarter of the light's view.",
    .spec = "GLSL ES 3.20, 8.9.2; GLSL 1.20, 8.7; EXT_shadow_samplers",
    .axes = {BUILTIN_AXIS, PLAIN_AXIS(detail, lights)},
    .free_axes = 1,
    .keep = is_plain_projective,
    .arrange = arrange_none,
};

static void arrange_refusal(const Params *params, Scene *scene)
{
    arrange_shadow_scene(params, scene, &lights[LIGHT_PERSPECTIVE], "bias", "right");
    load_listing(scene, &bias_matrix, ORDER_COLUMN_MAJOR, false);
    /* Whichever way round a driver took this one, the picture would change. */
    scene->picture.listings[1] = matrix_data(&identity_matrix, ORDER_ROW_MAJOR);
    add_step(scene,
             (Step){.kind = STEP_LOAD_MATRIX, .object = 1, .value = true, .checks_error = true});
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
