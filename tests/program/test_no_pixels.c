/* Drivers that draw nothing, and what a driver prints. */
#include "suite/gl/driver.h"
#include "tests/program/shell.h"

#define BLIND "faulty read_nothing --no-pixels "
/* A generated scene may meet a known bug of the driver beneath. */
#define EXPLORE "--explore 600 --seed 1 --count 3 || test $? = 1"
#define LIMA "ppir: unsupported texture source type"

static const char *const blind_runs[][2] = {
    {"read_nothing " THREE, "a clear of the grey 64 reads back as 0"},
    {"lose_every_draw " THREE, "a plain draw of the grey 191 reads back as 64"},
    {"read_nothing --explore 5", "--no-pixels judges"},
    {"read_nothing --known-bugs", "--no-pixels judges"},
    {"read_nothing --shrink " ON_CUBE, "--no-pixels judges"},
    {"read_nothing --repro " ON_CUBE, "--no-pixels judges"},
};

START_TEST(a_driver_that_draws_nothing_is_refused_at_the_start)
{
    assert_contains(shell(3, "faulty %s", blind_runs[_i][0]), blind_runs[_i][1]);
    shell(0, "! find . -name '*.png' | grep .");
}
END_TEST

static const char *const broken_drivers[] = {"faulty draw_nothing", "faulty no_compiler",
                                             "faulty crash_always", "faulty raise_error",
                                             "faulty first_read_wrong"};

START_TEST(other_trouble_is_left_to_the_cases)
{
    assert_contains(shell(1, "%s --trigger-time 0 " ON_CUBE, broken_drivers[_i]),
                    "0 passed, 1 failed");
}
END_TEST

START_TEST(every_report_says_that_no_pixel_was_judged)
{
    const char *printed = shell(0, BLIND "--junit j.xml --html r.html " THREE);
    assert_contains(printed, NO_PIXELS_NOTICE);
    ck_assert_str_eq(last_line(printed), "3 passed, 0 failed, 0 skipped\n");
    shell(0, BLIND "--deqp-log-filename q.qpa --deqp-case " ON_CUBE " >deqp.txt; " BLIND
                   "--repro " ON_CUBE " >r.c; cts --compare results results --html c.html >c.txt");
    shell(0, BLIND "--known-bugs >k.txt; grep -c Gone k.txt | grep -x 0");
    ck_assert_str_eq(shell(0, "grep -L 'No pixel' j.xml *.html q.qpa *.txt r.c; "
                              "grep -L '^# pixels: none' results/*; xmllint --noout j.xml"),
                     "");
    shell(0, "cc r.c -ldl && SHADOW_FAULT=read_nothing ./a.out");
}
END_TEST

START_TEST(all_but_pixels_is_judged)
{
    assert_contains(shell(1, "faulty crash_on_cubes --no-pixels --trigger-time 0 " THREE),
                    "--no-pixels " ON_CUBE);
    assert_contains(shell(1, "faulty raise_error --no-pixels " ON_CUBE), "GL_INVALID_ENUM");
    assert_contains(shell(1, "faulty no_compiler --no-pixels " ON_CUBE), "does not compile");
    shell(0, "! find . -name '*.png' | grep .");
    assert_contains(shell(0, "faulty crash_on_cubes --no-pixels --shrink " ON_CUBE), "needs: cube");
    assert_contains(shell(0, BLIND EXPLORE), NO_PIXELS_NOTICE);
}
END_TEST

START_TEST(it_cannot_stand_in_for_a_whole_run)
{
    shell(0, "mkdir b; cts --out whole --write-baseline b/whole.txt " ON_CUBE
             "; cp b/whole.txt kept; " BLIND "--out blind --write-baseline b/blind.txt " ON_CUBE);
    assert_contains(shell(0, "cts --baseline b " ON_CUBE), "Baseline: b/whole.txt");
    assert_contains(shell(0, BLIND "--baseline b " ON_CUBE), "Baseline: b/blind.txt");
    for (int writes = 0; writes <= 1; writes++) {
        const char *option = writes ? "--write-baseline" : "--baseline";
        assert_contains(shell(2, BLIND "%s b/whole.txt " ON_CUBE, option), "is of a whole run");
        assert_contains(shell(2, "cts %s b/blind.txt " ON_CUBE, option), "cannot serve a whole");
    }
    shell(2, "cts --baseline blind/failures.csv " ON_CUBE);
    shell(0, "cmp kept b/whole.txt && cts --compare blind whole");
    assert_contains(shell(1, "cts --compare whole blind"), "1 with no pixel judged");
    assert_contains(shell(1, "cts --compare whole blind/results.csv"), "1 with no pixel judged");
}
END_TEST

static const struct {
    const char *printed, *options, *row;
} sayings[] = {
    {LIMA, "print_on_cubes", "Pass, # the driver printed: " LIMA},
    {LIMA, "debug_error_on_cubes", "Pass, # the driver printed: KHR_debug: " LIMA},
    {LIMA, "print_on_cubes --no-pixels", "Fail,build,by=ppir unsupported"},
    {LIMA, "print_on_cubes --no-pixels --in-process", "Fail,build,by=ppir unsupported"},
    {LIMA, "debug_error_on_cubes --no-pixels", "Fail,build,by=KHR_debug ppir"},
    {"r300 FP: Compiler Error:\nUnknown opcode TXD", "print_on_cubes --no-pixels", "Fail,build"},
    {"r300 FP: Compiler Error:\nToo many ALU instructions", "print_on_cubes --no-pixels",
     "Skip, # has a shader that is too large"},
    {"Unhandled texture op: 11", "print_on_cubes --no-pixels",
     "Fail,build,by=Unhandled texture op"},
    {"MESA: error: ir3_ra() failed!", "print_on_cubes --no-pixels", "Skip, # has a shader that is"},
    {"DRM_SHIM: unhandled ioctl\nslow path", "print_on_cubes --no-pixels", "printed: slow path"},
    {"warning: failed to open the shader cache", "print_on_cubes --no-pixels", "Pass, # the"},
};

START_TEST(what_a_driver_prints_is_kept_and_weighed)
{
    shell(strncmp(sayings[_i].row, "Fail", 4) == 0,
          "export SHADOW_PRINTS='%s'; faulty %s --jobs 1 --trigger-time 0 " THREE,
          sayings[_i].printed, sayings[_i].options);
    assert_contains(shell(0, "grep -F " ON_CUBE " results/run.txt"), sayings[_i].row);
    ck_assert_str_eq(shell(0, "grep -c ',Pass,$' results/run.txt"), "2\n");
}
END_TEST

START_TEST(a_reproducer_hears_the_compiler_too)
{
    static const char *const faults[] = {"print_on_cubes", "debug_error_on_cubes"};
    shell(
        0,
        "export SHADOW_PRINTS='FP: Compiler Error:\nUnknown \"opcode\"'; faulty %s --no-pixels "
        "--repro " ON_CUBE
        " >r.c && cc -Wall -Wextra -Werror r.c -ldl && ./a.out && ! SHADOW_FAULT=%s ./a.out >said",
        faults[_i], faults[_i]);
    assert_contains(shell(0, "cat said"), "expected no error of the compiler: WRONG");
}
END_TEST

START_TEST(a_generated_scene_that_is_too_large_is_no_finding)
{
    const char *printed = shell(
        0, "export SHADOW_PRINTS='ppir: regalloc fail'; faulty print_always --no-pixels " EXPLORE);
    assert_contains(printed, "New bugs: 0");
    assert_lacks(printed, "Error: run.");
}
END_TEST

START_TEST(an_error_that_a_case_asks_for_is_no_remark)
{
    assert_lacks(shell(0, "cts --no-pixels 'state.es3.bad_call.*'"), "remark");
}
END_TEST

void add_no_pixels_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_driver_that_draws_nothing_is_refused_at_the_start, 0,
                        COUNT(blind_runs));
    tcase_add_loop_test(tests, other_trouble_is_left_to_the_cases, 0, COUNT(broken_drivers));
    tcase_add_test(tests, every_report_says_that_no_pixel_was_judged);
    tcase_add_test(tests, all_but_pixels_is_judged);
    tcase_add_test(tests, it_cannot_stand_in_for_a_whole_run);
    tcase_add_loop_test(tests, what_a_driver_prints_is_kept_and_weighed, 0, COUNT(sayings));
    tcase_add_loop_test(tests, a_reproducer_hears_the_compiler_too, 0, 2);
    tcase_add_test(tests, a_generated_scene_that_is_too_large_is_no_finding);
    tcase_add_test(tests, an_error_that_a_case_asks_for_is_no_remark);
}
