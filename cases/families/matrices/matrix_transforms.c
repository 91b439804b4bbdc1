/* The light and bias matrices: loaded again between draws, and as the texture matrix and texgen. */
#include "cases/families/matrices/matrix.h"
#include "cases/families/matrices/shadow_scene.h"
#include "suite/scene/build/aim.h"

#include <math.h>

#define TEXTURE_MATRIX_SPEC "OpenGL 2.1, 2.11.2, 2.11.4 and 3.8.14; ARB_fragment_program_shadow"

/* Neither is near its own transpose, and both keep w well above 0. */
static const Matrix lamps[] = {
    {{{0.9, 0.3, 0, 0.1}, {-0.2, 0.8, 0.1, 0}, {0.1, -0.1, 0.9, 0.2}, {0.2, 0, 0.1, 1.5}}},
    {{{-0.5, 0.7, 0.1, 0}, {0.6, 0.4, -0.3, 0.2}, {0, 0.3, -0.8, -0.1}, {0, -0.2, 0.2, 1.25}}},
};

static void draw_points(Scene *scene)
{
    for (int n = 0; n < 48; n++)
        add_probe(scene, (Probe){.lookup = n * scene->lookup_count / 48,
                                 .world = {0.8 * sin(2.4 * n), 0.8 * cos(1.7 * n),
                                           0.8 * sin(0.9 * n + 1), 1}});
    draw_probes(scene);
}

static void load_and_draw(Scene *scene, MatrixName name, const Matrix *matrix, Order order,
                          bool transpose)
{
    load_matrix(scene, name, matrix, order, transpose);
    draw_points(scene);
}

static void play_loads(const Params *params, Scene *scene, int maps)
{
    scene->kind = SCENE_POINTS;
    for (int i = 0; i < maps; i++) {
        const int map = add_uniform(scene, add_texture(scene, (Texture){.format = params->format}));
        add_plain_lookup(scene, map, TAKES_W);
        scene->uniforms[map].unit = i ? 0 : SUBJECT_UNIT;
    }
    load_matrix(scene, MATRIX_LIGHT, &lamps[0], ORDER_COLUMN_MAJOR, false);
    load_and_draw(scene, MATRIX_BIAS, &bias_matrix, ORDER_COLUMN_MAJOR, false);
    /* On OpenGL ES 2.0 the numbers change; elsewhere they stay, and the flag does. */
    const bool flag = params->api != API_ES2;
    const Order order = flag ? ORDER_COLUMN_MAJOR : ORDER_ROW_MAJOR;
    if (!takes_route(scene, BIAS_MATRIX_CONSTRUCTOR)) {
        load_and_draw(scene, MATRIX_BIAS, &bias_matrix, order, flag);
        load_and_draw(scene, MATRIX_BIAS, &bias_matrix, ORDER_COLUMN_MAJOR, false);
    }
    if (!takes_route(scene, LIGHT_MATRIX_CONSTRUCTOR)) {
        load_and_draw(scene, MATRIX_LIGHT, &lamps[1], flag ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR,
                      flag);
        load_and_draw(scene, MATRIX_LIGHT, &lamps[0], ORDER_COLUMN_MAJOR, false);
    }
}

static void arrange_loads(const Params *params, Scene *scene)
{
    take_route(scene, chosen_route(params));
    play_loads(params, scene, 1);
}

static bool load_route_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    if (!stages[params->stage].basic)
        return params->api == API_CORE && !route;
    if (route == LIGHT_MATRIX_PER_INSTANCE)
        return (params->stage == STAGE_VERTEX) == (params->api == API_CORE);
    if (params->stage == STAGE_VERTEX)
        return !apis[params->api].es &&
               (!route || route == TEXTURE_MATRIX_LOAD || route == CONTEXT_SHARED_UNIFORMS);
    return !route || route == UNIFORMS_DIRECT || route == CONTEXT_SHARED_UNIFORMS ||
           route == TEXTURE_MATRIX_LOAD || route == TEXTURE_MATRIX_MULTIPLY ||
           route == TEXTURE_MATRIX_POPPED ||
           route_is_among(params, MATRIX_ROUTES | KIND_BIT(RECORDING));
}

const Topic loaded_matrices = {
    .name = "loaded",
    .claim = "Each draw takes its points through the light and bias matrices as they were last "
             "loaded, transposed if that load said so.",
    .spec = "OpenGL ES 3.2, 7.6.1; OpenGL 4.6, 7.6.1; OpenGL 2.1, 2.11.2",
    .axes = {STAGE_AXIS, AXIS(routes)},
    .free_axes = 1,
    .keep = load_route_is_crossed,
    .arrange = arrange_loads,
};

static const RouteChoice languages[] = {
    {"fixed_function", NEEDS(COMPAT), LANGUAGE_FIXED_FUNCTION},
    {"assembly", NEEDS(FRAGMENT_PROGRAM_SHADOW), LANGUAGE_ASSEMBLY},
    {"fragment_shader", NEEDS(COMPAT), LANGUAGE_FRAGMENT_SHADER},
    {"vertex_shader", NEEDS(COMPAT), LANGUAGE_VERTEX_SHADER}};

const RouteChoice matrix_companions[] = {
    {"immediate", NO_NEEDS, USUAL_ROUTE},
    {"display_list", NO_NEEDS, RECORDING_DISPLAY_LIST},
    {"push_attrib", NO_NEEDS, RECORDING_PUSH_ATTRIB},
    {"direct_ext", NEEDS(DIRECT_STATE_ACCESS_EXT), EDITING_DIRECT_EXT},
};

static void take_routes(const Params *params, Scene *scene)
{
    take_route(scene, CHOSEN(params, languages).route);
    take_route(scene, CHOSEN(params, matrix_companions).route);
    take_route(scene, chosen_route(params));
}

static void arrange_texture_matrix(const Params *params, Scene *scene)
{
    take_routes(params, scene);
    play_loads(params, scene, 2);
}

static bool has_lone_shader(const Params *params)
{
    return routes[CHOSEN(params, languages).route].facts & FEW_CASES;
}

static bool needs_no_texgen(const Params *params)
{
    if (has_lone_shader(params))
        return chosen_route(params) == TEXTURE_MATRIX_LOAD &&
               !CHOSEN(params, matrix_companions).route;
    return chosen_route(params) == TEXTURE_MATRIX_LOAD ||
           chosen_route(params) == TEXTURE_MATRIX_MULTIPLY ||
           (chosen_route(params) == TEXTURE_MATRIX_POPPED &&
            !CHOSEN(params, matrix_companions).route);
}

const Topic texture_matrices = {
    .name = "on_units",
    .claim =
        "Each unit takes its coordinates through its own texture matrix, as it was last loaded "
        "or multiplied, transposed or not.",
    .spec = TEXTURE_MATRIX_SPEC,
    .axes = {AXIS(languages), AXIS(routes), AXIS(matrix_companions)},
    .free_axes = 2,
    .keep = needs_no_texgen,
    .arrange = arrange_texture_matrix,
};

static const struct {
    const char *name;
    int unit;
    Order order;
    bool transpose;
} listings[] = {
    {"unit0_columns", 0, ORDER_COLUMN_MAJOR, false},
    {"unit1_rows", 1, ORDER_ROW_MAJOR, true},
    {"unit3_transposed", 3, ORDER_ROW_MAJOR, false},
};

static void arrange_scene(const Params *params, Scene *scene)
{
    const Order order = CHOSEN(params, listings).order;
    const bool transpose = CHOSEN(params, listings).transpose;
    arrange_shadow_scene(params, scene, &lights[LIGHT_PERSPECTIVE], "bias",
                         transpose == (order == ORDER_ROW_MAJOR) ? "right" : "transposed");
    take_routes(params, scene);
    scene->uniforms[0].unit = CHOSEN(params, listings).unit;
    load_matrix(scene, MATRIX_BIAS, &bias_matrix, order, transpose);
}

static bool scene_is_crossed(const Params *params)
{
    if (chosen_route(params) == TEXTURE_MATRIX_PARTLY_GENERATED)
        return !chosen_row(params, languages) && !CHOSEN(params, matrix_companions).route &&
               !chosen_row(params, listings);
    if (has_lone_shader(params))
        return CHOSEN(params, languages).route == LANGUAGE_FRAGMENT_SHADER &&
               chosen_route(params) == TEXTURE_MATRIX_EYE_LINEAR &&
               !CHOSEN(params, matrix_companions).route && !chosen_row(params, listings);
    if (chosen_route(params) == TEXTURE_MATRIX_POPPED)
        return !CHOSEN(params, matrix_companions).route && !chosen_row(params, listings);
    return route_is_among(params, KIND_BIT(TEXTURE_MATRIX)) &&
           (!CHOSEN(params, matrix_companions).route ||
            (!chosen_row(params, languages) && CHOSEN(params, listings).transpose));
}

const Topic fixed_function_scenes = {
    .name = "scene",
    .claim = "The texture matrix and generated coordinates cast the shadows that a shader does.",
    .spec = TEXTURE_MATRIX_SPEC,
    .axes = {AXIS(languages), AXIS(routes), AXIS(matrix_companions), PLAIN_AXIS(listings)},
    .free_axes = 3,
    .keep = scene_is_crossed,
    .arrange = arrange_scene,
};
