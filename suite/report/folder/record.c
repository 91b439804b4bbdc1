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
    Row row = {.name = text_of("%s", result->test->name),
               .outcome = outcome_of(result),
               .seconds = result->seconds,
               .status = result->verdict.status,
               .kind = result->verdict.kind,
               .signature = result->verdict.signature};
    add_words(&row.message, text_string(&result->message));
    return row;
}

/* From 1: the bug of this name, or with no name that of this title. It is added if need be. */
static int record_bug(Record *record, const Bug *bug)
{
    const char *name = text_string(&bug->name), *title = text_string(&bug->title);
    for (int i = 0; i < record->bugs.count; i++) {
        Bug *old = &record->bugs.items[i];
        if (strcmp(text_string(&old->name), name) == 0 &&
            (*name || strcmp(text_string(&old->title), title) == 0)) {
            old->state = old->state == BUG_GONE ? bug->state : old->state;
            return i + 1;
        }
    }
    text_add_indented(&append_bug(&record->bugs, bug->state, name, title)->details, "",
                      text_string(&bug->details));
    return record->bugs.count;
}

Record record_of(const Run *run)
{
    const ContextInfo *driver = driver_identity(run);
    Record record = {.no_pixels = driver->no_pixels, .quick = run->quick};
    if (driver->available)
        text_add(&record.driver, "%s; %s", driver->renderer, driver->version);
    if (driver->available && translator()->command)
        text_add(&record.driver, "; %s", translator_title());
    for (const Problem *problem = run->problems; problem < run->problems + run->problem_count;
         problem++) {
        text_add_printable(&record.errors, problem->message.data, problem->message.length);
        text_end_line(&record.errors);
    }
    for (int i = 0; i < run->count; i++)
        APPEND(record.rows, record.count, row_of(&run->results[i]));
    EACH_BUG (bug, &run->bugs) {
        const int number = record_bug(&record, bug);
        for (int i = 0; i < bug->count; i++) {
            Row *row = &record.rows[bug->results[i] - run->results];
            row->bug = row->bug ? row->bug : number;
        }
    }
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
    for (int i = 0; i < others->bugs.count; i++)
        record_bug(own, &others->bugs.items[i]);
    for (Row *row = others->rows; row < others->rows + others->count; row++) {
        if (row->bug)
            row->bug = record_bug(own, &others->bugs.items[row->bug - 1]);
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
    own->quick |= others->quick;
    own->no_pixels |= others->no_pixels;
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

static void add_lines(Text *out, const char *key, const Text *lines)
{
    for (const char *line = text_string(lines); *line; line = strchr(line, '\n') + 1) {
        text_add(out, "%s: ", key);
        add_words(out, line);
        text_add(out, "\n");
    }
}

static void add_heading(Text *out, const Bug *bug)
{
    text_add(out, "\nbug: ");
    add_words(out, text_string(&bug->title));
    text_add(out, "\nbug-is: %s,%s\n", bug_state_names[bug->state], text_string(&bug->name));
    add_lines(out, "bug-has", &bug->details);
}

static void write_under_bugs(Text *out, const Record *record, void (*write)(Text *, const Row *))
{
    for (int bug = 0; bug <= record->bugs.count; bug++) {
        if (bug)
            add_heading(out, &record->bugs.items[bug - 1]);
        for (const Row *row = record->rows; row < record->rows + record->count; row++)
            if (row->bug == bug)
                write(out, row);
    }
}

static void add_notice(Text *out, const Record *record)
{
    text_add(out, "%s", record->no_pixels ? NO_PIXELS_LINE : "");
}

void write_record(Text *out, const Record *record)
{
    text_add(out, "driver: %s\n# cases: %d\n", text_string(&record->driver), record->count);
    add_notice(out, record);
    text_add(out, "%s", record->quick ? "# selection: quick\n" : "");
    add_lines(out, "error", &record->errors);
    write_under_bugs(out, record, write_row);
}

static void write_note(Text *out, const Row *row)
{
    if (status_is_bad(row->status))
        text_add(out, "case: %s,%s,%s,%s\n", row->name.data, status_names[row->status],
                 kind_word(row), text_string(&row->message));
}

void write_bug_list(Text *out, const Record *record)
{
    text_add(out, "driver: %s\n", text_string(&record->driver));
    add_notice(out, record);
    write_under_bugs(out, record, write_note);
}

static void write_csv(Text *out, const Record *record, bool only_unexpected, bool unfinished)
{
    Row **sorted = sorted_rows(record);
    add_notice(out, record);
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
}

void record_free(Record *record)
{
    for (int i = 0; i < record->count; i++)
        row_free(&record->rows[i]);
    free(record->rows);
    bugs_free(&record->bugs);
    origin_free(&record->origin);
    text_free(&record->path);
    text_free(&record->driver);
    text_free(&record->errors);
}
