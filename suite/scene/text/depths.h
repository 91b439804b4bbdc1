/* A texture's contents in few statements: a background, and the runs of texels that differ. */
#pragma once

#include "suite/scene/scene.h"

void print_depths(Text *out, const Scene *scene, int index);
