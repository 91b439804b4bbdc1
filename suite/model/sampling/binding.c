#include "suite/model/sampling/binding.h"

#include "suite/model/errors.h"

bool wrap_repeats(double wrap)
{
    return wrap == TOKEN_REPEAT || wrap == TOKEN_MIRRORED_REPEAT;
}

static bool filters_take_one_texel(const double value[PARAM_COUNT])
{
    return value[PARAM_MAG_FILTER] == TOKEN_NEAREST &&
           (value[PARAM_MIN_FILTER] == TOKEN_NEAREST ||
            value[PARAM_MIN_FILTER] == TOKEN_NEAREST_MIPMAP_NEAREST);
}

/* OpenGL ES 3 cannot filter sized depth without comparing; of unsized depth it says nothing. */
static bool filters_raw_depth_on_es3(const Binding *binding)
{
    return apis[binding->state->scene->api].es && binding->state->caps->version >= 30 &&
           binding->value[PARAM_MODE] == TOKEN_NONE && !filters_take_one_texel(binding->value);
}

static bool is_complete(const Binding *binding)
{
    const double *value = binding->value;
    const Texture *shape = binding->shape;
    /* State that a rectangle texture would refuse, from a sampler object (OpenGL 4.6, 8.2). */
    for (Param param = 0; param < PARAM_COUNT && shape->target == TARGET_RECT; param++)
        if (param != PARAM_WRAP_R && unfit_for_rectangle(param, value[param]))
            return false;
    /* OpenGL ES 2.0, 3.8.2. Such a texture can have no further levels either (3.7.1). */
    if (binding->state->caps->present.has[REQUIRES_LIMITED_NPOT] && has_odd_size(shape) &&
        (wrap_repeats(value[PARAM_WRAP_S]) || wrap_repeats(value[PARAM_WRAP_T])))
        return false;
    return !filters_raw_depth_on_es3(binding) &&
           (filter_uses_mipmaps(value[PARAM_MIN_FILTER]) ? binding->chain.whole
                                                         : binding->chain.has_base);
}

/* OpenGL 4.6, 11.1.3.5 and 8.14.1. */
static const char *why_undefined(const Binding *binding, bool plain)
{
    /* A view's TEXTURE_IMMUTABLE_LEVELS is its original's (OpenGL 4.6, 8.14.3 and 8.18). */
    if (binding->shape->view.used && binding->value[PARAM_BASE_LEVEL] >= binding->shape->levels)
        return "the base level is beyond the view, and the texts do not clamp it to the view's "
               "levels";
    const double *value = binding->value;
    const Texture *shape = binding->shape;
    if (shape->flaw == FLAW_COLOUR)
        return "the texture holds no depth";
    if (!plain && value[PARAM_MODE] == TOKEN_NONE)
        return "a shadow sampler needs the compare mode COMPARE_REF_TO_TEXTURE";
    if (plain && value[PARAM_MODE] != TOKEN_NONE)
        return "a plain sampler needs the compare mode NONE";
    if (value[PARAM_STENCIL_MODE] == TOKEN_STENCIL_INDEX &&
        formats[shape->format].layout == TOKEN_DEPTH_STENCIL)
        return "the stencil mode hides the depth";
    if (filters_raw_depth_on_es3(binding) && !format_is_sized(shape->format))
        return "OpenGL ES 3 may or may not filter unsized depth";
    if (value[PARAM_MIN_LOD] > value[PARAM_MAX_LOD])
        return "the min lod is above the max lod";
    /* OpenGL 3.3, 3.8.2, makes it incomplete, and 4.2 takes that back. */
    if (binding->complete && shape->target == TARGET_RECT && binding->state->caps->version < 42 &&
        unfit_for_rectangle(PARAM_WRAP_R, value[PARAM_WRAP_R]))
        return "before OpenGL 4.2, a sampler's WRAP_R can make a rectangle texture incomplete";
    const int last =
        filter_uses_mipmaps(value[PARAM_MIN_FILTER]) ? binding->chain.last : binding->chain.base;
    if (uses_stray_level(&binding->state->textures[binding->texture], binding->chain.base, last))
        return "a level that is read is flawed, or is left from an earlier size";
    return nullptr;
}

Binding resolve_binding(const State *state, int uniform)
{
    const Uniform *declared = &state->scene->uniforms[uniform];
    const Unit *unit = &state->units[state->uniform_unit[uniform]];
    Binding binding = {
        .state = state, .texture = unit->textures[declared->target], .unit_bias = unit->lod_bias};
    if (binding.texture == NO_OBJECT) {
        /* The default texture is incomplete, and is no depth texture. */
        for (Param param = 0; param < PARAM_COUNT; param++)
            binding.value[param] = parameters[param].initial;
        binding.undefined = declared->plain ? nullptr : "no texture is bound";
        return binding;
    }
    const TextureObject *texture = &state->textures[binding.texture];
    for (int param = 0; param < PARAM_COUNT; param++)
        binding.value[param] = unit->sampler != NO_OBJECT && sampler_has_param(param)
                                   ? state->samplers[unit->sampler].value[param]
                                   : texture->settings.value[param];
    binding.shape = &texture->shape;
    binding.chain = mipmap_chain(texture);
    binding.anisotropic = binding.value[PARAM_ANISOTROPY] > 1;
    binding.single_tap = filters_take_one_texel(binding.value) && !binding.anisotropic;
    binding.complete = is_complete(&binding);
    binding.undefined = why_undefined(&binding, declared->plain);
    return binding;
}
