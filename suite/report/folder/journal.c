#include "suite/report/folder/journal.h"

#include "suite/util/clock.h"
#include "suite/util/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What --skips withholds is no result of the driver's. */
static void write_result(Text *out, const Result *result)
{
    Row row = row_of(result->withheld ? &(Result){.test = result->test} : result);
    write_row(out, &row);
    row_free(&row);
}

static int compare_case(const void *test, const void *result)
{
    return case_index(test) - case_index(((const Result *)result)->test);
}

static void blame_running(Run *run, const bool *running)
{
    int count = 0;
    for (int i = 0; i < run->count; i++)
        count += running[i];
    for (int i = 0; i < run->count; i++) {
        if (!running[i])
            continue;
        run->results[i].verdict.status = STATUS_CRASH;
        text_add(&run->results[i].message, "it was running when the earlier run died");
        if (count > 1)
            text_add(&run->results[i].message, ", as one of %d; any of them may be to blame",
                     count);
    }
}

static void take_rows(const Record *record, Run *run)
{
    bool *running = allocate(run->count, sizeof *running);
    for (const Row *row = record->rows; row < record->rows + record->count; row++) {
        const Case *test = find_case(row->name.data);
        Result *result =
            test ? bsearch(test, run->results, (size_t)run->count, sizeof *result, compare_case)
                 : nullptr;
        if (!result || result->withheld || result->verdict.status)
            continue;
        running[result - run->results] = row->started;
        result->verdict.status = row->status;
        result->verdict.kind = row->kind;
        result->verdict.signature = row->signature;
        result->seconds = row->seconds;
        text_add(&result->message, "%s", text_string(&row->message));
    }
    blame_running(run, running);
    free(running);
}

static bool check_origin(Journal *journal, const Origin *earlier, Text *error)
{
    const char *path = journal->path.data;
    if (!earlier->count || !journal->libraries_read)
        return refuse(error, "%s does not show which driver it is of: run without --resume", path);
    const char *difference = origin_difference(earlier, &journal->origin);
    return !difference ||
           refuse(error,
                  "%s is of another driver or suite, as this differs: %s. Run without --resume",
                  path, difference);
}

bool resume_from_journal(Journal *journal, Run *run, Text *notes, Text *error)
{
    const char *path = text_string(&journal->path);
    if (!is_ordinary_file(path)) {
        text_add(notes, "Note: there is no unfinished run to resume, so this one starts anew\n");
        return true;
    }
    SCOPED_TEXT contents = {};
    Record record = {};
    bool ok = read_file(path, &contents, error);
    /* A power cut can leave half a line, or zeros. */
    contents.length = strlen(text_string(&contents));
    while (contents.length && contents.data[contents.length - 1] != '\n')
        contents.data[--contents.length] = '\0';
    ok = ok &&
         (read_record(&record, path, &contents, error) || refuse(error, "Run without --resume"));
    ok = ok && (!record.count || check_origin(journal, &record.origin, error));
    journal->resumed = ok && record.count;
    if (journal->resumed)
        take_rows(&record, run);
    text_add(notes, "Resuming: %d of the results are from %s\n",
             run->count - tally_of(run).of[OUTCOME_NOT_RUN], path);
    record_free(&record);
    return ok;
}

bool open_journal(Journal *journal, const Run *run, Text *error)
{
    if (!journal->path.length)
        return true;
    SCOPED_TEXT contents = {};
    write_origin(&contents, &journal->origin, 0);
    for (int i = 0; i < run->count; i++)
        if (run->results[i].verdict.status)
            write_result(&contents, &run->results[i]);
    const bool written = write_file(journal->path.data, &contents, error);
    journal->file = written ? open(journal->path.data, O_WRONLY | O_APPEND) : -1;
    journal->opened = written;
    return written && (journal->file >= 0 ||
                       refuse(error, "cannot write %s: %s\n", journal->path.data, strerror(errno)));
}

/* A journal that cannot be kept must not cost the run. */
static void append(Journal *journal, const Text *line)
{
    errno = ENOSPC; /* which a short write does not set */
    if (journal->file >= 0 &&
        write(journal->file, line->data, line->length) != (ssize_t)line->length) {
        fprintf(stderr, "shadow-cts: the journal ends here: %s\n", strerror(errno));
        close(journal->file);
        journal->file = -1;
    }
}

void journal_libraries(Journal *journal, const Text *libraries, Run *run)
{
    Origin *origin = &journal->origin;
    const int known = origin->count;
    while (journal->path.length && journal->libraries_read < libraries->length) {
        const char *line = libraries->data + journal->libraries_read;
        SCOPED_TEXT path = {};
        text_add_bytes(&path, line, strcspn(line, "\n"));
        origin_add_file(origin, journal->opened ? INPUT_LATE_FILE : INPUT_FILE, path.data);
        journal->libraries_read += path.length + 1;
    }
    if (!journal->opened || origin->count == known)
        return;
    SCOPED_TEXT lines = {};
    write_origin(&lines, origin, known);
    append(journal, &lines);
    /* Which file a late library comes from shows only when it is loaded. */
    for (int i = known; i < origin->count && journal->resumed; i++)
        if (origin_namesake(origin, i))
            text_add(add_problem(run, "resume"),
                     "the earlier run had %s, and this one has %s: run without --resume",
                     origin_namesake(origin, i), origin->inputs[i].name.data);
}

void journal_start(Journal *journal, const Result *result)
{
    SCOPED_TEXT line = text_of("%s," STARTED "\n", result->test->name);
    append(journal, &line);
    if (journal->file >= 0 && (journal->durable || wall_seconds() > journal->last_sync + 1)) {
        fsync(journal->file);
        journal->last_sync = wall_seconds();
    }
}

void journal_result(Journal *journal, const Result *result)
{
    SCOPED_TEXT line = {};
    write_result(&line, result);
    append(journal, &line);
}

void close_journal(Journal *journal, const Run *run, bool reports_written)
{
    if (!journal->opened)
        return;
    /* These did not end the run, even if they were running. */
    SCOPED_TEXT lines = {};
    for (int i = 0; i < run->count; i++)
        if (!run->results[i].verdict.status)
            write_result(&lines, &run->results[i]);
    append(journal, &lines);
    close(journal->file);
    if (reports_written && !tally_of(run).of[OUTCOME_NOT_RUN])
        unlink(journal->path.data);
}

void journal_free(Journal *journal)
{
    text_free(&journal->path);
    origin_free(&journal->origin);
}
