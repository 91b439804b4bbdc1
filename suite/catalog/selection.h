/* Which cases to run. A set of cases is one flag for each case of the catalog. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/util/strings.h"

typedef struct {
    Strings patterns, caselists; /* any of these names a case; with neither, all are named */
    Strings only, excludes;      /* a case must match each of the first, and none of the second */
    bool quick;                  /* and be a quick case */
    int shard, shard_count;      /* from 1; no count means no shards */
    bool lenient;      /* an unknown name in a list gets a line on stderr, and is no error */
    bool may_be_empty; /* with no pattern or list, no case is named */
} Selection;

bool *new_case_set(void);
/* Adds the cases that a pattern matches, and returns how many it does. */
int mark_pattern(const char *pattern, bool *set);
bool mark_caselist(const char *path, const Text *contents, bool lenient, bool *set, Text *error);
/* Adds "Did you mean:" and the nearest names. */
void suggest_names(Text *out, const char *pattern);
/* Whether the word is a path and not a pattern, some of which end in ".scene" too. */
bool names_scene_file(const char *word);
/* null, with a message, unless the pattern matches one case or names a scene file. */
const Case *one_case(const char *pattern, Text *error);
bool select_cases(const Selection *selection, bool *set, Text *error);
