/* --translate, with the commands of tests/translators/faulty. */
#include "tests/program/shell.h"

#define FAULTY_COMMAND "\"'" SOURCE_FOLDER "/tests/translators/faulty' %s {stage} {in} {out}\""
#define THROUGH "cts --trigger-time 0 --translate " FAULTY_COMMAND " "
#define PLAIN "compare.core.function.less"
/* The first has a shader of its own, and the other two share one. */
#define DIVIDES "projection.core.2d.textureproj.fragment.w_above_one"
#define SHARER "shape.core.fragment.2d.holder.parameter.implicit"
#define SHARERS SHARER " shape.core.fragment.2d.holder.parameter.lod"
#define RENDERS "bias.core.textureproj.columns.right.orthographic"
#define BLAMED "fault:   the translator's: untranslated, it passes"
/* A process that nobody has waited for is gone too. */
#define NONE_IS_LEFT                                                                               \
    "for pid in $(cat forked); do ! grep -qs '(sleep) [RS]' /proc/$pid/stat || exit 9; done"

#define assert_has(printed, part) ck_assert_msg(strstr(printed, part), "%.3000s", printed)

static const struct {
    const char *name, *caught_by, *says;
} faults[] = {
    {"loses_w", DIVIDES, "textureProj(map0, vec4(P.xyz, 1.0))"},
    {"loses_row_major", "block.core.std140.row_major_block.small.reads", "column_major"},
    {"loses_binding", "route.core.program.fragment.alone.uniforms.layout_binding",
     "binding = 0) uniform"},
    {"flattens_depth", RENDERS, "(light * a_position).xy"},
    {"misspells", DIVIDES, "the fragment shader does not compile"},
    {"rejects", DIVIDES, "exits with status 1 on the fragment shader"},
    {"crashes", DIVIDES, "dies of signal 11 on the fragment shader"},
    {"writes_nothing", DIVIDES, "faulty: <writes_nothing> & so on"},
    {"writes_bytes", DIVIDES, "writes no text for the fragment shader"},
};

START_TEST(a_faulty_translator_is_caught_and_blamed)
{
    const char *printed = shell(1, THROUGH "--junit j.xml --html r.html " PLAIN " %s",
                                faults[_i].name, faults[_i].caught_by);
    assert_has(printed, BLAMED);
    assert_has(printed, "Translator: GLSL from ");
    assert_has(printed, "shader, before:");
    assert_has(printed, faults[_i].says);
    ck_assert_str_eq(last_line(printed), "1 passed, 1 failed, 0 skipped\n");
    shell(0, "xmllint --noout j.xml && grep -q 'shader, before' j.xml && "
             "grep -q 'shader, before' r.html");
}
END_TEST

START_TEST(a_hang_is_ended_with_all_that_it_started)
{
    const char *name = _i ? "floods" : "hangs";
    const char *printed = shell(1, THROUGH "--timeout 2 " PLAIN " " DIVIDES, name);
    assert_has(printed, "the translator hangs on the fragment shader");
    assert_has(printed, "& so on");
    assert_has(printed, BLAMED);
    shell(0, "touch forked; " NONE_IS_LEFT);
}
END_TEST

START_TEST(nothing_outlives_a_run_that_is_killed)
{
    shell(0,
          "mkdir tmp; TMPDIR=$PWD/tmp \"$PROGRAM\" --translate " FAULTY_COMMAND " " DIVIDES " & "
          "until [ -s forked ]; do sleep 0.1; done; kill -9 $!; "
          "until (" NONE_IS_LEFT ") && [ -z \"$(ls tmp)\" ]; do sleep 0.1; done",
          "hangs");
}
END_TEST

START_TEST(what_a_translator_may_do_fails_nothing)
{
    static const char *const names[] = {"forks", "chatters", "dawdles"};
    /* The last takes longer over the four shaders than a case may. */
    assert_has(shell(0, THROUGH "--timeout 3 " RENDERS, names[_i]), "1 passed, 0 failed");
    shell(0, "touch forked; " NONE_IS_LEFT);
}
END_TEST

START_TEST(no_name_matters_and_each_shader_is_translated_once)
{
    shell(0,
          "export CALLS=calls; " THROUGH
          "--jobs 3 'compare.core.function.*' 'route.es3.program.fragment.*.usual' "
          "'block.core.std140.row_major_block.*' " RENDERS,
          "renames");
    ck_assert_str_eq(shell(0, "test $(wc -l <calls) -gt 10 && sort calls | uniq -d"), "");
}
END_TEST

START_TEST(only_the_cases_of_an_unsupported_lookup_skip)
{
    const char *printed = shell(0, THROUGH SHARERS, "declines");
    assert_has(printed, "the translator does not support the fragment shader");
    assert_has(printed, "1 passed, 0 failed, 1 skipped");
}
END_TEST

START_TEST(an_unsupported_lookup_is_no_part_of_a_trigger)
{
    assert_has(shell(0, THROUGH "--shrink " SHARER, "misspells_or_declines"),
               "# needs: the translator, a shader that does not build");
}
END_TEST

/* In the portable shape, both have the same shaders. */
START_TEST(declared_bindings_survive_a_scene_that_sets_the_samplers)
{
    shell(0,
          "printf '%%s\\n' 'shadow-cts scene 1' 'api core' 'texture 0 TEXTURE_2D size 2 2' "
          "'texture 1 TEXTURE_CUBE_MAP size 2 2' 'uniform 0 sampler2DShadow' "
          "'uniform 1 samplerCubeShadow' 'lookup 0 texture' 'lookup 1 texture uniform 1' "
          "'set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE' "
          "'set_texture 0 TEXTURE_MIN_FILTER NEAREST' 'probe P 0.25 0.25 0 side below' >a.scene; "
          "sed '2a route uniforms layout_binding' a.scene >b.scene");
    assert_has(shell(0, THROUGH "--jobs 1 --scene a.scene --scene b.scene", "none"), "2 passed");
}
END_TEST

START_TEST(a_case_that_is_not_portable_skips_with_the_reason)
{
    const char *printed = shell(
        0, THROUGH "compare.es2.initial block.core.shared.row_major_block.small.reads", "none");
    assert_has(printed, "needs the API core or es3, to be translated");
    assert_has(printed, "no shared or packed block");
    assert_has(printed, "0 passed, 0 failed, 2 skipped");
}
END_TEST

START_TEST(a_bug_of_the_driver_stays_the_drivers)
{
    const char *printed = shell(
        1, "faulty less_mirrored --trigger-time 0 --translate " FAULTY_COMMAND " " PLAIN, "none");
    assert_has(printed, "fault:   the driver's: untranslated, it fails alike");
    ck_assert_ptr_null(strstr(printed, "shader, before"));
}
END_TEST

static const struct {
    const char *options, *says;
} bad_usage[] = {
    {"--translate 'no-such-program {in} {out}'", "cannot start 'no-such-program': No such file"},
    {"--translate 'env no-such-program {in} {out}'", "cannot start 'env'"},
    {"--translate '/dev/null {in} {out}'", "Permission denied"},
    {"--translate 'cp {in}'", "has no {out}"},
    {"--translate 'cp {input} {out}'", "has no {in}"},
    {"--translate 'cat {in} >{out}'", "no shell reads --translate"},
    {"--translate 'cp \"{in} {out}'", "not closed"},
    {"--spirv", "--spirv goes with --translate"},
    {"--translate 'cp {in} {out}' --write-webgl page.html", "cannot go with --translate"},
};

START_TEST(a_bad_command_is_refused_before_any_case)
{
    const char *printed = shell(2, "cts %s " PLAIN, bad_usage[_i].options);
    assert_has(printed, bad_usage[_i].says);
    ck_assert_ptr_null(strstr(printed, "Running"));
}
END_TEST

START_TEST(a_command_is_read_as_users_type_it)
{
    shell(0, "mkdir 'a $(touch b); c' && ln -s \"$(command -v cp)\" 'my copy'");
    static const char *const commands[] = {"'\"./my copy\" {in} {out}'", "'./my\\ copy {in} {out}'",
                                           "'dd if={in} of={out}'",
                                           "\"sh -c 'cat {in} | cat >{out}'\""};
    for (int i = 0; i < COUNT(commands); i++)
        assert_has(shell(0, "export TMPDIR=$PWD/'a $(touch b); c'; cts --translate %s " PLAIN,
                         commands[i]),
                   "1 passed");
    shell(0, "test ! -e b");
    assert_has(shell(1, "cts --spirv --translate 'cp {in} {out}' --trigger-time 0 " PLAIN),
               "writes no SPIR-V");
}
END_TEST

START_TEST(a_translated_run_is_never_taken_for_a_plain_one)
{
    shell(1, THROUGH "--write-baseline all/lossy.txt " DIVIDES, "loses_w");
    shell(0, "grep -q '^driver: .*; GLSL from' results/run.txt && "
             "cts --write-baseline all/plain.txt " DIVIDES);
    assert_has(shell(0, THROUGH "--baseline all " DIVIDES, "loses_w"), "Baseline: all/lossy.txt");
    assert_has(shell(0, "cts --baseline all " DIVIDES), "Baseline: all/plain.txt");
    assert_has(shell(1, THROUGH "--baseline all " DIVIDES, "rejects"), "Baseline: none in all");
    for (int i = 0; i < 2; i++) {
        const char *option = i ? "--baseline" : "--write-baseline";
        assert_has(shell(2, THROUGH "%s all/plain.txt " DIVIDES, "loses_w", option), "translator");
        assert_has(shell(2, "cts %s all/lossy.txt " DIVIDES, option), "translator");
    }
    shell(1, THROUGH "--write-baseline all/lossy.txt " DIVIDES "; test $? = 2 && exit 1", "none");
}
END_TEST

START_TEST(a_run_resumes_only_with_its_own_translator)
{
    shell(0, "cp '" SOURCE_FOLDER "/tests/translators/faulty' own; "
             "\"$PROGRAM\" --translate './own hangs {stage} {in} {out}' " DIVIDES " & "
             "until [ -s forked ]; do sleep 0.1; done; kill $!; wait");
    assert_has(shell(2, "cts --resume " DIVIDES), "--translate");
    assert_has(
        shell(2, "echo >>own; cts --resume --translate './own hangs {stage} {in} {out}' " DIVIDES),
        "own");
}
END_TEST

START_TEST(the_reproducer_is_a_short_shader_and_the_command)
{
    shell(0, THROUGH "--repro " DIVIDES " >repro.sh", "loses_w");
    assert_has(shell(0, "sh repro.sh"), "vec4(P.xyz, 1.0)");
    shell(0, "test ! -e shader.vert && test $(wc -l <shader.frag) -le 16");
    shell(0, THROUGH "--repro " DIVIDES " --format c >repro.c && cc repro.c -lEGL", "loses_w");
    assert_has(shell(1, "./a.out"), "WRONG");
}
END_TEST

START_TEST(exploring_finds_a_translators_bug_and_then_knows_it)
{
    assert_has(shell(1, THROUGH "--explore 100 --seed 1 --count 2 --out found", "knows_no_shadows"),
               BLAMED);
    shell(0, "grep -q '^# Flags: translated' found/found/*.scene");
    assert_has(shell(1, THROUGH "--trigger-time 60 --bugs found/found " PLAIN, "knows_no_shadows"),
               "Bugs: 1 known, 0 new");
}
END_TEST

void add_translators_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_faulty_translator_is_caught_and_blamed, 0, COUNT(faults));
    tcase_add_loop_test(tests, a_hang_is_ended_with_all_that_it_started, 0, 2);
    tcase_add_test(tests, nothing_outlives_a_run_that_is_killed);
    tcase_add_loop_test(tests, what_a_translator_may_do_fails_nothing, 0, 3);
    tcase_add_test(tests, no_name_matters_and_each_shader_is_translated_once);
    tcase_add_test(tests, only_the_cases_of_an_unsupported_lookup_skip);
    tcase_add_test(tests, an_unsupported_lookup_is_no_part_of_a_trigger);
    tcase_add_test(tests, declared_bindings_survive_a_scene_that_sets_the_samplers);
    tcase_add_test(tests, a_case_that_is_not_portable_skips_with_the_reason);
    tcase_add_test(tests, a_bug_of_the_driver_stays_the_drivers);
    tcase_add_loop_test(tests, a_bad_command_is_refused_before_any_case, 0, COUNT(bad_usage));
    tcase_add_test(tests, a_command_is_read_as_users_type_it);
    tcase_add_test(tests, a_translated_run_is_never_taken_for_a_plain_one);
    tcase_add_test(tests, a_run_resumes_only_with_its_own_translator);
    tcase_add_test(tests, the_reproducer_is_a_short_shader_and_the_command);
    tcase_add_test(tests, exploring_finds_a_translators_bug_and_then_knows_it);
}
