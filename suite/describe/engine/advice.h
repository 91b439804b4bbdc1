/* What is wrong with an engine's shadow, from a scene of points or a picture. */
#pragma once

#include "suite/describe/engine/shadow.h"

typedef struct {
    Text warnings;  /* with what follows from them, and the corrected matrices */
    Text all_clear; /* in their place */
    Text points;    /* a line for each */
    /* The first lookup with a warning, or else the first: */
    Shadow as_it_is, corrected;
} Advice;

/* Whether the model reads the scene's points as an engine means them. */
bool model_reads_points(const Scene *scene);
/* False if it has points on a target where they cannot be judged. A scene that is no engine's gets
 * empty advice. */
bool advise(Advice *advice, const Outline *outline, Text *error);
void advice_free(Advice *advice);
