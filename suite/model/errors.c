#include "suite/model/errors.h"

#include "suite/model/sampling/operands.h"

bool unfit_for_rectangle(Param param, double value)
{
    if (param == PARAM_MIN_FILTER)
        return filter_uses_mipmaps(value);
    return param_is_wrap(param) && value != TOKEN_CLAMP && value != TOKEN_CLAMP_TO_EDGE &&
           value != TOKEN_CLAMP_TO_BORDER;
}

/* OpenGL 4.6, 8.10. */
static Token parameter_error(const Step *step, bool rectangle)
{
    const ValueKind kind = parameters[step->param].kind;
    if (kind == VALUE_TOKEN && (!find_choice(step->param, step->value) ||
                                (rectangle && unfit_for_rectangle(step->param, step->value))))
        return TOKEN_INVALID_ENUM;
    if ((kind == VALUE_INTEGER && step->value < 0) ||
        (step->param == PARAM_ANISOTROPY && step->value < 1))
        return TOKEN_INVALID_VALUE;
    if (rectangle && step->param == PARAM_BASE_LEVEL && step->value != 0)
        return TOKEN_INVALID_OPERATION;
    return TOKEN_NO_ERROR;
}

static bool sampler_types_clash(const State *state)
{
    const Uniform *uniforms = state->scene->uniforms;
    for (int a = 0; a < state->scene->uniform_count; a++)
        for (int b = 0; b < a; b++)
            if (state->uniform_unit[a] == state->uniform_unit[b] &&
                (uniforms[a].target != uniforms[b].target ||
                 uniforms[a].plain != uniforms[b].plain))
                return true;
    return false;
}

Token step_error(const State *state, const Step *step)
{
    switch (step->kind) {
    case STEP_SET_TEXTURE:
        return parameter_error(step, state->textures[step->object].shape.target == TARGET_RECT);
    case STEP_SET_SAMPLER:
        return parameter_error(step, false);
    case STEP_LOAD_MATRIX:
        return load_is_refused(step) ? TOKEN_INVALID_VALUE : TOKEN_NO_ERROR;
    case STEP_GENERATE_MIPMAP:
        return apis[state->scene->api].es ? TOKEN_INVALID_OPERATION : TOKEN_NO_ERROR;
    case STEP_SPECIFY_3D:
    case STEP_VIEW_AS_OTHER:
        return TOKEN_INVALID_OPERATION;
    case STEP_DRAW:
        return sampler_types_clash(state) ? TOKEN_INVALID_OPERATION : TOKEN_NO_ERROR;
    default:
        return TOKEN_NO_ERROR;
    }
}

Range legal_errors(const State *state, const Step *step)
{
    const Token error = step_error(state, step);
    /* For a rectangle's base level, ARB_texture_rectangle and the versions before OpenGL 4.4 name
     * one or another of three errors. */
    if (step->kind == STEP_SET_TEXTURE && error == TOKEN_INVALID_OPERATION &&
        state->caps->version < 44)
        return (Range){TOKEN_INVALID_ENUM, TOKEN_INVALID_OPERATION};
    return exactly(error);
}
