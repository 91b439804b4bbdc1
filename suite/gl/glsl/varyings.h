/* The shapes in which P leaves the vertex shader. */
#pragma once

#include "suite/gl/glsl/words.h"

typedef enum { VARYING_DECLARED, VARYING_WRITTEN, VARYING_READ } VaryingUse;

/* `keyword` is in, out or varying. `word` is the value that is written, or else the subscript of
 * the vertex. */
void write_shaped_varying(Text *out, const Scene *scene, VaryingUse use, const char *keyword,
                          const char *word);
