/* Initial values, queries and errors. */
#include "cases/families/state/state.h"
#include "suite/scene/build/aim.h"

#define SPEC                                                                                       \
    "OpenGL ES 3.2, 8.2, 8.10 and 8.11; OpenGL 4.6, 8.2, 8.10 and 8.11; EXT_shadow_samplers"

static const struct {
    const char *name;
    Requirements needs;
    StepKind set, ask;
} owners[] = {
    {"texture", NO_NEEDS, STEP_SET_TEXTURE, STEP_QUERY_TEXTURE},
    {"sampler", NEEDS(MODERN), STEP_SET_SAMPLER, STEP_QUERY_SAMPLER},
};

static void add_owner(const Params *params, Scene *scene, Flaw flaw)
{
    if (CHOSEN(params, owners).set == STEP_SET_SAMPLER)
        add_sampler_object(scene);
    else
        add_texture(scene, (Texture){.target = params->target,
                                     .format = params->format,
                                     .width = 2,
                                     .height = 2,
                                     .flaw = flaw});
}

static void ask_both_ways(const Params *params, Scene *scene, Param param)
{
    add_step(scene, (Step){.kind = CHOSEN(params, owners).ask, .param = param, .form = FORM_IV});
    add_step(scene, (Step){.kind = CHOSEN(params, owners).ask, .param = param, .form = FORM_FV});
}

static void arrange_defaults(const Params *params, Scene *scene)
{
    add_owner(params, scene, FLAW_NONE);
    ask_both_ways(params, scene, PARAM_MODE);
    ask_both_ways(params, scene, PARAM_FUNC);
    if (params->api == API_COMPAT)
        ask_both_ways(params, scene, PARAM_DEPTH_MODE);
}

static bool owner_has_target(const Params *params)
{
    return params->target == TARGET_2D || CHOSEN(params, owners).set == STEP_SET_TEXTURE;
}

const Topic default_values = {
    .name = "default",
    .claim = "The compare mode starts as NONE and the function as LEQUAL.",
    .spec = "OpenGL ES 3.2, 8.2 and 8.19; OpenGL 4.6, 8.2 and 8.22; for EXT_shadow_samplers, "
            "derived from ARB_shadow",
    .axes = {AXIS(owners), TARGET_AXIS},
    .free_axes = 2,
    .keep = owner_has_target,
    .arrange = arrange_defaults,
};

static const struct {
    const char *name;
    CallForm form;
} forms[] = {{"i", FORM_I}, {"f", FORM_F}, {"iv", FORM_IV}, {"fv", FORM_FV}};

static void set_then_ask(const Params *params, Scene *scene, Param param, int value)
{
    add_step(scene, (Step){.kind = CHOSEN(params, owners).set,
                           .param = param,
                           .value = value,
                           .form = CHOSEN(params, forms).form,
                           .checks_error = true});
    ask_both_ways(params, scene, param);
}

static void arrange_set_and_get(const Params *params, Scene *scene)
{
    /* Setting them is legal on a colour texture too. */
    add_owner(params, scene, chosen_row(params, forms) % 2 ? FLAW_COLOUR : FLAW_NONE);
    set_then_ask(params, scene, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    for (int function = 0; function < FUNCTION_COUNT; function++)
        set_then_ask(params, scene, PARAM_FUNC, TOKEN_NEVER + function);
    set_then_ask(params, scene, PARAM_MODE, TOKEN_NONE);
}

const Topic set_and_get = {
    .name = "query",
    .claim =
        "Every form of the call sets the compare mode and function, and both queries return them.",
    .spec = SPEC,
    .axes = {AXIS(owners), PLAIN_AXIS(forms)},
    .free_axes = 2,
    .arrange = arrange_set_and_get,
};

static const struct {
    const char *name;
    Requirements needs;
    Route route;
} reaches[] = {{"bound", NO_NEEDS, USUAL_ROUTE},
               {"direct", NEEDS(DIRECT_STATE_ACCESS), EDITING_DIRECT},
               {"direct_ext", NEEDS(DIRECT_STATE_ACCESS_EXT), EDITING_DIRECT_EXT},
               {"multi_tex_ext", NEEDS(DIRECT_STATE_ACCESS_EXT), EDITING_MULTI_TEX_EXT}};

/* No two parameters that could be confused have the same value, and none has its initial one. */
static void arrange_every_parameter(const Params *params, Scene *scene)
{
    static const double values[PARAM_COUNT] = {[PARAM_MODE] = TOKEN_COMPARE_REF_TO_TEXTURE,
                                               [PARAM_FUNC] = TOKEN_GEQUAL,
                                               [PARAM_MIN_FILTER] = TOKEN_LINEAR_MIPMAP_NEAREST,
                                               [PARAM_MAG_FILTER] = TOKEN_NEAREST,
                                               [PARAM_WRAP_S] = TOKEN_CLAMP_TO_EDGE,
                                               [PARAM_WRAP_T] = TOKEN_MIRRORED_REPEAT,
                                               [PARAM_MIN_LOD] = 0.75,
                                               [PARAM_MAX_LOD] = 3.75,
                                               [PARAM_LOD_BIAS] = 1.75,
                                               [PARAM_BASE_LEVEL] = 1,
                                               [PARAM_MAX_LEVEL] = 2,
                                               [PARAM_SWIZZLE_G] = TOKEN_BLUE,
                                               [PARAM_SWIZZLE_B] = TOKEN_ALPHA,
                                               [PARAM_SWIZZLE_A] = TOKEN_GREEN,
                                               [PARAM_DEPTH_MODE] = TOKEN_INTENSITY};
    const Param count = chosen_row(params, owners) ? SAMPLER_PARAM_COUNT : PARAM_COUNT;
    const CallForm last = apis[params->api].es ? FORM_FV : FORM_IUIV;
    const StepKind set = CHOSEN(params, owners).set, ask = CHOSEN(params, owners).ask;
    take_route(scene, CHOSEN(params, reaches).route);
    add_owner(params, scene, FLAW_NONE);
    for (Param param = 0; param < count; param++)
        if (values[param] != 0 && requirements_possible(params->api, parameters[param].needs))
            add_step(scene, (Step){.kind = set, .param = param, .value = values[param]});
    for (CallForm form = FORM_IV; form <= last; form++) {
        /* No lookup shows WRAP_R, so each form must be seen to set it, and no other. */
        if (params->api != API_ES2)
            add_step(scene,
                     (Step){.kind = set,
                            .param = PARAM_WRAP_R,
                            .form = form,
                            .value = form % 2 ? TOKEN_MIRRORED_REPEAT : TOKEN_CLAMP_TO_EDGE});
        for (Param param = 0; param < count; param++)
            if ((values[param] != 0 || param == PARAM_WRAP_R) &&
                requirements_possible(params->api, parameters[param].needs))
                add_step(scene, (Step){.kind = ask, .param = param, .form = form});
    }
}

static bool owner_has_reach(const Params *params)
{
    return !chosen_row(params, owners) || !chosen_row(params, reaches);
}

const Topic every_parameter = {
    .name = "query_all",
    .claim = "Each form of the query returns each parameter of a lookup, rounded if it must be.",
    .spec = SPEC,
    .axes = {AXIS(owners), AXIS(reaches)},
    .free_axes = 2,
    .keep = owner_has_reach,
    .arrange = arrange_every_parameter,
};

static void arrange_bad_values(const Params *params, Scene *scene)
{
    static const int bad_modes[] = {TOKEN_ONE, TOKEN_LEQUAL, TOKEN_TEXTURE_COMPARE_FUNC};
    static const int bad_functions[] = {TOKEN_NONE, TOKEN_NEVER - 1, TOKEN_ALWAYS + 1};
    add_owner(params, scene, FLAW_NONE);
    set_then_ask(params, scene, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    set_then_ask(params, scene, PARAM_FUNC, TOKEN_GREATER);
    for (int i = 0; i < COUNT(bad_modes); i++) {
        set_then_ask(params, scene, PARAM_MODE, bad_modes[i]);
        set_then_ask(params, scene, PARAM_FUNC, bad_functions[i]);
    }
}

const Topic bad_values = {
    .name = "bad_value",
    .claim = "Any other compare mode or function raises INVALID_ENUM and changes nothing.",
    .spec = SPEC,
    .axes = {AXIS(owners), PLAIN_AXIS(forms)},
    .free_axes = 2,
    .arrange = arrange_bad_values,
};

static const struct {
    const char *name;
    Requirements needs;
    Step step;
    Texture shape;
} calls[] = {
    {"generate_mipmap", NEEDS(ES3), {.kind = STEP_GENERATE_MIPMAP}, {.format = FORMAT_D16}},
    {"texture_3d", NEEDS(BEYOND_ES2), {.kind = STEP_SPECIFY_3D}, {.format = FORMAT_D16}},
    {"view_format",
     NEEDS(VIEW),
     {.kind = STEP_VIEW_AS_OTHER},
     {.format = FORMAT_D32F, .immutable = true}},
    {"rectangle_repeat",
     NEEDS(RECTANGLE),
     {.kind = STEP_SET_TEXTURE, .param = PARAM_WRAP_S, .value = TOKEN_REPEAT},
     {.target = TARGET_RECT}},
    {"negative_level",
     NEEDS(BEYOND_ES2),
     {.kind = STEP_SET_TEXTURE, .param = PARAM_BASE_LEVEL, .value = -1},
     {.format = FORMAT_D16}},
};

static void arrange_bad_call(const Params *params, Scene *scene)
{
    Step step = CHOSEN(params, calls).step;
    step.checks_error = true;
    add_texture(scene, CHOSEN(params, calls).shape);
    add_step(scene, step);
}

const Topic bad_calls = {
    .name = "bad_call",
    .claim = "What a depth texture cannot do raises the error that the specification names.",
    .spec = "OpenGL ES 3.2, 8.5, 8.10 and 8.14.4; OpenGL 4.6, 8.5, 8.10 and 8.18",
    .axes = {AXIS(calls)},
    .free_axes = 1,
    .arrange = arrange_bad_call,
};

static void arrange_type(const Params *params, Scene *scene)
{
    add_shadow_map(scene, (Texture){.target = params->target, .format = params->format});
    add_step(scene, (Step){.kind = STEP_QUERY_TYPE});
}

const Topic uniform_types = {
    .name = "uniform_type",
    .claim = "glGetActiveUniform reports the shadow sampler's own type.",
    .spec = "OpenGL ES 3.2, 7.3.1.1; OpenGL 4.6, 7.3.1.1; EXT_shadow_samplers",
    .axes = {TARGET_AXIS},
    .arrange = arrange_type,
};
