/* The checks behind validate_structure(). Each may rely on those before it. */
#pragma once

#include "suite/scene/validate/statements.h"
#include "suite/scene/validate/structure.h"

/* Is true, or else adds the reason and is false. */
#define DEMAND(condition, reason, ...) ((condition) || refuse(reason, __VA_ARGS__))

bool fields_are_in_range(const Scene *scene, const Field *fields, const void *record, Text *reason);
bool fits_a_float(double number);

bool contents_are_valid(const Scene *scene, int index, Text *reason);
bool member_is_valid(const Scene *scene, int index, Text *reason);
bool block_is_valid(const Scene *scene, int unused, Text *reason);
SceneCheck probes_are_valid, steps_are_valid;
