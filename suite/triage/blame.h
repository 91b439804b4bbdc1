/* Puts one failure down to bugs, by experiment: the bug's own scene fails on this driver, and the
 * failure goes when the bug's trigger is taken out. What no bug explains is shrunk into a new one.
 */
#pragma once

#include "suite/triage/bug_scene.h"

enum { MAX_BLAMED = 8 };

typedef struct {
    BugScene *scenes[MAX_BLAMED]; /* see their `bug` */
    int count;
    bool unfinished; /* some of the failure was not looked into */
    bool flaky;      /* as it did not come back in a new process */
} Blame;

/* `scene` is completed. `test` is its case, or null. */
Blame blame_failure(BugScenes *all, const Case *test, const Scene *scene, const Failure *failure,
                    bool may_shrink);
/* For one that did not come back alone: it can be a known race, but does not shrink. */
Blame blame_flake(BugScenes *all, const Scene *scene, const Failure *failure);
bool blames(const Blame *blame, const BugScene *bug);
