/* The call sites of a scene's shader, and which of them answers each probe. */
#pragma once

#include "suite/scene/validate/conditions.h"

/* What a call takes at run time. The first four are the components of P. */
typedef enum {
    OPERAND_X,
    OPERAND_Y,
    OPERAND_Z,
    OPERAND_W,
    OPERAND_REFERENCE, /* where it is an argument of its own */
    OPERAND_LOD,
    OPERAND_BIAS,
    OPERAND_DX,
    OPERAND_DY,
    OPERAND_OFFSET,
    OPERAND_COUNT
} Operand;

/* One for each lookup; or, where operands are literals, for each set of them that a probe has. */
typedef struct {
    const Lookup *lookup;
    const Probe *literals; /* null if there are none */
    bool portable;         /* it gives the same in a vertex shader as in a fragment shader */
} Site;

typedef struct {
    int count;
    Site sites[MAX_LITERAL_PROBES];
} Sites;

enum { LOOP_TURNS = 3 };

/* A shape may run a lookup several times. Each run has the right operands for some probes and
 * decoys for the others, so that a compiler which confuses two runs is caught. */
typedef struct {
    int loop; /* the turn of a loop, the arm of a branch or the call of a helper */
    int twin; /* 0 for the lookup itself, or one more than the operand in which its twin differs */
    bool guest; /* under STAGES_BOTH, the stage that is not the scene's own */
} Turn;

void list_sites(const Scene *scene, Sites *sites);
/* Its index, or the count if it is not listed. */
int site_of(const Scene *scene, const Sites *sites, const Probe *probe);
/* The run that has the probe's own operands. */
Turn turn_of(const Scene *scene, const Site *site, const Probe *probe);

bool takes_operand(const Scene *scene, const Lookup *lookup, Operand operand);
bool is_literal(const Scene *scene, const Site *site, Operand operand);
/* Returns the number of components. */
int operand_value(const Scene *scene, const Probe *probe, Operand operand, double value[4]);
