/* shader_runner has no command that uploads depths. It makes one kind of depth texture: a single
 * level of GL_DEPTH_COMPONENT that runs from 0 to 1 across its width. */
#pragma once

#include "suite/scene/scene.h"

/* The scene on such textures, completed, or NULL with the reason. `side` moves the references next
 * to the new depths. If `freely`, it also gives up formats, levels, routes and OpenGL ES, and the
 * caller has to see that what is left still shows the bug. */
Scene *scene_for_piglit(const Scene *original, Side side, bool freely, Text *obstacle);
/* The word in "texture shadow2D", or NULL. */
const char *piglit_target(Target target);
