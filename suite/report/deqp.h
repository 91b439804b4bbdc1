/* deqp-runner's protocol: two lines of standard output for each case, and a QPA log. */
#pragma once

#include "suite/result/run.h"
#include "suite/util/strings.h"

#include <stdio.h>

typedef struct {
    const char *path; /* null for no log */
    FILE *file;
    int error; /* of the first write that failed */
    bool in_case;
    int problems_told;
} DeqpLog;

/* Refuses an info probe that it does not know. */
bool check_deqp_probes(const Strings *probes, Text *error);
/* Starts the log, and answers the info probes. */
void open_deqp_log(DeqpLog *log, const Run *run, const Strings *probes);
void start_deqp_case(DeqpLog *log, const char *name);
/* deqp-runner knows only cases, so one of them crashes in place of the run's problems. */
void end_deqp_case(DeqpLog *log, const Run *run, const Result *result);
/* The run's problems go to stderr. */
bool close_deqp_log(DeqpLog *log, const Run *run, Text *error);
