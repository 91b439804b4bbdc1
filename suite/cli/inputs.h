/* What a run's verdicts depend on, but for the driver's libraries. */
#pragma once

#include "suite/cli/goldens.h"
#include "suite/cli/options.h"
#include "suite/report/folder/origin.h"

/* After the survey of the driver. */
void list_inputs(Origin *origin, const Options *options, const Run *run, const Goldens *goldens);
