/* The data routes: how depths get into a texture. */
#pragma once

#include "suite/gl/routes/planner.h"

void create_texture(Planner *planner, int texture, const Texture *contents);
/* How many of the scene's steps come before the textures have images. */
int early_steps(const Planner *planner);
void reset_default_texture(Planner *planner);
void plan_upload(Planner *planner, const Step *step);
void plan_respecify(Planner *planner, const Step *step);
