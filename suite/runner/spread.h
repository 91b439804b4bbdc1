/* Runs a list of trials on all workers, which must be idle. */
#pragma once

#include "suite/runner/pool.h"

typedef struct {
    int count;
    bool (*prepare)(void *state, int index, Trial *trial); /* false to run no more */
    /* The result is the callee's to free. */
    void (*take)(void *state, int index, const Trial *trial, Result *result);
    void *state;
} Spread;

void spread_trials(Pool *pool, const Spread *spread);
