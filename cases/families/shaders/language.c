/* Shadow samplers as the shading language sees them: where they are held and called, and how
 * precisely. */
#include "cases/families/two_maps.h"
#include "suite/scene/build/aim.h"

extern const Topic rejected_programs, missing_overloads; /* language_errors.c */

static const RouteChoice holders[] = {
    {"array", NO_NEEDS, HOLDER_ARRAY},
    {"array_by_uniform", NEEDS(GPU_SHADER5), HOLDER_ARRAY_BY_UNIFORM},
    {"struct", NO_NEEDS, HOLDER_STRUCT},
    {"struct_array", NO_NEEDS, HOLDER_STRUCT_ARRAY},
    {"parameter", NO_NEEDS, HOLDER_PARAMETER},
};

static void arrange_holder(const Params *params, Scene *scene)
{
    take_route(scene, CHOSEN(params, holders).route);
    /* An index adds one more operand to the lookup that already has the most. */
    const unsigned takes = params->target != TARGET_2D ? 0
                           : takes_route(scene, HOLDER_ARRAY_BY_UNIFORM)
                               ? TAKES_W | TAKES_GRADIENTS | TAKES_OFFSET
                               : TAKES_W;
    for (int i = 0; i < 2; i++) {
        const int map =
            add_texture(scene, (Texture){.target = params->target, .format = params->format});
        add_plain_lookup(scene, add_uniform(scene, map), takes);
        set_texture(scene, map, PARAM_FUNC, i ? TOKEN_GREATER : TOKEN_LEQUAL);
        straddle_some(scene, map);
    }
}

static bool holder_is_crossed(const Params *params)
{
    const Route holder = CHOSEN(params, holders).route;
    return params->target == TARGET_2D ||
           ((params->target == TARGET_2D_ARRAY || targets[params->target].cube) &&
            (holder == HOLDER_PARAMETER || holder == HOLDER_ARRAY));
}

static const Topic held = {
    .name = "held_in",
    .claim = "A shadow sampler keeps its own texture and function inside an array or a struct, and "
             "as a function's parameter.",
    .spec = "GLSL ES 3.20, 4.1.7; GLSL 4.60, 4.1.7; GLSL ES 1.00, 4.1.7",
    .axes = {AXIS(holders), TARGET_AXIS},
    .keep = holder_is_crossed,
    .arrange = arrange_holder,
};

static const RouteChoice flows[] = {
    {"branch", NO_NEEDS, FLOW_BRANCH},
    {"loop", NO_NEEDS, FLOW_LOOP},
    {"loop_by_uniform", NO_NEEDS, FLOW_LOOP_BY_UNIFORM},
    {"switch", NEEDS(MODERN), FLOW_SWITCH},
    {"loop_with_continue", NEEDS(ES3), FLOW_LOOP_WITH_CONTINUE},
    {"early_return", NEEDS(ES), FLOW_EARLY_RETURN},
    {"short_circuit", NEEDS(ES), FLOW_SHORT_CIRCUIT},
    {"subroutine", NEEDS(SUBROUTINES), FLOW_SUBROUTINE},
};

/* Derivatives are undefined in a branch, but decide nothing with one level and equal filters. */
static void arrange_flow(const Params *params, Scene *scene)
{
    take_route(scene, CHOSEN(params, flows).route);
    const Texture shape = {.format = params->format};
    int uniform = add_uniform(scene, add_texture(scene, shape));
    straddle_some(scene, add_plain_lookup(scene, uniform, TAKES_W));
    if (takes_route(scene, FLOW_BRANCH)) {
        const int other = add_texture(scene, shape);
        uniform = add_uniform(scene, other);
        set_texture(scene, other, PARAM_FUNC, TOKEN_GREATER);
    }
    straddle_some(scene, add_plain_lookup(scene, uniform, TAKES_W));
}

static bool flow_is_crossed(const Params *params)
{
    const Route flow = CHOSEN(params, flows).route;
    /* Only vertices that are shaded together can take different branches. */
    if (flow == FLOW_BRANCH || flow == FLOW_SUBROUTINE)
        return stages[params->stage].basic;
    /* GLSL ES 1.00, appendix A, asks only for loops with a constant bound. */
    return params->stage == STAGE_FRAGMENT &&
           (flow != FLOW_LOOP_BY_UNIFORM || params->api != API_ES2);
}

static const Topic flow = {
    .name = "called_in",
    .claim = "In a branch or a loop, each lookup has its own sampler and its own reference.",
    .spec = "GLSL ES 3.20, 6.2, 6.3 and 8.9; GLSL 4.60, 6.2, 6.3 and 8.9; GLSL ES 1.00, appendix A",
    .axes = {AXIS(flows), STAGE_AXIS},
    .keep = flow_is_crossed,
    .arrange = arrange_flow,
};

static void arrange_varying(const Params *params, Scene *scene)
{
    take_route(scene, chosen_route(params));
    const Texture shape = {
        .format = params->format, .width = 16, .height = 16, .levels = ALL_LEVELS};
    const int map = add_uniform(scene, add_texture(scene, shape));
    exercise_briefly(scene, add_plain_lookup(scene, map, TAKES_W), 12);
    exercise_briefly(scene, add_level_lookup(scene, map), 12);
}

static bool varying_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    if (!route_is_among(params, KIND_BIT(VARYINGS)))
        return false;
    if (params->stage != STAGE_FRAGMENT)
        return (route == VARYINGS_BLOCK || route == VARYINGS_COMPONENTS) &&
               params->api == API_CORE &&
               (params->stage == STAGE_GEOMETRY || params->stage == STAGE_TESS_EVALUATION);
    return apis[params->api].es || !requirements_possible(API_ES3, routes[route].needs);
}

static const Topic varyings = {
    .name = "passed_in",
    .claim = "Coordinates come through a varying of any type, and keep their derivatives.",
    .spec = "GLSL ES 3.20, 4.3.4, 4.3.6 and 4.3.9; GLSL 4.60, 4.3.9 and 4.4.1; GLSL 1.20, 7.6",
    .axes = {STAGE_AXIS, AXIS(routes)},
    .keep = varying_is_crossed,
    .arrange = arrange_varying,
};

static const RouteChoice precisions[] = {
    {"mediump", NO_NEEDS, PRECISION_MEDIUMP},
    {"lowp", NO_NEEDS, PRECISION_LOWP},
    {"statement", NO_NEEDS, PRECISION_STATEMENT},
    {"default", NEEDS(ES2), PRECISION_DEFAULT},
};

static void arrange_precision(const Params *params, Scene *scene)
{
    take_route(scene, CHOSEN(params, precisions).route);
    const int map =
        add_shadow_map(scene, (Texture){.target = params->target, .format = params->format});
    straddle_some(scene, map);
    /* The sampler's precision is that of the result. The reference keeps its own. */
    set_texel(scene, map, (Texel){}, 0.7);
    for (int side = -1; side <= 1; side += 2)
        add_probe(scene, aim_probe(scene, map,
                                   (Aim){.u = 0.5, .v = 0.5, .reference = 0.7 + side * 0x1p-9}));
}

static bool precision_is_crossed(const Params *params)
{
    return params->target == TARGET_2D || CHOSEN(params, precisions).route == PRECISION_STATEMENT;
}

static const Topic precision = {
    .name = "precision",
    .claim = "A shadow sampler takes a precision from a qualifier or a statement. In GLSL ES 1.00 "
             "it is lowp by default.",
    .spec = "GLSL ES 3.20, 4.7.4; EXT_shadow_samplers, its change to GLSL ES 1.00, 4.5.3",
    .needs = NEEDS(ES),
    .axes = {AXIS(precisions), TARGET_AXIS},
    .keep = precision_is_crossed,
    .arrange = arrange_precision,
};

const Family language_family = {
    "language",
    "Shadow samplers work where the language allows them, and build nowhere else.",
    TOPICS(&held, &flow, &varyings, &precision, &rejected_programs, &missing_overloads),
};
