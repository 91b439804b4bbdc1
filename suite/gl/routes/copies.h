/* The data routes that copy depth from another texture. */
#pragma once

#include "suite/gl/routes/images.h"

/* What a data route takes of its texture. A copy or a clear takes one without a flaw. */
typedef enum { UPLOADS, COPIES, COPIES_TO_MIPMAP, COPIES_TO_COMPLETE } Transfer;

void copy_images(Planner *planner, int texture, const Texture *contents);
void copy_tex_sub_images(Planner *planner, int texture, const Texture *contents);
void copy_tex_images(Planner *planner, int texture, const Texture *contents);
void blit_images(Planner *planner, int texture, const Texture *contents);
void copy_clipped_images(Planner *planner, int texture, const Texture *contents);
void draw_pixels(Planner *planner, int texture, const Texture *contents);
void copy_pixels(Planner *planner, int texture, const Texture *contents);
void copy_through_buffers(Planner *planner, int texture, const Texture *contents);
void copy_whole_levels(Planner *planner, int texture, const Texture *contents);
/* Runs `copy` with the texture in the state that it takes. */
void copy_into_texture(Planner *planner, int texture, const Texture *contents, Filler *copy,
                       Transfer transfer);
