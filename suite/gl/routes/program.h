/* The routes by which the lookup program comes to be in use. Those that replace a program start
 * with a decoy and make the change at the first draw, when nothing else changes with it. */
#pragma once

#include "suite/gl/routes/planner.h"

void start_program(Planner *planner);
/* Goes through the rest of the program route. `draw` is the draw that comes next, or null. */
void finish_program(Planner *planner, const Step *draw);
void end_program(Planner *planner);
