/* Broken drivers that must not give a green run. */
#include "tests/program/shell.h"

#define LESS "compare.es3.function.less"
#define FUNCTIONS "compare.es3.function."

START_TEST(state_that_outlives_its_texture_is_a_flake_that_two_cases_bring_back)
{
    shell(1, "faulty stale_filter --jobs 1 --junit j.xml " FUNCTIONS " >log");
    assert_contains(shell(0, "cat results/failures.csv"), ",Flake\n");
    shell(0, "xmllint --xpath '//failure[@type=\"Flake\"]' j.xml");
    const char *printed = shell(
        1,
        "export SHADOW_FAULT=stale_filter; eval \"$(sed -n 's/^ *rerun: //p' log | head -n 1)\"");
    assert_contains(printed, "\n1 Pass, 1 Flake\n1 passed, 1 failed, 0 skipped\n");
}
END_TEST

START_TEST(only_the_list_of_flakes_excuses_one)
{
    shell(1, "faulty stale_filter --jobs 1 --write-baseline b.txt " FUNCTIONS);
    shell(1, "grep -v '^#' b.txt");
    shell(1,
          "cp results/results.csv b.txt; faulty stale_filter --jobs 1 --baseline b.txt " FUNCTIONS);
    shell(0, "echo function >f.txt; faulty stale_filter --jobs 1 --flakes f.txt " FUNCTIONS);
}
END_TEST

START_TEST(one_wrong_read_back_in_fifty_fails_the_run)
{
    const char *printed =
        /* ASan's quarantine would have the worker replaced before its fiftieth. */
        shell(1, "export ASAN_OPTIONS=quarantine_size_mb=1; faulty rare_slip --jobs 1 --fail-fast "
                 "--bisect 'compare.es3.*' --exclude d24");
    assert_contains(printed, " 1 Flake");
}
END_TEST

START_TEST(a_crash_after_others_is_a_flake_beside_a_known_failure_too)
{
    assert_contains(shell(1, "echo " ON_CUBE ",Fail >b.txt; faulty crash_when_worn --jobs 1 "
                             "--trigger-time 0 --baseline b.txt " THREE),
                    "Flake: " AFTER_CUBE);
}
END_TEST

START_TEST(what_fails_only_in_a_worn_process_is_a_flake)
{
    const char *printed =
        shell(1, "faulty worn_reads --jobs 1 --bisect 'compare.es3.2d.nearest.*'");
    assert_contains(printed, " Flake\n");
    shell(1, "grep ,Fail results/results.csv");
}
END_TEST

START_TEST(a_listed_case_that_passes_only_after_others_is_not_fixed)
{
    const char *printed =
        shell(1, "echo " ON_CUBE
                 ",Fail >b.txt; faulty first_read_wrong --jobs 1 --bisect --baseline b.txt " THREE);
    assert_contains(printed, "but not after other cases:\n  " ON_CUBE ": Pass\n");
    ck_assert_str_eq(shell(0, "cat results/failures.csv"), BEFORE_CUBE ",Fail\n");
}
END_TEST

START_TEST(a_shrunk_scene_fails_alone_however_its_tries_wore_the_process)
{
    shell(0, "faulty worn_reads_and_greater_lost --shrink " FUNCTIONS "greater >small.scene");
    shell(1, "faulty worn_reads_and_greater_lost --bisect --scene small.scene");
}
END_TEST

START_TEST(in_one_process_nothing_is_said_of_a_case_alone)
{
    assert_lacks(shell(1, "faulty stale_filter --in-process " FUNCTIONS), "alone");
}
END_TEST

/* A baseline must list no flake, so it is written from second tries alone. */
START_TEST(after_three_alike_the_rest_are_not_tried_alone_and_say_so)
{
    shell(1, "faulty draw_nothing --jobs 1 --bisect --junit j.xml %s " FUNCTIONS,
          _i ? "--write-baseline b.txt" : "");
    ck_assert_str_eq(
        shell(0, "xmllint --xpath 'count(//failure[contains(., \"Not tried alone\")])' j.xml"),
        _i ? "0\n" : "5\n");
}
END_TEST

START_TEST(a_run_of_skips_says_so)
{
    assert_contains(shell(0, "faulty no_desktop compare.core.function."),
                    "\nNothing was tested: every case was skipped\n8 Skip\n");
    assert_contains(
        shell(0, "MESA_EXTENSION_OVERRIDE=-GL_EXT_shadow_samplers cts compare.es2.function."),
        "Skipped 8 cases of EXT_shadow_samplers, which this driver lacks. To run on one "
        "that has it: make run DRIVER=llvmpipe25\n");
}
END_TEST

START_TEST(no_list_excuses_a_driver_that_does_not_start)
{
    static const char *const rows[][2] = {{"crash_at_start", "Crash"},
                                          {"context_bad_alloc", "Fail"}};
    shell(0, "echo . >f.txt; echo " LESS ",%s >b.txt", rows[_i][1]);
    assert_contains(shell(1, "faulty %s --flakes f.txt " LESS, rows[_i][0]), "No list excuses");
    shell(1, "faulty %s --baseline b.txt " LESS, rows[_i][0]);
    shell(1, "faulty %s --write-baseline new.txt " LESS, rows[_i][0]);
    shell(1, "grep -qs " LESS " new.txt || exit 1");
}
END_TEST

START_TEST(a_crash_in_the_survey_fails_the_run)
{
    const char *printed = shell(1, "faulty crash_at_first_start --junit j.xml " LESS);
    assert_contains(printed, "at the first try for the es2 context, the worker died of signal 11");
    assert_contains(printed, "\n1 Pass, 1 Error\n1 passed, 1 failed, 0 skipped\n");
    shell(0, "xmllint --xpath '//testcase[@name=\"run.start\"]/error' j.xml");
}
END_TEST

START_TEST(so_does_a_hang)
{
    assert_contains(shell(1, "faulty hang_at_first_start --timeout 3 " LESS),
                    "for the es2 context, no answer in 3 s");
}
END_TEST

START_TEST(a_baseline_for_another_driver_gets_a_note)
{
    assert_contains(shell(0, "echo '# renderer: other' >b.txt; cts --baseline b.txt " LESS),
                    "Note: the header of b.txt is for another renderer\n");
}
END_TEST

START_TEST(shards_can_share_a_new_baseline)
{
    shell(0,
          "for k in 1 2 3; do faulty draw_nothing --jobs 1 --shard $k/3 --out $k --write-baseline "
          "b.txt " THREE " & done; wait");
    ck_assert_str_eq(shell(0, "grep -c ,Fail, b.txt; grep -c renderer: b.txt"), "3\n1\n");
}
END_TEST

START_TEST(a_driver_that_exits_in_process_is_no_success)
{
    assert_contains(shell(1, "faulty call_exit --in-process --junit j.xml " LESS),
                    "the driver called exit()");
    shell(0, "xmllint --xpath //error j.xml");
}
END_TEST

/* glibc leaks its copy of LOCPATH. */
START_TEST(a_locale_with_decimal_commas_changes_nothing)
{
    shell(0, "localedef -i de_DE -f ISO-8859-1 ./de_DE && "
             "ASAN_OPTIONS=detect_leaks=0 LOCPATH=$PWD faulty german_locale "
             "'bias.es3.*.constructor.*perspective' " THREE);
}
END_TEST

START_TEST(a_crash_after_a_fork_is_a_crash)
{
    shell(1, "faulty fork_and_crash --timeout 4 --trigger-time 0 " LESS);
    ck_assert_str_eq(shell(0, "cat results/failures.csv"), LESS ",Crash\n");
}
END_TEST

START_TEST(bisect_tells_good_bad_and_untestable_apart)
{
    shell(0, "cts --bisect " LESS);
    shell(1, "faulty less_mirrored --bisect " LESS);
    shell(1, "faulty crash_always --bisect " LESS);
    shell(125, "faulty no_display --bisect " LESS);
    shell(125, "faulty crash_at_start --bisect " LESS);
    shell(125, "faulty no_desktop --bisect compare.core.function.less");
    shell(125, "cts --expect-renderer ^GeForce --bisect " LESS);
}
END_TEST

void add_verdicts_tests(TCase *tests)
{
    tcase_add_test(tests, state_that_outlives_its_texture_is_a_flake_that_two_cases_bring_back);
    tcase_add_test(tests, only_the_list_of_flakes_excuses_one);
    tcase_add_test(tests, one_wrong_read_back_in_fifty_fails_the_run);
    tcase_add_test(tests, a_crash_after_others_is_a_flake_beside_a_known_failure_too);
    tcase_add_test(tests, what_fails_only_in_a_worn_process_is_a_flake);
    tcase_add_test(tests, a_listed_case_that_passes_only_after_others_is_not_fixed);
    tcase_add_test(tests, a_shrunk_scene_fails_alone_however_its_tries_wore_the_process);
    tcase_add_test(tests, in_one_process_nothing_is_said_of_a_case_alone);
    tcase_add_loop_test(tests, after_three_alike_the_rest_are_not_tried_alone_and_say_so, 0, 2);
    tcase_add_test(tests, a_run_of_skips_says_so);
    tcase_add_loop_test(tests, no_list_excuses_a_driver_that_does_not_start, 0, 2);
    tcase_add_test(tests, a_crash_in_the_survey_fails_the_run);
    tcase_add_test(tests, so_does_a_hang);
    tcase_add_test(tests, a_baseline_for_another_driver_gets_a_note);
    tcase_add_test(tests, shards_can_share_a_new_baseline);
    tcase_add_test(tests, a_driver_that_exits_in_process_is_no_success);
    tcase_add_test(tests, a_locale_with_decimal_commas_changes_nothing);
    tcase_add_test(tests, a_crash_after_a_fork_is_a_crash);
    tcase_add_test(tests, bisect_tells_good_bad_and_untestable_apart);
}
