/* Two-pass shadow mapping, shared by the families that draw it. */
#pragma once

#include "suite/catalog/family.h"

typedef struct {
    const char *name;
    bool perspective;
} Light;

enum { LIGHT_ORTHOGRAPHIC, LIGHT_PERSPECTIVE, LIGHT_COUNT };
extern const Light lights[LIGHT_COUNT];

/* Draws the occluders into a depth texture and sets up the receiver, all but the bias matrix.
 * `look` tells the golden picture from the family's others. */
void arrange_shadow_scene(const Params *params, Scene *scene, const Light *light,
                          const char *family, const char *look);
/* For a BUILTIN_AXIS: keeps the API's lookup that takes w and nothing more. */
bool is_plain_projective(const Params *params);
