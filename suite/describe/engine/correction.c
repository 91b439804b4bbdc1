/* Each edit is weighed by how implausible a scene it leaves, in units of the logarithm of odds. */
#include "suite/describe/engine/correction.h"

#include "suite/describe/engine/anatomy.h"
#include "suite/describe/engine/landing.h"

/* The biases of engines: the whole map or a tile of 2 x 2 or 4 x 4, with y flipped or not, and z
 * from -1 or from 0. */
enum { TILES = 1 + 4 + 16, USUAL_BIASES = TILES * 2 * 2, MOST_TILES_ACROSS = 16 };

typedef struct {
    Landing landing;
    int odd_matrices;
    double weight;
} Weighed;

static Matrix usual_bias(const Shadow *shadow, int index, double *unlikelihood)
{
    const bool keeps_z = (index & 1) != expects_reversed_depth(shadow), flips = index & 2;
    const int across = index < 4 ? 1 : index < 4 * 5 ? 2 : 4;
    const int tile = index / 4 - (across == 1 ? 0 : across == 2 ? 1 : 5), row = tile / across;
    const double half = 0.5 / across;
    *unlikelihood = 1.5 * (index & 1) + 1.5 * flips + (across > 1 ? 1 + across / 2.0 : 0);
    return (Matrix){{{half, 0, 0, half * (2 * (tile % across) + 1)},
                     {0, flips ? -half : half, 0, half * (2 * row + 1)},
                     {0, 0, keeps_z ? 1 : 0.5, keeps_z ? 0 : 0.5},
                     {0, 0, 0, 1}}};
}

/* Of the atlas in the middle of whose tile a perspective light's axis lands, or 0. */
static int tiles_across(const Matrix *matrix)
{
    for (int across = 1; across <= MOST_TILES_ACROSS; across++) {
        bool is_centre = true;
        for (int row = 0; row < 2; row++) {
            const double at = vanishing_point(matrix, row);
            is_centre &= at > 0 && at < 1 && is_near(at, (floor(at * across) + 0.5) / across);
        }
        if (is_centre)
            return across;
    }
    return 0;
}

static void weigh_oddness(Weighed *weighed, double oddness)
{
    const bool is_odd = oddness > ODDNESS_OF_PRINTING;
    weighed->odd_matrices += is_odd;
    weighed->weight += is_odd ? 40 : log10(1 + 1e5 * oddness);
}

static void weigh_matrices(Weighed *weighed, const Shadow *shadow, const Transform *transform)
{
    const Matrix whole = whole_matrix(shadow, transform);
    const bool is_apart = shadow->has_bias && !shadow->is_rectangle;
    if (shadow->has_factors) {
        weigh_oddness(weighed, oddness_as_projection(&transform->projection));
        weigh_oddness(weighed, oddness_as_view(&transform->view));
    } else {
        weigh_oddness(weighed, oddness_as_light(is_apart ? &transform->light : &whole));
    }
    if (is_apart) {
        weigh_oddness(weighed, oddness_as_bias(&transform->bias));
        weighed->weight += 15 * is_near(transform->bias.at[2][2], 0.25);
    }
    if (weighed->odd_matrices || is_affine(&whole))
        return;
    const int across = tiles_across(&whole);
    const double far_end = vanishing_point(&whole, 2);
    weighed->weight += across == 1 ? 0 : across ? 6 : 14;
    weighed->weight += 15 * (far_end > 0.2 && far_end < 0.7); /* beyond infinity */
    weighed->weight += 10 * (is_apart && transform->bias.at[0][0] < 1 &&
                             !is_affine(&transform->light) && tiles_across(&transform->light));
}

static Weighed weigh(const Shadow *shadow, const Transform *transform)
{
    Weighed weighed = {.landing = land(shadow, transform)};
    const Landing *landing = &weighed.landing;
    const double share = (double)landing->stray_count / shadow->point_count;
    weighed.weight = 12 * share + 8 * strays_matter(shadow, landing) + 10 * landing->in_one_texel +
                     10 * landing->lacks_division + 15 * (int)landing->miss;
    weigh_matrices(&weighed, shadow, transform);
    return weighed;
}

static bool undo(const Blunder *blunder, const Shadow *shadow, Undoing *undoing)
{
    undoing->transform = shadow->transform;
    if (blunder->flags & SPLITS && !shadow->has_bias && !shadow->has_factors) {
        const Matrix inverse = matrix_inverse(&undoing->usual);
        undoing->transform.light = matrix_product(&inverse, &shadow->transform.light);
        undoing->transform.bias = undoing->usual;
    }
    return blunder->undo(undoing);
}

/* Both are zero for any light: its z is parallel to its w, whose length is 0 or 1. */
typedef enum { MISFIT_IN_DIRECTION, MISFIT_IN_LENGTH, MISFIT_COUNT } Misfit;

static Vector misfit(const Blunder *blunder, Undoing undoing, Misfit kind, double shift)
{
    undoing.usual.at[2][3] += shift;
    undo(blunder, undoing.shadow, &undoing);
    const Vector w = matrix_row(&undoing.transform.light, 3);
    return kind == MISFIT_IN_LENGTH ? (Vector){.x = vector_length(w) * (1 - vector_length(w))}
                                    : vector_cross(matrix_row(&undoing.transform.light, 2), w);
}

/* The depth bias in the usual one, by the method of Gauss and Newton. */
static double fitted_shift(const Blunder *blunder, const Undoing *undoing, Misfit kind)
{
    const double step = 1e-8;
    double shift = 0;
    for (int turn = 0; turn < 3 && fabs(shift) <= MOST_DEPTH_BIAS; turn++) {
        const Vector here = misfit(blunder, *undoing, kind, shift);
        const Vector slope = vector_between(here, misfit(blunder, *undoing, kind, shift + step));
        shift -= step * vector_dot(here, slope) / vector_dot(slope, slope);
    }
    return fabs(shift) <= MOST_DEPTH_BIAS ? shift : 0;
}

/* Points that an author picked side by side tell no more than one of them. */
static int telling_points(const Shadow *shadow, const Landing *landing)
{
    const Range *spans = landing->spans;
    const double spread = most(spans[0].high - spans[0].low, spans[1].high - spans[1].low);
    return shadow->is_sample || spread < 0.15 ? 1 : (int)least(shadow->point_count, 8);
}

/* Else an edit could pass by scattering the points over a tile's neighbours. */
static bool stays_in_tile(const Matrix *bias, const Landing *landing)
{
    for (int axis = 0; axis < 2 && fabs(bias->at[0][0]) < 0.5; axis++) {
        const Range tile = around(bias->at[axis][3], fabs(bias->at[axis][axis]));
        if (landing->spans[axis].low < tile.low || landing->spans[axis].high > tile.high)
            return false;
    }
    return true;
}

typedef struct {
    const Shadow *shadow;
    Weighed before;
    double least_weight;
    Correction best;
} Search;

static void consider(Search *search, const Blunder *blunder, Undoing undoing, double unlikelihood)
{
    const Shadow *shadow = search->shadow;
    if (!undo(blunder, shadow, &undoing))
        return;
    Weighed after = weigh(shadow, &undoing.transform);
    const Weighed *before = &search->before;
    if (after.landing.miss == MISS_SLIGHT && before->landing.miss == MISS_GROSS)
        after.landing.miss = MISS_NONE;
    const bool mends_shape =
        after.odd_matrices < before->odd_matrices &&
        !(undoing.is_guess && after.landing.stray_count > before->landing.stray_count);
    const bool cures =
        lands_well(shadow, &after.landing) && after.odd_matrices <= before->odd_matrices &&
        (shadow->is_sample || stays_in_tile(&undoing.transform.bias, &after.landing));
    if (cures && (blunder->flags & LEAVES_NO_TRACE ? !lands_well(shadow, &before->landing)
                                                   : is_affine(&undoing.transform.light)))
        unlikelihood -= blunder->per_point * telling_points(shadow, &after.landing);
    if (!(mends_shape || cures) || !(after.weight + unlikelihood < search->least_weight))
        return;
    search->least_weight = after.weight + unlikelihood;
    search->best =
        (Correction){blunder, undoing.transform, undoing.is_guess, cures && !after.odd_matrices};
}

static void try_blunder(Search *search, const Blunder *blunder)
{
    const Shadow *shadow = search->shadow;
    const bool is_lone = !shadow->has_bias && !shadow->has_factors;
    const bool takes_bias =
        blunder->flags & TRIES_BIASES || (is_lone && blunder->flags & (SPLITS | FITS_SHIFT));
    for (int index = 0; index < (takes_bias ? USUAL_BIASES : 1); index++) {
        double unlikelihood = 0;
        Undoing undoing = {shadow, .usual = usual_bias(shadow, index, &unlikelihood)};
        unlikelihood += blunder->unlikelihood;
        if (unlikelihood - 8 * blunder->per_point >= search->least_weight)
            continue;
        for (undoing.variant = 0; undoing.variant < blunder->variants; undoing.variant++)
            consider(search, blunder, undoing, unlikelihood + 0.1 * undoing.variant);
        if (!is_lone || !(blunder->flags & FITS_SHIFT) || !search->before.odd_matrices)
            continue;
        undoing.variant = 0;
        for (Misfit kind = 0; kind < MISFIT_COUNT; kind++) {
            Undoing shifted = undoing;
            shifted.usual.at[2][3] += fitted_shift(blunder, &undoing, kind);
            consider(search, blunder, shifted, unlikelihood + 0.1);
        }
    }
}

Correction find_correction(const Shadow *shadow, bool light_only)
{
    Search search = {shadow, .before = weigh(shadow, &shadow->transform)};
    search.least_weight = search.before.weight;
    for (const Blunder *blunder = blunders; blunder < blunders + blunder_count; blunder++)
        if (!light_only || blunder->flags & IN_LIGHT)
            try_blunder(&search, blunder);
    return search.best;
}
