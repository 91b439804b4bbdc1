/* Runs that do not get to their end, and what they leave behind. */
#include "tests/program/shell.h"

#include <signal.h>

#define REPORTS "--jobs 1 --junit j.xml --html r.html "
/* Starts a run, and waits until its worker hangs. */
#define HANGING(fault, arguments)                                                                  \
    "SHADOW_FAULT=" fault " \"$PROGRAM\" --egl-library \"$FAULTY\" " REPORTS arguments             \
    " >log & parent=$!; until test -s hanging; do sleep 0.05; done; worker=$(cat hanging); "
#define WORKER_IS_GONE                                                                             \
    "for i in $(seq 100); do grep -qs '^State:.[^Z]' /proc/$(cat hanging)/status || exit 0; "      \
    "sleep 0.05; done; exit 1"

static const struct {
    int status;
    const char *command;
} endings[] = {
    {3, "faulty no_display " REPORTS THREE},
    {3, "cts --expect-renderer ^GeForce " REPORTS THREE},
    {2, "cts --baseline absent " REPORTS THREE},
    {128 + SIGKILL, HANGING("hang_on_cubes", THREE) "kill -KILL $parent; wait $parent"},
    {128 + SIGTERM, HANGING("hang_at_start", THREE) "kill -TERM $parent; wait $parent"},
    {128 + SIGINT, HANGING("hang_on_cubes", THREE) "kill -INT $parent; wait $parent"},
};

START_TEST(no_report_of_an_unfinished_run_is_green)
{
    shell(0, "cts " REPORTS THREE
             " && echo stale >results/bugs.txt && touch results/old.observed.png results/mine.png");
    shell(endings[_i].status, "%s", endings[_i].command);
    ck_assert_str_eq(shell(0, "xmllint --xpath 'string(/testsuites/@errors)' j.xml"), "1\n");
    shell(0, "grep -q 'id=totals class=failed' r.html && grep -qx " ON_CUBE
             ",Missing results/failures.csv");
    shell(0, "! grep -s " ON_CUBE ",Pass results/results.csv && ! grep -s stale results/bugs.txt");
    ck_assert_str_eq(shell(0, "find . -name '*.png' -o -name '*.tmp'"), "./results/mine.png\n");
    if (endings[_i].status > 128)
        shell(0, WORKER_IS_GONE);
}
END_TEST

START_TEST(a_signal_leaves_a_report_of_what_ran_and_blames_no_case)
{
    shell(128 + SIGTERM, HANGING("hang_on_cubes", THREE) "kill -TERM $parent; wait $parent");
    assert_contains(shell(0, "cat log"), "\n1 Pass, 1 Error, 2 not run\n");
    shell(0, "xmllint --xpath '//testcase[@name=\"" BEFORE_CUBE "\"]' j.xml");
    shell(128 + SIGTERM,
          "rm hanging; " HANGING("hang_on_cubes",
                                 "--resume " THREE) "kill -TERM $parent; wait $parent");
    assert_contains(shell(0, "cat log"), "\n1 Pass, 1 Error, 2 not run\n");
    const char *printed = shell(0, "faulty hang_on_cubes --resume " BEFORE_CUBE " " AFTER_CUBE);
    assert_contains(printed, "Resuming: 1 of the results");
    ck_assert_str_eq(last_line(printed), "2 passed, 0 failed, 0 skipped\n");
}
END_TEST

START_TEST(neither_is_that_of_a_search_that_did_not_start)
{
    shell(3, "cts " REPORTS THREE " && faulty no_display --explore 1 " REPORTS);
    shell(0, "xmllint --xpath //error j.xml && test -s results/failures.csv");
}
END_TEST

START_TEST(a_killed_worker_is_a_crash)
{
    shell(1, HANGING("hang_on_cubes", ON_CUBE " " AFTER_CUBE) "kill -KILL $worker; wait $parent");
    const char *printed = shell(0, "cat log");
    assert_contains(printed, "died of signal 9");
    ck_assert_str_eq(last_line(printed), "1 passed, 1 failed, 0 skipped\n");
}
END_TEST

START_TEST(a_run_that_died_goes_on_after_the_case_that_was_running)
{
    shell(128 + SIGKILL, HANGING("hang_on_cubes", THREE) "kill -KILL $parent; wait $parent");
    shell(0, "printf '" AFTER_CUBE ",Pa\\0\\0' >>results/journal.txt");
    assert_contains(shell(2, "faulty odd_strings --resume " THREE), "is of another driver");
    assert_contains(shell(1, "faulty hang_on_cubes --resume " THREE),
                    "running when the earlier run died");
    ck_assert_str_eq(shell(0, "cut -d, -f2 results/results.csv; test ! -e results/journal.txt"),
                     "Pass\nCrash\nPass\n");
    assert_contains(shell(0, "cts --resume " THREE), "no unfinished run to resume");
}
END_TEST

START_TEST(a_failure_is_printed_and_kept_as_it_happens)
{
    shell(128 + SIGKILL,
          "mkdir g; cp \"$GOLDEN\"/*.png g; cp g/bias.perspective.transposed.png "
          "g/bias.perspective.right.png; " HANGING(
              "hang_on_cubes",
              "--golden g bias.es3.textureproj.columns.right.perspective " ON_CUBE) "kill -KILL "
                                                                                    "$parent; wait "
                                                                                    "$parent");
    assert_contains(shell(0, "cat log"), "\nFail: bias.es3.");
    assert_contains(shell(1, "faulty hang_on_cubes --golden g --resume "
                             "bias.es3.textureproj.columns.right.perspective"),
                    "by g/bias.perspective.right.png");
}
END_TEST

/* The first run hangs until the second has ended, and then its worker is killed. */
#define WHILE_HANGING(arguments, second)                                                           \
    HANGING("hang_on_cubes", "--trigger-time 0 " arguments)                                        \
    second "; echo second: $?; kill -KILL $worker; wait $parent"

static const char *const intruders[][2] = {
    {"", REPORTS BEFORE_CUBE},
    {"", "--explore 1 --count 1"},
    {"", "--shard 2/2 " THREE},
    {"--shard 1/1", BEFORE_CUBE},
    {"--shard 1/1", "--shard 1/1 " THREE},
    {"--shard 1/1", REPORTS "--shard 2/2 " THREE},
};

START_TEST(a_second_run_into_one_folder_is_refused_and_touches_nothing)
{
    const char *printed =
        shell(1,
              WHILE_HANGING("%s " ON_CUBE,
                            "state() { ls -ilA j.xml results; cat results/*; }; state >before; "
                            "cts %s; echo status $?; state | cmp - before"),
              intruders[_i][0], intruders[_i][1]);
    assert_contains(printed, ": give each its own");
    assert_contains(printed, "status 2\nsecond: 0\n");
    shell(0, "grep -x " ON_CUBE ",Crash results/failures.csv && cts " BEFORE_CUBE);
}
END_TEST

static const char *const parts[][2] = {
    {"--shard 1/1 " ON_CUBE, "--shard 2/2 compare.es3.function.less level.es3.weights.2d"},
    {"--out results --deqp-case " ON_CUBE, "--out results --deqp-case compare.es3.function.less"},
};

START_TEST(parts_of_one_run_share_a_folder_and_lose_nothing)
{
    shell(0, "cts " AFTER_CUBE);
    assert_contains(
        shell(1, WHILE_HANGING("%s", "faulty draw_nothing %s"), parts[_i][0], parts[_i][1]),
        "second: 1\n");
    ck_assert_str_eq(
        shell(0, "cut -d, -f2 results/results.csv | sort; grep -c ^case: results/bugs.txt; "
                 "ls results/*.observed.png | wc -l"),
        "Crash\nFail\n2\n1\n");
}
END_TEST

void add_unfinished_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_report_of_an_unfinished_run_is_green, 0, COUNT(endings));
    tcase_add_test(tests, a_signal_leaves_a_report_of_what_ran_and_blames_no_case);
    tcase_add_test(tests, neither_is_that_of_a_search_that_did_not_start);
    tcase_add_test(tests, a_killed_worker_is_a_crash);
    tcase_add_test(tests, a_run_that_died_goes_on_after_the_case_that_was_running);
    tcase_add_test(tests, a_failure_is_printed_and_kept_as_it_happens);
    tcase_add_loop_test(tests, a_second_run_into_one_folder_is_refused_and_touches_nothing, 0,
                        COUNT(intruders));
    tcase_add_loop_test(tests, parts_of_one_run_share_a_folder_and_lose_nothing, 0, COUNT(parts));
}
