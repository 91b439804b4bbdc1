/* --compare, on folders that runs leave and on files that people keep. */
#include "tests/program/shell.h"

#define FUNCTIONS "compare.es3.function"
#define TWO FUNCTIONS ".less " FUNCTIONS ".equal"

START_TEST(a_new_bug_is_one_paragraph_and_so_is_its_fix)
{
    shell(0, "cts --out good " TWO);
    shell(1, "faulty less_mirrored --out bad " TWO);
    const char *printed = shell(1, "cts --egl-library none --compare good bad");
    assert_contains(printed, "Newly failing:\n  1 case: needs: ");
    assert_contains(printed, FUNCTIONS ".less\n      Fail: expected ");
    ck_assert_str_eq(last_line(printed), "bad is worse than good: 1 newly failing\n");
    assert_contains(shell(0, "cts --compare bad good"), "Fixed:\n  1 case: needs: ");
    assert_contains(shell(0, "cts --compare bad bad/"), "nothing differs");

    assert_contains(shell(0, "cts --compare good bad good --html page.html"), "    .    1    .  ");
    shell(0, "test $(grep -o 'data:image/png;base64,iVBOR' page.html | wc -l) = 3");
}
END_TEST

START_TEST(a_baseline_names_the_bug_and_hides_no_change)
{
    shell(0,
          "printf '# renderer: *\\n\\n# LESS is mirrored. It\\n# must not be.\\n%s,Fail\\n' >b.txt",
          FUNCTIONS ".less");
    shell(0, "cts --out good " TWO);
    shell(0, "faulty less_mirrored --baseline b.txt --out known " TWO);
    assert_contains(shell(1, "cts --compare good known"), "  1 case: LESS is mirrored\n");
    shell(1, "cts --baseline b.txt --out fixed " TWO);
    assert_contains(shell(0, "cts --compare known fixed"), "known: 1 fixed\n");
}
END_TEST

/* The status in the first run and in the last, the exit status, and the end of the last line. */
static const struct {
    const char *before, *after;
    int status;
    const char *summary;
} pairs[] = {
    {"Pass", "Warn", 0, "nothing differs"},
    {"Pass", "ExpectedFail", 1, "1 newly failing"},
    {"Skip", "Timeout", 1, "1 newly failing"},
    {"Pass", "Flake", 1, "1 newly failing"},
    {"Pass", "KnownFlake", 0, "nothing differs"},
    {"Pass", "Skip", 1, "1 newly skipped"},
    {"Fail", "Skip", 1, "1 newly skipped"},
    {"Pass", "Missing", 1, "1 missing"},
    {"Fail", "Crash", 1, "1 failing in a worse way"},
    {"Crash", "Fail", 0, "1 failing in another way"},
    {"ExpectedFail", "Fail", 0, "nothing differs"},
    {"ExpectedFail", "UnexpectedPass", 1, "may be worse than a: 1 perhaps newly skipped"},
    {"UnexpectedPass", "Pass", 0, "nothing differs"},
    {"Fail", "Pass", 0, "1 fixed"},
    {"Skip", "Pass", 0, "1 no longer skipped"},
    {"Missing", "Fail", 1, "1 perhaps newly failing"},
    {"Missing", "Missing", 1, "1 missing"},
    {"KnownFlake", "Fail", 0, "1 failing with no result before"},
};

START_TEST(each_change_has_its_name_and_its_status)
{
    shell(0, "mkdir a b && echo x.y,%s,0.1 >a/results.csv && echo x.y,%s,0.1 >b/results.csv",
          pairs[_i].before, pairs[_i].after);
    assert_contains(last_line(shell(pairs[_i].status, "cts --compare a b")), pairs[_i].summary);
}
END_TEST

START_TEST(other_wrong_values_are_another_way_to_fail)
{
    shell(0, "for run in 0 1; do mkdir $run; echo x.y,Fail >$run/results.csv; "
             "echo case: x.y,Fail,value,expected 2, observed $run >$run/bugs.txt; done");
    assert_contains(shell(0, "cts --compare 0 1"), "      was Fail: expected 2, observed 0\n"
                                                   "      now Fail: expected 2, observed 1\n");
}
END_TEST

START_TEST(results_with_no_list_of_bugs_go_by_family)
{
    shell(0,
          "cts --list " FUNCTIONS " level.es3.weights >names && sed 's/$/,Pass,0/' names >old.csv "
          "&& { echo '# renderer: A <u>phone'; echo; sed 's/$/ , FAIL\\r/' names | tr a-z A-Z; "
          "echo extra,Pass; } >phone.csv");
    const char *printed = shell(1, "cts --compare old.csv phone.csv --html page.html");
    assert_contains(printed, "skipped on A <u>phone\n");
    assert_contains(printed, "  8 cases: Not triaged: compare\n");
    assert_contains(printed, " cases: Not triaged: level\n");
    assert_contains(printed, "Bugs: not counted");
    assert_contains(shell(0, "cts --compare phone.csv old.csv"), "Not compared: 1 case that");
    assert_lacks(shell(0, "cat page.html"), "<u>phone");
}
END_TEST

static const char *const refusals[][3] = {
    {"true", "a", "takes 2 to 32"},
    {"true", "$(seq 33)", "takes 2 to 32"},
    {"true", "a b", "cannot read b"},
    {"mkdir b", "a b", "b/results.csv"},
    {"echo '# none' >b", "a b", "b has no result"},
    {"printf 'x,Pass\\ny,Fial\\n' >b", "a b", "b:2: 'Fial' is no status"},
    {"echo x >b", "a b", "b:1: 'x' has no comma"},
    {"echo ../x,Fail >b", "a b", "not the name of a case"},
    {"printf 'x,Pass\\nX,Fail\\n' >b", "a b", "b:2: line 1 has x as Pass"},
    {"echo y,Pass >b", "a b", "no case in common"},
    {"seq -f %g,Pass 100001 >b", "a b", "over the limit of 100000"},
    {"echo x >a/bugs.txt", "a a", "bugs.txt:1:"},
    {"true", "a a --html a/results.csv", "would replace a/results.csv"},
    {"true", "a a --html a", "cannot write"},
};

START_TEST(bad_input_is_status_2_and_nothing_is_lost)
{
    shell(0, "mkdir a && echo x,Pass >a/results.csv && %s", refusals[_i][0]);
    assert_contains(shell(2, "cts --compare %s", refusals[_i][1]), refusals[_i][2]);
    ck_assert_str_eq(shell(0, "cat a/results.csv"), "x,Pass\n");
}
END_TEST

START_TEST(a_listed_failure_that_became_a_skip_is_not_fixed)
{
    shell(0, "echo compare.core.function.less,Fail >b.txt");
    shell(0, "faulty less_mirrored --baseline b.txt --out a compare.core.function.less");
    shell(1, "faulty no_desktop --baseline b.txt --out b compare.core.function.less");
    ck_assert_str_eq(last_line(shell(1, "cts --compare a b")),
                     "b is worse than a: 1 newly skipped\n");
}
END_TEST

START_TEST(a_run_that_ended_early_is_not_a_whole_one)
{
    shell(1, "faulty less_mirrored --trigger-time 0 --out a " FUNCTIONS);
    shell(1, "faulty less_mirrored --trigger-time 0 --out b --jobs 1 --fail-fast " FUNCTIONS);
    assert_contains(shell(1, "cts --compare a b"), "b is worse than a: 6 missing");
    assert_contains(shell(1, "cts --compare a b/results.csv"), "may be worse than a: 6 perhaps");
    assert_contains(shell(1, "rm b/run.txt; cts --compare a b"), "b is worse than a: 6 missing");
}
END_TEST

START_TEST(neither_is_a_page_that_was_stopped)
{
    shell(0, "page() { printf '# renderer: WebGL 2 on X\\n%%b\\nx,Pass,0\\n' \"$1\"; }; "
             "page y,Pass,0 >all; page '# cases: 2' >cut; page '# cases: 1' >few; page '' >old");
    assert_contains(shell(1, "cts --compare all cut"), "cut is worse than all: 1 missing");
    assert_contains(shell(0, "cts --compare all few"), "Not compared: 1 case");
    assert_contains(shell(1, "cts --compare all old"),
                    "does not say whether its run was cut short");
}
END_TEST

START_TEST(a_page_tells_its_known_bugs_and_a_lost_context)
{
    shell(0,
          "page() { printf '# renderer: WebGL 2 on X\\n# cases: 2\\nx,Pass,0\\n%%b\\n' \"$1\"; }; "
          "page y,Pass,0 >all; page 'run.context,Crash,0\\ny,Pass,0' >lost; page "
          "run.context,Crash,0 >cut; "
          "page '# known-bug: odd,Odd, this\\ny,Fail,0' >bug");
    assert_contains(shell(1, "cts --compare all lost"), "worse than all: an error of the run");
    assert_contains(shell(1, "cts --compare all cut"), "worse than all: 1 missing, an error");
    const char *printed = shell(1, "cts --compare all bug");
    assert_contains(printed, "Bugs: 1, of which 0 in every run\n");
    assert_contains(printed, "  1 case: Odd, this\n");
}
END_TEST

/* A second run of the two cases that a bug fails in the first, and its cell in that bug's row. */
static const char *const cells[][2] = {
    {"x,Pass y,Pass", "good>&#10003;"},
    {"x,Pass y,Skip", "good>&#10003;"},
    {"x,Skip y,Skip", "i>&ndash;"},
    {"x,Pass y,Missing", "i>?"},
    {"x,Pass y,KnownFlake", "i>?"},
    {"x,Pass", "i>?"},
    {"x,Pass y,Fail", "other>(1)"},
    {"x,Pass bug:One bug-is:known,another y,Fail", "other>(1)"},
    {"x,Pass bug:Retitled bug-is:known,one y,Fail", "bad>1"},
    {"x,Pass y,Pass bug:One bug-is:known,one", "bad>&#10007;"},
    {"x,Pass y,Pass bug:One bug-is:gone,one", "good>&#10003;"},
};

START_TEST(a_tick_means_that_no_case_of_the_row_fails)
{
    shell(0,
          "printf '%%s\\n' bug:One bug-is:known,one x,Fail y,Fail >a; printf '%%s\\n' %s >b; "
          "cts --compare a b --html page.html; test $? -lt 2",
          cells[_i][0]);
    assert_contains(shell(0, "sed -n 's/.*<span>One<[^>]*><[^>]*><i class=bad>2<.i>//p' page.html"),
                    cells[_i][1]);
}
END_TEST

START_TEST(a_new_error_of_the_run_is_worse)
{
    shell(0, "cts --out a " TWO);
    shell(1, "faulty crash_at_first_start --out b " TWO);
    assert_contains(shell(1, "cts --compare a b"), "b is worse than a: an error of the run");
    assert_contains(shell(1, "rm b/run.txt; cts --compare a b"),
                    "Errors of the run:\n  at the first");
    shell(0, "cts --compare b a");
}
END_TEST

/* What the first search found and what the second did, as NAME:TRIGGER, and the exit status. */
static const struct {
    const char *before, *after;
    int status;
} searches[] = {{"x:1", "x:1 y:2", 1}, {"x:1", "x:2", 1}, {"x:1", "y:1", 0}, {"x:1 y:2", "y:2", 0}};

START_TEST(a_search_is_worse_by_the_bugs_that_are_new)
{
    shell(searches[_i].status,
          "search() { echo explore,Pass; for each; do echo bug: ${each#*:}; "
          "echo found.${each%%:*},Fail; done; }; search %s >a; search %s >b; cts --compare a b",
          searches[_i].before, searches[_i].after);
}
END_TEST

void add_compare_runs_tests(TCase *tests)
{
    tcase_add_test(tests, a_new_bug_is_one_paragraph_and_so_is_its_fix);
    tcase_add_test(tests, a_baseline_names_the_bug_and_hides_no_change);
    tcase_add_loop_test(tests, each_change_has_its_name_and_its_status, 0, COUNT(pairs));
    tcase_add_test(tests, other_wrong_values_are_another_way_to_fail);
    tcase_add_test(tests, results_with_no_list_of_bugs_go_by_family);
    tcase_add_loop_test(tests, bad_input_is_status_2_and_nothing_is_lost, 0, COUNT(refusals));
    tcase_add_test(tests, a_listed_failure_that_became_a_skip_is_not_fixed);
    tcase_add_test(tests, a_run_that_ended_early_is_not_a_whole_one);
    tcase_add_test(tests, neither_is_a_page_that_was_stopped);
    tcase_add_test(tests, a_page_tells_its_known_bugs_and_a_lost_context);
    tcase_add_loop_test(tests, a_tick_means_that_no_case_of_the_row_fails, 0, COUNT(cells));
    tcase_add_test(tests, a_new_error_of_the_run_is_worse);
    tcase_add_loop_test(tests, a_search_is_worse_by_the_bugs_that_are_new, 0, COUNT(searches));
}
