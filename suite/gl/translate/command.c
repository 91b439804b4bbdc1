#include "suite/gl/translate/command.h"

#include "suite/util/memory.h"

#include <string.h>

#define BLANKS " \t\r\n"

static const char *const placeholders[PLACE_COUNT] = {"{stage}", "{in}", "{out}"};

/* Reads up to a blank that is neither quoted nor escaped. */
static bool read_word(const char **rest, Text *word, Text *error)
{
    const char *at = *rest;
    char quote = 0;
    for (; *at && (quote || !strchr(BLANKS, *at)); at++) {
        if (*at == quote || (!quote && strchr("'\"", *at)))
            quote = quote ? '\0' : *at;
        else if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
            text_add_bytes(word, ++at, 1);
        else if (!quote && (strchr("|&;<>`$", *at) || (*at == '~' && at == *rest)))
            return refuse(
                error,
                "no shell reads --translate, so its '%c' would mean nothing. Quote it, or "
                "write: sh -c '...'",
                *at);
        else
            text_add_bytes(word, at, 1);
    }
    *rest = at;
    return !quote || refuse(error, "--translate has a %c that is not closed", quote);
}

bool split_command(const char *command, Strings *words, Text *error)
{
    for (const char *at = command; *(at += strspn(at, BLANKS));) {
        Text word = {};
        const bool ok = read_word(&at, &word, error);
        APPEND(words->items, words->count, text_string(&word));
        if (!ok)
            return false;
    }
    /* The stage is also the ending of the input's name. */
    for (Placeholder place = PLACE_IN; place < PLACE_COUNT; place++)
        if (!strstr(command, placeholders[place]))
            return refuse(error, "--translate has no %s. It takes: 'COMMAND {stage} {in} {out}'",
                          placeholders[place]);
    return true;
}

void fill_word(Text *out, const char *word, const char *const values[PLACE_COUNT])
{
    text_add(out, "%s", "");
    while (*word) {
        Placeholder place = 0;
        while (place < PLACE_COUNT &&
               strncmp(word, placeholders[place], strlen(placeholders[place])) != 0)
            place++;
        if (place < PLACE_COUNT)
            text_add(out, "%s", values[place]);
        else
            text_add_bytes(out, word, 1);
        word += place < PLACE_COUNT ? strlen(placeholders[place]) : 1;
    }
}
