#include "suite/report/journal.h"

#include "suite/report/failures.h"
#include "suite/util/clock.h"
#include "suite/util/files.h"
#include "suite/util/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STARTED "Started"
/* A line of its own: the cases that were running did not end the run. */
#define STOPPED "Stopped"

enum { LONGEST_MESSAGE = 600 };

static void write_title(Text *out, const Run *run)
{
    const ContextInfo *driver = driver_identity(run);
    text_add(out, "# shadow-cts " SHADOW_CTS_VERSION " on %s, %s\n", driver->renderer,
             driver->version);
}

static void write_result(Text *out, const Result *result)
{
    const int length = first_line_length(&result->message);
    text_add(out, "%s,%s,%s,%.3f", result->test->name, status_names[result->finding.status],
             failure_names[result->finding.kind], result->seconds);
    write_signature(out, &result->finding.signature);
    text_add(out, "%s%.*s\n", length ? " # " : "",
             length < LONGEST_MESSAGE ? length : LONGEST_MESSAGE, text_string(&result->message));
}

static int index_of(const char *word, const char *const *words, int count)
{
    for (int i = 0; word && i < count; i++)
        if (strcmp(word, words[i]) == 0)
            return i;
    return 0;
}

static int compare_case(const void *test, const void *result)
{
    return case_index(test) - case_index(((const Result *)result)->test);
}

static void read_entry(Lines *lines, Run *run, bool *running, Text *error)
{
    char *rest = lines->line.data;
    const Case *test = find_case(next_field(&rest));
    const char *word = next_field(&rest), *kind = next_field(&rest), *seconds = next_field(&rest);
    Result *result =
        test ? bsearch(test, run->results, (size_t)run->count, sizeof *result, compare_case) : NULL;
    const Status status = (Status)index_of(word, status_names, STATUS_COUNT);
    if (!word || (status ? !seconds : strcmp(word, STARTED) != 0)) {
        refuse_line(lines, error, "this is no line of a journal: run without --resume");
        return;
    }
    if (!result || result->withheld)
        return;
    running[result - run->results] = !status;
    if (!status || result->finding.status)
        return;
    result->finding.status = status;
    result->finding.kind = (FailureKind)index_of(kind, failure_names, FAILURE_KIND_COUNT);
    result->seconds = strtod(seconds, NULL);
    while (rest)
        read_signature_field(&result->finding.signature, next_field(&rest));
    text_add_printable(&result->message, lines->comment.data, lines->comment.length);
}

static void blame_running(Run *run, const bool *running)
{
    int count = 0;
    for (int i = 0; i < run->count; i++)
        count += running[i];
    for (int i = 0; i < run->count; i++) {
        if (!running[i])
            continue;
        run->results[i].finding.status = STATUS_CRASH;
        text_add(&run->results[i].message, "it was running when the earlier run died");
        if (count > 1)
            text_add(&run->results[i].message, ", as one of %d; any of them may be to blame",
                     count);
    }
}

static bool read_entries(const char *path, const Text *contents, Run *run, Text *error)
{
    Lines lines = lines_of(path, contents);
    bool *running = allocate(run->count, sizeof *running);
    while (next_line(&lines, error)) {
        if (strcmp(lines.line.data, STOPPED) == 0)
            memset(running, 0, (size_t)run->count);
        else if (lines.line.length)
            read_entry(&lines, run, running, error);
    }
    blame_running(run, running);
    free(running);
    return lines_end(&lines);
}

bool resume_from_journal(const Journal *journal, Run *run, Text *notes, Text *error)
{
    const char *path = text_string(&journal->path);
    if (!is_ordinary_file(path)) {
        text_add(notes, "Note: there is no unfinished run to resume, so this one starts anew\n");
        return true;
    }
    Text contents = {0}, title = {0};
    write_title(&title, run);
    bool ok = read_file(path, &contents, error);
    /* A power cut can leave half a line, or zeros. */
    contents.length = strlen(text_string(&contents));
    while (contents.length && contents.data[contents.length - 1] != '\n')
        contents.data[--contents.length] = '\0';
    if (ok && contents.length && strncmp(contents.data, title.data, title.length) != 0)
        ok = refuse(error, "%s is of another driver or version: run without --resume\n", path);
    ok = ok && read_entries(path, &contents, run, error);
    text_add(notes, "Resuming: %d of the results are from %s\n",
             run->count - tally_of(run).of[OUTCOME_NOT_RUN], path);
    text_free(&contents);
    text_free(&title);
    return ok;
}

bool open_journal(Journal *journal, const Run *run, Text *error)
{
    if (!journal->path.length)
        return true;
    Text contents = {0};
    write_title(&contents, run);
    for (int i = 0; i < run->count; i++)
        if (run->results[i].finding.status)
            write_result(&contents, &run->results[i]);
    const bool written = write_file(journal->path.data, &contents, error);
    text_free(&contents);
    journal->file = written ? open(journal->path.data, O_WRONLY | O_APPEND) : -1;
    journal->opened = written;
    return written && (journal->file >= 0 ||
                       refuse(error, "cannot write %s: %s\n", journal->path.data, strerror(errno)));
}

/* Frees the line. A journal that cannot be kept must not cost the run. */
static void append(Journal *journal, Text *line)
{
    errno = ENOSPC; /* which a short write does not set */
    if (journal->file >= 0 &&
        write(journal->file, line->data, line->length) != (ssize_t)line->length) {
        fprintf(stderr, "shadow-cts: the journal ends here: %s\n", strerror(errno));
        close(journal->file);
        journal->file = -1;
    }
    text_free(line);
}

void journal_start(Journal *journal, const Result *result)
{
    Text line = {0};
    text_add(&line, "%s," STARTED "\n", result->test->name);
    append(journal, &line);
    if (journal->file >= 0 && (journal->durable || wall_seconds() > journal->last_sync + 1)) {
        fsync(journal->file);
        journal->last_sync = wall_seconds();
    }
}

void journal_result(Journal *journal, const Result *result)
{
    Text line = {0};
    write_result(&line, result);
    append(journal, &line);
}

void close_journal(Journal *journal, const Run *run, bool reports_written)
{
    if (!journal->opened)
        return;
    Text line = {0};
    text_add(&line, STOPPED "\n");
    append(journal, &line);
    close(journal->file);
    if (reports_written && !tally_of(run).of[OUTCOME_NOT_RUN])
        unlink(journal->path.data);
}
