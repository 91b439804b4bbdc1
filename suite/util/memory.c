#include "suite/util/memory.h"

#include "suite/util/exit_status.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *block)
{
    if (!block) {
        fputs("shadow-cts: out of memory\n", stderr);
        exit(EXIT_USAGE);
    }
    return block;
}

void *allocate(int count, size_t item_size)
{
    return checked(calloc(count > 0 ? (size_t)count : 1, item_size));
}

void *reallocate(void *block, size_t size)
{
    return checked(realloc(block, size ? size : 1));
}

void *duplicate(const void *items, int count, size_t item_size)
{
    if (!items)
        return NULL;
    size_t capacity = 1; /* as grow() takes it to be */
    while (capacity < (size_t)count)
        capacity *= 2;
    return memcpy(reallocate(NULL, capacity * item_size), items, (size_t)count * item_size);
}

void *grow(void *items, int count, size_t item_size)
{
    /* The capacity is implied: the count rounded up to a power of two. */
    const bool full = (count & (count - 1)) == 0;
    return full ? reallocate(items, (count ? 2 * (size_t)count : 1) * item_size) : items;
}
