#include "suite/report/console.h"

#include "suite/report/failures.h"
#include "suite/util/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAMES_SHOWN = 5 };
typedef enum { COLOUR_RED = 31, COLOUR_GREEN = 32, COLOUR_YELLOW = 33 } Colour;

static bool on_terminal(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

/* Paths come from users, so everything is cleaned on its way out. Frees the text. */
static void print_text(Text *text)
{
    SCOPED_TEXT clean = {};
    text_add_printable(&clean, text->data, text->length);
    fputs(text_string(&clean), stdout);
    fflush(stdout);
    text_free(text);
}

static void print_heading(Colour colour, Text *text)
{
    const char *no_colour = getenv("NO_COLOR");
    const bool coloured = on_terminal() && !(no_colour && *no_colour);
    if (coloured)
        printf("\033[1;%dm", colour);
    print_text(text);
    puts(coloured ? "\033[0m" : "");
}

static void add_driver_name(Text *out, const Run *run)
{
    const ContextInfo *driver = driver_identity(run);
    if (driver->available)
        text_add(out, "Driver: %s (%s, %s)\n", driver->renderer, driver->vendor, driver->platform);
    else
        text_add(out, "Driver: unknown, as it did not start\n");
    if (translator()->command)
        text_add(out, "Translator: %s\n", translator_title());
}

static void add_context_line(Text *out, const Run *run, Api api)
{
    const ContextInfo *info = &run->contexts[api].facts.info;
    text_add(out, "  %-7s %s%s\n", apis[api].name,
             info->available                                ? ""
             : info->broken || !run->contexts[api].answered ? "broken: "
                                                            : "none: ",
             info->available ? info->version : info->problem);
}

void print_driver_details(const Run *run)
{
    Text text = {};
    add_driver_name(&text, run);
    for (Api api = 0; api < API_COUNT; api++) {
        const ContextFacts *facts = &run->contexts[api].facts;
        add_context_line(&text, run, api);
        if (facts->info.available)
            text_add(&text, "          Way: %s\n          GLSL: %s\n", facts->info.route,
                     facts->info.glsl);
        for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT && facts->info.available;
             requirement++) {
            const bool present = facts->caps.present.has[requirement];
            SCOPED_TEXT line = text_of("          %s ", present ? "has" : "lacks");
            if (present && facts->caps.extension[requirement])
                text_add(&line, "%s\n", facts->caps.extension[requirement]);
            if (!present && requirements_possible(api, one_requirement(requirement))) {
                describe_requirement(&line, api, requirement);
                text_add(&line, "\n");
            }
            const char *own_lines = strrchr(text.data, ':'); /* after this context's GLSL line */
            if (line.data[line.length - 1] == '\n' && !strstr(own_lines, line.data))
                text_add(&text, "%s", line.data);
        }
    }
    print_text(&text);
}

void print_opening(const Run *run, const Text *notes)
{
    Text text = {};
    add_driver_name(&text, run);
    for (Api api = 0; api < API_COUNT; api++)
        add_context_line(&text, run, api);
    text_add(&text, "%s", text_string(notes));
    if (run->count)
        text_add(&text, "Running %d %scase%s\n", run->count, run->quick ? "quick " : "",
                 run->count == 1 ? "" : "s");
    print_text(&text);
}

static void announce_failure(const Progress *progress, const Result *result)
{
    enum { MOST_ANNOUNCED = 20 };
    if (progress->tally.failed > MOST_ANNOUNCED + 1)
        return;
    if (on_terminal())
        fputs("\r\033[K", stdout);
    if (progress->tally.failed > MOST_ANNOUNCED)
        puts("More failures follow, in the summary");
    else
        printf("%s: %s\n", outcome_word(result), result->test->name);
    fflush(stdout);
}

void show_progress(Progress *progress, const Result *result)
{
    enum { LINES_IN_LOG = 10, LEAST_FOR_LOG = 100 };
    const int total = progress->run->count, done = ++progress->done;
    const bool terminal = on_terminal();
    count_result(&progress->tally, result);
    if (is_unexpected(result))
        announce_failure(progress, result);
    const bool due = terminal ? wall_seconds() > progress->last_shown + 0.1
                              : total >= LEAST_FOR_LOG && done * LINES_IN_LOG / total !=
                                                              (done - 1) * LINES_IN_LOG / total;
    if (!due)
        return;
    progress->last_shown = wall_seconds();
    printf(terminal ? "\r\033[K%3d%% (%d of %d), %d unexpected"
                    : "%3d%% (%d of %d), %d unexpected\n",
           100 * done / total, done, total, progress->tally.failed);
    fflush(stdout);
}

/* `example` in full, unless it is null, and then a few names. */
static void print_cases(const Run *run, const Bug *bug, const Result *example, Text *heading)
{
    SCOPED_TEXT text = {}, details = {};
    puts("");
    describe_bug_cases(heading, bug);
    print_heading(COLOUR_RED, heading);
    describe_bug(&text, bug);
    if (example) {
        text_add(&text, "  %s: %s\n", outcome_word(example), example->test->name);
        describe_failure(&details, run, example, false);
        text_add_indented(&text, "    ", details.data);
    }
    const int others = bug->count - (example != nullptr);
    if (others)
        text_add(&text, example ? "  Also:\n" : "  In cases that have a bug above too:\n");
    for (int i = 0, named = 0; i < bug->count && named < NAMES_SHOWN; i++) {
        if (bug->results[i] == example)
            continue;
        text_add(&text, "    %s\n", bug->results[i]->test->name);
        named++;
    }
    if (others > NAMES_SHOWN)
        text_add(&text, "    and %d more\n", others - NAMES_SHOWN);
    print_text(&text);
}

/* A bug is shown by its unexpected results. Of many known ones, each gets two lines. */
static void print_bugs(const Run *run)
{
    enum { KNOWN_IN_FULL = 3 };
    Text brief = {};
    int known = 0;
    EACH_BUG (bug, &run->bugs) {
        Bug shown = {bug->state, bug->name, bug->title, .details = bug->details};
        for (int i = 0; i < bug->count; i++)
            if (is_unexpected(bug->results[i]))
                add_bug_result(&shown, bug->results[i]);
        SCOPED_TEXT heading = {};
        describe_standing(&heading, bug);
        if (shown.count && (bug->state != BUG_KNOWN || known++ < KNOWN_IN_FULL)) {
            /* A case is described once, under the first of its bugs. */
            const Result *example = nullptr;
            for (int i = 0; i < shown.count && !example; i++)
                if (first_bug_of(&run->bugs, shown.results[i]) == bug)
                    example = shown.results[i];
            text_add(&heading, ": ");
            print_cases(run, &shown, example, &heading);
        } else if (shown.count || bug->state == BUG_GONE) {
            text_add(&brief, "%s%s: %s\n", brief.length ? "" : "\n", heading.data,
                     text_string(&bug->title));
            if (shown.count)
                text_add(&brief, "  %d case%s %s\n", shown.count,
                         shown.count == 1 ? ":" : "s, such as", shown.results[0]->test->name);
        }
        free(shown.results);
    }
    print_text(&brief);
}

static void print_fixed(const Run *run)
{
    Bug fixed = {};
    for (int i = 0; i < run->count; i++)
        if (outcome_of(&run->results[i]) == OUTCOME_FIXED)
            add_bug_result(&fixed, &run->results[i]);
    if (fixed.count)
        print_cases(run, &fixed, fixed.results[0], &(Text){});
    free(fixed.results);
}

/* Passes have a message only when there is something to remark on. */
static void print_remarks(const Run *run, Outcome outcome, const char *heading)
{
    Text text = {};
    int count = 0;
    for (const Result *result = run->results; result < run->results + run->count; result++)
        if (outcome_of(result) == outcome && result->message.length && count++ < NAMES_SHOWN)
            text_add(&text, "  %s: %.*s\n", result->test->name, first_line_length(&result->message),
                     result->message.data);
    if (count > NAMES_SHOWN)
        text_add(&text, "  and %d more\n", count - NAMES_SHOWN);
    if (count)
        printf("\n%s:\n", heading);
    print_text(&text);
}

static void print_skips(const Run *run)
{
    Groups groups = group_by_reason(run, OUTCOME_SKIPPED);
    Text text = {};
    for (int i = 0; i < groups.count; i++) {
        const Text *reason = &groups.items[i].members[0]->message;
        text_add(&text, "%s%6d  %.*s\n", i ? "" : "\nSkipped:\n", groups.items[i].count,
                 first_line_length(reason), text_string(reason));
    }
    print_text(&text);
    groups_free(&groups);
}

void describe_statuses(Text *out, const Run *run)
{
    const Tally tally = tally_of(run);
    const struct {
        int count;
        const char *word;
    } parts[] = {{tally.of[OUTCOME_PASSED], "Pass"},
                 {tally.of[OUTCOME_WARNED], "Warn"},
                 {tally.failed_with[STATUS_FAIL], "Fail"},
                 {tally.failed_with[STATUS_CRASH], "Crash"},
                 {tally.failed_with[STATUS_TIMEOUT], "Timeout"},
                 {tally.failed_with[STATUS_FLAKE], "Flake"},
                 {tally.of[OUTCOME_FIXED], "UnexpectedPass"},
                 {run->problem_count, "Error"},
                 {tally.of[OUTCOME_SKIPPED], "Skip"},
                 {tally.of[OUTCOME_EXPECTED_FAILURE], "ExpectedFail"},
                 {tally.of[OUTCOME_KNOWN_FLAKE], "KnownFlake"},
                 {tally.of[OUTCOME_NOT_RUN], "not run"}};
    for (int i = 0, shown = 0; i < COUNT(parts); i++)
        if (parts[i].count)
            text_add(out, "%s%d %s", shown++ ? ", " : "", parts[i].count, parts[i].word);
}

static void print_problems(const Run *run)
{
    for (int i = 0; i < run->problem_count; i++) {
        Text text = {};
        puts("");
        text_add(&text, "Error: run.%s", run->problems[i].name);
        print_heading(COLOUR_RED, &text);
        text_add_indented(&text, "  ", run->problems[i].message.data);
        print_text(&text);
    }
}

/* A listed case is judged by what it does alone, but what it did at first is not hidden. */
static void print_second_tries(const Run *run)
{
    Text text = {};
    for (const Result *result = run->results; result < run->results + run->count; result++)
        if (result->first_try && !is_unexpected(result))
            text_add(&text, "%s  %s: %s\n",
                     text.length ? "" : "\nAs listed alone, but not after other cases:\n",
                     result->test->name, status_names[result->first_try]);
    print_text(&text);
}

static void add_gaps(Text *out, const Run *run, const Tally *tally)
{
    const ContextFacts *es2 = &run->contexts[API_ES2].facts;
    const bool lacking = es2->info.available && !es2->caps.present.has[REQUIRES_SHADOW_SAMPLERS];
    int count = 0;
    for (const Result *result = run->results; result < run->results + run->count; result++)
        count += lacking && result->verdict.status == STATUS_SKIP &&
                 strstr(text_string(&result->message), "EXT_shadow_samplers");
    if (count)
        text_add(out,
                 "Skipped %d case%s of EXT_shadow_samplers, which this driver lacks. To run on one "
                 "that has it: make run DRIVER=llvmpipe25\n",
                 count, count == 1 ? "" : "s");
    if (driver_identity(run)->no_pixels)
        text_add(out, NO_PIXELS_NOTICE ", so this is no whole run\n");
    if (run->quick)
        text_add(out, QUICK_NOTICE "\n");
    if (tally->of[OUTCOME_SKIPPED] == run->count)
        text_add(out, "Nothing was tested: %s\n",
                 run->count ? "every case was skipped" : "this shard has no case");
}

void print_summary(const Run *run, const char *written)
{
    const Tally tally = tally_of(run);
    Text text = {};
    if (on_terminal())
        fputs("\r\033[K", stdout);
    print_bugs(run);
    print_fixed(run);
    print_remarks(run, OUTCOME_WARNED, "Warnings");
    print_remarks(run, OUTCOME_PASSED, "Passed, with a remark");
    print_remarks(run, OUTCOME_KNOWN_FLAKE, "Flaky");
    print_second_tries(run);
    print_skips(run);
    print_problems(run);

    text_add(&text, "\n");
    if (run->triage_cut_short && count_bugs(&run->bugs, BUG_UNTRIAGED))
        text_add(&text,
                 "There was no time to look into every failure: give a longer --trigger-time\n");
    if (tally.of[OUTCOME_FAILED])
        text_add(&text,
                 "--explain NAME works a case through; --repro NAME prints it as a C program\n");
    text_add(&text, "%s", written);
    add_gaps(&text, run, &tally);
    if (run->bugs.count) {
        text_add(&text, "Bugs: ");
        describe_bug_counts(&text, &run->bugs);
        text_add(&text, "\n");
    }
    describe_statuses(&text, run);
    text_add(&text, "\n");
    print_text(&text);
    text_add(&text, "%d passed, %d failed, %d skipped", tally.passed, tally.failed, tally.skipped);
    print_heading(tally.failed         ? COLOUR_RED
                  : !anything_ran(run) ? COLOUR_YELLOW
                                       : COLOUR_GREEN,
                  &text);
}
