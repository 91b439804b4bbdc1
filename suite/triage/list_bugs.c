/* From what each result was blamed on to the bugs of a run. */
#include "suite/triage/triage.h"
#include "suite/util/system.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void add_trigger_name(Text *out, const char *words)
{
    enum { LONGEST = 60 };
    const size_t start = out->length;
    for (const char *at = words; *at && *at != ';' && out->length < start + LONGEST; at++)
        if (isalnum((unsigned char)*at))
            text_add(out, "%s%c", at > words && !isalnum((unsigned char)at[-1]) ? "_" : "",
                     tolower((unsigned char)*at));
}

static const char *listed_reason(const Result *result)
{
    return is_known_failure(result) ? text_string(&result->listed_reason) : "";
}

static void add_crash(Text *out, const Bug *bug)
{
    for (int i = 0; i < bug->count; i++) {
        const char *message = text_string(&bug->results[i]->message);
        const char *frames = strstr(message, CRASH_FRAMES);
        if (frames && bug->results[i]->verdict.status == STATUS_CRASH) {
            text_add(out, "%.*s\n%.*s\n", (int)strcspn(message, "\n"), message,
                     (int)strcspn(frames, "\n"), frames);
            return;
        }
    }
}

/* A stale function looks like a wrong one, but that would show in a first draw too. */
static void prefer_staleness(Causes *causes)
{
    Causes stale = {};
    bool any = false;
    for (int i = 0; i < mistake_count; i++)
        any |= stale.fits[i] = causes->fits[i] && is_staleness(&mistakes[i]);
    if (any)
        *causes = stale;
}

/* Those that explain every result. */
static void add_causes(Text *out, const Bug *bug, bool needs_earlier_draw)
{
    Causes causes = bug->results[0]->verdict.causes;
    for (int i = 1; i < bug->count; i++)
        for (int mistake = 0; mistake < mistake_count; mistake++)
            causes.fits[mistake] &= bug->results[i]->verdict.causes.fits[mistake];
    if (needs_earlier_draw)
        prefer_staleness(&causes);
    describe_causes(out, &causes);
}

static void list_bug(Run *run, const BugScene *item, const Blame *all_blames)
{
    const KnownBug *known = item->known;
    Bug *bug = nullptr;
    for (int i = 0; i < run->count; i++) {
        if (!blames(&all_blames[i], item))
            continue;
        bug = bug ? bug
                  : append_bug(&run->bugs, known ? BUG_KNOWN : BUG_NEW,
                               known ? known->name : "new_", known ? known->title : "");
        add_bug_result(bug, &run->results[i]);
    }
    if (!bug)
        return;
    if (!known) {
        add_trigger_name(&bug->name, text_string(&item->own.words));
        text_add(&bug->title, "%s", listed_reason(bug->results[0]));
        text_add(bug->title.length ? &bug->details : &bug->title, "needs: %s",
                 text_string(&item->own.words));
        text_end_line(&bug->details);
        add_causes(&bug->details, bug,
                   has_feature(&item->triggers->features, FEATURE_MARK + MARK_EARLIER_DRAW));
    }
    add_crash(&bug->details, bug);
    if (known && *known->workaround)
        text_add(&bug->details, "Way round: %s\n", known->workaround);
}

/* The mistake that explains the most of the waiting results, or -1. */
static int commonest_cause(const Run *run, const bool *waiting)
{
    int counts[MAX_MISTAKES] = {}, best = -1;
    for (int i = 0; i < run->count; i++)
        for (int mistake = 0; mistake < mistake_count && waiting[i]; mistake++)
            counts[mistake] += run->results[i].verdict.causes.fits[mistake];
    for (int mistake = 0; mistake < mistake_count; mistake++)
        best = counts[mistake] > (best < 0 ? 0 : counts[best]) ? mistake : best;
    return best;
}

/* With no experiment on the driver, all there is to go by is the model's, and the baseline's word.
 */
static void list_untriaged(Run *run, const Blame *all_blames)
{
    bool *waiting = allocate(run->count, sizeof *waiting);
    for (int i = 0; i < run->count; i++)
        waiting[i] = all_blames[i].unfinished;
    for (int first = 0; first < run->count; first += !waiting[first]) {
        if (!waiting[first])
            continue;
        const int cause = commonest_cause(run, waiting);
        const Result *like = &run->results[first];
        Bug *bug = append_bug(&run->bugs, BUG_UNTRIAGED, "", cause < 0 ? listed_reason(like) : "");
        for (int i = first; i < run->count; i++) {
            const Result *result = &run->results[i];
            if (waiting[i] &&
                (cause >= 0 ? result->verdict.causes.fits[cause]
                            : result->verdict.status == like->verdict.status &&
                                  result->verdict.kind == like->verdict.kind &&
                                  strcmp(listed_reason(result), listed_reason(like)) == 0)) {
                add_bug_result(bug, result);
                waiting[i] = false;
            }
        }
        if (cause >= 0)
            add_causes(&bug->title, bug, false);
        if (cause >= 0) /* without its newline */
            bug->title.data[--bug->title.length] = '\0';
    }
    free(waiting);
}

/* To those who keep a baseline, a fix that the register has is no news. */
static bool was_to_be_feared(const Run *run, const KnownBug *bug)
{
    const ContextInfo *driver = driver_identity(run);
    const BugRecord record = bug_record(bug, driver->renderer, driver->version);
    return record == BUG_EXPECTED || (record == BUG_FIXED && !run->baseline_path.length);
}

/* The register has it for this driver, and each of its scenes that the run has tried passes. */
static void list_gone(Run *run)
{
    const ContextInfo *driver = driver_identity(run);
    const KnownBugs *known = known_bugs();
    enum { FIRST_PASSES = 1, ONE_FAILS = 2 };
    int *seen = allocate(known->count, sizeof *seen);
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        const Case *test = result->test;
        const KnownBug *bug = test->scene && !test->path ? known_bug_of_case(test->name) : nullptr;
        if (bug && result->verdict.status == STATUS_PASS &&
            strcmp(test->name, bug->scenes->name) == 0)
            seen[bug - known->items] |= FIRST_PASSES;
        else if (bug && status_is_bad(result->verdict.status))
            seen[bug - known->items] |= ONE_FAILS;
    }
    for (int i = 0; i < run->bugs.count; i++)
        if (run->bugs.items[i].state == BUG_KNOWN)
            seen[find_known_bug(run->bugs.items[i].name.data) - known->items] |= ONE_FAILS;
    for (const KnownBug *bug = known->items; bug < known->items + known->count; bug++)
        if (seen[bug - known->items] == FIRST_PASSES && pass_clears_bug(bug, driver->no_pixels) &&
            was_to_be_feared(run, bug))
            append_bug(&run->bugs, BUG_GONE, bug->name, bug->title);
    free(seen);
}

void list_bugs(Run *run, const BugScenes *all, const Blame *all_blames)
{
    for (int i = 0; i < all->count; i++)
        if (!all->items[i]->known)
            list_bug(run, all->items[i], all_blames);
    list_untriaged(run, all_blames);
    for (int i = 0; i < all->count; i++)
        if (all->items[i]->known)
            list_bug(run, all->items[i], all_blames);
    list_gone(run);
}
