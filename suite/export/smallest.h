/* Chooses the scene that a reproducer shows: the smallest that its format can say, and that fares
 * on the driver as the case does. */
#pragma once

#include "suite/export/repro.h"

/* How a scene fares. */
typedef struct {
    bool fails;
    int kind; /* the same for two that fail alike */
    const char *status;
    Chosen wrong;
    char complaint[80]; /* see Repro */
} Attempt;

typedef struct {
    const Case *test;
    ReproFormat format;
    bool ran, fails; /* the case, here */
    bool translated; /* it fails only so */
    const DriverChoice *choice;
    const ContextInfo *info[API_COUNT];
    const Caps *caps[API_COUNT];
    Attempt (*attempt)(void *state, const Scene *scene);
    void *state;
    Text trigger; /* of the shrunk scene */
    Text out, obstacle;
} ReproJob;

/* Adds to the job's `out`, or else to its `obstacle`. It takes both scenes, which are completed;
 * `shrunk` may be null. */
bool write_smallest(ReproJob *job, Scene *scene, Scene *shrunk);
