/* A column for each run and a row for each bug. */
#include "suite/export/page.h"
#include "suite/report/compare/compare.h"
#include "suite/report/frames.h"
#include "suite/util/files.h"

#include <string.h>

/* In bytes, so that the page stays under 10 MB. Each bug has an equal share of both. */
enum { PICTURE_BUDGET = 4 << 20, CASE_BUDGET = 4 << 20, PICTURED_CASES = 2 };

static const char style[] = {
#embed "suite/report/embedded/compare.css" suffix(, 0)
};

static const char filter_script[] = {
#embed "suite/report/embedded/filter.js" suffix(, 0)
};
static const char page_script[] = {
#embed "suite/report/embedded/compare.js" suffix(, 0)
};

static void add_text(Text *out, const char *opening, const Text *text, const char *closing)
{
    text_add_element(out, opening, text_string(text), closing);
}

/* For all of a bug's cases, or for one. A tick needs each of them to pass or to be skipped. */
static void add_cells(Text *out, const Comparison *comparison, const ComparedBug *bug,
                      const ComparedCase *only)
{
    text_add(out, "<span class=cells>");
    for (int run = 0; run < comparison->run_count; run++) {
        const int count = only ? 1 : bug->count;
        int fates[FATE_COUNT] = {}, own = 0, other = 0;
        for (int i = 0; i < count; i++) {
            const Entry *entry = &(only ? only : bug->cases[i])->in[run];
            fates[entry->fate]++;
            own += entry->bug == bug - comparison->bugs;
            other += entry->bug != NO_BUG;
        }
        if (own || (!only && bug->runs >> run & 1))
            text_add(out, own && !only ? "<i class=bad>%d</i>" : "<i class=bad>&#10007;</i>", own);
        else if (other)
            text_add(out, only ? "<i class=other>(&#10007;)</i>" : "<i class=other>(%d)</i>",
                     other);
        else if (!count || fates[FATE_PASSED] + fates[FATE_SKIPPED] < count)
            text_add(out, "<i>?</i>");
        else
            text_add(out, fates[FATE_PASSED] ? "<i class=good>&#10003;</i>" : "<i>&ndash;</i>");
    }
    text_add(out, "</span>");
}

/* What is no PNG file, or cannot be read, is left out as a missing picture is. */
static void add_pictures(Text *out, const ComparedRun *run, const ComparedCase *test, size_t room)
{
    for (FrameKind kind = 0; kind < FRAME_KINDS && run->folder.length; kind++) {
        SCOPED_TEXT path = {}, png = {}, unheard = {};
        text_add(&path, "%s/%s.%s.png", run->folder.data, test->name.data, frame_names[kind]);
        if (is_ordinary_file(path.data) && read_file(path.data, &png, &unheard) &&
            strncmp(text_string(&png), "\x89PNG", 4) == 0 && png.length < room / 4) {
            text_add(out, "<figure><img alt=%s src=\"data:image/png;base64,", frame_names[kind]);
            add_base64(out, &png);
            text_add(out, "\"><figcaption>%s</figcaption></figure>", frame_names[kind]);
        }
    }
}

/* Runs that show the same are named together. */
static void add_evidence(Text *out, const Comparison *comparison, const ComparedBug *bug,
                         const ComparedCase *test, size_t *room)
{
    Text shown[MAX_COMPARED_RUNS] = {{0}};
    for (int run = 0; run < comparison->run_count; run++) {
        const Entry *entry = &test->in[run];
        if (entry->bug != bug - comparison->bugs)
            continue;
        text_add(&shown[run], ": %s",
                 status_names[entry->row->status ? entry->row->status : STATUS_FAIL]);
        add_text(&shown[run], entry->row->message.length ? ", " : "", &entry->row->message, "</p>");
        add_pictures(&shown[run], &comparison->runs[run], test, *room);
    }
    for (int run = 0; run < comparison->run_count; run++) {
        if (!shown[run].length)
            continue;
        add_text(out, "<div class=evidence><p><b>", &comparison->runs[run].label, "</b>");
        for (int other = run + 1; other < comparison->run_count; other++) {
            if (strcmp(text_string(&shown[other]), shown[run].data) != 0)
                continue;
            add_text(out, ", <b>", &comparison->runs[other].label, "</b>");
            text_free(&shown[other]);
        }
        text_add(out, "%s</div>\n", shown[run].data);
        *room -= shown[run].length < *room ? shown[run].length : *room;
        text_free(&shown[run]);
    }
}

/* Whether some run fails it by this bug, and is not among those already pictured. */
static bool shows_a_new_run(const Comparison *comparison, const ComparedBug *bug,
                            const ComparedCase *test, uint32_t *pictured)
{
    const uint32_t before = *pictured;
    for (int run = 0; run < comparison->run_count; run++)
        *pictured |= (uint32_t)(test->in[run].bug == bug - comparison->bugs) << run;
    return *pictured != before;
}

static void add_bug(Text *out, const Comparison *comparison, const ComparedBug *bug)
{
    size_t room = PICTURE_BUDGET / (size_t)comparison->bug_count, spent = 0;
    uint32_t pictured = 0;
    text_add(out, "<details class=bug data-cases=%d>", bug->count);
    add_text(out, "<summary class=row><span>", &bug->title, "</span>");
    add_cells(out, comparison, bug, nullptr);
    add_text(out, "</summary>\n<p class=quiet>", &bug->name, "</p>");
    if (bug->details)
        add_text(out, "<pre>", bug->details, "</pre>\n");
    for (int i = 0; i < bug->count; i++) {
        if (i && spent > CASE_BUDGET / (size_t)comparison->bug_count) {
            text_add(out, "<p>No room for %d more.</p>", bug->count - i);
            break;
        }
        const size_t before = out->length;
        add_text(out, "<div class=\"row case\"><span>", &bug->cases[i]->name, "</span>");
        add_cells(out, comparison, bug, bug->cases[i]);
        text_add(out, "</div>\n");
        spent += out->length - before;
        if (shows_a_new_run(comparison, bug, bug->cases[i], &pictured) || i < PICTURED_CASES)
            add_evidence(out, comparison, bug, bug->cases[i], &room);
    }
    text_add(out, "</details>\n");
}

static void add_totals(Text *out, const Comparison *comparison)
{
    enum { BUGS = FATE_COUNT, OWN_BUGS };
    static const struct {
        int figure;
        const char *words;
    } rows[] = {{FATE_PASSED, "passed"},
                {FATE_FAILED, "failed"},
                {FATE_SKIPPED, "skipped"},
                {BUGS, "bugs"},
                {OWN_BUGS, "in no other run"}};
    for (int i = 0; i < COUNT(rows); i++) {
        text_add(out, "<div class=\"row total\"><span>%s</span><span class=cells>", rows[i].words);
        for (int run = 0; run < comparison->run_count; run++) {
            int fates[FATE_COUNT];
            count_fates(comparison, run, fates);
            text_add(out, "<i>");
            if (rows[i].figure < FATE_COUNT)
                text_add(out, "%d", fates[rows[i].figure]);
            else
                describe_bug_count(out, comparison, run, rows[i].figure == OWN_BUGS);
            text_add(out, "</i>");
        }
        text_add(out, "</span></div>\n");
    }
}

static void add_filter(Text *out, const Comparison *comparison)
{
    text_add(out, "<div id=filter><input name=words type=search autocomplete=off "
                  "placeholder=\"Filter by bug or case\" aria-label=Filter>\n"
                  "<select name=show autocomplete=off aria-label=Show><option value=\"\">in any run"
                  "<option value=every>in every run<option value=unpassed>passing in no run");
    for (int alone = 1; alone >= 0; alone--) {
        for (int run = 0; run < comparison->run_count; run++) {
            text_add(out, "<option value=%s-%d>", alone ? "only" : "in", run + 1);
            add_text(out, alone ? "only in " : "in ", &comparison->runs[run].label, "");
        }
    }
    text_add(out,
             "</select>\n<select name=order autocomplete=off aria-label=Order>"
             "<option value=\"\">most runs first<option value=cases>most cases first"
             "<option value=title>by title</select>\n<span id=shown class=quiet></span></div>\n");
}

void write_comparison_page(Text *out, const Comparison *comparison)
{
    const int count = comparison->run_count;
    start_page(out, "shadow-cts comparison");
    text_add(
        out,
        "<style>\n:root { --runs: %d; }\n%s</style>\n<h1>shadow-cts: %d runs</h1>\n<p class=lines>",
        count, style, count);
    describe_common_ground(out, comparison);
    text_add(out,
             "</p>\n<p class=quiet>A number counts the cases that the bug fails; in brackets, "
             "those that "
             "fail under another row. &#10003; all that can run pass, &ndash; all are skipped, "
             "? some have no result. A row opens to its cases.</p>\n");
    add_filter(out, comparison);
    text_add(out, "<section><div class=\"row heading\"><span></span><span class=cells>");
    for (int run = 0; run < count; run++)
        add_text(out, "<i><b>", &comparison->runs[run].label, "</b></i>");
    text_add(out, "</span></div>\n");
    add_totals(out, comparison);
    for (int rank = 0; rank < comparison->bug_count; rank++)
        add_bug(out, comparison, comparison->ranked[rank]);

    text_add(out, "</section>\n<h2>Runs</h2>\n<table>");
    for (int run = 0; run < count; run++) {
        add_text(out, "<tr><th>", &comparison->runs[run].label, "");
        add_text(out, "<td>", &comparison->runs[run].record.driver, "\n");
    }
    SCOPED_TEXT changes = {};
    describe_changes(&changes, comparison);
    add_text(out, "</table>\n<h2>From the first run to the last</h2>\n<pre>", &changes, "</pre>\n");
    text_add(out, "<script>\n%s%s</script>\n</html>\n", filter_script, page_script);
}
