/* One run of the suite, as the reports see it. */
#pragma once

#include "suite/result/bug.h"
#include "suite/util/strings.h"

#define QUICK_NOTICE "A quick run: without --quick, more cases may find more"

typedef struct {
    ContextInfo info;
    Caps caps;
} ContextFacts;

typedef struct {
    ContextFacts facts;
    bool answered; /* false if asking crashed or hung */
    bool crashed_twice;
    Text loss; /* how it did, even if a second try was answered */
    Text extensions;
    Text lost_pixels; /* what a clear or a plain draw gave, if that was tried and is wrong */
} Context;

/* Something that fails the run, and that is no case's doing. */
typedef struct {
    const char *name; /* one word */
    Text message;
} Problem;

typedef struct {
    Result *results; /* in the order of the catalog */
    int count;
    bool quick;   /* it has only quick cases, by --quick */
    Strings lead; /* the names of cases to run first, in this order */
    Context contexts[API_COUNT];
    Problem *problems;
    int problem_count;
    Bugs bugs;             /* once it has ended; each bad result is under one at least */
    bool triage_cut_short; /* its time ran out */
    Text baseline_path;
    Text command; /* that runs cases on the same driver, once their names are added */
    double seconds;
    int signal; /* that ended the run early, or 0 */
} Run;

/* Each problem counts as one that failed. */
Tally tally_of(const Run *run);
bool run_failed(const Run *run);
/* Whether any case reached the driver. */
bool anything_ran(const Run *run);
/* Returns the message, for the caller to add to. Those of one name share it, as a report needs. */
Text *add_problem(Run *run, const char *name);
/* The first context that there is, whose strings name the driver. They are empty if none. */
const ContextInfo *driver_identity(const Run *run);
void run_free(Run *run);
