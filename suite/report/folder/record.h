/* The one record of a run. It grows in the journal, ends up in run.txt, and is what --resume and
 * --compare read. results.csv, failures.csv and bugs.txt are views of it.
 *
 *     driver: softpipe; OpenGL ES 3.1 Mesa 25.0.7
 *     # cases: 2
 *     error: a line of an error of the run
 *     NAME,UnexpectedPass,0.014,Skip, # needs OpenGL ES 3.2
 *     bug: A title
 *     bug-is: known,its_name
 *     bug-has: a line of its details
 *     NAME,ExpectedFail,0.002,Fail,value,wrong=16,at=0a1b2c # expected 1, observed 0
 *
 * A case is under the first of its bugs. One with no "bug-is:" is of an older release. */
#pragma once

#include "suite/report/folder/origin.h"
#include "suite/result/run.h"

#define RECORD_FILE "run.txt"
#define RESULTS_FILE "results.csv"
#define FAILURES_FILE "failures.csv"
#define BUGS_FILE "bugs.txt"
/* The case that stands for the scenes of a search. */
#define SEARCH_CASE "explore"
/* In a journal, in place of an outcome. */
#define STARTED "Started"

enum { MAX_ROWS = 100000 };

typedef struct {
    Text name;
    Outcome outcome;
    double seconds;
    /* From here on, as far as the file tells: results.csv has only "ExpectedFail" for some. */
    Status status;
    FailureKind kind;
    Signature signature;
    Text message;
    int bug;      /* among the record's, from 1; or 0 */
    bool started; /* in a journal: the case is running, unless a later row has it */
    bool is_note; /* of bugs.txt: it has no outcome, and tells more of an earlier row */
    int line;
} Row;

typedef enum { EXTENT_WHOLE, EXTENT_UNKNOWN, EXTENT_CUT_SHORT } Extent;

typedef struct {
    Text path, driver, errors;
    Origin origin; /* of a journal */
    Row *rows;
    int count;
    Bugs bugs;
    Extent extent; /* whether every case that was selected has a row */
    bool no_pixels, quick;
} Record;

/* record.c */
bool row_is_unexpected(const Row *row);
Row row_of(const Result *result);
Record record_of(const Run *run);
/* Adds what other parts of the run have recorded. No failure of theirs is replaced. */
void merge_records(Record *own, Record *others);
void write_row(Text *out, const Row *row);
void write_record(Text *out, const Record *record);
/* `unfinished`: a case that has not run is Missing, and not left out. */
void write_results_csv(Text *out, const Record *record, bool unfinished);
void write_failures_csv(Text *out, const Record *record, bool unfinished);
void write_bug_list(Text *out, const Record *record);
void row_free(Row *row);
void record_free(Record *record);

/* record_read.c */
/* A record, or either view of one that has rows. */
bool read_record(Record *record, const char *path, const Text *contents, Text *error);
/* A result folder of any release, or a file of one, or the CSV of a WebGL page. */
bool load_record(Record *record, const char *path, Text *error);
