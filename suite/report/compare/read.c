#include "suite/catalog/catalog.h"
#include "suite/report/compare/compare.h"
#include "suite/report/failures.h"
#include "suite/util/files.h"
#include "suite/util/strings.h"

#include <stdlib.h>
#include <string.h>

static Fate fate_of(const Row *row)
{
    static const Fate fates[OUTCOME_COUNT] = {
        [OUTCOME_NOT_RUN] = FATE_MISSING,         [OUTCOME_PASSED] = FATE_PASSED,
        [OUTCOME_WARNED] = FATE_PASSED,           [OUTCOME_SKIPPED] = FATE_SKIPPED,
        [OUTCOME_EXPECTED_FAILURE] = FATE_FAILED, [OUTCOME_KNOWN_FLAKE] = FATE_EXCUSED,
        [OUTCOME_FAILED] = FATE_FAILED,           [OUTCOME_FIXED] = FATE_UNTOLD};
    if (row->outcome == OUTCOME_FIXED && row->status)
        return row->status == STATUS_SKIP ? FATE_SKIPPED : FATE_PASSED;
    return fates[row->outcome];
}

static int by_name(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void list_cases(Comparison *comparison)
{
    static const Row no_row;
    Strings names = {};
    for (int run = 0; run < comparison->run_count; run++) {
        const Record *record = &comparison->runs[run].record;
        for (const Row *row = record->rows; row < record->rows + record->count; row++)
            if (!row->is_note)
                APPEND(names.items, names.count, row->name.data);
    }
    if (names.count)
        qsort(names.items, (size_t)names.count, sizeof *names.items, by_name);
    for (int i = 0; i < names.count; i++) {
        if (i && strcmp(names.items[i], names.items[i - 1]) == 0)
            continue;
        ComparedCase added = {.in = allocate(comparison->run_count, sizeof(Entry))};
        text_add(&added.name, "%s", names.items[i]);
        for (int run = 0; run < comparison->run_count; run++)
            added.in[run] = (Entry){.row = &no_row, .bug = NO_BUG};
        APPEND(comparison->cases, comparison->case_count, added);
    }
    free(names.items);
}

static int is_named(const void *name, const void *test)
{
    return strcmp(name, ((const ComparedCase *)test)->name.data);
}

static ComparedCase *case_of(const Comparison *comparison, const Row *row)
{
    return comparison->case_count
               ? bsearch(row->name.data, comparison->cases, (size_t)comparison->case_count,
                         sizeof(ComparedCase), is_named)
               : nullptr;
}

static bool enter_rows(Comparison *comparison, int run, Text *error)
{
    const Record *record = &comparison->runs[run].record;
    for (const Row *row = record->rows; row < record->rows + record->count; row++) {
        ComparedCase *test = case_of(comparison, row);
        if (!test)
            continue;
        Entry *entry = &test->in[run];
        const Row *earlier = entry->row;
        if (row->is_note) {
            /* Only if results.csv has it failing too: the note may be left from an earlier run. */
            if (entry->fate == FATE_FAILED && (!earlier->status || earlier->status == row->status))
                entry->row = row;
        } else if (entry->fate &&
                   (earlier->outcome != row->outcome || earlier->status != row->status)) {
            return refuse(error, "%s:%d: line %d has %s as %s", record->path.data, row->line,
                          earlier->line, row->name.data,
                          word_for_outcome(earlier->outcome, earlier->status));
        } else {
            *entry = (Entry){fate_of(row), row, NO_BUG};
        }
        comparison->runs[run].is_search |= strcmp(row->name.data, SEARCH_CASE) == 0;
    }
    if (comparison->runs[run].is_search) /* it has no list of cases to fall short of */
        comparison->runs[run].record.extent = EXTENT_WHOLE;
    return true;
}

static void add_bug(Comparison *comparison, const char *title)
{
    ComparedBug added = {};
    text_add(&added.title, "%s", title);
    APPEND(comparison->bugs, comparison->bug_count, added);
}

/* By name. The folders of older releases have only titles. */
static int enter_bug(Comparison *comparison, int run, const Bug *bug)
{
    const char *name = text_string(&bug->name), *title = text_string(&bug->title);
    int index = 0;
    for (; index < comparison->bug_count; index++) {
        const ComparedBug *old = &comparison->bugs[index];
        if (*name && old->name.length ? strcmp(old->name.data, name) == 0
                                      : strcmp(text_string(&old->title), title) == 0)
            break;
    }
    if (index == comparison->bug_count)
        add_bug(comparison, title);
    ComparedBug *entered = &comparison->bugs[index];
    if (!entered->name.length)
        text_add(&entered->name, "%s", name);
    if (!entered->details && bug->details.length)
        entered->details = &bug->details;
    entered->runs |= 1U << run;
    return index;
}

/* Each failure goes where its own run put it. A bug may be there with no case to itself. */
static void enter_bugs(Comparison *comparison, int run)
{
    const Bugs *bugs = &comparison->runs[run].record.bugs;
    int *entered = allocate(bugs->count, sizeof *entered);
    for (int i = 0; i < bugs->count; i++)
        entered[i] = bugs->items[i].name.length && bugs->items[i].state != BUG_GONE
                         ? enter_bug(comparison, run, &bugs->items[i])
                         : NO_BUG;
    for (int i = 0; i < comparison->case_count; i++) {
        Entry *entry = &comparison->cases[i].in[run];
        const int own = entry->row->bug - 1;
        if (own < 0 || (entry->fate != FATE_FAILED && !status_is_bad(entry->row->status)))
            continue;
        if (entered[own] == NO_BUG && bugs->items[own].title.length)
            entered[own] = enter_bug(comparison, run, &bugs->items[own]);
        entry->bug = entered[own];
    }
    free(entered);
}

/* The other failures claim to be no bug, and are shelved by family and by the runs they are in. */
static void shelve_the_rest(Comparison *comparison, ComparedCase *test, int first_shelf)
{
    uint32_t runs = 0;
    for (int run = 0; run < comparison->run_count; run++)
        runs |= (uint32_t)(test->in[run].fate == FATE_FAILED && test->in[run].bug == NO_BUG) << run;
    if (!runs)
        return;
    const Case *known = find_case(test->name.data);
    SCOPED_TEXT title = text_of("Not triaged: %s", known ? known->family->name : "other cases");
    int index = first_shelf;
    while (index < comparison->bug_count &&
           (comparison->bugs[index].runs != runs ||
            strcmp(comparison->bugs[index].title.data, title.data) != 0))
        index++;
    if (index == comparison->bug_count)
        add_bug(comparison, title.data);
    comparison->bugs[index].runs = runs;
    for (int run = 0; run < comparison->run_count; run++)
        if (runs >> run & 1)
            test->in[run].bug = index;
}

static void list_under_bugs(Comparison *comparison, ComparedCase *test)
{
    for (int run = 0; run < comparison->run_count; run++) {
        if (test->in[run].bug == NO_BUG)
            continue;
        ComparedBug *bug = &comparison->bugs[test->in[run].bug];
        if (!bug->count || bug->cases[bug->count - 1] != test) {
            bug->cases = grow(bug->cases, bug->count, sizeof(const ComparedCase *));
            bug->cases[bug->count++] = test;
        }
        /* A search has a case only for what it found, so what the first lacks it did not find. */
        if (run == comparison->run_count - 1 && comparison->runs[run].is_search)
            test->is_new_finding = !(bug->runs & 1);
    }
}

static int by_rank(const void *left, const void *right)
{
    const ComparedBug *a = *(const ComparedBug *const *)left,
                      *b = *(const ComparedBug *const *)right;
    const int differences[] = {!a->name.length - !b->name.length,
                               __builtin_popcount(b->runs) - __builtin_popcount(a->runs),
                               b->count - a->count};
    for (int i = 0; i < COUNT(differences); i++)
        if (differences[i])
            return differences[i];
    return (int)(a - b);
}

static bool join_bugs(Comparison *comparison, Text *error)
{
    int count = 0;
    for (int run = 0; run < comparison->run_count; run++)
        count += comparison->runs[run].record.bugs.count;
    for (int run = 0; run < comparison->run_count && count <= MAX_COMPARED_BUGS; run++)
        enter_bugs(comparison, run);
    const int first_shelf = comparison->bug_count;
    for (int i = 0; i < comparison->case_count && count <= MAX_COMPARED_BUGS; i++) {
        shelve_the_rest(comparison, &comparison->cases[i], first_shelf);
        list_under_bugs(comparison, &comparison->cases[i]);
        count = comparison->bug_count;
    }
    if (count > MAX_COMPARED_BUGS)
        return refuse(error, "the runs are over the limit of %d bugs", MAX_COMPARED_BUGS);
    comparison->ranked = allocate(comparison->bug_count, sizeof(const ComparedBug *));
    for (int i = 0; i < comparison->bug_count; i++)
        comparison->ranked[i] = &comparison->bugs[i];
    qsort(comparison->ranked, (size_t)comparison->bug_count, sizeof(const ComparedBug *), by_rank);
    return true;
}

/* The paths, less the folders that all are in. */
static void label_runs(Comparison *comparison, const char *const *paths)
{
    size_t shared = 0;
    for (const char *slash = paths[0]; (slash = strchr(slash, '/')); slash++) {
        const size_t length = (size_t)(slash + 1 - paths[0]);
        bool all = true;
        for (int i = 0; i < comparison->run_count; i++)
            all = all && strncmp(paths[i], paths[0], length) == 0 &&
                  paths[i][length + strspn(paths[i] + length, "/")];
        shared = all ? length : shared;
    }
    for (int i = 0; i < comparison->run_count; i++) {
        const char *label = paths[i] + shared;
        size_t length = strlen(label);
        while (length > 1 && label[length - 1] == '/')
            length--;
        text_add_printable(&comparison->runs[i].label, label, length);
    }
}

bool read_runs(Comparison *comparison, const char *const *paths, int count, Text *error)
{
    comparison->run_count = count;
    label_runs(comparison, paths);
    for (int i = 0; i < count; i++) {
        ComparedRun *run = &comparison->runs[i];
        if (is_folder(paths[i]))
            text_add(&run->folder, "%s", paths[i]);
        if (!load_record(&run->record, paths[i], error))
            return false;
        if (!run->record.count)
            return refuse(error, "%s has no result", run->record.path.data);
    }
    list_cases(comparison);
    for (int i = 0; i < count; i++)
        if (!enter_rows(comparison, i, error))
            return false;
    return join_bugs(comparison, error);
}

void comparison_free(Comparison *comparison)
{
    for (int run = 0; run < comparison->run_count; run++) {
        text_free(&comparison->runs[run].label);
        text_free(&comparison->runs[run].folder);
        record_free(&comparison->runs[run].record);
    }
    for (int i = 0; i < comparison->case_count; i++) {
        text_free(&comparison->cases[i].name);
        free(comparison->cases[i].in);
    }
    for (int i = 0; i < comparison->bug_count; i++) {
        text_free(&comparison->bugs[i].name);
        text_free(&comparison->bugs[i].title);
        free(comparison->bugs[i].cases);
    }
    free(comparison->cases);
    free(comparison->bugs);
    free(comparison->ranked);
}
