/* The register, and what is printed from it. */
#include "suite/catalog/catalog.h"
#include "suite/catalog/known_bugs.h"
#include "suite/model/model.h"
#include "suite/scene/needs.h"
#include "suite/triage/baseline/bug_comments.h"
#include "suite/triage/baseline/update.h"
#include "suite/util/files.h"
#include "tests/suites.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EACH_KNOWN_BUG(bug)                                                                        \
    for (const KnownBug *(bug) = known_bugs()->items;                                              \
         (bug) < known_bugs()->items + known_bugs()->count; (bug)++)

static const struct {
    const char *name, *renderer, *version;
} drivers[] = {
    {"angle", "ANGLE (Google, Vulkan (SwiftShader Device))", "OpenGL ES 3.1.0 (ANGLE 2.1.1)"},
    {"es2only25", "llvmpipe (LLVM 15.0.6, 256 bits)", "OpenGL ES 2.0 Mesa 25.0.7"},
    {"llvmpipe", "llvmpipe (LLVM 15.0.6, 256 bits)", "OpenGL ES 3.2 Mesa 22.3.6"},
    {"llvmpipe25", "llvmpipe (LLVM 15.0.6, 256 bits)", "OpenGL ES 3.2 Mesa 25.0.7"},
    {"softpipe", "softpipe", "OpenGL ES 3.1 Mesa 22.3.6"},
    {"softpipe25", "softpipe", "OpenGL ES 3.1 Mesa 25.0.7"},
    {"zink", "zink (llvmpipe (LLVM 15.0.6, 256 bits))", "OpenGL ES 3.2 Mesa 22.3.6"},
    {"zink25", "zink Vulkan 1.4(llvmpipe (LLVM 15.0.6))", "OpenGL ES 3.2 Mesa 25.0.7"},
};

START_TEST(each_of_our_scenes_shows_a_bug_that_is_described_in_full)
{
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++)
        ck_assert_msg(!test->scene || known_bug_of_case(test->name), "%s shows no bug", test->name);
    EACH_KNOWN_BUG (bug) {
        ck_assert_msg(*bug->rule && *bug->spec && bug->seen.count, "%s lacks a label", bug->name);
        ck_assert_ptr_nonnull(find_case(bug->scenes->name));
    }
}
END_TEST

/* Which of them a failure rests on depends on the probes that are wrong. */
START_TEST(the_model_bears_out_each_certainty)
{
    EACH_KNOWN_BUG (bug) {
        Scene *scene = model_scene(bug->scenes, nullptr);
        const Caps caps = ideal_caps(scene->api, scene_needs(scene));
        Expected expected = evaluate(scene, &caps);
        const BasisCounts counts = count_bases(scene, &caps, &expected, nullptr);
        const bool crashes = bug->symptoms >> SYMPTOM_CRASH & 1;
        bool agrees = scene_basis(scene, &caps, &expected, crashes)->certainty == bug->certainty;
        for (int i = 0; i < BASIS_COUNT; i++)
            agrees |= counts.of[i] && bases[i].certainty == bug->certainty;
        ck_assert_msg(agrees, "%s is not %s", bug->name, certainties[bug->certainty].name);
        expected_free(&expected);
        scene_free(scene);
    }
}
END_TEST

START_TEST(a_bug_is_expected_from_where_it_was_seen_until_it_is_fixed)
{
    Release seen[] = {{"soft", "9.3", ""}, {"soft", "25.1", ""}, {"o*r", "2", "OpenGL ES 2.0"}};
    Release fixed[] = {{"soft", "24.0.5", ""}};
    const KnownBug bug = {.seen = {seen, COUNT(seen)}, .fixed = {fixed, COUNT(fixed)}};
    ck_assert_int_eq(bug_record(&bug, "softpipe", "4.5 Mesa 9.2.9"), BUG_UNSEEN);
    ck_assert_int_eq(bug_record(&bug, "softpipe", "4.5 Mesa 9.3.0-devel"), BUG_EXPECTED);
    ck_assert_int_eq(bug_record(&bug, "softpipe", "OpenGL ES 3.1 Mesa 24.0.4"), BUG_EXPECTED);
    ck_assert_int_eq(bug_record(&bug, "softpipe", "OpenGL ES 3.1 Mesa 25.0.7"), BUG_FIXED);
    ck_assert_int_eq(bug_record(&bug, "softpipe", "4.5 (Core Profile) Mesa 26.0"), BUG_EXPECTED);
    ck_assert_int_eq(bug_record(&bug, "zink (softpipe)", "4.5 Mesa 22.0"), BUG_UNSEEN);
    ck_assert_int_eq(bug_record(&bug, "Other", "OpenGL ES 2.0 build 2.7"), BUG_EXPECTED);
    ck_assert_int_eq(bug_record(&bug, "Other", "OpenGL ES 3.0 build 2.7"), BUG_UNSEEN);
    ck_assert_int_eq(bug_record(&bug, "softpipe", ""), BUG_UNSEEN);
}
END_TEST

/* Leaves the file as it should be in the build folder, where `make renew-docs` finds it. */
static void check_renewed(const char *path, const Text *contents, const Text *renewed)
{
    Text copy = {}, error = {};
    text_add(&copy, BUILD_FOLDER "/renewed/%s", path + strlen(SOURCE_FOLDER "/"));
    ck_assert(prepare_to_write(copy.data, &error) && write_file(copy.data, renewed, &error));
    text_free(&copy);
    ck_assert_msg(strcmp(contents->data, renewed->data) == 0,
                  "%s is out of date: run `make renew-docs`", path);
}

/* With a renderer, the register must have each bug for that driver. */
static void check_baseline(const char *path, const char *renderer, const char *version)
{
    Text contents = {}, renewed = {}, error = {};
    ck_assert(read_file(path, &contents, &error));
    renew_bug_comments(&renewed, &contents);
    check_renewed(path, &contents, &renewed);
    Lines lines = lines_of(path, &contents);
    for (const KnownBug *bug = nullptr; next_line(&lines, &error);) {
        bug = lines.line.length ? bug : commented_bug(&lines);
        ck_assert_msg(bug || !lines.line.length, "%s:%d is under no bug", path, lines.number);
        ck_assert_msg(!bug || !renderer || bug_record(bug, renderer, version) == BUG_EXPECTED,
                      "%s:%d: the bug's file does not say that it was seen here", path,
                      lines.number);
    }
    lines_end(&lines);
    text_free(&contents);
    text_free(&renewed);
}

START_TEST(each_line_of_a_baseline_is_under_a_bug_of_its_driver)
{
    Text path = {};
    text_add(&path, SOURCE_FOLDER "/golden/baselines/%s.txt", drivers[_i].name);
    check_baseline(path.data, drivers[_i].renderer, drivers[_i].version);
    text_free(&path);
}
END_TEST

/* The bugs of the code that all of Mesa shares are not registered for each chip. */
START_TEST(each_line_of_a_chip_s_baseline_is_under_a_bug)
{
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_FOLDER "/golden/baselines/no-pixels/*.txt", 0, nullptr, &files),
                     0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        check_baseline(files.gl_pathv[i], nullptr, nullptr);
    globfree(&files);
}
END_TEST

START_TEST(a_new_line_of_a_baseline_goes_under_its_bug)
{
    Result results[] = {{.test = find_case("compare.es2.initial"), .verdict.status = STATUS_FAIL},
                        {.test = find_case("compare.es3.initial"), .verdict.status = STATUS_FAIL},
                        {.test = find_case("compare.core.initial"), .verdict.status = STATUS_FAIL}};
    Run run = {.results = results, .count = COUNT(results)};
    add_bug_result(append_bug(&run.bugs, BUG_NEW, "another", ""), &results[0]);
    add_bug_result(append_bug(&run.bugs, BUG_KNOWN, "cube_query_lod", ""), &results[1]);
    add_bug_result(append_bug(&run.bugs, BUG_KNOWN, "view_min_layer", ""), &results[2]);
    Text earlier = {}, expected = {}, written = {};
    text_add(&earlier, "# Bug view_min_layer: ...\ncompare.compat.initial,Fail\n");
    write_bug_comment(&expected, find_known_bug("view_min_layer"));
    text_add(&expected, "compare.core.initial,Fail,\ncompare.compat.initial,Fail\n\n"
                        "compare.es2.initial,Fail,\n\n");
    write_bug_comment(&expected, find_known_bug("cube_query_lod"));
    text_add(&expected, "compare.es3.initial,Fail,\n");
    write_baseline(&written, &run, &earlier);
    ck_assert_str_eq(written.data, expected.data);
    bugs_free(&run.bugs);
    text_free(&earlier);
    text_free(&expected);
    text_free(&written);
}
END_TEST

static void add_versions(Text *cell, const Releases *releases, const char *driver, const char *mark)
{
    for (const Release *at = releases->items; at < releases->items + releases->count; at++)
        if (strncmp(at->renderer, driver, strlen(driver)) == 0)
            text_add(cell, "%s%s%s%s", cell->length ? "/" : "", mark, at->version, mark);
}

static void add_others(Text *out, const Releases *releases, const char *const *columns, int count)
{
    const char *separator = "";
    for (const Release *at = releases->items; at < releases->items + releases->count; at++) {
        bool has_column = false;
        for (int i = 0; i < count; i++)
            has_column |= strncmp(at->renderer, columns[i], strlen(columns[i])) == 0;
        if (has_column)
            continue;
        text_add(out, "%s%s %s", separator, at->renderer, at->version);
        separator = ", ";
    }
}

START_TEST(the_manual_lists_the_register)
{
    static const char path[] = SOURCE_FOLDER "/docs/driver-bugs.md";
    static const char heading[] = "|Name|Bug|llvmpipe|softpipe|zink|ANGLE|Others|Certainty|\n";
    static const char *const columns[] = {"llvmpipe", "softpipe", "zink", "ANGLE"};
    Text manual = {}, renewed = {}, error = {};
    ck_assert(read_file(path, &manual, &error));
    const char *table = strstr(manual.data, heading);
    ck_assert_ptr_nonnull(table);
    text_add(&renewed, "%.*s%s|-|-|-|-|-|-|-|-|\n", (int)(table - manual.data), manual.data,
             heading);
    EACH_KNOWN_BUG (bug) {
        text_add(&renewed, "|[%s](../cases/bugs/%s.scene)|%s|", bug->name, bug->scenes->name,
                 bug->title);
        for (int i = 0; i < COUNT(columns); i++) {
            Text cell = {};
            add_versions(&cell, &bug->seen, columns[i], "");
            add_versions(&cell, &bug->fixed, columns[i], "~~");
            text_add(&renewed, "%s|", text_string(&cell));
            text_free(&cell);
        }
        add_others(&renewed, &bug->seen, columns, COUNT(columns));
        text_add(&renewed, "|%s|\n", certainties[bug->certainty].name);
    }
    const char *end = strstr(table, "\n\n");
    text_add(&renewed, "%s", end ? end + 1 : "");
    check_renewed(path, &manual, &renewed);
    text_free(&manual);
    text_free(&renewed);
}
END_TEST

START_TEST(a_bug_that_is_written_is_read_back)
{
    char folder[] = "/tmp/shadow-cts-bugs-XXXXXX";
    KnownBug written = *find_known_bug("depth_mode_forgotten");
    const int count = known_bugs()->count;
    Text file = {}, path = {}, error = {};
    written.name = "ours";
    written.title = "Two lines # of\nSeen: a title";
    written.own_process = true;
    write_known_bug(&file, &written, written.scenes->scene, "Acme(R) GPU, 3", "4.6.0 Acme 55.1-b");
    text_add(&path, "%s/ours.scene", mkdtemp(folder));
    const bool ok = write_file(path.data, &file, &error) && use_known_bugs(folder, &error);
    remove(path.data);
    remove(folder);
    ck_assert_msg(ok, "%s", text_string(&error));
    const KnownBug *read = find_known_bug("ours");
    ck_assert_int_eq(known_bugs()->count, count + 1);
    ck_assert_str_eq(read->title, "Two lines # of Seen: a title");
    ck_assert_str_eq(read->rule, written.rule);
    ck_assert_str_eq(read->workaround, written.workaround);
    ck_assert_str_eq(read->masked_by.items[0], "depth_mode_ignored");
    ck_assert(read->own_process && !read->intermittent && read->symptoms == written.symptoms &&
              read->certainty == written.certainty && read->seen.count == written.seen.count + 1);
    ck_assert_int_eq(bug_record(read, "Acme(R) GPU, 3", "4.6.0 Acme 55.1-b"), BUG_EXPECTED);
    text_free(&file);
    text_free(&path);
}
END_TEST

void add_known_bugs_tests(TCase *tests)
{
    tcase_add_test(tests, each_of_our_scenes_shows_a_bug_that_is_described_in_full);
    tcase_add_test(tests, the_model_bears_out_each_certainty);
    tcase_add_test(tests, a_bug_is_expected_from_where_it_was_seen_until_it_is_fixed);
    tcase_add_loop_test(tests, each_line_of_a_baseline_is_under_a_bug_of_its_driver, 0,
                        COUNT(drivers));
    tcase_add_test(tests, each_line_of_a_chip_s_baseline_is_under_a_bug);
    tcase_add_test(tests, a_new_line_of_a_baseline_goes_under_its_bug);
    tcase_add_test(tests, the_manual_lists_the_register);
    tcase_add_test(tests, a_bug_that_is_written_is_read_back);
}
