/* How sure a verdict is. That follows from what the probe or step leans on, so a scene file or a
 * generated scene has it as a case does. */
#pragma once

#include "suite/model/judge.h"

/* From the surest. */
typedef enum {
    CERTAINTY_MUSTPASS,
    CERTAINTY_SPECIFIED,
    CERTAINTY_DISPUTED,
    CERTAINTY_COUNT
} Certainty;

typedef struct {
    const char *name; /* it never changes */
    const char *meaning;
} CertaintyInfo;

extern const CertaintyInfo certainties[CERTAINTY_COUNT];

typedef struct Demand Demand;

typedef struct {
    Certainty certainty;
    bool (*covers)(const Demand *demand);
    const char *what;
    const char *why; /* the Khronos tests, or what the texts say */
} Basis;

enum { BASIS_COUNT = 27 };
extern const Basis bases[BASIS_COUNT];

/* How many probes and answers rest on each. */
typedef struct {
    int of[BASIS_COUNT], total;
} BasisCounts;

/* Of the wrong ones; or with no `observed`, of all that are judged. */
BasisCounts count_bases(const Scene *scene, const Caps *caps, const Expected *expected,
                        const Observed *observed);
/* One sure demand that is not met is enough to blame a driver. null if none was counted. */
const Basis *surest_basis(const BasisCounts *counts);
/* Of a failure that no probe shows: a GL error, a shader that does not build, a crash. Any part of
 * the scene may be the cause, so this is the least sure. No reading of a text allows a crash. */
const Basis *scene_basis(const Scene *scene, const Caps *caps, const Expected *expected,
                         bool crashed);
