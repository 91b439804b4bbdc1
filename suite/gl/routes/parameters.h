/* Setting and querying the parameters of textures and samplers, in every form of the call. */
#pragma once

#include "suite/gl/routes/planner.h"

/* For the texture that is bound to the target, whatever the routes are. */
void set_bound_parameter(Planner *planner, Arg target, const Step *step);
void plan_set_parameter(Planner *planner, const Step *step);
bool asks_for_real(const Step *step);
void plan_get_parameter(Planner *planner, const Step *step);
/* gl/routes/parameters.c */
void create_sampler(Planner *planner, int sampler);
