/* Sampler objects, shared textures, and state that changes while the program stays the same. */
#include "cases/families/state/state.h"
#include "cases/families/two_maps.h"
#include "suite/scene/build/aim.h"

#define SAMPLER_SPEC "OpenGL ES 3.2, 8.2; OpenGL 4.6, 8.2"

static void probe_around(Scene *scene, int lookup, unsigned reach)
{
    const bool outside = reach & REACH_OUTSIDE;
    for (int n = 0; n < 8; n++) {
        const int level = reach & REACH_LEVELS ? n % 2 : 0;
        straddle_at(scene, lookup,
                    (Aim){.u = outside ? 3 * n - 2.5 : n + 0.5,
                          .v = outside ? 2 * n - 1.5 : n % 4 + 0.5,
                          .level = level,
                          .lod = level,
                          .slope = SLOPE_U_X});
    }
}

static int add_repeating_sampler(Scene *scene)
{
    const int sampler = add_sampler_object(scene);
    set_sampler(scene, sampler, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    set_sampler(scene, sampler, PARAM_MIN_FILTER, TOKEN_NEAREST_MIPMAP_NEAREST);
    set_sampler(scene, sampler, PARAM_MAG_FILTER, TOKEN_NEAREST);
    return sampler;
}

static const struct {
    const char *name;
    Requirements needs;
    Param param;
    double on_texture, on_sampler; /* the sampler's is not set if it is the initial value */
} overrides[] = {
    {"function", NO_NEEDS, PARAM_FUNC, TOKEN_LESS, TOKEN_GREATER},
    {"initial_function", NO_NEEDS, PARAM_FUNC, TOKEN_GREATER, TOKEN_LEQUAL},
    {"mode", NO_NEEDS, PARAM_MODE, TOKEN_NONE, TOKEN_COMPARE_REF_TO_TEXTURE},
    {"wrap", NO_NEEDS, PARAM_WRAP_S, TOKEN_CLAMP_TO_EDGE, TOKEN_MIRRORED_REPEAT},
    {"filter", NO_NEEDS, PARAM_MIN_FILTER, TOKEN_NEAREST_MIPMAP_NEAREST, TOKEN_NEAREST},
    {"border", NEEDS(BORDER), PARAM_BORDER, 0.125, 0.75},
    {"initial_border", NEEDS(BORDER), PARAM_BORDER, 0.75, 0},
    {"min_lod", NO_NEEDS, PARAM_MIN_LOD, 2, 1},
    {"initial_max_lod", NO_NEEDS, PARAM_MAX_LOD, 0, 1000},
    {"lod_bias", NEEDS(DESKTOP), PARAM_LOD_BIAS, -1, 1},
    {"keeps_base_level", NO_NEEDS, PARAM_BASE_LEVEL, 1, 0},
    {"keeps_max_level", NO_NEEDS, PARAM_MAX_LEVEL, 0, 1000},
};

static void arrange_override(const Params *params, Scene *scene)
{
    const Param param = CHOSEN(params, overrides).param;
    const int map =
        add_shadow_map(scene, (Texture){.format = params->format, .levels = ALL_LEVELS});
    const int sampler = add_repeating_sampler(scene);
    set_texture(scene, map, param, CHOSEN(params, overrides).on_texture);
    if (CHOSEN(params, overrides).on_sampler != parameters[param].initial)
        set_sampler(scene, sampler, param, CHOSEN(params, overrides).on_sampler);
    if (param == PARAM_BORDER)
        set_sampler(scene, sampler, PARAM_WRAP_S, TOKEN_CLAMP_TO_BORDER);
    bind_sampler(scene, 0, sampler);
    probe_around(scene, map, reach_of_param(param));
}

const Topic sampler_objects = {
    .name = "sampler",
    .claim = "A bound sampler object replaces all of the texture's sampling state, with its own "
             "initial values too. The base and max level stay with the texture.",
    .spec = SAMPLER_SPEC,
    .needs = NEEDS(MODERN),
    .axes = {AXIS(overrides)},
    .free_axes = 1,
    .arrange = arrange_override,
};

static void arrange_sampler_on_target(const Params *params, Scene *scene)
{
    const int map =
        add_shadow_map(scene, (Texture){.target = params->target, .format = params->format});
    set_texture(scene, map, PARAM_FUNC, TOKEN_GREATER);
    set_texture(scene, map, PARAM_WRAP_R, TOKEN_CLAMP_TO_EDGE); /* a rectangle must not repeat */
    hand_over_to_sampler(scene, map, map);
    set_comparison_by(scene, common_forms[params->target % 4]);
    straddle_some(scene, map);
}

const Topic samplers_on_targets = {
    .name = "sampler_on",
    .claim = "A sampler object's function replaces that of a texture of any target.",
    .spec = SAMPLER_SPEC,
    .needs = NEEDS(MODERN),
    .axes = {TARGET_AXIS},
    .arrange = arrange_sampler_on_target,
};

enum { ALIKE, ONE_UNIT, TWO_FUNCTIONS, SAMPLER_ON_ONE, SHADOW_AND_PLAIN, CLASH };
static const Choice sharings[] = {
    [ALIKE] = {"alike", NO_NEEDS},
    [ONE_UNIT] = {"one_unit", NO_NEEDS},
    [TWO_FUNCTIONS] = {"two_functions", NEEDS(MODERN)},
    [SAMPLER_ON_ONE] = {"sampler_on_one", NEEDS(MODERN)},
    [SHADOW_AND_PLAIN] = {"shadow_and_plain", NEEDS(MODERN)},
    [CLASH] = {"clashing_types", NO_NEEDS},
};

static void arrange_sharing(const Params *params, Scene *scene)
{
    const int sharing = chosen_row(params, sharings);
    const int map =
        add_shadow_map(scene, (Texture){.format = params->format, .levels = ALL_LEVELS});
    const int second = add_plain_lookup(scene, add_bare_uniform(scene, map), 0);
    scene->uniforms[second].plain = sharing >= SHADOW_AND_PLAIN;
    if (sharing == ONE_UNIT || sharing == CLASH)
        add_step(scene, (Step){.kind = STEP_POINT_UNIFORM, .object = second, .unit = 0});
    if (sharing == CLASH) {
        /* The refused draw leaves its probe unjudged; a right one follows. */
        add_probe(scene, aim_probe(scene, map, (Aim){}));
        draw_probes(scene);
        scene->steps[scene->step_count - 1].checks_error = true;
        const int other =
            add_texture(scene, (Texture){.format = params->format, .width = 1, .height = 1});
        bind_texture(scene, second, other);
        add_step(scene, (Step){.kind = STEP_POINT_UNIFORM, .object = second, .unit = second});
        probe_around(scene, map, 0);
        return;
    }
    for (int unit = sharing != TWO_FUNCTIONS; unit < 2 && sharing >= TWO_FUNCTIONS; unit++) {
        const int sampler = add_repeating_sampler(scene);
        set_sampler(scene, sampler, PARAM_FUNC, unit ? TOKEN_GEQUAL : TOKEN_LESS);
        if (sharing == SHADOW_AND_PLAIN)
            set_sampler(scene, sampler, PARAM_MODE, TOKEN_NONE);
        bind_sampler(scene, unit, sampler);
    }
    probe_around(scene, map, 0);
    probe_around(scene, second, 0);
}

const Topic two_units = {
    .name = "shared",
    .claim = "Two sampler uniforms can read one texture, each with the state of its own unit. Two "
             "of different types on one unit make the draw raise INVALID_OPERATION.",
    .spec = "OpenGL ES 3.2, 7.9 and 8.2; OpenGL 4.6, 7.11 and 8.2",
    .axes = {AXIS(sharings)},
    .free_axes = 1,
    .arrange = arrange_sharing,
};

/* Texture 0 is on unit 0, where the uniform points, and texture 1 on unit 1. */
// clang-format off
#define BIND(what, number) {.kind = STEP_BIND_##what, .object = (number)}
#define POINT_AT(number) {.kind = STEP_POINT_UNIFORM, .unit = (number)}
#define NOTHING {.kind = STEP_NOTHING}
// clang-format on

static const struct {
    const char *name;
    Requirements needs;
    Step setup, change, change_back;
} changes[] = {
    {"nothing", NO_NEEDS, NOTHING, NOTHING, NOTHING},
    {"function", NO_NEEDS, NOTHING, SET(FUNC, TOKEN_GREATER), SET(FUNC, TOKEN_LEQUAL)},
    {"mode", NO_NEEDS, SET(MODE, TOKEN_NONE), SET(MODE, TOKEN_COMPARE_REF_TO_TEXTURE), NOTHING},
    {"wrap", NO_NEEDS, NOTHING, SET(WRAP_S, TOKEN_REPEAT), SET(WRAP_S, TOKEN_CLAMP_TO_EDGE)},
    {"filter", NO_NEEDS, NOTHING, SET(MIN_FILTER, TOKEN_NEAREST),
     SET(MIN_FILTER, TOKEN_NEAREST_MIPMAP_NEAREST)},
    {"base_level", NEEDS(BEYOND_ES2), NOTHING, SET(BASE_LEVEL, 1), SET(BASE_LEVEL, 0)},
    {"border", NEEDS(BORDER), SET(WRAP_S, TOKEN_CLAMP_TO_BORDER), SET(BORDER, 0.75),
     SET(BORDER, 0.25)},
    {"contents",
     NO_NEEDS,
     NOTHING,
     {.kind = STEP_UPLOAD, .source = 1},
     {.kind = STEP_UPLOAD, .source = 0}},
    {"texture", NO_NEEDS, NOTHING, BIND(TEXTURE, 1), BIND(TEXTURE, 0)},
    {"unit", NO_NEEDS, NOTHING, POINT_AT(1), POINT_AT(0)},
    {"last_unit",
     NEEDS(VERSION_3),
     {.kind = STEP_BIND_TEXTURE, .object = 1, .unit = MAX_UNITS - 1},
     POINT_AT(MAX_UNITS - 1),
     POINT_AT(0)},
    {"sampler", NEEDS(MODERN), NOTHING, BIND(SAMPLER, 0), BIND(SAMPLER, NO_OBJECT)},
    {"sampler_function", NEEDS(MODERN), BIND(SAMPLER, 0), SET_SAMPLER(FUNC, TOKEN_LEQUAL),
     SET_SAMPLER(FUNC, TOKEN_GREATER)},
    {"format", NEEDS(FLOAT_DEPTH), NOTHING, BIND(TEXTURE, 1), BIND(TEXTURE, 0)},
};

static void arrange_change(const Params *params, Scene *scene)
{
    const Requirements needs = CHOSEN(params, changes).needs;
    const bool to_float = needs_only(needs, REQUIRES_FLOAT_DEPTH);
    const Step *const steps[] = {&CHOSEN(params, changes).setup, &CHOSEN(params, changes).change,
                                 &CHOSEN(params, changes).change_back};
    const int map =
        add_shadow_map(scene, (Texture){.format = params->format, .levels = ALL_LEVELS});
    const int other = add_texture(
        scene, (Texture){.format = to_float ? FORMAT_D32F : params->format, .levels = ALL_LEVELS});
    bind_texture(scene, 1, other);
    set_texture(scene, other, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    set_texture(scene, other, PARAM_FUNC, to_float ? TOKEN_LEQUAL : TOKEN_GREATER);
    set_filters(scene, other, TOKEN_NEAREST_MIPMAP_NEAREST, TOKEN_NEAREST);
    set_wraps(scene, other, TOKEN_CLAMP_TO_EDGE);
    if (needs_only(needs, REQUIRES_MODERN)) {
        const int sampler = add_repeating_sampler(scene);
        set_sampler(scene, sampler, PARAM_FUNC, TOKEN_GREATER);
        set_sampler(scene, sampler, PARAM_WRAP_S, TOKEN_CLAMP_TO_EDGE);
        set_sampler(scene, sampler, PARAM_WRAP_T, TOKEN_CLAMP_TO_EDGE);
    }
    /* Some hardware compares gradient lookups in shader code, which a change must recompile. */
    if (!apis[params->api].legacy)
        add_plain_lookup(scene, map, TAKES_GRADIENTS);
    for (int texture = 0; texture < 2; texture++)
        set_texel(scene, texture, (Texel){.x = 1, .y = 7}, 1);

    for (int draw = 0; draw < COUNT(steps); draw++) {
        add_step(scene, *steps[draw]);
        const bool undefined = steps[draw]->param == PARAM_MODE &&
                               steps[draw]->kind == STEP_SET_TEXTURE &&
                               steps[draw]->value == TOKEN_NONE;
        for (int lookup = 0; lookup < scene->lookup_count; lookup++) {
            if (!undefined)
                probe_around(scene, lookup, reach_of_step(&CHOSEN(params, changes).change));
            if (undefined || to_float)
                add_probe(scene,
                          aim_probe(scene, lookup, (Aim){.u = 1.5, .v = 7.5, .reference = 1.5}));
        }
        draw_probes(scene);
    }
}

const Topic changes_between_draws = {
    .name = "change",
    .claim = "Each draw sees the state as it is then, with no relink, and with or without a call "
             "since the draw before.",
    .spec = "OpenGL ES 3.2, 2.1 and 8.20.1; OpenGL 4.6, 2.1 and 8.23.1",
    .axes = {AXIS(changes)},
    .free_axes = 1,
    .arrange = arrange_change,
};
