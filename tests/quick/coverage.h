/* What a case covers, and what it costs. Both are read off its scene, its script of calls and its
 * shaders, so that a new row of any table counts with no more code. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/fuzz/bound.h"
#include "suite/gl/script/script.h"

/* A hash that stands for a row, or for a piece of a compiler's work. */
typedef uint64_t Key;

static inline Key mix(Key key, uint64_t number)
{
    key = (key ^ number) * 0x9e3779b97f4a7c15U + 1;
    return key ^ key >> 29;
}

static inline Key mix_text(Key key, const char *text)
{
    while (text && *text)
        key = mix(key, (unsigned char)*text++);
    return key;
}

/* A case as a driver gets it. */
typedef struct {
    const Case *test;
    const Scene *scene;
    const Caps *caps;
    const Bound *bounds;
    const Script *script;
} Subject;

/* Where a row comes from. Each kind has its own weight. */
typedef enum {
    ROW_OF_TABLE,
    ROW_OF_PROBE,
    ROW_OF_AXIS,
    ROW_OF_CALL,
    ROW_OF_SHADER,
    ROW_KIND_COUNT
} RowKind;

/* What a bug may need in order to show: a row alone, the row in some form, or two rows at once. */
typedef struct {
    RowKind kind;
    Key row;
    Key form;  /* or 0 */
    Key other; /* or 0 */
} Occasion;

/* Work that a driver does once, for all cases that share it. */
typedef struct {
    Key key;
    double milliseconds;
} Expense;

/* occasions.c. One may be noted many times. */
void find_occasions(const Subject *subject, void (*take)(Occasion));
/* expenses.c */
void find_expenses(const Subject *subject, void (*note)(Expense));
