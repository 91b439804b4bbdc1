/* Works a scene out by the specification. */
#pragma once

#include "suite/case/catalog.h"
#include "suite/model/lookup.h"

typedef struct {
    Legal *probes;
    Working *workings; /* one for each probe */
    Range *answers;    /* one for each step; see step_has_answer() */
} Expected;

/* The case's scene, with its operands resolved and its straddling references placed. */
Scene *model_scene(const Case *test, const Caps *caps);
/* Completes a scene that was arranged by hand in the same way. */
void complete_scene(Scene *scene);
/* `version` is the context's, because a few rules changed between versions. */
Expected evaluate(const Scene *scene, int version);
void expected_free(Expected *expected);
