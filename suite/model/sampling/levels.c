#include "suite/model/sampling/levels.h"

/* No specification states a precision for the lod. The Khronos suite's coarsest tier is 4 bits;
 * a computed lod gets as much again for its derivatives and its logarithm. */
static constexpr double LOD_STEP = 1.0 / 16;
static constexpr double COMPUTED_LOD_ERROR = 1.0 / 8;
/* MAX_TEXTURE_LOD_BIAS is at least this. */
static constexpr double LEAST_BIAS_LIMIT = 2;

bool lod_is_computed(const Scene *scene, const Builtin *builtin)
{
    return (builtin->takes & TAKES_GRADIENTS) || uses_implicit_derivatives(builtin, scene->stage);
}

/* The loosest bounds that any version puts on the scale factor (OpenGL 4.6, 8.14.1). */
static Range computed_lod(const Derivatives *derivatives)
{
    const Range ux = derivatives->of[0][0], vx = derivatives->of[0][1];
    const Range uy = derivatives->of[1][0], vy = derivatives->of[1][1];
    const double low = most(most(ux.low, vx.low), most(uy.low, vy.low));
    const double high = most(most(ux.high, uy.high) + most(vx.high, vy.high),
                             sqrt(2) * most(ux.high + vx.high, uy.high + vy.high));
    return widened((Range){log2(low), log2(high)}, COMPUTED_LOD_ERROR);
}

static Range perhaps_clamped(Range bias)
{
    return range_union(bias, range_clamp(bias, -LEAST_BIAS_LIMIT, LEAST_BIAS_LIMIT));
}

/* The sum is clamped, and so may its terms be, or those that the API supplies. */
static Range total_bias(const Binding *binding, double shader_bias)
{
    const Range state = range_sum(perhaps_clamped(exactly(binding->value[PARAM_LOD_BIAS])),
                                  perhaps_clamped(exactly(binding->unit_bias)));
    return perhaps_clamped(
        range_sum(perhaps_clamped(state), perhaps_clamped(exactly(shader_bias))));
}

Range level_of_detail(const Binding *binding, const Builtin *builtin, const Probe *probe,
                      const Derivatives *derivatives)
{
    Range lod = exactly(0); /* outside fragment shaders */
    if (builtin->takes & TAKES_LOD) {
        lod = around(probe->lod, LOD_STEP);
    } else if (lod_is_computed(binding->state->scene, builtin)) {
        lod = computed_lod(derivatives);
        /* An anisotropic filter may take more samples from any finer level. */
        lod.low = binding->anisotropic ? -INFINITY : lod.low;
    }
    return range_sum(lod, total_bias(binding, builtin->takes & TAKES_BIAS ? probe->bias : 0));
}

Range clamped_lod(const Binding *binding, const Builtin *builtin, Range lod)
{
    const double min = binding->value[PARAM_MIN_LOD] / LOD_STEP;
    const double max = binding->value[PARAM_MAX_LOD] / LOD_STEP;
    lod = (Range){clamp(lod.low, floor(min) * LOD_STEP, floor(max) * LOD_STEP),
                  clamp(lod.high, ceil(min) * LOD_STEP, ceil(max) * LOD_STEP)};
    /* Without derivatives or a lod, OpenGL 4.6 (11.1.3.5) biases and clamps a lod of 0, while
     * GLSL 4.60 (8.9) names the base level. */
    const bool has_lod =
        (builtin->takes & TAKES_LOD) || lod_is_computed(binding->state->scene, builtin);
    return has_lod ? lod : range_union(lod, exactly(0));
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
    const Chain *chain = &binding->chain;
    const double filter = binding->value[PARAM_MIN_FILTER];
    const Range limit = magnification_limit(binding);
    *first = *last = chain->base;
    /* EXT_texture_filter_anisotropic lets a driver ignore the filters, and use what levels there
     * are. */
    if (binding->anisotropic && !filter_uses_mipmaps(filter) && lod.high > 0)
        *last = (int)most(chain->base, least(chain->base + floor(lod.high) + 1,
                                             least(chain->last, binding->shape->levels - 1)));
    if (!filter_uses_mipmaps(filter) || lod.high <= limit.low)
        return;
    /* At k + 0.5 the nearest level is either one. */
    const bool blends = filter_blends_levels(filter) || binding->anisotropic;
    const double low = blends ? floor(lod.low) : ceil(lod.low + 0.5) - 1;
    const double high = blends ? floor(lod.high) + 1 : floor(lod.high + 0.5);
    if (lod.low > limit.high)
        *first = (int)clamp(chain->base + low, chain->base, chain->last);
    *last = (int)clamp(chain->base + high, chain->base, chain->last);
}
