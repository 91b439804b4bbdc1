#include "suite/describe/engine/landing.h"

#include "suite/describe/engine/anatomy.h"
#include "suite/model/raycast.h"

static bool is_within(double value, double margin)
{
    return value >= -margin && value <= 1 + margin;
}

static Vector doubt_in_place(const Matrix *doubt, Vector world, Vector place)
{
    const Vector terms = product_terms(doubt, world);
    const double w = fabs(place.w);
    return (Vector){(terms.x + fabs(place.x) * terms.w) / w,
                    (terms.y + fabs(place.y) * terms.w) / w,
                    (terms.z + fabs(place.z) * terms.w) / w, 0};
}

/* Under a perspective light most depths crowd at the far end, where even a wrong curve comes near.
 */
static bool curves_differ(const Matrix *whole, const Matrix *drawn, Vector world, double doubt)
{
    const double own = place_of(whole, true, world).z - vanishing_point(whole, 2);
    const double right = place_of(drawn, true, world).z - vanishing_point(drawn, 2);
    return !is_affine(drawn) && fabs(own - right) > fabs(right) / 4 + 2 * doubt;
}

static void compare_with_pass(const Shadow *shadow, const Matrix *whole, Landing *landing)
{
    const double in_texels = 0.75; /* which leaves room for an offset of half a texel */
    const Matrix drawn = pass_matrix(shadow);
    double worst = 0;
    for (int i = 0; i < shadow->point_count; i++) {
        const Vector world = shadow->points[i].world;
        const Vector own = place_of(whole, true, world), right = place_of(&drawn, true, world);
        const Vector a = doubt_in_place(&shadow->doubt, world, right);
        const Vector b = doubt_in_place(&shadow->pass_doubt, world, right);
        const double apart[3] = {fabs(own.x - right.x), fabs(own.y - right.y),
                                 fabs(own.z - right.z)};
        /* No rounding excuses a tenth of the map. */
        const double doubts[3] = {least(a.x + b.x, 0.1), least(a.y + b.y, 0.1),
                                  least(a.z + b.z, 0.1)};
        for (int axis = 0; axis < 2; axis++)
            if (shadow->size[axis] > 1 &&
                !((apart[axis] - doubts[axis]) * shadow->size[axis] <= in_texels))
                landing->miss_in_texels =
                    fmax(landing->miss_in_texels, fmin(apart[axis] * shadow->size[axis], 1e30));
        if (!shadow->pass.writes_frag_depth && (!(apart[2] - doubts[2] <= MOST_DEPTH_BIAS) ||
                                                curves_differ(whole, &drawn, world, doubts[2])))
            landing->miss_in_depth = fmax(landing->miss_in_depth, clamp(apart[2], 1e-9, 1e30));
        landing->depth_shift += (own.z - right.z) / shadow->point_count;
        worst = fmax(worst, fmin(apart[0] + apart[1] + apart[2], 1));
    }
    if (landing->miss_in_texels > 0 || landing->miss_in_depth > 0)
        landing->miss = worst < 0.1 ? MISS_SLIGHT : MISS_GROSS;
}

static bool points_differ(const Shadow *shadow)
{
    for (int i = 1; i < shadow->point_count; i++)
        if (vector_length(vector_between(shadow->points[0].world, shadow->points[i].world)) > 0)
            return true;
    return false;
}

Landing land(const Shadow *shadow, const Transform *transform)
{
    const Matrix whole = whole_matrix(shadow, transform);
    Landing landing = {.spans = {empty_range(), empty_range(), empty_range()}};
    for (int i = 0; i < shadow->point_count; i++) {
        const Vector place = place_of(&whole, transform->divides, shadow->points[i].world);
        const bool is_on_map =
            is_within(place.x, 1e-6) && (shadow->size[1] == 1 || is_within(place.y, 1e-6));
        const Stray stray = !(place.w > 0)                             ? STRAY_BEHIND
                            : !is_on_map                               ? STRAY_OFF_MAP
                            : !is_within(place.z, MOST_DEPTH_BIAS / 4) ? STRAY_OUT_OF_RANGE
                                                                       : STRAY_COUNT;
        if (stray != STRAY_COUNT && !landing.strays[stray].count++)
            landing.strays[stray].first = i;
        landing.stray_count += stray != STRAY_COUNT;
        landing.lacks_division |= !transform->divides && !(fabs(place.w - 1) < 1e-4);
        const double parts[3] = {place.x, place.y, place.z};
        for (int axis = 0; axis < 3; axis++)
            landing.spans[axis] = range_union(landing.spans[axis], exactly(parts[axis]));
    }
    /* Two points may lie on one ray on purpose, but they then differ in depth. */
    landing.in_one_texel = points_differ(shadow);
    for (int axis = 0; axis < 3; axis++)
        landing.in_one_texel &=
            (landing.spans[axis].high - landing.spans[axis].low) * shadow->size[axis % 2] < 1 ||
            (axis == 2 && shadow->point_count > 2);
    if (shadow->has_pass)
        compare_with_pass(shadow, &whole, &landing);
    return landing;
}

bool strays_matter(const Shadow *shadow, const Landing *landing)
{
    const int excused = shadow->is_sample    ? landing->stray_count
                        : shadow->has_border ? landing->strays[STRAY_OFF_MAP].count
                                             : 0;
    return landing->stray_count > excused || landing->stray_count == shadow->point_count;
}

bool lands_well(const Shadow *shadow, const Landing *landing)
{
    return !strays_matter(shadow, landing) && !landing->in_one_texel && !landing->lacks_division &&
           !landing->miss;
}
