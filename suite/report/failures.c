#include "suite/report/failures.h"

#include "suite/describe/basis.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const outcome_words[OUTCOME_COUNT] = {[OUTCOME_NOT_RUN] = "Missing",
                                                  [OUTCOME_EXPECTED_FAILURE] = "ExpectedFail",
                                                  [OUTCOME_KNOWN_FLAKE] = "KnownFlake",
                                                  [OUTCOME_FIXED] = "UnexpectedPass"};

const char *word_for_outcome(Outcome outcome, Status status)
{
    return outcome_words[outcome] ? outcome_words[outcome] : status_names[status];
}

const char *outcome_word(const Result *result)
{
    return word_for_outcome(outcome_of(result), result->finding.status);
}

int first_line_length(const Text *text)
{
    return (int)strcspn(text_string(text), "\n");
}

static void add_case_argument(Text *out, const Case *test)
{
    text_add(out, "%s", test->path ? " --scene " : " ");
    text_add_shell_word(out, test->path ? test->path : test->name);
}

static void add_rerun(Text *out, const Run *run, const Result *result)
{
    const EarlierCases *earlier = &result->earlier;
    if (earlier->sought && !earlier->count)
        text_add(out, "It did not come back when the cases before it were run again.\n");
    text_add(out, "rerun:   %s", text_string(&run->command));
    for (int i = 0; i < earlier->count && earlier->sought; i++) {
        text_add(out, "%s", i ? "" : " --jobs 1");
        add_case_argument(out, earlier->cases[i]);
    }
    add_case_argument(out, result->test);
}

void describe_bug(Text *out, const Result *result, const Causes *causes)
{
    if (result->bug)
        text_add(out, "needs: %s\n", text_string(&result->trigger));
    describe_causes(out, causes);
}

/* That of wrong results is in the message, since it takes the frame to tell. */
static void add_basis(Text *out, const Run *run, const Result *result)
{
    const FailureKind kind = result->finding.kind;
    const ContextFacts *facts = &run->contexts[result->test->params.api].facts;
    const bool refused = kind == FAILURE_ERROR || kind == FAILURE_BUILD || kind == FAILURE_ABORT;
    const bool crashed = kind == FAILURE_NONE;
    if ((refused || crashed) && facts->info.available && !result->finding.no_context)
        describe_case_basis(out, result->test, &facts->caps, crashed);
}

void describe_failure(Text *out, const Run *run, const Result *result, bool with_causes)
{
    const Status status = result->finding.status;
    const char *message = text_string(&result->message);
    if (outcome_of(result) == OUTCOME_FIXED) {
        text_add(out, "expected %s by the baseline, observed %s: remove its line from %s\n",
                 status_names[result->listed], status_names[status],
                 text_string(&run->baseline_path));
        text_add_indented(out, "", message);
    } else {
        const int first = first_line_length(&result->message);
        text_add(out, "%.*s\n", first, message);
        if (with_causes)
            describe_bug(out, result, &result->finding.causes);
        text_add_indented(out, "", message + first + (message[first] != '\0'));
        describe_change(out, result);
        if (result->finding.kind == FAILURE_START &&
            (result->flaky || status_is_bad(result->listed)))
            text_add(out, "No list excuses a driver that does not start.\n");
        add_basis(out, run, result);
        text_add_indented(out, "rule:    ", result->test->topic->claim);
        text_add_indented(out, "spec:    ", result->test->topic->spec);
    }
    add_rerun(out, run, result);
    if (outcome_of(result) == OUTCOME_FIXED) {
        text_add(out, " --baseline ");
        text_add_shell_word(out, text_string(&run->baseline_path));
    }
    text_add(out, "\n");
}

static Group *add_group(Groups *groups)
{
    APPEND(groups->items, groups->count, (Group){0});
    return &groups->items[groups->count - 1];
}

static void add_member(Group *group, const Result *result)
{
    for (int i = 0; i < mistake_count; i++)
        group->causes.fits[i] =
            result->finding.causes.fits[i] && (!group->count || group->causes.fits[i]);
    group->members = grow(group->members, group->count, sizeof(const Result *));
    group->members[group->count++] = result;
}

/* The mistake that explains the most of the waiting results, or -1. */
static int commonest_cause(const Run *run, const bool *waiting)
{
    int best = -1, best_count = 0;
    for (int mistake = 0; mistake < mistake_count; mistake++) {
        int count = 0;
        for (int i = 0; i < run->count; i++)
            count += waiting[i] && run->results[i].finding.causes.fits[mistake];
        if (count > best_count) {
            best = mistake;
            best_count = count;
        }
    }
    return best;
}

typedef bool Likeness(const Result *a, const Result *b);

static bool have_same_status(const Result *a, const Result *b)
{
    return outcome_of(a) == outcome_of(b) && a->finding.status == b->finding.status;
}

static void group_alike(const Run *run, bool *waiting, Likeness *alike, Groups *groups)
{
    /* A driver can word each error differently, and each group costs a pass over the run. */
    enum { MOST_GROUPS = 200 };
    for (int first = 0; first < run->count; first++) {
        if (groups->count >= MOST_GROUPS)
            alike = have_same_status;
        Group *group = waiting[first] ? add_group(groups) : NULL;
        for (int i = first; i < run->count && group; i++) {
            if (waiting[i] && alike(&run->results[first], &run->results[i])) {
                add_member(group, &run->results[i]);
                waiting[i] = false;
            }
        }
    }
}

static bool have_same_reason(const Result *a, const Result *b)
{
    const int length = first_line_length(&a->message);
    return length == first_line_length(&b->message) &&
           strncmp(text_string(&a->message), text_string(&b->message), (size_t)length) == 0;
}

static bool have_same_bug(const Result *a, const Result *b)
{
    return a->bug == b->bug;
}

static bool fail_alike(const Result *a, const Result *b)
{
    if (outcome_of(a) != outcome_of(b))
        return false;
    if (outcome_of(a) == OUTCOME_FIXED)
        return true;
    if (a->finding.status != b->finding.status)
        return false;
    /* Wrong values look much the same in any case; an error or a crash speaks for itself. */
    enum { OPENING = 40 };
    const bool same_topic = a->test->topic == b->test->topic;
    if (a->finding.wrong.count || b->finding.wrong.count)
        return same_topic && a->finding.wrong.count && b->finding.wrong.count;
    return have_same_reason(a, b) ||
           (same_topic &&
            strncmp(text_string(&a->message), text_string(&b->message), OPENING) == 0);
}

Groups group_failures(const Run *run, bool (*wanted)(const Result *result))
{
    Groups groups = {0};
    bool *waiting = allocate(run->count, sizeof *waiting);
    for (int i = 0; i < run->count; i++)
        waiting[i] = wanted(&run->results[i]) && run->results[i].bug;
    group_alike(run, waiting, have_same_bug, &groups);
    for (int i = 0; i < run->count; i++)
        waiting[i] = wanted(&run->results[i]) && !run->results[i].bug;
    for (int cause = 0; (cause = commonest_cause(run, waiting)) >= 0;) {
        Group *group = add_group(&groups);
        for (int i = 0; i < run->count; i++) {
            if (waiting[i] && run->results[i].finding.causes.fits[cause]) {
                add_member(group, &run->results[i]);
                waiting[i] = false;
            }
        }
    }
    group_alike(run, waiting, fail_alike, &groups);
    free(waiting);
    return groups;
}

static int largest_first(const void *left, const void *right)
{
    const Group *a = left, *b = right;
    return a->count != b->count ? b->count - a->count : (int)(a->members[0] - b->members[0]);
}

Groups group_by_reason(const Run *run, Outcome outcome)
{
    Groups groups = {0};
    bool *waiting = allocate(run->count, sizeof *waiting);
    for (int i = 0; i < run->count; i++)
        waiting[i] = outcome_of(&run->results[i]) == outcome;
    group_alike(run, waiting, have_same_reason, &groups);
    if (groups.count)
        qsort(groups.items, (size_t)groups.count, sizeof(Group), largest_first);
    free(waiting);
    return groups;
}

void groups_free(Groups *groups)
{
    for (int i = 0; i < groups->count; i++)
        free(groups->items[i].members);
    free(groups->items);
}

static bool all_have_part(const Group *group, const char *dotted_part)
{
    for (int i = 0; i < group->count; i++) {
        char dotted_name[MAX_NAME + 2];
        snprintf(dotted_name, sizeof dotted_name, ".%s.", group->members[i]->test->name);
        if (!strstr(dotted_name, dotted_part))
            return false;
    }
    return true;
}

static void add_shared_parts(Text *out, const Group *group)
{
    int shown = 0;
    for (const char *at = group->members[0]->test->name; *at; at += *at == '.') {
        const int length = (int)strcspn(at, ".");
        char part[MAX_NAME + 2];
        snprintf(part, sizeof part, ".%.*s.", length, at);
        if (all_have_part(group, part) && !shown++)
            text_add(out, "; all %d are %.*s", group->count, length, at);
        else if (all_have_part(group, part))
            text_add(out, ", %.*s", length, at);
        at += length;
    }
}

/* A format that the case did not choose says nothing about the bug. */
static bool goes_wrong_by_default(const Result *result)
{
    const Params *params = &result->test->params;
    const unsigned wrong = result->finding.wrong_formats;
    return wrong & 1U << usual_format(params->api) ||
           (wrong == 1U << params->format &&
            !strstr(result->test->name, formats[params->format].name));
}

/* Many names have no format in them, as their case tries several. */
static void add_shared_formats(Text *out, const Group *group)
{
    unsigned read = 0;
    for (int i = 0; i < group->count; i++) {
        const unsigned wrong = group->members[i]->finding.wrong_formats;
        if (!wrong || goes_wrong_by_default(group->members[i]))
            return;
        read |= wrong;
    }
    for (int format = 0, shown = 0; format < FORMAT_COUNT; format++) {
        char part[MAX_NAME];
        snprintf(part, sizeof part, ".%s.", formats[format].name);
        const bool last = read >> format == 1;
        if ((read >> format & 1) && !all_have_part(group, part))
            text_add(out, "%s%s",
                     !shown++ ? "; all go wrong on "
                     : last   ? " or "
                              : ", ",
                     formats[format].name);
    }
}

void describe_group(Text *out, const Group *group)
{
    static const char *const verbs[STATUS_COUNT] = {[STATUS_FAIL] = "failed",
                                                    [STATUS_CRASH] = "crashed",
                                                    [STATUS_TIMEOUT] = "timed out",
                                                    [STATUS_FLAKE] =
                                                        "went wrong only after others"};
    const char *verb = verbs[group->members[0]->finding.status];
    text_add(out, "%d case%s %s", group->count, group->count == 1 ? "" : "s",
             verb ? verb : "in the baseline did not fail");
    if (group->count == 1)
        return;
    add_shared_parts(out, group);
    add_shared_formats(out, group);
}

void describe_bug_cases(Text *out, const Bug *bug)
{
    describe_group(out, &(Group){.members = bug->results, .count = bug->count});
}

static bool went_wrong(const Result *result)
{
    return status_is_bad(result->finding.status);
}

void list_bugs(Run *run)
{
    Groups groups = group_failures(run, went_wrong);
    for (int turn = 0; turn < 2 * groups.count; turn++) {
        const Group *group = &groups.items[turn % groups.count];
        const Result *first = group->members[0];
        const bool known = is_known_failure(first);
        if (known != (turn >= groups.count))
            continue;
        Bug *bug = append_bug(&run->bugs, known ? BUG_KNOWN : BUG_NEW, "",
                              known ? text_string(&first->listed_reason) : "");
        describe_bug(&bug->details, first, &group->causes);
        if (!bug->title.length)
            text_add(&bug->title, "%.*s", first_line_length(&bug->details),
                     text_string(&bug->details));
        for (int i = 0; i < group->count; i++)
            add_bug_result(bug, group->members[i]);
    }
    groups_free(&groups);
}
