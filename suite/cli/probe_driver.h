/* The first step of every command that needs a driver. */
#pragma once

#include "suite/cli/options.h"
#include "suite/runner/pool.h"

/* Fills in the run's contexts and command, and holds the driver against --expect-renderer
 * and check_pixels(). */
ExitStatus probe_driver(const Options *options, Pool *pool, Run *run, Text *error);
/* Without check_pixels(), but it refuses a driver that crashes or hangs on every context. */
ExitStatus probe_working_driver(const Options *options, Pool *pool, Run *run, Text *error);
/* Refuses a driver from which no pixel comes back in any API, unless none is to be judged. */
ExitStatus check_pixels(const Run *run, Text *error);
/* Adds what was tried, and advice. */
ExitStatus refuse_driver(const Text *problem, Text *error);
/* Holds the contexts that the run knows against the expression, unless that is null. */
ExitStatus check_renderer(const char *expression, const Run *run, Text *error);
