/* Patterns, case lists, baselines, regular expressions and shards. */
#include "suite/catalog/regex_list.h"
#include "suite/catalog/selection.h"
#include "suite/catalog/shard.h"
#include "suite/triage/baseline/baseline.h"
#include "suite/triage/baseline/header.h"
#include "suite/triage/baseline/update.h"
#include "tests/suites.h"

#include <stdlib.h>
#include <string.h>

#define LESS "compare.es3.function.less"
#define NEVER "compare.es3.function.never"
#define TEXT(string) (&(Text){(char *)(string), strlen(string), 0})

static bool *set;
static Expectation *listed;
static Text error, notes;

static void start(void)
{
    set = new_case_set();
    listed = allocate(catalog()->count, sizeof *listed);
}

static int marked(void)
{
    int count = 0;
    for (int i = 0; i < catalog()->count; i++)
        count += set[i];
    return count;
}

START_TEST(a_pattern_is_a_name_a_glob_or_a_substring)
{
    ck_assert_int_eq(mark_pattern("COMPARE.ES3.FUNCTION.LESS", set), 1);
    ck_assert_int_eq(mark_pattern("compare.*.function.l*", set), 2L * API_COUNT);
    ck_assert_int_eq(mark_pattern("function.l*", set), 0);
    ck_assert_int_eq(mark_pattern("Es3.Function.", set), FUNCTION_COUNT);
    ck_assert_int_gt(mark_pattern("shadow2DProjEXT", set), 40);
    /* A whole name that is also the start of others selects itself alone. */
    ck_assert_int_eq(mark_pattern("stage.es3.vertex.2d.texture", set), 1);
    ck_assert_int_eq(mark_pattern("", set), 0);
}
END_TEST

START_TEST(a_slip_gets_the_name_that_was_meant)
{
    suggest_names(&error, "compare.es3.fucntion.less");
    assert_contains(error.data, "mean:\n  " LESS "\n");
    suggest_names(&notes, "shadow2DPorjEXT");
    assert_contains(notes.data, "shadow2dprojext");
}
END_TEST

static const char *const saved_forms[] = {
    LESS ",Fail\n" NEVER ",Crash\n",
    LESS ",Fail\r\n\r\n" NEVER ",Crash",
    LESS ",Fail\r" NEVER ",Crash\r",
    "\xef\xbb\xbf" LESS ",Fail\n# a comment\n" NEVER ",Crash,0.25\n",
    "  " LESS " , Fail \t\n\t" NEVER ",Crash\xc2\xa0 # why\n",
    "COMPARE.ES3.FUNCTION.LESS,FAIL\n" NEVER ",crash\n" LESS ",Fail\n",
    "\"" LESS "\",\"Fail\"\n" NEVER ",Crash\n",
    LESS ",Fail,\n,,\n" NEVER ",Crash,\n, ,\n",
    LESS ";Fail\n" NEVER "\tCrash\n",
    "sep=;\n\"# a; b\";;\n" LESS ";Fail;0,25\n;;\n\"" NEVER ",Crash\";;\n",
    LESS "\tFail\t0,25\n" NEVER "\t,Crash\n",
};

START_TEST(files_read_the_same_however_they_were_saved)
{
    ck_assert(mark_caselist("f", TEXT(saved_forms[_i]), false, set, &error));
    ck_assert(parse_baseline("f", TEXT(saved_forms[_i]), listed, &notes, &error));
    ck_assert_int_eq(marked(), 2);
    ck_assert_int_eq(listed[case_index(find_case(LESS))].status, STATUS_FAIL);
    ck_assert_int_eq(listed[case_index(find_case(NEVER))].status, STATUS_CRASH);
    ck_assert_uint_eq(notes.length + error.length, 0);
}
END_TEST

START_TEST(a_bad_line_is_named)
{
    static const struct {
        const char *contents, *cause;
    } bad[] = {{"\r\n" LESS "\n", "has no comma"},
               {"\n" LESS ",Flop\n", "'Flop' is no status"},
               {LESS ",Fail\n" LESS ",Crash\n", "already listed as Fail"},
               {"#\n" LESS " Fail", "has no comma"}};
    ck_assert(!parse_baseline("f", TEXT(bad[_i].contents), listed, &notes, &error));
    assert_contains(error.data, "f:2: ");
    assert_contains(error.data, bad[_i].cause);
}
END_TEST

START_TEST(a_second_name_on_a_line_is_not_dropped_in_silence)
{
    ck_assert(!mark_caselist("f", TEXT(LESS ", " NEVER "\n"), false, set, &error));
    assert_contains(error.data, "f:1: more than one case");
}
END_TEST

START_TEST(an_unknown_name_stops_a_list_but_not_a_baseline)
{
    ck_assert(!mark_caselist("f", TEXT(LESS "\n" NEVER "x\n"), false, set, &error));
    assert_contains(error.data, "f:2: no case is named");
    ck_assert(parse_baseline("f", TEXT("gone.es3.x,Fail\n" LESS ",Fail"), listed, &notes, &error));
    assert_contains(notes.data, "f:1: no case is named 'gone.es3.x'");
}
END_TEST

START_TEST(utf16_and_endless_lines_are_refused)
{
    ck_assert(!mark_caselist("f",
                             &(Text){"\xff\xfe"
                                     "c\0o\0",
                                     6, 0},
                             false, set, &error));
    assert_contains(error.data, "UTF-8");
    text_add(&notes, "%5000s", "x");
    ck_assert(!mark_caselist("f", &notes, false, set, &error));
    assert_contains(error.data, "over the limit");
}
END_TEST

START_TEST(long_lists_load)
{
    Text list = {}, names = {};
    for (int i = 0; i < 100000; i++) {
        text_add(&list, "%s,Fail\n", catalog()->cases[i % catalog()->count].name);
        text_add(&names, "%s\n", catalog()->cases[i % catalog()->count].name);
    }
    ck_assert(mark_caselist("f", &list, false, set, &error) &&
              parse_baseline("f", &list, listed, &notes, &error));
    ck_assert_int_eq(marked(), catalog()->count);
    memset(set, 0, (size_t)catalog()->count);
    ck_assert(mark_regex_list("f", &names, set, &error));
    ck_assert_int_eq(marked(), catalog()->count);
    text_free(&list);
    text_free(&names);
}
END_TEST

START_TEST(the_shortcut_for_plain_lines_changes_no_match)
{
    static const char *const lines[] = {"2d.array",
                                        "D..S8",
                                        "^gather.*order$",
                                        "es3\\.function",
                                        "r.ng",
                                        "cube_array",
                                        "x|proj",
                                        ".*",
                                        "d(24|)s8",
                                        "^[^b]*$",
                                        "[[:digit:]]{2}\\.\\w+",
                                        "less$"};
    regex_t regex;
    ck_assert(mark_regex_list("f", TEXT(lines[_i]), set, &error));
    ck_assert_int_eq(regcomp(&regex, lines[_i], REG_EXTENDED | REG_ICASE | REG_NOSUB), 0);
    int differences = 0;
    for (int i = 0; i < catalog()->count; i++)
        differences += set[i] != (regexec(&regex, catalog()->cases[i].name, 0, nullptr, 0) == 0);
    ck_assert(marked() > 0 && differences == 0);
    regfree(&regex);
}
END_TEST

static const char *const bad_expressions[] = {"(",
                                              "a[",
                                              "*(",
                                              "d\\d+",
                                              "(a*)\\1",
                                              "((a{99}){99}){99}",
                                              "a++++++++++++++++++++",
                                              "foo|",
                                              "(|cube)",
                                              "x*",
                                              "[\\w]+",
                                              "[[:alpha:]\\s]",
                                              "a{9000}",
                                              "less;;",
                                              "\"less\"",
                                              "less,Fail"};

START_TEST(a_bad_or_explosive_expression_is_refused)
{
    ck_assert(!mark_regex_list("f", TEXT(bad_expressions[_i]), set, &error));
    assert_contains(error.data, "f:1: ");
}
END_TEST

START_TEST(a_header_picks_its_driver)
{
    const ContextInfo driver = {
        .available = true, .renderer = "llvmpipe (LLVM 15)", .version = "OpenGL ES 3.2 Mesa 25.0"};
    ck_assert(
        baseline_is_for(TEXT("#Renderer: LLVMPIPE *\r\n# version:  * Mesa 25.* \r\n"), &driver));
    ck_assert(!baseline_is_for(TEXT("# renderer: llvmpipe *\n# version: * Mesa 22.*\n"), &driver));
    ck_assert(!baseline_is_for(TEXT(LESS ",Fail\n"), &driver));
}
END_TEST

START_TEST(writing_a_baseline_keeps_what_the_run_did_not_see)
{
    Result results[] = {{.test = find_case(LESS), .verdict.status = STATUS_PASS},
                        {.test = find_case(NEVER), .verdict.status = STATUS_CRASH},
                        {.test = find_case("compare.es3.initial"),
                         .verdict = {.status = STATUS_FAIL, .kind = FAILURE_VALUE}}};
    Run run = {.results = results, .count = COUNT(results)};
    run.contexts[0].facts.info =
        (ContextInfo){.available = true, .renderer = "a [b]* ", .version = "1"};
    run.contexts[0].facts.caps.version = 20;
    write_baseline(
        &notes, &run,
        TEXT("# the rule\r\n" LESS ",Fail\n" NEVER ",Fail # bug 7\n\ncompare.es2.initial,Fail\n"));
    ck_assert_str_eq(
        notes.data,
        "# renderer: a \\[b]\\*[ ]\n# version: 1\n# offers es2: 2.0\n# the rule\n" NEVER
        ",Crash, # bug 7\n\ncompare.es2.initial,Fail\ncompare.es3.initial,Fail,value\n");
    ck_assert(baseline_is_for(&notes, &run.contexts[0].facts.info));
}
END_TEST

START_TEST(shards_are_disjoint_and_complete_and_keep_batches_whole)
{
    enum { SHARDS = 5 };
    int *owners = allocate(catalog()->count, sizeof *owners), faults = 0;
    for (int shard = 0; shard < SHARDS; shard++) {
        mark_pattern("*", set);
        keep_shard(set, shard, SHARDS);
        ck_assert_int_gt(marked(), catalog()->count / SHARDS / 2);
        for (int i = 0; i < catalog()->count; i++) {
            owners[i] += set[i];
            faults += i && catalog()->cases[i].batch == catalog()->cases[i - 1].batch &&
                      set[i] != set[i - 1];
        }
    }
    for (int i = 0; i < catalog()->count; i++)
        faults += owners[i] != 1;
    ck_assert_int_eq(faults, 0);
    free(owners);
}
END_TEST

void add_lists_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, nullptr);
    tcase_add_test(tests, a_pattern_is_a_name_a_glob_or_a_substring);
    tcase_add_test(tests, a_slip_gets_the_name_that_was_meant);
    tcase_add_loop_test(tests, files_read_the_same_however_they_were_saved, 0, COUNT(saved_forms));
    tcase_add_loop_test(tests, a_bad_line_is_named, 0, 4);
    tcase_add_test(tests, a_second_name_on_a_line_is_not_dropped_in_silence);
    tcase_add_test(tests, an_unknown_name_stops_a_list_but_not_a_baseline);
    tcase_add_test(tests, utf16_and_endless_lines_are_refused);
    tcase_add_test(tests, long_lists_load);
    tcase_add_loop_test(tests, the_shortcut_for_plain_lines_changes_no_match, 0, 12);
    tcase_add_loop_test(tests, a_bad_or_explosive_expression_is_refused, 0, COUNT(bad_expressions));
    tcase_add_test(tests, a_header_picks_its_driver);
    tcase_add_test(tests, writing_a_baseline_keeps_what_the_run_did_not_see);
    tcase_add_test(tests, shards_are_disjoint_and_complete_and_keep_batches_whole);
}
