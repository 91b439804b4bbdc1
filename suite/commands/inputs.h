/* What a run's verdicts depend on, but for the driver's libraries. */
#pragma once

#include "suite/commands/goldens.h"
#include "suite/commands/options.h"
#include "suite/report/origin.h"

/* After the survey of the driver. */
void list_inputs(Origin *origin, const Options *options, const Run *run, const Goldens *goldens);
