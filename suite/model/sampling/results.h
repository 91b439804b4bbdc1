/* What a built-in function returns, given what the texture unit has found. */
#pragma once

#include "suite/model/sampling/lookup.h"

/* textureSize and textureQueryLevels. */
Legal size_query(const Binding *binding, const Builtin *builtin, const Probe *probe);
Legal lod_query(const Binding *binding, const Builtin *builtin, Range lod);
Legal incomplete_result(const Binding *binding, const Lookup *lookup, const Probe *probe);
/* Spreads the first value over the components that the function returns. */
void spread_result(const Binding *binding, const Lookup *lookup, Legal *legal);
/* The shader gives 0 for the components that it does not use. */
void pick_components(const Lookup *lookup, Legal *legal);
