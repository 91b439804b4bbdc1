/* Tells whether a case is still the one that a baseline's line was written for. */
#pragma once

#include "suite/result/run.h"

/* Of the scene's text and its legal results, on the run's driver. 0 without such a context. */
uint32_t case_digest(const Run *run, const Case *test);
