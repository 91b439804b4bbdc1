/* Lets the shrinker and triage try their scenes in workers. */
#pragma once

#include "suite/runner/pool.h"
#include "suite/triage/shrinking.h"

typedef struct {
    Testers testers; /* their state is this struct, which must stay where it is */
    Pool *pool;      /* with an idle worker */
    Isolation quick;
    double deadline;
    /* Seconds of CPU time, which do not depend on the machine's load; a hang counts in full. */
    double budget;
    bool has_hung;  /* the caller has seen the driver hang, so quick tries do not wait in full */
    double slowest; /* of the trials that came to an end */
} PoolTesters;

/* With no deadline or budget, and quick tries on any context. */
void start_testers(PoolTesters *own, Pool *pool, const Context contexts[API_COUNT]);
/* For the triage of a run that has ended: so many seconds, or if that is negative, a third of the
 * work that the run took. */
void limit_to_run(PoolTesters *own, const Run *run, double seconds);
/* Of a completed scene whose `result` is from a new process. No scene if that is no failure. */
Shrunk shrink_with_care(PoolTesters *own, const Scene *scene, const Result *result);
/* All in one, for a scene that is fitted to the context. null if it does not fail here; or else a
 * completed scene for the caller to free, which after a signal is the best so far. */
Scene *shrunk_scene(Pool *pool, const Context contexts[API_COUNT], const Scene *scene,
                    Text *trigger);
