/* Whether a scene makes sense at all. The model, the shader writer and the planner rely on it. */
#pragma once

#include "suite/scene/scene.h"

/* Ranges, references, overloads and ways. If the scene is malformed, `reason` says how. */
bool scene_is_well_formed(const Scene *scene, Text *reason);

/* The rest is for the parser, which turns a place into a line. */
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
} Part;

typedef struct {
    Part part;
    int index;
} Place;

typedef bool SceneCheck(const Scene *scene, Place *place, Text *reason);
SceneCheck check_form;
/* Looks at neither steps, probes nor ways. */
SceneCheck check_declarations;
/* Its shape alone, given that the earlier textures are well formed. */
bool texture_is_well_formed(const Scene *scene, int index, Text *reason);
