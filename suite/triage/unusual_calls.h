/* Where to look in a driver: the entry points that a small failing scene needs. */
#pragma once

#include "suite/scene/scene.h"

/* "; calls glBindSamplers, glSamplerParameteriv": the first few that the plainest lookup does
 * not make. Nothing if there is none. */
void add_unusual_calls(Text *out, const Scene *scene, const Caps *caps);
