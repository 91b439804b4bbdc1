/* The bugs that have been seen so far, each by its trigger. */
#pragma once

#include "suite/fuzz/shrink/shrink.h"

enum { NO_BUG = -1 };

typedef struct {
    Trigger *triggers; /* its own first, and then others that shrank to it */
    int trigger_count;
    Text words;
    bool listed;   /* it comes from a case that the baseline lists */
    bool absorbed; /* a later bug has a broader trigger, and has taken over its count */
    long count;    /* of the scenes that it has failed; for the caller to keep */
} Bug;

typedef struct {
    Bug *items;
    int count;
} Bugs;

/* What the bugs make of one failure. */
typedef struct {
    int bug; /* the one that explains the most wrong probes, or NO_BUG */
    int explained, unexplained;
    int probe;         /* the first that none explains, or NO_PROBE */
    Features features; /* of that probe */
} Blame;

Blame blame(const Bugs *bugs, const Scene *scene, const Failure *failure, const Caps *caps);
/* The bug that explains a shrunk scene, or NO_BUG. */
int bug_behind(const Bugs *bugs, const Shrunk *shrunk, const Caps *caps);
/* Files a shrunk scene under the bug that explains it, or else under a new one. `original` are the
 * features of the probe that it was shrunk from. */
int file_bug(Bugs *bugs, const Shrunk *shrunk, const Features *original, const Caps *caps);
/* The bug that stands for this one now. */
int current_bug(const Bugs *bugs, int bug);
void bugs_free(Bugs *bugs);
