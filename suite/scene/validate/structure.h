/* Whether a scene makes sense at all. The model, the shader writer and the planner rely on it. */
#pragma once

#include "suite/scene/scene.h"

typedef struct {
    ScenePart part;
    int index;
} Location;

/* If the scene fails, `reason` says why, and `at` where: the parser turns that into a line. */
typedef bool SceneCheck(const Scene *scene, Location *at, Text *reason);
/* Ranges, references, overloads and routes: the half of validate() that needs no model. */
SceneCheck validate_structure;
/* Looks at neither steps, probes nor routes. */
SceneCheck check_declarations;
/* Its shape alone, given that the earlier textures are valid. */
bool texture_is_valid(const Scene *scene, int index, Text *reason);
/* Whether any of its operands differs between pixels. */
bool probe_varies(const Probe *probe);
