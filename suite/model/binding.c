#include "suite/model/binding.h"

/* No specification states a precision for the lod. The Khronos suite's coarsest tier is 4 bits;
 * a computed lod gets as much again for its derivatives and its logarithm. */
#define EXPLICIT_LOD_ERROR (1.0 / 16)
#define COMPUTED_LOD_ERROR (1.0 / 8)

bool filter_uses_mipmaps(double filter)
{
    return filter != TOKEN_NEAREST && filter != TOKEN_LINEAR;
}

bool filter_blends_levels(double filter)
{
    return filter == TOKEN_NEAREST_MIPMAP_LINEAR || filter == TOKEN_LINEAR_MIPMAP_LINEAR;
}

bool filter_blends_texels(double filter)
{
    return filter == TOKEN_LINEAR || filter == TOKEN_LINEAR_MIPMAP_NEAREST ||
           filter == TOKEN_LINEAR_MIPMAP_LINEAR;
}

bool wrap_repeats(double wrap)
{
    return wrap == TOKEN_REPEAT || wrap == TOKEN_MIRRORED_REPEAT;
}

static bool is_power_of_two(int size)
{
    return (size & (size - 1)) == 0;
}

Binding resolve_binding(const State *state, int uniform)
{
    const Scene *scene = state->scene;
    const Unit *unit = &state->units[state->uniform_unit[uniform]];
    const int texture = unit->textures[scene->uniforms[uniform].target];
    Binding binding = {.state = state, .texture = texture, .unit_bias = unit->lod_bias};
    if (texture == NO_OBJECT) {
        binding.mismatched = true;
        return binding;
    }
    binding.shape = &state->textures[texture].shape;
    for (int param = 0; param < PARAM_COUNT; param++)
        binding.value[param] = unit->sampler != NO_OBJECT && param < SAMPLER_PARAM_COUNT
                                   ? state->samplers[unit->sampler].value[param]
                                   : state->textures[texture].settings.value[param];

    const double *value = binding.value;
    const bool compares = value[PARAM_MODE] != TOKEN_NONE;
    binding.single_tap = value[PARAM_MAG_FILTER] == TOKEN_NEAREST &&
                         (value[PARAM_MIN_FILTER] == TOKEN_NEAREST ||
                          value[PARAM_MIN_FILTER] == TOKEN_NEAREST_MIPMAP_NEAREST);
    binding.mismatched = compares == scene->uniforms[uniform].plain ||
                         binding.shape->flaw == FLAW_COLOUR ||
                         (value[PARAM_STENCIL_MODE] == TOKEN_STENCIL_INDEX &&
                          formats[binding.shape->format].layout == TOKEN_DEPTH_STENCIL);
    const Chain chain = mipmap_chain(&state->textures[texture]);
    binding.base = chain.base;
    binding.last = chain.last;
    binding.complete = filter_uses_mipmaps(value[PARAM_MIN_FILTER]) ? chain.whole : chain.has_base;

    /* State that a rectangle texture would refuse, from a sampler object (OpenGL 4.6, 8.2). */
    if (binding.shape->target == TARGET_RECT &&
        (wrap_repeats(value[PARAM_WRAP_S]) || wrap_repeats(value[PARAM_WRAP_T]) ||
         filter_uses_mipmaps(value[PARAM_MIN_FILTER])))
        binding.complete = false;

    /* OpenGL ES 2.0, 3.8.2. Such a texture can have no further levels either (3.7.1). */
    if ((state->caps->present & NEEDS(LIMITED_NPOT)) &&
        !(is_power_of_two(binding.shape->width) && is_power_of_two(binding.shape->height)) &&
        (wrap_repeats(value[PARAM_WRAP_S]) || wrap_repeats(value[PARAM_WRAP_T])))
        binding.complete = false;

    /* OpenGL ES 3 cannot filter sized depth without comparing; of unsized depth it says nothing. */
    if (apis[scene->api].es && state->caps->version >= 30 && !compares && !binding.single_tap) {
        binding.complete = false;
        binding.mismatched |= !format_is_sized(binding.shape->format);
    }
    return binding;
}

/* The loosest bounds that any version puts on the scale factor (OpenGL 4.6, 8.14.1). */
static Range computed_lod(double derivatives[2][2])
{
    const double ux = fabs(derivatives[0][0]), vx = fabs(derivatives[0][1]);
    const double uy = fabs(derivatives[1][0]), vy = fabs(derivatives[1][1]);
    const double low = most(most(ux, vx), most(uy, vy));
    const double high = most(most(ux, uy) + most(vx, vy), sqrt(2) * most(ux + vx, uy + vy));
    /* A constant varying may still show rounding noise as its derivative. */
    const double noise = 0x1p-10;
    return (Range){log2(most(low - noise, 0)) - COMPUTED_LOD_ERROR,
                   log2(high + noise) + COMPUTED_LOD_ERROR};
}

Range level_of_detail(const Binding *binding, const Lookup *lookup, const Probe *probe,
                      double derivatives[2][2])
{
    const unsigned takes = lookup->builtin.takes;
    Range lod = exactly(0); /* outside fragment shaders */
    if (takes & TAKES_LOD)
        lod = around(probe->lod, EXPLICIT_LOD_ERROR);
    else if ((takes & TAKES_GRADIENTS) || binding->state->scene->stage == STAGE_FRAGMENT)
        lod = computed_lod(derivatives);

    /* The sum is clamped to MAX_TEXTURE_LOD_BIAS, which is at least 2. */
    const double bias = binding->value[PARAM_LOD_BIAS] + binding->unit_bias +
                        (takes & TAKES_BIAS ? probe->bias : 0);
    return (Range){lod.low + least(bias, 2), lod.high + most(bias, -2)};
}

Range clamped_lod(const Binding *binding, Range lod)
{
    return range_clamp(lod, binding->value[PARAM_MIN_LOD], binding->value[PARAM_MAX_LOD]);
}

Range magnification_limit(const Binding *binding)
{
    const double min = binding->value[PARAM_MIN_FILTER];
    const int version = binding->state->caps->version;
    const bool special = binding->value[PARAM_MAG_FILTER] == TOKEN_LINEAR &&
                         filter_uses_mipmaps(min) && !filter_blends_texels(min);
    if (!special || version >= (apis[binding->state->scene->api].es ? 30 : 46))
        return exactly(0);
    return (Range){version < 30 ? 0.5 : 0, 0.5};
}

void possible_levels(const Binding *binding, Range lod, int *first, int *last)
{
    const double filter = binding->value[PARAM_MIN_FILTER];
    const Range limit = magnification_limit(binding);
    *first = *last = binding->base;
    if (!filter_uses_mipmaps(filter) || lod.high <= limit.low)
        return;
    /* At k + 0.5 the nearest level is either one. */
    const bool blends = filter_blends_levels(filter);
    const double low = blends ? floor(lod.low) : ceil(lod.low + 0.5) - 1;
    const double high = blends ? floor(lod.high) + 1 : floor(lod.high + 0.5);
    if (lod.low > limit.high)
        *first = (int)clamp(binding->base + low, binding->base, binding->last);
    *last = (int)clamp(binding->base + high, binding->base, binding->last);
}
