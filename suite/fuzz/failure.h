/* All that this room knows of running a scene: someone does it, and says how it failed. */
#pragma once

#include "suite/catalog/symptom.h"
#include "suite/scene/scene.h"

enum { NO_PROBE = -1 };

typedef struct {
    Symptom symptom;
    char message[160]; /* the compiler's or the error's, less what varies from scene to scene */
    bool wrong[MAX_PROBES];
    uint32_t site; /* a digest of the top frames of a crash, or 0 */
} Failure;

typedef struct {
    /* Runs a completed scene as if on a new context. False if there is no time left to do so. */
    bool (*run)(void *state, const Scene *scene, Failure *failure);
    /* Is told of each smaller scene that still fails. It may be null. */
    void (*progress)(void *state, const Scene *best);
    void *state;
    const Caps *caps[API_COUNT]; /* null where the driver lacks the API */
} Tester;
