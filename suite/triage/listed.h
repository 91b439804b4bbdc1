/* Tells a new bug from one that the baseline knows. A baseline has only names, so its cases are
 * shrunk for their triggers: each when it first might explain something. */
#pragma once

#include "suite/triage/bugs.h"
#include "suite/triage/shrinking.h"

typedef struct {
    const Case *test;
    Scene *scene;
    Features features;
    bool learnt; /* each of its wrong probes has been put down to a bug */
} ListedCase;

/* A case that the baseline does not list. */
typedef struct {
    const Case *test;
    Features features; /* empty until they are first needed */
} Witness;

typedef struct {
    ListedCase *cases;
    int count;
    Witness *witnesses;
    int witness_count;
} Listed;

/* `path` may be NULL. Fills in the run's baseline_path, and leaves it without results. */
bool read_listed(Listed *listed, const char *path, Run *run, Text *notes, Text *error);
/* Adds to the bugs until one explains the shrunk scene, or no listed case is left that could. */
void consult_listed(Listed *listed, Shrinking *shrinking, Leads *bugs, const Shrunk *shrunk);
/* Adds the bugs of the listed scene files that resemble a probe which has not been shrunk. */
void consult_listed_files(Listed *listed, Shrinking *shrinking, Leads *bugs,
                          const Features *features);
/* Adds the bugs of one listed scene file that has nothing special which the probe lacks. False if
 * no such file is left. */
bool consult_contained_file(Listed *listed, Shrinking *shrinking, Leads *bugs,
                            const Features *features);
void listed_free(Listed *listed);
