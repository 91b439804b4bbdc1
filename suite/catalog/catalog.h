/* Every case, in a fixed order that no driver changes. */
#pragma once

#include "suite/catalog/family.h"

enum { MAX_NAME = 96 };

typedef struct {
    char name[MAX_NAME];
    const Family *family;
    const Topic *topic;
    Params params;
    Features needs; /* of the topic and the axis values; the scene adds the rest */
    int batch;      /* neighbours with the same number share their programs */
} Case;

typedef struct {
    Case *cases;
    int count;
    const Case **by_name;
} Catalog;

/* Built on first use. */
const Catalog *catalog(void);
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
