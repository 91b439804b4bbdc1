/* Whether a scene makes sense at all. The model, the shader writer and the planner rely on it. */
#pragma once

#include "suite/scene/scene.h"

typedef enum {
    PART_SETTING, /* a row of setting_fields */
    PART_WAY,     /* by its How */
    PART_TEXTURE,
    PART_SAMPLER,
    PART_UNIFORM,
    PART_LOOKUP,
    PART_BLOCK,
    PART_MEMBER,
    PART_PASS,
    PART_RECEIVER,
    PART_SNIPPET,
    PART_PROBE,
    PART_STEP,
    PART_COUNT
} ScenePart;

typedef struct {
    ScenePart part;
    int index;
} Location;

int part_count(const Scene *scene, ScenePart part);

/* If the scene fails, `reason` says why, and `at` where: the parser turns that into a line. */
typedef bool SceneCheck(const Scene *scene, Location *at, Text *reason);
/* Ranges, references, overloads and ways: the half of validate() that needs no model. */
SceneCheck check_form;
/* Looks at neither steps, probes nor ways. */
SceneCheck check_declarations;
/* Its shape alone, given that the earlier textures are well formed. */
bool texture_is_well_formed(const Scene *scene, int index, Text *reason);
/* Whether any of its operands differs between pixels. */
bool probe_varies(const Probe *probe);
