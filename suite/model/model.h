/* Works a scene out by the specification. */
#pragma once

#include "suite/model/sampling/lookup.h"
#include "suite/scene/needs.h"

typedef struct {
    Legal *probes;
    Trace *traces;  /* one for each probe */
    Range *answers; /* one for each step; see step_has_answer() */
} Expected;

/* What all probes of one draw share. */
typedef struct {
    const Scene *scene;
    Binding bindings[MAX_UNITS]; /* one for each uniform */
    Matrix matrices[MATRIX_COUNT];
} Draw;

Draw prepare_draw(const State *state, int step);
Legal probe_results(const Draw *draw, const Probe *probe, Trace *trace);

/* Resolves the operands that come from matrices and blocks, and places straddling references. */
void complete_scene(Scene *scene);
/* The rules follow the context's version and extensions. */
Expected evaluate(const Scene *scene, const Caps *caps);
/* Only the probes from `first` on and before `end`, where the result ends. */
Expected evaluate_some(const Scene *scene, const Caps *caps, int first, int end);
void expected_free(Expected *expected);
