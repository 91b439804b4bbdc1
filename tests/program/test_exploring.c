/* --shrink, --explore and triggers. */
#include "tests/program/shell.h"

#define BIAS_CASE "builtin.es3.2d.textureprojoffset_bias.operands"
#define SEARCH "--explore 200 --seed 1 "
#define KNOWN "--baseline b.txt --scene known "
#define EXPLORE "faulty samplers_ignored " SEARCH

/* Makes the driver's own bugs KNOWN: by the shipped baseline, or without one by a first search. */
static void learn_the_driver(void)
{
    shell(0, "mkdir known && cts --dump compare.core.function.less >known/sound.scene && "
             "cp \"$(cts --baseline \"$GOLDEN/baselines\" " BEFORE_CUBE
             " | sed -n 's/^Baseline: //p')\" b.txt || "
             "{ cts " SEARCH
             "--count 24 --out own; cp own/found/* known; cp own/failures.csv b.txt; }");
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
    assert_contains(printed, "\n2 cases failed");
    assert_contains(printed, "textureProjOffset with a bias, ");
    shell(0, "grep -q 'needs: .*textureP' r.html && grep -q 'needs: .*textureP' j.xml");
    assert_lacks(shell(1, "faulty projoffset_bias_negated --trigger-time 0 " BIAS_CASE), "needs: ");
}
END_TEST

START_TEST(a_fixed_seed_raises_no_alarm_however_it_is_split)
{
    learn_the_driver();
    const char *printed = shell(0, "cts " SEARCH "--count 24 --jobs 2 --junit j.xml " KNOWN
                                   " >whole && xmllint --noout j.xml && cat whole");
    assert_contains(printed, "Explored 24 scenes of seed 1");
    shell(0,
          "for k in 1 2; do cts " SEARCH "--count 24 --jobs 1 --shard $k/2 " KNOWN "; done >parts");
    shell(0, "sum() { sed -n 's/^Explored.* \\([0-9]*\\) probes.*/\\1/p' $1 | awk '{n += $1} END "
             "{print n}'; }; "
             "test $(sum whole) -gt 100 && test $(sum whole) = $(sum parts)");
}
END_TEST

START_TEST(a_new_bug_is_kept_once_and_is_then_known)
{
    learn_the_driver();
    const char *printed =
        shell(1, EXPLORE "--fail-fast --jobs 1 --junit j.xml --html r.html " KNOWN);
    assert_contains(printed, "\nneeds: a sampler object");
    assert_contains(printed, "New bugs: 1,");
    shell(0, "grep -q 'needs: a sampler object' j.xml r.html && cp results/found/* known && "
             "cat results/failures.csv >>b.txt && cts --out alone --scene results/found");
    printed =
        shell(0, EXPLORE "--count $(sed -n 's/.*Explored \\([0-9]*\\) .*/\\1/p' j.xml | head -1) "
                         "--jobs 1 " KNOWN);
    assert_contains(printed, "New bugs: 0, in 0 scenes. Bugs that the baseline knows: ");
}
END_TEST

/* The cases that are not listed show that the baseline does not mean this bug. */
START_TEST(a_new_bug_that_also_fails_a_listed_case_is_still_new)
{
    learn_the_driver();
    shell(0, "echo state.core.sampler.min_lod,Fail >>b.txt");
    const char *printed = shell(1, EXPLORE "--count 24 --jobs 2 " KNOWN);
    assert_contains(printed, "\nneeds: a sampler object");
    assert_contains(printed, "Explored 24 scenes");
}
END_TEST

#define FIRST_BUG "faulty draw_nothing " SEARCH "--count 1 --jobs 1 "

START_TEST(a_search_spares_what_earlier_ones_found_and_is_worse_for_a_new_bug)
{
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

START_TEST(a_search_that_is_stopped_reports_its_findings_as_failures)
{
    shell(143, "SHADOW_FAULT=draw_nothing \"$PROGRAM\" --egl-library \"$FAULTY\" " SEARCH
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
    tcase_add_test(tests, a_fixed_seed_raises_no_alarm_however_it_is_split);
    tcase_add_test(tests, a_new_bug_is_kept_once_and_is_then_known);
    tcase_add_test(tests, a_new_bug_that_also_fails_a_listed_case_is_still_new);
    tcase_add_test(tests, a_search_spares_what_earlier_ones_found_and_is_worse_for_a_new_bug);
    tcase_add_test(tests, a_search_that_is_stopped_reports_its_findings_as_failures);
    tcase_add_test(tests, options_that_make_no_sense_are_refused);
}
