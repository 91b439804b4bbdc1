/* One run of the suite, as the reports see it. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/diagnosis/diagnosis.h"
#include "suite/run/options.h"
#include "suite/scene/reduce.h"

typedef enum {
    STATUS_NONE, /* not run, or not listed */
    STATUS_PASS,
    STATUS_WARN,
    STATUS_SKIP,
    STATUS_FAIL,
    STATUS_CRASH,
    STATUS_TIMEOUT,
    STATUS_COUNT
} Status;

extern const char *const status_names[STATUS_COUNT];

/* What a worker found. Plain data, so that it can go through a socket. */
typedef struct {
    Status status;
    bool no_context;
    Causes causes;
    Chosen wrong;
    unsigned wrong_formats; /* a bit for each that a wrong probe read */
    int frame_width, frame_height;
    Work work;
    int probes;
    double cpu_seconds;
    long peak_kilobytes;
} Finding;

typedef struct {
    const Case *test;
    Finding finding;
    Text message; /* printable; its first line can stand alone */
    Text frames;  /* of a failure: see suite/report/frames.h */
    double seconds;
    Status listed; /* in the baseline */
    bool flaky;    /* --flakes matches it */
    bool withheld; /* --skips matches it */
} Result;

/* What a result means for the run. */
typedef enum {
    OUTCOME_NOT_RUN,
    OUTCOME_PASSED,
    OUTCOME_WARNED,
    OUTCOME_SKIPPED,
    OUTCOME_EXPECTED_FAILURE,
    OUTCOME_FLAKE,
    OUTCOME_FAILED,
    OUTCOME_FIXED, /* in the baseline, but it no longer fails */
    OUTCOME_COUNT
} Outcome;

typedef struct {
    ContextInfo info;
    Caps caps;
} ContextFacts;

typedef struct {
    ContextFacts facts;
    bool answered; /* false if asking crashed or hung */
    Text extensions;
} Context;

typedef struct {
    const Options *options;
    Result *results; /* in the order of the catalog */
    int count;
    Context contexts[API_COUNT];
    Text baseline_path;
    double seconds;
    int signal; /* that ended the run early, or 0 */
} Run;

typedef struct {
    int of[OUTCOME_COUNT];
    int passed, failed, skipped; /* every case that ran is one of these */
} Tally;

bool status_is_bad(Status status);
/* A crash or a hang: the worker gave no verdict. */
bool status_is_loss(Status status);
Outcome outcome_of(const Result *result);
bool is_unexpected(const Result *result);
bool is_known_failure(const Result *result);
void count_result(Tally *tally, const Result *result);
Tally tally_of(const Run *run);
/* The first context that there is, whose strings name the driver. They are empty if none. */
const ContextInfo *driver_identity(const Run *run);
void run_free(Run *run);
