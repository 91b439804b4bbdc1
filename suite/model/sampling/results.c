#include "suite/model/sampling/results.h"

#include "suite/model/sampling/levels.h"
#include "suite/model/sampling/texels.h"

/* OpenGL 4.6, 11.1.3.4. */
Legal size_query(const Binding *binding, const Builtin *builtin, const Probe *probe)
{
    const Texture *shape = binding->shape;
    const Chain *chain = &binding->chain;
    Legal legal = {.whole = true};
    if (builtin->result == RESULT_LEVELS) {
        legal.width = filter_uses_mipmaps(binding->value[PARAM_MIN_FILTER]);
        legal.value[0] = exactly(chain->last - chain->base + 1);
        return legal;
    }
    const double lod = shape->target == TARGET_RECT ? 0 : rint(probe->lod);
    const bool is_clear = shape->target == TARGET_RECT || fabs(probe->lod - lod) < 0.45;
    if (!is_clear || !(lod == 0 ? chain->base <= chain->last
                                : lod > 0 && chain->whole && chain->base + lod <= chain->last))
        return legal;
    const int level = chain->base + (int)lod;
    legal.width = result_width(builtin, shape->target);
    legal.value[0] = exactly(level_extent(shape->width, level));
    legal.value[1] = exactly(level_extent(shape->height, level));
    if (targets[shape->target].arrayed)
        legal.value[legal.width - 1] = exactly(layer_count(shape));
    return legal;
}

/* GLSL 4.60, 8.9.1. */
Legal lod_query(const Binding *binding, const Builtin *builtin, Range lod)
{
    const double filter = binding->value[PARAM_MIN_FILTER];
    Range level = range_clamp(clamped_lod(binding, builtin, lod), 0,
                              binding->chain.last - binding->chain.base);
    if (!filter_uses_mipmaps(filter))
        level = exactly(0);
    else if (!filter_blends_levels(filter))
        level = (Range){ceil(level.low + 0.5) - 1, floor(level.high + 0.5)};
    return (Legal){.width = 2, .value = {level, lod}};
}

static bool is_plain(const Binding *binding, const Lookup *lookup)
{
    return binding->state->scene->uniforms[lookup->uniform].plain;
}

/* No text says whether the swizzle comes after this. Of a GLSL 1.20 vec4, OpenGL 2.1 (3.11.2) and
 * 4.6 (11.1.3.5) agree only on the zeros. */
Legal incomplete_result(const Binding *binding, const Lookup *lookup, const Probe *probe)
{
    const bool plain = is_plain(binding, lookup), gathers = lookup->builtin.result == RESULT_GATHER;
    Legal legal = {.whole = true, .width = builtin_compares(&lookup->builtin)};
    if (plain || gathers)
        legal.width = 4;
    legal.value[3] = exactly(plain);
    for (int i = 0; i < (plain ? 4 : 1); i++)
        if (binding->value[PARAM_SWIZZLE_R + i] != TOKEN_RED + i)
            legal.width = 0;
    /* A gather may also compare with four texels of 0 (OpenGL 4.6, 8.14.2). */
    const bool may_pass =
        gathers &&
        (compare_depth(binding, around(probe->at.reference, 0x1p-13), exactly(0)) & MAY_PASS);
    for (int i = 0; i < 4 && may_pass; i++)
        legal.value[i].high = 1;
    return legal;
}

/* OpenGL 4.6, 11.1.3.5; OpenGL 2.1, 3.8.14. From 4.2 on the depth mode is disputed: see basis.c. */
void spread_result(const Binding *binding, const Lookup *lookup, Legal *legal)
{
    const Scene *scene = binding->state->scene;
    const bool plain = is_plain(binding, lookup);
    const double mode = scene->api == API_COMPAT ? binding->value[PARAM_DEPTH_MODE] : TOKEN_RED;
    const Range r = legal->value[0], zero = exactly(0), one = exactly(1);
    /* On OpenGL ES an unsized format is luminance or red, by the version behind it. So is any
     * before OpenGL 3.2, where a context that is asked for no profile may have the depth mode. */
    const bool either = apis[scene->api].es
                            ? !format_is_sized(binding->shape->format)
                            : scene->api == API_CORE && binding->state->caps->version < 32;
    const Range green = mode == TOKEN_LUMINANCE || mode == TOKEN_INTENSITY ? r
                        : either                                           ? range_union(r, zero)
                                                                           : zero;
    const Range spread[4] = {mode == TOKEN_ALPHA ? zero : r, green, green,
                             mode == TOKEN_ALPHA || mode == TOKEN_INTENSITY ? r : one};
    for (int i = 0; i < 4; i++) {
        const double source = binding->value[PARAM_SWIZZLE_R + i];
        const bool constant = source == TOKEN_ZERO || source == TOKEN_ONE;
        legal->value[i] = constant ? exactly(source) : spread[(int)source - TOKEN_RED];
    }
    const bool vector = plain || (lookup->builtin.result == RESULT_LEGACY && scene->whole_vector);
    legal->width = vector && !either ? 4 : 1;
    legal->graded &= mode != TOKEN_ALPHA && binding->value[PARAM_SWIZZLE_R] == TOKEN_RED;
}

void pick_components(const Lookup *lookup, Legal *legal)
{
    for (int i = 0; i < 4 && lookup->components; i++)
        if (!(lookup->components >> i & 1))
            legal->value[i] = exactly(0);
    legal->graded &= !lookup->components || (lookup->components & 1);
}
