/* Every case, in a fixed order that no driver changes. */
#pragma once

#include "suite/catalog/case.h"

typedef struct {
    Case *cases;
    int count;
    const Case **by_name;
    int file_count; /* see use_scene_files() */
} Catalog;

/* Built on first use. */
const Catalog *catalog(void);
/* Makes cases of these files and folders, each in place of any other case of its name. From then on
 * only they are on offer; baselines may still name the others. Earlier pointers to cases lapse. */
bool use_scene_files(const char *const *paths, int count, Text *error);
bool case_is_on_offer(const Case *test);
/* By whole name in any letter case; null if there is none. */
const Case *find_case(const char *name);
int case_index(const Case *test);
