/* All that the program asks of the system beyond POSIX. */
#pragma once

#include <stddef.h>

/* Those that this process may run on. */
int usable_cores(void);
/* For a forked process: ends it when its parent ends, even if it hangs. */
void die_with_parent(void);
/* How many bytes of a block from malloc() are sure to be usable. 0 for null. */
size_t room_in_block(void *block);
/* From now on, a crash of this process first prints a line with its top frames. */
#define CRASH_FRAMES "Top frames:"
void show_frames_on_crash(void);
long peak_kilobytes(void);
/* Gives `visit` the path of each that this process has, where the system can tell. It may give none
 * if none has been loaded since the last call. */
void list_loaded_libraries(void (*visit)(const char *path));
