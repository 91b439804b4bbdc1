/* Known failures, in Mesa's `name,Status` format, with the kind of a failure as a third field. */
#pragma once

#include "suite/result/run.h"

typedef struct {
    Status status;
    FailureKind kind; /* FAILURE_NONE: any */
} Expectation;

/* `listed` has an entry for each case of the catalog. Names that are no case go into `notes`. */
bool parse_baseline(const char *path, const Text *contents, Expectation *listed, Text *notes,
                    Text *error);
/* Reads the file, or the one in a folder that is for the run's driver, into the results. What the
 * driver no longer offers becomes a problem of the run. */
bool apply_baseline(const char *path, Run *run, Text *notes, Text *error);
