/* The GL errors that steps must raise. */
#pragma once

#include "suite/model/state.h"

Token step_error(const State *state, const Step *step);
/* Whether a rectangle texture refuses this wrap mode or minification filter. */
bool unfit_for_rectangle(Param param, double value);
