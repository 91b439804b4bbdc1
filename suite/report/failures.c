#include "suite/report/failures.h"

#include <stdlib.h>
#include <string.h>

const char *outcome_word(const Result *result)
{
    static const char *const words[OUTCOME_COUNT] = {[OUTCOME_EXPECTED_FAILURE] = "ExpectedFail",
                                                     [OUTCOME_FLAKE] = "KnownFlake",
                                                     [OUTCOME_FIXED] = "UnexpectedPass"};
    const char *word = words[outcome_of(result)];
    return word ? word : status_names[result->finding.status];
}

int first_line_length(const Text *text)
{
    return (int)strcspn(text_string(text), "\n");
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
            describe_causes(out, &result->finding.causes);
        text_add_indented(out, "", message + first + (message[first] != '\0'));
        if (status_is_bad(result->listed) && result->listed != status)
            text_add(out, "The baseline expects %s, not %s.\n", status_names[result->listed],
                     status_names[status]);
        text_add(out, "rule:    %s\nspec:    %s\n", result->test->topic->claim,
                 result->test->topic->spec);
    }
    text_add(out, "rerun:   ");
    write_rerun_command(out, run->options, result->test->name);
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

static void group_alike(const Run *run, bool *waiting, Likeness *alike, Groups *groups)
{
    for (int first = 0; first < run->count; first++) {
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
        waiting[i] = wanted(&run->results[i]);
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

/* The parts of its name, and the format of the textures that went wrong, each between dots. */
static Text traits_of(const Result *result)
{
    Text traits = {0};
    text_add(&traits, ".%s.", result->test->name);
    const Format format = result->finding.wrong_format;
    if (format < FORMAT_COUNT && format != usual_format(result->test->params.api))
        text_add(&traits, "%s.", formats[format].name);
    return traits;
}

static bool all_have(const Group *group, const char *trait)
{
    bool shared = true;
    for (int i = 1; i < group->count && shared; i++) {
        Text traits = traits_of(group->members[i]);
        shared = strstr(traits.data, trait);
        text_free(&traits);
    }
    return shared;
}

void describe_group(Text *out, const Group *group)
{
    static const char *const verbs[STATUS_COUNT] = {
        [STATUS_FAIL] = "failed", [STATUS_CRASH] = "crashed", [STATUS_TIMEOUT] = "timed out"};
    const char *verb = verbs[group->members[0]->finding.status];
    text_add(out, "%d case%s %s", group->count, group->count == 1 ? "" : "s",
             verb ? verb : "in the baseline did not fail");

    Text traits = traits_of(group->members[0]);
    int shown = 0;
    for (const char *at = traits.data; at[1] && group->count > 1; at = strchr(at + 1, '.')) {
        const int length = (int)strcspn(at + 1, ".");
        char trait[MAX_NAME];
        snprintf(trait, sizeof trait, "%.*s", length + 2, at);
        if (strstr(traits.data, trait) != at || !all_have(group, trait))
            continue;
        if (!shown++)
            text_add(out, "; all %d are %.*s", group->count, length, at + 1);
        else
            text_add(out, ", %.*s", length, at + 1);
    }
    text_free(&traits);
}
