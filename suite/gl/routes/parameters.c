#include "suite/gl/routes/parameters.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/objects.h"

#include <math.h>

// clang-format off
#define SETTERS(form) {FN_glSamplerParameter##form, EVERY_REACH(Parameter##form)}
#define GETTERS(form) {FN_glGetSamplerParameter##form, \
    {FN_glGetTexParameter##form, FN_glGetTextureParameter##form, \
     FN_glGetTextureParameter##form##EXT, FN_glGetMultiTexParameter##form##EXT}}
typedef struct {
    Function of_sampler;
    Edit of_texture;
} Accessor;
static const Accessor setters[FORM_COUNT] = {
    [FORM_I] = SETTERS(i), [FORM_F] = SETTERS(f), [FORM_IV] = SETTERS(iv), [FORM_FV] = SETTERS(fv),
    [FORM_IIV] = SETTERS(Iiv), [FORM_IUIV] = SETTERS(Iuiv)
}, getters[FORM_COUNT] = {
    [FORM_I] = GETTERS(iv), [FORM_F] = GETTERS(fv), [FORM_IV] = GETTERS(iv), [FORM_FV] = GETTERS(fv),
    [FORM_IIV] = GETTERS(Iiv), [FORM_IUIV] = GETTERS(Iuiv)
};
// clang-format on

static const CallForm route_forms[ROUTE_COUNT] = {FORM_NATURAL, PARAMETERS_ROUTES(CODE_ITEM)};

static CallForm natural_form(Param param)
{
    if (param == PARAM_BORDER)
        return FORM_FV;
    return parameters[param].kind == VALUE_REAL ? FORM_F : FORM_I;
}

/* The route's form, where that can say the value. */
static CallForm setting_form(const Planner *planner, const Step *step)
{
    const CallForm form = route_forms[ROUTE(PARAMETERS)];
    if (step->form != FORM_NATURAL)
        return step->form;
    if (form == FORM_NATURAL || step->checks_error)
        return natural_form(step->param);
    const bool real = form == FORM_F || form == FORM_FV;
    /* A border from the unconverted integer forms is undefined for a depth texture. Before OpenGL
     * 4.2 a normalized one cannot be 0. */
    if (step->param == PARAM_BORDER)
        return real || step->value == 0 || fabs(step->value) > 1 ? FORM_FV : FORM_IV;
    const bool fits = step->value == trunc(step->value) && fabs(step->value) < 0x1p24 &&
                      (form != FORM_IUIV || step->value >= 0);
    return real || fits ? form : natural_form(step->param);
}

static Arg value_arg(Planner *planner, const Step *step, CallForm form)
{
    const bool border = step->param == PARAM_BORDER;
    /* Only a border's first component is a depth; the others are decoys. */
    const float numbers[4] = {(float)step->value, 0.0625F, 0.9375F, 0.3125F};
    const int count = border ? 4 : 1;
    if (form == FORM_I)
        return parameters[step->param].kind == VALUE_TOKEN ? token_arg((int)step->value)
                                                           : INT(step->value);
    if (form == FORM_F)
        return FLOAT(step->value);
    if (form == FORM_FV)
        return floats_arg(planner, numbers, count, 4);
    const Arg arg = data_arg(planner, ARG_WORDS, count, 4);
    /* An integer border is a normalized one (OpenGL 4.6, 8.10). */
    for (int i = 0; i < count; i++)
        ((int32_t *)arg.data)[i] =
            (int32_t)lround(border ? fmax(-1, fmin(1, numbers[i])) * INT32_MAX : step->value);
    return arg;
}

void set_bound_parameter(Planner *planner, Arg target, const Step *step)
{
    const CallForm form = natural_form(step->param);
    CALL_OF(setters[form].of_texture[BY_TARGET], target, token_arg(parameters[step->param].name),
            value_arg(planner, step, form));
}

/* Near enough for what the planner needs to know: whether a texture is complete. */
static bool is_accepted(const Planner *planner, const Step *step)
{
    if (!step->checks_error)
        return true;
    if (planner->shapes[step->object].target == TARGET_RECT && !param_is_comparison(step->param))
        return false;
    return parameters[step->param].choices ? find_choice(step->param, step->value) != nullptr
                                           : step->value >= 0;
}

/* Desktop GL takes the four swizzles in one call. The other three are set to what they are. */
static bool sets_all_swizzles(const Planner *planner, const Step *step, CallForm form)
{
    return param_is_swizzle(step->param) && form == FORM_IV && !step->checks_error &&
           !apis[planner->scene->api].es && !planner->shapes[step->object].view.used;
}

static Arg swizzles_arg(Planner *planner, int texture)
{
    const Arg arg = data_arg(planner, ARG_WORDS, 4, 4);
    for (int i = 0; i < 4; i++)
        ((int32_t *)arg.data)[i] = (int32_t)planner->values[texture][PARAM_SWIZZLE_R + i];
    return arg;
}

/* A call on the step's texture or sampler, up to the parameter's name. */
static Call start_access(Planner *planner, const Step *step, const Accessor *accessor)
{
    if (step->kind == STEP_SET_SAMPLER || step->kind == STEP_QUERY_SAMPLER)
        return (Call){.function = accessor->of_sampler, .args = {SAMPLER(step->object)}};
    return start_edit(planner, step->object, accessor->of_texture,
                      target_arg(&planner->shapes[step->object]));
}

static void access_parameter(Planner *planner, const Step *step, const Accessor *accessor, Arg name,
                             Arg value)
{
    Call call = start_access(planner, step, accessor);
    add_arg(&call, name);
    add_arg(&call, value);
    emit(planner, call);
}

void plan_set_parameter(Planner *planner, const Step *step)
{
    const CallForm form = setting_form(planner, step);
    const Arg name = token_arg(parameters[step->param].name), scratch = {.kind = ARG_SCRATCH};
    const bool of_texture = step->kind == STEP_SET_TEXTURE;
    if (of_texture && is_accepted(planner, step))
        planner->values[step->object][step->param] = step->value;
    if (of_texture && sets_all_swizzles(planner, step, form))
        access_parameter(planner, step, &setters[form], ENUM(GL_TEXTURE_SWIZZLE_RGBA),
                         swizzles_arg(planner, step->object));
    else
        access_parameter(planner, step, &setters[form], name, value_arg(planner, step, form));
    const Route route = ROUTE(PARAMETERS);
    if ((route == PARAMETERS_READ_BACK || route == PARAMETERS_READ_BACK_IV) &&
        form == route_forms[route] && !step->checks_error) {
        access_parameter(planner, step, &getters[form], name, scratch);
        access_parameter(planner, step, &setters[form], name, scratch);
    }
}

void set_texture_switch(Planner *planner, int texture, Arg name, bool on)
{
    access_parameter(planner, &(Step){.kind = STEP_SET_TEXTURE, .object = texture},
                     &setters[FORM_I], name, BOOLEAN(on));
}

void set_seamless_each(Planner *planner, bool on)
{
    const Arg name = ENUM(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    for (int i = 0; i < planner->scene->texture_count; i++)
        if (targets[planner->shapes[i].target].cube)
            set_texture_switch(planner, i, name, on);
    for (int i = 0; i < planner->scene->sampler_object_count; i++)
        CALL(glSamplerParameteri, SAMPLER(i), name, BOOLEAN(on));
}

void change_values(Planner *planner, int texture, const double values[PARAM_COUNT])
{
    for (Param param = 0; param < PARAM_COUNT; param++)
        if (values[param] != planner->values[texture][param])
            plan_set_parameter(planner, &(Step){.kind = STEP_SET_TEXTURE,
                                                .object = texture,
                                                .param = param,
                                                .value = values[param]});
}

bool asks_for_real(const Step *step)
{
    const CallForm form = step->form ? step->form : natural_form(step->param);
    return (step->kind == STEP_QUERY_TEXTURE || step->kind == STEP_QUERY_SAMPLER) &&
           (form == FORM_F || form == FORM_FV);
}

void plan_get_parameter(Planner *planner, const Step *step)
{
    access_parameter(planner, step, &getters[step->form ? step->form : natural_form(step->param)],
                     token_arg(parameters[step->param].name),
                     (Arg){.kind = asks_for_real(step) ? ARG_REAL : ARG_INTEGER});
}

void create_sampler(Planner *planner, int sampler)
{
    const bool direct = editing_reach(planner) == BY_NAME;
    create_object(planner, direct ? FN_glCreateSamplers : FN_glGenSamplers, SAMPLER(sampler));
    /* glBindSamplers takes objects, and a new name is none until it is used (OpenGL 4.6, 8.2). */
    if (!direct && ROUTE(BINDING))
        CALL(glSamplerParameteri, SAMPLER(sampler), ENUM(GL_TEXTURE_COMPARE_FUNC), ENUM(GL_LEQUAL));
}
