/* The one gate for scenes, wherever they come from. Behind it nothing checks again. */
#pragma once

#include "suite/scene/validate/structure.h"

/* Whether the scene is valid, some driver can run it, it raises no GL error but those that it
 * checks, and the model can judge it. If not, `reason` says why. Single probes may be undefined, as
 * long as something is judged. It makes no difference whether the scene has been completed. */
bool validate(const Scene *scene, Text *reason);
/* The same, with the part of the scene that is at fault. */
SceneCheck check_validity;
