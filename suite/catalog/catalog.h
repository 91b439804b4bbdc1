/* Every case, in a fixed order that no driver changes. */
#pragma once

#include "suite/catalog/family.h"

enum { MAX_NAME = 96 };

typedef struct {
    char name[MAX_NAME];
    const Family *family;
    const Topic *topic;
    Params params;
    Features needs;     /* of the topic and the axis values; the scene adds the rest */
    int batch;          /* neighbours with the same number share their programs */
    const Scene *scene; /* of a scene file; NULL where the topic arranges it */
    const char *path;   /* of a user's scene file, or NULL */
} Case;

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
/* By whole name in any letter case; NULL if there is none. */
const Case *find_case(const char *name);
int case_index(const Case *test);
/* The scene as the family leaves it. model_scene() completes it. With `caps`, which may be NULL,
 * it is fitted to that context. */
Scene *arrange_case(const Case *test, const Caps *caps);
/* The same, with its operands resolved and its straddling references placed. */
Scene *model_scene(const Case *test, const Caps *caps);
/* A context that can run the case, for work without a driver. */
Caps ideal_caps_for(const Case *test);
