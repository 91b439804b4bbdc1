/* Scenes share a context and its kept programs. A value that one of them left there could stand in
 * for a call that the driver loses in the next, which would then pass only in that selection. */
#pragma once

#include "suite/gl/routes/planner.h"

#define UNDO(name, ...) undo_later(planner, (Call){.function = FN_##name, .args = {__VA_ARGS__}})

/* When the scene is over, in the context and on the unit that are now current. */
void undo_later(Planner *planner, Call call);
/* The call that sets the same uniform to zero. */
Call with_zeros(Planner *planner, Call call);
/* In a program that is kept, the uniform goes back to zero at the end. */
void emit_uniform(Planner *planner, Call call, bool is_kept);
/* Those of the current context. It may leave a program in use. */
void undo_calls(Planner *planner);
