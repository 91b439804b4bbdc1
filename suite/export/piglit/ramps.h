/* shader_runner has no command that uploads depths. It makes one kind of depth texture: a single
 * level of GL_DEPTH_COMPONENT that runs from 0 to 1 across its width. */
#pragma once

#include "suite/scene/scene.h"

typedef struct {
    /* Gives up formats, levels, routes and OpenGL ES too. The caller has to see that what is left
     * still shows the bug. */
    bool freely;
    Side side;   /* moves the references next to the new depths */
    bool turned; /* swaps s and t, as the new depths are the same all along t */
} Adaptation;

/* The scene on such textures, completed, or null with the reason. */
Scene *scene_for_piglit(const Scene *original, Adaptation adaptation, Text *obstacle);
