/* Lookups by fixed function or by an assembly program. */
#pragma once

#include "suite/gl/routes/planner.h"

void select_fixed_lookup(Planner *planner, int probe);
void disable_fixed_arrays(Planner *planner);
void end_fixed_function(Planner *planner);
