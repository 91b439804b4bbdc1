/* Feeds generated scenes to all workers, and hands on those that fail. */
#pragma once

#include "suite/fuzz/generate/generator.h"
#include "suite/runner/pool.h"

typedef struct {
    long scenes, probes, decisive_probes;
    double driver_seconds; /* of CPU time */
} Effort;

typedef struct Search Search;

struct Search {
    Generator *generator;
    long count;             /* of the sequence to go through; 0 for no end */
    int shard, shard_count; /* as in a Selection */
    double deadline;
    /* Says of each result whether its scene needs a closer look. It must run no trial, and is also
     * called from within those of `examine`. */
    bool (*is_suspect)(Search *search, const Scene *scene, const Result *result);
    /* That look, with one worker idle; or after a signal, with no trial. `number` is the scene's in
     * the sequence, from 1. */
    void (*examine)(Search *search, const Scene *scene, Result *result, long number);
    void *state;
    bool stopped; /* either function may set it */
    bool examining;
    Effort effort;
    Pairs pairs; /* of the scenes that were run */
};

void run_search(Search *search, Pool *pool);
