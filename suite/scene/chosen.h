/* The few probes of a scene that a report or a reproducer shows. */
#pragma once

#include "suite/scene/scene.h"

enum { MAX_CHOSEN = 6 };

typedef struct {
    int count;
    int probes[MAX_CHOSEN]; /* in rising order */
} Chosen;

/* Up to MAX_CHOSEN of the marked probes, spread evenly. */
Chosen choose_among(const bool *marked, int count);
