/* The topics of the `history` and `route` families, which span several files. */
#pragma once

#include "cases/families/two_maps.h"

#define HISTORY_SPEC "OpenGL ES 3.2, 2.1, 5.3 and 8.20.1; OpenGL 4.6, 2.1, 5.3 and 8.23.1"

/* history_parameters.c */
extern const Topic parameter_histories, parameter_routes;
/* history_objects.c */
extern const Topic object_histories, target_histories, object_routes, target_routes;
/* route_programs.c */
extern const Topic program_routes, language_routes, language_formats;
/* route_stories.c */
extern const Topic route_stories, unchecked_stories;
/* route_pairs.c */
extern const Topic route_pairs, draw_routes;
