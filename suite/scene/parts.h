/* Cuts a scene that takes more texture units or uniforms than a context has into scenes that fit.
 * Each has some of the probes, and all of the history that those depend on. */
#pragma once

#include "suite/scene/scene.h"

typedef struct {
    Scene *scene;
    int *origins;    /* of each probe, its index in the whole scene */
    int added_steps; /* they come before those of the whole scene, which keep their order */
} FittingPart;

typedef struct {
    int count;
    FittingPart parts[MAX_MEMBERS + MAX_UNITS];
} FittingParts;

/* False if even one sampler uniform or one member is too much; `reason` then says what it needs. */
bool split_scene(const Scene *scene, const Caps *caps, FittingParts *parts, Text *reason);
/* For a shader that is too large: parts with fewer members, lookups or literals each. False if the
 * scene has no more than one. */
bool halve_scene(const Scene *scene, FittingParts *parts);
void parts_free(FittingParts *parts);
/* Drops the probes that are not marked, and the draws that are left with none. */
void keep_probes(Scene *scene, const bool *kept);
