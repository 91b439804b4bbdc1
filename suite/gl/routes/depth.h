/* The steps that render into a depth texture. */
#pragma once

#include "suite/gl/routes/planner.h"

void plan_clear_depth(Planner *planner, const Step *step);
void plan_draw_depth(Planner *planner, const Step *step);
void plan_blit_depth(Planner *planner, const Step *step);
