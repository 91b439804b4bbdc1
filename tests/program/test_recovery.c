/* Drivers that crash, hang and misbehave. */
#include "tests/program/shell.h"

static const char *const troubles[][3] = {
    {"crash_on_cubes", ON_CUBE ",Crash\n", "faulty: assertion failed"},
    {"hang_on_cubes", ON_CUBE ",Timeout\n", "no answer in 5 s"},
    {"exit_on_cubes", ON_CUBE ",Crash\n", "exited with status 0"},
    {"lose_context_on_cubes", ON_CUBE ",Fail\n", "GL_CONTEXT_LOST"},
};

START_TEST(trouble_costs_only_its_own_case)
{
    const char *printed = shell(
        1, "faulty %s --jobs 1 --timeout 5 --trigger-time 0 --junit j.xml " THREE, troubles[_i][0]);
    assert_contains(printed, troubles[_i][2]);
    ck_assert_str_eq(last_line(printed), "2 passed, 1 failed, 0 skipped\n");
    ck_assert_str_eq(shell(0, "xmllint --noout j.xml && cat results/failures.csv"),
                     troubles[_i][1]);
}
END_TEST

START_TEST(damage_from_a_failed_case_is_traced_to_it_unless_it_is_known)
{
    const char *printed = shell(1, "faulty damage_on_cubes --jobs 1 --trigger-time 0 " THREE);
    assert_contains(printed, "Crash after other cases, but not when tried again alone");
    assert_contains(printed, " --jobs 1 " ON_CUBE " " AFTER_CUBE "\n");
    ck_assert_str_eq(shell(0, "cat results/failures.csv"), ON_CUBE ",Fail\n" AFTER_CUBE ",Flake\n");
    shell(0,
          "echo " ON_CUBE
          ",Fail >b.txt; faulty damage_on_cubes --jobs 1 --trigger-time 0 --baseline b.txt " THREE);
}
END_TEST

START_TEST(nor_does_a_known_failure_damage_the_next_api)
{
#define TWO_APIS "faulty damage_on_cubes --jobs 1 " ON_CUBE " compare.core.function.less"
    assert_contains(shell(1, TWO_APIS " --trigger-time 0"), "Flake: compare.core.function.less");
    ck_assert_str_eq(
        last_line(shell(0, "echo " ON_CUBE ",Fail >b.txt; " TWO_APIS " --baseline b.txt")),
        "1 passed, 0 failed, 1 skipped\n");
}
END_TEST

START_TEST(a_worker_that_survives_a_listed_crash_is_not_used_again)
{
    const char *printed =
        shell(0, "echo " ON_CUBE ",Crash >b.txt; echo cube >f.txt; faulty "
                 "damage_on_cubes --jobs 1 --baseline b.txt --flakes f.txt " THREE);
    assert_lacks(printed, "after other");
    ck_assert_str_eq(last_line(printed), "2 passed, 0 failed, 1 skipped\n");
}
END_TEST

START_TEST(a_crash_of_its_own_counts_after_a_failed_case_too)
{
    shell(
        1,
        "mkdir g; cp \"$GOLDEN\"/*.png g; cp g/bias.perspective.transposed.png "
        "g/bias.perspective.right.png; faulty crash_on_cubes --jobs 1 --trigger-time 0 --golden g "
        "'bias.es3.*.columns.right.perspective' " ON_CUBE " " AFTER_CUBE);
    const char *failures = shell(0, "cat results/failures.csv");
    assert_contains(failures, ".columns.right.perspective,Fail\n");
    assert_contains(failures, ON_CUBE ",Crash\n");
    assert_lacks(failures, AFTER_CUBE);
}
END_TEST

START_TEST(one_crash_at_start_costs_one_case)
{
    const char *printed = shell(1, "faulty crash_at_second_start --jobs 2 " THREE);
    assert_contains(printed, "while the driver was starting");
    ck_assert_str_eq(last_line(printed), "2 passed, 1 failed, 0 skipped\n");
}
END_TEST

START_TEST(a_driver_that_never_works_still_gets_a_whole_report)
{
    static const char *const faults[] = {"crash_always", "crash_at_start",
                                         "hang_at_start --timeout 0.3"};
    const char *printed =
        shell(1, "faulty %s --trigger-time 1 --junit j.xml es3.function.", faults[_i]);
    ck_assert_str_eq(last_line(printed), "0 passed, 8 failed, 0 skipped\n");
    ck_assert_str_eq(shell(0, "xmllint --xpath 'count(//error)' j.xml"), "8\n");
}
END_TEST

START_TEST(a_gl_error_or_an_idle_draw_fails)
{
    assert_contains(shell(1, "faulty raise_error " ON_CUBE), "GL_INVALID_ENUM from glDrawArrays");
    assert_contains(shell(1, "faulty draw_nothing " ON_CUBE), "observed nothing drawn");
}
END_TEST

START_TEST(a_flood_is_cut_short)
{
    const char *printed = shell(0, "faulty flood " THREE);
    ck_assert_uint_lt(strlen(printed), 2000);
    ck_assert_str_eq(last_line(printed), "3 passed, 0 failed, 0 skipped\n");
}
END_TEST

START_TEST(odd_strings_stay_text_everywhere)
{
    shell(1, "faulty odd_strings --junit j.xml --html r.html --write-baseline b/b.txt " ON_CUBE
             " >log");
    shell(0,
          "xmllint --noout j.xml && cat log j.xml r.html b/b.txt | iconv -f utf-8 -t utf-8 >all");
    shell(1, "grep -a '[[:cntrl:]]' all || grep -e '<img src=x' -e '<script>alert' r.html");
    shell(0, "faulty odd_strings --baseline b " ON_CUBE);
    shell(0, "faulty odd_strings --repro " ON_CUBE
             " >r.c && cc -std=c11 -Wall -Werror r.c -lEGL && ./a.out");
}
END_TEST

START_TEST(no_driver_is_status_3_with_advice)
{
    static const char *const rows[][2] = {
        {"cts --egl-library ./absent.so", "cannot load ./absent.so"},
        {"cts --egl-library libm.so.6", "is not an EGL library"},
        {"faulty no_display", "default display: "}};
    const char *printed = shell(3, "%s", rows[_i][0]);
    assert_contains(printed, rows[_i][1]);
    assert_lacks(printed, "apt-get install");
    shell(3, "%s --info", rows[_i][0]);
    assert_contains(shell(3, "__EGL_VENDOR_LIBRARY_FILENAMES=none cts"), "apt-get install");
}
END_TEST

void add_recovery_tests(TCase *tests)
{
    tcase_add_loop_test(tests, trouble_costs_only_its_own_case, 0, COUNT(troubles));
    tcase_add_test(tests, damage_from_a_failed_case_is_traced_to_it_unless_it_is_known);
    tcase_add_test(tests, nor_does_a_known_failure_damage_the_next_api);
    tcase_add_test(tests, a_worker_that_survives_a_listed_crash_is_not_used_again);
    tcase_add_test(tests, a_crash_of_its_own_counts_after_a_failed_case_too);
    tcase_add_test(tests, one_crash_at_start_costs_one_case);
    tcase_add_loop_test(tests, a_driver_that_never_works_still_gets_a_whole_report, 0, 3);
    tcase_add_test(tests, a_gl_error_or_an_idle_draw_fails);
    tcase_add_test(tests, a_flood_is_cut_short);
    tcase_add_test(tests, odd_strings_stay_text_everywhere);
    tcase_add_loop_test(tests, no_driver_is_status_3_with_advice, 0, 3);
}
