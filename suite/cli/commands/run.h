/* For tools that run cases themselves. */
#pragma once

#include "suite/cli/options.h"

/* Gives the run an empty result for each case that the options select. */
bool plan_run(const Options *options, Run *run, Text *error);
/* As it suits the context that the run has found. */
Scene *arrange_for_run(const Run *run, const Case *test);
