/* From an index that may lie outside an image to a depth, and from a depth to a result. */
#pragma once

#include "suite/model/sampling/binding.h"

/* One face or layer of one level. */
typedef struct {
    const Binding *binding;
    int level, layer; /* a cube's layer counts faces */
    int width, height;
    const Contents *contents; /* those of the other layers lie beside them */
} Image;

typedef enum { MAY_FAIL = 1, MAY_PASS = 2, MAY_DO_EITHER = 3 } Outcomes;

Image image_at(const Binding *binding, int level, int layer);
/* `filtered` tells a tap of a 2x2 footprint from the one texel of NEAREST. `read`, if not null,
 * gets the texel that was reached, with x = -1 for a border or a cube's corner. */
Range fetch_depth(const Image *image, int i, int j, bool filtered, Texel *read);
Outcomes compare_depth(const Binding *binding, Range reference, Range depth);
