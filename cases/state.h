/* The topics of the `state` family, which spans several files. */
#pragma once

#include "suite/case/family.h"

/* state_queries.c */
extern const Topic default_values, set_and_get, bad_values, bad_calls, uniform_types;
/* state_changes.c */
extern const Topic sampler_objects, two_units, changes_between_draws;
