/* Works a scene out by the specification. */
#pragma once

#include "suite/model/lookup.h"
#include "suite/scene/needs.h"

typedef struct {
    Legal *probes;
    Trace *traces;  /* one for each probe */
    Range *answers; /* one for each step; see step_has_answer() */
} Expected;

/* Resolves the operands that come from matrices and blocks, and places straddling references. */
void complete_scene(Scene *scene);
/* The rules follow the context's version and extensions. */
Expected evaluate(const Scene *scene, const Caps *caps);
void expected_free(Expected *expected);
