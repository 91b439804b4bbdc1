/* What a scene asks of a context. */
#pragma once

#include "suite/scene/scene.h"

Features scene_needs(const Scene *scene);
/* How much of each limit it uses. */
void scene_usage(const Scene *scene, int usage[LIMIT_COUNT]);
/* Drops the lookups that no probe uses and that the context lacks. Call it before the next. */
void fit_scene(Scene *scene, const Caps *caps);
/* Whether the context can run the scene; if not, `reason` says what it lacks. */
bool scene_is_supported(const Scene *scene, const Caps *caps, Text *reason);
