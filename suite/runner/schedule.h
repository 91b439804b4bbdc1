/* Spreads the cases of a run over a pool. */
#pragma once

#include "suite/runner/earlier_cases.h"

typedef struct {
    Arrange *arrange;
    /* These two may be null. */
    void (*case_started)(void *state, const Result *result);
    void (*case_ended)(void *state, Result *result);
    void *state;
    bool fail_fast;
    /* For a run whose known failures only its caller knows: no case follows one in its process. */
    bool isolate_failures;
    bool retry_all;    /* even what is like failures that a new process has confirmed */
    int flakes_traced; /* to the earlier cases that they need */
} Schedule;

/* Gives a verdict to each result that has none, unless a signal or `fail_fast` ends the run. */
void run_cases(Pool *pool, Run *run, const Schedule *schedule);
