/* Reading and writing whole files. A failed write leaves the earlier file as it was. */
#pragma once

#include "suite/util/text.h"

#include <stdint.h>

enum { MAX_FILE_MEGABYTES = 64 };

bool read_file(const char *path, Text *contents, Text *error);
bool is_ordinary_file(const char *path);
/* Changes when the file does, as far as its size and time tell. */
int64_t file_stamp(const char *path);
bool is_folder(const char *path);
typedef bool FileVisitor(void *state, const char *path, Text *error);
/* Visits the folder's files that match one of the globs, which end with null, in the order of their
 * names. `flags` are fnmatch()'s. Returns how many there are, or -1 after an error. */
int visit_files(const char *folder, const char *const *globs, int flags, FileVisitor *visit,
                void *state, Text *error);
bool make_folders(const char *path, Text *error);
/* Makes the file's folder, and checks that write_file() can be expected to work. */
bool prepare_to_write(const char *path, Text *error);
/* Whether the paths lead to one ordinary file, which need not exist yet if its folder does. */
bool is_same_file(const char *a, const char *b);
/* Whether a second write takes the place of the first, as it would not on a pipe or a terminal. */
bool is_replaceable(const char *path);
bool write_file(const char *path, const Text *contents, Text *error);
/* Waits for other processes that lock the file's folder. The file itself cannot serve, as a write
 * replaces it. */
int lock_folder_of(const char *path);
void unlock_folder(int lock);
