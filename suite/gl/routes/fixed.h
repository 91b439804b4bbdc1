/* The compatibility profile's own routes: the texture matrix, texgen, and lookups by fixed function
 * or by an assembly program. */
#pragma once

#include "suite/gl/routes/planner.h"

/* A decoy draw, with other texture matrices that are then popped. */
void draw_with_pushed_matrices(Planner *planner, const Step *draw);
bool pops_matrices(const Planner *planner);
/* gl/routes/fixed.c */
void load_texture_matrices(Planner *planner);
void select_fixed_lookup(Planner *planner, int probe);
void disable_fixed_arrays(Planner *planner);
void end_fixed_function(Planner *planner);
