/* The light and bias matrices as state of the compatibility profile, in place of uniforms. */
#pragma once

#include "suite/gl/routes/planner.h"

/* Does nothing if no matrix has changed, or if they are uniforms. */
void load_built_in_state(Planner *planner);
/* These belong to the assembly program that is bound. */
void load_local_parameters(Planner *planner);
bool generates_coordinates(const Planner *planner);
