/* How much of a context's limits a scene takes. */
#pragma once

#include "suite/scene/layout.h"
#include "suite/scene/scene.h"

void scene_usage(const Scene *scene, int usage[LIMIT_COUNT]);
/* Whether the scene as a whole keeps within them. If not, `reason` says what it needs. */
bool keeps_within_limits(const Scene *scene, const Caps *caps, Text *reason);
/* Whether the shader reads this outermost member of the block. Plain uniforms count against a
 * limit, so of those it reads only what some probe asks for. */
bool member_is_read(const Scene *scene, const Layout *layout, int member);
bool uniform_is_read(const Scene *scene, int uniform);
