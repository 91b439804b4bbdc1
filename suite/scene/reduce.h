/* Cuts a scene down to a few probes, for a reproducer. */
#pragma once

#include "suite/scene/scene.h"

enum { MAX_CHOSEN = 6 };

typedef struct {
    int count;
    int probes[MAX_CHOSEN]; /* in rising order */
} Chosen;

/* Drops the other probes, but for one in each draw that would be empty, and shrinks the textures
 * that only they read. `chosen` is renumbered. A picture stays whole. */
void reduce_scene(Scene *scene, Chosen *chosen);
/* Unless a step has an answer, which may depend on them. */
void remove_unprobed_lookups(Scene *scene);
/* Up to MAX_CHOSEN of the marked probes, spread evenly. */
Chosen choose_among(const bool *marked, int count);
