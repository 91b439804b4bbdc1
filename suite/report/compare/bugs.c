/* Which failures of which runs are one bug. */
#include "suite/catalog/catalog.h"
#include "suite/report/compare/compare.h"

#include <stdlib.h>
#include <string.h>

/* Whether no earlier run has the case under the same bug. */
static bool is_first_mention(const ComparedCase *test, int run)
{
    for (int earlier = 0; earlier < run; earlier++)
        if (test->in[earlier].bug == test->in[run].bug)
            return false;
    return test->in[run].bug != NO_BUG;
}

static bool may_be_alike(const Entry *entry, const Entry *other)
{
    return (!entry->row->status || entry->row->status == other->row->status) &&
           (!entry->row->kind || entry->row->kind == other->row->kind);
}

static void put_under(Comparison *comparison, int index, ComparedCase *test, int run)
{
    ComparedBug *bug = &comparison->bugs[index];
    bool listed = false;
    for (int other = 0; other < comparison->run_count; other++)
        listed |= test->in[other].bug == index;
    test->in[run].bug = index;
    if (listed)
        return;
    bug->cases = grow(bug->cases, bug->count, sizeof(const ComparedCase *));
    bug->cases[bug->count++] = test;
}

/* One that has over half of these cases, and of whose own they are over half; or NO_BUG. */
static int find_similar_bug(const Comparison *comparison, int run, ComparedCase *const *cases,
                            int count)
{
    int *shared = allocate(comparison->bug_count, sizeof *shared), found = NO_BUG;
    for (int i = 0; i < count; i++)
        for (int earlier = 0; earlier < run; earlier++)
            if (is_first_mention(cases[i], earlier) &&
                may_be_alike(&cases[i]->in[run], &cases[i]->in[earlier]))
                shared[cases[i]->in[earlier].bug]++;
    for (int i = 0; i < comparison->bug_count && found == NO_BUG; i++)
        if (2 * shared[i] > count && 2 * shared[i] > comparison->bugs[i].count)
            found = i;
    free(shared);
    return found;
}

static int new_bug(Comparison *comparison, const char *title)
{
    ComparedBug bug = {0};
    text_add(&bug.title, "%s", title);
    APPEND(comparison->bugs, comparison->bug_count, bug);
    return comparison->bug_count - 1;
}

void add_titled_bug(Comparison *comparison, int run, const char *title, ComparedCase *const *cases,
                    int count)
{
    if (!*title || !count)
        return;
    int index = 0;
    while (index < comparison->bug_count && strcmp(comparison->bugs[index].title.data, title) != 0)
        index++;
    /* In a search one name need not mean one scene. */
    if (index == comparison->bug_count)
        index = comparison->runs[run].is_search ? NO_BUG
                                                : find_similar_bug(comparison, run, cases, count);
    if (index == NO_BUG)
        index = new_bug(comparison, title);
    for (int i = 0; i < count; i++)
        if (cases[i]->in[run].bug == NO_BUG)
            put_under(comparison, index, cases[i], run);
}

static bool lacks_bug(const Entry *entry)
{
    return entry->fate == FATE_FAILED && entry->bug == NO_BUG;
}

/* An older folder, or a browser's results, name no bugs. Another run may. */
static void borrow_bugs(Comparison *comparison, ComparedCase *test)
{
    for (int run = 0; run < comparison->run_count; run++) {
        Entry *entry = &test->in[run];
        for (int other = 0; other < comparison->run_count && lacks_bug(entry); other++) {
            if (may_be_alike(entry, &test->in[other]))
                entry->bug = test->in[other].bug;
        }
    }
}

/* The failures that are left count as one bug if they have one claim, and are in the same runs. */
typedef struct {
    const Topic *topic;
    uint32_t runs;
    int bug;
} Likeness;

/* "builtin.*.cube.*.range", for the parts that all the names share. */
static void name_by_pattern(ComparedBug *bug)
{
    const char *first = bug->cases[0]->name.data;
    const char **parts = allocate(bug->count, sizeof *parts);
    for (int i = 0; i < bug->count; i++)
        parts[i] = bug->cases[i]->name.data;
    for (bool go_on = true; go_on; first = parts[0]) {
        const size_t length = strcspn(first, ".");
        bool same = true, ends_together = true;
        for (int i = 0; i < bug->count; i++) {
            const size_t own = strcspn(parts[i], ".");
            same &= own == length && strncmp(parts[i], first, length) == 0;
            ends_together &= !parts[i][own] == !first[length];
            parts[i] += own + (parts[i][own] != '\0');
        }
        go_on = ends_together && first[length];
        if (same && ends_together)
            text_add(&bug->title, "%.*s", (int)length, first);
        else
            text_add(&bug->title, "*");
        text_add(&bug->title, "%s", go_on ? "." : "");
    }
    free(parts);
}

static void group_the_rest(Comparison *comparison)
{
    Likeness *kinds = NULL;
    int count = 0;
    for (ComparedCase *test = comparison->cases; test < comparison->cases + comparison->case_count;
         test++) {
        Likeness own = {0};
        for (int run = 0; run < comparison->run_count; run++)
            own.runs |= (uint32_t)lacks_bug(&test->in[run]) << run;
        if (!own.runs)
            continue;
        const Case *known = find_case(test->name.data);
        own.topic = known ? known->topic : NULL;
        int i = 0;
        while (i < count && (kinds[i].topic != own.topic || kinds[i].runs != own.runs))
            i++;
        if (i == count) {
            own.bug = new_bug(comparison, "");
            APPEND(kinds, count, own);
        }
        for (int run = 0; run < comparison->run_count; run++)
            if (own.runs >> run & 1)
                put_under(comparison, kinds[i].bug, test, run);
    }
    for (int i = 0; i < count; i++)
        name_by_pattern(&comparison->bugs[kinds[i].bug]);
    free(kinds);
}

/* A search has a case only for what it found, so what the first run lacks it did not find. */
static void mark_new_findings(Comparison *comparison)
{
    const int last = comparison->run_count - 1;
    bool *in_first = allocate(comparison->bug_count, sizeof *in_first);
    for (int i = 0; i < comparison->case_count; i++)
        if (comparison->cases[i].in[0].bug != NO_BUG)
            in_first[comparison->cases[i].in[0].bug] = true;
    for (int i = 0; i < comparison->case_count; i++) {
        const int bug = comparison->cases[i].in[last].bug;
        comparison->cases[i].is_new_finding =
            comparison->runs[last].is_search && bug != NO_BUG && !in_first[bug];
    }
    free(in_first);
}

void finish_bugs(Comparison *comparison)
{
    for (int i = 0; i < comparison->case_count; i++)
        borrow_bugs(comparison, &comparison->cases[i]);
    group_the_rest(comparison);
    mark_new_findings(comparison);
}

int count_failures(const Comparison *comparison, const ComparedBug *bug, int run)
{
    int count = 0;
    for (int i = 0; i < bug->count; i++)
        count += bug->cases[i]->in[run].bug == bug - comparison->bugs;
    return count;
}
