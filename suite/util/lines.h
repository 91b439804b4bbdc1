/* Walks the lines of a list file as people save them: with any line ending, a byte order mark,
 * blank lines, stray spaces and comments. */
#pragma once

#include "suite/util/text.h"

enum { MAX_LINE = 1024 };

typedef struct {
    const char *path;
    const Text *contents;
    size_t next;
    int number;
    Text line;    /* trimmed */
    Text comment; /* after a '#' that starts the line or follows a space */
    bool failed;
} Lines;

Lines lines_of(const char *path, const Text *contents);
/* Visits blank lines too. False at the end, or with `failed` set and the reason in `error`. */
bool next_line(Lines *lines, Text *error);
/* Cuts the next field off a line of a CSV file, without its spaces and quotes. */
char *next_field(char **rest);
/* Reads a field such as "KEY=1/2/3", where `key` ends in the '='. False if it is anything else. */
bool read_numbers(const char *field, const char *key, int base, int *numbers, int count);
/* Adds "PATH:LINE: ..." to `error`, and sets `failed`. */
[[gnu::format(printf, 3, 4)]] void refuse_line(Lines *lines, Text *error, const char *format, ...);
/* Returns whether all went well. */
bool lines_end(Lines *lines);
