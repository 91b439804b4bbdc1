/* An endless sequence of valid, decisive scenes. It depends on the seed and on what the driver
 * offers, and on no result. */
#pragma once

#include "suite/fuzz/generate/pairs.h"
#include "suite/fuzz/generate/random.h"

/* This many scenes in a row have the same lookups and mostly the same shaders, unless they are
 * about blocks or matrices. */
enum { SCENES_PER_PROGRAM = 8 };

typedef struct {
    Random random;
    const Caps *caps[API_COUNT];
    Pairs pairs;
    Scene *program; /* the plainest scene with the present program */
    Features program_features;
    Uses uses;
    long count;
} Generator;

/* `caps` is null for an API that the driver lacks. null if none of them has shadow samplers. */
Generator *generator_new(uint64_t seed, const Caps *const caps[API_COUNT]);
/* Completed, and the caller's to free. */
Scene *next_scene(Generator *generator);
void generator_free(Generator *generator);
