/* How a family declares its cases. A case is named family.api[.topic].value.value... */
#pragma once

#include "suite/scene/scene.h"
#include "suite/util/memory.h"

#include <stddef.h>

/* One value from each axis of a topic: an index into the axis's table. */
typedef struct {
    Api api;
    Target target;
    Format format; /* the API's usual one unless it is an axis */
    Stage stage;
    int builtin;
    int variant, option, detail, check; /* for a family's own tables */
    /* What the driver has. It may widen a program that cases share, but not what a case judges. */
    Features available;
} Params;

/* Walks any table whose rows have a `name`, and perhaps `needs`. A value that an API can never
 * have makes no case there; one that a driver lacks makes a skip. */
typedef struct {
    size_t field;
    int count;
    size_t stride;
    const char *const *name;
    const Features *needs;
} Axis;

// clang-format off
#define AXIS(field, table) \
    {offsetof(Params, field), COUNT(table), sizeof((table)[0]), &(table)[0].name, &(table)[0].needs}
#define PLAIN_AXIS(field, table) \
    {offsetof(Params, field), COUNT(table), sizeof((table)[0]), &(table)[0].name, NULL}
// clang-format on
#define TARGET_AXIS AXIS(target, targets)
#define FORMAT_AXIS AXIS(format, formats)
#define STAGE_AXIS AXIS(stage, stages)
#define BUILTIN_AXIS PLAIN_AXIS(builtin, builtins)

/* The row of an axis that has nothing more to say. */
typedef struct {
    const char *name;
    Features needs;
} Choice;

enum { MAX_AXES = 5 };

typedef struct {
    const char *name; /* NULL for a family's main topic */
    const char *claim;
    const char *spec;
    Features needs;
    Axis axes[MAX_AXES];
    /* How many of the last axes leave the shaders alone. Cases that differ only in those run one
     * after another in one worker, which then builds the program once. */
    int free_axes;
    /* Removes combinations that mean nothing on any driver. May be NULL. */
    bool (*keep)(const Params *params);
    void (*arrange)(const Params *params, Scene *scene);
} Topic;

typedef struct {
    const char *name;
    const char *claim;
    const Topic *const *topics; /* ends with NULL */
} Family;

#define TOPICS(...) ((const Topic *const[]){__VA_ARGS__, NULL})

/* Defined in cases/families.c; ends with NULL. */
extern const Family *const families[];
