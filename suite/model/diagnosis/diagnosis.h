/* Finds the known mistakes under which the model gives what a driver gave. */
#pragma once

#include "suite/model/diagnosis/mistakes.h"
#include "suite/model/judge.h"

typedef struct {
    bool fits[MAX_MISTAKES];
} Causes;

Scene *mistaken_scene(const Scene *scene, const Mistake *mistake);
Causes diagnose(const Scene *scene, const Caps *caps, const Expected *expected,
                const Observed *observed);
/* The line "Likely cause: ...", or nothing. */
void describe_causes(Text *out, const Causes *causes);
