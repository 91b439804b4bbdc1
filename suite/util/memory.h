/* Allocation that ends the program when memory runs out, so that callers need no checks. */
#pragma once

#include <stddef.h>

#define EXCHANGE(type, a, b)                                                                       \
    do {                                                                                           \
        const type kept = (a);                                                                     \
        (a) = (b);                                                                                 \
        (b) = kept;                                                                                \
    } while (0)

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed room for `count` items. */
void *allocate(int count, size_t item_size);
void *reallocate(void *block, size_t size);
void *duplicate(const void *items, int count, size_t item_size);

char *copy_of(const char *string);
/* Makes room for one more item in an array that is null or on the heap, however it got there. */
void *grow(void *items, int count, size_t item_size);
#define APPEND(items, count, item)                                                                 \
    ((items) = grow((items), (count), sizeof *(items)), (items)[(count)++] = (item))
