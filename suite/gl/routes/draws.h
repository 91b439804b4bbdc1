/* The calls that draw probes. */
#pragma once

#include "suite/gl/routes/planner.h"

void prepare_for_probes(Planner *planner);
void draw_probes_from(Planner *planner, int first, int count);
/* A draw whose results the next one replaces. */
void draw_decoy(Planner *planner, const Step *draw);
