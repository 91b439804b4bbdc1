/* Other programs, none of which outlives this one. */
#pragma once

#include "suite/util/text.h"

typedef struct {
    enum { PROCESS_EXITED, PROCESS_KILLED, PROCESS_TIMED_OUT, PROCESS_NOT_STARTED } how;
    int number; /* the exit status, the signal, or the errno */
} ProcessEnd;

/* Runs words[0], found through PATH, with no input; and then ends all that it has started. `words`
 * ends with null. `printed` gets the start of what it writes to stdout and stderr. */
ProcessEnd run_process(char *const *words, double seconds, Text *printed);
/* A new folder in `parent`, which is removed when this process ends, in whatever way. */
bool make_passing_folder(const char *parent, Text *path, Text *error);
