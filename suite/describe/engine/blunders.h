/* The classic mistakes of engines, each with the edit that undoes it. */
#pragma once

#include "suite/describe/engine/shadow.h"

/* One way to undo a mistake. */
typedef struct {
    const Shadow *shadow;
    Transform transform;
    Matrix usual; /* a bias that the engine may have meant */
    int variant;
    bool is_guess; /* the product does not hold all that the edit needs */
} Undoing;

typedef enum {
    SPLITS = 1 << 0,       /* a lone matrix is first taken apart, as the usual bias times a light */
    TRIES_BIASES = 1 << 1, /* it needs the usual bias even where one is given */
    FITS_SHIFT = 1 << 2,   /* a depth bias in that would spoil it, and so is solved for */
    IN_LIGHT = 1 << 3,     /* so the depth pass may have it too */
    LEAVES_NO_TRACE = 1 << 4, /* in the matrix, so only points that go wrong can speak for it */
} BlunderFlags;

typedef struct {
    const char *warning;
    bool (*undo)(Undoing *undoing); /* false if it does not apply */
    int variants;
    unsigned flags;
    /* In units of the logarithm of odds: against the mistake, and for it with each point that the
     * edit leaves on the map, though it scatters them. */
    double unlikelihood, per_point;
} Blunder;

extern const Blunder blunders[];
extern const int blunder_count;
