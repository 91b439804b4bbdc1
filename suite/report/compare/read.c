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
    Strings names = {0};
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
               : NULL;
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

static bool enter_bugs(Comparison *comparison, int run, Text *error)
{
    const Record *record = &comparison->runs[run].record;
    const Row *end = record->rows + record->count;
    ComparedCase **cases = allocate(record->count, sizeof(ComparedCase *));
    for (const Row *row = record->rows; row < end && comparison->bug_count <= MAX_COMPARED_BUGS;) {
        const int bug = row->bug;
        const char *title = bug ? text_string(&record->bugs.items[bug - 1].title) : "";
        int count = 0;
        for (; row < end && row->bug == bug; row++) {
            ComparedCase *test = case_of(comparison, row);
            if (test && test->in[run].fate == FATE_FAILED && test->in[run].row == row)
                cases[count++] = test;
        }
        add_titled_bug(comparison, run, title, cases, count);
    }
    free(cases);
    return comparison->bug_count <= MAX_COMPARED_BUGS ||
           refuse(error, "%s: over the limit of %d bugs", record->path.data, MAX_COMPARED_BUGS);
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
        if (!enter_rows(comparison, i, error) || !enter_bugs(comparison, i, error))
            return false;
    finish_bugs(comparison);
    return true;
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
        text_free(&comparison->bugs[i].title);
        free(comparison->bugs[i].cases);
    }
    free(comparison->cases);
    free(comparison->bugs);
}
