#include "suite/util/compress.h"

#include "suite/util/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_COPY = 8, HASH_BITS = 20, TRIES = 32, NOWHERE = -1 };

/* For each hash of LEAST_COPY bytes, the places that have it, the latest first. */
typedef struct {
    const char *bytes;
    int length;
    int *latest, *earlier;
} Places;

typedef struct {
    int length, distance;
} Copy;

static int *latest_like(const Places *places, int at)
{
    uint64_t key = 0;
    memcpy(&key, places->bytes + at, LEAST_COPY);
    return &places->latest[key * 0x9e3779b97f4a7c15 >> (64 - HASH_BITS)];
}

static Copy longest_copy(const Places *places, int at)
{
    Copy best = {};
    int from = *latest_like(places, at);
    for (int try = 0; try < TRIES && from != NOWHERE; try++, from = places->earlier[from]) {
        int length = 0;
        while (at + length < places->length &&
               places->bytes[from + length] == places->bytes[at + length])
            length++;
        if (length > best.length)
            best = (Copy){length, at - from};
    }
    return best;
}

static void add_number(Text *out, int number)
{
    do {
        text_add_bytes(out, &(uint8_t){(uint8_t)((number & 127) | (number > 127) << 7)}, 1);
        number >>= 7;
    } while (number);
}

static void add_run(Text *out, const char *bytes, int count, Copy copy)
{
    add_number(out, count);
    text_add_bytes(out, bytes, (size_t)count);
    add_number(out, copy.length);
    add_number(out, copy.distance);
}

void compress_bytes(Text *out, const Text *bytes)
{
    const Places places = {text_string(bytes), (int)bytes->length,
                           allocate(1 << HASH_BITS, sizeof(int)),
                           allocate((int)bytes->length, sizeof(int))};
    for (int i = 0; i < 1 << HASH_BITS; i++)
        places.latest[i] = NOWHERE;
    int written = 0;
    for (int at = 0; at + LEAST_COPY <= places.length; at++) {
        const Copy copy = at >= written ? longest_copy(&places, at) : (Copy){};
        if (copy.length >= LEAST_COPY) {
            add_run(out, places.bytes + written, at - written, copy);
            written = at + copy.length;
        }
        /* The inside of a long copy can be found where it came from. */
        if (written - at < 4 * LEAST_COPY || copy.length) {
            places.earlier[at] = *latest_like(&places, at);
            *latest_like(&places, at) = at;
        }
    }
    add_run(out, places.bytes + written, places.length - written, (Copy){});
    free(places.latest);
    free(places.earlier);
}
