/* The order in which a run's cases are handed out. */
#pragma once

#include "suite/result/run.h"

/* Whether the baseline or --flakes says that it may go wrong. */
bool may_go_wrong(const Result *result);
/* Fills `order` with the results that have no verdict yet, and returns how many there are. */
int order_cases(const Run *run, bool in_process, Result **order);
