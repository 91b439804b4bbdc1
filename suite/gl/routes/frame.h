/* Framebuffers and vertex arrays: what is drawn into, and from. */
#pragma once

#include "suite/gl/routes/planner.h"

/* In place of a layer, it makes a layered attachment. */
enum { EVERY_LAYER = -1 };

void bind_depth_framebuffer(Planner *planner, Arg framebuffer);
void return_to_frame(Planner *planner);
/* With its stencil, if it has one. */
Arg attachment_for(const Texture *shape);
/* Both leave the framebuffer bound, and the second checks that it is complete. */
void attach_image(Planner *planner, Arg framebuffer, Arg binding, Arg attachment, int texture,
                  Texel image);
void attach_depth(Planner *planner, Arg framebuffer, Arg attachment, int texture, Texel image);
void bind_vertex_array(Planner *planner);
void load_buffer(Planner *planner, Arg buffer, Arg data);
/* Points attributes 0, 1... at interleaved floats in the bound buffer. */
void point_attributes(Planner *planner, const int *widths, int count);
void plan_frame(Planner *planner);
void plan_read_back(Planner *planner);
