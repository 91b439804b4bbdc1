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
    return word_for_outcome(outcome_of(result), result->verdict.status);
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

void describe_standing(Text *out, const Bug *bug)
{
    static const char *const words[BUG_STATE_COUNT] = {"New bug", "Not looked into", "Known bug ",
                                                       "Gone: "};
    text_add(out, "%s%s", words[bug->state],
             bug->state == BUG_KNOWN || bug->state == BUG_GONE ? text_string(&bug->name) : "");
}

void describe_bug(Text *out, const Bug *bug)
{
    text_add_indented(out, "", text_string(&bug->title));
    text_add_indented(out, "", text_string(&bug->details));
}

static void add_bugs(Text *out, const Run *run, const Result *result)
{
    EACH_BUG (bug, &run->bugs) {
        if (bug->state == BUG_UNTRIAGED || !bug_has_result(bug, result))
            continue;
        describe_standing(out, bug);
        text_add(out, "\n%s\n", text_string(&bug->title));
    }
    describe_causes(out, &result->verdict.causes);
}

/* That of wrong results is in the message, since it takes the frame to tell. */
static void add_basis(Text *out, const Run *run, const Result *result)
{
    const FailureKind kind = result->verdict.kind;
    const ContextFacts *facts = &run->contexts[result->test->params.api].facts;
    const bool refused = kind == FAILURE_ERROR || kind == FAILURE_BUILD || kind == FAILURE_ABORT;
    const bool crashed = kind == FAILURE_NONE;
    if ((refused || crashed) && facts->info.available && !result->verdict.no_context)
        describe_case_basis(out, result->test, &facts->caps, crashed);
}

static void add_culprit(Text *out, const Verdict *verdict)
{
    static const char *const words[] = {
        [CULPRIT_DRIVER] = "the driver's: untranslated, it fails alike",
        [CULPRIT_DRIVER_TOO] =
            "the driver's, and perhaps the translator's: untranslated, it fails in another way",
        [CULPRIT_BOTH] =
            "the translator's, and the driver's: untranslated, it builds and then fails",
        [CULPRIT_TRANSLATOR] = "the translator's: untranslated, it passes",
        [CULPRIT_UNCLEAR] = "unclear: tries with and without the translator disagree"};
    if (!verdict->culprit)
        return;
    text_add(out, "fault:   %s", words[verdict->culprit]);
    if (blames_translator(verdict) && translator()->spirv && verdict->kind != FAILURE_BUILD)
        text_add(out, ". If the module is right, it is that of the driver's ARB_gl_spirv");
    else if (blames_translator(verdict) && status_is_loss(verdict->status))
        text_add(out, ". But no shader excuses a driver that dies or hangs");
    text_end_line(out);
}

void describe_failure(Text *out, const Run *run, const Result *result, bool with_causes)
{
    const Status status = result->verdict.status;
    const char *message = text_string(&result->message);
    if (outcome_of(result) == OUTCOME_FIXED) {
        text_add(out, "expected %s by the baseline, observed %s: remove its line from %s\n",
                 status_names[result->listed], status_names[status],
                 text_string(&run->baseline_path));
        text_add_indented(out, "", message);
    } else {
        const int first = first_line_length(&result->message);
        text_add(out, "%.*s\n", first, message);
        add_culprit(out, &result->verdict);
        if (with_causes)
            add_bugs(out, run, result);
        text_add_indented(out, "", message + first + (message[first] != '\0'));
        describe_change(out, result);
        if (result->verdict.kind == FAILURE_START &&
            (result->flaky || status_is_bad(result->listed)))
            text_add(out, "No list excuses a driver that does not start.\n");
        add_basis(out, run, result);
        text_add_indented(out, "rule:    ", result->test->topic->claim);
        text_add_indented(out, "spec:    ", result->test->topic->spec);
        if (blames_translator(&result->verdict))
            describe_translations(out, &result->verdict.shaders);
    }
    add_rerun(out, run, result);
    if (outcome_of(result) == OUTCOME_FIXED) {
        text_add(out, " --baseline ");
        text_add_shell_word(out, text_string(&run->baseline_path));
    }
    text_add(out, "\n");
}

static bool have_same_reason(const Result *a, const Result *b)
{
    const int length = first_line_length(&a->message);
    return length == first_line_length(&b->message) &&
           strncmp(text_string(&a->message), text_string(&b->message), (size_t)length) == 0;
}

static int largest_first(const void *left, const void *right)
{
    const Group *a = left, *b = right;
    return a->count != b->count ? b->count - a->count : (int)(a->members[0] - b->members[0]);
}

Groups group_by_reason(const Run *run, Outcome outcome)
{
    Groups groups = {};
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        if (outcome_of(result) != outcome)
            continue;
        int i = 0;
        while (i < groups.count && !have_same_reason(groups.items[i].members[0], result))
            i++;
        if (i == groups.count)
            APPEND(groups.items, groups.count, (Group){});
        Group *group = &groups.items[i];
        group->members = grow(group->members, group->count, sizeof(const Result *));
        group->members[group->count++] = result;
    }
    if (groups.count)
        qsort(groups.items, (size_t)groups.count, sizeof(Group), largest_first);
    return groups;
}

void groups_free(Groups *groups)
{
    for (int i = 0; i < groups->count; i++)
        free(groups->items[i].members);
    free(groups->items);
}

static bool all_have_part(const Bug *bug, const char *dotted_part)
{
    for (int i = 0; i < bug->count; i++) {
        char dotted_name[MAX_NAME + 2];
        snprintf(dotted_name, sizeof dotted_name, ".%s.", bug->results[i]->test->name);
        if (!strstr(dotted_name, dotted_part))
            return false;
    }
    return true;
}

static void add_shared_parts(Text *out, const Bug *bug)
{
    int shown = 0;
    for (const char *at = bug->results[0]->test->name; *at; at += *at == '.') {
        const int length = (int)strcspn(at, ".");
        char part[MAX_NAME + 2];
        snprintf(part, sizeof part, ".%.*s.", length, at);
        if (all_have_part(bug, part) && !shown++)
            text_add(out, "; all %d are %.*s", bug->count, length, at);
        else if (all_have_part(bug, part))
            text_add(out, ", %.*s", length, at);
        at += length;
    }
}

/* A format that the case did not choose says nothing about the bug. */
static bool goes_wrong_by_default(const Result *result)
{
    const Params *params = &result->test->params;
    const unsigned wrong = result->verdict.wrong_formats;
    return wrong & 1U << usual_format(params->api) ||
           (wrong == 1U << params->format &&
            !strstr(result->test->name, formats[params->format].name));
}

/* Many names have no format in them, as their case tries several. */
static void add_shared_formats(Text *out, const Bug *bug)
{
    unsigned read = 0;
    for (int i = 0; i < bug->count; i++) {
        const unsigned wrong = bug->results[i]->verdict.wrong_formats;
        if (!wrong || goes_wrong_by_default(bug->results[i]))
            return;
        read |= wrong;
    }
    for (int format = 0, shown = 0; format < FORMAT_COUNT; format++) {
        char part[MAX_NAME];
        snprintf(part, sizeof part, ".%s.", formats[format].name);
        const bool last = read >> format == 1;
        if ((read >> format & 1) && !all_have_part(bug, part))
            text_add(out, "%s%s",
                     !shown++ ? "; all go wrong on "
                     : last   ? " or "
                              : ", ",
                     formats[format].name);
    }
}

void describe_bug_cases(Text *out, const Bug *bug)
{
    static const char *const verbs[STATUS_COUNT] = {[STATUS_FAIL] = "failed",
                                                    [STATUS_CRASH] = "crashed",
                                                    [STATUS_TIMEOUT] = "timed out",
                                                    [STATUS_FLAKE] =
                                                        "went wrong only after others"};
    Status status = bug->results[0]->verdict.status;
    for (int i = 1; i < bug->count && verbs[status]; i++)
        status = bug->results[i]->verdict.status == status ? status : STATUS_FAIL;
    const char *verb = verbs[status];
    text_add(out, "%d case%s %s", bug->count, bug->count == 1 ? "" : "s",
             verb ? verb : "in the baseline did not fail");
    if (bug->count == 1)
        return;
    add_shared_parts(out, bug);
    add_shared_formats(out, bug);
}
