/* The advice to engine authors, on generated engines. */
#include "suite/describe/engine/advice.h"
#include "suite/util/memory.h"
#include "tests/suites.h"
#include "tests/unit/engines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const causes[SLIP_COUNT] = {
    [SLIP_NONE] = "Warning",
    [SLIP_LIGHT_TRANSPOSED] = "matrix looks transposed",
    [SLIP_BIAS_TRANSPOSED] = "The bias matrix looks transposed",
    [SLIP_BIAS_MISSING] = "The bias looks missing",
    [SLIP_BIAS_TWICE] = "applied twice",
    [SLIP_WRONG_SIDE] = "on the wrong side",
    [SLIP_ORDER] = "in the wrong order",
    [SLIP_VIEW_NOT_INVERTED] = "is not inverted",
    [SLIP_Z_TWICE] = "z is biased",
    [SLIP_NO_DIVISION] = "does not divide",
    [SLIP_FLIP] = "y is flipped",
    [SLIP_STALE] = "Is it stale",
};

static Text warnings_for(const Text *file)
{
    Outline outline;
    Advice advice;
    Text error = {}, warnings = {};
    if (!parse_outline("engine", file, &outline, &error) || !advise(&advice, &outline, &error))
        ck_abort_msg("%s in:\n%s", error.data, file->data);
    text_add(&warnings, "%s", text_string(&advice.warnings));
    advice_free(&advice);
    outline_free(&outline);
    return warnings;
}

typedef struct {
    int scenes, warned, named, unknowable, silent;
} Score;

/* ENGINES=N tries N seeds from N on for each mistake, and prints the figures. */
static Score score_of(Slip slip, int count)
{
    const char *wanted = getenv("ENGINES");
    const int first = wanted ? (int)strtol(wanted, nullptr, 10) : 0;
    Score score = {.scenes = wanted ? first : count};
    for (int seed = first; seed < first + score.scenes; seed++) {
        EngineFile file = make_engine_file((unsigned)seed * SLIP_COUNT + slip, slip);
        Text warnings = warnings_for(&file.text);
        const char *cause = strstr(text_string(&warnings), causes[slip]);
        const bool is_named = cause && cause < strchr(warnings.data, '\n') &&
                              !(slip == SLIP_LIGHT_TRANSPOSED && strstr(warnings.data, "The bias"));
        score.warned += warnings.length > 0;
        score.named += is_named;
        score.unknowable += !warnings.length && file.could_be_right;
        score.silent += !warnings.length && slip != SLIP_NONE && !file.could_be_right;
        text_free(&warnings);
        text_free(&file.text);
    }
    if (wanted)
        printf("%-34s %d scenes, %d warned, %d named, %d like a right one, %d missed\n",
               causes[slip], score.scenes, score.warned, score.named, score.unknowable,
               score.silent);
    return score;
}

START_TEST(right_engines_get_no_warning)
{
    const Score score = score_of(SLIP_NONE, 400);
    ck_assert_int_le(100L * score.warned, 2L * score.scenes);
}
END_TEST

START_TEST(mistakes_get_a_warning_that_names_them)
{
    int scenes = 0, named = 0, silent = 0;
    for (Slip slip = SLIP_NONE + 1; slip < SLIP_COUNT; slip++) {
        const Score score = score_of(slip, 60);
        scenes += score.scenes;
        named += score.named;
        silent += score.silent;
        ck_assert_msg(4 * score.named >= 3 * (score.scenes - score.unknowable),
                      "'%s' is named in %d of %d", causes[slip], score.named, score.scenes);
    }
    ck_assert_int_eq(silent, 0);
    ck_assert_int_ge(100L * named, 90L * scenes);
}
END_TEST

void add_engines_tests(TCase *tests)
{
    tcase_add_test(tests, right_engines_get_no_warning);
    tcase_add_test(tests, mistakes_get_a_warning_that_names_them);
}
