#include "suite/runner/libraries.h"

#include "suite/util/system.h"

#include <string.h>

/* A worker inherits it, and so tells only of what the parent may not know. */
static Text known;

const Text *known_libraries(void)
{
    return &known;
}

static void note_library(const char *path, size_t length)
{
    for (const char *at = text_string(&known); *at; at = strchr(at, '\n') + 1)
        if (strncmp(at, path, length) == 0 && at[length] == '\n')
            return;
    text_add(&known, "%.*s\n", (int)length, path);
}

void note_libraries(const char *lines, size_t length)
{
    for (const char *end = nullptr; (end = memchr(lines, '\n', length)); lines = end + 1) {
        note_library(lines, (size_t)(end - lines));
        length -= (size_t)(end + 1 - lines);
    }
}

static void note_own_library(const char *path)
{
    note_library(path, strcspn(path, "\n"));
}

const char *note_own_libraries(void)
{
    const size_t before = known.length;
    list_loaded_libraries(note_own_library);
    return text_string(&known) + before;
}
