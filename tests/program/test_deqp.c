/* deqp-runner's protocol, with the arguments that it and Mesa's CI pass. */
#include "suite/cli/options.h"
#include "tests/program/shell.h"

#define MESA_ARGUMENTS                                                                             \
    "--deqp-surface-width=256 --deqp-surface-height=256 --deqp-surface-type=pbuffer "              \
    "--deqp-gl-config-name=rgba8888d24s8ms0 --deqp-visibility=hidden "                             \
    "--deqp-terminate-on-device-lost=disable --deqp-log-filename=log.qpa "
#define GROUP                                                                                      \
    MESA_ARGUMENTS                                                                                 \
    "--deqp-caselist-file=list --deqp-log-flush=disable --deqp-shadercache-filename=x "            \
    "--deqp-shadercache-truncate=disable </dev/null"

static const char *text_of_block(const char *name)
{
    return shell(0,
                 "sed -n '/^#beginTestCaseResult %s$/,/^#endTestCaseResult/{//!p}' log.qpa | "
                 "xmllint --xpath 'string(//Text)' -",
                 name);
}

START_TEST(the_info_probe)
{
    shell(0, "cts " MESA_ARGUMENTS
             "--deqp-case=level.info.renderer,level.info.version,level.info.extensions");
    shell(0, "grep -qx '#beginSession' log.qpa && test ! -e results");
    ck_assert_uint_gt(strlen(text_of_block("level.info.renderer")), 3);
    assert_contains(text_of_block("level.info.version"), "OpenGL ES ");
    assert_contains(text_of_block("level.info.extensions"), "\nGL_OES_depth_texture\n");
}
END_TEST

START_TEST(each_case_gets_two_lines_and_nothing_else_is_printed)
{
    shell(0, "printf '%%s\\n' " AFTER_CUBE " " ON_CUBE " " BEFORE_CUBE
             " bias.es2.transpose_error.shadow2dprojext >list");
    ck_assert_str_eq(
        shell(0, "faulty crash_on_cubes " GROUP " >out; test $? = 1 && sed 's/ (.*)$/ ()/' out"),
        "Test case 'bias.es2.transpose_error.shadow2dprojext'..\n  NotSupported ()\n"
        "Test case '" BEFORE_CUBE "'..\n  Pass ()\nTest case '" ON_CUBE "'..\n  Crash ()\n"
        "Test case '" AFTER_CUBE "'..\n  Pass ()\n");
    assert_contains(text_of_block(ON_CUBE), "died of signal 11");
}
END_TEST

START_TEST(a_noisy_driver_breaks_neither_the_output_nor_the_log)
{
    shell(0, "echo " ON_CUBE " >list");
    ck_assert_str_eq(shell(0, "faulty flood " GROUP),
                     "Test case '" ON_CUBE "'..\n  Pass (the driver printed: faulty: <warning> "
                     "\\x01\\xff ]]> over and over and over again)\n");
    ck_assert_str_eq(
        shell(0, "faulty odd_strings " GROUP " | cut -c 1-7; grep -c '^#endTest' log.qpa"),
        "Test ca\n  Fail \n1\n");
    assert_contains(text_of_block(ON_CUBE), "\n#endTestCaseResult\n");
}
END_TEST

START_TEST(an_unknown_name_costs_only_itself)
{
    shell(0, "printf '%%s\\n' gone.es3.case " ON_CUBE " >list");
    ck_assert_str_eq(shell(0, "cts " GROUP " 2>errors"),
                     "Test case '" ON_CUBE "'..\n  Pass (Pass)\n");
    assert_contains(shell(0, "cat errors"), "no case is named 'gone.es3.case'");
}
END_TEST

START_TEST(a_flake_is_a_failure_but_no_failure_harms_the_next_case)
{
    shell(0, "printf '%%s\\n' " THREE " >list");
    ck_assert_str_eq(shell(0, "faulty damage_on_cubes " GROUP " | cut -c 3-6 | sed -n 'n;p'"),
                     "Pass\nFail\nPass\n");
    assert_contains(shell(1, "faulty crash_when_worn " GROUP), ON_CUBE "'..\n  Fail (");
}
END_TEST

START_TEST(its_results_serve_as_a_baseline)
{
    shell(0, "printf '%%s\\n' " BEFORE_CUBE ",Missing " AFTER_CUBE
             ",Flake,0.1 'a@b,UnexpectedImprovement(Pass)' "
             "'" ON_CUBE
             ",UnexpectedImprovement(Fail)' >b; faulty lose_context_on_cubes --baseline b " THREE);
}
END_TEST

START_TEST(a_loss_at_the_start_reaches_deqp_runner)
{
    static const char *const faults[] = {"crash_at_first_start", "hang_at_first_start --timeout 2"};
    shell(0, "printf '%%s\\n' " THREE " >list");
    shell(1, "faulty %s " GROUP " >out", faults[_i]);
    ck_assert_str_eq(shell(0, "sed -n 'n;p' out | cut -c 3-18"),
                     "Crash (run.start\nPass (Pass)\nPass (Pass)\n");
    assert_contains(text_of_block(BEFORE_CUBE), "while the driver was starting");
}
END_TEST

START_TEST(a_driver_that_hangs_at_each_start_is_asked_once_before_the_first_case)
{
    shell(0, "echo " ON_CUBE " >list");
    shell(1, "faulty hang_at_start --timeout 0.3 " GROUP " 2>errors");
    ck_assert_str_eq(shell(0, "grep -c 'at the first try' errors"), "1\n");
}
END_TEST

START_TEST(two_tries_fit_into_the_minute_that_a_case_has)
{
    char *argv[] = {"shadow-cts", "--deqp-case=" ON_CUBE, nullptr};
    Options options;
    ck_assert(parse_options(2, argv, &options, &(Text){}));
    ck_assert_double_le(2 * options.workers.timeout, 55);
    options_free(&options);
}
END_TEST

START_TEST(a_killed_run_leaves_its_log_so_far)
{
    shell(0, "printf '%%s\\n' " THREE " >list");
    shell(0,
          "SHADOW_FAULT=hang_on_cubes \"$PROGRAM\" --egl-library \"$FAULTY\" " GROUP " & "
          "until test -s hanging; do sleep 0.05; done; kill -%s $!; wait",
          _i ? "TERM" : "KILL");
    shell(0, "grep -c 'StatusCode=\"Pass\"' log.qpa | grep -x 1 && grep -x "
             "'#beginTestCaseResult " ON_CUBE "' log.qpa");
    shell(!_i, "grep '^#terminateTestCaseResult' log.qpa");
}
END_TEST

START_TEST(a_log_that_cannot_be_written_is_an_error)
{
    assert_contains(shell(2, "cts --deqp-case=" ON_CUBE " --deqp-log-filename=/dev/full"),
                    "cannot write /dev/full: No space");
}
END_TEST

void add_deqp_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_loss_at_the_start_reaches_deqp_runner, 0, 2);
    tcase_add_test(tests, a_driver_that_hangs_at_each_start_is_asked_once_before_the_first_case);
    tcase_add_test(tests, two_tries_fit_into_the_minute_that_a_case_has);
    tcase_add_loop_test(tests, a_killed_run_leaves_its_log_so_far, 0, 2);
    tcase_add_test(tests, a_log_that_cannot_be_written_is_an_error);
    tcase_add_test(tests, an_unknown_name_costs_only_itself);
    tcase_add_test(tests, a_flake_is_a_failure_but_no_failure_harms_the_next_case);
    tcase_add_test(tests, its_results_serve_as_a_baseline);
    tcase_add_test(tests, the_info_probe);
    tcase_add_test(tests, each_case_gets_two_lines_and_nothing_else_is_printed);
    tcase_add_test(tests, a_noisy_driver_breaks_neither_the_output_nor_the_log);
}
