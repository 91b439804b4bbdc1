/* Files that cannot be read or written. */
#include "tests/program/shell.h"

#define SCENE "bias.es3.textureproj.columns.right.perspective"
#define ITS_GOLDEN "g/bias.perspective.right.png"

static const char *const refusals[][2] = {
    {"touch file; cts --junit file/j.xml", "cannot write file/j.xml: Not a directory"},
    {"mkdir j.xml; cts --junit j.xml", "cannot write j.xml: Is a directory"},
    {"touch file; cts --out file", "cannot write file/"},
    {"cts --caselist absent", "cannot read absent: No such file"},
    {"cts --caselist .", "cannot read .: Is a directory"},
    {"echo '# nothing' >list; cts --caselist list", "list names no case"},
    {"cts --baseline absent", "cannot read absent"},
    {"echo my notes >notes; cts --write-baseline notes", "notes:1: "},
    {"echo '# renderer: other' >b; cts --write-baseline b", "b is for another renderer than"},
    {"echo '# renderer: *' >b; faulty crash_at_start --write-baseline b", "b is left as it is"},
    {"touch b; cts --baseline b --junit ./b", "would replace ./b, which this run reads"},
    {"touch s; cts --skips s --write-baseline s", "would replace s, which this run reads"},
    {"cts --junit new/a --html ./new/../new/a", "two reports would both be written"},
    {"truncate -s 65M big; cts --caselist big", "over the limit of 64 MB"},
    {"cts --skips /dev/zero", "over the limit of 64 MB"},
    {"echo '(' >list; cts --flakes list", "list:1: '(' is not usable"},
    {"mkdir g; cts --golden g " SCENE, "cannot read " ITS_GOLDEN},
    {"cp -r \"$GOLDEN\" g; truncate -s 200 " ITS_GOLDEN "; cts --golden g " SCENE,
     "is not a usable PNG"},
    {"cp -r \"$GOLDEN\" g; echo text >" ITS_GOLDEN "; cts --golden g " SCENE,
     "is not a usable PNG"},
    {"cp -r \"$GOLDEN\" g; faulty draw_nothing " SCENE
     " >log; cp results/*.observed.png " ITS_GOLDEN "; cts --golden g " SCENE,
     "is 384x384, not 256x256"},
};

START_TEST(a_bad_file_is_refused_before_the_run)
{
    const char *printed = shell(2, "%s", refusals[_i][0]);
    assert_contains(printed, refusals[_i][1]);
    assert_lacks(printed, "Running");
}
END_TEST

START_TEST(a_wrong_golden_fails_its_case)
{
    assert_contains(shell(1, "cp -r \"$GOLDEN\" g; cp g/bias.perspective.transposed.png " ITS_GOLDEN
                             "; cts --golden g " SCENE),
                    "by " ITS_GOLDEN);
}
END_TEST

START_TEST(a_full_disk_is_status_2_and_costs_no_other_report)
{
    assert_contains(shell(2, "cts --junit /dev/full --html r.html " ON_CUBE),
                    "cannot write /dev/full: No space left");
    shell(0, "test -s r.html && test -s results/results.csv");
    assert_contains(shell(2, "cts --list >/dev/full"), "cannot write to standard output");
}
END_TEST

START_TEST(a_write_that_fails_half_way_spares_the_earlier_file)
{
    const char *printed = shell(2, "echo earlier >r.html; ulimit -f 2; "
                                   "cts --html r.html " ON_CUBE);
    assert_contains(printed, "cannot write r.html: File too large");
    ck_assert_str_eq(shell(0, "cat r.html; find . -name '*.tmp'"), "earlier\n");
}
END_TEST

START_TEST(a_link_stays_a_link)
{
    shell(0, "echo earlier >real.xml; ln -s real.xml j.xml; cts --junit j.xml " ON_CUBE
             " && test -L j.xml && xmllint --noout real.xml");
}
END_TEST

START_TEST(a_closed_pipe_is_quiet_and_costs_no_report)
{
    ck_assert_str_eq(shell(0, "cts --list | head -n 1"), "compare.es2.function.never\n");
    ck_assert_str_eq(
        shell(0, "cts --junit j.xml " THREE " | true; xmllint --xpath 'count(//testcase)' j.xml"),
        "3\n");
}
END_TEST

void add_bad_files_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bad_file_is_refused_before_the_run, 0, COUNT(refusals));
    tcase_add_test(tests, a_wrong_golden_fails_its_case);
    tcase_add_test(tests, a_full_disk_is_status_2_and_costs_no_other_report);
    tcase_add_test(tests, a_write_that_fails_half_way_spares_the_earlier_file);
    tcase_add_test(tests, a_link_stays_a_link);
    tcase_add_test(tests, a_closed_pipe_is_quiet_and_costs_no_report);
}
