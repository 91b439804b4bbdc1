/* One scene as an object that embedded/webgl.js runs. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/scene/reduce.h"

/* What any browser offers, and the extensions that some do. */
Caps webgl_caps(void);
/* `arrays` is as in WebglPlan. The `described` probes come with their working. False, with what
 * WebGL 2 lacks or forbids, where it cannot say the scene. */
bool write_webgl_case(Text *out, Text *arrays, const Case *test, const Scene *scene,
                      Chosen described, Text *obstacle);
