/* The light and bias matrices in the built-in state of the compatibility profile. */
#include "cases/families/matrices/matrix.h"
#include "cases/families/matrices/shadow_scene.h"
#include "suite/scene/build/aim.h"

#define SPEC "OpenGL 2.1, 2.11.2 to 2.12 and 2.14.2; GLSL 1.20, 7.5 and 8.4; ARB_vertex_program"

static const struct {
    const char *name;
    Requirements needs;
    Route language;
    Stage stage;
} readers[] = {
    {"vertex", NO_NEEDS, USUAL_ROUTE, STAGE_VERTEX},
    {"fragment", NO_NEEDS, USUAL_ROUTE, STAGE_FRAGMENT},
    {"vertex_program", NEEDS(VERTEX_PROGRAM), LANGUAGE_VERTEX_PROGRAM, STAGE_FRAGMENT},
    {"assembly", NEEDS(FRAGMENT_PROGRAM_SHADOW), LANGUAGE_ASSEMBLY, STAGE_FRAGMENT},
    {"fixed_function", NO_NEEDS, LANGUAGE_FIXED_FUNCTION, STAGE_FRAGMENT},
};

/* A bit for each of those. */
enum { VERTEX = 1, FRAGMENT = 2, PROGRAM = 4, ASSEMBLY = 8, FIXED = 16 };

static const struct {
    const char *name;
    Route route;
    unsigned read_by, in_every_form, by_every_call;
} states[] = {
    {"own_unit", USUAL_ROUTE, PROGRAM | FIXED, PROGRAM, FIXED},
    {"other_unit", MATRIX_STATE_OTHER_UNIT, VERTEX | FRAGMENT | PROGRAM, VERTEX, VERTEX},
    {"unit_by_uniform", MATRIX_STATE_UNIT_BY_UNIFORM, VERTEX, 0, 0},
    {"modelview", MATRIX_STATE_MODELVIEW, VERTEX | FRAGMENT | PROGRAM, VERTEX | PROGRAM, VERTEX},
    {"projection", MATRIX_STATE_PROJECTION, VERTEX | PROGRAM, VERTEX | PROGRAM, 0},
    {"mvp", MATRIX_STATE_MVP, VERTEX | FRAGMENT | PROGRAM, VERTEX | PROGRAM, VERTEX},
    {"program_matrix", MATRIX_STATE_PROGRAM_MATRIX, PROGRAM | ASSEMBLY, ASSEMBLY, ASSEMBLY},
    {"normal_matrix", MATRIX_STATE_NORMAL_MATRIX, VERTEX, 0, 0},
    {"depth_range", MATRIX_STATE_DEPTH_RANGE, FRAGMENT, 0, 0},
    {"object_planes", MATRIX_STATE_OBJECT_PLANES, VERTEX | PROGRAM, 0, 0},
    {"eye_planes", MATRIX_STATE_EYE_PLANES, VERTEX | PROGRAM, 0, 0},
    {"clip_planes", MATRIX_STATE_CLIP_PLANES, VERTEX | PROGRAM, 0, 0},
    {"light_positions", MATRIX_STATE_LIGHT_POSITIONS, VERTEX | PROGRAM, 0, 0},
    {"coordinates", MATRIX_STATE_COORDINATES, VERTEX, 0, 0},
    {"env_parameters", MATRIX_STATE_ENV_PARAMETERS, PROGRAM | ASSEMBLY, 0, 0},
    {"local_parameters", MATRIX_STATE_LOCAL_PARAMETERS, PROGRAM | ASSEMBLY, 0, 0},
};

static const RouteChoice forms[] = {{"plain", NO_NEEDS, USUAL_ROUTE},
                                    {"transpose", NO_NEEDS, MATRIX_FORM_TRANSPOSE},
                                    {"inverse", NO_NEEDS, MATRIX_FORM_INVERSE},
                                    {"inverse_transpose", NO_NEEDS, MATRIX_FORM_INVERSE_TRANSPOSE}};

static const RouteChoice loaders[] = {
    {"load", NO_NEEDS, USUAL_ROUTE},
    {"doubles", NO_NEEDS, TEXTURE_MATRIX_DOUBLES},
    {"popped", NO_NEEDS, TEXTURE_MATRIX_POPPED},
    {"pushed", NO_NEEDS, TEXTURE_MATRIX_PUSHED},
    {"composed", NO_NEEDS, TEXTURE_MATRIX_COMPOSED},
    {"composed_doubles", NO_NEEDS, TEXTURE_MATRIX_COMPOSED_DOUBLES}};

/* A driver may sort matrices into such kinds, with code for each to multiply and invert it. */
// clang-format off
static const Matrix kinds[] = {
    {{{0.9, 0.3, 0, 0.1}, {-0.2, 0.8, 0.1, 0}, {0.1, -0.1, 0.9, 0.2}, {0.2, 0, 0.1, 1.5}}},
    {{{2, 0, 0.25, 0}, {0, 1.5, -0.5, 0}, {0, 0, -2, -3}, {0, 0, -1, 0}}},          /* frustum */
    {{{0.5, 0, 0, 0.25}, {0, 1.5, 0, -0.5}, {0, 0, -0.75, -1.25}, {0, 0, 0, 1}}},   /* ortho */
    {{{1, 0, 0, 0.25}, {0, 1, 0, -0.5}, {0, 0, 1, 0.375}, {0, 0, 0, 1}}},
    {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0.375}, {0, 0, 0, 1}}},
    {{{2, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 2, 0}, {0, 0, 0, 1}}},
    {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0.5, 0}, {0, 0, 0, 1}}},
    {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 2}}},
    {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0.5, 1}}},
    {{{0.5, 0, 0, 0.25}, {0, -1.5, 0, 0.5}, {0, 0, 1, 0}, {0, 0, 0, 1}}},
    {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}},
    /* About x, y and z, each in both directions; then about another axis, three times. */
    {{{1, 0, 0, 0}, {0, 0.6, -0.8, 0}, {0, 0.8, 0.6, 0}, {0, 0, 0, 1}}},
    {{{1, 0, 0, 0}, {0, 0.6, 0.8, 0}, {0, -0.8, 0.6, 0}, {0, 0, 0, 1}}},
    {{{0.6, 0, 0.8, 0}, {0, 1, 0, 0}, {-0.8, 0, 0.6, 0}, {0, 0, 0, 1}}},
    {{{0.6, 0, -0.8, 0.5}, {0, 1, 0, 0.25}, {0.8, 0, 0.6, -0.75}, {0, 0, 0, 1}}},
    {{{0.6, -0.8, 0, 0}, {0.8, 0.6, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}},
    {{{0.6, 0.8, 0, 0.25}, {-0.8, 0.6, 0, -0.5}, {0, 0, 1, 0}, {0, 0, 0, 1}}},
    {{{0.36, 0.48, -0.8, 0}, {-0.8, 0.6, 0, 0}, {0.48, 0.64, 0.6, 0}, {0, 0, 0, 1}}},
    {{{0.72, 0.96, -1.6, 0.5}, {-1.6, 1.2, 0, -0.25}, {0.96, 1.28, 1.2, 0.75}, {0, 0, 0, 1}}},
    {{{0.72, 0.24, -0.8, 0.5}, {-1.6, 0.3, 0, -0.25}, {0.96, 0.32, 0.6, 0.75}, {0, 0, 0, 1}}},
    {{{1, 0.5, 0, 0.25}, {-0.25, 0.75, 0, 0.5}, {0, 0, 1, 0}, {0, 0, 0, 1}}},       /* shears */
    {{{1, 0.5, -0.25, 0.25}, {-0.375, 0.75, 0.5, 0.5}, {0.25, -0.625, 1.25, -0.5}, {0, 0, 0, 1}}},
};
static const Matrix other_bias =
    {{{-0.5, 0.7, 0.1, 0.3}, {0.6, 0.4, -0.3, 0.2}, {0.2, 0.3, -0.8, -0.1}, {0.3, -0.2, 0.2, 1.25}}};
// clang-format on

enum { MAP_SIZE = 8 };

/* The points land just below and just above the depths of six texels. */
static void draw_through(Scene *scene, const Matrix *bias, const Matrix *light)
{
    const Matrix product = matrix_product(bias, light), inverse = matrix_inverse(&product);
    for (int n = 0; n < 12; n++) {
        const Texel texel = {.x = (3 * (n / 2) + 1) % MAP_SIZE, .y = (5 * (n / 2) + 6) % MAP_SIZE};
        const double w = 1 + n / 2 % 3 / 4.0;
        const double depth = pattern_depth(usual_pattern(0), texel) + (n % 2 ? 0x1p-7 : -0x1p-7);
        const Vector point = {(texel.x + 0.5) / MAP_SIZE * w, (texel.y + 0.5) / MAP_SIZE * w,
                              depth * w, w};
        add_probe(scene, (Probe){.world = matrix_apply(&inverse, point)});
    }
    draw_probes(scene);
}

static void load_in_turn(Scene *scene, MatrixName name, const Matrix *matrix, int turn)
{
    load_matrix(scene, name, matrix, turn % 2 ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR, turn % 2);
}

static void arrange_state(const Params *params, Scene *scene)
{
    take_route(scene, CHOSEN(params, readers).language);
    take_route(scene, CHOSEN(params, states).route);
    take_route(scene, CHOSEN(params, forms).route);
    take_route(scene, CHOSEN(params, loaders).route);
    take_route(scene, CHOSEN(params, matrix_companions).route);
    scene->stage = CHOSEN(params, readers).stage;
    scene->kind = SCENE_POINTS;
    const Texture shape = {.format = params->format, .width = MAP_SIZE, .height = MAP_SIZE};
    add_plain_lookup(scene, add_uniform(scene, add_texture(scene, shape)), TAKES_W);
    /* Each kind alone; after the usual bias; and after a matrix of no special kind. */
    const Matrix *const biases[] = {&identity_matrix, &bias_matrix, &other_bias};
    const int count = scene->route[ROUTE_MATRIX_FORM] || scene->route[ROUTE_TEXTURE_MATRIX] ||
                              !scene->route[ROUTE_MATRIX_STATE]
                          ? COUNT(kinds)
                          : 2;
    for (int round = 0; round < COUNT(biases); round++) {
        if (round) {
            load_in_turn(scene, MATRIX_BIAS, biases[round], round);
            draw_through(scene, biases[round], &kinds[count - 1]);
        }
        for (int i = 0; i < count; i++) {
            load_in_turn(scene, MATRIX_LIGHT, &kinds[i], i + round / 2);
            draw_through(scene, biases[round], &kinds[i]);
        }
    }
}

static bool state_is_crossed(const Params *params)
{
    const unsigned reader = 1U << chosen_row(params, readers);
    const Route state = CHOSEN(params, states).route, form = CHOSEN(params, forms).route;
    const Route loader = CHOSEN(params, loaders).route;
    const Route companion = CHOSEN(params, matrix_companions).route;
    const bool of_planes = state == MATRIX_STATE_OBJECT_PLANES || state == MATRIX_STATE_EYE_PLANES;
    if (!((form ? CHOSEN(params, states).in_every_form : CHOSEN(params, states).read_by) & reader))
        return false;
    if (!loader && !companion)
        return true;
    if (state == MATRIX_STATE_PROGRAM_MATRIX &&
        (loader == TEXTURE_MATRIX_POPPED || loader == TEXTURE_MATRIX_PUSHED))
        return false;
    /* The topic on_units pops under fixed function. */
    if (reader == FIXED &&
        (loader == TEXTURE_MATRIX_POPPED || (loader == TEXTURE_MATRIX_PUSHED && companion)))
        return false;
    if (!(CHOSEN(params, states).by_every_call & reader)) {
        if (form || reader == FRAGMENT || !state)
            return false;
        if (state == MATRIX_STATE_LOCAL_PARAMETERS && companion == EDITING_DIRECT_EXT)
            return !loader;
        return of_planes ? reader == VERTEX && (!loader || loader == TEXTURE_MATRIX_DOUBLES)
                         : !loader && companion == RECORDING_DISPLAY_LIST;
    }
    if (!companion)
        return !form || form == MATRIX_FORM_INVERSE;
    if (form || (state != MATRIX_STATE_MODELVIEW && reader != FIXED))
        return false;
    return companion == EDITING_DIRECT_EXT ||
           (companion == RECORDING_DISPLAY_LIST && loader != TEXTURE_MATRIX_PUSHED);
}

const Topic built_in_matrices = {
    .name = "built_in",
    .claim = "Built-in state gives each draw the matrix that was last put there, by whichever "
             "calls, and its transpose and inverse.",
    .spec = SPEC,
    .needs = NEEDS(COMPAT),
    .axes = {AXIS(readers), PLAIN_AXIS(states), AXIS(forms), AXIS(loaders),
             AXIS(matrix_companions)},
    .free_axes = 2,
    .keep = state_is_crossed,
    .arrange = arrange_state,
};

static void arrange_ftransform(const Params *params, Scene *scene)
{
    arrange_shadow_scene(params, scene, &lights[LIGHT_PERSPECTIVE], "bias", "right");
    take_route(scene, MATRIX_STATE_FTRANSFORM);
    load_matrix(scene, MATRIX_BIAS, &bias_matrix, ORDER_COLUMN_MAJOR, false);
}

const Topic fixed_transforms = {
    .name = "ftransform",
    .claim = "ftransform() takes the vertex through the modelview and projection matrices.",
    .spec = SPEC,
    .needs = NEEDS(COMPAT),
    .arrange = arrange_ftransform,
};
