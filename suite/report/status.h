/* One line of progress that overwrites itself. */
#pragma once

#include "suite/util/text.h"

/* On standard error, and only if that is a terminal. An empty line clears it. */
void show_status(const char *format, ...) PRINTF_LIKE(1, 2);
