/* --write-baseline. */
#pragma once

#include "suite/result/run.h"

/* Refuses a file that is there and is no baseline. */
bool check_baseline_file(const char *path, Text *error);
/* Refuses the baseline of another renderer, whose failures this run would erase or take over. */
bool may_update_baseline(const char *path, const Run *run, Text *notes, Text *error);
/* Keeps every comment of `earlier`, all that it offers, and its lines for cases that this run
 * cannot speak for. A new line goes under the comment of its known bug. */
void write_baseline(Text *out, const Run *run, const Text *earlier);
/* From the file as it is now, and one process at a time: shards may share it. */
bool update_baseline(const char *path, const Run *run, Text *error);
