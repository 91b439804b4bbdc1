#pragma once

typedef enum {
    EXIT_AS_EXPECTED = 0,
    EXIT_UNEXPECTED = 1,
    EXIT_USAGE = 2, /* bad usage, or a file that cannot be read or written */
    EXIT_NO_DRIVER = 3,
    EXIT_UNTESTABLE = 125, /* git bisect skips the commit */
    EXIT_SIGNALLED = 128,  /* plus the number of the signal that cut the run short */
} ExitStatus;
