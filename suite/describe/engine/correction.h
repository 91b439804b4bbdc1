/* Finds the mistake whose undoing puts a shadow right. */
#pragma once

#include "suite/describe/engine/blunders.h"

typedef struct {
    const Blunder *blunder; /* null if none fits */
    Transform transform;
    bool is_guess, is_enough;
} Correction;

/* With `light_only`, the depth pass is taken to have the mistake too. */
Correction find_correction(const Shadow *shadow, bool light_only);
