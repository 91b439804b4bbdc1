/* --scene, --dump, and the examples of the manual. */
#include "suite/catalog/catalog.h"
#include "suite/catalog/scene_files.h"
#include "suite/scene/text/parser.h"
#include "tests/program/shell.h"

#define EXAMPLES "'" SOURCE_FOLDER "/docs/scenes'"
#define FIRST EXAMPLES "/first.scene"
#define SPOT_LIGHT EXAMPLES "/spot_light.scene"

START_TEST(the_first_scene_is_worked_through_without_a_driver)
{
    const char *printed = shell(0, "cts --egl-library nowhere --explain " FIRST);
    assert_contains(printed,
                    "(s, t) = (0.75, 0.25), reference = 0.3\n  texel:   (1, 0) of level 0");
    assert_contains(printed, "result:  1\n");
    shell(0, "cts --dump " FIRST " | cmp - " FIRST);
    assert_contains(shell(0, "cts --explain /dev/stdin <" FIRST), "result:  1\n");
}
END_TEST

START_TEST(a_scene_that_decides_nothing_says_so)
{
    assert_contains(shell(0, "sed '/depths/d; /^probe/d; s/size 2 2/& blank/' " FIRST
                             " >a.scene; cts --explain a.scene"),
                    "No probe has just one legal result");
}
END_TEST

START_TEST(the_manual_shows_the_files_and_the_output_as_they_are)
{
    static const char *const shown[][2] = {
        {"scenes.md", "cat " FIRST},
        {"shadow-lookups.md", "cat " EXAMPLES "/mine.scene"},
        {"shadow-lookups.md", "cts --explain " EXAMPLES "/bias_missing.scene | sed '/^$/,$d'"}};
    for (int i = 0; i < COUNT(shown); i++) {
        Text part = {};
        text_add(&part, "%s", shell(0, "%s", shown[i][1]));
        assert_contains(shell(0, "cat " EXAMPLES "/../%s", shown[i][0]), part.data);
        text_free(&part);
    }
}
END_TEST

static void assert_documented(const char *manual, const char *word)
{
    for (const char *at = strstr(manual, word); at; at = strstr(at + 1, word))
        if (strchr("`[ ", at[-1]) && strchr("`] ", at[strlen(word)]))
            return;
    ck_abort_msg("docs/scenes.md does not mention '%s'", word);
}

START_TEST(the_manual_names_every_statement)
{
    const char *manual = shell(0, "cat " EXAMPLES "/../scenes.md");
    for (const Field *field = setting_fields; field->key; field++)
        assert_documented(manual, field->key);
    Words none = {};
    ck_assert(!take_declaration(&none) && none.tried_count);
    for (int i = 0; i < none.tried_count; i++)
        assert_documented(manual, none.tried[i]);
    for (StepKind kind = STEP_NOTHING + 1; kind < STEP_KIND_COUNT; kind++)
        assert_documented(manual, step_kinds[kind].name);
}
END_TEST

START_TEST(each_file_under_cases_is_built_in)
{
    static Cases files;
    Text error = {};
    ck_assert(add_scene_files(&files, SOURCE_FOLDER "/cases/bugs", &error));
    for (const Case *file = files.cases; file < files.cases + files.count; file++) {
        Text own = {}, built_in = {};
        ck_assert_msg(find_case(file->name), "%s is not built in", file->name);
        write_scene_file(&own, file);
        write_scene_file(&built_in, find_case(file->name));
        ck_assert_str_eq(own.data, built_in.data);
        text_free(&own);
        text_free(&built_in);
    }
}
END_TEST

START_TEST(the_examples_pass)
{
    /* Not every Mesa has shadow2DProjEXT. */
    const char *printed =
        shell(0, "cts --scene " EXAMPLES " --exclude first --junit j.xml --html p.html");
    assert_contains(printed, "7 passed, 0 failed, 0 skipped");
    assert_contains(shell(0, "cat j.xml"), "classname=\"scene.es3\" name=\"spot_light\"");
    assert_contains(shell(0, "cat p.html"), "spot_light");
}
END_TEST

START_TEST(a_dump_runs_in_place_of_its_case)
{
    shell(0, "mkdir d; for name in " THREE
             "; do cts --dump $name >d/$name.scene; done; touch d/notes.txt");
    assert_contains(shell(0, "cts --scene d/ --scene d/" ON_CUBE ".scene"), "3 passed, 0 failed");
    assert_contains(shell(0, "cts d/" ON_CUBE ".scene " SPOT_LIGHT), "2 passed, 0 failed");
    ck_assert_str_eq(shell(0, "cts --scene d --list level"), BEFORE_CUBE "\n" ON_CUBE "\n");
    shell(0, "cts --dump d/" ON_CUBE ".scene | cmp - d/" ON_CUBE ".scene");
    shell(0, "cts --explain " ON_CUBE " | grep -v ^Family: >a; cts --explain d/" ON_CUBE ".scene | "
             "sed '/^Probe/,$d' >b; sed '/^Probe/,$d' a | cmp - b");
    assert_contains(shell(2, "cts --scene d compare"), "no case matches 'compare'");
    assert_contains(shell(0, "cts --list block.es3.scene"), "block.es3.scene.std140");
}
END_TEST

START_TEST(a_failing_file_has_a_rerun_line_and_a_baseline)
{
    shell(0, "cp " SPOT_LIGHT " 'My <light>.scene'");
    const char *printed = shell(1, "faulty draw_nothing --scene My* --write-baseline known.txt");
    assert_contains(printed, "rule:    A square two units");
    assert_contains(printed, " --scene 'My <light>.scene'\n");
    assert_contains(shell(0, "cat known.txt"), "\nmy__light_,Fail");
    shell(0, "faulty draw_nothing --scene My* --baseline known.txt");
    assert_contains(shell(1, "cts --scene My* --baseline known.txt"), "remove its line");
    assert_contains(shell(0, "cts --repro My*"), "int main");
}
END_TEST

static const struct {
    const char *command, *message;
} refusals[] = {
    {"cts --scene nowhere.scene", "nowhere.scene: No such file"},
    {"cts --explain nowhere.scene", "nowhere.scene: No such file"},
    {"mkdir d; cts --scene d", "d holds no *.scene file"},
    {"cts --dump " EXAMPLES, "is a folder"},
    {"sed 's/MAG_FILTER NEAREST/MAG_FILTER NEAR/' " FIRST " >a.scene; cts --scene a.scene",
     "a.scene:10: found 'NEAR', but expected the value: NEAREST, LINEAR"},
    {"cp " FIRST " FIRST.SCENE; cts --scene . --scene " FIRST, "would both be the case 'first'"},
    {"grep -v COMPARE_MODE " FIRST " >a.scene; cts --scene a.scene",
     "a.scene:10: no probe has a defined result"},
    {"sed 's/^probe/generate_mipmap 0\\n&/; s/es2/es3/; s/shadow2DProjEXT/textureProj/' " FIRST
     " >a.scene; cts a.scene",
     "a.scene:11: step 4 (generate_mipmap): it raises GL_INVALID_OPERATION"},
    {"truncate -s 1G a.scene; cts --scene a.scene", "a.scene is over the limit of 4 MB"},
    {"cp " FIRST " a.scene; cts --scene a.scene --junit a.scene", "a report would replace a.scene"},
};

START_TEST(a_bad_path_or_file_is_refused)
{
    assert_contains(shell(2, "%s", refusals[_i].command), refusals[_i].message);
}
END_TEST

/* It shares its program with overloads that need more than it does. */
START_TEST(the_explanation_shows_the_shader_that_runs)
{
    const char *printed = shell(0, "cts --explain stage.core.geometry.2d.texturelod");
    assert_contains(printed, "textureGather(");
    assert_contains(printed, "Requires:\n  OpenGL 3.0 (core)\n  OpenGL 3.2\n\n");
}
END_TEST

void add_scene_files_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_scene_is_worked_through_without_a_driver);
    tcase_add_test(tests, the_manual_shows_the_files_and_the_output_as_they_are);
    tcase_add_test(tests, the_manual_names_every_statement);
    tcase_add_test(tests, each_file_under_cases_is_built_in);
    tcase_add_test(tests, a_scene_that_decides_nothing_says_so);
    tcase_add_test(tests, the_examples_pass);
    tcase_add_test(tests, a_dump_runs_in_place_of_its_case);
    tcase_add_test(tests, a_failing_file_has_a_rerun_line_and_a_baseline);
    tcase_add_loop_test(tests, a_bad_path_or_file_is_refused, 0, COUNT(refusals));
    tcase_add_test(tests, the_explanation_shows_the_shader_that_runs);
}
