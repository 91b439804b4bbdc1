#include "suite/model/state.h"

#include "suite/model/raycast.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* Uploads clamp to [0, 1], for floating-point formats too (OpenGL ES 3.2, 8.5). */
static void upload(State *state, int texture, const Texture *source)
{
    const int count = texel_count(source);
    const bool in_shorts = upload_type(source) == TOKEN_UNSIGNED_SHORT;
    for (int i = 0; i < count; i++) {
        const double depth = clamp(source->depths[i], 0, 1);
        const double stored = in_shorts ? (int)(depth * 0xffff + 0.5) / (double)0xffff : depth;
        state->texels[texture][i] = source->blank ? (Range){-INFINITY, INFINITY} : exactly(stored);
    }
}

void state_start(State *state, const Scene *scene, const Caps *caps)
{
    *state = (State){.scene = scene, .caps = caps};
    state->seamless = apis[scene->api].es && caps->version >= 30;
    Settings initial;
    for (Param param = 0; param < PARAM_COUNT; param++)
        initial.value[param] = parameters[param].initial;
    for (int i = 0; i < MAX_SAMPLER_OBJECTS; i++)
        state->samplers[i] = initial;
    for (Unit *unit = state->units; unit < state->units + MAX_UNITS; unit++) {
        unit->sampler = NO_OBJECT;
        for (Target target = 0; target < TARGET_COUNT; target++)
            unit->textures[target] = NO_OBJECT;
    }

    for (int i = 0; i < scene->texture_count; i++) {
        const Texture *texture = &scene->textures[i];
        double *value = state->textures[i].value;
        state->textures[i] = initial;
        if (texture->target == TARGET_RECT) {
            value[PARAM_MIN_FILTER] = TOKEN_LINEAR;
            value[PARAM_WRAP_S] = value[PARAM_WRAP_T] = value[PARAM_WRAP_R] = TOKEN_CLAMP_TO_EDGE;
        }
        if (!texture->view.used) {
            state->texels[i] = reallocate(NULL, (size_t)texel_count(texture) * sizeof(Range));
            upload(state, i, texture);
        }
    }
}

void state_end(State *state)
{
    for (int i = 0; i < MAX_TEXTURES; i++)
        free(state->texels[i]);
}

Range *state_image(const State *state, int texture, int level, int layer)
{
    const Texture *shape = &state->scene->textures[texture];
    if (shape->view.used)
        return state_image(state, shape->view.of, level + shape->view.level,
                           layer + shape->view.layer);
    return state->texels[texture] + texel_index(shape, (Texel){level, layer, 0, 0});
}

bool wrap_repeats(double wrap)
{
    return wrap == TOKEN_REPEAT || wrap == TOKEN_MIRRORED_REPEAT;
}

static Token parameter_error(const Step *step, bool rectangle)
{
    const double value = step->value;
    bool legal = true;
    switch (step->param) {
    case PARAM_MODE:
        legal = value == TOKEN_NONE || value == TOKEN_COMPARE_REF_TO_TEXTURE;
        break;
    case PARAM_FUNC:
        legal = value >= TOKEN_NEVER && value <= TOKEN_ALWAYS;
        break;
    case PARAM_WRAP_S:
    case PARAM_WRAP_T:
        legal = !rectangle || !wrap_repeats(value);
        break;
    case PARAM_BASE_LEVEL:
    case PARAM_MAX_LEVEL:
        return value < 0 ? TOKEN_INVALID_VALUE : TOKEN_NO_ERROR;
    default:
        break;
    }
    return legal ? TOKEN_NO_ERROR : TOKEN_INVALID_ENUM;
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
    const Scene *scene = state->scene;
    switch (step->kind) {
    case STEP_SET_TEXTURE:
        return parameter_error(step, scene->textures[step->object].target == TARGET_RECT);
    case STEP_SET_SAMPLER:
        return parameter_error(step, false);
    case STEP_LOAD_MATRIX:
        return step->value != 0 && state->caps->version == 20 ? TOKEN_INVALID_VALUE
                                                              : TOKEN_NO_ERROR;
    case STEP_GENERATE_MIPMAP:
        return apis[scene->api].es ? TOKEN_INVALID_OPERATION : TOKEN_NO_ERROR;
    case STEP_SPECIFY_3D:
    case STEP_VIEW_AS_OTHER:
        return TOKEN_INVALID_OPERATION;
    case STEP_DRAW:
        return sampler_types_clash(state) ? TOKEN_INVALID_OPERATION : TOKEN_NO_ERROR;
    default:
        return TOKEN_NO_ERROR;
    }
}

static void render(State *state, const Step *step)
{
    const Texture *texture = &state->scene->textures[step->object];
    const int width = level_extent(texture->width, step->level);
    const int height = level_extent(texture->height, step->level);
    Range *image = state_image(state, step->object, step->level, step->layer);

    if (step->kind == STEP_DRAW_DEPTH)
        cast_depth_pass(&state->scene->passes[step->source], !formats[texture->format].bits, image,
                        width, height);
    else if (step->kind == STEP_BLIT_DEPTH)
        memcpy(image, state_image(state, step->source, 0, 0),
               (size_t)width * (size_t)height * sizeof *image);
    else
        for (int i = 0; i < width * height; i++)
            image[i] = exactly(clamp(step->value, 0, 1));
}

void apply_step(State *state, const Step *step)
{
    if (step_error(state, step) != TOKEN_NO_ERROR)
        return;
    switch (step->kind) {
    case STEP_BIND_TEXTURE:
        state->units[step->unit].textures[state->scene->textures[step->object].target] =
            step->object;
        break;
    case STEP_BIND_SAMPLER:
        state->units[step->unit].sampler = step->object;
        break;
    case STEP_POINT_UNIFORM:
        state->uniform_unit[step->object] = step->unit;
        break;
    case STEP_SET_TEXTURE:
        state->textures[step->object].value[step->param] = step->value;
        break;
    case STEP_SET_SAMPLER:
        state->samplers[step->object].value[step->param] = step->value;
        break;
    case STEP_SET_SEAMLESS:
        state->seamless = step->value != 0;
        break;
    case STEP_SET_UNIT_BIAS:
        state->units[step->unit].lod_bias = step->value;
        break;
    case STEP_UPLOAD:
        upload(state, step->object, &state->scene->textures[step->source]);
        break;
    case STEP_CLEAR_DEPTH:
    case STEP_DRAW_DEPTH:
    case STEP_BLIT_DEPTH:
        render(state, step);
        break;
    default:
        break;
    }
}
