/* Cases that come from scene files: those under cases/, and a user's. */
#pragma once

#include "suite/catalog/case.h"

typedef struct {
    Case *cases;
    int count;
} Cases;

bool has_scene_suffix(const char *path);
void add_kept_scenes(Cases *list);
/* A file, or the *.scene files of a folder in the order of their names. */
bool add_scene_files(Cases *list, const char *path, Text *error);
/* The case as a scene file, with its claim in comments. */
void write_scene_file(Text *out, const Case *test);
