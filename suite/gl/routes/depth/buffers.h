/* What is done to the buffers of a framebuffer, short of drawing. */
#pragma once

#include "suite/gl/routes/pixels.h"

/* Unequal ones that cover the area, from the far corner on. Returns how many. */
enum { MAX_PARTS = 3 };
int cut_into_parts(Area area, Area parts[MAX_PARTS]);
/* null ends the scissor test. */
void set_scissor(Planner *planner, const Area *area);
void set_clear_depth(Planner *planner, double depth);
void clear_to_depth(Planner *planner, double depth, Arg buffers);
void clear_stencil(Planner *planner, int value);
/* These three take a framebuffer that is bound; blit() that to draw into. */
void blit(Planner *planner, Arg from, Area source, Arg to, Area target, Arg buffers);
void invalidate_attachment(Planner *planner, Arg framebuffer, GLenum attachment);
void attach_colour(Planner *planner, Box box);
/* Returns a framebuffer with a renderbuffer, SCRATCH_DEPTH, in the texture's format. */
#define SCRATCH_DEPTH OBJECT("scratch_depth")
Arg bind_scratch_depth(Planner *planner, const Texture *shape, Box box, int samples);
void delete_scratch_depth(Planner *planner);
/* Makes ready for glDrawPixels and glCopyPixels at the origin. */
void start_pixel_rectangles(Planner *planner);
