/* From a result to a failure, and from that to a small scene that fails in a new process. */
#pragma once

#include "suite/fuzz/shrink/shrink.h"
#include "suite/result/result.h"

typedef struct {
    Scene *scene; /* completed */
    char *text;
    Failure failure;
} Experiment;

/* All that triage knows of the driver. */
typedef struct {
    Tester quick; /* its tries may share a process and a context, and give up on a hang early */
    Tester alone; /* each in a new process */
    /* Quick tries, side by side. False if there was no time for them all. */
    bool (*run_all)(void *state, Experiment *experiments, int count);
} Testers;

Failure failure_of(const Result *result, const Scene *scene);
/* With quick tries. The result has no scene if the failure does not hold up in those. */
Shrunk shrink_in_a_hurry(const Testers *testers, const Scene *scene, const Failure *failure,
                         int probe);
/* Keeps a hurried result if it fails in a new process, and else shrinks the scene again in new
 * ones. False, with no scene left, if that does not fail in one either. */
bool confirm_shrunk(const Testers *testers, Shrunk *shrunk, const Scene *scene,
                    const Failure *failure, int probe);
/* As a scene file, with the trigger in a comment. */
void print_shrunk(Text *out, const Shrunk *shrunk);
