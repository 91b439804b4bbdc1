#include "suite/scene/text/words.h"

#include "suite/util/memory.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool starts_number(const char *at)
{
    return isdigit((unsigned char)*at) || (*at && strchr("+-.", *at));
}

void add_word(Words *words, const char *start, size_t length, Word word)
{
    word.start = (int)words->pool.length;
    text_add_bytes(&words->pool, start, length);
    text_add_bytes(&words->pool, "", 1);
    APPEND(words->list, words->count, word);
}

void words_free(Words *words)
{
    text_free(&words->pool);
    free(words->list);
}

bool next_statement(Words *words)
{
    if (words->end == words->count)
        return false;
    words->first = words->next = words->end++;
    while (words->end < words->count && !words->list[words->end].opens_statement)
        words->end++;
    return true;
}

int statement_line(const Words *words)
{
    return words->count ? words->list[words->first].line : 1;
}

const char *peek_word(const Words *words)
{
    return words->next < words->end ? words->pool.data + words->list[words->next].start : nullptr;
}

bool word_is(const char *word, const char *name)
{
    if (!word || !name)
        return false;
    /* A word is held against many names, and its first letter rules out most. */
    const int first = *word | ' ';
    return (first == (*name | ' ') || first == 'g') &&
           strcasecmp(word + (strncasecmp(word, "GL_", 3) ? 0 : 3), name) == 0;
}

bool take_word(Words *words, const char *name)
{
    const bool found = word_is(peek_word(words), name);
    words->next += found;
    return found;
}

bool take_choice(Words *words, const char *name)
{
    if (words->tried_at != words->next)
        words->tried_count = 0;
    words->tried_at = words->next;
    if (name && words->tried_count < MAX_CHOICES_LISTED)
        words->tried[words->tried_count++] = name;
    return take_word(words, name);
}

bool at_number(const Words *words)
{
    return peek_word(words) && starts_number(peek_word(words));
}

bool take_number(Words *words, double *number)
{
    if (!at_number(words))
        return false;
    char *end = nullptr;
    const char *word = peek_word(words);
    const double value = strtod(word, &end);
    if (end == word || (*end && strcasecmp(end, "f") != 0) || !(fabs(value) <= FLT_MAX))
        return false;
    *number = value;
    words->next++;
    return true;
}

bool refuse_at(const Words *words, int line, const char *format, ...)
{
    text_add(words->error, "%s:%d: ", words->path, line);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(words->error, format, arguments);
    va_end(arguments);
    return refuse(words->error, "\n");
}

bool refuse_word(const Words *words, const char *expected, ...)
{
    SCOPED_TEXT wanted = {};
    va_list arguments;
    va_start(arguments, expected);
    text_add_list(&wanted, expected, arguments);
    va_end(arguments);
    if (peek_word(words))
        return refuse_at(words, words->list[words->next].line, "found '%.60s', but expected %s",
                         peek_word(words), wanted.data);
    return refuse_at(words, words->end ? words->list[words->end - 1].line : 1,
                     "found the end of the %s, but expected %s", words->end ? "line" : "file",
                     wanted.data);
}

bool refuse_choices(const Words *words, const char *what)
{
    SCOPED_TEXT list = {};
    for (int i = 0; i < words->tried_count; i++)
        text_add(&list, "%s%s", i ? ", " : "", words->tried[i]);
    refuse_word(words, "%s: %s", what, text_string(&list));
    return false;
}
