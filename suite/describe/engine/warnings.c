#include "suite/describe/engine/warnings.h"

#include "suite/describe/engine/anatomy.h"
#include "suite/describe/engine/correction.h"
#include "suite/describe/engine/landing.h"
#include "suite/describe/engine/surfaces.h"
#include "suite/model/raycast.h"

#include <stdarg.h>
#include <string.h>

enum { MOST_MISTAKES = 3 };

void warn(Text *out, const char *format, ...)
{
    SCOPED_TEXT line = {};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&line, format, arguments);
    va_end(arguments);
    if (!strstr(text_string(out), line.data))
        text_add(out, "Warning: %s\n", line.data);
}

static void describe_strays(Text *out, const Shadow *shadow, const Landing *landing, Stray stray)
{
    static const char *const fates[STRAY_COUNT] = {
        [STRAY_BEHIND] = "the point is not in front of the light. A negative w mirrors it into the "
                         "texture, and 0 is undefined",
        [STRAY_OFF_MAP] = "the point falls off the map, whose s and t run from 0 to 1",
        [STRAY_OUT_OF_RANGE] = "that is outside the depth range, so the point is not "
                               "between the near and far planes"};
    const int count = landing->strays[stray].count;
    const WorldPoint *point = &shadow->points[landing->strays[stray].first];
    const Matrix whole = whole_matrix(shadow, &shadow->transform);
    const Vector place = place_of(&whole, shadow->transform.divides, point->world);
    if (stray == STRAY_BEHIND)
        text_add(out, "w <= 0");
    else if (stray == STRAY_OFF_MAP)
        text_add(out, "(s, t) = (%.3g, %.3g)", place.x, place.y);
    else
        text_add(out, "The reference is %.3g", place.z);
    if (shadow->is_sample)
        text_add(out, " on the receiver: %s.\n", fates[stray]);
    else
        text_add(out, " at probe %d (%d of %d in all): %s.\n", point->probe + 1, count,
                 shadow->point_count, fates[stray]);
}

/* A line for each thing that goes wrong with the points. */
static void describe_landing(Text *out, const Shadow *shadow)
{
    const Landing landing = land(shadow, &shadow->transform);
    for (Stray stray = 0; stray < STRAY_COUNT && strays_matter(shadow, &landing); stray++)
        if (landing.strays[stray].count)
            describe_strays(out, shadow, &landing, stray);
    if (landing.in_one_texel)
        text_add(out, "All %d points land in one texel.\n", shadow->point_count);
    if (landing.miss_in_texels > 0)
        text_add(out, "The lookup lands up to %.4g texels from where the depth pass drew.\n",
                 landing.miss_in_texels);
    else if (landing.miss)
        text_add(out, "The reference is up to %.3g from the depth that the pass drew.\n",
                 landing.miss_in_depth);
}

static Shadow without_pass(Shadow shadow)
{
    shadow.function = expects_reversed_depth(&shadow) ? TOKEN_GEQUAL : TOKEN_LEQUAL;
    shadow.has_pass = false;
    return shadow;
}

static Matrix shifted(Matrix matrix, double shift)
{
    for (int column = 0; column < 4; column++)
        matrix.at[2][column] += shift * matrix.at[3][column];
    return matrix;
}

static double depth_bias_of(const Landing *landing)
{
    return fabs(landing->depth_shift) <= MOST_DEPTH_BIAS && landing->miss != MISS_GROSS
               ? landing->depth_shift
               : 0;
}

static void follow_lookup(Shadow *shadow, double shift)
{
    const Matrix back = matrix_inverse(&shadow->window);
    const Matrix whole = shifted(whole_matrix(shadow, &shadow->transform), -shift);
    shadow->pass.transform = matrix_product(&back, &whole);
}

/* The bias that takes the pass's clip space to the map, and the pass's matrix as the light. */
static void follow_pass(Shadow *shadow)
{
    Transform *transform = &shadow->transform;
    const Matrix *bias = &transform->bias;
    const double shift = bias->at[2][3] - shadow->window.at[2][3];
    const bool keeps_shift = shadow->has_bias && fabs(shift) <= MOST_DEPTH_BIAS;
    transform->bias = shifted(shadow->window, keeps_shift ? shift : 0);
    for (int row = 0; row < 2 && shadow->is_rectangle; row++)
        for (int column = 0; column < 4; column++)
            transform->bias.at[row][column] *= shadow->size[row];
    transform->light = shadow->pass.transform;
    shadow->has_factors = false;
}

static bool pass_is_at_fault(const Shadow *shadow, const Landing *landing)
{
    if (!landing->miss || landing->stray_count)
        return false;
    const Matrix whole = whole_matrix(shadow, &shadow->transform);
    Shadow as_drawn = *shadow;
    follow_pass(&as_drawn);
    return oddness_as_light(&whole) <= ODDNESS_OF_PRINTING &&
           (oddness_as_light(&shadow->pass.transform) > ODDNESS_OF_PRINTING ||
            2 * land(&as_drawn, &as_drawn.transform).stray_count > shadow->point_count);
}

/* Undoes one classic mistake, if one fits. Returns whether to look for another. */
static bool mend_blunder(Text *out, Shadow *shadow, bool *is_guess)
{
    const Landing before = land(shadow, &shadow->transform);
    const Shadow alone = without_pass(*shadow);
    const bool agrees = shadow->has_pass && !before.miss;
    Correction correction = agrees ? find_correction(&alone, true) : (Correction){};
    const bool is_shared = correction.blunder;
    if (!is_shared && (!agrees || before.lacks_division) && !pass_is_at_fault(shadow, &before))
        correction = find_correction(shadow, false);
    if (!correction.blunder)
        return false;
    warn(out, "%s%s", correction.blunder->warning, is_shared ? " So it is in the depth pass." : "");
    shadow->transform = correction.transform;
    if (!shadow->has_bias && !shadow->has_factors) {
        shadow->transform.light =
            matrix_product(&correction.transform.bias, &correction.transform.light);
        shadow->transform.bias = identity_matrix;
    }
    if (is_shared)
        follow_lookup(shadow, depth_bias_of(&before));
    const bool pass_knows = shadow->has_pass && !is_shared && correction.is_enough &&
                            (correction.is_guess || land(shadow, &shadow->transform).miss);
    if (pass_knows)
        follow_pass(shadow);
    *is_guess |= correction.is_guess && !pass_knows;
    return !correction.is_enough;
}

/* Whether both look the same way, and the lookup is stretched or a good part of the map away. */
static bool differs_by_viewport(const Shadow *shadow)
{
    const Matrix whole = whole_matrix(shadow, &shadow->transform);
    const Matrix drawn = pass_matrix(shadow), back = matrix_inverse(&drawn);
    const Matrix change = matrix_product(&whole, &back);
    return oddness_as_bias(&change) < ODDNESS_OF_PRINTING &&
           fabs(change.at[0][0] - 1) + fabs(change.at[1][1] - 1) + fabs(change.at[0][3]) +
                   fabs(change.at[1][3]) >
               0.1;
}

static void mend_disagreement(Text *out, Shadow *shadow)
{
    const Landing landing = land(shadow, &shadow->transform);
    if (!landing.miss)
        return;
    if (pass_is_at_fault(shadow, &landing)) {
        const Matrix transposed = matrix_transposed(&shadow->pass.transform);
        warn(out, "The depth pass does not draw where the lookup lands, and its matrix looks %s.",
             oddness_as_light(&transposed) < oddness_as_light(&shadow->pass.transform) / 2
                 ? "transposed"
                 : "wrong");
        follow_lookup(shadow, 0);
        return;
    }
    warn(
        out, "%s",
        !(landing.miss_in_texels > 0)
            ? "The lookup and the depth pass differ in depth: check their near and far planes, "
              "glDepthRange and glClipControl."
        : differs_by_viewport(shadow)
            ? "The lookup reads another part of the map than the depth pass drew: check the "
              "pass's viewport, and the tile or cascade."
            : "The lookup's matrix is not the one that the depth pass was drawn with. Is it stale, "
              "or another light's?");
    follow_pass(shadow);
}

static void mend_state(Text *out, Shadow *shadow)
{
    const Matrix whole = whole_matrix(shadow, &shadow->transform);
    const bool shows = !is_affine(&whole) && oddness_as_light(&whole) <= ODDNESS_OF_PRINTING;
    const bool reversed = shows ? reverses_depth(&whole) : expects_reversed_depth(shadow);
    const Token test = reversed ? TOKEN_GREATER : TOKEN_LESS;
    DepthPass *pass = &shadow->pass;
    if (reversed && (shadow->function == TOKEN_LEQUAL || shadow->function == TOKEN_LESS)) {
        warn(out,
             "Depth is reversed, but the compare function is %s, so light and shadow change "
             "places. Use GL_GEQUAL.",
             token_name(shadow->function));
        shadow->function = TOKEN_GEQUAL;
    }
    if (!shadow->has_pass || pass->test == TOKEN_ALWAYS)
        return;
    if (pass->test != test)
        warn(out, "The depth pass keeps %s. Its depth test must be %s.",
             pass->test == TOKEN_NONE ? "nothing without a depth test" : "the farthest surface",
             token_name(test));
    if (reversed ? shadow->background >= 1 : shadow->background <= 0) {
        warn(out,
             "The map is cleared to the nearest depth, so nothing passes the depth test. Clear it "
             "to %d.",
             !reversed);
        shadow->background = !reversed;
    }
    pass->test = test;
}

static void mend_acne(Text *out, Shadow *shadow)
{
    const Acne acne = find_acne(shadow);
    const double away = expects_reversed_depth(shadow) ? -1 : 1;
    if (!acne.count || shadow->is_sample)
        return;
    warn(out,
         "A surface shadows itself (acne) for want of a depth bias, at probe %d (%d of %d in all). "
         "It needs %.2g (%.2g world units), "
         "and has %.2g. Shift the reference, or draw the depth pass with glPolygonOffset(%g, %g).",
         shadow->points[acne.first].probe + 1, acne.count, shadow->point_count, acne.needs,
         acne.in_world, fabs(acne.has) < shadow->resolution / 16 ? 0 : acne.has,
         away * (shadow->filters ? 2 : 1), away * 2);
    shadow->transform.bias =
        shifted(shadow->transform.bias, -away * (1.25 * acne.needs - acne.has));
}

static void warn_of_precision(Text *out, const Shadow *shadow)
{
    const Matrix whole = whole_matrix(shadow, &shadow->transform);
    double worst = 0;
    int probe = 0;
    for (const WorldPoint *point = shadow->points; point < shadow->points + shadow->point_count;
         point++) {
        const Vector terms = product_terms(&whole, point->world);
        const double lost = 0x1p-24 * most(terms.x * shadow->size[0], terms.y * shadow->size[1]) /
                            matrix_apply(&whole, point->world).w;
        probe = lost > worst ? point->probe : probe;
        worst = most(lost, worst);
    }
    if (worst > 1 && isfinite(worst))
        warn(out,
             "Single precision is too coarse at probe %d: rounding alone can move it by %.2g "
             "texels. Work relative to the camera or the light.",
             probe + 1, worst);
}

static void add_if_changed(Text *out, const char *statement, const Matrix *was, const Matrix *is)
{
    const MatrixData old = matrix_data(was, ORDER_COLUMN_MAJOR),
                     new = matrix_data(is, ORDER_COLUMN_MAJOR);
    bool differs = false;
    for (int i = 0; i < 16; i++)
        differs |= !(fabs(new.number[i] - old.number[i]) <= 1e-9 * fabs(old.number[i]));
    for (int i = 0; i < 16 && differs; i++) {
        /* What is left of a 0 after the arithmetic would only puzzle. */
        const double noise = 2e-6 * vector_length(matrix_column(is, i / 4)) *
                             (i < 12 && is->at[i % 4][i / 4] != was->at[i % 4][i / 4]);
        text_add(out, "%s%s%.7g%s", i ? "" : statement, i % 4 ? " " : "\n    ",
                 fabs(new.number[i]) <= noise ? 0 : new.number[i], i == 15 ? "\n" : "");
    }
}

static void add_corrected(Text *out, const Shadow *was, const Shadow *is, bool is_guess)
{
    const Transform *old = &was->transform, *new = &is->transform;
    const bool is_lone = !was->has_bias && !is->has_factors;
    const Matrix lone = matrix_product(&new->bias, &new->light);
    SCOPED_TEXT matrices = {};
    if (is->has_factors) {
        add_if_changed(&matrices, "load_matrix projection", &old->projection, &new->projection);
        add_if_changed(&matrices, "load_matrix view", &old->view, &new->view);
    } else {
        add_if_changed(&matrices, "load_matrix light", &old->light, is_lone ? &lone : &new->light);
    }
    if (!is_lone)
        add_if_changed(&matrices, "load_matrix bias", &old->bias, &new->bias);
    if (was->has_pass)
        add_if_changed(&matrices, "transform", &was->pass.transform, &is->pass.transform);
    if (matrices.length && !strstr(text_string(out), matrices.data))
        text_add(out, "Corrected, in column order and for M * v%s:\n%s",
                 is_guess ? " (the product hides the near and far planes, so they are a guess)"
                          : "",
                 matrices.data);
}

Shadow warn_of_shadow(Text *out, const Shadow *shadow)
{
    Shadow mended = *shadow;
    SCOPED_TEXT lines = {};
    bool is_guess = false;
    const size_t start = out->length;
    for (int i = 0; i < MOST_MISTAKES && mend_blunder(out, &mended, &is_guess); i++)
        continue;
    mend_disagreement(out, &mended);
    describe_landing(&lines, out->length > start ? shadow : &mended);
    text_add_indented(out, out->length > start ? "  " : "Warning: ", text_string(&lines));
    const Landing landing = land(&mended, &mended.transform);
    if (landing.lacks_division)
        warn(out, "%s", blunders[0].warning);
    if (lands_well(&mended, &landing)) {
        mend_state(out, &mended);
        mend_acne(out, &mended);
        warn_of_precision(out, &mended);
    }
    add_corrected(out, shadow, &mended, is_guess);
    return mended;
}

void describe_all_clear(Text *out, const Shadow *shadow)
{
    const Landing landing = land(shadow, &shadow->transform);
    const Range *spans = landing.spans;
    text_add(out,
             "No mistake found. s runs from %.3g to %.3g, t from %.3g to %.3g, and the reference "
             "from %.4g to %.4g%s.\n",
             spans[0].low, spans[0].high, spans[1].low, spans[1].high, spans[2].low, spans[2].high,
             shadow->has_pass ? ", as the depth pass drew them" : "");
    if (!shadow->has_pass)
        text_add(out, "Without the depth pass's 'transform', a wrong tile, flip or range of z, or "
                      "a stale matrix, may not show.\n");
}
