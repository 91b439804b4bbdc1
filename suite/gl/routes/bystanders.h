/* Calls that must change nothing that a lookup sees. */
#pragma once

#include "suite/gl/routes/planner.h"

/* Before each draw, once the steps before it are taken. */
void plan_bystander(Planner *planner, const Step *draw);
/* Just before each draw, with all of its state in place. */
void plan_frame_work(Planner *planner, const Step *draw);
/* Around each step: sets state that the step must not heed, or puts it back. */
void switch_idle_state(Planner *planner, const Step *step, bool on);
