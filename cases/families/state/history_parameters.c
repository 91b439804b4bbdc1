/* Each parameter of a texture or a sampler object: draw, change it, draw, change it back, draw. */
#include "cases/families/state/history.h"
#include "suite/scene/build/aim.h"

#include <math.h>

#define BEYOND_ES2 NEEDS(BEYOND_ES2)
#define MIPMAPS TOKEN_NEAREST_MIPMAP_NEAREST
#define EDGE TOKEN_CLAMP_TO_EDGE

typedef struct {
    const char *name;
    Requirements needs;
    Param param;
    double from, to;
    Token wrap;  /* of s, where the change needs one to show */
    bool routed; /* it also meets every route: one row does for each parameter */
    bool uncompared, at_tie;
    Param sibling; /* if not the mode: it has the value `to` all along */
} ParameterChange;

// clang-format off
static const ParameterChange changes[] = {
    {"mode", NO_NEEDS, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE, TOKEN_NONE, .routed = true},
    {"function", NO_NEEDS, PARAM_FUNC, TOKEN_LEQUAL, TOKEN_GREATER, .routed = true},
    {"function_at_tie", NO_NEEDS, PARAM_FUNC, TOKEN_LEQUAL, TOKEN_LESS, .at_tie = true},
    {"min_filter", NO_NEEDS, PARAM_MIN_FILTER, MIPMAPS, TOKEN_NEAREST, .routed = true},
    {"min_filter_linear", NO_NEEDS, PARAM_MIN_FILTER, MIPMAPS, .to = TOKEN_LINEAR_MIPMAP_LINEAR},
    {"mag_filter", NO_NEEDS, PARAM_MAG_FILTER, TOKEN_NEAREST, TOKEN_LINEAR, .routed = true},
    /* One texel is a legal answer to LINEAR, so only the way from it to NEAREST tells. */
    {"min_filter_from_linear", NO_NEEDS, PARAM_MIN_FILTER, TOKEN_LINEAR_MIPMAP_LINEAR, .to = MIPMAPS},
    {"mag_filter_from_linear", NO_NEEDS, PARAM_MAG_FILTER, TOKEN_LINEAR, .to = TOKEN_NEAREST},
    /* Drivers turn CLAMP into one of two other modes, by the filter. */
    {"mag_filter_under_clamp", NEEDS(COMPAT), PARAM_MAG_FILTER, TOKEN_NEAREST, TOKEN_LINEAR, .wrap = TOKEN_CLAMP},
    {"wrap_s", NO_NEEDS, PARAM_WRAP_S, EDGE, TOKEN_REPEAT, .routed = true},
    {"wrap_t", NO_NEEDS, PARAM_WRAP_T, EDGE, TOKEN_MIRRORED_REPEAT, .routed = true},
    {"wrap_to_border", NEEDS(BORDER), PARAM_WRAP_S, EDGE, .to = TOKEN_CLAMP_TO_BORDER},
    {"border", NEEDS(BORDER), PARAM_BORDER, 0.25, 0.75, TOKEN_CLAMP_TO_BORDER, .routed = true},
    {"border_from_zero", NEEDS(BORDER), PARAM_BORDER, 0, 1, TOKEN_CLAMP_TO_BORDER, .routed = true},
    {"min_lod", BEYOND_ES2, PARAM_MIN_LOD, -1000, 1, .routed = true},
    {"min_lod_fraction", BEYOND_ES2, PARAM_MIN_LOD, 1.25, 1.75, .routed = true},
    {"max_lod", BEYOND_ES2, PARAM_MAX_LOD, 1000, 1, .routed = true},
    {"max_lod_fraction", BEYOND_ES2, PARAM_MAX_LOD, 0.75, .to = 0.25},
    {"lod_bias", NEEDS(DESKTOP), PARAM_LOD_BIAS, 0, 1, .routed = true},
    {"lod_bias_sign", NEEDS(DESKTOP), PARAM_LOD_BIAS, 1, -1, .routed = true},
    {"anisotropy", NEEDS(ANISOTROPY), PARAM_ANISOTROPY, 1, .to = 4},
    {"base_level", BEYOND_ES2, PARAM_BASE_LEVEL, 0, 1, .routed = true},
    {"max_level", BEYOND_ES2, PARAM_MAX_LEVEL, 1000, 1, .routed = true},
    {"swizzle", NEEDS(SWIZZLED_RESULT), PARAM_SWIZZLE_R, TOKEN_RED, TOKEN_ONE, .routed = true},
    {"depth_mode", NEEDS(COMPAT), PARAM_DEPTH_MODE, TOKEN_LUMINANCE, TOKEN_ALPHA, .routed = true},
    /* From OpenGL 4.2 on, the depth mode is undisputed only without a comparison. */
    {"depth_mode_uncompared", NEEDS(COMPAT), PARAM_DEPTH_MODE, TOKEN_LUMINANCE, TOKEN_INTENSITY, .uncompared = true},
    {"stencil_mode", NEEDS(STENCIL_TEXTURING), PARAM_STENCIL_MODE, TOKEN_DEPTH_COMPONENT, .to = TOKEN_STENCIL_INDEX},
    /* A driver that drops needless calls may look at the wrong parameter. */
    {"min_lod_to_max_lod", BEYOND_ES2, PARAM_MIN_LOD, -1000, 1, .sibling = PARAM_MAX_LOD},
    {"max_lod_to_min_lod", BEYOND_ES2, PARAM_MAX_LOD, 1000, 1, .sibling = PARAM_MIN_LOD},
    {"lod_bias_to_min_lod", NEEDS(DESKTOP), PARAM_LOD_BIAS, 0, 1, .sibling = PARAM_MIN_LOD},
    {"base_level_to_max_level", BEYOND_ES2, PARAM_BASE_LEVEL, 0, 1, .sibling = PARAM_MAX_LEVEL},
    {"max_level_to_base_level", BEYOND_ES2, PARAM_MAX_LEVEL, 1000, 1, .sibling = PARAM_BASE_LEVEL},
    {"wrap_s_to_wrap_t", BEYOND_ES2, PARAM_WRAP_S, EDGE, TOKEN_REPEAT, .sibling = PARAM_WRAP_T},
    {"wrap_t_to_wrap_s", BEYOND_ES2, PARAM_WRAP_T, EDGE, TOKEN_REPEAT, .sibling = PARAM_WRAP_S},
    {"mag_filter_to_min_filter", BEYOND_ES2, PARAM_MAG_FILTER, TOKEN_LINEAR, TOKEN_NEAREST, .sibling = PARAM_MIN_FILTER},
    {"fail_value", NEEDS(SHADOW_AMBIENT), PARAM_FAIL_VALUE, 0, .to = 0.25},
};
// clang-format on

typedef enum {
    TEXTURE,
    SAMPLER,
    TEXTURE_UNDER_SAMPLER,
    UNBOUND_TEXTURE,
    UNBOUND_SAMPLER,
    IMMUTABLE_TEXTURE
} Owner;
static const Choice owners[] = {
    [TEXTURE] = {"texture", NO_NEEDS},
    [SAMPLER] = {"sampler", NEEDS(SAMPLER_OBJECTS)},
    [TEXTURE_UNDER_SAMPLER] = {"texture_under_sampler", NEEDS(SAMPLER_OBJECTS)},
    [UNBOUND_TEXTURE] = {"unbound_texture", NO_NEEDS},
    [UNBOUND_SAMPLER] = {"unbound_sampler", NEEDS(SAMPLER_OBJECTS)},
    [IMMUTABLE_TEXTURE] = {"immutable_texture", NEEDS(STORAGE)},
};

static bool is_sampler(Owner owner)
{
    return owner == SAMPLER || owner == UNBOUND_SAMPLER;
}

static void set(Scene *scene, Owner owner, Param param, double value)
{
    if (is_sampler(owner))
        set_sampler(scene, 0, param, value);
    else
        set_texture(scene, SUBJECT, param, value);
}

static void bind_sampler_to_subject(Scene *scene, int sampler)
{
    for (int i = SUBJECT; i < scene->uniform_count; i++)
        bind_sampler(scene, scene->uniforms[i].unit, sampler);
}

static void change_and_draw(Scene *scene, Owner owner, Param param, double value, unsigned reach)
{
    const bool hidden = owner == TEXTURE_UNDER_SAMPLER && sampler_has_param(param);
    if (owner == UNBOUND_TEXTURE)
        bind_texture(scene, SUBJECT_UNIT, BYSTANDER);
    if (owner == UNBOUND_SAMPLER || hidden)
        bind_sampler_to_subject(scene, hidden ? 0 : NO_OBJECT);
    set(scene, owner, param, value);
    if (hidden)
        draw_both(scene, reach);
    if (owner == UNBOUND_TEXTURE)
        bind_texture(scene, SUBJECT_UNIT, SUBJECT);
    if (owner == UNBOUND_SAMPLER || hidden)
        bind_sampler_to_subject(scene, hidden ? NO_OBJECT : 0);
    draw_both(scene, reach);
}

static void play(Scene *scene, Owner owner, const ParameterChange *change)
{
    const unsigned reach = reach_of_param(change->param) | (change->wrap ? REACH_OUTSIDE : 0) |
                           (change->at_tie ? REACH_TIE : 0);
    if (is_sampler(owner) || owner == TEXTURE_UNDER_SAMPLER)
        bind_sampler_to_subject(scene, add_comparing_sampler(scene, SUBJECT, TOKEN_LEQUAL));
    if (is_sampler(owner))
        set_texture(scene, SUBJECT, PARAM_FUNC, TOKEN_GEQUAL); /* a decoy */
    if (change->wrap)
        set(scene, owner, PARAM_WRAP_S, change->wrap);
    if (change->sibling)
        set(scene, owner, change->sibling, change->to);
    if (change->from != parameters[change->param].initial || change->param == PARAM_MAG_FILTER)
        set(scene, owner, change->param, change->from);
    draw_both(scene, reach);
    change_and_draw(scene, owner, change->param, change->to, reach);
    change_and_draw(scene, owner, change->param, change->from, reach);
    /* Where CLAMP is done in shader code, that code has to go again. */
    if (change->wrap == TOKEN_CLAMP)
        change_and_draw(scene, owner, PARAM_WRAP_S, TOKEN_REPEAT, reach);
}

static void start(const Params *params, Scene *scene, bool immutable)
{
    const Param param = CHOSEN(params, changes).param;
    add_two_maps(params, scene,
                 (Texture){.format = param == PARAM_STENCIL_MODE ? FORMAT_D24S8 : params->format,
                           .immutable = immutable});
    scene->exact = CHOSEN(params, changes).at_tie;
    if (scene->exact)
        set_texel(scene, SUBJECT, (Texel){}, 1);
    if (CHOSEN(params, changes).uncompared)
        set_texture(scene, SUBJECT, PARAM_MODE, TOKEN_NONE);
    if (CHOSEN(params, changes).uncompared ||
        (param == PARAM_MODE && !scene->route[ROUTE_LANGUAGE]))
        add_plain_reader(scene, SUBJECT);
}

static void arrange_history(const Params *params, Scene *scene)
{
    const Owner owner = (Owner)chosen_row(params, owners);
    start(params, scene, owner == IMMUTABLE_TEXTURE);
    play(scene, owner, &CHOSEN(params, changes));
}

static bool history_makes_sense(const Params *params)
{
    const Owner owner = (Owner)chosen_row(params, owners);
    const ParameterChange *change = &CHOSEN(params, changes);
    if (!is_vertex_or_fragment(params) || (is_sampler(owner) && !sampler_has_param(change->param)))
        return false;
    /* Each new state costs a compilation. So vertex shaders, and the changes that meet no route,
     * keep to the first API that has the change. */
    const Api first = requirements_possible(API_ES3, change->needs)    ? API_ES3
                      : requirements_possible(API_CORE, change->needs) ? API_CORE
                                                                       : API_COMPAT;
    if ((params->stage == STAGE_VERTEX || !change->routed) && params->api != first &&
        change->to != TOKEN_GREATER)
        return false;
    if (owner == IMMUTABLE_TEXTURE)
        return change->param == PARAM_BASE_LEVEL || change->param == PARAM_MAX_LEVEL;
    return owner == TEXTURE || owner == SAMPLER ||
           (change->routed && params->stage == STAGE_FRAGMENT);
}

const Topic parameter_histories = {
    .name = "parameter",
    .claim = "A draw sees a parameter that has changed since the draw before, and the next draw "
             "sees it changed back.",
    .spec = HISTORY_SPEC,
    .axes = {STAGE_AXIS, AXIS(changes), AXIS(owners)},
    .free_axes = 2,
    .keep = history_makes_sense,
    .arrange = arrange_history,
};

static void arrange_route(const Params *params, Scene *scene)
{
    ParameterChange change = CHOSEN(params, changes);
    const bool by_integers = chosen_route(params) == PARAMETERS_I;
    /* No integer says a fraction, but it must replace one. */
    if (by_integers && change.param == PARAM_MIN_LOD && change.to != trunc(change.to)) {
        change.from = change.to;
        change.to = trunc(change.to);
    }
    take_route(scene, chosen_route(params));
    start(params, scene, false);
    play(scene, TEXTURE, &change);
    if ((!apis[params->api].legacy || takes_route(scene, DRAW_IMMEDIATE)) &&
        sampler_has_param(change.param))
        play(scene, SAMPLER, &change);
    if (by_integers && parameters[change.param].kind != VALUE_REAL)
        change_floats_by_integers(scene);
}

static bool route_meets_change(const Params *params)
{
    const ParameterChange *change = &CHOSEN(params, changes);
    if (chosen_route(params) == DRAW_IMMEDIATE)
        return change->routed;
    if (rare_route_is_among(params, KIND_BIT(PARAMETERS) | KIND_BIT(RECORDING)))
        return change->routed &&
               params->api == (requirements_possible(API_CORE, change->needs) &&
                                       chosen_route(params) != RECORDING_PUSH_EACH
                                   ? API_CORE
                                   : API_COMPAT) &&
               (chosen_route(params) != PARAMETERS_READ_BACK_IV || change->param == PARAM_BORDER);
    /* A second context is dear, so it meets one parameter of each kind. */
    if (route_is_among(params, KIND_BIT(CONTEXT)))
        return chosen_route(params) != CONTEXT_SHARED_UNIFORMS &&
               (change->to == TOKEN_GREATER || change->param == PARAM_BASE_LEVEL);
    if (params->api == API_ES2 && !param_is_comparison(change->param) &&
        change->param != PARAM_MIN_FILTER)
        return false;
    /* Another language compiles anew for each, and only the result is its own business. */
    if (route_is_among(params, KIND_BIT(LANGUAGE)))
        return change->routed &&
               (param_is_comparison(change->param) || change->param == PARAM_LOD_BIAS ||
                change->param == PARAM_DEPTH_MODE);
    return change->routed &&
           route_is_among(params, KIND_BIT(PARAMETERS) | KIND_BIT(EDITING) | KIND_BIT(RECORDING));
}

const Topic parameter_routes = {
    .name = "parameter",
    .claim = "By this route too, a parameter reaches its own texture or sampler object, and no "
             "other, before the next draw.",
    .spec = "OpenGL ES 3.2, 5.3, 8.2 and 8.10; OpenGL 4.6, 5.3, 8.2 and 8.10; OpenGL 2.1, 5.4 and "
            "6.1.15",
    .axes = {AXIS(routes), AXIS(changes)},
    .free_axes = 2,
    .keep = route_meets_change,
    .arrange = arrange_route,
};
