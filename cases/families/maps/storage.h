/* The topics of the `storage` family, which spans several files. */
#pragma once

#include "cases/families/two_maps.h"

extern const Topic odd_sizes, unread_levels; /* storage_sizes.c */
extern const Topic view_chains;              /* storage_views.c */
/* storage_routes.c */
extern const Topic filled_maps, scaled_maps, rendered_maps, bystanders;
/* Two tilted triangles that face opposite ways, and leave a part of each quarter uncovered. */
DepthPass two_triangles(double z);

/* storage_depths.c. The turn of a format among one map of each; 0 for one that takes no turn. */
int map_of_format(Api api, Format format);
/* Gives the texture depths of the case's own. A driver that loses an upload may well show what the
 * case before left in the same memory. */
void fill_for_case(const Params *params, Scene *scene, int texture);
/* One map for each format that the API always has. Returns how many. */
int add_each_format(const Params *params, Scene *scene, bool immutable);
void draw_each_image(Scene *scene);
void upload_anew(const Params *params, Scene *scene, int map);
