/* The files that C reproducers are put together from: the helpers that the suite itself runs, in
 * suite/gl/embedded, and the set-up, in embedded/. */
#pragma once

#include "suite/util/text.h"

/* Adds the file NAME.h, unless `out` already has it. */
void add_piece(Text *out, const char *name);
