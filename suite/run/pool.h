/* Spreads a run over its workers. */
#pragma once

#include "suite/run/worker.h"

/* Either function may be NULL. */
typedef struct {
    void (*case_started)(void *state, const Result *result);
    void (*case_ended)(void *state, const Result *result);
    void *state;
} Observer;

typedef struct {
    Run *run;
    Worker *workers;
    /* Start-ups that failed in a row, and the last of them. */
    struct {
        int count;
        Status status;
    } failed_starts[API_COUNT];
} Pool;

Pool pool_for(Run *run);
/* Fills in the run's contexts. False if the driver answered, and has none of them. */
bool survey_driver(Pool *pool, Text *problem);
/* Gives each result a finding, unless a signal or --fail-fast ends the run. */
void run_cases(Pool *pool, const Observer *observer);
void pool_free(Pool *pool);
