/* The routes by which a block gets its data, and queries about its layout. */
#pragma once

#include "suite/gl/routes/planner.h"

/* gl/routes/block.c */
void start_block(Planner *planner);
void plan_store_block(Planner *planner, const Step *step);
void attach_block(Planner *planner);
/* A decoy draw by another program that reads the same buffer, if the scene has one. */
void draw_other_reader(Planner *planner, const Step *draw);
void end_block(Planner *planner);
void plan_member_query(Planner *planner, const Step *step);
