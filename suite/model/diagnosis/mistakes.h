/* Known driver mistakes, each as a change to the scene. The model evaluates the changed scene as it
 * would any other, and knows nothing of them. */
#pragma once

#include "suite/scene/scene.h"

typedef struct {
    const char *cause; /* follows "Likely cause: " */
    /* Steps may be changed, or added at the front. Operands are resolved again afterwards. */
    void (*change_scene)(Scene *scene, int argument);
    void (*change_probe)(const Scene *scene, Probe *probe, int argument);
    int argument;
} Mistake;

enum { MAX_MISTAKES = 128 };
extern const Mistake mistakes[];
extern const int mistake_count;
/* Whether it is one of missing a change between draws. */
bool is_staleness(const Mistake *mistake);
