/* What version 0.1.0 gave its users keeps working. tests/released is a record of it, never edited.
 */
#include "tests/program/shell.h"

#include <signal.h>

#define RELEASED "'" SOURCE_FOLDER "/tests/released'"
#define LESS "compare.es3.function.less"

START_TEST(every_case_name_is_still_a_case)
{
    ck_assert_str_eq(shell(0, "cts --list --caselist " RELEASED
                              "/names.txt | sort >now; sort " RELEASED
                              "/names.txt | comm -3 - now; wc -l <now"),
                     "3658\n");
    shell(0, "cts --list --caselist " RELEASED "/second/names.txt | wc -l | grep -x 7767");
}
END_TEST

/* Each flag, with what it did. */
static const struct {
    int status;
    const char *command, *printed;
} uses[] = {
    {0, "cts --list es3.function.l --exclude lequal | tail -n 1", LESS "\n"},
    {0, "echo " LESS " >l; cts --list --caselist l --shard 1/1", LESS "\n"},
    {0, "echo less >l; cts --skips l " LESS, "0 passed, 0 failed, 1 skipped\n"},
    {0, "cts --egl-library libEGL.so.1 --expect-renderer . --info", "Driver: "},
    {0, "cts --list-devices", "0: "},
    {3, "cts --device 31 " LESS, "no usable driver"},
    {1, "faulty less_mirrored --jobs 2 --timeout 20 --fail-fast " LESS,
     "0 passed, 1 failed, 0 skipped\n"},
    {0, "ASAN_OPTIONS=detect_leaks=0 cts --in-process " LESS, "1 passed, 0 failed, 0 skipped\n"},
    {0,
     "faulty less_mirrored --write-baseline b " LESS "; faulty less_mirrored --baseline b " LESS
     " | tail -n 1",
     "0 passed, 0 failed, 1 skipped\n"},
    {0, "echo less >l; faulty less_mirrored --flakes l " LESS, "0 passed, 0 failed, 1 skipped\n"},
    {0,
     "cts --write-golden g && for f in " RELEASED "/golden/*.png; do ls g/${f##*/} || exit; done",
     ".png"},
    {0,
     "cts --out o --junit j --html h " LESS
     " && test -s j -a -s h -a -e o/failures.csv && cat o/results.csv",
     LESS ",Pass,0."},
    {0, "faulty less_mirrored " LESS "; cat results/failures.csv; ls results/*.png",
     LESS ",Fail\nresults/" LESS ".difference.png\nresults/" LESS ".expected.png\nresults/" LESS
          ".observed.png\n"},
    {0, "cts --explain " LESS, "Claim: "},
    {0, "cts --repro " LESS, "int main("},
    {0,
     "echo " LESS " >l; cts --deqp-case=a.info.vendor --deqp-caselist-file=l --deqp-log-filename=q "
     "$(printf -- '--deqp-%s=x ' log-flush log-images log-shader-sources shadercache "
     "shadercache-filename shadercache-truncate surface-width surface-height surface-type "
     "gl-config-name gl-context-type visibility watchdog crashhandler archive-dir) && test -s q",
     "Test case '" LESS "'..\n  Pass ("},
    {0, "cts -h >a; cts --help | cmp - a && cts --version", "shadow-cts "},
    {2, "cts --no-such-flag", "no-such-flag"},
    {2, "cts --caselist absent", "absent"},
    {128 + SIGHUP,
     "SHADOW_FAULT=hang_at_start \"$PROGRAM\" --egl-library \"$FAULTY\" & "
     "until test -s hanging; do sleep 0.05; done; kill -HUP $!; wait $!",
     " passed, "},
};

START_TEST(every_flag_and_exit_status_means_what_it_did)
{
    const char *printed = shell(uses[_i].status, "%s", uses[_i].command);
    assert_contains(printed, uses[_i].printed);
}
END_TEST

START_TEST(its_baselines_still_open_and_still_expect_their_failures)
{
    const char *printed =
        shell(0, "for file in " RELEASED "/golden/baselines/*.txt; do cts --baseline "
                 "\"$file\" " LESS " || exit; done");
    assert_lacks(printed, "no case is named");
    shell(0, "faulty draw_nothing --baseline " RELEASED
             "/golden/baselines/angle.txt builtin.es3.2d.texture.range");
}
END_TEST

START_TEST(its_golden_pictures_still_pass)
{
    assert_lacks(shell(0,
                       "cts --golden " RELEASED "/golden 'bias.es3.textureproj.columns.*' "
                       "'bias.es3.none.textureproj.*' 'block.es3.scene.std140.row_major_block.*'"),
                 "Skip");
}
END_TEST

START_TEST(its_result_folders_and_pages_still_open_whole)
{
    const char *printed = shell(1, "cp -r " RELEASED "/results " RELEASED "/webgl.csv . && "
                                   "cts --compare webgl.csv webgl.csv results --html page.html");
    assert_contains(printed, "webgl.csv: 8 passed, 1 failed, 0 skipped on WebGL 2 on ANGLE (");
    assert_contains(printed,
                    "results: 4 passed, 3 failed, 1 skipped, 1 passed or skipped on softpipe; ");
    assert_contains(printed, "1  needs: TEXTURE_COMPARE_FUNC GREATER\n");
    assert_contains(printed, "  1 case: LESS is mirrored\n    " LESS "\n      Fail: expected 1, "
                             "observed 0 (the first of 16 in 17 probes)\n");
}
END_TEST

void add_promises_tests(TCase *tests)
{
    tcase_add_test(tests, every_case_name_is_still_a_case);
    tcase_add_loop_test(tests, every_flag_and_exit_status_means_what_it_did, 0, COUNT(uses));
    tcase_add_test(tests, its_baselines_still_open_and_still_expect_their_failures);
    tcase_add_test(tests, its_golden_pictures_still_pass);
    tcase_add_test(tests, its_result_folders_and_pages_still_open_whole);
}
