/* A named case, and the one place where it becomes a scene. */
#pragma once

#include "suite/catalog/family.h"

enum { MAX_NAME = 96 };

typedef struct {
    char name[MAX_NAME];
    const Family *family;
    const Topic *topic;
    Params params;
    Requirements needs; /* of the topic and the axis values; the scene adds the rest */
    int batch;          /* neighbours with the same number share their programs */
    bool quick;         /* cases/quick.txt names it */
    const Scene *scene; /* of a scene file, unless there are too many to hold; otherwise null */
    const char *path;   /* of a user's scene file, or null */
    int64_t stamp;      /* of that file */
} Case;

/* The scene as the family leaves it, and fitted to `caps` unless that is null. One that validate()
 * refuses is a bug of the suite, and ends the program. */
Scene *arrange_case(const Case *test, const Caps *caps);
/* The same, with its operands resolved and its straddling references placed. */
Scene *model_scene(const Case *test, const Caps *caps);
/* Neither validated nor fitted, and so only to be counted: never drawn or judged. */
Scene *sketch_case(const Case *test, const Caps *caps);
/* A context that can run the case, for work without a driver. */
Caps ideal_caps_for(const Case *test);
