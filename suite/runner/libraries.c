#include "suite/runner/libraries.h"

#include "suite/util/system.h"

#include <string.h>

/* A worker inherits it, and so tells only of what the parent may not know. */
static Text known;

const Text *known_libraries(void)
{
    return &known;
}

static bool is_known(const char *line, size_t length)
{
    for (const char *at = text_string(&known); *at; at += strcspn(at, "\n") + 1)
        if (strncmp(at, line, length) == 0)
            return true;
    return false;
}

void note_libraries(const char *lines, size_t length)
{
    for (const char *end = NULL; (end = memchr(lines, '\n', length)); lines = end + 1) {
        const size_t own = (size_t)(end + 1 - lines);
        if (!is_known(lines, own))
            text_add_bytes(&known, lines, own);
        length -= own;
    }
}

const char *note_own_libraries(void)
{
    static Text last;
    Text own = {0};
    const size_t before = known.length;
    list_loaded_libraries(&own);
    if (strcmp(text_string(&own), text_string(&last)) != 0)
        note_libraries(text_string(&own), own.length);
    text_free(&last);
    last = own;
    return text_string(&known) + before;
}
