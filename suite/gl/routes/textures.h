/* The data routes: how depths get into a texture. */
#pragma once

#include "suite/gl/routes/planner.h"

/* gl/routes/textures.c */
/* How many of the scene's steps come before the textures have images. */
int early_steps(const Planner *planner);
/* The settings that it has among so many first `steps` come before its images. */
void create_texture(Planner *planner, int texture, const Texture *contents, int steps);
void plan_upload(Planner *planner, const Step *step);
void plan_respecify(Planner *planner, const Step *step);
