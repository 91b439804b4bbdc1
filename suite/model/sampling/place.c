#include "suite/model/sampling/place.h"

#include "suite/model/raycast.h"

/* Interpolation and a division, at the 2^-16 of GLSL ES 1.00 highp. */
static constexpr double HIGHP_ERROR = 0x1p-14;

/* Of the floats that hold the operands (GLSL ES 1.00, 4.5.2). */
typedef struct {
    int bits;
    double smallest, range; /* of magnitudes */
} Precision;

static Precision operand_precision(const State *state)
{
    if (state->scene->mediump)
        return (Precision){10, 0x1p-14, 0x1p14};
    if (state->scene->stage != STAGE_FRAGMENT)
        return (Precision){23, 0x1p-100, 0x1p100};
    /* A driver reports only the greatest. A half float that reaches 2^15 goes down to 2^-14. */
    const double range = ldexp(1, (int)least(state->caps->fragment_range, 100));
    return (Precision){state->caps->fragment_bits, least(2 / range, 0x1p-14), range};
}

/* What a pixel's operands are divided by, and how well. */
typedef struct {
    double w, slope[2];
    bool projective, has_slopes;
    Precision precision;
    double lost, lost_in_w; /* the most that short floats lose in multiplying by matrices */
} Divisor;

static double rounding_error(const Divisor *by, double quotient)
{
    const double error = HIGHP_ERROR * (1 + fabs(quotient));
    if (by->precision.bits >= 16)
        return error;
    /* Each operand is rounded as it is stored and as it is interpolated, and may underflow. A
     * division is a reciprocal and a product. */
    const double underflow = by->precision.smallest / fabs(by->w);
    const double products =
        (by->lost + fabs(quotient) * by->lost_in_w) / (fabs(by->w) - by->lost_in_w);
    return error + underflow + products +
           ldexp((by->projective ? 6 : 2) * fabs(quotient), -by->precision.bits);
}

typedef struct {
    double at[2][2]; /* [y][x] */
    double rounding, error;
} Quotient;

/* It is NAN if an operand is out of range. */
static Quotient divide(const Divisor *by, double value, double slope_x, double slope_y)
{
    Quotient quotient;
    if (!by->has_slopes)
        slope_x = slope_y = 0;
    if (!(fabs(value) + 2 * (fabs(slope_x) + fabs(slope_y)) < by->precision.range))
        value = NAN;
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 2; x++)
            quotient.at[y][x] =
                (value + x * slope_x + y * slope_y) / (by->w + x * by->slope[0] + y * by->slope[1]);
    const double own = quotient.at[0][0];
    quotient.rounding = rounding_error(by, own);
    quotient.error = quotient.rounding +
                     SUBPIXEL * (fabs(quotient.at[0][1] - own) + fabs(quotient.at[1][0] - own));
    return quotient;
}

/* Far from the image no texel is certain, unless the wrap mode makes every place there alike. */
static bool bring_within_reach(const Binding *binding, int axis, Operands *operands)
{
    const double reach = binding->shape->target == TARGET_RECT ? 0x1p15 : 0x1p12;
    const double distance = fabs(operands->coord[axis]);
    if (distance < reach || targets[binding->shape->target].cube)
        return true;
    if (!(distance < 0x1p40) || wrap_repeats(binding->value[PARAM_WRAP_S + axis]) ||
        operands->error[axis] > distance / 2)
        return false;
    operands->coord[axis] = copysign(reach, operands->coord[axis]);
    operands->error[axis] = 0;
    return true;
}

static bool given_operands_are_in_range(const Builtin *builtin, const Probe *probe, double range)
{
    double sum = (builtin->takes & TAKES_LOD ? fabs(probe->lod) : 0) +
                 (builtin->takes & TAKES_BIAS ? fabs(probe->bias) : 0);
    for (int i = 0; i < 6 && (builtin->takes & TAKES_GRADIENTS); i++)
        sum += fabs(probe->gradient[i / 3][i % 3]);
    return sum < least(range, 0x1p40); /* a driver may square a gradient in texels */
}

/* A point hands a number on as it is. */
static bool arrives_exactly(const Scene *scene, const Divisor *by, double value)
{
    const bool is_short = fabs(value) < 4 && value * 256 == floor(value * 256);
    return scene->exact && scene->kind != SCENE_POINTS && !by->projective &&
           (by->precision.bits >= 23 || is_short);
}

/* The point is rounded twice. Each of two matrices is rounded, and so are its products and sums. */
static void add_product_errors(const Binding *binding, const Probe *probe, Divisor *by)
{
    enum { ROUNDINGS = 2 + 2 * 5 };
    const Vector terms = product_terms(&binding->terms, probe->world);
    const double share = ldexp(ROUNDINGS, -by->precision.bits);
    by->lost = share * most(most(terms.x, terms.y), most(terms.z, by->projective ? 0 : terms.w));
    by->lost_in_w = by->projective ? share * terms.w : 0;
}

static Divisor find_divisor(const Binding *binding, const Builtin *builtin, const Probe *probe)
{
    const State *state = binding->state;
    Divisor by = {.w = 1,
                  .projective = builtin->takes & TAKES_W,
                  .has_slopes = !state->scene->exact,
                  .precision = operand_precision(state)};
    if (by.projective)
        by.w = probe->at.w;
    for (int d = 0; d < 2 && by.projective && by.has_slopes; d++)
        by.slope[d] = probe->slope[d].w;
    if (state->scene->kind == SCENE_POINTS && state->scene->stage == STAGE_FRAGMENT &&
        state->caps->fragment_bits < 16)
        add_product_errors(binding, probe, &by);
    return by;
}

const char *find_operands(const Binding *binding, const Probe *probe, Operands *operands)
{
    const Scene *scene = binding->state->scene;
    const Builtin *builtin = &probe_lookup(scene, probe)->builtin;
    const TargetInfo *target = &targets[binding->shape->target];
    const Point *at = &probe->at, *slope = probe->slope;
    const Divisor by = find_divisor(binding, builtin, probe);
    if (!(fabs(by.w) >
          2 * (fabs(by.slope[0]) + fabs(by.slope[1]) + by.lost_in_w) + by.precision.smallest))
        return "w is zero, or too near it";

    const Quotient reference = divide(&by, at->reference, slope[0].reference, slope[1].reference);
    const Quotient layer =
        divide(&by, target->arrayed ? at->layer : 0, slope[0].layer, slope[1].layer);
    *operands = (Operands){
        .reference = around(reference.at[0][0],
                            arrives_exactly(scene, &by, at->reference) ? 0 : reference.error),
        .layer = around(layer.at[0][0],
                        arrives_exactly(scene, &by, at->layer) ? 0 : layer.error + 0x1p-10)};
    /* A division may form 1 / w. */
    bool in_range = fabs(by.w) < by.precision.range && fabs(by.w) * by.precision.smallest <= 1 &&
                    isfinite(reference.error + layer.error) &&
                    given_operands_are_in_range(builtin, probe, by.precision.range);
    for (int i = 0; i < target->coordinates; i++) {
        const Quotient coord = divide(&by, at->coord[i], slope[0].coord[i], slope[1].coord[i]);
        operands->coord[i] = coord.at[0][0];
        operands->rounding[i] = coord.rounding;
        operands->error[i] = coord.error;
        for (int k = 0; k < 4; k++)
            operands->next[k / 2][k % 2][i] = coord.at[k / 2][k % 2];
        in_range = in_range && isfinite(coord.error) && bring_within_reach(binding, i, operands);
    }
    if (!in_range)
        return "an operand is not finite, or is too large";
    if (target->cube &&
        largest_component(operands->coord) <= 4 * largest_component(operands->error))
        return "the direction is zero, or too near it";
    return nullptr;
}

static bool may_face(const CubeFace *face, const double direction[3], double error)
{
    return along(face->major, direction) + 2 * error >= largest_component(direction) * (1 - 0x1p-9);
}

bool face_is_possible(const CubeFace *face, const Operands *operands)
{
    return may_face(face, operands->coord, largest_component(operands->error));
}

/* One axis of (s, t), as a function of the coordinates. */
typedef struct {
    const CubeFace *face;
    const int *direction; /* on the face */
    int index;            /* on any other image */
    double scale;
} Axis;

/* OpenGL 4.6, 8.13. */
static double position(const Axis *axis, const double coord[3])
{
    if (!axis->face)
        return coord[axis->index] * axis->scale;
    return (along(axis->direction, coord) / along(axis->face->major, coord) + 1) / 2;
}

static double rate(const Axis *axis, const double coord[3], const double step[3])
{
    if (!axis->face)
        return step[axis->index] * axis->scale;
    const double major = along(axis->face->major, coord);
    return (along(axis->direction, step) -
            along(axis->direction, coord) / major * along(axis->face->major, step)) /
           major / 2;
}

static double position_error(const Axis *axis, const double coord[3], const double error[3])
{
    if (!axis->face)
        return error[axis->index] * axis->scale;
    const double major = along(axis->face->major, coord);
    return (fabs(along(axis->direction, error)) +
            fabs(along(axis->direction, coord) / major * along(axis->face->major, error))) /
           major / 2;
}

/* A driver may take the difference in either row or column of the 2x2 pixels, and on a cube before
 * or after the projection onto the face. */
static Range implicit_derivative(const Axis *axis, const Operands *operands, int d)
{
    Range magnitude = empty_range();
    for (int side = 0; side < 2; side++) {
        const double *from = d ? operands->next[0][side] : operands->next[side][0];
        const double *to = d ? operands->next[1][side] : operands->next[side][1];
        const double step[3] = {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
        if (axis->face && !may_face(axis->face, to, 0) && largest_component(step) > 0)
            return (Range){0, INFINITY};
        magnitude = range_union(magnitude, exactly(fabs(rate(axis, from, step))));
        if (axis->face)
            magnitude =
                range_union(magnitude, exactly(fabs(position(axis, to) - position(axis, from))));
    }
    return magnitude;
}

ImagePoint find_place(const Binding *binding, const Probe *probe, const Operands *operands,
                      const CubeFace *face)
{
    const Texture *shape = binding->shape;
    const Builtin *builtin = &probe_lookup(binding->state->scene, probe)->builtin;
    const bool given = builtin->takes & TAKES_GRADIENTS;
    const bool computed = lod_is_computed(binding->state->scene, builtin);
    ImagePoint place = {.st = {0.5, 0.5}};
    Derivatives derivatives = {};
    for (int i = 0; i < 2 && i < targets[shape->target].coordinates; i++) {
        const int extent = i ? shape->height : shape->width;
        const int size = level_extent(extent, binding->chain.base);
        const Axis axis = {face,
                           !face ? nullptr
                           : i   ? face->t
                                 : face->s,
                           i, shape->target == TARGET_RECT ? 1.0 / extent : 1};
        place.st[i] = position(&axis, operands->coord);
        place.error[i] =
            position_error(&axis, operands->coord, operands->error) + (face ? 0x1p-10 : 0);
        /* Rounding shows as a derivative, even of a constant: all of it in short floats, and
         * otherwise the last bits. */
        const double share = operand_precision(binding->state).bits < 23 ? 1 : given ? 0 : 0x1p-8;
        const double noise =
            0x1p-11 +
            share * size * position_error(&axis, operands->next[0][0], operands->rounding);
        for (int d = 0; d < 2 && computed; d++) {
            const Range change =
                given ? exactly(fabs(rate(&axis, operands->coord, probe->gradient[d])))
                      : implicit_derivative(&axis, operands, d);
            derivatives.of[d][i] =
                (Range){most(change.low * size - noise, 0), change.high * size + noise};
            place.extent[i] += change.high;
        }
    }
    place.lod = level_of_detail(binding, builtin, probe, &derivatives);
    return place;
}
