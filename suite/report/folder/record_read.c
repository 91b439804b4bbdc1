#include "suite/report/failures.h"
#include "suite/report/folder/record.h"
#include "suite/util/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Lines lines;
    Record *record;
    Bug *bug;   /* that the next failures are under */
    long cases; /* that the run has, if the file says */
} Reader;

/* What follows "KEY:" and any spaces, or null. */
static char *value_of(const Text *line, const char *key)
{
    if (strncasecmp(text_string(line), key, strlen(key)) != 0)
        return nullptr;
    return line->data + strlen(key) + strspn(line->data + strlen(key), " \t");
}

/* Free text runs to the end of the line, through any '#'. */
static void add_rest(Text *text, const char *start, const Text *comment)
{
    text_add_printable(text, start, strlen(start));
    text_add(text, "%s", *start && comment->length ? " # " : "");
    text_add_printable(text, comment->data, comment->length);
}

static int index_of(const char *word, const char *const *words, int count)
{
    for (int i = 1; word && i < count; i++)
        if (strcasecmp(word, words[i]) == 0)
            return i;
    return 0;
}

static bool read_outcome(const char *word, Row *row)
{
    static const Outcome plain[STATUS_COUNT] = {[STATUS_PASS] = OUTCOME_PASSED,
                                                [STATUS_WARN] = OUTCOME_WARNED,
                                                [STATUS_SKIP] = OUTCOME_SKIPPED};
    row->status = (Status)index_of(word, status_names, STATUS_COUNT);
    row->outcome = status_is_bad(row->status) ? OUTCOME_FAILED : plain[row->status];
    row->started = strcmp(word, STARTED) == 0;
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (outcome_words[outcome] && strcasecmp(word, outcome_words[outcome]) == 0) {
            row->outcome = outcome;
            return true;
        }
    }
    return row->status || row->started;
}

/* NAME,Outcome[,seconds[,Status,kind,signature]], or for a note NAME,Status,kind,message. */
static void read_row(Reader *reader, char *rest, bool is_note, Text *error)
{
    Lines *lines = &reader->lines;
    Record *record = reader->record;
    const char *name = next_field(&rest), *word = next_field(&rest);
    Row row = {.is_note = is_note, .line = lines->number};
    if (!word)
        refuse_line(lines, error, "'%s' has no comma: a line is NAME,Pass", name);
    else if (!read_outcome(word, &row))
        refuse_line(lines, error, "'%s' is no status, as Pass, Fail or Skip is", word);
    else if (!*name || strchr(name, '/'))
        refuse_line(lines, error, "'%s' is not the name of a case", name);
    else if (record->count == MAX_ROWS)
        refuse_line(lines, error, "over the limit of %d cases", MAX_ROWS);
    if (lines->failed)
        return;
    const char *seconds = is_note ? nullptr : next_field(&rest);
    const Status told =
        is_note ? row.status : (Status)index_of(next_field(&rest), status_names, STATUS_COUNT);
    row.seconds = seconds ? strtod(seconds, nullptr) : 0;
    if (told) {
        row.status = told;
        row.kind = (FailureKind)index_of(next_field(&rest), failure_names, FAILURE_KIND_COUNT);
        while (rest && !is_note)
            read_signature_field(&row.signature, next_field(&rest));
        add_rest(&row.message, rest ? rest : "", &lines->comment);
    }
    row.bug = reader->bug ? (int)(reader->bug - record->bugs.items) + 1 : 0;
    text_add_printable(&row.name, name, strlen(name));
    for (char *at = row.name.data; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    APPEND(record->rows, record->count, row);
}

static void read_line(Reader *reader, Text *error)
{
    const Text *line = &reader->lines.line, *comment = &reader->lines.comment;
    Record *record = reader->record;
    char *value = nullptr;
    if ((value = value_of(line, "driver:")) || (value = value_of(comment, "renderer:"))) {
        text_free(&record->driver);
        add_rest(&record->driver, value, line->length ? comment : &(Text){});
    } else if ((value = value_of(line, "bug:"))) {
        reader->bug = append_bug(&record->bugs, BUG_UNTRIAGED, "", "");
        add_rest(&reader->bug->title, value, comment);
    } else if (reader->bug && (value = value_of(line, "bug-is:"))) {
        reader->bug->state =
            (BugState)index_of(next_field(&value), bug_state_names, BUG_STATE_COUNT);
        add_rest(&reader->bug->name, value ? value : "", &(Text){});
    } else if (reader->bug && (value = value_of(line, "bug-has:"))) {
        add_rest(&reader->bug->details, value, comment);
        text_end_line(&reader->bug->details);
    } else if (!line->length && (value = value_of(comment, "known-bug:"))) {
        reader->bug = append_bug(&record->bugs, BUG_KNOWN, "", "");
        add_rest(&reader->bug->name, next_field(&value), &(Text){});
        add_rest(&reader->bug->title, value ? value : "", &(Text){});
    } else if (value_of(line, "run.context,")) { /* of a WebGL page, and no case */
        text_add(&record->errors, "the browser lost the context between two cases\n");
    } else if ((value = value_of(line, "error:"))) {
        add_rest(&record->errors, value, comment);
        text_end_line(&record->errors);
    } else if ((value = value_of(line, "case:"))) {
        read_row(reader, value, true, error);
    } else if (!line->length && (value = value_of(comment, "cases:"))) {
        reader->cases = strtol(value, nullptr, 10);
    } else if (!line->length && value_of(comment, "selection: quick")) {
        record->quick = true;
    } else if (!line->length && value_of(comment, PIXELS_KEY)) {
        record->no_pixels = true;
    } else if (line->length && !read_origin_line(&reader->lines, &record->origin)) {
        read_row(reader, line->data, false, error);
    }
}

bool read_record(Record *record, const char *path, const Text *contents, Text *error)
{
    Reader reader = {.lines = lines_of(path, contents), .record = record};
    while (next_line(&reader.lines, error))
        read_line(&reader, error);
    if (reader.cases)
        record->extent = record->count < reader.cases ? EXTENT_CUT_SHORT : EXTENT_WHOLE;
    else if (value_of(&record->driver, "WebGL"))
        record->extent = EXTENT_UNKNOWN; /* a page can be saved at any time */
    return lines_end(&reader.lines);
}

static bool load_file(Record *record, const char *path, Text *error)
{
    SCOPED_TEXT contents = {};
    return read_file(path, &contents, error) && read_record(record, path, &contents, error);
}

/* Whether the file is there. */
static bool point_at(Text *path, const char *folder, const char *name)
{
    path->length = 0;
    text_add(path, "%s/%s", folder, name);
    return is_ordinary_file(path->data);
}

static bool load_errors(Record *record, const char *path, Text *error)
{
    SCOPED_TEXT contents = {};
    const bool read = read_file(path, &contents, error);
    Lines lines = lines_of(path, &contents);
    while (read && next_line(&lines, error)) {
        if (!value_of(&lines.comment, PIXELS_KEY))
            add_rest(&record->errors, "", &lines.comment);
        text_end_line(&record->errors);
    }
    return lines_end(&lines) && read;
}

static bool pass_over(void *, const char *, Text *)
{
    return true;
}

/* A folder with no record has it in pieces. A journal stays only where some case has not run. */
static bool load_views(Record *record, const char *folder, Text *error)
{
    SCOPED_TEXT path = {}, unheard = {};
    point_at(&record->path, folder, RESULTS_FILE);
    const bool ok =
        load_file(record, record->path.data, error) &&
        (!point_at(&path, folder, BUGS_FILE) || load_file(record, path.data, error)) &&
        (!point_at(&path, folder, FAILURES_FILE) || load_errors(record, path.data, error));
    if (visit_files(folder, (const char *[]){"journal*.txt", nullptr}, 0, pass_over, nullptr,
                    &unheard) > 0)
        record->extent = EXTENT_CUT_SHORT;
    return ok;
}

bool load_record(Record *record, const char *path, Text *error)
{
    if (is_folder(path))
        return point_at(&record->path, path, RECORD_FILE)
                   ? load_file(record, record->path.data, error)
                   : load_views(record, path, error);
    text_add(&record->path, "%s", path);
    /* A results.csv does not show whether --fail-fast ended its run, if anything could have. */
    record->extent = EXTENT_UNKNOWN;
    const bool ok = load_file(record, path, error);
    bool has_failure = false;
    for (int i = 0; i < record->count; i++)
        has_failure |= row_is_unexpected(&record->rows[i]);
    if (record->extent == EXTENT_UNKNOWN && !has_failure && !value_of(&record->driver, "WebGL"))
        record->extent = EXTENT_WHOLE;
    return ok;
}
