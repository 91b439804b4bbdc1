/* All that the program asks of the system beyond POSIX. */
#pragma once

/* Those that this process may run on. */
int usable_cores(void);
/* For a forked process: ends it when its parent ends, even if it hangs. */
void die_with_parent(void);
long peak_kilobytes(void);
