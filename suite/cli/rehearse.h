/* Finds out, for --write-baseline, which failures vary from run to run. */
#pragma once

#include "suite/runner/schedule.h"

/* Runs the failures again as if their lines were written, and sets their `seen_leeway`. */
void rehearse_baseline(Pool *pool, Run *run, Arrange *arrange, void *state);
