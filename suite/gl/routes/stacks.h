/* The matrix stacks of the compatibility profile. */
#pragma once

#include "suite/gl/routes/planner.h"

/* The texture matrix of a unit goes by the unit's number. */
enum { MODELVIEW_STACK = MAX_UNITS, PROJECTION_STACK, PROGRAM_STACK, STACK_COUNT };

/* Whether matrices go by the calls of EXT_direct_state_access; and by those for doubles. */
bool loads_directly(const Planner *planner);
bool loads_doubles(const Planner *planner);
Arg numbers_arg(Planner *planner, const double *numbers, int count, bool as_doubles);
/* Adds them to the call, each as an argument of its own. */
void add_numbers(Call *call, const double *numbers, int count, bool as_doubles);

/* By the plainest calls, for a matrix that is not the scene's. */
void load_stack(Planner *planner, int stack, const Matrix *matrix);
/* By the scene's route. Each of the two loads may be null. */
void load_product(Planner *planner, int stack, const Step *left, const Step *right);
void multiply_stack(Planner *planner, int stack, const Matrix *matrix);
/* Leaves the matrix mode as it starts. */
void leave_stacks(Planner *planner);

bool pops_matrices(const Planner *planner);
/* A draw for nothing, between a push and a pop of each stack in use. */
void draw_with_pushed_matrices(Planner *planner, const Step *draw);
void reset_stacks(Planner *planner);
