/* Mistakes, played by the model itself. */
#include "suite/model/diagnosis/diagnosis.h"
#include "tests/unit/scenes.h"

#include <string.h>

/* Whether the scene fails on a driver that makes the mistake; if so, `causes` are what is named. */
static bool fails_under(const Scene *scene, const Expected *expected, const Mistake *mistake,
                        Causes *causes)
{
    Scene *changed = mistaken_scene(scene, mistake);
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    Expected played = evaluate(changed, &caps);
    Observed wrong = draw_like(changed, &played), observed = draw_like(scene, expected);
    for (int i = 0; i < scene->probe_count; i++)
        if (is_decisive(&played.probes[i]))
            memcpy(observed.pixels[i], wrong.pixels[i], (size_t)played.probes[i].width);
    const Grades grades = judge(scene, expected, &observed);
    if (any_is_wrong(&grades) && causes)
        *causes = diagnose(scene, &caps, expected, &observed);
    observed_free(&wrong);
    observed_free(&observed);
    expected_free(&played);
    scene_free(changed);
    return any_is_wrong(&grades);
}

/* Returns how many more mistakes it has shown. */
static int show_mistakes(const Case *test, bool shown[MAX_MISTAKES])
{
    Scene *scene = model_scene(test, nullptr);
    Expected expected = evaluate_ideally(scene);
    int count = 0;
    for (int i = 0; i < mistake_count; i++) {
        Causes causes = {{false}};
        if (!shown[i] && fails_under(scene, &expected, &mistakes[i], &causes) && causes.fits[i]) {
            shown[i] = true;
            count++;
        }
    }
    expected_free(&expected);
    scene_free(scene);
    return count;
}

START_TEST(each_mistake_fails_some_case_and_is_named_there)
{
    const Catalog *all = catalog();
    bool shown[MAX_MISTAKES] = {false};
    /* A stride that is prime to the count meets every family early, and every case in the end. */
    for (long i = 0, count = 0; i < all->count && count < mistake_count; i++)
        count += show_mistakes(&all->cases[i * 10007 % all->count], shown);
    for (int i = 0; i < mistake_count; i++)
        ck_assert_msg(shown[i], "no case shows that %s", mistakes[i].cause);
}
END_TEST

START_TEST(leaving_either_part_undivided_fails_every_projection)
{
    int checked = 0;
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++) {
        if (strncmp(test->name, "projection.", strlen("projection.")) != 0 ||
            strstr(test->name, ".w_one"))
            continue;
        Scene *scene = model_scene(test, nullptr);
        Expected expected = evaluate_ideally(scene);
        ck_assert_msg(fails_under(scene, &expected, &mistakes[_i], nullptr), "%s passes when %s",
                      test->name, mistakes[_i].cause);
        expected_free(&expected);
        scene_free(scene);
        checked++;
    }
    assert_contains(mistakes[_i].cause, "not divided");
    ck_assert_int_gt(checked, 100);
}
END_TEST

START_TEST(a_stray_wrong_probe_gets_no_cause)
{
    Scene *scene = model_scene(find_case("builtin.es3.2d.textureprojgrad.operands"), nullptr);
    Expected expected = evaluate_ideally(scene);
    Observed observed = draw_like(scene, &expected);
    observed.pixels[7][0] = observed.pixels[7][0] == ZERO_BYTE ? ZERO_BYTE + 128 : ZERO_BYTE;
    const Caps caps = ideal_caps(API_ES3, (Requirements)NO_NEEDS);
    const Causes causes = diagnose(scene, &caps, &expected, &observed);
    Text line = {};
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
    tcase_add_test(tests, each_mistake_fails_some_case_and_is_named_there);
    tcase_add_loop_test(tests, leaving_either_part_undivided_fails_every_projection, 0, 2);
    tcase_add_test(tests, a_stray_wrong_probe_gets_no_cause);
}
