/* Sampler uniforms, the light and bias matrices, and plain uniforms. */
#pragma once

#include "suite/gl/routes/planner.h"

bool sets_uniforms_by_name(const Planner *planner);
/* gl/routes/program.c */
bool uses_glsl(const Scene *scene);
/* The program that has the shader of this stage. */
Arg program_of(Planner *planner, Stage stage);
void use_program(Planner *planner);
/* Where the matrices and the block are read. */
Stage matrix_stage(const Scene *scene);
void set_integer_uniform(Planner *planner, Stage stage, const char *name, int value);
/* `with_later_ones`: where a call can, it sets the rest of an array again. */
void point_sampler(Planner *planner, int uniform, int unit, bool with_later_ones);
Matrix loaded_matrix(const Planner *planner, MatrixName name);
/* Any change of program forgets it (OpenGL 4.6, 7.10). */
void select_subroutine(Planner *planner);
void set_plain_uniforms(Planner *planner);
/* Sets all that the steps so far have set. A new program needs no call for an initial value. */
void set_all_uniforms(Planner *planner, bool is_new);
/* False while there is no program yet: set_all_uniforms() then makes up for it. */
bool can_set_uniforms(Planner *planner);
void plan_point_uniform(Planner *planner, const Step *step);
void plan_load_matrix(Planner *planner, const Step *step);
