/* The chips of OpenGL 2.1 and OpenGL ES 2.0 run out of instructions, registers and loops. No query
 * says when, so the driver's words are all that there is to go by. */
#pragma once

#include "suite/scene/scene.h"

bool is_small_chip(const Caps *caps);
bool says_too_large(const char *words);
/* Whether they turn down a loop of the scene that cannot be unrolled (GLSL ES 1.00, appendix A). */
bool says_no_such_loop(const char *words, const Scene *scene);
