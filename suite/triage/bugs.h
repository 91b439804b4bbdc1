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
} Lead;

typedef struct {
    Lead *items;
    int count;
} Leads;

/* What the bugs make of one failure. */
typedef struct {
    int bug; /* the one that explains the most wrong probes, or NO_BUG */
    int explained, unexplained;
    int probe;         /* the first that none explains, or NO_PROBE */
    Features features; /* of that probe */
} Blame;

Blame blame(const Leads *bugs, const Scene *scene, const Failure *failure, const Caps *caps);
/* The bug that explains a shrunk scene, or NO_BUG. */
int bug_behind(const Leads *bugs, const Shrunk *shrunk, const Caps *caps);
/* Files a shrunk scene under the bug that explains it, or else under a new one. `original` are the
 * features of the probe that it was shrunk from. */
int file_bug(Leads *bugs, const Shrunk *shrunk, const Features *original, const Caps *caps);
/* The bug that stands for this one now. */
int current_bug(const Leads *bugs, int bug);
void leads_free(Leads *bugs);
