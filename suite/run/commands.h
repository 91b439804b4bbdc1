/* What the program can be asked to do. Each returns its exit status; with EXIT_USAGE and
 * EXIT_NO_DRIVER, `error` says why. */
#pragma once

#include "suite/run/run.h"
#include "suite/util/exit_status.h"

typedef ExitStatus CommandFunction(const Options *options, Text *error);

CommandFunction run_suite; /* run_suite.c */
CommandFunction show_help, show_version, list_cases, show_info, show_devices, explain_case,
    reproduce_case, write_golden_pictures;

/* Gives the run an empty result for each case that its options select. */
bool plan_run(Run *run, Text *error);
/* Adds what was tried and what to install. */
ExitStatus refuse_driver(Text *error, const Text *problem);
/* Holds the contexts that the run knows against --expect-renderer, if it was given. */
ExitStatus check_renderer(const Run *run, Text *error);
/* Prints the error, checks that standard output took everything, and returns the final status. */
int conclude(ExitStatus status, Text *error);
