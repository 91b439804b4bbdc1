/* What --explore does about the scenes that fail: counts the known, and keeps each new bug once. */
#pragma once

#include "suite/triage/listed.h"
#include "suite/triage/search.h"

/* A new bug, and its scene file. */
typedef struct {
    int bug;
    char *path;
    bool is_older; /* an earlier search left the very same file */
    Status status;
    FailureKind kind;
} Found;

typedef struct {
    Search search;
    Shrinking shrinking;
    Leads bugs;
    Listed listed;
    Run *run; /* gets a problem for what fails and is no bug of one scene */
    const char *folder;
    int seed;
    bool fail_fast;
    Found *found;
    int found_count;
    long unsettled; /* failures that did not come back in a new process */
    long unshrunk;  /* and those that were not tried in one */
    double last_shown;
    Text *error; /* of a file that could not be written */
} Hunt;

void run_hunt(Hunt *hunt, Pool *pool);
/* Scenes, probes, pairs and bugs, in a few lines. */
void describe_hunt(Text *out, const Hunt *hunt, double seconds);
void hunt_free(Hunt *hunt);
