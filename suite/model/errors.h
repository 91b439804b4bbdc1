/* The GL errors that steps must raise. */
#pragma once

#include "suite/model/state.h"

/* By the newest text. */
Token step_error(const State *state, const Step *step);
/* By the texts that the context may follow. */
Range legal_errors(const State *state, const Step *step);
/* Whether a rectangle texture refuses this wrap mode or minification filter. */
bool unfit_for_rectangle(Param param, double value);
