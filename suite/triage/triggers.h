/* Puts the failures of a run down to bugs. */
#pragma once

#include "suite/triage/bugs.h"
#include "suite/triage/shrinking.h"

/* Gives unexpected failures their `bug` and `trigger`, for at most so many seconds: shrinks one,
 * sees which others that explains, and goes on with the rest. */
void find_triggers(Pool *pool, Run *run, double seconds);
