/* A scene as a list of GL calls. The same list is run on the driver and printed as a reproducer,
 * so that the two cannot differ. */
#pragma once

#include "suite/gl/script/functions.h"
#include "suite/gl/script/source.h"

enum { MAX_ARGUMENTS = 15, MAX_OBJECTS = 192, MAX_SOURCES = 16 };

typedef enum {
    ARG_NONE,
    ARG_INT,
    ARG_ENUM,
    ARG_SIZE, /* pointer-sized */
    ARG_FLOAT,
    ARG_DOUBLE,
    ARG_OBJECT,
    ARG_OBJECT_ADDRESS,
    ARG_OBJECTS,     /* `data` has the int slot of each, or NO_OBJECT for the name 0 */
    ARG_FRAMEBUFFER, /* the one that holds the frame: 0 on a pbuffer */
    ARG_UNIFORM,     /* the location of `text` in the program `number`; or `count`, unless 0 */
    ARG_STRING,
    ARG_SOURCE,
    ARG_OFFSET, /* into the bound buffer; 0 also serves as null */
    ARG_FLOATS,
    ARG_DOUBLES,
    ARG_WORDS,
    ARG_SHORTS,
    ARG_BYTES,
    ARG_SIZES,   /* of intptr_t */
    ARG_ZEROS,   /* `count` bytes */
    ARG_INTEGER, /* the place for an integer answer */
    ARG_REAL,    /* the place for a float answer */
    ARG_SCRATCH, /* the place for an answer of up to 16 numbers that a later call takes */
    ARG_FRAME,
} ArgKind;

/* Where a uniform's name must stand before its location is asked for. */
typedef enum { NO_LIST, ACTIVE_UNIFORM_LIST, RESOURCE_LIST } UniformList;

typedef struct {
    ArgKind kind;
    double number;
    const char *text;
    void *data;
    int count, row_length;
    UniformList found_in;
} Arg;

typedef struct {
    Function function;
    Arg args[MAX_ARGUMENTS];
    Arg result; /* the ARG_OBJECT that keeps what a returning function gives */
} Call;

typedef struct {
    Call *calls;
    int call_count;
    int first_cleanup;      /* the calls from here on only put the context back as it was */
    int usage[LIMIT_COUNT]; /* by the scene, and by what the routes add to it */
    char objects[MAX_OBJECTS][24];
    int object_count;
    Source sources[MAX_SOURCES];
    int source_count;
    void **owned;
    int owned_count;
} Script;

/* Of a kind that has `count` items. */
size_t arg_item_size(ArgKind kind);
void add_arg(Call *call, Arg arg);
void script_free(Script *script);
