/* How the program is made and its samplers are set, and what stands in for a GLSL program. */
#include "cases/families/state/history.h"
#include "suite/scene/build/aim.h"

static const RouteChoice holders[] = {
    {"alone", NO_NEEDS, USUAL_ROUTE},
    {"array", NO_NEEDS, HOLDER_ARRAY},
    {"struct_array", NO_NEEDS, HOLDER_STRUCT_ARRAY},
    {"grid", NEEDS(ARRAYS_OF_ARRAYS), HOLDER_GRID},
    {"grid_by_uniform", NEEDS(ARRAYS_OF_ARRAYS, GPU_SHADER5), HOLDER_GRID_BY_UNIFORM},
    {"nested", NO_NEEDS, HOLDER_NESTED},
    {"among_numbers", NEEDS(BEYOND_ES2), HOLDER_AMONG_NUMBERS},
    {"struct_pairs", NEEDS(ES), HOLDER_STRUCT_PAIRS},
    {"struct_by_uniform", NEEDS(CORE, GPU_SHADER5), HOLDER_STRUCT_BY_UNIFORM},
    {"parameter", NEEDS(DESKTOP), HOLDER_PARAMETER},
    {"element_parameter", NEEDS(CORE, GPU_SHADER5), HOLDER_ELEMENT_PARAMETER},
    {"array_parameter", NEEDS(ES), HOLDER_ARRAY_PARAMETER},
    {"struct_parameter", NEEDS(ES), HOLDER_STRUCT_PARAMETER}};

enum { MAPS = 3, FIRST_UNIT = 2 };

static void draw_each_lookup(Scene *scene)
{
    for (int lookup = 0; lookup < scene->lookup_count; lookup++)
        exercise_briefly(scene, lookup, 3);
    draw_probes(scene);
}

/* All maps have the same state, so that pointing at another costs the driver no compilation. */
static void arrange_program(const Params *params, Scene *scene)
{
    take_route(scene, chosen_route(params));
    take_route(scene, CHOSEN(params, holders).route);
    /* Three pairs, so that the two strides differ. */
    for (int i = 0; i < (any_route(scene->route, IN_PAIRS) ? 2 * MAPS : MAPS); i++)
        scene->uniforms[add_shadow_map(scene, (Texture){.format = params->format})].unit +=
            FIRST_UNIT;
    const int spare = add_texture(scene, (Texture){.format = params->format});
    make_texture_compare(scene, spare, TOKEN_LEQUAL);
    bind_texture(scene, 0, spare);
    draw_each_lookup(scene);
    point_uniform(scene, 1, 0);
    draw_each_lookup(scene);
    point_uniform(scene, 1, FIRST_UNIT + 1);
    if (!scene->route[ROUTE_PROGRAM])
        draw_each_lookup(scene);
    point_uniform(scene, 0, FIRST_UNIT + 2);
    point_uniform(scene, 2, FIRST_UNIT);
    draw_each_lookup(scene);
}

static bool program_route_is_crossed(const Params *params)
{
    const Route route = chosen_route(params), holder = CHOSEN(params, holders).route;
    if (routes[route].kind == ROUTE_LINKING)
        return params->stage == STAGE_FRAGMENT
                   ? holder == (route == LINKING_MAIN_APART ? HOLDER_PARAMETER : HOLDER_ARRAY)
                   : params->stage == STAGE_VERTEX && params->api == API_CORE && !holder;
    if (route == STAGES_IDLE_NEIGHBOUR)
        return params->api == API_ES3 && stages[params->stage].basic &&
               (!holder || (params->stage == STAGE_FRAGMENT &&
                            (holder == HOLDER_ARRAY || holder == HOLDER_STRUCT_PAIRS)));
    if ((routes[holder].facts & PASSES_SAMPLERS) || holder == HOLDER_STRUCT_BY_UNIFORM)
        return params->stage == STAGE_FRAGMENT && !route && holder != HOLDER_PARAMETER;
    if (rare_route_is_among(params, KIND_BIT(UNIFORMS) | KIND_BIT(PROGRAM)))
        return params->stage == STAGE_FRAGMENT &&
               (holder == HOLDER_ARRAY ||
                (params->api == API_ES3 && (holder == HOLDER_GRID || holder == HOLDER_NESTED) &&
                 (routes[route].facts & UNPORTABLE)));
    if (route == INTERFACE_PORTABLE)
        return (params->stage == STAGE_FRAGMENT || !holder) && holder != HOLDER_AMONG_NUMBERS;
    if (params->stage != STAGE_FRAGMENT)
        return params->stage == STAGE_VERTEX && params->api == API_CORE && !holder &&
               (route == PROGRAM_RELINKED || route == PROGRAM_BINARY || route == PROGRAM_PIPELINE ||
                route == UNIFORMS_LAYOUT_BINDING);
    if (routes[holder].facts & IN_PAIRS)
        return !route || (holder == HOLDER_GRID && route == UNIFORMS_LAYOUT_BINDING) ||
               (holder != HOLDER_GRID_BY_UNIFORM && route == PROGRAM_BINARY &&
                params->api == API_ES3);
    if (route == UNIFORMS_LAYOUT_BINDING)
        return holder != HOLDER_STRUCT_ARRAY;
    if (route_is_among(params, KIND_BIT(UNIFORMS)))
        return holder;
    /* Each of these links several times. */
    return route_is_among(params, KIND_BIT(PROGRAM) | KIND_BIT(STAGES)) && holder == HOLDER_ARRAY &&
           (!apis[params->api].legacy || route == PROGRAM_RELINKED);
}

const Topic program_routes = {
    .name = "program",
    .claim = "However the program was made and its uniforms are set, each sampler reads the unit "
             "that it was last pointed at.",
    .spec = "OpenGL ES 3.2, 7.3 to 7.6 and 7.9; OpenGL 4.6, 7.3 to 7.6 and 7.11; GLSL 4.60, 4.4.6",
    .axes = {STAGE_AXIS, AXIS(holders), AXIS(routes)},
    .free_axes = 1,
    .keep = program_route_is_crossed,
    .arrange = arrange_program,
};

static const struct {
    const char *name;
    unsigned takes;
} operands[] = {{"plain", 0}, {"projective", TAKES_W}, {"biased", TAKES_BIAS}};

/* Four units, out of order and with a gap. Two have the case's target, and two a 2D texture. */
static void arrange_language(const Params *params, Scene *scene)
{
    static const Token functions[] = {TOKEN_LEQUAL, TOKEN_GREATER, TOKEN_GEQUAL, TOKEN_LESS};
    static const int units[] = {0, 2, 1, 5};
    const unsigned takes = CHOSEN(params, operands).takes;
    take_route(scene, chosen_route(params));
    scene->whole_vector = !takes_route(scene, LANGUAGE_FIXED_FUNCTION) && !takes;
    /* A text that leaves a unit has a case of its own. */
    const bool one_unit = takes_route(scene, LANGUAGE_ASSEMBLY_REPLACED);
    for (int i = 0; i < (one_unit ? 1 : COUNT(units)); i++) {
        const Target target = i % 2 ? TARGET_2D : params->target;
        const int map = add_uniform(
            scene, add_texture(scene, (Texture){.target = target,
                                                .format = i % 2 ? FORMAT_D24 : FORMAT_D16,
                                                .width = 32,
                                                .height = 16,
                                                .levels = ALL_LEVELS}));
        scene->uniforms[map].unit = units[i];
        set_texture(scene, map, PARAM_FUNC, functions[i]);
        if (scene->whole_vector && i)
            set_texture(scene, map, PARAM_DEPTH_MODE, i == 2 ? TOKEN_ALPHA : TOKEN_INTENSITY);
        add_plain_lookup(scene, map, target == TARGET_RECT ? takes & TAKES_W : takes);
        exercise_oddly(scene, map, 8);
    }
    if (one_unit)
        exercise_oddly(scene, add_plain_lookup(scene, 0, TAKES_BIAS), 8);
    if (rare_route_is_among(params, KIND_BIT(LANGUAGE))) {
        draw_probes(scene);
        set_texture(scene, 0, PARAM_FUNC, TOKEN_GREATER);
        exercise_oddly(scene, 0, 8);
    }
}

static bool language_has_lookup(const Params *params)
{
    const unsigned takes = CHOSEN(params, operands).takes;
    if (rare_route_is_among(params, KIND_BIT(LANGUAGE)))
        return params->target == TARGET_2D &&
               (takes == TAKES_W || chosen_route(params) == LANGUAGE_ASSEMBLY_SWIZZLED ||
                (!takes && chosen_route(params) == LANGUAGE_COMBINER));
    if (!route_is_among(params, KIND_BIT(LANGUAGE)) || !targets[params->target].in_assembly)
        return false;
    return takes == TAKES_W ||
           (chosen_route(params) == LANGUAGE_ASSEMBLY && (params->target != TARGET_RECT || !takes));
}

const Topic language_routes = {
    .name = "units",
    .claim = "Fixed function and assembly programs compare on each unit, by the target and the "
             "function of that unit's own texture.",
    .spec = "OpenGL 2.1, 3.8.14 and 3.8.16; ARB_fragment_program_shadow",
    .axes = {AXIS(routes), TARGET_AXIS, PLAIN_AXIS(operands)},
    .keep = language_has_lookup,
    .arrange = arrange_language,
};

/* GLSL 1.20 has all of a result to be judged, where later versions have a float. */
static const RouteChoice readers[] = {
    {"fixed_function", NEEDS(COMPAT), LANGUAGE_FIXED_FUNCTION},
    {"assembly", NEEDS(FRAGMENT_PROGRAM_SHADOW), LANGUAGE_ASSEMBLY},
    {"after_glsl_130", NEEDS(COMPAT, VERSION_3), BYSTANDER_GLSL_130}};

static void arrange_format(const Params *params, Scene *scene)
{
    static const Token modes[] = {TOKEN_ALPHA, TOKEN_INTENSITY};
    take_route(scene, CHOSEN(params, readers).route);
    scene->whole_vector = !takes_route(scene, LANGUAGE_FIXED_FUNCTION);
    const int map = add_shadow_map(scene, (Texture){.format = params->format});
    straddle_some(scene, map);
    for (int i = 0; i < COUNT(modes) && !scene->route[ROUTE_LANGUAGE]; i++) {
        draw_probes(scene);
        set_texture(scene, map, PARAM_DEPTH_MODE, modes[i]);
        straddle_some(scene, map);
    }
    draw_probes(scene);
    set_texture(scene, map, PARAM_FUNC, TOKEN_GREATER);
    straddle_some(scene, map);
}

static bool format_meets_reader(const Params *params)
{
    return params->format == FORMAT_D24S8 || params->format == FORMAT_D32FS8 ||
           (params->format == FORMAT_D32F &&
            routes[CHOSEN(params, readers).route].kind == ROUTE_LANGUAGE) ||
           (params->format == FORMAT_D16 &&
            routes[CHOSEN(params, readers).route].kind != ROUTE_LANGUAGE);
}

const Topic language_formats = {
    .name = "format",
    .claim =
        "Every language compares a texture of this format, and spreads the result by its depth "
        "mode, whichever language read it before.",
    .spec = "OpenGL 3.0, 3.9.5 and 3.9.14; ARB_fragment_program_shadow",
    .axes = {AXIS(readers), FORMAT_AXIS},
    .free_axes = 1,
    .keep = format_meets_reader,
    .arrange = arrange_format,
};
