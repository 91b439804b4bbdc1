/* How sure a verdict is, in words. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/model/basis/basis.h"

/* These two add the "basis:" line of a failure. */
void describe_wrong_results_basis(Text *out, const Scene *scene, const Caps *caps,
                                  const Expected *expected, const Observed *observed);
/* For a failure that no probe shows; see scene_basis(). */
void describe_case_basis(Text *out, const Case *test, const Caps *caps, bool crashed);
/* All that the scene rests on, as a section of an explanation. */
void explain_bases(Text *out, const Scene *scene, const Caps *caps, const Expected *expected);
