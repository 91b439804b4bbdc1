/* The record of a run while it grows: each case as it starts and each result as it comes, so that a
 * run which takes the machine down can go on afterwards. It is removed when every case has run. */
#pragma once

#include "suite/report/folder/record.h"

typedef struct {
    Text path; /* empty: there is no journal */
    int file;  /* -1 until it is open */
    bool opened, resumed;
    bool durable; /* each start reaches the disk before the case does the driver */
    double last_sync;
    Origin origin;
    size_t libraries_read;
} Journal;

/* Takes the paths that `libraries` has gained, a line each. Before the journal is open they are
 * those that the driver starts with. */
void journal_libraries(Journal *journal, const Text *libraries, Run *run);
/* Takes the results that the file has, if there is one. Cases that were running become crashes. */
bool resume_from_journal(Journal *journal, Run *run, Text *notes, Text *error);
/* Starts the file anew, with the results that the run already has. */
bool open_journal(Journal *journal, const Run *run, Text *error);
void journal_start(Journal *journal, const Result *result);
void journal_result(Journal *journal, const Result *result);
void close_journal(Journal *journal, const Run *run, bool reports_written);
void journal_free(Journal *journal);
