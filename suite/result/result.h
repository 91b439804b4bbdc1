/* A verdict, and what it means under the lists of what is expected. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/result/verdict.h"

/* The three pictures of a failure: see suite/report/frames.h. */
typedef struct {
    Text pixels;
    int width, height;
} Frames;

/* The fewest earlier cases that were found to bring a flake back. */
typedef struct {
    bool sought;
    const Case **cases; /* none if it did not come back */
    int count;
} EarlierCases;

/* How far a known failure differs from run to run. */
typedef struct {
    bool varies;   /* in its signature */
    bool any_kind; /* and even in its kind or status */
    bool may_pass;
} Leeway;

typedef struct {
    const Case *test; /* null as it comes from the pool */
    Verdict verdict;
    /* Printable, and its first line can stand alone. From the pool it has only what the driver
     * lacks, or the error that it gave; describe_result() makes the rest from the next two. */
    Text message;
    Text printed;       /* the last of the driver's own output */
    Evidence *evidence; /* of a scene that was drawn to its end and did not pass */
    Frames frames;
    double seconds;

    Status first_try; /* of a flake, and of any case whose second try went otherwise */
    bool not_retried; /* as a few like it have failed in new processes */
    EarlierCases earlier;

    Status listed; /* in the baseline */
    FailureKind listed_kind;
    Signature listed_signature;
    Leeway leeway;      /* that the baseline gives it */
    Leeway seen_leeway; /* that a new one must give it */
    Text listed_reason;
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
    OUTCOME_KNOWN_FLAKE,
    OUTCOME_FAILED,
    OUTCOME_FIXED, /* in the baseline, but it no longer fails */
    OUTCOME_COUNT
} Outcome;

typedef struct {
    int of[OUTCOME_COUNT];
    int failed_with[STATUS_COUNT];
    int passed, failed, skipped; /* every case that ran is one of these */
} Tally;

/* For a failure that is listed, but not like this: a sentence on what has changed. */
void describe_change(Text *out, const Result *result);
Outcome outcome_of(const Result *result);
bool is_unexpected(const Result *result);
bool is_known_failure(const Result *result);
void count_result(Tally *tally, const Result *result);
/* Moves what a trial found into a case's result. */
void take_trial(Result *result, Result *trial);
void result_free(Result *result);
