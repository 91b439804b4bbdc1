#include "suite/report/junit.h"

#include "suite/report/failures.h"
#include "suite/report/pictures.h"

#include <string.h>

static bool is_error(const Result *result)
{
    return is_unexpected(result) && status_is_loss(result->verdict.status);
}

static void add_attribute(Text *out, const char *name, const char *value)
{
    SCOPED_TEXT line = text_of("%.*s", (int)strcspn(value, "\n"), value);
    text_add(out, " %s=\"", name);
    text_add_markup(out, line.data);
    text_add(out, "\"");
}

/* `family` is null for the whole run, whose element has no count of skips in the schema. */
static void add_counts(Text *out, const Run *run, const Family *family)
{
    Tally tally = {};
    int errors = tally.failed = family ? 0 : run->problem_count;
    double seconds = 0;
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        if (family && result->test->family != family)
            continue;
        count_result(&tally, result);
        errors += is_error(result);
        seconds += result->seconds;
    }
    text_add(out, " tests=\"%d\" failures=\"%d\" errors=\"%d\"",
             tally.passed + tally.failed + tally.skipped, tally.failed - errors, errors);
    if (family)
        text_add(out, " skipped=\"%d\"", tally.skipped);
    text_add(out, " time=\"%.3f\">\n", family ? seconds : run->seconds);
}

static void add_property(Text *out, const char *prefix, const char *name, const char *value)
{
    if (!*value)
        return;
    text_add(out, "      <property name=\"%s%s\"", prefix, name);
    add_attribute(out, "value", value);
    text_add(out, "/>\n");
}

static void add_properties(Text *out, const Run *run)
{
    const ContextInfo *driver = driver_identity(run);
    text_add(out, "    <properties>\n");
    add_property(out, "", "shadow-cts", SHADOW_CTS_VERSION);
    add_property(out, "", "vendor", driver->vendor);
    add_property(out, "", "renderer", driver->renderer);
    add_property(out, "", "version", driver->version);
    add_property(out, "", "platform", driver->platform);
    for (Api api = 0; api < API_COUNT; api++) {
        add_property(out, "version.", apis[api].name, run->contexts[api].facts.info.version);
        add_property(out, "glsl.", apis[api].name, run->contexts[api].facts.info.glsl);
    }
    add_property(out, "", "pixels", driver->no_pixels ? NO_PIXELS_NOTICE : "");
    add_property(out, "", "selection", run->quick ? "quick" : "");
    add_property(out, "", "translator", translator_title());
    add_property(out, "", "baseline", text_string(&run->baseline_path));
    add_property(out, "", "stopped_by", run->signal ? strsignal(run->signal) : "");
    text_add(out, "    </properties>\n");
}

static void add_attachments(Text *out, const char *folder, const Result *result)
{
    /* GitLab shows only the first. */
    static const FrameKind order[] = {FRAME_DIFFERENCE, FRAME_EXPECTED, FRAME_OBSERVED};
    SCOPED_TEXT lines = {};
    for (int i = 0; i < COUNT(order); i++) {
        text_add(&lines, "\n[[ATTACHMENT|");
        write_picture_path(&lines, folder, result, order[i]);
        text_add(&lines, "]]");
    }
    text_add_element(out, "      <system-out>", lines.data, "\n</system-out>\n");
}

static void add_verdict(Text *out, const Run *run, const Result *result)
{
    static const char *const openings[OUTCOME_COUNT] = {[OUTCOME_WARNED] = "warning: ",
                                                        [OUTCOME_EXPECTED_FAILURE] =
                                                            "expected failure: ",
                                                        [OUTCOME_KNOWN_FLAKE] = "flaky: "};
    const Outcome outcome = outcome_of(result);
    const bool passed = outcome == OUTCOME_PASSED || outcome == OUTCOME_WARNED;
    const char *element = is_error(result)        ? "error"
                          : is_unexpected(result) ? "failure"
                          : passed                ? "system-out"
                                                  : "skipped";
    SCOPED_TEXT text = text_of("%s", openings[outcome] ? openings[outcome] : "");
    if (!passed && outcome != OUTCOME_SKIPPED)
        describe_failure(&text, run, result, true);
    else
        text_add(&text, "%s", text_string(&result->message));
    text_add(out, "      <%s", element);
    if (!passed) {
        add_attribute(out, "type", outcome_word(result));
        add_attribute(out, "message", text.data);
    }
    text_add(out, ">");
    text_add_markup(out, text.data);
    text_add(out, "</%s>\n", element);
}

static void add_case(Text *out, const Run *run, const Result *result,
                     const Attachments *attachments)
{
    const Case *test = result->test;
    text_add(out, "    <testcase classname=\"%s.%s\" name=\"%s\" time=\"%.3f\"", test->family->name,
             apis[test->params.api].name, test->name, result->seconds);
    if (outcome_of(result) == OUTCOME_PASSED && !result->message.length) {
        text_add(out, "/>\n");
        return;
    }
    text_add(out, ">\n");
    add_verdict(out, run, result);
    if (attachments->chosen && attachments->chosen[result - run->results])
        add_attachments(out, attachments->folder, result);
    text_add(out, "    </testcase>\n");
}

static void add_problems(Text *out, const Run *run)
{
    text_add(out,
             "  <testsuite name=\"run\" tests=\"%d\" failures=\"0\" errors=\"%d\" skipped=\"0\" "
             "time=\"0\">\n",
             run->problem_count, run->problem_count);
    add_properties(out, run);
    for (const Problem *problem = run->problems; problem < run->problems + run->problem_count;
         problem++) {
        text_add(out,
                 "    <testcase classname=\"run\" name=\"run.%s\" time=\"0\">\n      <error "
                 "type=\"Error\"",
                 problem->name);
        add_attribute(out, "message", problem->message.data);
        text_add_element(out, ">", problem->message.data, "</error>\n    </testcase>\n");
    }
    text_add(out, "  </testsuite>\n");
}

void write_junit(Text *out, const Run *run, const Attachments *attachments)
{
    const Family *open = nullptr;
    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"shadow-cts%s\"",
             driver_identity(run)->no_pixels ? ": " NO_PIXELS_NOTICE : "");
    add_counts(out, run, nullptr);
    if (run->problem_count)
        add_problems(out, run);
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        if (!result->verdict.status)
            continue;
        if (!open || result->test->family != open) {
            text_add(out, "%s  <testsuite name=\"%s\"", open ? "  </testsuite>\n" : "",
                     result->test->family->name);
            open = result->test->family;
            add_counts(out, run, open);
            add_properties(out, run);
        }
        add_case(out, run, result, attachments);
    }
    text_add(out, "%s</testsuites>\n", open ? "  </testsuite>\n" : "");
}
