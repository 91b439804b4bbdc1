/* Describes the members of a struct, so that one piece of code prints, reads and checks them. */
#pragma once

#include "suite/scene/tables/tokens.h"

#include <stddef.h>

typedef enum {
    FIELD_FLAG,         /* bool: the key alone */
    FIELD_INTEGER,      /* int */
    FIELD_REAL,         /* double */
    FIELD_CHOICE,       /* an enum: a row of `names` */
    FIELD_TOKEN,        /* Token: one of those in `names` */
    FIELD_VALUE,        /* double: a token or a number, as the step's parameter takes it */
    FIELD_TEXT,         /* char[high + 1], in quotes */
    FIELD_REQUIREMENTS, /* Requirements */
    FIELD_SWIZZLE,      /* unsigned: a bit for each of x, y, z and w */
} FieldType;

/* What a scene consists of, and a field can refer to. */
typedef enum {
    PART_WHOLE,   /* the scene itself, to which no field refers */
    PART_SETTING, /* a row of setting_fields */
    PART_ROUTE,   /* by its RouteKind */
    PART_TEXTURE,
    PART_SAMPLER,
    PART_UNIFORM,
    PART_LOOKUP,
    PART_BLOCK,
    PART_MEMBER,
    PART_LEAF,
    PART_PASS,
    PART_RECEIVER,
    PART_SNIPPET,
    PART_PROBE,
    PART_STEP,
    PART_COUNT
} ScenePart;

/* A column of words, of tokens, or both, in any table. */
typedef struct {
    const char *const *words;
    const Token *tokens;
    size_t stride;
    int count;
} Names;

/* A list of fields ends with one that has no key. */
typedef struct {
    const char *key;
    FieldType type;
    size_t offset;
    bool positional; /* it is always there, in its turn and without its key */
    bool required;   /* it is always there, with its key */
    bool unbounded;  /* a real that may be inf or nan */
    int count;       /* of numbers; 0 means 1 */
    int optional;    /* how many of the last numbers may be left out */
    int low, high;   /* of an integer; a `low` of -1 also allows "none" */
    ScenePart referent;
    Names names;
} Field;

/* null where the row has none, or for a token that an earlier row has too. */
const char *row_word(const Names *names, int row);
const char *row_token(const Names *names, int row);
Token row_value(const Names *names, int row);
/* The token without "GL_", or else the word. */
const char *row_name(const Names *names, int row);

int field_length(const Field *field);
size_t item_size(const Field *field);
/* As with strchr(), it may be written to if the record may. */
void *field_item(const Field *field, const void *record, int index);

// clang-format off
#define WORDS(table, rows) .names = {table, nullptr, sizeof((table)[0]), rows}
#define NAMES_IN(table, rows) .names = {&(table)[0].name, nullptr, sizeof((table)[0]), rows}
#define NAMES_OR_TOKENS_IN(table, column, rows) \
    .names = {&(table)[0].name, &(table)[0].column, sizeof((table)[0]), rows}
#define TOKENS_IN(table, column, rows) .names = {nullptr, &(table)[0].column, sizeof((table)[0]), rows}
#define ONE_OF(...) .names = {nullptr, (const Token[]){__VA_ARGS__}, sizeof(Token), \
    sizeof((const Token[]){__VA_ARGS__}) / sizeof(Token)}
#define FIELD(record, member, word, kind) \
    .key = (word), .type = FIELD_##kind, .offset = offsetof(record, member)
#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})
// clang-format on
