/* Every option, as --help lists them. */
#pragma once

#include "suite/cli/options.h"

/* How an option's value is read, and the type of the field that it goes into. */
typedef enum {
    TAKE_NOTHING,
    TAKE_COMMAND, /* the value, if any, becomes the subject; with a `high`, it is also seconds */
    TAKE_FLAG,    /* bool */
    TAKE_STRING,  /* const char * */
    TAKE_LIST,    /* Strings */
    TAKE_NUMBER,  /* int, from `low` to `high` */
    TAKE_SECONDS, /* double, above 0 and up to `high` */
    TAKE_WORD,    /* an enum: the index of one of the `high` words */
    TAKE_SHARD,
    TAKE_DEQP_CASES,
} Taking;

typedef struct {
    const char *name, *value; /* a row with no name is a heading */
    const char *help;         /* null: not listed */
    Taking taking;
    size_t field;
    int low, high;
    const char *const *words;
    Command *command;
    bool takes_patterns; /* the command does */
    bool in_rerun;       /* a command that reruns a case repeats it */
} Option;

extern const Option option_table[];
extern const int option_count;
