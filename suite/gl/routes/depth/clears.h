/* Clearing one image of a texture, by each route. */
#pragma once

#include "suite/gl/routes/planner.h"

void plan_clear_depth(Planner *planner, const Step *step);
