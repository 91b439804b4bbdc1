/* SplitMix64: a seed gives the same numbers on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* From 0 to count - 1. C leaves the order of arguments and initialisers open, so no statement may
 * hold two calls, unless && or ?: stands between them. */
static inline int below(Random *random, int count)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15U;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
    z = (z ^ z >> 27) * 0x94d049bb133111ebU;
    return (int)((z ^ z >> 31) % (uint64_t)count);
}

static inline int between(Random *random, int low, int high)
{
    return low + below(random, high - low + 1);
}

static inline bool one_in(Random *random, int count)
{
    return below(random, count) == 0;
}

#define ANY_OF(random, type, ...)                                                                  \
    ((const type[]){__VA_ARGS__})[below(random, sizeof((const type[]){__VA_ARGS__}) / sizeof(type))]
