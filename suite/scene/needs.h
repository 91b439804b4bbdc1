/* What a scene asks of a context. */
#pragma once

#include "suite/scene/usage.h"

Requirements scene_needs(const Scene *scene);
/* Whether a member that is no matrix has a major order of its own. */
bool orders_any_member(const Block *block);
/* Drops the lookups that no probe uses and that the context lacks, and asks for the GLSL that
 * spells such orders out, where the context has it. Call it before the next. */
void fit_scene(Scene *scene, const Caps *caps);
/* Whether the context can run the scene, whole or in parts; if not, `reason` says what it lacks.
 */
bool scene_is_supported(const Scene *scene, const Caps *caps, Text *reason);
