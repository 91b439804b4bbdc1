/* Mistakes, played by the model itself. */
#include "suite/diagnosis/diagnosis.h"
#include "tests/unit/scenes.h"

#include <string.h>

/* Whether the case fails on a driver that makes the mistake; if so, `causes` are what is named. */
static bool fails_under(const Case *test, const Mistake *mistake, Causes *causes)
{
    Scene *scene = model_scene(test, NULL), *changed = mistaken_scene(scene, mistake);
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    Expected expected = evaluate_ideally(scene), played = evaluate_ideally(changed);
    Observed observed = draw_like(changed, &played), right = draw_like(scene, &expected);
    for (int i = 0; i < scene->probe_count; i++)
        if (is_decisive(&played.probes[i]))
            memcpy(right.pixels[i], observed.pixels[i], (size_t)played.probes[i].width);
    const Verdict verdict = judge(scene, &expected, &right);
    if (verdict_fails(&verdict) && causes)
        *causes = diagnose(scene, &caps, &expected, &right);
    observed_free(&observed);
    observed_free(&right);
    expected_free(&expected);
    expected_free(&played);
    scene_free(scene);
    scene_free(changed);
    return verdict_fails(&verdict);
}

START_TEST(each_mistake_fails_some_case_and_is_named_there)
{
    const Catalog *all = catalog();
    /* A stride that is prime to the count meets every family early, and every case in the end. */
    for (long i = 0; i < all->count; i++) {
        Causes causes = {{false}};
        if (fails_under(&all->cases[i * 10007 % all->count], &mistakes[_i], &causes) &&
            causes.fits[_i])
            return;
    }
    ck_abort_msg("no case shows that %s", mistakes[_i].cause);
}
END_TEST

START_TEST(leaving_either_part_undivided_fails_every_projection)
{
    int checked = 0;
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++) {
        if (strncmp(test->name, "projection.", strlen("projection.")) != 0 ||
            strstr(test->name, ".w_one"))
            continue;
        ck_assert_msg(fails_under(test, &mistakes[_i], NULL), "%s passes when %s", test->name,
                      mistakes[_i].cause);
        checked++;
    }
    assert_contains(mistakes[_i].cause, "not divided");
    ck_assert_int_gt(checked, 100);
}
END_TEST

START_TEST(a_stray_wrong_probe_gets_no_cause)
{
    Scene *scene = model_scene(find_case("builtin.es3.2d.textureprojgrad.operands"), NULL);
    Expected expected = evaluate_ideally(scene);
    Observed observed = draw_like(scene, &expected);
    observed.pixels[7][0] = observed.pixels[7][0] == ZERO_BYTE ? ZERO_BYTE + 128 : ZERO_BYTE;
    const Caps caps = ideal_caps(API_ES3, 0);
    const Causes causes = diagnose(scene, &caps, &expected, &observed);
    Text line = {0};
    describe_causes(&line, &causes);
    ck_assert_int_eq(judge(scene, &expected, &observed).wrong_probes, 1);
    ck_assert_str_eq(text_string(&line), "");
    observed_free(&observed);
    expected_free(&expected);
    scene_free(scene);
}
END_TEST

void add_diagnosis_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_mistake_fails_some_case_and_is_named_there, 0, mistake_count);
    tcase_add_loop_test(tests, leaving_either_part_undivided_fails_every_projection, 0, 2);
    tcase_add_test(tests, a_stray_wrong_probe_gets_no_cause);
}
