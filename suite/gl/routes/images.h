/* Making textures, and uploading or clearing their images. */
#pragma once

#include "suite/gl/routes/pixels.h"

typedef void BoxWriter(Planner *planner, int texture, const Texture *contents, Box box);
typedef void Filler(Planner *planner, int texture, const Texture *contents);

/* A whole level, or one face of it. */
BoxWriter specify_box;
BoxWriter replace_box;
void specify_levels(Planner *planner, int texture, const Texture *contents);
void specify_backwards(Planner *planner, int texture, const Texture *contents);
void replace_levels(Planner *planner, int texture, const Texture *contents);
void replace_backwards(Planner *planner, int texture, const Texture *contents);
void replace_tiles(Planner *planner, int texture, const Texture *contents);
void replace_invalidated(Planner *planner, int texture, const Texture *contents);
/* A call that replaces the box, up to its format. */
Call start_sub_image(Planner *planner, int texture, const Texture *contents, Box box);
/* In the layout and type of its format. */
void get_image(Planner *planner, int texture, Arg target, int level, Arg room);
void clear_image(Planner *planner, Arg texture, int level, const TypeInfo *type, float depth);
void clear_box(Planner *planner, int texture, Box box, const TypeInfo *type, float depth);
void clear_levels(Planner *planner, int texture, const Texture *contents);
void plan_view(Planner *planner, Arg name, const Texture *view);
/* The bare object, or the view. */
void name_texture(Planner *planner, int texture, const Texture *contents);
void give_storage(Planner *planner, int texture, const Texture *contents);
