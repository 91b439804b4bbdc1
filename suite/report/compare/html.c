/* A column for each run and a row for each bug. The page needs no script. */
#include "suite/catalog/catalog.h"
#include "suite/export/page.h"
#include "suite/report/compare/compare.h"
#include "suite/report/frames.h"
#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>

/* In bytes, so that the page stays under 10 MB. Each bug has an equal share of both. */
enum { PICTURE_BUDGET = 4 << 20, CASE_BUDGET = 4 << 20, PICTURED_CASES = 2 };

static const char style[] = {
#include "suite/report/embedded/compare.css.inc"
};

static void add_text(Text *out, const char *opening, const Text *text, const char *closing)
{
    text_add(out, "%s", opening);
    text_add_markup(out, text_string(text));
    text_add(out, "%s", closing);
}

/* Failures outweigh passes, and those skips. */
static void add_cell(Text *out, const int counts[FATE_COUNT], bool numbered)
{
    if (counts[FATE_FAILED] && numbered)
        text_add(out, "<i class=bad>%d</i>", counts[FATE_FAILED]);
    else if (counts[FATE_FAILED])
        text_add(out, "<i class=bad>&#10007;</i>");
    else if (counts[FATE_PASSED])
        text_add(out, "<i class=good>&#10003;</i>");
    else
        text_add(out, "<i>%s</i>", counts[FATE_SKIPPED] ? "&ndash;" : "?");
}

/* A case that fails by another bug says nothing of this one. */
static void add_cells(Text *out, const Comparison *comparison, const ComparedBug *bug, int first,
                      int count)
{
    text_add(out, "<span class=cells>");
    for (int run = 0; run < comparison->run_count; run++) {
        int counts[FATE_COUNT] = {0};
        for (int i = first; i < first + count; i++) {
            const Entry *entry = &bug->cases[i]->in[run];
            counts[entry->fate] += entry->bug == NO_BUG || entry->bug == bug - comparison->bugs;
        }
        add_cell(out, counts, count == bug->count);
    }
    text_add(out, "</span>");
}

/* What is no PNG file, or cannot be read, is left out as a missing picture is. */
static void add_pictures(Text *out, const ComparedRun *run, const ComparedCase *test, size_t room)
{
    for (FrameKind kind = 0; kind < FRAME_KINDS && run->folder.length; kind++) {
        Text path = {0}, png = {0}, unheard = {0};
        text_add(&path, "%s/%s.%s.png", run->folder.data, test->name.data, frame_names[kind]);
        if (is_ordinary_file(path.data) && read_file(path.data, &png, &unheard) &&
            strncmp(text_string(&png), "\x89PNG", 4) == 0 && png.length < room / 4) {
            text_add(out, "<figure><img alt=%s src=\"data:image/png;base64,", frame_names[kind]);
            add_base64(out, &png);
            text_add(out, "\"><figcaption>%s</figcaption></figure>", frame_names[kind]);
        }
        text_free(&path);
        text_free(&png);
        text_free(&unheard);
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
    const Case *known = find_case(bug->cases[0]->name.data);
    size_t room = PICTURE_BUDGET / (size_t)comparison->bug_count, spent = 0;
    uint32_t pictured = 0;
    add_text(out, "<details class=bug><summary class=row><span>", &bug->title, "</span>");
    add_cells(out, comparison, bug, 0, bug->count);
    text_add(out, "</summary>\n");
    if (known) {
        Text rule = {0};
        text_add(&rule, "%s (%s)", known->topic->claim, known->topic->spec);
        add_text(out, "<p class=quiet>", &rule, "</p>\n");
        text_free(&rule);
    }
    for (int i = 0; i < bug->count; i++) {
        if (i && spent > CASE_BUDGET / (size_t)comparison->bug_count) {
            text_add(out, "<p>No room for %d more.</p>", bug->count - i);
            break;
        }
        const size_t before = out->length;
        add_text(out, "<div class=\"row case\"><span>", &bug->cases[i]->name, "</span>");
        add_cells(out, comparison, bug, i, 1);
        text_add(out, "</div>\n");
        spent += out->length - before;
        if (shows_a_new_run(comparison, bug, bug->cases[i], &pictured) || i < PICTURED_CASES)
            add_evidence(out, comparison, bug, bug->cases[i], &room);
    }
    text_add(out, "</details>\n");
}

static void add_totals(Text *out, const Comparison *comparison)
{
    static const char *const words[FATE_COUNT] = {
        [FATE_PASSED] = "passed", [FATE_FAILED] = "failed", [FATE_SKIPPED] = "skipped"};
    for (Fate fate = FATE_PASSED; fate <= FATE_SKIPPED; fate++) {
        text_add(out, "<div class=\"row total\"><span>%s</span><span class=cells>", words[fate]);
        for (int run = 0; run < comparison->run_count; run++) {
            int counts[FATE_COUNT];
            count_fates(comparison, run, counts);
            text_add(out, "<i class=%s>%d</i>", words[fate], counts[fate]);
        }
        text_add(out, "</span></div>\n");
    }
}

static int largest_first(const void *left, const void *right)
{
    const ComparedBug *a = *(const ComparedBug *const *)left,
                      *b = *(const ComparedBug *const *)right;
    return a->count != b->count ? b->count - a->count : (int)(a - b);
}

static void add_bugs(Text *out, const Comparison *comparison)
{
    const ComparedBug **sorted = allocate(comparison->bug_count, sizeof(const ComparedBug *));
    for (int i = 0; i < comparison->bug_count; i++)
        sorted[i] = &comparison->bugs[i];
    if (comparison->bug_count)
        qsort(sorted, (size_t)comparison->bug_count, sizeof(const ComparedBug *), largest_first);
    for (int i = 0; i < comparison->bug_count; i++)
        add_bug(out, comparison, sorted[i]);
    free(sorted);
}

void write_comparison_page(Text *out, const Comparison *comparison)
{
    const int count = comparison->run_count;
    start_page(out, "shadow-cts comparison");
    text_add(
        out,
        "<style>\n:root { --runs: %d; }\n%s</style>\n<h1>shadow-cts: %d runs, %d bug%s</h1>\n"
        "<p>%d of %d cases pass in every run.</p>\n"
        "<p class=quiet>A number counts the cases that a bug fails. &#10003; they pass, &ndash; "
        "they are skipped, ? the run does not tell. A row opens to cases and pictures.</p>\n"
        "<section><div class=\"row heading\"><span></span><span class=cells>",
        count, style, count, comparison->bug_count, comparison->bug_count == 1 ? "" : "s",
        count_passing_everywhere(comparison), comparison->case_count);
    for (int run = 0; run < count; run++)
        add_text(out, "<i><b>", &comparison->runs[run].label, "</b></i>");
    text_add(out, "</span></div>\n");
    add_totals(out, comparison);
    add_bugs(out, comparison);

    text_add(out, "</section>\n<h2>Runs</h2>\n<table>");
    for (int run = 0; run < count; run++) {
        add_text(out, "<tr><th>", &comparison->runs[run].label, "");
        add_text(out, "<td>", &comparison->runs[run].record.driver, "\n");
    }
    Text changes = {0};
    describe_changes(&changes, comparison);
    add_text(out, "</table>\n<h2>From the first run to the last</h2>\n<pre>", &changes,
             "</pre>\n</html>\n");
    text_free(&changes);
}
