/* A file that gets each case as it starts and each result as it comes, so that a run which takes
 * the machine down can go on afterwards. It is removed when every case has run. */
#pragma once

#include "suite/result/run.h"

typedef struct {
    Text path; /* empty: there is no journal */
    int file;  /* -1 until it is open */
    bool opened;
    bool durable; /* each start reaches the disk before the case does the driver */
    double last_sync;
} Journal;

/* Takes the results that the file has, if there is one. Cases that were running become crashes. */
bool resume_from_journal(const Journal *journal, Run *run, Text *notes, Text *error);
/* Starts the file anew, with the results that the run already has. */
bool open_journal(Journal *journal, const Run *run, Text *error);
void journal_start(Journal *journal, const Result *result);
void journal_result(Journal *journal, const Result *result);
void close_journal(Journal *journal, const Run *run, bool reports_written);
