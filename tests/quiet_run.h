/* A run without reports, for the tools that look at its results. */
#pragma once

#include "suite/cli/options.h"

#include <stdio.h>

/* Ends the program if the options are bad or there is no driver. Every case is run `rounds` times.
 */
Run quiet_run(const Options *options, int rounds);
