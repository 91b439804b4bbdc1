#include "suite/scene/text/split.h"

#include "suite/scene/text/paste.h"
#include "suite/util/lines.h"
#include "suite/util/memory.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Words *words;
    StatementTest *is_statement;
    Text word;
    Paste paste; /* under way unless its line is 0 */
} Splitter;

/* What web pages and word processors make of a minus and of a space, in UTF-8. */
static void make_plain(char *line)
{
    static const struct {
        const char *fancy;
        char plain;
    } characters[] = {{"\u2212", '-'}, {"\u2010", '-'}, {"\u2011", '-'}, {"\u2012", '-'},
                      {"\u2013", '-'}, {"\ufe63", '-'}, {"\uff0d", '-'}, {"\u00a0", ' '},
                      {"\u2007", ' '}, {"\u2009", ' '}, {"\u202f", ' '}};
    for (char *at = line; *at; at++) {
        for (int i = 0; i < COUNT(characters) && *at & 0x80; i++) {
            const size_t length = strlen(characters[i].fancy);
            if (strncmp(at, characters[i].fancy, length) != 0)
                continue;
            *at = characters[i].plain;
            memmove(at + 1, at + length, strlen(at + length) + 1);
        }
    }
}

/* Punctuation means nothing, so that arrays and qualifiers can be pasted from a program. */
static const char separators[] = " \t\f\v,;=(){}[]";

static size_t separator_length(const char *at)
{
    return strncmp(at, "\u00a0", 2) == 0 ? 2 : *at && strchr(separators, *at);
}

static const char *skip_separators(const char *at)
{
    while (separator_length(at))
        at += separator_length(at);
    return at;
}

static bool ends_line(const char *at)
{
    return !*at || (at[0] == '/' && at[1] == '/');
}

/* Both return where the word ends. This is null without a closing quote. */
static const char *copy_quoted(Text *word, const char *at)
{
    word->length = 0;
    for (at++; *at != '"'; at++) {
        const bool escaped = *at == '\\';
        at += escaped;
        if (!*at)
            return nullptr;
        text_add_bytes(word, escaped && *at == 'n' ? "\n" : at, 1);
    }
    return at + 1;
}

static const char *copy_bare(Text *word, const char *start)
{
    const bool has_subscripts = !starts_number(start);
    const char *at = start;
    while (!ends_line(at) && (!separator_length(at) || (has_subscripts && strchr("[]", *at))))
        at++;
    word->length = 0;
    text_add_bytes(word, start, (size_t)(at - start));
    return at;
}

/* As in "vec3(1, 2, 3)". */
static bool is_vector_type(const char *word, const char *end)
{
    return *end == '(' && isalpha((unsigned char)*word) && strchr("34", end[-1]) &&
           starts_number(skip_separators(end));
}

/* A line that starts with a number goes on with the statement before it. */
static bool split_line(Splitter *splitter, const char *at, int line)
{
    Words *words = splitter->words;
    Text *text = &splitter->word;
    bool loads = false;
    for (int index = 0; !ends_line(at = skip_separators(at)); index++) {
        const Word word = {.line = line,
                           .quoted = *at == '"',
                           .opens_statement = !index && (!words->count || !starts_number(at))};
        at = word.quoted ? copy_quoted(text, at) : copy_bare(text, at);
        if (!at)
            return refuse_at(words, line,
                             "found the end of the line, but expected a closing quote (between "
                             "quotes, write \\# for #)");
        if (word.quoted || word.opens_statement || !is_vector_type(text->data, at))
            add_word(words, text_string(text), text->length, word);
        const char *name = word.opens_statement && !word.quoted ? text->data : nullptr;
        if (loads || word_is(name, "transform") || word_is(name, "camera"))
            return start_paste(&splitter->paste, words, at, line, loads);
        loads = word_is(name, "load_matrix");
    }
    return true;
}

static bool take_line(Splitter *splitter, char *line, int number)
{
    Paste *paste = &splitter->paste;
    if (paste->line || !strchr(line, '"')) /* a shader's text stays as it is */
        make_plain(line);
    if (!paste->line)
        return split_line(splitter, line, number);
    copy_bare(&splitter->word, skip_separators(line));
    if (paste_takes(paste, line) && !splitter->is_statement(&splitter->word))
        return add_to_paste(paste, line, number);
    return finish_paste(paste) && split_line(splitter, line, number);
}

bool split_words(Words *words, const char *path, const Text *contents, StatementTest *is_statement,
                 Text *error)
{
    *words = (Words){.path = path, .error = error};
    Splitter splitter = {.words = words, .is_statement = is_statement};
    Lines lines = lines_of(path, contents);
    bool ok = true;
    while (ok && next_line(&lines, error))
        ok = take_line(&splitter, lines.line.data, lines.number);
    text_free(&splitter.word);
    return lines_end(&lines) && ok && (!splitter.paste.line || finish_paste(&splitter.paste));
}
