#include "suite/report/folder/record.h"

#include "suite/report/failures.h"

#include <stdlib.h>
#include <string.h>

/* The first line, cut between two characters, and well within what a reader of lists takes. */
static void add_words(Text *out, const char *words)
{
    enum { LONGEST = 400 };
    size_t length = strcspn(words, "\r\n");
    while (length > LONGEST || (length && (words[length] & 0xc0) == 0x80))
        length--;
    text_add_bytes(out, words, length);
}

bool row_is_unexpected(const Row *row)
{
    return row->outcome == OUTCOME_FAILED || row->outcome == OUTCOME_FIXED;
}

Row row_of(const Result *result)
{
    Row row = {.outcome = outcome_of(result),
               .seconds = result->seconds,
               .status = result->finding.status,
               .kind = result->finding.kind,
               .signature = result->finding.signature};
    text_add(&row.name, "%s", result->test->name);
    add_words(&row.message, text_string(&result->message));
    return row;
}

static bool went_wrong(const Result *result)
{
    return status_is_bad(result->finding.status);
}

static Row row_under_bug(const Result *result, const Group *group)
{
    Row row = row_of(result);
    Text title = {0};
    if (result->listed_reason.length && is_known_failure(result))
        text_add(&title, "%s", result->listed_reason.data);
    else
        describe_bug(&title, result, &group->causes);
    add_words(&row.bug, text_string(&title));
    text_free(&title);
    return row;
}

Record record_of(const Run *run)
{
    const ContextInfo *driver = driver_identity(run);
    Record record = {0};
    if (driver->available)
        text_add(&record.driver, "%s; %s", driver->renderer, driver->version);
    for (const Problem *problem = run->problems; problem < run->problems + run->problem_count;
         problem++) {
        text_add_printable(&record.errors, problem->message.data, problem->message.length);
        text_end_line(&record.errors);
    }
    for (int i = 0; i < run->count; i++)
        if (!went_wrong(&run->results[i]))
            APPEND(record.rows, record.count, row_of(&run->results[i]));
    Groups groups = group_failures(run, went_wrong);
    for (const Group *group = groups.items; group < groups.items + groups.count; group++)
        for (int i = 0; i < group->count; i++)
            APPEND(record.rows, record.count, row_under_bug(group->members[i], group));
    groups_free(&groups);
    return record;
}

static int by_name(const void *left, const void *right)
{
    return strcmp((*(const Row *const *)left)->name.data, (*(const Row *const *)right)->name.data);
}

static Row **sorted_rows(const Record *record)
{
    Row **sorted = allocate(record->count, sizeof(Row *));
    for (int i = 0; i < record->count; i++)
        sorted[i] = &record->rows[i];
    qsort(sorted, (size_t)record->count, sizeof(Row *), by_name);
    return sorted;
}

void merge_records(Record *own, Record *others)
{
    Row **sorted = sorted_rows(own);
    int kept = 0;
    for (Row *row = others->rows; row < others->rows + others->count; row++) {
        Row **twin = bsearch(&row, sorted, (size_t)own->count, sizeof(Row *), by_name);
        if (twin && row_is_unexpected(row))
            EXCHANGE(Row, **twin, *row);
        if (twin)
            row_free(row);
        else
            others->rows[kept++] = *row;
    }
    free(sorted);
    for (int i = 0; i < kept; i++)
        APPEND(own->rows, own->count, others->rows[i]);
    others->count = 0;
    text_add(&own->errors, "%s", text_string(&others->errors));
    if (!own->driver.length)
        EXCHANGE(Text, own->driver, others->driver);
}

static const char *kind_word(const Row *row)
{
    return row->kind ? failure_names[row->kind] : "";
}

static void add_outcome(Text *out, const Row *row)
{
    text_add(out, "%s,%s", row->name.data, word_for_outcome(row->outcome, row->status));
}

void write_row(Text *out, const Row *row)
{
    add_outcome(out, row);
    if (row->status)
        text_add(out, ",%.3f,%s,%s", row->seconds, status_names[row->status], kind_word(row));
    if (status_is_bad(row->status))
        write_signature(out, &row->signature);
    text_add(out, "%s%s\n", row->message.length ? " # " : "", text_string(&row->message));
}

static void add_heading(Text *out, const char **bug, const Row *row)
{
    if (strcmp(*bug, text_string(&row->bug)) != 0)
        text_add(out, "\nbug: %s\n", text_string(&row->bug));
    *bug = text_string(&row->bug);
}

void write_record(Text *out, const Record *record)
{
    const char *bug = "";
    text_add(out, "driver: %s\n# cases: %d\n", text_string(&record->driver), record->count);
    for (const char *line = text_string(&record->errors); *line; line = strchr(line, '\n') + 1) {
        text_add(out, "error: ");
        add_words(out, line);
        text_add(out, "\n");
    }
    for (const Row *row = record->rows; row < record->rows + record->count; row++) {
        add_heading(out, &bug, row);
        write_row(out, row);
    }
}

void write_bug_list(Text *out, const Record *record)
{
    const char *bug = "";
    text_add(out, "driver: %s\n", text_string(&record->driver));
    for (const Row *row = record->rows; row < record->rows + record->count; row++) {
        if (!status_is_bad(row->status))
            continue;
        add_heading(out, &bug, row);
        text_add(out, "case: %s,%s,%s,%s\n", row->name.data, status_names[row->status],
                 kind_word(row), text_string(&row->message));
    }
}

static void write_csv(Text *out, const Record *record, bool only_unexpected, bool unfinished)
{
    Row **sorted = sorted_rows(record);
    for (int i = 0; i < record->count; i++) {
        const Row *row = sorted[i];
        if (row->outcome ? only_unexpected && !row_is_unexpected(row) : !unfinished)
            continue;
        add_outcome(out, row);
        text_add(out, only_unexpected ? "\n" : ",%.3f\n", row->seconds);
    }
    free(sorted);
}

void write_results_csv(Text *out, const Record *record, bool unfinished)
{
    write_csv(out, record, false, unfinished);
}

void write_failures_csv(Text *out, const Record *record, bool unfinished)
{
    text_add_indented(out, "# ", text_string(&record->errors));
    write_csv(out, record, true, unfinished);
}

void row_free(Row *row)
{
    text_free(&row->name);
    text_free(&row->message);
    text_free(&row->bug);
}

void record_free(Record *record)
{
    for (int i = 0; i < record->count; i++)
        row_free(&record->rows[i]);
    free(record->rows);
    origin_free(&record->origin);
    text_free(&record->path);
    text_free(&record->driver);
    text_free(&record->errors);
}
