/* --explain: one case, worked through without a driver. */
#pragma once

#include "suite/case/reduce.h"
#include "suite/model/model.h"

void write_explanation(Text *out, const Case *test);
/* A few decisive probes, with both outcomes where there are both. */
Chosen telling_probes(const Scene *scene, const Expected *expected);
