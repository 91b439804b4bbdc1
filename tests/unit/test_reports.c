/* Reports of made-up runs. */
#include "suite/catalog/selection.h"
#include "suite/cli/options.h"
#include "suite/report/failures.h"
#include "suite/report/html.h"
#include "suite/report/junit.h"
#include "suite/triage/triage.h"
#include "suite/util/png.h"
#include "tests/suites.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Text text;

static Run run_where(const char *pattern, Status status, const char *message)
{
    Run run = {};
    bool *set = new_case_set();
    mark_pattern(pattern, set);
    for (int i = 0; i < catalog()->count; i++) {
        Result result = {.test = &catalog()->cases[i], .verdict = {.status = status}};
        if (!set[i])
            continue;
        text_add(&result.message, "%s", message);
        APPEND(run.results, run.count, result);
    }
    Bug *bug = append_bug(&run.bugs, BUG_UNTRIAGED, "", message);
    for (int i = 0; i < run.count; i++)
        add_bug_result(bug, &run.results[i]);
    free(set);
    return run;
}

START_TEST(text_stays_text)
{
    text_add_markup(&text, "<a href='x'>&\"\x01\x7f\xff caf\xc3\xa9 \xef\xbf\xbf\xed\xa0\x80\xc3");
    ck_assert_str_eq(text.data, "&#60;a href=&#39;x&#39;&#62;&#38;&#34;\\x01\\x7f\\xff caf\xc3\xa9 "
                                "\\xef\\xbf\\xbf\\xed\\xa0\\x80\\xc3");
    text_free(&text);
    Options options;
    ck_assert(parse_options(5, (char *[]){"cts", "--gl-library", "my gl", "--device", "2", nullptr},
                            &options, &text));
    ck_assert_str_eq(options.repeated.data, " --gl-library 'my gl' --device 2");
    options_free(&options);
}
END_TEST

START_TEST(outcomes_follow_the_baseline)
{
    static const struct {
        Status status, listed;
        bool flaky;
        const char *word;
        bool unexpected;
    } rows[] = {
        {STATUS_FAIL, STATUS_NONE, false, "Fail", true},
        {STATUS_FAIL, STATUS_FAIL, false, "ExpectedFail", false},
        {STATUS_CRASH, STATUS_FAIL, false, "Crash", true},
        {STATUS_PASS, STATUS_FAIL, false, "UnexpectedPass", true},
        {STATUS_SKIP, STATUS_FAIL, false, "UnexpectedPass", true},
        {STATUS_FAIL, STATUS_PASS, false, "Fail", true},
        {STATUS_TIMEOUT, STATUS_NONE, true, "KnownFlake", false},
        {STATUS_PASS, STATUS_FAIL, true, "Pass", false},
        {STATUS_WARN, STATUS_NONE, false, "Warn", false},
        {STATUS_NONE, STATUS_FAIL, false, "Missing", false},
    };
    for (int i = 0; i < COUNT(rows); i++) {
        const Result result = {
            .verdict.status = rows[i].status, .listed = rows[i].listed, .flaky = rows[i].flaky};
        ck_assert_str_eq(outcome_word(&result), rows[i].word);
        ck_assert(is_unexpected(&result) == rows[i].unexpected);
    }
}
END_TEST

START_TEST(junit_tells_errors_failures_and_skips_apart)
{
    Run run = run_where("compare.es3.function.", STATUS_PASS, "");
    const Status statuses[] = {STATUS_FAIL, STATUS_CRASH, STATUS_TIMEOUT,
                               STATUS_SKIP, STATUS_FAIL,  STATUS_NONE};
    for (int i = 0; i < COUNT(statuses); i++) {
        run.results[i].verdict.status = statuses[i];
        text_add(&run.results[i].message, "first <line>\nsecond");
    }
    run.results[0].verdict.causes.fits[0] = true;
    run.results[4].listed = STATUS_FAIL;
    write_junit(&text, &run, &(Attachments){"results", (const bool[FUNCTION_COUNT]){true}});
    assert_contains(
        text.data, "<testsuites name=\"shadow-cts\" tests=\"7\" failures=\"1\" errors=\"2\" time=");
    assert_contains(
        text.data,
        "<testsuite name=\"compare\" tests=\"7\" failures=\"1\" errors=\"2\" skipped=\"2\"");
    assert_contains(text.data, "classname=\"compare.es3\" name=\"compare.es3.function.never\"");
    assert_contains(text.data, "<failure type=\"Fail\" message=\"first &#60;line&#62;\">first "
                               "&#60;line&#62;\nLikely cause: ");
    assert_contains(text.data, "<error type=\"Timeout\"");
    assert_contains(text.data, "<skipped type=\"ExpectedFail\" message=\"expected failure: first");
    assert_contains(text.data,
                    "\n[[ATTACHMENT|results/compare.es3.function.never.difference.png]]\n");
    assert_lacks(text.data, "function.notequal");
    run_free(&run);
}
END_TEST

START_TEST(a_format_that_no_case_chose_is_not_blamed)
{
    Run run = run_where("compare.*.function.less", STATUS_FAIL, "expected 1, observed 0");
    const Result *desktop[API_COUNT];
    Bug bug = {.results = desktop};
    for (Result *result = run.results; result < run.results + run.count; result++) {
        result->verdict.wrong_formats = 1U << result->test->params.format;
        if (!apis[result->test->params.api].es)
            desktop[bug.count++] = result;
    }
    describe_bug_cases(&text, &bug);
    ck_assert_str_eq(text.data, "2 cases failed; all 2 are compare, function, less");
    run_free(&run);
}
END_TEST

START_TEST(one_bug_is_one_group)
{
    Run run = run_where("compare.*.d24.range", STATUS_FAIL, "expected 1, observed 0");
    for (int i = 0; i < run.count; i++)
        run.results[i].verdict.causes.fits[6] = run.results[i].verdict.causes.fits[i % 3] = true;
    bugs_free(&run.bugs);
    triage_run(&run, nullptr);
    Text cause = {};
    text_add(&cause, "Likely cause: %s", mistakes[6].cause);
    ck_assert_int_eq(run.bugs.count, 1);
    ck_assert_int_eq(run.bugs.items->state, BUG_UNTRIAGED);
    ck_assert_str_eq(run.bugs.items->title.data, cause.data);
    text_free(&cause);
    describe_bug_cases(&text, run.bugs.items);
    assert_contains(text.data, " are compare, d24, range");
    run.results[0].test = find_case("builtin.es3.2d.texture.range");
    for (int i = 0; i < run.count; i++)
        run.results[i].verdict.wrong_formats = 1U << (i ? FORMAT_D24 : FORMAT_D24S8);
    describe_bug_cases(&text, run.bugs.items);
    assert_contains(text.data, " are range; all go wrong on d24 or d24s8");
    run_free(&run);
}
END_TEST

START_TEST(a_bug_of_this_driver_whose_scene_passes_is_gone)
{
    for (int has_it = 0; has_it < 2; has_it++) {
        Run run = run_where("found.core.view_min_layer", STATUS_PASS, "");
        ContextInfo *info = &run.contexts[API_CORE].facts.info;
        info->available = true;
        snprintf(info->renderer, sizeof info->renderer, "%s", has_it ? "softpipe" : "another");
        snprintf(info->version, sizeof info->version, "3.3 (Core Profile) Mesa 25.0.7");
        bugs_free(&run.bugs);
        triage_run(&run, nullptr);
        ck_assert_int_eq(count_bugs(&run.bugs, BUG_GONE), has_it);
        run_free(&run);
    }
}
END_TEST

START_TEST(a_fix_that_the_register_has_is_news_only_without_a_baseline)
{
    Run run = run_where("found.core.size_with_another_lod", STATUS_PASS, "");
    ContextInfo *info = &run.contexts[API_CORE].facts.info;
    info->available = true;
    snprintf(info->renderer, sizeof info->renderer, "llvmpipe");
    snprintf(info->version, sizeof info->version, "4.6 (Core Profile) Mesa 26.2.3");
    for (int gone = 1; gone >= 0; gone--) {
        bugs_free(&run.bugs);
        triage_run(&run, nullptr);
        ck_assert_int_eq(count_bugs(&run.bugs, BUG_GONE), gone);
        text_add(&run.baseline_path, "b.txt");
    }
    run_free(&run);
}
END_TEST

START_TEST(the_page_stays_small_when_everything_fails_at_length)
{
    Text log = {};
    for (int i = 0; i < 100; i++)
        text_add(&log, "error: <script>'\"&'\"&'\"&</script>\n");
    Run run = run_where("*", STATUS_FAIL, log.data);
    ck_assert(write_html(&text, &run, &log));
    ck_assert_uint_lt(text.length, 10000000);
    assert_contains(text.data, catalog()->cases[catalog()->count - 1].name);
    assert_lacks(text.data, "error: <script>");
    text_free(&log);
    run_free(&run);
}
END_TEST

START_TEST(a_picture_that_cannot_be_encoded_is_an_error)
{
    Run run = run_where("compare.es3.function.less", STATUS_FAIL, "wrong");
    Text error = {};
    run.results[0].frames = (Frames){.width = 4}; /* and no height */
    text_add(&run.results[0].frames.pixels, "none");
    ck_assert(!png_is_built_in || !write_html(&text, &run, &error));
    ck_assert(!write_pictures("unused", &run, (const bool[]){true}, &error));
    assert_contains(error.data, "a picture: ");
    text_free(&error);
    run_free(&run);
}
END_TEST

START_TEST(errors_that_all_differ_make_no_end_of_groups)
{
    Run run = run_where("*", STATUS_CRASH, "at address ");
    for (int i = 0; i < run.count; i++)
        text_add(&run.results[i].message, "%d", i);
    bugs_free(&run.bugs);
    triage_run(&run, nullptr);
    ck_assert_int_eq(run.bugs.count, 1);
    ck_assert_int_eq(run.bugs.items->count, run.count);
    run_free(&run);
}
END_TEST

void add_reports_tests(TCase *tests)
{
    tcase_add_test(tests, errors_that_all_differ_make_no_end_of_groups);
    tcase_add_test(tests, a_picture_that_cannot_be_encoded_is_an_error);
    tcase_add_test(tests, text_stays_text);
    tcase_add_test(tests, outcomes_follow_the_baseline);
    tcase_add_test(tests, junit_tells_errors_failures_and_skips_apart);
    tcase_add_test(tests, a_format_that_no_case_chose_is_not_blamed);
    tcase_add_test(tests, one_bug_is_one_group);
    tcase_add_test(tests, a_bug_of_this_driver_whose_scene_passes_is_gone);
    tcase_add_test(tests, a_fix_that_the_register_has_is_news_only_without_a_baseline);
    tcase_add_test(tests, the_page_stays_small_when_everything_fails_at_length);
}
