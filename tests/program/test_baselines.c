/* A baseline excuses a failure only as it was when its line was written. */
#include "tests/program/shell.h"

#define LESS "compare.es3.function.less"
#define PROJ_GRAD "builtin.es3.2d.textureprojgrad.operands"

static const struct {
    const char *name, *first, *second, *change;
} second_bugs[] = {
    {LESS, "less_mirrored", "draw_nothing", "expects 16 wrong results, not "},
    {LESS, "less_mirrored", "no_compiler", "'value', not 'build'"},
    {LESS, "less_mirrored", "out_of_memory", "'value', not 'abort'"},
    {LESS, "less_mirrored", "raise_error", "'value', not 'error'"},
    {ON_CUBE, "out_of_memory", "lose_context_on_cubes", "expects 'GL_OUT_OF_MEMORY from "},
    {ON_CUBE, "crash_on_cubes", "exit_on_cubes", "expects 'signal 11', not 'exit 0'"},
    {PROJ_GRAD, "one_overload_rejected", "no_compiler", "expects 'the fragment shader does not"},
};

START_TEST(a_second_bug_does_not_hide_behind_a_listed_one)
{
    const char *name = second_bugs[_i].name, *second = second_bugs[_i].second;
    shell(1, "faulty %s --trigger-time 0 --write-baseline b.txt %s", second_bugs[_i].first, name);
    assert_lacks(shell(0, "faulty %s --baseline b.txt %s", second_bugs[_i].first, name), "Note:");
    assert_contains(shell(1, "faulty %s --trigger-time 0 --baseline b.txt %s", second, name),
                    second_bugs[_i].change);
}
END_TEST

/* What follows the name, and the exit status for: no bug, a wrong value, no build, a crash. */
static const char *const lines[][2] = {
    {"Fail", "1001"},
    {"Fail,0.25", "1001"},
    {"Fail,value", "1011"},
    {"Crash", "1110"},
    {"Fail,value,wrong=1,at=1", "1111"},
    {"Fail,value,wrong=1,at=1,varies", "1011"},
    {"Fail,value,varies,may_pass", "0011"},
    {"Crash,,varies", "1000"},
    {"Fail,value,wrong=1,at=1,case=1", "0011"},
};

START_TEST(a_line_excuses_what_it_says)
{
    ck_assert_str_eq(shell(0,
                           "echo " LESS ",%s >b.txt; set -- --trigger-time 0 --baseline b.txt " LESS
                           "; cts \"$@\" >log; printf $?; for bug in less_mirrored no_compiler "
                           "crash_always; do faulty $bug \"$@\" >log; printf $?; done",
                           lines[_i][0]),
                     lines[_i][1]);
}
END_TEST

#define ON_SCENE "--trigger-time 0 --scene mine.scene "

START_TEST(the_line_of_a_case_that_has_changed_holds_only_its_kind)
{
    shell(1,
          "cts --dump " LESS " >mine.scene; faulty less_mirrored " ON_SCENE "--write-baseline b");
    const char *printed =
        shell(0, "grep ^probe mine.scene | tail -n 4 >more; cat more >>mine.scene;"
                 "faulty less_mirrored " ON_SCENE "--baseline b");
    assert_contains(printed, "Note: 1 listed case has changed since");
    shell(1, "faulty no_compiler " ON_SCENE "--baseline b");
    shell(1, "faulty less_mirrored " ON_SCENE "--baseline b --write-baseline b && faulty "
             "draw_nothing " ON_SCENE "--baseline b");
}
END_TEST

START_TEST(a_failure_that_varies_is_found_out)
{
    static const char *const rows[][2] = {{"less_mirrored_and_one_lost_draw", ",varies\n"},
                                          {"one_lost_draw", LESS ",Fail,value,varies,may_pass\n"}};
    shell(1, "faulty %s --trigger-time 0 --write-baseline b.txt " LESS, rows[_i][0]);
    assert_contains(shell(0, "cat b.txt"), rows[_i][1]);
    /* The draw is not lost again, and the line stays. */
    shell(0,
          "cp b.txt first; faulty %s --baseline b.txt --write-baseline b.txt " LESS
          " && cmp first b.txt",
          rows[_i][0]);
}
END_TEST

static const char *const losses[][2] = {
    {"faulty no_extension", "es2: unsized_depth (GL_OES_depth_texture)"},
    {"faulty no_desktop", "core: the whole API"},
    {"MESA_GLES_VERSION_OVERRIDE=3.0 cts", "es3: version 3."},
};

START_TEST(a_driver_that_offers_less_fails_until_the_lines_are_deleted)
{
    const char *command = losses[_i][0], *loss = losses[_i][1];
    shell(0, "cts --write-baseline b.txt " LESS " && cts --baseline b.txt " LESS);
    assert_contains(shell(0, "%s --write-baseline b.txt " LESS, command), loss);
    assert_contains(shell(1, "%s --baseline b.txt --junit j.xml --html r.html " LESS, command),
                    loss);
    shell(0, "xmllint --xpath '//testcase[@name=\"run.coverage\"]/error' j.xml && grep -q 'It has "
             "lost' r.html && test -s results/failures.csv");
    shell(0,
          "sed -i '/# offers/d' b.txt; %s --baseline b.txt --write-baseline b.txt " LESS
          " && grep '# offers' b.txt && %s --baseline b.txt " LESS " && cts --baseline b.txt " LESS,
          command, command);
}
END_TEST

START_TEST(the_failures_of_a_lost_api_stay_listed)
{
    shell(1, "faulty less_mirrored --write-baseline b.txt compare.core.function.less");
    shell(0, "cp b.txt first; faulty no_desktop --write-baseline b.txt compare.core.function.less "
             ">log; sort first >sorted; sort b.txt | cmp - sorted");
}
END_TEST

START_TEST(a_baseline_survives_a_spreadsheet)
{
    shell(1, "faulty less_mirrored --write-baseline b.txt " LESS);
    shell(0, "mkdir d; tr , ';' <b.txt | sed 's/^#.*/\"&\";;;/' >d/b.csv; faulty less_mirrored "
             "--baseline d " LESS);
    assert_contains(shell(1, "faulty draw_nothing --trigger-time 0 --baseline d " LESS),
                    "wrong results, not");
}
END_TEST

void add_baselines_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_second_bug_does_not_hide_behind_a_listed_one, 0,
                        swept(COUNT(second_bugs)));
    tcase_add_loop_test(tests, a_line_excuses_what_it_says, 0, COUNT(lines));
    tcase_add_test(tests, the_line_of_a_case_that_has_changed_holds_only_its_kind);
    tcase_add_loop_test(tests, a_failure_that_varies_is_found_out, 0, 2);
    tcase_add_loop_test(tests, a_driver_that_offers_less_fails_until_the_lines_are_deleted, 0,
                        COUNT(losses));
    tcase_add_test(tests, the_failures_of_a_lost_api_stay_listed);
    tcase_add_test(tests, a_baseline_survives_a_spreadsheet);
}
