/* What a scene asks of a context. */
#pragma once

#include "suite/scene/usage.h"

Features scene_needs(const Scene *scene);
/* Drops the lookups that no probe uses and that the context lacks. Call it before the next. */
void fit_scene(Scene *scene, const Caps *caps);
/* Whether the context can run the scene, whole or in slices; if not, `reason` says what it lacks.
 */
bool scene_is_supported(const Scene *scene, const Caps *caps, Text *reason);
