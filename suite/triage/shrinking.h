/* Lets the shrinker try its scenes in workers. */
#pragma once

#include "suite/fuzz/shrink/shrink.h"
#include "suite/runner/pool.h"

typedef struct {
    Tester tester; /* its state is this struct, which must stay where it is */
    Pool *pool;    /* with an idle worker */
    double deadline;
    Isolation isolation;
    bool seeks_hang;
    double slowest; /* of the trials that came to an end */
} Shrinking;

/* With no deadline. */
void start_shrinking(Shrinking *shrinking, Pool *pool, const Context contexts[API_COUNT]);
Failure failure_of(const Result *result, const Scene *scene);
/* Runs a completed scene. False if it does not fail, or if time runs out. */
bool fails_on_any_context(Shrinking *shrinking, const Scene *scene, Failure *failure);
/* Each try is on a new context, and the result is confirmed in a new process. A terminal shows
 * progress. */
Shrunk shrink_in_pool(Shrinking *shrinking, const Scene *scene, const Failure *failure, int probe);
/* A new context can cost more than all the rest of a try, so here the tries share theirs, and a
 * hang is not waited for in full. The result has no scene if this one does not fail then. */
Shrunk shrink_in_a_hurry(Shrinking *shrinking, const Scene *scene, const Failure *failure,
                         int probe);
/* Keeps a hurried result if it fails in a new process, and else shrinks the scene again in new
 * ones. False, with no scene left, if that does not fail in one either. */
bool confirm_shrunk(Shrinking *shrinking, Shrunk *shrunk, const Scene *scene,
                    const Failure *failure, int probe);
/* As a scene file, with the trigger in a comment. */
void print_shrunk(Text *out, const Shrunk *shrunk);

/* All in one, for a scene that is fitted to the context. NULL if it does not fail here; or else a
 * completed scene for the caller to free, which after a signal is the best so far. */
Scene *shrunk_scene(Pool *pool, const Scene *scene, Text *trigger);
