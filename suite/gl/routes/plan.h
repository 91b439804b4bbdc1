/* From a scene to its script, by the routes that it takes. */
#pragma once

#include "suite/gl/script/script.h"

Script *plan_scene(const Scene *scene, const Caps *caps);
