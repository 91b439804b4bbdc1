/* A scene file as statements of words, and a place among them. */
#pragma once

#include "suite/util/text.h"

typedef struct {
    int start; /* in the pool */
    int line;
    bool quoted;
    bool opens_statement;
} Word;

enum { MAX_CHOICES_LISTED = 128 };

/* The words from `next` to `end` are what is left of the current statement. */
typedef struct {
    const char *path;
    Text *error;
    Text pool;
    Word *list;
    int count, first, next, end;
    /* The names that take_choice() has tried on the word `tried_at`. */
    const char *tried[MAX_CHOICES_LISTED];
    int tried_count, tried_at;
} Words;

bool starts_number(const char *at);
void add_word(Words *words, const char *start, size_t length, Word word);
void words_free(Words *words);

bool next_statement(Words *words);
int statement_line(const Words *words);

/* null at the end of the statement. */
const char *peek_word(const Words *words);
/* In any letter case, and with or without "GL_". */
bool word_is(const char *word, const char *name);
/* Steps over the next word if it is this one. */
bool take_word(Words *words, const char *name);
/* The same, for a name that refuse_choices() is to list. */
bool take_choice(Words *words, const char *name);
bool at_number(const Words *words);
/* Steps over the next word if it is a number that a float can hold, in C's notation. */
bool take_number(Words *words, double *number);

/* These add "PATH:LINE: ..." to the error, and are false. */
[[gnu::format(printf, 3, 4)]] bool refuse_at(const Words *words, int line, const char *format, ...);
/* "found 'WORD', but expected ...". */
[[gnu::format(printf, 2, 3)]] bool refuse_word(const Words *words, const char *expected, ...);
/* "found 'WORD', but expected WHAT: a, b, c". */
bool refuse_choices(const Words *words, const char *what);
#define refuse_statement(words, ...) refuse_at(words, statement_line(words), __VA_ARGS__)
