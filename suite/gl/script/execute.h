/* Runs scripts on the current context. */
#pragma once

#include "suite/gl/script/script.h"

typedef uint8_t Frame[FRAME_SIZE][FRAME_SIZE][4];

/* Fills in the frame, and the answers and log of `observed`. */
DrawStatus run_script(Driver *driver, const Script *script, Frame frame, Observed *observed,
                      Work *work, Text *message);
/* Builds a program and deletes it. If it does not build, `log`, unless null, gets the reason. */
DrawStatus try_source(Driver *driver, const Source *source, Work *work, Text *log);
