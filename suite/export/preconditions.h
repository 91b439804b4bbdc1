/* What a context must have for a reproducer's verdict to be the suite's. On any other it skips. */
#pragma once

#include "suite/export/formats.h"
#include "suite/gl/egl/limits.h"

enum { MAX_VERSIONS = 16 };

typedef struct {
    const LimitQuery *query;
    int least; /* a negative one is an upper bound */
} RequiredLimit;

typedef struct {
    int oldest, barred[MAX_VERSIONS]; /* versions; the second are later ones, up to a 0 */
    int extension_count, limit_count;
    const char *extensions[REQUIREMENT_COUNT + 1];
    RequiredLimit limits[LIMIT_COUNT + 1]; /* those that `oldest` does not promise */
    /* For OpenGL ES 2.0: whether it can repeat a texture of any size, and the precision of the type
     * that the shaders use. 0 bits where any will do. */
    enum { NPOT_ANY, NPOT_FULL, NPOT_LIMITED } npot;
    int fragment_bits, fragment_range;
} Preconditions;

/* `more` is what the reproducer needs beyond the scene, and `usage` how much of each limit. */
Preconditions find_preconditions(const Reproduction *reproduction, Requirements more,
                                 const int usage[LIMIT_COUNT]);
