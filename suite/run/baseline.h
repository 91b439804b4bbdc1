/* Known failures, in Mesa's `name,Status` format. Two comments, `# renderer: GLOB` and
 * `# version: GLOB`, say which driver a file is for. */
#pragma once

#include "suite/result/run.h"

/* `listed` has an entry for each case of the catalog. Names that are no case go into `notes`. */
bool parse_baseline(const char *path, const Text *contents, Status *listed, Text *notes,
                    Text *error);
/* Whether the file has a header, and each line of it matches the driver. */
bool baseline_is_for(const Text *contents, const ContextInfo *driver);
/* Reads the file, or the one in a folder that is for the run's driver, into the results. */
bool apply_baseline(const char *path, Run *run, Text *notes, Text *error);

/* The present contents of a baseline that is to be written; nothing if it does not exist yet. */
bool read_earlier_baseline(const char *path, Text *earlier, Text *error);
/* Refuses the baseline of another renderer, whose failures this run would erase or take over. */
bool may_update_baseline(const char *path, const Run *run, const Text *earlier, Text *notes,
                         Text *error);
/* Keeps every comment of `earlier`, and its lines for cases that did not run. */
void write_baseline(Text *out, const Run *run, const Text *earlier);
