/* deqp-runner's protocol: two lines of standard output for each case, and a QPA log. */
#pragma once

#include "suite/result/run.h"
#include "suite/util/strings.h"

/* Refuses an info probe that it does not know. */
bool check_deqp_probes(const Strings *probes, Text *error);
/* Starts the log, and answers the info probes. */
void open_deqp_log(Text *log, const Run *run, const Strings *probes);
void start_deqp_case(const char *name);
void end_deqp_case(Text *log, const Run *run, const Result *result);
/* Writes it, unless `path` is NULL, and frees it. The run's problems go to stderr. */
bool close_deqp_log(Text *log, const Run *run, const char *path, Text *error);
