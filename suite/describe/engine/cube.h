/* Lookups in a cube map, whose probes give a direction and a reference. */
#pragma once

#include "suite/scene/scene.h"

/* `pass` is one that drew a face, or null. */
void warn_of_cube(Text *out, const Scene *scene, const Step *draw, int lookup,
                  const DepthPass *pass);
