/* What people read while and after the suite runs. */
#pragma once

#include "suite/result/run.h"

typedef struct {
    const Run *run;
    Tally tally;
    int done;
    double last_shown;
} Progress;

void print_driver_details(const Run *run);
void print_opening(const Run *run, const Text *notes);
void show_progress(Progress *progress, const Result *result);
/* `written` is the line that names the reports. */
void print_summary(const Run *run, const char *written);
/* "3100 Pass, 62 Warn, 79 ExpectedFail". */
void describe_statuses(Text *out, const Run *run);
