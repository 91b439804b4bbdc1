/* Two routes at once, where both have a say in the same calls. */
#include "cases/families/state/history.h"
#include "cases/families/state/stories.h"
#include "suite/scene/build/aim.h"

/* For each kind of route, the later kinds that it meets. */
enum {
    WITH_PARAMETERS = KIND_BIT(EDITING) | KIND_BIT(RECORDING),
    WITH_EDITING = KIND_BIT(BINDING) | KIND_BIT(UNPACK) | KIND_BIT(RECORDING) | KIND_BIT(CONTEXT),
    WITH_BINDING = KIND_BIT(CONTEXT),
    WITH_DATA = KIND_BIT(UNPACK),
    WITH_UNPACK = 0,
    WITH_CLEAR = KIND_BIT(FRAMEBUFFER),
    WITH_FRAMEBUFFER = 0,
    WITH_PROGRAM = KIND_BIT(UNIFORMS),
    WITH_UNIFORMS = 0,
    WITH_VALUES = 0,
    WITH_BUFFER = 0,
    WITH_READER = 0,
    WITH_RECORDING = 0,
    WITH_CONTEXT = 0,
    WITH_LANGUAGE = 0,
    WITH_LIGHT_MATRIX = 0,
    WITH_BIAS_MATRIX = 0,
    WITH_TEXTURE_MATRIX = 0,
    WITH_MATRIX_STATE = 0,
    WITH_MATRIX_FORM = 0,
    WITH_PASS = 0,
    WITH_BYSTANDER = 0,
    WITH_SOURCE = 0,
    WITH_TEXTURES = 0,
    WITH_ERRORS = 0,
    WITH_DRAW = 0,
};
#define PARTNERS_OF(kind, ...) [ROUTE_##kind] = WITH_##kind,
static const uint64_t partners[ROUTE_KIND_COUNT] = {API_KINDS(PARTNERS_OF, )};

/* An axis is known by its table, so a second one over the routes needs something else to go by. */
static const char second_routes;

static Route second_route(const Params *params)
{
    return (Route)chosen_row(params, &second_routes);
}

/* The program is made anew for each draw, which is dear, so this story is short. */
static void point_elsewhere(Scene *scene)
{
    draw_both(scene, 0);
    point_uniform(scene, SUBJECT, 0);
    draw_both(scene, 0);
}

static void change_contents(const Params *params, Scene *scene)
{
    const int other = add_like_subject(params, scene, (Texture){});
    draw_both(scene, REACH_LEVELS);
    add_step(scene, (Step){.kind = STEP_UPLOAD, .object = SUBJECT, .source = other});
    draw_both(scene, REACH_LEVELS);
    clear_depth(scene, SUBJECT, (Texel){}, 0.25);
    draw_both(scene, REACH_LEVELS);
    /* That clear takes no framebuffer, so a draw between two of them has to. */
    if (takes_route(scene, CLEAR_TEXTURE)) {
        clear_depth(scene, SUBJECT, (Texel){}, 0.875);
        draw_half_covered(scene, SUBJECT);
        draw_both(scene, REACH_LEVELS);
        clear_depth(scene, SUBJECT, (Texel){}, 0.25);
        draw_both(scene, REACH_LEVELS);
    }
}

static void arrange_pair(const Params *params, Scene *scene)
{
    take_route(scene, chosen_route(params));
    take_route(scene, second_route(params));
    add_two_maps(params, scene, (Texture){});
    if (scene->route[ROUTE_PROGRAM])
        point_elsewhere(scene);
    else if (scene->route[ROUTE_UNPACK] || scene->route[ROUTE_CLEAR])
        change_contents(params, scene);
    else
        change_each_kind(params, scene);
    if (takes_route(scene, PARAMETERS_I))
        change_floats_by_integers(scene);
}

static bool routes_meet(const Params *params)
{
    const Route first = chosen_route(params), second = second_route(params);
    const RouteInfo *one = &routes[first], *other = &routes[second];
    if (!first || !second || ((one->facts | other->facts) & FEW_CASES) ||
        !(partners[one->kind] >> other->kind & 1) || (one->excludes >> other->kind & 1) ||
        (other->excludes >> one->kind & 1))
        return false;
    if (one->kind == ROUTE_PROGRAM)
        return second == (params->api == API_ES3 ? UNIFORMS_LAYOUT_BINDING : UNIFORMS_DIRECT);
    /* Each pair runs in one API. */
    return params->api == (requirements_possible(API_CORE, one->needs) &&
                                   requirements_possible(API_CORE, other->needs)
                               ? API_CORE
                               : API_COMPAT);
}

static const RouteChoice companions[] = {
    {"glsl", NO_NEEDS, USUAL_ROUTE},
    {"display_list", NEEDS(COMPAT), RECORDING_DISPLAY_LIST},
    {"fixed_function", NEEDS(COMPAT), LANGUAGE_FIXED_FUNCTION},
    {"assembly", NEEDS(FRAGMENT_PROGRAM_SHADOW), LANGUAGE_ASSEMBLY}};

static void arrange_draw(const Params *params, Scene *scene)
{
    take_route(scene, chosen_route(params));
    take_route(scene, CHOSEN(params, companions).route);
    add_two_maps(params, scene, (Texture){});
    point_elsewhere(scene);
    point_uniform(scene, SUBJECT, SUBJECT_UNIT);
    if (params->api == API_ES2) {
        set_texture(scene, SUBJECT, PARAM_FUNC, TOKEN_GREATER);
        change_contents(params, scene);
    } else {
        change_each_kind(params, scene);
    }
}

static bool draw_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    return route_is_among(params, KIND_BIT(DRAW)) &&
           params->stage == (route == DRAW_DISPATCH_INDIRECT ? STAGE_COMPUTE : STAGE_FRAGMENT) &&
           (!chosen_row(params, companions) || route == DRAW_IMMEDIATE || route == DRAW_ELEMENTS);
}

const Topic draw_routes = {
    .name = "call",
    .claim = "By this call too, a draw sees each change of state, binding, unit or contents.",
    .spec = "OpenGL ES 3.2, 10.5 and 17; OpenGL 4.6, 10.4 and 19; OpenGL 2.1, 2.6 and 2.8",
    .axes = {STAGE_AXIS, AXIS(companions), AXIS(routes)},
    .free_axes = 1,
    .keep = draw_is_crossed,
    .arrange = arrange_draw,
};

const Topic route_pairs = {
    .name = "pair",
    .claim = "By these two routes together, each change of state, binding or contents is seen by "
             "the next draw.",
    .spec = HISTORY_SPEC,
    .needs = NEEDS(BEYOND_ES2),
    .axes = {AXIS(routes),
             {&second_routes, ROUTE_COUNT, sizeof routes[0], &routes[0].name, &routes[0].needs}},
    .free_axes = 2,
    .keep = routes_meet,
    .arrange = arrange_pair,
};
