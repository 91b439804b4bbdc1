/* --shrink, --explore and triggers. */
#include "tests/program/shell.h"

#include <stdlib.h>

#define BIAS_CASE "builtin.es3.2d.textureprojoffset_bias.operands"
#define SEED "--explore 200 --seed 1 "
#define KNOWN "--bugs known --flakes flakes "
#define LESS "compare.es3.function.less"

/* Accepts whatever the driver under the tests does wrong in the scenes that they use, and so needs
 * no baseline for it. */
static void learn_the_driver(void)
{
    shell(0,
          "mkdir -p known && echo run.flake >flakes && cts " SEED "--count 24 --jobs 1 --out own "
          "--bugs known; cp -r own/found/. known && cut -d, -f1 own/failures.csv >>flakes");
}

START_TEST(a_shrunk_scene_fails_with_its_fault_and_passes_without)
{
    const char *printed =
        shell(0, "faulty projoffset_bias_negated --shrink " BIAS_CASE " | tee s.scene");
    assert_contains(printed, "textureProjOffset with a bias, ");
    shell(0, "test $(wc -l <s.scene) -le 11 && test $(grep -c ^probe s.scene) = 1");
    shell(1, "faulty projoffset_bias_negated --trigger-time 0 s.scene");
    assert_contains(shell(1, "cts --shrink s.scene"), "does not fail here");
}
END_TEST

START_TEST(a_crash_shrinks_too)
{
    assert_contains(shell(0, "faulty crash_on_cubes --shrink " ON_CUBE), "\n# needs: cube\n");
}
END_TEST

/* Each try of a hang takes a while, so there is time to interrupt. */
START_TEST(a_shrink_shows_progress_and_prints_its_best_when_interrupted)
{
    shell(143,
          "touch terminal; SHADOW_FAULT=hang_on_cubes TERM=xterm script -qefc 'echo $$ >pid; exec "
          "\"$PROGRAM\" --egl-library \"$FAULTY\" --timeout 5 --shrink " ON_CUBE
          " >s.scene' terminal "
          "</dev/null & until grep -q 'Shrinking: .* 1 probes' terminal; do kill -0 $! || exit; "
          "sleep 0.05; "
          "done; kill $(cat pid); wait $!");
    assert_contains(shell(0, "cts --dump s.scene >/dev/null && head -2 s.scene"),
                    "# not fully shrunk");
    shell(0, "test $(grep -c ^probe s.scene) = 1");
}
END_TEST

START_TEST(failures_are_grouped_by_their_trigger)
{
    const char *printed =
        shell(1, "faulty projoffset_bias_negated --trigger-time 200 --html r.html --junit j.xml "
                 "'builtin.*.2d.textureprojoffset_bias.operands' " BEFORE_CUBE);
    assert_contains(printed, "\nNew bug: 2 cases failed");
    assert_contains(printed, "textureProjOffset with a bias, ");
    shell(0, "grep -q 'needs: .*textureP' r.html && grep -q 'needs: .*textureP' j.xml");
    assert_lacks(shell(1, "faulty projoffset_bias_negated --trigger-time 0 " BIAS_CASE), "needs: ");
}
END_TEST

START_TEST(one_mistake_under_two_triggers_is_one_bug_on_any_number_of_workers)
{
    for (int jobs = 1; jobs <= 2; jobs++) {
        const char *printed =
            shell(1, "faulty less_mirrored --jobs %d " LESS " compare.es3.function.greater", jobs);
        assert_contains(printed, "\nBugs: 0 known, 1 new\n");
        assert_contains(printed, "; or TEXTURE_COMPARE_FUNC ");
    }
}
END_TEST

START_TEST(a_title_names_the_calls_that_a_plain_lookup_lacks)
{
    assert_contains(shell(1, "faulty float_form_has_no_effect compare.es3.function.less"),
                    "; calls glTexParameterf\n");
    assert_contains(shell(1, "faulty blit_lost render.core.into.cube.blit"),
                    " glFramebufferTexture2D, glBlitFramebuffer\n");
}
END_TEST

START_TEST(a_bug_that_needs_an_earlier_draw_is_put_down_to_stale_state)
{
    assert_contains(shell(1, "faulty function_stale state.core.change.function"),
                    " set after a draw\nLikely cause: state is stale: ");
}
END_TEST

START_TEST(a_fixed_seed_raises_no_alarm_however_it_is_split)
{
    learn_the_driver();
    const char *printed = shell(0, "cts " SEED "--count 24 --jobs 2 --junit j.xml " KNOWN
                                   " >whole && xmllint --noout j.xml && cat whole");
    assert_contains(printed, "Explored 24 scenes of seed 1");
    shell(0,
          "for k in 1 2; do cts " SEED "--count 24 --jobs 1 --shard $k/2 " KNOWN "; done >parts");
    shell(0, "sum() { sed -n 's/^Explored.* \\([0-9]*\\) probes.*/\\1/p' $1 | awk '{n += $1} END "
             "{print n}'; }; "
             "test $(sum whole) -gt 100 && test $(sum whole) = $(sum parts)");
}
END_TEST

/* Finds a seed whose first scenes meet no bug of the driver under the tests. */
static void choose_a_quiet_seed(void)
{
    shell(0, "for seed in $(seq 30); do echo $seed >seed; cts --explore 200 --seed $seed --count 2 "
             "--jobs 1 --out quiet && exit; done; exit 1");
}

#define NIGHT "faulty draw_nothing --explore 200 --seed $(cat seed) --count 2 --jobs 1 "

START_TEST(a_new_bug_is_kept_once_and_is_then_known)
{
    choose_a_quiet_seed();
    const char *printed =
        shell(1, "mkdir known && " NIGHT "--bugs known --junit j.xml --html r.html");
    assert_contains(printed, "\nneeds: ");
    assert_contains(printed, "\nBugs: 0 known, ");
    shell(0,
          "grep -q 'needs: ' j.xml && grep -q 'needs: ' r.html && cp results/failures.csv b.txt && "
          "cp -r results/found files && cts --out alone --scene files");
    for (int night = 0; night < 2; night++)
        assert_contains(
            shell(0, "cp -r results/found/. known && rm -r results && " NIGHT "--bugs known"),
            "New bugs: 0, in 0 scenes. Bugs that the baseline knows: ");
    shell(0, NIGHT "--baseline b.txt --scene files");
    shell(0, "echo '^found' >flakes && " NIGHT "--flakes flakes | grep KnownFlake");
}
END_TEST

/* The line was written for another way of failing. */
START_TEST(a_new_bug_that_also_fails_a_listed_case_is_still_new)
{
    choose_a_quiet_seed();
    shell(1, "faulty less_mirrored --trigger-time 0 --write-baseline b.txt " LESS);
    assert_contains(shell(1, NIGHT "--baseline b.txt"), "\nneeds: ");
}
END_TEST

/* Makes the fault a known bug, whose scene is shrunk from the case. */
static void register_fault(const char *fault, const char *name)
{
    shell(0,
          "mkdir -p known && faulty %s --shrink %s | sed '2c # shadow-cts bug 1\\n# Bug: %s\\n"
          "# Title: A title\\n# Certainty: specified\\n# Symptom: value' >known/%s.scene",
          fault, name, fault, fault);
}

START_TEST(a_known_bug_is_recognised_and_still_fails_the_run)
{
    register_fault("projoffset_bias_negated", BIAS_CASE);
    const char *printed = shell(1, "faulty projoffset_bias_negated --bugs known --trigger-time 200 "
                                   "--junit j.xml 'builtin.*.2d.textureprojoffset_bias.operands'");
    assert_contains(printed, "\nKnown bug projoffset_bias_negated: 2 cases failed");
    assert_contains(printed, "\nBugs: 1 known, 0 new\n");
    shell(0, "grep 'Known bug projoffset_bias_negated' j.xml");
    assert_contains(
        shell(1, "faulty projoffset_bias_negated --bugs known --trigger-time 0 " BIAS_CASE),
        "\nBugs: 0 known, 0 new, and failures that were not looked into\n");
}
END_TEST

/* The known bug's scene fails under this fault too, and the case has its trigger. */
START_TEST(a_broader_bug_is_not_taken_for_a_known_one)
{
    register_fault("projoffset_bias_negated", BIAS_CASE);
    assert_contains(shell(1, "faulty draw_nothing --bugs known --trigger-time 200 " BIAS_CASE),
                    "\nBugs: 0 known, 1 new\n");
}
END_TEST

START_TEST(a_crash_names_the_frames_in_the_driver)
{
    const char *printed = shell(1, "faulty crash_on_cubes --trigger-time 200 " ON_CUBE);
    assert_contains(printed, "\nNew bug: 1 case crashed\nneeds: cube\n");
    if (!getenv("ASAN_OPTIONS")) /* there the fault goes past every handler */
        assert_contains(printed, "(Segmentation fault)\nTop frames: libfaulty");
}
END_TEST

#define FIRST_BUG "faulty draw_nothing --explore 200 --seed $(cat seed) --count 1 --jobs 1 "

START_TEST(exploring_spares_earlier_findings_and_is_worse_for_a_new_bug)
{
    choose_a_quiet_seed();
    shell(1, FIRST_BUG);
    shell(0, "echo '# mine' >>$(ls results/found/*) && cp -r results/found before");
    for (int i = 0; i < 2; i++) {
        shell(1, FIRST_BUG);
        shell(0,
              "cmp before/* results/found/$(ls before) && grep '[.]2,Fail' results/failures.csv && "
              "test $(ls results/found | wc -l) = 2");
    }
    shell(0, "mkdir none && echo explore,Pass,1 >none/results.csv");
    assert_contains(shell(1, "cts --compare none results"), "worse than none: 1 newly failing");
}
END_TEST

START_TEST(exploring_that_is_stopped_reports_its_findings_as_failures)
{
    shell(143, "SHADOW_FAULT=draw_nothing \"$PROGRAM\" --egl-library \"$FAULTY\" " SEED
               "--jobs 1 --junit j.xml >log & until grep -qs 'fails, and needs' log; do "
               "kill -0 $! || exit; sleep 0.05; done; kill $!; wait $!");
    shell(0, "grep '^found.*,Fail$' results/failures.csv && ! grep Missing results/failures.csv && "
             "xmllint --xpath '//testcase[starts-with(@name, \"found.\")]/failure' j.xml");
}
END_TEST

START_TEST(options_that_make_no_sense_are_refused)
{
    assert_contains(shell(2, "cts --explore soon"), "--explore takes seconds");
    assert_contains(shell(2, "cts --seed 1"), "go with --explore");
    assert_contains(shell(2, "cts --explore 1 --exclude cube"), "runs no cases");
}
END_TEST

void add_exploring_tests(TCase *tests)
{
    tcase_add_test(tests, a_shrunk_scene_fails_with_its_fault_and_passes_without);
    tcase_add_test(tests, a_crash_shrinks_too);
    tcase_add_test(tests, a_shrink_shows_progress_and_prints_its_best_when_interrupted);
    tcase_add_test(tests, failures_are_grouped_by_their_trigger);
    tcase_add_test(tests, a_known_bug_is_recognised_and_still_fails_the_run);
    tcase_add_test(tests, a_broader_bug_is_not_taken_for_a_known_one);
    tcase_add_test(tests, a_crash_names_the_frames_in_the_driver);
    tcase_add_test(tests, one_mistake_under_two_triggers_is_one_bug_on_any_number_of_workers);
    tcase_add_test(tests, a_title_names_the_calls_that_a_plain_lookup_lacks);
    tcase_add_test(tests, a_bug_that_needs_an_earlier_draw_is_put_down_to_stale_state);
    tcase_add_test(tests, a_fixed_seed_raises_no_alarm_however_it_is_split);
    tcase_add_test(tests, a_new_bug_is_kept_once_and_is_then_known);
    tcase_add_test(tests, a_new_bug_that_also_fails_a_listed_case_is_still_new);
    tcase_add_test(tests, exploring_spares_earlier_findings_and_is_worse_for_a_new_bug);
    tcase_add_test(tests, exploring_that_is_stopped_reports_its_findings_as_failures);
    tcase_add_test(tests, options_that_make_no_sense_are_refused);
}
