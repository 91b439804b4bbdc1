#include "suite/model/lookup.h"

#include "suite/model/raycast.h"
#include "suite/model/texels.h"

/* No specification states a sub-texel precision; 4 bits is the Khronos suite's coarsest tier. */
#define SUBTEXEL (1.0 / 16)
/* Interpolation and a division, at the 2^-16 of GLSL ES 1.00 highp. */
#define OPERAND_ERROR 0x1p-14

/* The operands after the projective division. */
typedef struct {
    double coord[3], error[3];
    double derivative[2][3];
    Range reference;
} Operands;

/* A place on a face or layer, in [0, 1] across the texture. */
typedef struct {
    double st[2], error[2];
    Range lod; /* not clamped */
} Place;

/* Everything that a lookup may have read, for each component. */
typedef struct {
    const Binding *binding;
    const Lookup *lookup;
    const Probe *probe;
    Range reference;
    unsigned outcomes[4];
    Trace *trace;
} Reading;

/* value / w, how it changes to the next pixel in x and in y, and how far it can be off. */
static double divide(double value, const double step[2], const Probe *probe, bool projective,
                     double change[2], double *error)
{
    const double quotient = projective ? value / probe->at.w : value;
    for (int d = 0; d < 2; d++)
        change[d] =
            projective ? (value + step[d]) / (probe->at.w + probe->slope[d].w) - quotient : step[d];
    *error = OPERAND_ERROR * (1 + fabs(quotient)) + SUBPIXEL * (fabs(change[0]) + fabs(change[1]));
    return quotient;
}

/* Far from the image no texel is certain, unless the wrap mode makes every place there alike. */
static bool bring_within_reach(const Binding *binding, int axis, Operands *operands)
{
    const double reach = 0x1p12, distance = fabs(operands->coord[axis]);
    if (distance < reach)
        return true;
    if (!(distance < 0x1p40) || targets[binding->shape->target].cube || axis > 1 ||
        wrap_repeats(binding->value[PARAM_WRAP_S + axis]) || operands->error[axis] > distance / 2)
        return false;
    operands->coord[axis] = copysign(reach, operands->coord[axis]);
    operands->error[axis] = 0;
    return true;
}

static bool find_operands(const Binding *binding, const Lookup *lookup, const Probe *probe,
                          Operands *operands)
{
    const Scene *scene = binding->state->scene;
    const unsigned takes = lookup->builtin.takes;
    const bool projective = takes & TAKES_W;
    const Point *slope = probe->slope;
    if (projective && !(fabs(probe->at.w) > 2 * (fabs(slope[0].w) + fabs(slope[1].w))))
        return false;

    double change[2], error = 0;
    for (int i = 0; i < 3; i++) {
        operands->coord[i] =
            divide(probe->at.coord[i], (double[]){slope[0].coord[i], slope[1].coord[i]}, probe,
                   projective, change, &operands->error[i]);
        for (int d = 0; d < 2; d++)
            operands->derivative[d][i] =
                takes & TAKES_GRADIENTS ? probe->gradient[d][i] : change[d];
        if (!bring_within_reach(binding, i, operands))
            return false;
    }
    const double reference =
        divide(probe->at.reference, (double[]){slope[0].reference, slope[1].reference}, probe,
               projective, change, &error);
    operands->reference = around(reference, scene->exact && !projective ? 0 : error);
    return isfinite(reference);
}

static Place flat_place(const Texture *shape, const Operands *operands, double derivatives[2][2])
{
    Place place = {.st = {0.5, 0.5}};
    const int extent[2] = {shape->width, shape->height};
    for (int i = 0; i < 2 && i < targets[shape->target].coordinates; i++) {
        const double unit = shape->target == TARGET_RECT ? 1.0 / extent[i] : 1;
        place.st[i] = operands->coord[i] * unit;
        place.error[i] = operands->error[i] * unit;
        for (int d = 0; d < 2; d++)
            derivatives[d][i] = operands->derivative[d][i] * unit;
    }
    return place;
}

/* OpenGL 4.6, 8.13. */
static Place cube_place(const CubeFace *face, const Operands *operands, double derivatives[2][2])
{
    Place place = {0};
    const double major = along(face->major, operands->coord);
    const double error = most(operands->error[0], most(operands->error[1], operands->error[2]));
    for (int i = 0; i < 2; i++) {
        const int *axis = i ? face->t : face->s;
        const double across = along(axis, operands->coord) / major;
        place.st[i] = (across + 1) / 2;
        place.error[i] = error / major / 2 + 0x1p-10;
        for (int d = 0; d < 2; d++)
            derivatives[d][i] = (along(axis, operands->derivative[d]) -
                                 across * along(face->major, operands->derivative[d])) /
                                major / 2;
    }
    return place;
}

/* On a tie between the largest components, any of their faces may be chosen. */
static bool face_is_possible(const CubeFace *face, const Operands *operands)
{
    const double *c = operands->coord;
    const double largest = most(fabs(c[0]), most(fabs(c[1]), fabs(c[2])));
    return largest > 0 && along(face->major, c) >= largest * (1 - 0x1p-9);
}

static Place find_place(const Reading *reading, const Operands *operands, int face)
{
    const Binding *binding = reading->binding;
    const Texture *shape = binding->shape;
    double derivatives[2][2] = {{0}};
    Place place = targets[shape->target].cube ? cube_place(&cube_faces[face], operands, derivatives)
                                              : flat_place(shape, operands, derivatives);
    for (int d = 0; d < 2; d++) {
        derivatives[d][0] *= level_extent(shape->width, binding->base);
        derivatives[d][1] *= level_extent(shape->height, binding->base);
    }
    place.lod = level_of_detail(binding, reading->lookup, reading->probe, derivatives);
    for (int i = 0; i < 2; i++)
        if (binding->value[PARAM_WRAP_S + i] == TOKEN_CLAMP)
            place.st[i] = clamp(place.st[i], 0, 1);
    return place;
}

/* u or v in texels of the image, with the offset that goes with a component. */
static Range texel_coordinate(const Reading *reading, const Image *image, const Place *place,
                              int axis, int component)
{
    const unsigned takes = reading->lookup->builtin.takes;
    if (axis >= targets[reading->binding->shape->target].coordinates)
        return exactly(0.5);
    const int size = axis ? image->height : image->width;
    int offset = reading->probe->offset[axis];
    if (takes & (TAKES_OFFSET | TAKES_FOUR_OFFSETS))
        offset += reading->lookup->offsets[takes & TAKES_OFFSET ? 0 : component][axis];
    return around(place->st[axis] * size + offset, place->error[axis] * size + SUBTEXEL);
}

static void read_component(Reading *reading, const Image *image, const Place *place, int component)
{
    static const int gather_corners[4][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    const Builtin *builtin = &reading->lookup->builtin;
    const bool gathers = builtin->result == RESULT_GATHER;
    const bool filtered = gathers || !reading->binding->single_tap;
    int first[2], last[2], nominal[2];
    for (int axis = 0; axis < 2; axis++) {
        const Range at = texel_coordinate(reading, image, place, axis, component);
        const int corner =
            builtin->takes & TAKES_FOUR_OFFSETS ? 0 : gather_corners[component][axis];
        const double shift = gathers ? corner - 0.5 : 0;
        /* The texts let a filtered comparison read "more than one" texel without saying which.
         * Allow the 2x2 footprint and one more texel on each side. */
        const double reach = filtered && !gathers ? 1.5 : 0;
        first[axis] = (int)floor(at.low + shift - reach);
        last[axis] = (int)floor(at.high + shift + reach);
        nominal[axis] = (int)floor(middle(at) + shift);
    }
    Trace *trace = reading->trace;
    for (int j = first[1]; j <= last[1]; j++) {
        for (int i = first[0]; i <= last[0]; i++) {
            Texel *read = i == nominal[0] && j == nominal[1] ? &trace->texel[component] : NULL;
            const Range depth = fetch_depth(image, i, j, filtered, read);
            trace->depth[component] = range_union(trace->depth[component], depth);
            reading->outcomes[component] |=
                compare_depth(reading->binding, reading->reference, depth);
        }
    }
}

/* What ordinary filtering makes of the comparison results of one level. */
static Range ideal_in_level(const Reading *reading, const Place *place, int level, int layer,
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
                          fetch_depth(&image, (int)i, (int)j, bilinear, NULL));
        sum.low += outcomes == MAY_PASS ? weight : 0;
        sum.high += outcomes & MAY_PASS ? weight : 0;
    }
    return sum;
}

static Range ideal_at_lod(const Reading *reading, const Place *place, int layer, double lod)
{
    const Binding *binding = reading->binding;
    const bool magnified = lod <= magnification_limit(binding).low;
    const double filter = binding->value[magnified ? PARAM_MAG_FILTER : PARAM_MIN_FILTER];
    const double level = !filter_uses_mipmaps(filter) ? binding->base
                         : filter_blends_levels(filter)
                             ? least(binding->base + lod, binding->last)
                             : least(binding->base + floor(lod + 0.5), binding->last);
    const bool bilinear = filter_blends_texels(filter);
    const double weight = level - floor(level);
    const Range fine = ideal_in_level(reading, place, (int)level, layer, bilinear);
    const Range coarse =
        weight > 0 ? ideal_in_level(reading, place, (int)level + 1, layer, bilinear) : fine;
    return (Range){fine.low + weight * (coarse.low - fine.low),
                   fine.high + weight * (coarse.high - fine.high)};
}

static void read_layer(Reading *reading, const Place *place, int layer, Legal *legal)
{
    const Binding *binding = reading->binding;
    const bool gathers = reading->lookup->builtin.result == RESULT_GATHER;
    const Range lod = clamped_lod(binding, place->lod);
    int first = binding->base, last = binding->base;
    if (!gathers)
        possible_levels(binding, lod, &first, &last);
    for (int level = last; level >= first; level--) {
        const Image image = image_at(binding, level, layer);
        for (int component = 0; component < (gathers ? 4 : 1); component++)
            read_component(reading, &image, place, component);
    }
    if (!legal->graded)
        return;
    /* The ideal is linear in the lod between whole numbers, so its extremes lie at these. */
    const double lods[] = {lod.low, clamp(floor(lod.high), lod.low, lod.high), lod.high,
                           clamp(0.5, lod.low, lod.high)};
    for (int i = 0; i < (lod.high <= 0 ? 1 : 4); i++)
        legal->ideal = range_union(legal->ideal, ideal_at_lod(reading, place, layer, lods[i]));
}

/* At k + 0.5, rounding to even and rounding up are both right (OpenGL 4.6, 8.14.2). */
static Range possible_layers(const Binding *binding, const Probe *probe)
{
    const TargetInfo *target = &targets[binding->shape->target];
    const int count = binding->shape->layers / (target->cube ? CUBE_FACES : 1);
    const double layer = probe->at.layer, error = binding->state->scene->exact ? 0 : 0x1p-10;
    const Range rounded = {least(rint(layer), floor(layer - error + 0.5)),
                           floor(layer + error + 0.5)};
    return range_clamp(rounded, 0, target->arrayed ? count - 1 : 0);
}

static void read_texture(Reading *reading, const Operands *operands, Legal *legal)
{
    const int faces = targets[reading->binding->shape->target].cube ? CUBE_FACES : 1;
    const Range layers = possible_layers(reading->binding, reading->probe);
    Trace *trace = reading->trace;
    for (int face = 0; face < faces; face++) {
        if (faces > 1 && !face_is_possible(&cube_faces[face], operands))
            continue;
        const Place place = find_place(reading, operands, face);
        trace->s = place.st[0];
        trace->t = place.st[1];
        trace->lod = range_union(trace->lod, place.lod);
        for (int layer = (int)layers.low; layer <= (int)layers.high; layer++)
            read_layer(reading, &place, layer * faces + face, legal);
    }
}

static Legal lod_query(const Binding *binding, Range lod)
{
    const double filter = binding->value[PARAM_MIN_FILTER];
    Range level = range_clamp(clamped_lod(binding, lod), 0, binding->last - binding->base);
    if (!filter_uses_mipmaps(filter))
        level = exactly(0);
    else if (!filter_blends_levels(filter)) /* GLSL 4.60, 8.9.1 */
        level = (Range){ceil(level.low + 0.5) - 1, floor(level.high + 0.5)};
    return (Legal){.width = 2, .value = {level, lod}};
}

static Legal size_query(const Binding *binding, const Builtin *builtin, const Probe *probe)
{
    const Texture *shape = binding->shape;
    const bool has_levels = filter_uses_mipmaps(binding->value[PARAM_MIN_FILTER]);
    const int level = binding->base + (int)(probe->lod + 0.5);
    Legal legal = {.whole = true};
    if (builtin->result == RESULT_LEVELS) {
        legal.width = has_levels;
        legal.value[0] = exactly(binding->last - binding->base + 1);
    } else if (level == binding->base || (level > binding->base && level <= binding->last)) {
        const int layers = shape->layers / (targets[shape->target].cube ? CUBE_FACES : 1);
        legal.width = result_width(builtin, shape->target);
        legal.value[0] = exactly(level_extent(shape->width, level));
        legal.value[1] = exactly(level_extent(shape->height, level));
        if (targets[shape->target].arrayed)
            legal.value[legal.width - 1] = exactly(layers);
    }
    return legal;
}

static Range result_of(unsigned outcomes, double fail_value)
{
    return (Range){outcomes & MAY_FAIL ? fail_value : 1, outcomes & MAY_PASS ? 1 : fail_value};
}

/* Spreads r over the components that the function returns (OpenGL 4.6, 11.1.3.5; 2.1, 3.8.14). */
static void spread_result(const Binding *binding, bool as_vector, Legal *legal)
{
    const Api api = binding->state->scene->api;
    const double mode = api == API_COMPAT ? binding->value[PARAM_DEPTH_MODE] : TOKEN_RED;
    const Range r = legal->value[0], zero = exactly(0), one = exactly(1);
    const Range green = mode == TOKEN_LUMINANCE || mode == TOKEN_INTENSITY ? r : zero;
    const Range spread[4] = {mode == TOKEN_ALPHA ? zero : r, green, green,
                             mode == TOKEN_ALPHA || mode == TOKEN_INTENSITY ? r : one};
    for (int i = 0; i < 4; i++) {
        const double source = binding->value[PARAM_SWIZZLE_R + i];
        const bool constant = source == TOKEN_ZERO || source == TOKEN_ONE;
        legal->value[i] = constant ? exactly(source) : spread[(int)source - TOKEN_RED];
    }
    /* What ES 2 depth textures put in green and blue depends on the version behind them. */
    legal->width = as_vector && api != API_ES2 ? 4 : 1;
    legal->graded &= mode != TOKEN_ALPHA && binding->value[PARAM_SWIZZLE_R] == TOKEN_RED;
}

static Legal no_texel(Trace *trace, const char *remark, Legal legal)
{
    trace->remark = remark;
    return legal;
}

static Legal incomplete_result(const Builtin *builtin, bool plain)
{
    /* Of a GLSL 1.20 vec4, OpenGL 2.1 (3.11.2) and 4.6 (11.1.3.5) agree only on the zeros. */
    Legal legal = {.whole = true, .width = builtin_compares(builtin)};
    if (plain || builtin->result == RESULT_GATHER)
        legal.width = 4;
    legal.value[3] = exactly(plain);
    return legal;
}

Legal legal_results(const Binding *binding, const Probe *probe, Trace *trace)
{
    const Scene *scene = binding->state->scene;
    const Lookup *lookup = probe_lookup(scene, probe);
    const ResultKind kind = lookup->builtin.result;
    const bool plain = scene->uniforms[lookup->uniform].plain;
    *trace = (Trace){.texture = binding->texture,
                     .function = (Token)binding->value[PARAM_FUNC],
                     .single_tap = binding->single_tap,
                     .lod = empty_range(),
                     .depth = {empty_range(), empty_range(), empty_range(), empty_range()}};
    Operands operands;
    if (binding->mismatched)
        return no_texel(trace, "the sampler type does not suit the texture", (Legal){0});
    trace->incomplete = !binding->complete;
    if (!binding->complete)
        return no_texel(trace, "the texture is incomplete",
                        incomplete_result(&lookup->builtin, plain));
    if (kind == RESULT_SIZE || kind == RESULT_LEVELS)
        return no_texel(trace, "a query reads no texel",
                        size_query(binding, &lookup->builtin, probe));
    if (!find_operands(binding, lookup, probe, &operands))
        return no_texel(trace, "the coordinates are not finite", (Legal){0});

    Reading reading = {binding, lookup, probe, operands.reference, {0}, trace};
    Legal legal = {.whole = !plain && (binding->single_tap || kind == RESULT_GATHER),
                   .ideal = empty_range()};
    legal.graded = !plain && !legal.whole && kind != RESULT_LOD;
    trace->reference = middle(operands.reference);
    read_texture(&reading, &operands, &legal);
    if (!reading.outcomes[0])
        return no_texel(trace, "the direction is zero", (Legal){0});
    /* A driver need not compare several texels: it may filter the depths and compare once
     * (OpenGL 4.6, 8.23.1). Only EQUAL and NOTEQUAL can then give what no texel would. */
    if (legal.graded)
        reading.outcomes[0] |= compare_depth(binding, operands.reference, trace->depth[0]);
    if (kind == RESULT_LOD)
        return no_texel(trace, "a query reads no texel", lod_query(binding, trace->lod));

    const double fail_value = binding->value[PARAM_FAIL_VALUE];
    for (int i = 0; i < 4; i++)
        legal.value[i] = plain ? trace->depth[0] : result_of(reading.outcomes[i], fail_value);
    legal.whole &= fail_value == 0;
    legal.width = 4;
    if (kind != RESULT_GATHER)
        spread_result(binding, plain || (kind == RESULT_LEGACY && scene->whole_vector), &legal);
    return legal;
}
