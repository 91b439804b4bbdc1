/* The topics of the `state` family, which spans several files. */
#pragma once

#include "suite/catalog/family.h"

/* Steps on texture 0 and sampler object 0, for tables. */
// clang-format off
#define SET(name, to) {.kind = STEP_SET_TEXTURE, .param = PARAM_##name, .value = (to)}
#define SET_SAMPLER(name, to) {.kind = STEP_SET_SAMPLER, .param = PARAM_##name, .value = (to)}
// clang-format on

/* state_queries.c */
extern const Topic default_values, set_and_get, every_parameter, bad_values, bad_calls,
    uniform_types;
/* state_changes.c */
extern const Topic sampler_objects, samplers_on_targets, two_units, changes_between_draws;
