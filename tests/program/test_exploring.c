/* --shrink, --explore and triggers. */
#include "tests/program/shell.h"

#define BIAS_CASE "builtin.es3.2d.textureprojoffset_bias.operands"
#define BASELINES "--baseline \"$GOLDEN/baselines\""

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
    assert_contains(printed, "\n2 cases failed");
    assert_contains(printed, "textureProjOffset with a bias, ");
    shell(0, "grep -q 'needs: .*textureP' r.html && grep -q 'needs: .*textureP' j.xml");
    assert_lacks(shell(1, "faulty projoffset_bias_negated --trigger-time 0 " BIAS_CASE), "needs: ");
}
END_TEST

START_TEST(a_fixed_seed_raises_no_alarm_however_it_is_split)
{
    const char *printed =
        shell(0, "cts --explore 200 --seed 1 --count 24 --jobs 2 --junit j.xml " BASELINES
                 " >whole && xmllint --noout j.xml && cat whole");
    assert_contains(printed, "Explored 24 scenes of seed 1");
    shell(0,
          "for k in 1 2; do cts --explore 200 --seed 1 --count 24 --jobs 1 --shard $k/2 " BASELINES
          "; done >parts");
    shell(0, "sum() { sed -n 's/^Explored.* \\([0-9]*\\) probes.*/\\1/p' $1 | awk '{n += $1} END "
             "{print n}'; }; "
             "test $(sum whole) -gt 100 && test $(sum whole) = $(sum parts)");
}
END_TEST

START_TEST(a_new_bug_is_kept_once_and_is_then_known)
{
#define EXPLORE "faulty samplers_ignored --explore 200 --seed 1 "
    const char *printed =
        shell(1, EXPLORE "--fail-fast --jobs 1 --junit j.xml --html r.html " BASELINES);
    assert_contains(printed, "\nneeds: a sampler object");
    assert_contains(printed, "New bugs: 1,");
    shell(0, "grep -q 'needs: a sampler object' j.xml r.html && mv results/found known && "
             "cat $(sed -n 's/.*name=\"baseline\" value=\"\\(.*\\)\".*/\\1/p' j.xml | head -1) "
             "results/failures.csv >b.txt && cts --scene known");
    printed =
        shell(0, EXPLORE "--count $(sed -n 's/.*Explored \\([0-9]*\\) .*/\\1/p' j.xml | head -1) "
                         "--jobs 1 --scene known --baseline b.txt");
    assert_contains(printed, "New bugs: 0, in 0 scenes. Bugs that the baseline knows: ");
}
END_TEST

/* The cases that are not listed show that the baseline does not mean this bug. */
START_TEST(a_new_bug_that_also_fails_a_listed_case_is_still_new)
{
    shell(0, "cp $(cts " BASELINES " " BEFORE_CUBE " | sed -n 's/^Baseline: //p') b.txt && "
             "echo state.core.sampler.min_lod,Fail >>b.txt");
    const char *printed = shell(1, EXPLORE "--count 24 --jobs 2 --baseline b.txt");
    assert_contains(printed, "\nneeds: a sampler object");
    assert_contains(printed, "Explored 24 scenes");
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
    tcase_add_test(tests, a_fixed_seed_raises_no_alarm_however_it_is_split);
    tcase_add_test(tests, a_new_bug_is_kept_once_and_is_then_known);
    tcase_add_test(tests, a_new_bug_that_also_fails_a_listed_case_is_still_new);
    tcase_add_test(tests, options_that_make_no_sense_are_refused);
}
