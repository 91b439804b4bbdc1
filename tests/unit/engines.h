/* Scene files with matrices as engines build them, right or with one classic mistake. */
#pragma once

#include "suite/util/text.h"

typedef enum {
    SLIP_NONE,
    SLIP_LIGHT_TRANSPOSED,
    SLIP_BIAS_TRANSPOSED,
    SLIP_BIAS_MISSING,
    SLIP_BIAS_TWICE,
    SLIP_WRONG_SIDE,
    SLIP_ORDER,
    SLIP_VIEW_NOT_INVERTED,
    SLIP_Z_TWICE,
    SLIP_NO_DIVISION,
    SLIP_FLIP,
    SLIP_STALE,
    SLIP_COUNT
} Slip;

typedef struct {
    Text text;
    /* The mistake leaves the very numbers of some right engine, and no depth pass tells. */
    bool could_be_right;
} EngineFile;

EngineFile make_engine_file(unsigned seed, Slip slip);
