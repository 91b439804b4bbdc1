/* The framebuffer through which a step writes one image of a texture. */
#pragma once

#include "suite/gl/routes/pixels.h"

Box image_box(const Planner *planner, const Step *step);
/* That of the step which is being taken. */
Arg depth_target(Planner *planner);
/* For the route that attaches a texture before it has images. */
void attach_new_texture(Planner *planner, int texture);
/* Attaches the step's image, or with `layered` its whole level. */
Box start_rendering(Planner *planner, const Step *step, bool layered);
void end_rendering(Planner *planner);
/* Call before the texture's name is deleted. */
void forget_attachment(Planner *planner, int texture);
void plan_blit_depth(Planner *planner, const Step *step);
