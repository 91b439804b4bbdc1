/* The comments that make a scene file a known bug. */
#pragma once

#include "suite/catalog/known_bugs.h"
#include "suite/catalog/scene_files.h"

typedef struct {
    const Case *test;
    const char *path; /* for messages */
    KnownBug bug;     /* without scenes */
    bool is_further;  /* the scene shows a bug of another file, and `bug` has just its name */
    int name_line, mask_line;
} BugFile;

bool read_bug_file(BugFile *file, const Case *test, Text *error);
