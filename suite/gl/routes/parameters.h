/* Setting and querying the parameters of textures and samplers, in every form of the call. */
#pragma once

#include "suite/gl/routes/planner.h"

/* For the texture that is bound to the target, whatever the routes are. */
void set_bound_parameter(Planner *planner, Arg target, const Step *step);
void plan_set_parameter(Planner *planner, const Step *step);
void set_texture_switch(Planner *planner, int texture, Arg name, bool on);
/* On every cube and sampler object (ARB_seamless_cubemap_per_texture). */
void set_seamless_each(Planner *planner, bool on);
/* Sets those that differ from what the texture has. */
void change_values(Planner *planner, int texture, const double values[PARAM_COUNT]);
bool asks_for_real(const Step *step);
void plan_get_parameter(Planner *planner, const Step *step);
void create_sampler(Planner *planner, int sampler);
