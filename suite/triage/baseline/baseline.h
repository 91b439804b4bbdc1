/* Known failures, in Mesa's `name,Status` format, with how they fail in further fields. */
#pragma once

#include "suite/result/run.h"

typedef struct {
    Status status;
    FailureKind kind; /* FAILURE_NONE: any */
    Signature signature;
    uint32_t digest; /* of the case that the line was written for; 0 if it does not say */
    Leeway leeway;
} Expectation;

/* All of a line but the name and the comment. */
void write_expectation(Text *out, const Expectation *line);
/* `listed` has an entry for each case of the catalog. Names that are no case go into `notes`. */
bool parse_baseline(const char *path, const Text *contents, Expectation *listed, Text *notes,
                    Text *error);
/* Reads the file, or the one in a folder that is for the run's driver, into the results. What the
 * driver no longer offers becomes a problem of the run. */
bool apply_baseline(const char *path, Run *run, Text *notes, Text *error);
