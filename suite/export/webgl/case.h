/* One scene as an object that embedded/webgl.js runs. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/scene/chosen.h"

/* Completed, and fitted to what a browser can offer. */
Scene *scene_for_webgl(const Case *test);
/* `arrays` is as in WebglPlan. The `described` probes come with their working. False, with what
 * WebGL 2 lacks or forbids, where it cannot say the scene. */
bool write_webgl_case(Text *out, Text *arrays, const Case *test, const Scene *scene,
                      Chosen described, Text *obstacle);
