/* What people read while and after the suite runs. */
#pragma once

#include "suite/run/run.h"

typedef struct {
    const Run *run;
    Tally tally;
    int done;
    double last_shown;
} Progress;

void print_driver_details(const Run *run);
void print_opening(const Run *run, const Text *notes);
/* An Observer's function; `state` is a Progress. */
void show_progress(void *state, const Result *result);
void print_summary(const Run *run, bool reports_written);
/* The line that counts warnings, expected failures and the like. */
void describe_asides(Text *out, const Tally *tally);
