/* A cure is a reduction that takes a part of a trigger out of the bug's own scene. It can then be
 * made in any other scene, to see whether that fails by the same bug. */
#pragma once

#include "suite/fuzz/shrink/reductions.h"
#include "suite/fuzz/shrink/trigger.h"

typedef struct {
    const Reduction *reduction;
    int variant, index;                                    /* in the bug's scene */
    Features takes;                                        /* of the trigger */
    int side_effects;                                      /* other features that come or go */
    enum { CURE_UNTRIED, CURE_WORKS, CURE_VOID } standing; /* for the caller to keep */
} Cure;

typedef struct {
    Cure *items; /* the gentlest first */
    int count;
} Cures;

/* A wrong probe, or NO_PROBE, in a completed scene. */
typedef struct {
    const Scene *scene;
    int probe;
    const Caps *caps;
} Patient;

Features features_at(const Patient *patient);
Cures find_cures(const Patient *own, const Features *trigger);
/* Changes each part that is like the one in the bug's `own` scene. Outside blocks, the probes keep
 * their numbers. Completed, or null if there is no such scene. */
Scene *cured_scene(const Cure *cure, const Scene *own, const Patient *patient);
