/* Finds which earlier cases a flake needs. */
#pragma once

#include "suite/runner/pool.h"

/* Returns a case's scene, for the caller to free, and may fill in the rest of its trial. */
typedef Scene *Arrange(void *state, const Case *test, Trial *trial);

/* Starts from all that the flake's process had run, and leaves the fewest that it can find in a few
 * seconds after which the flake comes back; none if it does not. Every worker must be idle. */
void reduce_earlier_cases(Pool *pool, Arrange *arrange, void *state, Result *flake);
