/* The command line, on the system's Mesa and under faults. */
#include "tests/program/shell.h"

START_TEST(a_run_names_the_driver_and_ends_with_the_totals)
{
    const char *printed =
        shell(0, "cts --junit deep/er/j.xml --html r.html --golden \"$GOLDEN\" " THREE
                 " 'bias.es3.*.columns.*'");
    ck_assert(strncmp(printed, "Driver: ", 8) == 0);
    assert_contains(printed, "\n7 passed, 0 failed, 0 skipped\n");
    assert_lacks(printed, "\033");
    ck_assert_str_eq(shell(0, "xmllint --xpath 'count(//testcase)' deep/er/j.xml"), "7\n");
    shell(0, "xmllint --xpath '//property[@name=\"renderer\"]' deep/er/j.xml && test -s r.html");
    shell(0, "sort -c results/results.csv && test ! -s results/failures.csv");
    ck_assert_str_eq(shell(0, "grep -Ec '^[a-z0-9_.]+,(Pass|Warn),[0-9.]+$' results/results.csv"),
                     "7\n");
}
END_TEST

/* A fault for each family, and cases of it that pass without the fault. */
static const char *const family_faults[][2] = {
    {"less_mirrored", "compare.es3.function.less"},
    {"proj_swaps_reference_and_w", "projection.es3.2d.textureproj.fragment.w_negative"},
    {"transpose_ignored", "bias.es3.textureproj.rows.right.perspective"},
    {"row_major_ignored", "block.es3.scene.shared.row_major_block.matching"},
    {"cube_bias_dropped", "builtin.es3.cube.texture_bias.operands"},
    {"lod_dropped_in_vertex", "stage.es3.vertex.2d.texturelod"},
    {"cube_gather_mirrors_z", "gather.es3.cube.texturegather.order"},
    {"layer_wraps", "address.es3.layer.2d_array.clamping"},
    {"min_lod_ignored", "level.es3.limit.2d.min_lod"},
    {"function_stale", "state.es3.change.function"},
    {"blit_lost", "render.es3.into.cube.blit"},
    {"default_precision_in_es3", "language.es3.rejected.no_precision.cube"},
    {"function_stale", "history.es3.parameter.fragment.function.texture"},
    {"min_lod_ignored", "route.es3.parameter.parameters.fv.min_lod"},
    {"renders_to_layer_0", "storage.es3.cleared.2d_array.bound.usual"},
    {"less_mirrored", "pairs.es3.round.1"},
    {"cube_bias_dropped", "shape.es3.mediump_operands.cube.implicit"},
    {"transpose_ignored", "matrix.es3.loaded.fragment.usual"},
};

START_TEST(each_family_fails_under_a_fault_and_so_does_its_reproducer)
{
    const char *fault = family_faults[_i][0], *name = family_faults[_i][1];
    ck_assert_str_eq(last_line(shell(0, "faulty '' %s", name)), "1 passed, 0 failed, 0 skipped\n");
    const char *printed = shell(1, "faulty %s --trigger-time 0 %s", fault, name);
    ck_assert_str_eq(last_line(printed), "0 passed, 1 failed, 0 skipped\n");
    ck_assert(strstr(printed, "\nLikely cause: ") || strstr(name, "language."));
    shell(0,
          "for kind in expected observed difference; do head -c 4 results/%s.$kind.png | grep -aq "
          "PNG || exit; done",
          name);

    shell(0, "faulty %s --repro %s >repro.c && cc -Wall -Wextra -Werror repro.c -lEGL", fault,
          name);
    assert_contains(shell(1, "SHADOW_FAULT=%s LD_PRELOAD=\"$FAULTY\" ./a.out", fault), ": WRONG\n");
    assert_lacks(shell(0, "./a.out"), "WRONG");
}
END_TEST

START_TEST(every_family_has_such_a_fault)
{
    shell(0, "test $(cts --list | cut -d. -f1 | uniq | grep -cvx found) = %d",
          COUNT(family_faults));
}
END_TEST

START_TEST(the_rerun_line_has_the_variables_that_chose_the_driver_and_no_others)
{
    shell(1, "export GALLIUM_DRIVER=softpipe MESA_NOTE=\"it's <a>\" LD_SDK_KEY=secret; "
             "faulty less_mirrored --junit j.xml --html r.html compare.es3.function.less >log");
    shell(0, "test $(grep -l 'rerun: .*GALLIUM_DRIVER=softpipe ' log j.xml r.html | wc -l) = 3");
    shell(1, "grep secret log j.xml r.html");
    assert_contains(shell(0, "eval \"$(sed -n 's/^ *rerun: //p' log)\""), "softpipe");
}
END_TEST

START_TEST(a_failure_says_all_that_is_needed_and_its_command_reruns_it)
{
    static const char *const parts[] = {"Likely cause: the reference is not divided by w",
                                        "expected 1, observed 0",
                                        "textureProj(map0, P) with P = (",
                                        "stored depth 0.",
                                        "GLSL ES 3.20, 8.9.2",
                                        "; all 2 are "};
    const char *printed =
        shell(1, "faulty any_proj_reference_undivided --junit j.xml "
                 "'projection.es3.2d.*.w_above_one' >log; s=$?; cat log; exit $s");
    for (int i = 0; i < COUNT(parts); i++)
        assert_contains(printed, parts[i]);
    shell(0, "grep -q '^Likely cause: the reference is not divided' j.xml");
    ck_assert_str_eq(last_line(shell(1, "export SHADOW_FAULT=any_proj_reference_undivided; eval "
                                        "\"$(sed -n 's/^ *rerun: //p' log)\"")),
                     "0 passed, 1 failed, 0 skipped\n");
    /* What failed is a case list; and once it passes, its pictures go. */
    ck_assert_str_eq(last_line(shell(0, "cts --caselist results/failures.csv")),
                     "1 passed, 0 failed, 0 skipped\n");
    ck_assert_str_eq(shell(0, "ls results | grep png; true"), "");
}
END_TEST

START_TEST(baselines_expect_failures_and_stay_true)
{
    shell(1, "faulty less_mirrored es3.function. --write-baseline known/mine.txt");
    shell(0, "printf '# renderer: other\\ncompare.es3.function.never,Fail\\n' >known/other.txt");
    const char *printed = shell(0, "faulty less_mirrored es3.function. --baseline known");
    assert_contains(printed, "Baseline: known/mine.txt\n");
    assert_contains(printed, "\n6 Pass, 2 ExpectedFail\n6 passed, 0 failed, 2 skipped\n");
    printed = shell(1, "cts es3.function. --baseline known");
    assert_contains(printed, "remove its line from known/mine.txt");
    assert_contains(printed, " --baseline known/mine.txt\n");
    assert_contains(shell(0, "cat results/failures.csv"),
                    "compare.es3.function.less,UnexpectedPass\n");
    assert_contains(shell(1, "faulty crash_always compare.es3.function.less --baseline known"),
                    "expects Fail, not Crash");
    assert_contains(shell(2, "cp known/mine.txt known/copy.txt; cts " ON_CUBE " --baseline known"),
                    "both known/copy.txt and");
    assert_contains(shell(0, "rm known/mine.txt known/copy.txt; cts " ON_CUBE " --baseline known"),
                    "none in known is for this driver");
}
END_TEST

START_TEST(skips_do_not_run_and_flakes_do_not_count)
{
    shell(0, "printf '# why\\r\\n\\r\\nweights.*CUBE \\r\\n' >list");
    assert_contains(shell(0, "faulty crash_on_cubes --skips list " THREE),
                    "1  listed in --skips\n");
    assert_contains(shell(0, "faulty crash_on_cubes --flakes list " THREE), "1 KnownFlake");
    assert_contains(shell(0, "cat results/results.csv"), ON_CUBE ",KnownFlake,");
}
END_TEST

START_TEST(pictures_can_be_few_or_none_and_junit_points_only_at_those)
{
    static const char *const rows[][2] = {
        {"all", "24\n24\n"}, {"few", "6\n6\n"}, {"none", "0\n0\n"}};
    shell(1,
          "echo compare.es3.function.never,Fail >b; faulty draw_nothing --baseline b --junit j.xml "
          "--out \"$PWD/out\" --pictures %s compare.es3.function.",
          rows[_i][0]);
    ck_assert_str_eq(shell(0, "ls out | grep -c png; grep -c '^..ATTACHMENT|out/' j.xml; true"),
                     rows[_i][1]);
}
END_TEST

START_TEST(only_narrows_the_selection)
{
    shell(0, "cts --list | grep cube | grep es3 | grep gather >a; test -s a && "
             "cts --list cube --only es3 --only GATHER | cmp - a");
}
END_TEST

START_TEST(verbose_passes_on_what_the_driver_prints)
{
    assert_contains(shell(1, "faulty odd_strings --verbose " ON_CUBE " 2>&1 >log"),
                    "</script> \\x1b[2J\n");
}
END_TEST

START_TEST(fail_fast_stops)
{
    assert_contains(shell(1, "faulty draw_nothing --fail-fast --jobs 1 " THREE),
                    "2 not run\n0 passed, 1 failed, 0 skipped\n");
}
END_TEST

START_TEST(a_verdict_does_not_depend_on_jobs_or_neighbours)
{
    static const char *const routes[] = {"--jobs 3", "--in-process"};
    shell(1,
          "faulty lequal_is_less --jobs 1 --out first 'state.es3.s*' 'compare.es3.2d.nearest.d16'");
    shell(1,
          "export ASAN_OPTIONS=detect_leaks=0; faulty lequal_is_less %s --out second "
          "'compare.es3.2d.nearest.d16' 'state.es3.s*'",
          routes[_i]);
    shell(0, "cut -d, -f1,2 first/results.csv >a; cut -d, -f1,2 second/results.csv | cmp - a");
}
END_TEST

START_TEST(some_commands_need_no_driver)
{
    ck_assert_str_eq(shell(0, "cts --egl-library none --list es3.function.L --exclude lequal"),
                     "compare.es3.function.less\n");
    const char *printed = shell(
        0,
        "cts --egl-library none --explain bias.es2.shadow2dprojext.columns.transposed.perspective");
    static const char *const parts[] = {"Claim: ",
                                        "Spec: ",
                                        "GL_EXT_shadow_samplers",
                                        "shadow2DProjEXT(map0, P)",
                                        "TEXTURE_COMPARE_FUNC",
                                        "in memory order",
                                        "over w: ",
                                        "stored depth",
                                        "compare: ",
                                        "result:  0",
                                        "result:  1"};
    for (int i = 0; i < COUNT(parts); i++)
        assert_contains(printed, parts[i]);
    assert_contains(shell(0, "cts --explain render.core.with.d32f.reversed_z"), "GL_ZERO_TO_ONE");
    shell(0, "cts --egl-library none --write-golden g && cts " ON_CUBE
             " 'block.es3.scene.std140.unq*' --golden g && cts --version && cts --help");
    shell(0, "cts --list | sort >all; for k in 1 2 3; do cts --list --shard $k/3; done | sort | "
             "cmp - all");
}
END_TEST

START_TEST(devices_and_renderers_can_be_chosen)
{
    assert_contains(shell(0, "cts --info"), "  es3     OpenGL ES 3.");
    assert_contains(shell(0, "cts --list-devices"), "0: ");
    assert_contains(shell(3, "cts --device 31 " ON_CUBE), "device 31: EGL lists");
    shell(0, "cts --expect-renderer 'PIPE|zink' " ON_CUBE);
    assert_contains(shell(3, "cts --expect-renderer ^GeForce --out no " ON_CUBE),
                    "expected a renderer that matches");
    shell(0, "test ! -e no/results.csv");
    assert_contains(shell(3, "cts --expect-renderer ^GeForce --info"), "expected a renderer");
    assert_contains(shell(3, "cts --expect-renderer ^GeForce --repro " ON_CUBE),
                    "expected a renderer");
}
END_TEST

static const char *const bad_usage[][2] = {
    {"--frobnicate", "frobnicate"},
    {"--jobs 0", "--jobs takes"},
    {"--jobs 2x", "--jobs takes"},
    {"--timeout nan", "--timeout takes"},
    {"--shard 3/2", "--shard takes"},
    {"--shard 1", "--shard takes"},
    {"--out ''", "empty"},
    {"--list --info", "cannot go with"},
    {"projetion", "Did you mean:\n  projection."},
    {"--exclude nothing_like_it", "no case matches"},
    {"--exclude '*'", "leaves no case"},
    {"gather --only compat", "--only 'compat' leaves no case"},
    {"--only projetion", "Did you mean:"},
    {"--pictures some", "--pictures takes all, few, or none, not 'some'"},
    {"--info cube", "--info takes no pattern"},
    {"--explain compare", "not one"},
    {"--expect-renderer '('", "not usable"},
    {"--junit a --html a", "both be written"},
};

START_TEST(bad_usage_is_status_2)
{
    assert_contains(shell(2, "cts %s", bad_usage[_i][0]), bad_usage[_i][1]);
}
END_TEST

START_TEST(a_terminal_gets_progress_and_colour_unless_it_declines)
{
    const char *printed =
        shell(0, "TERM=xterm script -qec '\"$PROGRAM\" " ON_CUBE "' /dev/null </dev/null");
    assert_contains(printed, "\r\033[K100% (1 of 1)");
    assert_contains(printed, "\033[1;32m1 passed");
    assert_lacks(shell(0, "NO_COLOR=1 TERM=xterm script -qec '\"$PROGRAM\" " ON_CUBE
                          "' /dev/null </dev/null"),
                 "\033[1;");
}
END_TEST

void add_commands_tests(TCase *tests)
{
    tcase_add_test(tests, a_run_names_the_driver_and_ends_with_the_totals);
    tcase_add_loop_test(tests, each_family_fails_under_a_fault_and_so_does_its_reproducer, 0,
                        swept(COUNT(family_faults)));
    tcase_add_test(tests, every_family_has_such_a_fault);
    tcase_add_test(tests, the_rerun_line_has_the_variables_that_chose_the_driver_and_no_others);
    tcase_add_test(tests, a_failure_says_all_that_is_needed_and_its_command_reruns_it);
    tcase_add_test(tests, baselines_expect_failures_and_stay_true);
    tcase_add_test(tests, skips_do_not_run_and_flakes_do_not_count);
    tcase_add_loop_test(tests, pictures_can_be_few_or_none_and_junit_points_only_at_those, 0, 3);
    tcase_add_test(tests, only_narrows_the_selection);
    tcase_add_test(tests, verbose_passes_on_what_the_driver_prints);
    tcase_add_test(tests, fail_fast_stops);
    tcase_add_loop_test(tests, a_verdict_does_not_depend_on_jobs_or_neighbours, 0, 2);
    tcase_add_test(tests, some_commands_need_no_driver);
    tcase_add_test(tests, devices_and_renderers_can_be_chosen);
    tcase_add_loop_test(tests, bad_usage_is_status_2, 0, COUNT(bad_usage));
    tcase_add_test(tests, a_terminal_gets_progress_and_colour_unless_it_declines);
}
