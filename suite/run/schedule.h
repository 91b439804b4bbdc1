/* Spreads the cases of a run over a pool, and gives a second try to what went wrong after others.
 */
#pragma once

#include "suite/run/pool.h"

typedef struct {
    /* Returns a case's scene, which the schedule frees, and may fill in the rest of its trial. */
    Scene *(*arrange)(void *state, const Case *test, Trial *trial);
    /* These two may be NULL. */
    void (*case_started)(void *state, const Result *result);
    void (*case_ended)(void *state, Result *result);
    void *state;
    bool fail_fast;
    /* For a run whose known failures only its caller knows: no case follows one in its process. */
    bool isolate_failures;
    int preludes; /* for how many flakes one is sought */
} Schedule;

/* Gives a finding to each result that has none, unless a signal or `fail_fast` ends the run. */
void run_cases(Pool *pool, Run *run, const Schedule *schedule);
