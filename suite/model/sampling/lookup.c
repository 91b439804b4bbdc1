#include "suite/model/sampling/lookup.h"

#include "suite/model/sampling/place.h"
#include "suite/model/sampling/results.h"
#include "suite/model/sampling/texels.h"

/* No specification states a sub-texel precision; 4 bits is the Khronos suite's coarsest tier. */
static constexpr double SUBTEXEL = 1.0 / 16;
/* A footprint of more texels than this is taken to hold any depth. */
static constexpr double MAX_FOOTPRINT = 1024;

/* Everything that a lookup may have read, for each component. */
typedef struct {
    const Binding *binding;
    const Lookup *lookup;
    const Probe *probe;
    Range reference;
    unsigned outcomes[4];
    bool unbounded; /* the footprint is too large to be read */
    Trace *trace;
} Reading;

static int texel_offset(const Reading *reading, int axis, int component)
{
    const unsigned takes = reading->lookup->builtin.takes;
    const int variable = takes & TAKES_VARIABLE_OFFSET ? reading->probe->offset[axis] : 0;
    if (!(takes & (TAKES_OFFSET | TAKES_FOUR_OFFSETS)))
        return variable;
    return variable + reading->lookup->offsets[takes & TAKES_OFFSET ? 0 : component][axis];
}

static bool clamps_coordinate(double wrap)
{
    return wrap == TOKEN_CLAMP || wrap == TOKEN_MIRROR_CLAMP_EXT;
}

/* u or v in texels of the image, with the offset that goes with a component. */
static Range texel_coordinate(const Reading *reading, const Image *image, const ImagePoint *place,
                              int axis, int component)
{
    const Binding *binding = reading->binding;
    if (axis >= targets[binding->shape->target].coordinates)
        return exactly(0.5);
    const int size = axis ? image->height : image->width;
    const int offset = texel_offset(reading, axis, component);
    const bool stretches = binding->anisotropic && reading->lookup->builtin.result != RESULT_GATHER;
    const double error = place->error[axis] + (stretches ? place->extent[axis] : 0);
    Range at = around(place->st[axis] * size, error * size);
    const double wrap = binding->value[PARAM_WRAP_S + axis];
    if (!clamps_coordinate(wrap))
        return widened(range_sum(at, exactly(offset)), SUBTEXEL);
    /* OpenGL 2.1 (3.8.7) clamps before the offset is added, and 3.0 (3.9.7) after. */
    const int low = wrap == TOKEN_CLAMP ? 0 : -size;
    at = range_union(range_sum(range_clamp(at, low, size), exactly(offset)),
                     range_clamp(range_sum(at, exactly(offset)), low, size));
    return widened(at, SUBTEXEL);
}

static void read_depth(Reading *reading, int component, Range depth)
{
    reading->trace->depth[component] = range_union(reading->trace->depth[component], depth);
    if (reading->outcomes[component] != MAY_DO_EITHER)
        reading->outcomes[component] |= compare_depth(reading->binding, reading->reference, depth);
}

/* The extensions give MIRROR_CLAMP_TO_EDGE as the magnitude of the coordinate, which swaps i0 and
 * i1 below 0. OpenGL 4.4 (table 8.19) mirrors each index. */
static bool mirrors_first(const Binding *binding, int axis)
{
    return binding->value[PARAM_WRAP_S + axis] == TOKEN_MIRROR_CLAMP_TO_EDGE &&
           binding->state->caps->extension[REQUIRES_MIRROR_CLAMP] &&
           !(targets[binding->shape->target].cube && binding->state->seamless);
}

static void read_component(Reading *reading, const Image *image, const ImagePoint *place,
                           int component)
{
    static const int gather_corners[4][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    const Binding *binding = reading->binding;
    const Builtin *builtin = &reading->lookup->builtin;
    const TargetInfo *target = &targets[binding->shape->target];
    const bool gathers = builtin->result == RESULT_GATHER;
    const bool filtered = gathers || !binding->single_tap;
    Range span[2];
    double nominal[2];
    for (int axis = 0; axis < 2; axis++) {
        const Range at = texel_coordinate(reading, image, place, axis, component);
        const int corner =
            builtin->takes & TAKES_FOUR_OFFSETS ? 0 : gather_corners[component][axis];
        const double shift = gathers ? corner - 0.5 : 0;
        /* The texts let a filtered comparison read "more than one" texel without saying which.
         * Allow the 2x2 footprint and one more texel on each side. */
        const double reach = filtered && !gathers && axis < target->coordinates ? 1.5 : 0;
        span[axis] = (Range){floor(at.low + shift - reach), floor(at.high + shift + reach)};
        nominal[axis] = floor(middle(at) + shift);
        if (gathers && at.low < 0 && mirrors_first(binding, axis))
            span[axis] =
                range_union(span[axis], (Range){floor(at.low - shift), floor(at.high - shift)});
    }
    const double area = (span[0].high - span[0].low + 1) * (span[1].high - span[1].low + 1);
    const bool wanders = target->cube && binding->anisotropic && !gathers &&
                         (least(span[0].low, span[1].low) < -2 ||
                          most(span[0].high, span[1].high) > image->width + 1);
    if (!(area <= MAX_FOOTPRINT) || wanders) {
        read_depth(reading, component, any_number());
        reading->unbounded = true;
        return;
    }
    for (int j = (int)span[1].low; j <= (int)span[1].high; j++) {
        for (int i = (int)span[0].low; i <= (int)span[0].high; i++) {
            Texel *read =
                i == nominal[0] && j == nominal[1] ? &reading->trace->texel[component] : nullptr;
            read_depth(reading, component, fetch_depth(image, i, j, filtered, read));
        }
    }
}

/* What ordinary filtering makes of the comparison results of one level. */
static Range ideal_in_level(const Reading *reading, const ImagePoint *place, int level, int layer,
                            bool bilinear)
{
    const Image image = image_at(reading->binding, level, layer);
    Range sum = exactly(0);
    double uv[2];
    for (int axis = 0; axis < 2; axis++) {
        const Range at = texel_coordinate(reading, &image, place, axis, 0);
        if (!bilinear && floor(at.low) != floor(at.high))
            return (Range){0, 1};
        uv[axis] = bilinear ? middle(at) - 0.5 : floor(at.low);
    }
    for (int tap = 0; tap < 4; tap++) {
        const double i = floor(uv[0]) + (tap & 1), j = floor(uv[1]) + (tap >> 1);
        const double weight = (1 - fabs(uv[0] - i)) * (1 - fabs(uv[1] - j));
        const Outcomes outcomes =
            compare_depth(reading->binding, reading->reference,
                          fetch_depth(&image, (int)i, (int)j, bilinear, nullptr));
        sum.low += outcomes == MAY_PASS ? weight : 0;
        sum.high += outcomes & MAY_PASS ? weight : 0;
    }
    return sum;
}

static Range ideal_at_lod(const Reading *reading, const ImagePoint *place, int layer, double lod)
{
    const Binding *binding = reading->binding;
    const bool magnified = lod <= magnification_limit(binding).low;
    const double filter = binding->value[magnified ? PARAM_MAG_FILTER : PARAM_MIN_FILTER];
    const double level = !filter_uses_mipmaps(filter) ? binding->chain.base
                         : filter_blends_levels(filter)
                             ? least(binding->chain.base + lod, binding->chain.last)
                             : least(binding->chain.base + floor(lod + 0.5), binding->chain.last);
    const bool bilinear = filter_blends_texels(filter);
    const double weight = level - floor(level);
    const Range fine = ideal_in_level(reading, place, (int)level, layer, bilinear);
    const Range coarse =
        weight > 0 ? ideal_in_level(reading, place, (int)level + 1, layer, bilinear) : fine;
    return (Range){fine.low + weight * (coarse.low - fine.low),
                   fine.high + weight * (coarse.high - fine.high)};
}

static void read_layer(Reading *reading, const ImagePoint *place, int layer, Legal *legal)
{
    const Binding *binding = reading->binding;
    const bool gathers = reading->lookup->builtin.result == RESULT_GATHER;
    const Range lod = clamped_lod(binding, &reading->lookup->builtin, place->lod);
    int first = binding->chain.base, last = first;
    if (!gathers)
        possible_levels(binding, lod, &first, &last);
    for (int level = last; level >= first; level--) {
        const Image image = image_at(binding, level, layer);
        for (int component = 0; component < (gathers ? 4 : 1); component++)
            read_component(reading, &image, place, component);
    }
    legal->graded &= !reading->unbounded;
    if (!legal->graded)
        return;
    /* The ideal is linear in the lod between whole numbers, so its extremes lie at those, at the
     * ends, and where magnification may end. */
    const Range useful = range_clamp(lod, 0, binding->chain.last - binding->chain.base + 1);
    legal->ideal = range_union(legal->ideal, ideal_at_lod(reading, place, layer, useful.low));
    for (int half = (int)(2 * useful.low) + 1;
         useful.low < useful.high && half < 2 * useful.high + 1; half++)
        legal->ideal = range_union(
            legal->ideal, ideal_at_lod(reading, place, layer, least(half / 2.0, useful.high)));
}

/* At k + 0.5, rounding to even and rounding up are both right (OpenGL 4.6, 8.14.2). */
static Range possible_layers(const Texture *shape, Range layer)
{
    const Range rounded = {least(rint(layer.low), floor(layer.low + 0.5)), floor(layer.high + 0.5)};
    return range_clamp(rounded, 0, layer_count(shape) - 1);
}

static void read_texture(Reading *reading, const Operands *operands, Legal *legal)
{
    const Binding *binding = reading->binding;
    const int faces = targets[binding->shape->target].cube ? CUBE_FACES : 1;
    const Range layers = possible_layers(binding->shape, operands->layer);
    Trace *trace = reading->trace;
    for (int face = 0; face < faces; face++) {
        if (faces > 1 && !face_is_possible(&cube_faces[face], operands))
            continue;
        const ImagePoint place =
            find_place(binding, reading->probe, operands, faces > 1 ? &cube_faces[face] : nullptr);
        trace->s = place.st[0];
        trace->t = place.st[1];
        trace->lod = range_union(trace->lod, place.lod);
        for (int layer = (int)layers.low; layer <= (int)layers.high; layer++)
            read_layer(reading, &place, layer * faces + face, legal);
    }
}

static Range result_of(unsigned outcomes, double fail_value)
{
    return (Range){outcomes & MAY_FAIL ? fail_value : 1, outcomes & MAY_PASS ? 1 : fail_value};
}

/* Whether ordinary filtering has one ideal result to hold a driver against. */
static bool has_ideal(const Binding *binding, const Builtin *builtin)
{
    const bool clamps = clamps_coordinate(binding->value[PARAM_WRAP_S]) ||
                        clamps_coordinate(binding->value[PARAM_WRAP_T]);
    return !binding->anisotropic && binding->value[PARAM_FAIL_VALUE] == 0 &&
           !(clamps && offset_count(builtin));
}

static Legal no_texel(Trace *trace, const char *remark, Legal legal)
{
    trace->remark = remark;
    return legal;
}

static Legal look_up(const Binding *binding, const Lookup *lookup, const Probe *probe, Trace *trace)
{
    const ResultKind kind = lookup->builtin.result;
    const bool plain = binding->state->scene->uniforms[lookup->uniform].plain;
    if (kind == RESULT_GATHER && binding->value[PARAM_SWIZZLE_R] != TOKEN_RED)
        return no_texel(trace, "a gather may swizzle before or after it compares", (Legal){});
    Operands operands;
    const char *undefined = find_operands(binding, probe, &operands);
    if (undefined)
        return no_texel(trace, undefined, (Legal){});

    Reading reading = {binding, lookup, probe, operands.reference, .trace = trace};
    Legal legal = {.whole = !plain && (binding->single_tap || kind == RESULT_GATHER),
                   .ideal = empty_range()};
    const bool filters = !plain && !legal.whole && kind != RESULT_LOD;
    legal.graded = filters && has_ideal(binding, &lookup->builtin);
    trace->reference = middle(operands.reference);
    read_texture(&reading, &operands, &legal);
    if (kind == RESULT_LOD)
        return no_texel(trace, "a query reads no texel",
                        lod_query(binding, &lookup->builtin, trace->lod));
    /* A driver need not compare several texels: it may filter the depths and compare once
     * (OpenGL 4.6, 8.23.1). Only EQUAL and NOTEQUAL can then give what no texel would. */
    if (filters)
        read_depth(&reading, 0, trace->depth[0]);

    const double fail_value = clamp(binding->value[PARAM_FAIL_VALUE], 0, 1);
    for (int i = 0; i < 4; i++)
        legal.value[i] = plain ? trace->depth[0] : result_of(reading.outcomes[i], fail_value);
    legal.whole &= fail_value == 0;
    /* The tap beyond a cube's corner may be the mean of three results (OpenGL 4.6, 8.13.1). */
    for (int i = 0; i < 4 && kind == RESULT_GATHER; i++)
        legal.whole &= isfinite(trace->depth[i].low);
    legal.width = 4;
    if (kind != RESULT_GATHER)
        spread_result(binding, lookup, &legal);
    return legal;
}

Legal legal_results(const Binding *binding, const Probe *probe, Trace *trace)
{
    const Lookup *lookup = probe_lookup(binding->state->scene, probe);
    const ResultKind kind = lookup->builtin.result;
    *trace = (Trace){.texture = binding->texture,
                     .format = binding->shape ? binding->shape->format : FORMAT_D16,
                     .function = (Token)binding->value[PARAM_FUNC],
                     .single_tap = binding->single_tap,
                     .incomplete = !binding->undefined && !binding->complete,
                     .lod = empty_range(),
                     .depth = {empty_range(), empty_range(), empty_range(), empty_range()}};
    Legal legal;
    if (binding->undefined)
        legal = no_texel(trace, binding->undefined, (Legal){});
    else if (!binding->shape || !binding->complete)
        legal =
            no_texel(trace, "the texture is incomplete", incomplete_result(binding, lookup, probe));
    else if (kind == RESULT_SIZE || kind == RESULT_LEVELS)
        legal =
            no_texel(trace, "a query reads no texel", size_query(binding, &lookup->builtin, probe));
    else
        legal = look_up(binding, lookup, probe, trace);
    pick_components(lookup, &legal);
    return legal;
}
