#include "suite/gl/planner.h"
#include "suite/util/memory.h"

#include <string.h>

static Arg binding_of(const Planner *planner, int texture)
{
    return token_arg(targets[planner->scene->textures[texture].target].binding);
}

static void bind_on_unit(Planner *planner, int unit, int texture)
{
    activate_unit(planner, unit);
    CALL(glBindTexture, binding_of(planner, texture), OBJECT("texture%d", texture));
    planner->bound[unit] = texture;
}

/* Makes a texture the one that calls act on. Returns the texture that had to make way, if any. */
static int select_texture(Planner *planner, int texture)
{
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        if (planner->bound[unit] == texture) {
            activate_unit(planner, unit);
            return NO_OBJECT;
        }
    }
    const int displaced = planner->bound[planner->active_unit];
    bind_on_unit(planner, planner->active_unit, texture);
    return displaced;
}

static CallForm form_of(const Step *step)
{
    if (step->form != FORM_NATURAL)
        return step->form;
    if (step->param == PARAM_BORDER)
        return FORM_FV;
    return parameters[step->param].kind == VALUE_REAL ? FORM_F : FORM_I;
}

static Arg parameter_value(Planner *planner, const Step *step)
{
    const CallForm form = form_of(step);
    if (form == FORM_I)
        return parameters[step->param].kind == VALUE_TOKEN ? token_arg((int)step->value)
                                                           : INT(step->value);
    if (form == FORM_F)
        return FLOAT(step->value);
    const Arg arg = data_arg(planner, form == FORM_FV ? ARG_FLOATS : ARG_WORDS,
                             step->param == PARAM_BORDER ? 4 : 1, 4);
    /* Only a border's first component is a depth; the others are decoys. */
    const float numbers[4] = {(float)step->value, 0.0625F, 0.9375F, 0.3125F};
    const int32_t integer = (int32_t)step->value;
    memcpy(arg.data, form == FORM_FV ? (const void *)numbers : &integer, 4 * (size_t)arg.count);
    return arg;
}

static bool asks_for_real(const Step *step)
{
    return (step->kind == STEP_QUERY_TEXTURE || step->kind == STEP_QUERY_SAMPLER) &&
           (form_of(step) == FORM_F || form_of(step) == FORM_FV);
}

static void plan_parameter(Planner *planner, const Step *step)
{
    static const Function setters[][2] = {
        [FORM_I] = {FN_glTexParameteri, FN_glSamplerParameteri},
        [FORM_F] = {FN_glTexParameterf, FN_glSamplerParameterf},
        [FORM_IV] = {FN_glTexParameteriv, FN_glSamplerParameteriv},
        [FORM_FV] = {FN_glTexParameterfv, FN_glSamplerParameterfv}};
    static const Function getters[][2] = {{FN_glGetTexParameteriv, FN_glGetSamplerParameteriv},
                                          {FN_glGetTexParameterfv, FN_glGetSamplerParameterfv}};
    const bool of_sampler = step->kind == STEP_SET_SAMPLER || step->kind == STEP_QUERY_SAMPLER;
    const Arg subject =
        of_sampler ? OBJECT("sampler%d", step->object) : binding_of(planner, step->object);
    const Arg name = token_arg(parameters[step->param].name);
    if (step->kind == STEP_SET_SAMPLER || step->kind == STEP_SET_TEXTURE)
        emit(planner, (Call){setters[form_of(step)][of_sampler],
                             {subject, name, parameter_value(planner, step)}});
    else
        emit(planner,
             (Call){getters[asks_for_real(step)][of_sampler],
                    {subject, name, {.kind = asks_for_real(step) ? ARG_REAL : ARG_INTEGER}}});
}

static void plan_bind_texture(Planner *planner, const Step *step)
{
    bind_on_unit(planner, step->unit, step->object);
}

static void plan_bind_sampler(Planner *planner, const Step *step)
{
    CALL(glBindSampler, INT(step->unit),
         step->object == NO_OBJECT ? INT(0) : OBJECT("sampler%d", step->object));
}

static void plan_point_uniform(Planner *planner, const Step *step)
{
    Text name = {0};
    write_uniform_name(&name, planner->scene, step->object);
    if (has_object(planner, "depth_target"))
        prepare_for_probes(planner);
    CALL(glUniform1i, uniform_arg(planner, "program", text_string(&name)), INT(step->unit));
    text_free(&name);
}

static void plan_seamless(Planner *planner, const Step *step)
{
    emit(planner, (Call){step->value != 0 ? FN_glEnable : FN_glDisable,
                         {ENUM(GL_TEXTURE_CUBE_MAP_SEAMLESS)}});
}

static void plan_unit_bias(Planner *planner, const Step *step)
{
    activate_unit(planner, step->unit);
    CALL(glTexEnvf, ENUM(GL_TEXTURE_FILTER_CONTROL), ENUM(GL_TEXTURE_LOD_BIAS), FLOAT(step->value));
}

static void plan_load_matrix(Planner *planner, const Step *step)
{
    prepare_for_probes(planner);
    CALL(glUniformMatrix4fv, uniform_arg(planner, "program", "bias"), INT(1),
         step->value != 0 ? ENUM(GL_TRUE) : ENUM(GL_FALSE),
         matrix_arg(planner, &planner->scene->picture.listings[step->object]));
}

static void plan_new_contents(Planner *planner, const Step *step)
{
    plan_upload(planner, step->object, &planner->scene->textures[step->source]);
}

static void plan_generate_mipmap(Planner *planner, const Step *step)
{
    CALL(glGenerateMipmap, binding_of(planner, step->object));
}

static void plan_specify_3d(Planner *planner, const Step *step)
{
    (void)step;
    CALL(glTexImage3D, ENUM(GL_TEXTURE_3D), INT(0), ENUM(GL_DEPTH_COMPONENT16), INT(2), INT(2),
         INT(2), INT(0), ENUM(GL_DEPTH_COMPONENT), ENUM(GL_UNSIGNED_SHORT), NO_DATA);
}

static void plan_view_as_other(Planner *planner, const Step *step)
{
    Texture view = planner->scene->textures[step->object];
    view.format = view.format == FORMAT_D24 ? FORMAT_D32F : FORMAT_D24;
    view.view.of = step->object;
    CALL(glGenTextures, INT(1), ADDRESS_OF("other_texture"));
    plan_view(planner, "other_texture", &view);
}

static void plan_query_type(Planner *planner, const Step *step)
{
    (void)step;
    CALL(query_sampler_type, OBJECT("program"), string_arg(planner, "map0"));
}

static void plan_query_limit(Planner *planner, const Step *step)
{
    CALL(glGetIntegerv, token_arg(step->property), {.kind = ARG_INTEGER});
}

static void plan_build(Planner *planner, const Step *step)
{
    const Snippet *snippet = &planner->scene->snippets[step->object];
    CALL(try_build, source_arg(planner, snippet_source(snippet, planner->caps)));
}

static const struct {
    void (*plan)(Planner *planner, const Step *step);
    bool acts_on_bound_texture;
} step_plans[STEP_KIND_COUNT] = {
    [STEP_BIND_TEXTURE] = {plan_bind_texture, false},
    [STEP_BIND_SAMPLER] = {plan_bind_sampler, false},
    [STEP_POINT_UNIFORM] = {plan_point_uniform, false},
    [STEP_SET_TEXTURE] = {plan_parameter, true},
    [STEP_SET_SAMPLER] = {plan_parameter, false},
    [STEP_SET_SEAMLESS] = {plan_seamless, false},
    [STEP_SET_UNIT_BIAS] = {plan_unit_bias, false},
    [STEP_LOAD_MATRIX] = {plan_load_matrix, false},
    [STEP_UPLOAD] = {plan_new_contents, true},
    [STEP_CLEAR_DEPTH] = {plan_depth_step, false},
    [STEP_DRAW_DEPTH] = {plan_depth_step, false},
    [STEP_BLIT_DEPTH] = {plan_depth_step, false},
    [STEP_GENERATE_MIPMAP] = {plan_generate_mipmap, true},
    [STEP_SPECIFY_3D] = {plan_specify_3d, false},
    [STEP_VIEW_AS_OTHER] = {plan_view_as_other, false},
    [STEP_DRAW] = {plan_probe_draw, false},
    [STEP_QUERY_TEXTURE] = {plan_parameter, true},
    [STEP_QUERY_SAMPLER] = {plan_parameter, false},
    [STEP_QUERY_TYPE] = {plan_query_type, false},
    [STEP_QUERY_LIMIT] = {plan_query_limit, false},
    [STEP_QUERY_MEMBER] = {plan_member_query, false},
    [STEP_QUERY_BLOCK_SIZE] = {plan_member_query, false},
    [STEP_BUILD] = {plan_build, false},
};

static void plan_step(Planner *planner, int index)
{
    const Step *step = &planner->scene->steps[index];
    if (step->kind == STEP_NOTHING)
        return;
    const int displaced = step_plans[step->kind].acts_on_bound_texture
                              ? select_texture(planner, step->object)
                              : NO_OBJECT;
    step_plans[step->kind].plan(planner, step);
    if (step->checks_error)
        CALL(keep_error, INT(index));
    else if (step_has_answer(step))
        emit(planner, (Call){asks_for_real(step) ? FN_keep_real : FN_keep_integer, {INT(index)}});
    if (displaced != NO_OBJECT)
        bind_on_unit(planner, planner->active_unit, displaced);
}

static void plan_objects(Planner *planner)
{
    const Scene *scene = planner->scene;
    if (scene->lookup_count) {
        CALL(build_program, ADDRESS_OF("program"),
             source_arg(planner, lookup_source(scene, planner->caps)));
        CALL(glUseProgram, OBJECT("program"));
    }
    if (scene->probe_count)
        plan_frame(planner);
    if (scene->block.member_count)
        plan_block(planner);
    CALL(glPixelStorei, ENUM(GL_UNPACK_ALIGNMENT), INT(1));
    for (int i = 0; i < scene->texture_count; i++)
        plan_texture(planner, i);
    for (int i = 0; i < scene->sampler_object_count; i++)
        CALL(glGenSamplers, INT(1), ADDRESS_OF("sampler%d", i));
}

/* Deleting an object unbinds it, so little else has to be put back. */
static void plan_cleanup(Planner *planner)
{
    static const Function deleters[FUNCTION_LIMIT] = {
        [FN_glGenBuffers] = FN_glDeleteBuffers,
        [FN_glGenFramebuffers] = FN_glDeleteFramebuffers,
        [FN_glGenSamplers] = FN_glDeleteSamplers,
        [FN_glGenTextures] = FN_glDeleteTextures,
        [FN_glGenVertexArrays] = FN_glDeleteVertexArrays};
    Script *script = planner->script;
    script->first_cleanup = script->call_count;
    while (planner->enabled_arrays)
        CALL(glDisableVertexAttribArray, INT(--planner->enabled_arrays));
    for (int i = 0; i < planner->scene->step_count; i++) {
        Step reset = planner->scene->steps[i];
        reset.value = 0;
        if (reset.kind == STEP_SET_SEAMLESS || reset.kind == STEP_SET_UNIT_BIAS)
            step_plans[reset.kind].plan(planner, &reset);
    }
    activate_unit(planner, 0);
    for (int i = 0; i < script->first_cleanup; i++) {
        const Call made = script->calls[i];
        if (deleters[made.function])
            emit(planner, (Call){deleters[made.function], {made.args[0], made.args[1]}});
    }
}

Script *plan_scene(const Scene *scene, const Caps *caps)
{
    Planner planner = {.scene = scene, .caps = caps, .script = allocate(1, sizeof(Script))};
    for (int unit = 0; unit < MAX_UNITS; unit++)
        planner.bound[unit] = NO_OBJECT;
    plan_objects(&planner);
    for (int i = 0; i < scene->step_count; i++)
        plan_step(&planner, i);
    if (scene->probe_count)
        plan_read_back(&planner);
    plan_cleanup(&planner);
    return planner.script;
}
