/* What else a texture's state does to a lookup: swizzles, completeness, views and mismatches. */
#include "cases/families/state/state.h"
#include "suite/scene/build/aim.h"

#include <math.h>

#define ACCESS_SPEC "OpenGL ES 3.2, 11.1.3.5; OpenGL 4.6, 11.1.3.5"

static const struct {
    const char *name;
    Requirements needs;
    Param param;
    double value;
    bool under_sampler; /* which has no say in it */
} spreads[] = {
    {"swizzle_green", NEEDS(SWIZZLED_RESULT), PARAM_SWIZZLE_R, TOKEN_GREEN, false},
    {"swizzle_blue", NEEDS(SWIZZLED_RESULT), PARAM_SWIZZLE_R, TOKEN_BLUE, false},
    {"swizzle_alpha", NEEDS(SWIZZLED_RESULT), PARAM_SWIZZLE_R, TOKEN_ALPHA, false},
    {"swizzle_zero", NEEDS(SWIZZLED_RESULT), PARAM_SWIZZLE_R, TOKEN_ZERO, false},
    {"swizzle_one", NEEDS(SWIZZLED_RESULT), PARAM_SWIZZLE_R, TOKEN_ONE, false},
    {"swizzle_of_green", NEEDS(MODERN), PARAM_SWIZZLE_G, TOKEN_ONE, false},
    {"luminance", NEEDS(COMPAT), PARAM_DEPTH_MODE, TOKEN_LUMINANCE, false},
    {"intensity", NEEDS(COMPAT), PARAM_DEPTH_MODE, TOKEN_INTENSITY, false},
    {"alpha", NEEDS(COMPAT), PARAM_DEPTH_MODE, TOKEN_ALPHA, false},
    {"red", NEEDS(COMPAT, VERSION_3), PARAM_DEPTH_MODE, TOKEN_RED, false},
    {"fail_value", NEEDS(SHADOW_AMBIENT), PARAM_FAIL_VALUE, 0.25, false},
    {"stencil_mode_ignored", NEEDS(STENCIL_TEXTURING), PARAM_STENCIL_MODE, TOKEN_STENCIL_INDEX,
     false},
    {"swizzle_under_sampler", NEEDS(SWIZZLED_RESULT), PARAM_SWIZZLE_R, TOKEN_ONE, true},
};

/* The draw before the change shows both outcomes, and that the change is noticed. */
static void arrange_spread(const Params *params, Scene *scene)
{
    const int map = add_shadow_map(scene, (Texture){.format = params->format});
    scene->whole_vector = true;
    if (CHOSEN(params, spreads).under_sampler)
        hand_over_to_sampler(scene, map, map);
    straddle_some(scene, map);
    draw_probes(scene);
    set_texture(scene, map, CHOSEN(params, spreads).param, CHOSEN(params, spreads).value);
    straddle_some(scene, map);
    /* From OpenGL 4.2 on, the depth mode is undisputed only without a comparison. */
    if (CHOSEN(params, spreads).param == PARAM_DEPTH_MODE) {
        const int plain = add_plain_lookup(scene, add_bare_uniform(scene, map), 0);
        scene->uniforms[plain].plain = true;
        draw_probes(scene);
        set_texture(scene, map, PARAM_MODE, TOKEN_NONE);
        for (int n = 0; n < 4; n++)
            add_probe(scene, aim_probe(scene, plain, (Aim){.u = 3 * n + 0.5, .v = n + 0.5}));
    }
}

static const Topic result_spread = {
    .name = "result",
    .claim = "The result r becomes (r, 0, 0, 1) and is swizzled, or in GLSL 1.20 is spread by "
             "DEPTH_TEXTURE_MODE. The stencil mode of a texture without stencil is ignored.",
    .spec = "OpenGL ES 3.2, 8.16 and 11.1.3.5; OpenGL 4.6, 8.16 and 11.1.3.5; OpenGL 2.1, 3.8.14; "
            "ARB_shadow_ambient",
    .axes = {AXIS(spreads)},
    .free_axes = 1,
    .arrange = arrange_spread,
};

#define PLAIN_ES2 NEEDS(TRUE_ES2, LIMITED_NPOT)

// clang-format off
static const struct {
    const char *name;
    Requirements needs;
    Texture shape;
    Step steps[2];
    Stage stage;
    ResultKind result;
} gaps[] = {
    {"missing_levels", NO_NEEDS, .shape = {.levels = 2}},
    {"always", NO_NEEDS, {.levels = 2}, .steps = {SET(FUNC, TOKEN_ALWAYS)}},
    {"initial_filter", NO_NEEDS, {.levels = 1}, .steps = {SET(MIN_FILTER, TOKEN_NEAREST_MIPMAP_LINEAR)}},
    {"level_size", NO_NEEDS, .shape = {.levels = ALL_LEVELS, .flaw = FLAW_LEVEL_SIZE}},
    {"level_format", NEEDS(FLOAT_DEPTH), .shape = {.levels = ALL_LEVELS, .flaw = FLAW_LEVEL_FORMAT}},
    {"base_above_max", NEEDS(BEYOND_ES2), {.levels = ALL_LEVELS},
     .steps = {SET(BASE_LEVEL, 2), SET(MAX_LEVEL, 1)}},
    {"empty_base_level", NEEDS(BEYOND_ES2), {.levels = 1}, .steps = {SET(BASE_LEVEL, 1)}},
    {"by_sampler", NEEDS(MODERN), {.levels = 1},
     .steps = {SET_SAMPLER(MIN_FILTER, TOKEN_NEAREST_MIPMAP_NEAREST)}},
    {"rectangle_by_sampler", NEEDS(CORE), {.target = TARGET_RECT},
     .steps = {SET_SAMPLER(MIN_FILTER, TOKEN_NEAREST)}}, /* its wrap mode is still REPEAT */
    {"npot_wrap_s", PLAIN_ES2, {.width = 3, .height = 4}, .steps = {SET(WRAP_S, TOKEN_REPEAT)}},
    {"npot_wrap_t", PLAIN_ES2, {.width = 4, .height = 3}, .steps = {SET(WRAP_T, TOKEN_MIRRORED_REPEAT)}},
    /* The rule is about the whole image, so the axis that repeats may be a power of two. */
    {"npot_wrap_other_axis", PLAIN_ES2, {.width = 4, .height = 3}, .steps = {SET(WRAP_S, TOKEN_REPEAT)}},
    {"cured_by_sampler", NEEDS(MODERN), {.levels = 2},
     .steps = {SET_SAMPLER(MIN_FILTER, TOKEN_NEAREST)}},
    {"cured_by_max_level", NEEDS(BEYOND_ES2), {.levels = 2}, .steps = {SET(MAX_LEVEL, 1)}},
    {"cured_by_filter", NO_NEEDS, {.levels = 2}, .steps = {SET(MIN_FILTER, TOKEN_NEAREST)}},
    {"cube_face", NEEDS(MODERN), .shape = {.target = TARGET_CUBE, .flaw = FLAW_FACE_MISSING}},
    {"cube_face_size", NEEDS(MODERN), .shape = {.target = TARGET_CUBE, .flaw = FLAW_FACE_SIZE}},
    {"array_levels", NEEDS(MODERN), .shape = {.target = TARGET_2D_ARRAY, .levels = 2}},
    {"vertex", NO_NEEDS, {.levels = 2}, .stage = STAGE_VERTEX},
    {"gather", NEEDS(GATHER), {.levels = 2}, .result = RESULT_GATHER},
};
// clang-format on

/* A whole texture beside the incomplete one shows that the program can give 1. */
static void arrange_gap(const Params *params, Scene *scene)
{
    const Step *steps = CHOSEN(params, gaps).steps;
    Texture shape = CHOSEN(params, gaps).shape;
    shape.format = params->format;
    scene->stage = CHOSEN(params, gaps).stage;
    const int map =
        add_lookup(scene, add_uniform(scene, add_texture(scene, shape)),
                   find_builtin(params->api, shape.target, CHOSEN(params, gaps).result, 0));
    if (steps[0].kind == STEP_SET_SAMPLER) {
        bind_sampler(scene, map, add_sampler_object(scene));
        set_sampler(scene, 0, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
        set_sampler(scene, 0, PARAM_MAG_FILTER, TOKEN_NEAREST);
    }
    for (int i = 0; i < 2 && steps[i].kind != STEP_NOTHING; i++)
        add_step(scene, steps[i]);
    straddle_some(scene, map);
    add_probe(scene, aim_probe(scene, map, (Aim){.u = 0.75, .v = 0.75, .reference = 0x1p-8}));
    straddle_some(scene, add_shadow_map(scene, (Texture){.format = params->format}));
}

static const Topic incomplete = {
    .name = "incomplete",
    .claim = "A shadow lookup on an incomplete texture gives 0, whatever the function.",
    .spec = "OpenGL ES 2.0, 3.8.2; OpenGL ES 3.2, 8.17 and 11.1.3.5; OpenGL 4.6, 8.2, 8.17 and "
            "11.1.3.5",
    .axes = {AXIS(gaps)},
    .free_axes = 1,
    .arrange = arrange_gap,
};

static const struct {
    const char *name;
    Requirements needs;
    Target of, as;
    int level, layer, layers;
} views[] = {
    {"whole", NO_NEEDS, TARGET_2D, TARGET_2D, 0, 0, 1},
    {"level", NO_NEEDS, TARGET_2D, TARGET_2D, 1, 0, 1},
    {"layer_as_2d", NO_NEEDS, TARGET_2D_ARRAY, TARGET_2D, 0, 2, 1},
    {"face_as_2d", NO_NEEDS, TARGET_CUBE, TARGET_2D, 1, 3, 1},
    {"2d_as_array", NO_NEEDS, TARGET_2D, TARGET_2D_ARRAY, 0, 0, 1},
    {"layers", NO_NEEDS, TARGET_2D_ARRAY, TARGET_2D_ARRAY, 1, 5, 3},
    {"cube_as_array", NO_NEEDS, TARGET_CUBE, TARGET_2D_ARRAY, 0, 0, 6},
    {"array_as_cube", NO_NEEDS, TARGET_2D_ARRAY, TARGET_CUBE, 0, 2, 6},
    {"array_as_cube_array", NEEDS(CUBE_ARRAY), TARGET_2D_ARRAY, TARGET_CUBE_ARRAY, 0, 1, 12},
    {"cube_of_array", NEEDS(CUBE_ARRAY), TARGET_CUBE_ARRAY, TARGET_CUBE, 0, 6, 6},
    {"1d_as_array", NEEDS(CORE), TARGET_1D, TARGET_1D_ARRAY, 0, 0, 1},
    {"layer_as_1d", NEEDS(CORE), TARGET_1D_ARRAY, TARGET_1D, 0, 2, 1},
};

/* Returns a sampler uniform for the view. Texture 0 is the one that it shows. */
static int add_view(const Params *params, Scene *scene)
{
    const int level = CHOSEN(params, views).level;
    const Target of = CHOSEN(params, views).of;
    const int whole = add_texture(scene, (Texture){.target = of,
                                                   .format = params->format,
                                                   .width = 8,
                                                   .layers = targets[of].arrayed ? 18 : 0,
                                                   .levels = 3,
                                                   .immutable = true});
    const int view =
        add_texture(scene, (Texture){.target = CHOSEN(params, views).as,
                                     .format = params->format,
                                     .width = 8 >> level,
                                     .height = 8 >> level,
                                     .layers = CHOSEN(params, views).layers,
                                     .levels = 3 - level,
                                     .view = {true, whole, level, CHOSEN(params, views).layer}});
    return add_uniform(scene, view);
}

static void arrange_view(const Params *params, Scene *scene)
{
    const int lookup = add_plain_lookup(scene, add_view(params, scene), 0);
    /* The view has its own state. */
    set_texture(scene, 0, PARAM_FUNC, TOKEN_GREATER);
    straddle_some(scene, lookup);
    /* The layer is clamped to those of the view. */
    straddle_at(scene, lookup, (Aim){.u = 1.5, .v = 0.5, .layer = 20});
    straddle_at(scene, lookup, (Aim){.u = 1.5, .v = 0.5, .layer = -1});
    straddle_at(scene, lookup, (Aim){.u = 1.5, .v = 0.5, .level = 1, .lod = 1, .slope = SLOPE_U_X});
}

static const Topic view_topic = {
    .name = "view",
    .claim = "A view compares the levels and layers that it was given, by its own state.",
    .spec = "OpenGL 4.6, 8.18; OES_texture_view",
    .needs = NEEDS(VIEW),
    .axes = {AXIS(views)},
    .free_axes = 1,
    .arrange = arrange_view,
};

static const struct {
    const char *name;
    Requirements needs;
    ResultKind result;
    unsigned takes;
} view_queries[] = {{"size", NO_NEEDS, RESULT_SIZE, TAKES_LOD},
                    {"levels", NEEDS(QUERY_LEVELS), RESULT_LEVELS, 0}};

static void arrange_view_query(const Params *params, Scene *scene)
{
    const int lookup = add_lookup(scene, add_view(params, scene),
                                  find_builtin(params->api, CHOSEN(params, views).as,
                                               CHOSEN(params, view_queries).result,
                                               CHOSEN(params, view_queries).takes));
    for (int lod = 0; lod < 2; lod++)
        add_probe(scene, aim_probe(scene, lookup, (Aim){.lod = lod}));
}

static bool view_omits_levels_and_layers(const Params *params)
{
    return CHOSEN(params, views).level && CHOSEN(params, views).layers > 1;
}

static const Topic view_query = {
    .name = "view_query",
    .claim = "Size and level queries describe the view, and not the texture that it shows.",
    .spec = "OpenGL 4.6, 8.18 and 11.1.3.4; OES_texture_view",
    .needs = NEEDS(VIEW),
    .axes = {AXIS(views), AXIS(view_queries)},
    .keep = view_omits_levels_and_layers,
    .arrange = arrange_view_query,
};

static const Choice plain_filters[] = {{"nearest", NO_NEEDS}, {"linear", NEEDS(ES3)}};

static void arrange_plain(const Params *params, Scene *scene)
{
    const Token filter = chosen_row(params, plain_filters) ? TOKEN_LINEAR : TOKEN_NEAREST;
    const int map = add_texture(scene, (Texture){.format = params->format});
    add_plain_lookup(scene, add_bare_uniform(scene, map), 0);
    scene->uniforms[map].plain = true;
    set_filters(scene, map, filter, filter);
    for (int n = 0; n < 8; n++)
        add_probe(scene, aim_probe(scene, map, (Aim){.u = 2 * n + 0.5, .v = n + 0.5}));
}

static bool plain_is_defined(const Params *params)
{
    return params->api == API_ES2 || format_is_sized(params->format);
}

static const Topic comparison_off = {
    .name = "comparison_off",
    .claim = "With the compare mode NONE, a plain sampler2D reads the depth itself. OpenGL ES 3 "
             "cannot filter it: there LINEAR makes the texture incomplete.",
    .spec = "OpenGL ES 3.2, 8.17 and 11.1.3.5; OpenGL 4.6, 11.1.3.5; OES_depth_texture",
    .axes = {AXIS(plain_filters), FORMAT_AXIS},
    .free_axes = 2,
    .keep = plain_is_defined,
    .arrange = arrange_plain,
};

enum { MODE_NONE, COLOUR_TEXTURE, PLAIN_SAMPLER, W_ZERO, NOT_FINITE };
static const Choice hazards[] = {{"mode_none", NO_NEEDS},
                                 {"colour_texture", NO_NEEDS},
                                 {"plain_sampler", NO_NEEDS},
                                 {"w_zero", NO_NEEDS},
                                 {"not_finite", NO_NEEDS}};

static void arrange_undefined(const Params *params, Scene *scene)
{
    static const double oddities[] = {NAN, INFINITY, -INFINITY, 1e38};
    for (int i = 0; i < 2; i++) {
        const Flaw flaw =
            i && chosen_row(params, hazards) == COLOUR_TEXTURE ? FLAW_COLOUR : FLAW_NONE;
        const int texture = add_texture(scene, (Texture){.format = params->format, .flaw = flaw});
        add_plain_lookup(scene, add_uniform(scene, texture), TAKES_W);
    }
    scene->uniforms[1].plain = chosen_row(params, hazards) == PLAIN_SAMPLER;
    if (chosen_row(params, hazards) == MODE_NONE)
        set_texture(scene, 1, PARAM_MODE, TOKEN_NONE);
    for (int i = 0; i < COUNT(oddities); i++) {
        Probe probe = aim_probe(scene, 1, (Aim){.u = 4.5 * i, .v = 0.5 * i, .reference = 0.25 * i});
        if (chosen_row(params, hazards) == W_ZERO)
            probe.at.w = 0;
        if (chosen_row(params, hazards) == NOT_FINITE)
            probe.at.coord[i % 2] = probe.at.reference = oddities[i];
        add_probe(scene, probe);
    }
    straddle_some(scene, 0);
}

static const Topic undefined = {
    .name = "undefined",
    .claim = "A lookup with an undefined result neither crashes, nor raises an error, nor disturbs "
             "a defined lookup beside it.",
    .spec = ACCESS_SPEC "; OpenGL ES 3.2, 2.3.4.1",
    .axes = {AXIS(hazards)},
    .free_axes = 1,
    .arrange = arrange_undefined,
};

const Family state_family = {
    "state",
    "Texture and sampler state has the right initial values, errors and effect, at every draw.",
    TOPICS(&default_values, &set_and_get, &every_parameter, &bad_values, &bad_calls, &uniform_types,
           &sampler_objects, &samplers_on_targets, &two_units, &changes_between_draws,
           &result_spread, &incomplete, &view_topic, &view_query, &comparison_off, &undefined),
};
