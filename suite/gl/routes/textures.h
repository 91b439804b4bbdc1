/* The data routes: how depths get into a texture. */
#pragma once

#include "suite/gl/routes/planner.h"

/* gl/routes/textures.c */
void create_texture(Planner *planner, int texture, const Texture *contents);
void plan_upload(Planner *planner, const Step *step);
void plan_respecify(Planner *planner, const Step *step);
