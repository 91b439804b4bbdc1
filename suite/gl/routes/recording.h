/* The routes that keep calls or state for later: display lists and the attribute stack. */
#pragma once

#include "suite/gl/routes/planner.h"

void start_recording(Planner *planner);
/* What the routes do just before a draw, for it to cover or to ignore. */
void plan_decoys(Planner *planner, const Step *draw);
