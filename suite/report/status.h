/* One line of progress that overwrites itself. */
#pragma once

#include "suite/util/text.h"

/* On standard error, and only if that is a terminal. An empty line clears it. */
[[gnu::format(printf, 1, 2)]] void show_status(const char *format, ...);
