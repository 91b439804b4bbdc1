#include "suite/util/digest.h"

#include <math.h>
#include <string.h>

/* A polynomial modulo the largest prime of 24 bits. It is never 0. */
uint32_t digest_integer(uint32_t digest, int64_t number)
{
    enum { PRIME = 16777213, FACTOR = 6423135 };
    return (uint32_t)(((uint64_t)digest * FACTOR + (uint64_t)number % PRIME) % PRIME) + 1;
}

uint32_t digest_real(uint32_t digest, double number, double grain)
{
    /* The odd shift keeps round numbers clear of the edges of the steps. */
    return digest_integer(digest, llround(fmin(fmax(number, -1e9), 1e9) * grain + M_1_PI));
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t at = 0; at < length; at += sizeof hash) {
        uint64_t word = 0;
        if (length - at >= sizeof word)
            memcpy(&word, (const char *)bytes + at, sizeof word);
        else
            memcpy(&word, (const char *)bytes + at, length - at);
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash;
}
