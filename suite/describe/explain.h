/* --explain: one case, worked through without a driver. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/model/model.h"
#include "suite/scene/chosen.h"

void write_explanation(Text *out, const Case *test);
/* A few decisive probes, with both outcomes where there are both. */
Chosen telling_probes(const Scene *scene, const Expected *expected);
