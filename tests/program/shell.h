/* Runs the real program as a user would, in a folder of its own. */
#pragma once

#include "suite/util/memory.h"
#include "suite/util/text.h"
#include "tests/suites.h"

#include <string.h>

void enter_scratch_folder(void);
void leave_scratch_folder(void);

/* Runs a shell command, checks its exit status, and returns all that it printed, which lasts until
 * the next one. In it, `cts` is the program, `faulty NAME` is the program under that fault,
 * `lawful CHOICES` is the program under those, and $PROGRAM, $FAULTY, $LAWFUL and $GOLDEN are
 * paths. */
[[gnu::format(printf, 2, 3)]] const char *shell(int status, const char *format, ...);
const char *last_line(const char *printed);

/* Three quick cases that pass on any Mesa; the second one samples a cube. */
#define BEFORE_CUBE "level.es3.weights.2d"
#define ON_CUBE "level.es3.weights.cube"
#define AFTER_CUBE "state.es3.change.nothing"
#define THREE BEFORE_CUBE " " ON_CUBE " " AFTER_CUBE
