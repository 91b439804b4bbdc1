#include "suite/report/compare/compare.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

enum { NAMES_SHOWN = 3, PARAGRAPHS_OF_MANY_RUNS = 2 };

typedef enum {
    CHANGE_NONE,
    CHANGE_NEWLY_FAILING,
    CHANGE_NEWLY_LOST,
    CHANGE_NEWLY_SKIPPED,
    CHANGE_UNJUDGED,
    CHANGE_UNFINISHED,
    CHANGE_PERHAPS_UNFINISHED,
    CHANGE_PERHAPS_FAILING,
    CHANGE_UNTOLD,
    CHANGE_OTHER_WAY,
    CHANGE_FAILING_UNSEEN,
    CHANGE_FIXED,
    CHANGE_NEWLY_PASSING,
    CHANGE_COUNT
} Change;

typedef enum { NO_WORSE, PERHAPS_WORSE, WORSE } Judgement;

static const struct {
    const char *heading, *word;
    Judgement judgement;
} changes[CHANGE_COUNT] = {
    [CHANGE_NEWLY_FAILING] = {"Newly failing", "newly failing", WORSE},
    [CHANGE_NEWLY_LOST] = {"Failing in a worse way", "failing in a worse way", WORSE},
    [CHANGE_NEWLY_SKIPPED] = {"Newly skipped", "newly skipped", WORSE},
    [CHANGE_UNJUDGED] = {"Passing, but no pixel was judged", "with no pixel judged", WORSE},
    [CHANGE_UNFINISHED] = {"Missing, as the run was cut short", "missing", WORSE},
    [CHANGE_PERHAPS_UNFINISHED] =
        {"Absent, and the file does not say whether its run was cut short", "perhaps missing",
         PERHAPS_WORSE},
    [CHANGE_PERHAPS_FAILING] = {"Failing, and the first run may have ended before them",
                                "perhaps newly failing", PERHAPS_WORSE},
    [CHANGE_UNTOLD] = {"Passing or skipped: an UnexpectedPass in results.csv does not say which",
                       "perhaps newly skipped", PERHAPS_WORSE},
    [CHANGE_OTHER_WAY] = {"Failing in another way", "failing in another way", NO_WORSE},
    [CHANGE_FAILING_UNSEEN] = {"Failing, with no result before", "failing with no result before",
                               NO_WORSE},
    [CHANGE_FIXED] = {"Fixed", "fixed", NO_WORSE},
    [CHANGE_NEWLY_PASSING] = {"Passing, and skipped before", "no longer skipped", NO_WORSE},
};

static Change change_of_failure(const Entry *before, const Entry *after)
{
    if (!before->row->status || !after->row->status)
        return CHANGE_NONE;
    if (status_is_loss(after->row->status) && !status_is_loss(before->row->status))
        return CHANGE_NEWLY_LOST;
    /* The message of a crash or a hang can differ from one time to the next. */
    const bool both_told = after->row->status == STATUS_FAIL && before->row->message.length &&
                           after->row->message.length;
    return before->row->status != after->row->status ||
                   (both_told && strcmp(before->row->message.data, after->row->message.data) != 0)
               ? CHANGE_OTHER_WAY
               : CHANGE_NONE;
}

static Change change_of(const Comparison *comparison, const ComparedCase *test)
{
    static const Change by_fates[FATE_COUNT][FATE_COUNT] = {
        [FATE_PASSED] = {[FATE_FAILED] = CHANGE_NEWLY_FAILING,
                         [FATE_SKIPPED] = CHANGE_NEWLY_SKIPPED,
                         [FATE_UNTOLD] = CHANGE_UNTOLD},
        [FATE_FAILED] = {[FATE_PASSED] = CHANGE_FIXED,
                         [FATE_SKIPPED] = CHANGE_NEWLY_SKIPPED,
                         [FATE_UNTOLD] = CHANGE_UNTOLD},
        [FATE_SKIPPED] = {[FATE_FAILED] = CHANGE_NEWLY_FAILING,
                          [FATE_PASSED] = CHANGE_NEWLY_PASSING},
        [FATE_UNTOLD] = {[FATE_FAILED] = CHANGE_NEWLY_FAILING,
                         [FATE_SKIPPED] = CHANGE_UNTOLD,
                         [FATE_UNTOLD] = CHANGE_UNTOLD},
        [FATE_ABSENT] = {[FATE_FAILED] = CHANGE_FAILING_UNSEEN},
        [FATE_EXCUSED] = {[FATE_FAILED] = CHANGE_FAILING_UNSEEN},
        [FATE_MISSING] = {[FATE_FAILED] = CHANGE_PERHAPS_FAILING}};
    static const Change of_absent[] = {[EXTENT_UNKNOWN] = CHANGE_PERHAPS_UNFINISHED,
                                       [EXTENT_CUT_SHORT] = CHANGE_UNFINISHED};
    const int last = comparison->run_count - 1;
    const Entry *before = &test->in[0], *after = &test->in[last];
    if (test->is_new_finding)
        return CHANGE_NEWLY_FAILING;
    if (after->fate == FATE_MISSING)
        return CHANGE_UNFINISHED;
    if (after->fate == FATE_PASSED && comparison->runs[last].record.no_pixels &&
        !comparison->runs[0].record.no_pixels)
        return CHANGE_UNJUDGED;
    if (before->fate && !after->fate)
        return of_absent[comparison->runs[last].record.extent];
    if (!before->fate && comparison->runs[0].record.extent != EXTENT_WHOLE)
        return by_fates[FATE_MISSING][after->fate];
    if (before->fate == FATE_FAILED && after->fate == FATE_FAILED)
        return change_of_failure(before, after);
    return by_fates[before->fate][after->fate];
}

/* The bug that a change is about: the case's last, or else its first. */
static int bug_at_issue(const Comparison *comparison, const ComparedCase *test)
{
    const int last = test->in[comparison->run_count - 1].bug;
    return last != NO_BUG ? last : test->in[0].bug;
}

static void add_failure(Text *out, const char *label, const Entry *entry)
{
    if (entry->fate != FATE_FAILED || !entry->row->status ||
        (!*label && entry->row->status == STATUS_FAIL && !entry->row->message.length))
        return;
    text_add(out, "      %s%s%s%s\n", label, status_names[entry->row->status],
             entry->row->message.length ? ": " : "", text_string(&entry->row->message));
}

/* The changes of one kind. Among many runs the first and the last are a side issue. */
typedef struct {
    Text *out;
    const Comparison *comparison;
    const ComparedCase **picked; /* for the next paragraph */
    int count, paragraphs, left_out;
} ChangeList;

static void add_paragraph(ChangeList *list, const char *title)
{
    Text *out = list->out;
    const Comparison *comparison = list->comparison;
    const ComparedCase *const *cases = list->picked;
    const int count = list->count;
    list->count = 0;
    if (!count || (comparison->run_count > 2 && list->paragraphs++ >= PARAGRAPHS_OF_MANY_RUNS)) {
        list->left_out += count;
        return;
    }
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
static void add_by_family(ChangeList *list, Change change)
{
    const Comparison *comparison = list->comparison;
    SCOPED_TEXT title = {};
    for (const ComparedCase *test = comparison->cases;
         test < comparison->cases + comparison->case_count; test++) {
        if (change_of(comparison, test) != change || bug_at_issue(comparison, test) != NO_BUG)
            continue;
        const char *name = test->name.data;
        size_t length = strcspn(name, ".");
        length += name[length] ? 1 + strcspn(name + length + 1, ".") : 0;
        if (length != title.length || strncmp(name, text_string(&title), length) != 0) {
            add_paragraph(list, text_string(&title));
            text_free(&title);
            text_add_bytes(&title, name, length);
        }
        list->picked[list->count++] = test;
    }
    add_paragraph(list, text_string(&title));
}

static void add_section(Text *out, const Comparison *comparison, Change change)
{
    ChangeList list = {out, comparison,
                       .picked = allocate(comparison->case_count, sizeof(const ComparedCase *))};
    text_add(out, "%s:\n", changes[change].heading);
    for (int rank = 0; rank < comparison->bug_count; rank++) {
        const ComparedBug *bug = comparison->ranked[rank];
        for (int i = 0; i < bug->count; i++)
            if (change_of(comparison, bug->cases[i]) == change &&
                bug_at_issue(comparison, bug->cases[i]) == bug - comparison->bugs)
                list.picked[list.count++] = bug->cases[i];
        add_paragraph(&list, bug->title.data);
    }
    add_by_family(&list, change);
    if (list.left_out)
        text_add(out, "  and %d more, which a comparison of just these two lists\n", list.left_out);
    text_add(out, "\n");
    free(list.picked);
}

/* Lost features, a crash at the start or a scene that fails only after others: no case has them. */
static bool add_new_errors(Text *out, const Record *first, const Record *last)
{
    bool is_new = false;
    for (const char *at = text_string(&last->errors); *at; at += strcspn(at, "\n") + 1)
        is_new |=
            !memmem(text_string(&first->errors), first->errors.length, at, strcspn(at, "\n") + 1);
    if (is_new) {
        text_add(out, "Errors of the run:\n");
        text_add_indented(out, "  ", last->errors.data);
        text_add(out, "\n");
    }
    return is_new;
}

bool describe_changes(Text *out, const Comparison *comparison)
{
    static const char *const verdicts[] = {
        [NO_WORSE] = "is no worse", [PERHAPS_WORSE] = "may be worse", [WORSE] = "is worse"};
    const int last = comparison->run_count - 1;
    const char *first_label = comparison->runs[0].label.data;
    const char *last_label = comparison->runs[last].label.data;
    int counts[CHANGE_COUNT] = {}, dropped = 0, shown = 0;
    const bool errs =
        add_new_errors(out, &comparison->runs[0].record, &comparison->runs[last].record);
    Judgement judgement = errs ? WORSE : NO_WORSE;
    for (int i = 0; i < comparison->case_count; i++) {
        const ComparedCase *test = &comparison->cases[i];
        counts[change_of(comparison, test)]++;
        dropped += test->in[0].fate && !test->in[last].fate && !change_of(comparison, test);
    }
    for (Change change = CHANGE_NONE + 1; change < CHANGE_COUNT; change++) {
        if (counts[change])
            add_section(out, comparison, change);
        if (counts[change] && changes[change].judgement > judgement)
            judgement = changes[change].judgement;
    }
    if (dropped)
        text_add(out, "Not compared: %d case%s that %s has and %s has not.\n", dropped,
                 dropped == 1 ? "" : "s", first_label, last_label);
    text_add(out, "%s %s than %s: ", last_label, verdicts[judgement], first_label);
    for (Change change = CHANGE_NONE + 1; change < CHANGE_COUNT; change++)
        if (counts[change])
            text_add(out, "%s%d %s", shown++ ? ", " : "", counts[change], changes[change].word);
    if (errs)
        text_add(out, "%san error of the run", shown++ ? ", " : "");
    text_add(out, "%s\n", shown ? "" : "nothing differs");
    return judgement != NO_WORSE;
}

void count_fates(const Comparison *comparison, int run, int counts[FATE_COUNT])
{
    memset(counts, 0, FATE_COUNT * sizeof *counts);
    for (int i = 0; i < comparison->case_count; i++)
        counts[comparison->cases[i].in[run].fate]++;
}

static int count_bugs_in(const Comparison *comparison, uint32_t runs, bool alone)
{
    int count = 0;
    for (int i = 0; i < comparison->bug_count; i++) {
        const ComparedBug *bug = &comparison->bugs[i];
        count += bug->name.length && (alone ? bug->runs : bug->runs & runs) == runs;
    }
    return count;
}

void describe_bug_count(Text *out, const Comparison *comparison, int run, bool alone)
{
    const int count = count_bugs_in(comparison, 1U << run, alone);
    bool untriaged = false;
    for (int i = 0; i < comparison->bug_count; i++)
        untriaged |= !comparison->bugs[i].name.length && comparison->bugs[i].runs >> run & 1;
    text_add(out, !untriaged ? "%d" : count ? "%d+" : "?", count);
}

void describe_common_ground(Text *out, const Comparison *comparison)
{
    const uint32_t all = UINT32_MAX >> (MAX_COMPARED_RUNS - comparison->run_count);
    const int bugs = count_bugs_in(comparison, 0, false);
    int passing = 0;
    for (int i = 0; i < comparison->case_count; i++) {
        int run = 0;
        while (run < comparison->run_count && comparison->cases[i].in[run].fate == FATE_PASSED)
            run++;
        passing += run == comparison->run_count;
    }
    if (!bugs && comparison->bug_count)
        text_add(out, "Bugs: not counted, as the failures were not triaged");
    else
        text_add(out, "Bugs: %d, of which %d in every run%s", bugs,
                 count_bugs_in(comparison, all, false),
                 bugs < comparison->bug_count ? "; and failures that were not triaged" : "");
    text_add(out, "\nPassing in every run: %d of %d cases\n", passing, comparison->case_count);
    const char *opening = NO_PIXELS_NOTICE " in";
    for (int run = 0; run < comparison->run_count; run++) {
        if (!comparison->runs[run].record.no_pixels)
            continue;
        text_add(out, "%s %s", opening, comparison->runs[run].label.data);
        opening = ",";
    }
    text_end_line(out);
}

static void add_bug_table(Text *out, const Comparison *comparison)
{
    text_add(out, "\n");
    for (int run = 0; run < comparison->run_count; run++)
        text_add(out, "%4d:", run + 1);
    for (int alone = 0; alone <= 1; alone++) {
        text_add(out, "\n");
        for (int run = 0; run < comparison->run_count; run++) {
            SCOPED_TEXT count = {};
            describe_bug_count(&count, comparison, run, alone);
            text_add(out, "%5s", count.data);
        }
        text_add(out, alone ? "  in no other run" : "  bugs");
    }
    text_add(out, "\n\nFailing cases of each bug, the most widespread first:\n");
    for (int rank = 0; rank < comparison->bug_count; rank++) {
        const ComparedBug *bug = comparison->ranked[rank];
        for (int run = 0; run < comparison->run_count; run++) {
            int count = 0;
            for (int i = 0; i < bug->count; i++)
                count += bug->cases[i]->in[run].bug == bug - comparison->bugs;
            text_add(out, bug->runs >> run & 1 ? "%5d" : "    .", count);
        }
        text_add(out, "  %s\n", bug->title.data);
    }
}

void describe_runs(Text *out, const Comparison *comparison)
{
    for (int run = 0; run < comparison->run_count; run++) {
        const ComparedRun *named = &comparison->runs[run];
        int counts[FATE_COUNT];
        count_fates(comparison, run, counts);
        text_add(out, "%d: %s: %d passed, %d failed, %d skipped", run + 1, named->label.data,
                 counts[FATE_PASSED], counts[FATE_FAILED], counts[FATE_SKIPPED]);
        if (counts[FATE_UNTOLD])
            text_add(out, ", %d passed or skipped", counts[FATE_UNTOLD]);
        text_add(out, "%s", named->record.quick ? " in a quick run" : "");
        text_add(out, "%s", named->record.errors.length ? ", an error of the run" : "");
        text_add(out, named->record.driver.length ? " on %s\n" : "%s\n",
                 text_string(&named->record.driver));
    }
    describe_common_ground(out, comparison);
    if (comparison->run_count > 2 && comparison->bug_count)
        add_bug_table(out, comparison);
    text_add(out, "\n");
}
