/* The warnings about one shadow. */
#pragma once

#include "suite/describe/engine/shadow.h"

/* Adds a line that starts with "Warning: ", unless `out` has it already. */
[[gnu::format(printf, 2, 3)]] void warn(Text *out, const char *format, ...);
/* Returns the shadow as corrected, which shares its points. */
Shadow warn_of_shadow(Text *out, const Shadow *shadow);
/* What a shadow with no warning does, and what could not be checked. */
void describe_all_clear(Text *out, const Shadow *shadow);
