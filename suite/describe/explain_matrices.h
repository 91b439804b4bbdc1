/* The light and bias matrices of a scene, for an engine's author. */
#pragma once

#include "suite/scene/scene.h"

/* A line each for the world point, and for it after the light and the bias. */
void describe_point(Text *out, const Scene *scene, int probe);
/* A paragraph for each thing that is legal, but surely not meant. */
void warn_of_matrices(Text *out, const Scene *scene);
