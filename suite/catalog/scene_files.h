/* Cases that come from scene files: those under cases/, and a user's. */
#pragma once

#include "suite/catalog/case.h"

typedef struct {
    Case *cases;
    int count;
    void *paths; /* a tree of tsearch(), by the names of their cases */
} Cases;

bool has_scene_suffix(const char *path);
void add_kept_scenes(Cases *list);
/* A file, or the *.scene files of a folder in the order of their names. */
bool add_scene_files(Cases *list, const char *path, Text *error);
bool add_scene_folder(Cases *list, const char *path, bool may_be_empty, Text *error);
bool add_scene_text(Cases *list, const char *path, const Text *contents, Text *error);
bool name_case(char name[MAX_NAME], const char *path, Text *error);
/* The file that a case of these lists comes from. */
bool read_scene_text(const Case *test, Text *contents, Text *error);

/* "# LABEL: TEXT", on as many lines as it takes. `text` may be null. */
void write_comment(Text *out, const char *label, const char *text);
void write_commented_scene(Text *out, const char *comments, const Scene *scene);
/* The case as a scene file, with its claim in comments. */
void write_scene_file(Text *out, const Case *test);
