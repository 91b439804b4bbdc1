/* Drawing a depth pass, by each route. */
#pragma once

#include "suite/gl/routes/pixels.h"

/* One polygon over the whole viewport, that passes the depth test. */
DepthPass covering_pass(double z);
/* Into the framebuffer that is bound, whatever the scene's route for passes is. */
void draw_plain_pass(Planner *planner, const DepthPass *pass, Box box);
void plan_draw_depth(Planner *planner, const Step *step);
