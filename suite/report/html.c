#include "suite/report/html.h"

#include "suite/export/page.h"
#include "suite/gl/glsl/glsl.h"
#include "suite/report/console.h"
#include "suite/report/failures.h"
#include "suite/report/frames.h"
#include "suite/util/png.h"

#include <stdlib.h>
#include <string.h>

/* What may be spent, in bytes, so that the page stays under 10 MB: first on a row for each case,
 * then on the details of each bug's first failure, and then on those of the rest. */
enum { DETAIL_BUDGET = 8 << 20, ROW_BYTES = 400, BRIEF_LENGTH = 100 };

static const char filter_script[] = {
#embed "suite/report/embedded/filter.js" suffix(, 0)
};
static const char page_script[] = {
#embed "suite/report/embedded/report.js" suffix(, 0)
};

typedef struct {
    const Run *run;
    Text *error;
    Text *details; /* for each result; empty where the budget ran out */
    Text *shaders; /* each different one once */
    int shader_count;
    size_t spent;
} Page;

static const char *const outcome_classes[OUTCOME_COUNT] = {[OUTCOME_PASSED] = "passed",
                                                           [OUTCOME_WARNED] = "warned",
                                                           [OUTCOME_SKIPPED] = "skipped",
                                                           [OUTCOME_EXPECTED_FAILURE] =
                                                               "known-failure",
                                                           [OUTCOME_KNOWN_FLAKE] = "known-failure",
                                                           [OUTCOME_FAILED] = "failed",
                                                           [OUTCOME_FIXED] = "failed"};

/* Frees the text. */
static void add_element(Text *out, const char *opening, Text *text, const char *closing)
{
    text_add_element(out, opening, text_string(text), closing);
    text_free(text);
}

static void add_driver(Text *out, const Run *run)
{
    const ContextInfo *driver = driver_identity(run);
    const Tally tally = tally_of(run);
    Text text = text_of("shadow-cts on %s",
                        driver->available ? driver->renderer : "a driver that has not started");
    add_element(out, "<h1>", &text, "</h1>\n");
    text_add(&text, "%s, %s; %.1f s", driver->vendor, driver->platform, run->seconds);
    if (translator()->command)
        text_add(&text, "; %s", translator_title());
    if (run->baseline_path.length)
        text_add(&text, "; baseline %s", run->baseline_path.data);
    add_element(out, "<p class=quiet>", &text, "</p>\n");
    if (run->quick)
        text_add(out, "<p class=warned>" QUICK_NOTICE "</p>\n");
    if (driver->no_pixels)
        text_add(out, "<p class=warned>" NO_PIXELS_NOTICE "</p>\n");
    describe_bug_counts(&text, &run->bugs);
    add_element(out, "<p id=count>Bugs: ", &text, "</p>\n");
    text_add(out, "<p id=totals class=%s>%d passed, %d failed, %d skipped</p>\n",
             tally.failed        ? "failed"
             : anything_ran(run) ? "passed"
                                 : "warned",
             tally.passed, tally.failed, tally.skipped);
    describe_statuses(&text, run);
    add_element(out, "<p>", &text, "</p>\n");
    for (int i = 0; i < run->problem_count; i++) {
        text_add(&text, "%s", run->problems[i].message.data);
        add_element(out, "<pre class=failed>", &text, "</pre>\n");
    }
}

static void add_grid_cell(Text *out, const Run *run, const Family *family, Api api)
{
    Tally tally = {};
    for (const Result *result = run->results; result < run->results + run->count; result++)
        if (result->test->family == family && result->test->params.api == api)
            count_result(&tally, result);
    const int known = tally.of[OUTCOME_EXPECTED_FAILURE] + tally.of[OUTCOME_KNOWN_FLAKE];
    const struct {
        int count;
        const char *class, *word;
    } parts[] = {{tally.failed, "failed", "failed"},
                 {tally.passed, "passed", "passed"},
                 {known, "known-failure", "known"},
                 {tally.skipped - known, "skipped", "skipped"}};
    if (catalog()->file_count) /* their names say neither family nor API */
        text_add(out, "<td><a>");
    else
        text_add(out, "<td><a href=\"#words=%s.%s.\">", family->name, apis[api].name);
    for (int i = 0, shown = 0; i < COUNT(parts); i++)
        if (parts[i].count)
            text_add(out, "%s<span class=%s>%d %s</span>", shown++ ? ", " : "", parts[i].class,
                     parts[i].count, parts[i].word);
    text_add(out, "</a>");
}

static void add_grid(Text *out, const Run *run)
{
    text_add(out, "<h2>Families</h2>\n<table id=grid><tr><th>");
    for (Api api = 0; api < API_COUNT; api++) {
        const ContextInfo *info = &run->contexts[api].facts.info;
        text_add(out, "<th>%s<br><small class=quiet>", apis[api].name);
        text_add_markup(out, info->available ? info->version : "no such context");
        text_add(out, "</small>");
    }
    const Family *family = nullptr;
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++) {
        if (test->family == family || !case_is_on_offer(test))
            continue;
        family = test->family;
        text_add(out, "\n<tr><th nowrap title=\"");
        text_add_markup(out, family->claim);
        text_add(out, "\">%s", family->name);
        for (Api api = 0; api < API_COUNT; api++)
            add_grid_cell(out, run, family, api);
    }
    text_add(out, "</table>\n");
}

static void add_figures(Text *out, const Result *result, Text *error)
{
    for (FrameKind kind = 0; kind < FRAME_KINDS && result->frames.width && png_is_built_in;
         kind++) {
        SCOPED_TEXT png = {};
        if (error->length || !encode_frame(&png, &result->frames, kind, 1, error))
            return;
        text_add(out, "<figure><img alt=%s src=\"data:image/png,", frame_names[kind]);
        for (size_t i = 0; i < png.length; i++)
            text_add(out, "%%%02x", (unsigned char)png.data[i]);
        text_add(out, "\"><figcaption>%s</figcaption></figure>", frame_names[kind]);
    }
}

static void add_shaders(Text *out, Page *page, const Case *test)
{
    const ContextFacts *facts = &page->run->contexts[test->params.api].facts;
    const Caps caps = facts->info.available ? facts->caps : ideal_caps_for(test);
    Scene *scene = arrange_case(test, &caps);
    Text source = {};
    write_all_shaders(&source, scene, &caps);
    scene_free(scene);
    if (!source.length)
        return;
    int index = 0;
    while (index < page->shader_count && strcmp(page->shaders[index].data, source.data) != 0)
        index++;
    if (index == page->shader_count) {
        page->spent += source.length + source.length / 8;
        APPEND(page->shaders, page->shader_count, source);
    } else {
        text_free(&source);
    }
    text_add(out, "<details data-shaders=s%d><summary>shaders</summary><pre></pre></details>",
             index);
}

static void prepare_details(Page *page, const Result *result)
{
    Text *details = &page->details[result - page->run->results];
    if (details->length || page->spent > DETAIL_BUDGET)
        return;
    Text text = {};
    describe_failure(&text, page->run, result, true);
    add_element(details, "<pre>", &text, "</pre>");
    add_figures(details, result, page->error);
    add_shaders(details, page, result->test);
    page->spent += details->length;
}

static void add_row_start(Text *out, const char *element, const Result *result)
{
    text_add(out, "<%s data-name=%s data-status=%s>", element, result->test->name,
             outcome_classes[outcome_of(result)]);
}

static void add_label(Text *out, const Result *result)
{
    text_add(out, "<b class=%s>%s</b> %s", outcome_classes[outcome_of(result)],
             outcome_word(result), result->test->name);
}

static void add_failure(Text *out, const Page *page, const Result *result, bool open)
{
    const Text *details = &page->details[result - page->run->results];
    add_row_start(out, open ? "details class=case open" : "details class=case", result);
    text_add(out, "<summary>");
    add_label(out, result);
    text_add(out, "</summary>%s</details>\n",
             details->length ? details->data
                             : "<p>No room for more here: run this case alone.</p>");
}

static void add_bug(Text *out, const Page *page, const Bug *bug)
{
    static const char *const classes[BUG_STATE_COUNT] = {[BUG_NEW] = "failed",
                                                         [BUG_UNTRIAGED] = "warned",
                                                         [BUG_KNOWN] = "quiet",
                                                         [BUG_GONE] = "passed"};
    int unexpected = 0;
    for (int i = 0; i < bug->count; i++)
        unexpected += is_unexpected(bug->results[i]);
    text_add(out, "<details class=bug%s%s><summary><b class=%s>%s</b> ",
             bug->state == BUG_NEW || bug->state == BUG_KNOWN ? " data-bug" : "",
             page->run->bugs.count == 1 ? " open" : "", classes[bug->state],
             bug_state_names[bug->state]);
    text_add_markup(out, text_string(&bug->title));
    text_add(out, " <small class=quiet>");
    text_add_markup(out, text_string(&bug->name));
    if (bug->count)
        text_add(out, " &middot; %d case%s", bug->count, bug->count == 1 ? "" : "s");
    if (unexpected && page->run->baseline_path.length)
        text_add(out, ", <b class=failed>%d unexpected</b>", unexpected);
    text_add(out, "</small></summary>");

    Text text = {};
    text_add_indented(&text, "", text_string(&bug->details));
    if (bug->count)
        describe_bug_cases(&text, bug);
    add_element(out, "<pre>", &text, "</pre>\n");
    for (int i = 0; i < bug->count; i++)
        add_failure(out, page, bug->results[i], i == 0);
    text_add(out, "</details>\n");
}

static void add_fixed(Text *out, Page *page)
{
    const Run *run = page->run;
    if (!tally_of(run).of[OUTCOME_FIXED])
        return;
    text_add(out, "<section><h2>In the baseline, but no longer failing</h2>\n");
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        if (outcome_of(result) == OUTCOME_FIXED) {
            prepare_details(page, result);
            add_failure(out, page, result, false);
        }
    }
    text_add(out, "</section>\n");
}

static void add_failures(Text *out, const Run *run, Text *error)
{
    Page page = {run, error, .details = allocate(run->count, sizeof(Text)),
                 .spent = (size_t)run->count * ROW_BYTES};
    const Bug *const bugs = run->bugs.items;
    for (int firsts_only = 1; firsts_only >= 0; firsts_only--)
        for (int b = 0; b < run->bugs.count; b++)
            for (int i = 0; i < bugs[b].count && !(i && firsts_only); i++)
                prepare_details(&page, bugs[b].results[i]);
    text_add(out, "<section>");
    for (int b = 0; b < run->bugs.count; b++)
        add_bug(out, &page, &bugs[b]);
    if (run->bugs.count)
        text_add(out, "<p class=quiet>In pictures, white is lit, black shadowed, blue not judged, "
                      "magenta neither lit nor shadowed, and red wrong.</p>");
    text_add(out, "</section>\n");
    add_fixed(out, &page);
    for (int i = 0; i < page.shader_count; i++) {
        text_add(out, "<pre hidden id=s%d>", i);
        add_element(out, "", &page.shaders[i], "</pre>\n");
    }
    for (int i = 0; i < run->count; i++)
        text_free(&page.details[i]);
    free(page.details);
    free(page.shaders);
}

static void add_skips(Text *out, const Run *run)
{
    Groups groups = group_by_reason(run, OUTCOME_SKIPPED);
    for (int i = 0; i < groups.count; i++) {
        text_add(out, "%s<tr><td nowrap>%d<td>", i ? "" : "<h2>Skips</h2>\n<table id=skips>",
                 groups.items[i].count);
        text_add_markup(out, text_string(&groups.items[i].members[0]->message));
        text_add(out, "%s\n", i == groups.count - 1 ? "</table>" : "");
    }
    groups_free(&groups);
}

static void add_all_cases(Text *out, const Run *run)
{
    text_add(out, "<section><h2>Cases</h2>\n<ul>\n");
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        if (!result->verdict.status)
            continue;
        add_row_start(out, "li", result);
        add_label(out, result);
        Text remark = {};
        const int length = first_line_length(&result->message);
        if (length && !status_is_bad(result->verdict.status)) {
            text_add(&remark, "%.*s", length < BRIEF_LENGTH ? length : BRIEF_LENGTH,
                     result->message.data);
            add_element(out, " <span class=quiet>", &remark, "</span>");
        }
        text_add(out, "\n");
    }
    text_add(out, "</ul></section>\n");
}

bool write_html(Text *out, const Run *run, Text *error)
{
    SCOPED_TEXT problem = {};
    start_page(out, "shadow-cts report");
    add_driver(out, run);
    text_add(out, "<div id=filter class=sticky><input name=words type=search autocomplete=off "
                  "placeholder=\"Filter by case or bug\" aria-label=Filter>\n"
                  "<select name=status autocomplete=off aria-label=Status>"
                  "<option value=\"\">any status<option value=failed>failed"
                  "<option value=known-failure>expected failure<option value=warned>warning"
                  "<option value=passed>passed<option value=skipped>skipped</select>\n"
                  "<span id=shown class=quiet></span></div>\n");
    add_failures(out, run, &problem);
    text_add(out, "<section>");
    add_grid(out, run);
    add_skips(out, run);
    text_add(out, "</section>\n");
    add_all_cases(out, run);
    text_add(out, "<script>\n%s%s</script>\n</html>\n", filter_script, page_script);
    return !problem.length || refuse(error, "%s", problem.data);
}
