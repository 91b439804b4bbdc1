/* Releases of drivers, as the file of a bug names them. */
#pragma once

#include "suite/catalog/known_bugs.h"

/* The release points into `words`, and cuts them up. */
bool read_release(char *words, Release *release);
void write_release(Text *out, const Release *release);
/* That of a driver, by its GL_RENDERER and GL_VERSION. */
void write_driver_release(Text *out, const char *renderer, const char *version);
