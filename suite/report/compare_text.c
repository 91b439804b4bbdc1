#include "suite/report/compare.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

enum { NAMES_SHOWN = 3 };

typedef enum {
    CHANGE_NONE,
    CHANGE_NEWLY_FAILING,
    CHANGE_NEWLY_LOST,
    CHANGE_NEWLY_SKIPPED,
    CHANGE_UNFINISHED,
    CHANGE_OTHER_WAY,
    CHANGE_FAILING_UNSEEN,
    CHANGE_FIXED,
    CHANGE_NEWLY_PASSING,
    CHANGE_COUNT
} Change;

static const struct {
    const char *heading, *word;
    bool worse;
} changes[CHANGE_COUNT] = {
    [CHANGE_NEWLY_FAILING] = {"Newly failing", "newly failing", true},
    [CHANGE_NEWLY_LOST] = {"Failing in a worse way", "failing in a worse way", true},
    [CHANGE_NEWLY_SKIPPED] = {"Newly skipped", "newly skipped", true},
    [CHANGE_UNFINISHED] = {"Missing, as the run was cut short", "missing", true},
    [CHANGE_OTHER_WAY] = {"Failing in another way", "failing in another way", false},
    [CHANGE_FAILING_UNSEEN] = {"Failing, with no result before", "failing with no result before",
                               false},
    [CHANGE_FIXED] = {"Fixed", "fixed", false},
    [CHANGE_NEWLY_PASSING] = {"Passing, and skipped before", "no longer skipped", false},
};

static Change change_of_failure(const Entry *before, const Entry *after)
{
    if (!before->status || !after->status)
        return CHANGE_NONE;
    if (status_is_loss(after->status) && !status_is_loss(before->status))
        return CHANGE_NEWLY_LOST;
    /* The message of a crash or a hang can differ from one time to the next. */
    const bool both_told =
        after->status == STATUS_FAIL && before->message.length && after->message.length;
    return before->status != after->status ||
                   (both_told && strcmp(before->message.data, after->message.data) != 0)
               ? CHANGE_OTHER_WAY
               : CHANGE_NONE;
}

static Change change_of(const Comparison *comparison, const ComparedCase *test)
{
    static const Change by_fates[FATE_COUNT][FATE_COUNT] = {
        [FATE_PASSED] =
            {[FATE_FAILED] = CHANGE_NEWLY_FAILING, [FATE_SKIPPED] = CHANGE_NEWLY_SKIPPED},
        [FATE_FAILED] = {[FATE_PASSED] = CHANGE_FIXED, [FATE_SKIPPED] = CHANGE_NEWLY_SKIPPED},
        [FATE_SKIPPED] =
            {[FATE_FAILED] = CHANGE_NEWLY_FAILING, [FATE_PASSED] = CHANGE_NEWLY_PASSING},
        [FATE_ABSENT] = {[FATE_FAILED] = CHANGE_FAILING_UNSEEN},
        [FATE_EXCUSED] = {[FATE_FAILED] = CHANGE_FAILING_UNSEEN},
        [FATE_MISSING] = {[FATE_FAILED] = CHANGE_FAILING_UNSEEN}};
    const Entry *before = &test->in[0], *after = &test->in[comparison->run_count - 1];
    if (after->fate == FATE_MISSING && before->fate != FATE_MISSING)
        return CHANGE_UNFINISHED;
    if (before->fate == FATE_FAILED && after->fate == FATE_FAILED)
        return change_of_failure(before, after);
    return by_fates[before->fate][after->fate];
}

/* The bug that a change is about: the case's last, or else its first. */
static int bug_of(const Comparison *comparison, const ComparedCase *test)
{
    const int last = test->in[comparison->run_count - 1].bug;
    return last != NO_BUG ? last : test->in[0].bug;
}

static void add_failure(Text *out, const char *label, const Entry *entry)
{
    if (entry->fate != FATE_FAILED || !entry->status ||
        (!*label && entry->status == STATUS_FAIL && !entry->message.length))
        return;
    text_add(out, "      %s%s%s%s\n", label, status_names[entry->status],
             entry->message.length ? ": " : "", text_string(&entry->message));
}

static void add_paragraph(Text *out, const Comparison *comparison, const char *title,
                          const ComparedCase *const *cases, int count)
{
    if (!count)
        return;
    text_add(out, "  %d case%s: %s\n", count, count == 1 ? "" : "s", title);
    for (int i = 0; i < count && i < NAMES_SHOWN; i++) {
        const Entry *before = &cases[i]->in[0], *after = &cases[i]->in[comparison->run_count - 1];
        if (strcmp(title, cases[i]->name.data) != 0)
            text_add(out, "    %s\n", cases[i]->name.data);
        if (i || after->fate != FATE_FAILED)
            continue;
        add_failure(out, "was ", before);
        add_failure(out, before->fate == FATE_FAILED ? "now " : "", after);
    }
    if (count > NAMES_SHOWN)
        text_add(out, "    and %d more\n", count - NAMES_SHOWN);
}

/* Cases that never failed have no bug, and go by their family and API. */
static void add_by_family(Text *out, const Comparison *comparison, Change change,
                          const ComparedCase **picked)
{
    Text title = {0};
    int count = 0;
    for (const ComparedCase *test = comparison->cases;
         test < comparison->cases + comparison->case_count; test++) {
        if (change_of(comparison, test) != change || bug_of(comparison, test) != NO_BUG)
            continue;
        const char *name = test->name.data;
        size_t length = strcspn(name, ".");
        length += name[length] ? 1 + strcspn(name + length + 1, ".") : 0;
        if (length != title.length || strncmp(name, text_string(&title), length) != 0) {
            add_paragraph(out, comparison, text_string(&title), picked, count);
            text_free(&title);
            text_add_bytes(&title, name, length);
            count = 0;
        }
        picked[count++] = test;
    }
    add_paragraph(out, comparison, text_string(&title), picked, count);
    text_free(&title);
}

static void add_section(Text *out, const Comparison *comparison, Change change)
{
    const ComparedCase **picked = allocate(comparison->case_count, sizeof(const ComparedCase *));
    text_add(out, "%s:\n", changes[change].heading);
    for (int index = 0; index < comparison->bug_count; index++) {
        const ComparedBug *bug = &comparison->bugs[index];
        int count = 0;
        for (int i = 0; i < bug->count; i++)
            if (change_of(comparison, bug->cases[i]) == change &&
                bug_of(comparison, bug->cases[i]) == index)
                picked[count++] = bug->cases[i];
        add_paragraph(out, comparison, bug->title.data, picked, count);
    }
    add_by_family(out, comparison, change, picked);
    text_add(out, "\n");
    free(picked);
}

bool describe_changes(Text *out, const Comparison *comparison)
{
    const int last = comparison->run_count - 1;
    const char *first_label = comparison->runs[0].label.data;
    const char *last_label = comparison->runs[last].label.data;
    int counts[CHANGE_COUNT] = {0}, dropped = 0, shown = 0;
    bool worse = false;
    for (int i = 0; i < comparison->case_count; i++) {
        const ComparedCase *test = &comparison->cases[i];
        counts[change_of(comparison, test)]++;
        dropped += test->in[0].fate && !test->in[last].fate;
    }
    for (Change change = CHANGE_NONE + 1; change < CHANGE_COUNT; change++) {
        if (counts[change])
            add_section(out, comparison, change);
        worse |= counts[change] && changes[change].worse;
    }
    if (dropped)
        text_add(out, "Not compared: %d case%s that %s has and %s has not.\n", dropped,
                 dropped == 1 ? "" : "s", first_label, last_label);
    text_add(out, "%s is %s than %s: ", last_label, worse ? "worse" : "no worse", first_label);
    for (Change change = CHANGE_NONE + 1; change < CHANGE_COUNT; change++)
        if (counts[change])
            text_add(out, "%s%d %s", shown++ ? ", " : "", counts[change], changes[change].word);
    text_add(out, "%s\n", shown ? "" : "nothing differs");
    return worse;
}

void count_fates(const Comparison *comparison, int run, int counts[FATE_COUNT])
{
    memset(counts, 0, FATE_COUNT * sizeof *counts);
    for (int i = 0; i < comparison->case_count; i++)
        counts[comparison->cases[i].in[run].fate]++;
}

int count_passing_everywhere(const Comparison *comparison)
{
    int count = 0;
    for (int i = 0; i < comparison->case_count; i++) {
        int run = 0;
        while (run < comparison->run_count && comparison->cases[i].in[run].fate == FATE_PASSED)
            run++;
        count += run == comparison->run_count;
    }
    return count;
}

static void add_bug_table(Text *out, const Comparison *comparison)
{
    text_add(out, "\nFailing cases of each bug, by run:\n");
    for (int run = 0; run < comparison->run_count; run++)
        text_add(out, "%4d:", run + 1);
    for (const ComparedBug *bug = comparison->bugs; bug < comparison->bugs + comparison->bug_count;
         bug++) {
        text_add(out, "\n");
        for (int run = 0; run < comparison->run_count; run++) {
            const int count = count_failures(comparison, bug, run);
            text_add(out, count ? "%5d" : "    .", count);
        }
        text_add(out, "  %s", bug->title.data);
    }
    text_add(out, "\n");
}

void describe_runs(Text *out, const Comparison *comparison)
{
    for (int run = 0; run < comparison->run_count; run++) {
        const ComparedRun *named = &comparison->runs[run];
        int counts[FATE_COUNT];
        count_fates(comparison, run, counts);
        text_add(out, "%d: %s: %d passed, %d failed, %d skipped", run + 1, named->label.data,
                 counts[FATE_PASSED], counts[FATE_FAILED], counts[FATE_SKIPPED]);
        text_add(out, named->driver.length ? " on %s\n" : "%s\n", text_string(&named->driver));
    }
    text_add(out, "Passing in every run: %d of %d cases\n", count_passing_everywhere(comparison),
             comparison->case_count);
    if (comparison->run_count > 2 && comparison->bug_count)
        add_bug_table(out, comparison);
    text_add(out, "\n");
}
