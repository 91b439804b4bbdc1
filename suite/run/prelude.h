/* Finds which earlier cases a flake needs. */
#pragma once

#include "suite/run/schedule.h"

/* Starts from all that the flake's process had run, and leaves the fewest that it can find in a few
 * seconds after which the flake comes back; none if it does not. Every worker must be idle. */
void shorten_prelude(Pool *pool, const Schedule *schedule, Result *flake);
