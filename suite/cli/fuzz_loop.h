/* The fuzz loop: feeds generated scenes to all workers, and hands on those that fail. */
#pragma once

#include "suite/fuzz/generate/generator.h"
#include "suite/runner/pool.h"

typedef struct {
    long scenes, probes, decisive_probes;
    double driver_seconds; /* of CPU time */
} Effort;

typedef struct FuzzLoop FuzzLoop;

struct FuzzLoop {
    Generator *generator;
    long count;             /* of the sequence to go through; 0 for no end */
    int shard, shard_count; /* as in a Selection */
    double deadline;
    /* Gets each scene that does not pass, with one worker idle; or after a signal, for no trial.
     * `number` is the scene's in the sequence, from 1. It may be null. */
    void (*examine)(FuzzLoop *loop, const Scene *scene, Result *result, long number);
    void *state;
    bool stopped; /* it may set this */
    Effort effort;
    Pairs pairs; /* of the scenes that were run */
};

void run_fuzz_loop(FuzzLoop *loop, Pool *pool);
