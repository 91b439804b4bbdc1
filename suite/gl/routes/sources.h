/* The image that a data route copies from, and where that lies. */
#pragma once

#include "suite/gl/routes/pixels.h"

/* How a data route wants the image held. */
typedef struct {
    bool bare;    /* without decoys beside it */
    bool doubled; /* in size */
    bool mirrored[2];
    bool transfers; /* the copy heeds the depth scale and bias */
    bool by_name;   /* and not through a framebuffer */
} Sketch;

typedef struct {
    Arg name, target;
    Texel image;
    Area area;       /* of the image, among decoys */
    Arg framebuffer; /* it is bound, unless the sketch is by name */
} CopySource;

/* It has the box's rows, and lasts until the next one is made or release_source() is called. */
CopySource make_source(Planner *planner, const Texture *contents, Box box, Sketch sketch);
void release_source(Planner *planner);
/* SPARE_TEXTURE, immutable and complete, with the contents of `shape`. */
void make_spare_texture(Planner *planner, const Texture *shape);
/* Returns how many there are. */
int attachments_for(const Planner *planner, const Texture *contents, Arg points[2]);
/* glDrawPixels of the box, at the origin of the bound framebuffer. */
void draw_depth_pixels(Planner *planner, const Texture *contents, Box box);
/* Pixel rectangles write depth as fragments do, behind the depth test. */
void switch_depth_writes(Planner *planner, bool on);
