/* Three pictures side by side: the map with the points on it, the shadow as it is, and as
 * corrected. */
#pragma once

#include "suite/describe/engine/advice.h"

/* The advice must be about points. */
bool encode_sketch(Text *png, const Advice *advice, Text *error);
void describe_sketch(Text *out, const Advice *advice);
