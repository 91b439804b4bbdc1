#include "suite/util/memory.h"

#include "suite/util/exit_status.h"
#include "suite/util/system.h"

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
    const size_t size = (size_t)count * item_size;
    return items ? memcpy(reallocate(nullptr, size), items, size) : nullptr;
}

char *copy_of(const char *string)
{
    return checked(strdup(string));
}

void *grow(void *items, int count, size_t item_size)
{
    const size_t wanted = ((size_t)count + 1) * item_size;
    return room_in_block(items) < wanted ? reallocate(items, 2 * wanted) : items;
}
