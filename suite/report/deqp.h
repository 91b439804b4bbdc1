/* deqp-runner's protocol: two lines of standard output for each case, and a QPA log. */
#pragma once

#include "suite/run/pool.h"

/* Answers the info probes and runs the cases. False if the log could not be written. */
bool run_for_deqp(Pool *pool, Text *error);
/* Refuses an info probe that it does not know. */
bool check_deqp_probes(const Options *options, Text *error);
