/* The numbers of a block's members, in the types that GL takes them in. */
#pragma once

#include "suite/gl/routes/planner.h"

/* `count` numbers of the leaf's type from `data`, one set of a block, at that byte of it. */
Arg leaf_data(Planner *planner, const Leaf *leaf, const float *data, int offset, int count);
/* The same for a buffer, which takes any type as words. */
Arg leaf_words(Planner *planner, const Leaf *leaf, const float *data, int offset, int count);
/* A whole set as it lies in a buffer. */
Arg block_data(Planner *planner, const float *data);
/* Number `index` of a leaf_data(), as an argument of its own. */
Arg scalar_arg(const Leaf *leaf, Arg data, int index);
