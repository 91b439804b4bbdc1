/* The shared libraries that any worker has loaded so far: a path a line, in the order of loading.
 */
#pragma once

#include "suite/util/text.h"

const Text *known_libraries(void);
/* Adds those of the lines that are new. */
void note_libraries(const char *lines, size_t length);
/* The same for this process's own. Returns the new ones, until the next call. */
const char *note_own_libraries(void);
