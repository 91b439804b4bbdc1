#pragma once

/* A list that owns its array, and not its strings. */
typedef struct {
    const char **items;
    int count;
} Strings;
