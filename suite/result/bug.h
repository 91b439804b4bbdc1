/* A bug in one run. Triage makes these, and every report reads them. */
#pragma once

#include "suite/result/result.h"

/* In the order of a report. */
typedef enum {
    BUG_NEW,
    BUG_UNTRIAGED, /* failures that were not looked into: they may be of any bugs */
    BUG_KNOWN,
    BUG_GONE, /* known on this driver, but its own scene passes; it has no results */
    BUG_STATE_COUNT
} BugState;

extern const char *const bug_state_names[BUG_STATE_COUNT];

typedef struct {
    BugState state;
    /* The same in every run, so runs are compared by it. That of a new bug is made of its trigger.
     * Empty if it is untriaged, or from the folder of an older release. */
    Text name;
    Text title;   /* one line */
    Text details; /* lines: the trigger or likely cause, a crash's frames, a compiler's message */
    /* In the order of the catalog. A case with two bugs is under both. None in a record. */
    const Result **results;
    int count;
} Bug;

typedef struct {
    Bug *items; /* by state */
    int count;
} Bugs;

#define EACH_BUG(bug, bugs)                                                                        \
    for (Bug * (bug) = (bugs)->items; (bug) && (bug) < (bugs)->items + (bugs)->count; (bug)++)

/* The pointer lasts until the next one is added. */
Bug *append_bug(Bugs *bugs, BugState state, const char *name, const char *title);
void add_bug_result(Bug *bug, const Result *result);
bool bug_has_result(const Bug *bug, const Result *result);
/* The first that has the result, or null. */
const Bug *first_bug_of(const Bugs *bugs, const Result *result);
int count_bugs(const Bugs *bugs, BugState state);
/* "31 known, 2 new". */
void describe_bug_counts(Text *out, const Bugs *bugs);
void bugs_free(Bugs *bugs);
