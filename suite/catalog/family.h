/* How a family declares its cases. A case is named family.api[.topic].value.value... */
#pragma once

#include "suite/scene/scene.h"
#include "suite/util/memory.h"

#include <stddef.h>

enum { MAX_AXES = 5 };

/* One row from each axis of a topic. */
typedef struct {
    Api api;
    Target target;
    Format format; /* one for each API, unless it is an axis */
    Stage stage;
    int builtin;
    /* Those of the driver's Caps, where fragment shaders have no highp. Otherwise 0. */
    int mediump_bits, mediump_range;
    int choice_count;
    struct {
        const void *table;
        int row;
    } choices[MAX_AXES];
} Params;

/* Walks any table whose rows have a `name`, and perhaps `needs`, and is known by that table. A
 * value that an API can never have makes no case there; one that a driver lacks makes a skip. */
typedef struct {
    const void *table;
    int count;
    size_t stride;
    const char *const *name;
    const Requirements *needs;
} CaseAxis;

// clang-format off
#define AXIS_WITH(table, needs) {table, COUNT(table), sizeof((table)[0]), &(table)[0].name, needs}
// clang-format on
#define AXIS(table) AXIS_WITH(table, &(table)[0].needs)
#define PLAIN_AXIS(table) AXIS_WITH(table, nullptr)
#define TARGET_AXIS AXIS_WITH(targets, &targets[0].usual_needs)
/* With the arrays and cubes that GLSL 1.20 has through EXT_gpu_shader4. */
#define EVERY_TARGET_AXIS AXIS(targets)
#define FORMAT_AXIS AXIS(formats)
#define STAGE_AXIS AXIS(stages)
#define BUILTIN_AXIS PLAIN_AXIS(builtins)

void choose_row(Params *params, const CaseAxis *axis, int row);
/* The case's row of the table, or the first where its topic has no such axis. */
int chosen_row(const Params *params, const void *table);
#define CHOSEN(params, table) ((table)[chosen_row(params, table)])

/* The row of an axis that has nothing more to say. */
typedef struct {
    const char *name;
    Requirements needs;
} Choice;

typedef struct {
    const char *name; /* null for a family's main topic */
    const char *claim;
    const char *spec;
    Requirements needs;
    CaseAxis axes[MAX_AXES];
    /* How many of the last axes leave the shaders alone. Cases that differ only in those run one
     * after another in one worker, which then builds the program once. */
    int free_axes;
    /* Removes combinations that mean nothing on any driver. May be null. */
    bool (*keep)(const Params *params);
    void (*arrange)(const Params *params, Scene *scene);
} Topic;

typedef struct {
    const char *name;
    const char *claim;
    const Topic *const *topics; /* ends with null */
} Family;

#define TOPICS(...) ((const Topic *const[]){__VA_ARGS__, nullptr})

/* Defined in cases/families/families.c; ends with null. */
extern const Family *const families[];
