/* What --explore does about the scenes that fail: has them triaged, counts those of bugs that the
 * user expects, and keeps each other bug once. */
#pragma once

#include "suite/cli/fuzz_loop.h"
#include "suite/cli/testers.h"
#include "suite/triage/blame.h"

/* A bug that some scene has failed by. */
typedef struct {
    BugScene *bug;
    long scenes;
    bool expected;
    char *path;    /* of the file of a new one */
    bool is_older; /* an earlier run left the very same file */
    Status status;
    FailureKind kind;
} Found;

/* Failures that read alike, and the bug that the last few of them were put down to. */
typedef struct {
    Text words;
    BugScene *bug;
    int agreeing;
} Lookalike;

typedef struct {
    FuzzLoop loop;
    PoolTesters testers;
    BugScenes bugs;
    Run *run;     /* gets a problem for what fails and is no bug of one scene */
    Run expected; /* the whole catalog, under the baseline and --flakes */
    bool excuses_flakes;
    const char *folder;
    int seed;
    bool fail_fast;
    Found *found;
    int found_count;
    Lookalike *lookalikes;
    int lookalike_count;
    long flaky;     /* failures that did not come back in a new process */
    long untriaged; /* and those that were not tried in one */
    Text *error;    /* of a file that could not be written */
} Findings;

void gather_findings(Findings *findings, Pool *pool);
/* Scenes, probes, pairs and bugs, in a few lines. */
void describe_findings(Text *out, const Findings *findings, double seconds);
void findings_free(Findings *findings);
