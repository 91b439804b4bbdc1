#include "suite/catalog/regex_list.h"

#include "suite/catalog/catalog.h"
#include "suite/util/files.h"
#include "suite/util/lines.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 8192 };

/* regcomp() writes repetitions out. Each count adds to the length, and one that repeats a group or
 * another repetition multiplies it. */
static bool is_too_large(const char *expression)
{
    double length = (double)strlen(expression), factor = 1;
    for (const char *at = expression; (at = strpbrk(at, "{+")); at++) {
        char *end = nullptr;
        const double least = *at == '+' ? 2 : (double)strtol(at + 1, &end, 10);
        const double most = end && *end == ',' ? (double)strtol(end + 1, nullptr, 10) : 0;
        const double count = fmax(fmax(least, most), end && *end == ',' ? least + 1 : 1);
        if (at > expression && strchr(")}+*?", at[-1]))
            factor *= count;
        else
            length += count;
    }
    return length * factor > MAX_SIZE;
}

/* Other dialects give these a meaning, which would be lost here without a word. */
static bool check_escapes(const char *expression, Text *error)
{
    bool bracketed = false;
    for (const char *at = expression; *at && at[1]; at++) {
        if (*at == '\\' && isalnum((unsigned char)at[1]) && (bracketed || !strchr("wWsSb", at[1])))
            return refuse(error, "\\%c is not in POSIX extended regular expressions%s", at[1],
                          at[1] == 'd' ? ": write [0-9]"
                          : bracketed  ? " between [ and ]"
                                       : "");
        if (*at == '\\' && !bracketed)
            at++;
        else if (*at == '[' || (*at == ']' && at > expression && at[-1] != ':'))
            bracketed = *at == '[';
    }
    return true;
}

/* As `foo|` and `x*` do. One with no letter or digit in it, such as `.*`, is meant to. */
static bool matches_all_by_a_slip(const regex_t *regex, const char *expression)
{
    const char *const subjects[] = {"", "\001", expression};
    bool slip = false;
    for (const char *at = expression; *at; at++)
        slip |= isalnum((unsigned char)*at) != 0;
    for (int i = 0; i < COUNT(subjects) && slip; i++)
        slip = regexec(regex, subjects[i], 0, nullptr, 0) == 0;
    return slip;
}

bool compile_regex(regex_t *regex, const char *expression, Text *error)
{
    if (!check_escapes(expression, error))
        return false;
    if (is_too_large(expression))
        return refuse(error, "its length times its repeat counts is over the limit of %d",
                      MAX_SIZE);
    const int problem = regcomp(regex, expression, REG_EXTENDED | REG_NOSUB | REG_ICASE);
    if (problem) {
        char message[128] = "";
        regerror(problem, regex, message, sizeof message);
        return refuse(error, "%s", message);
    }
    if (!matches_all_by_a_slip(regex, expression))
        return true;
    regfree(regex);
    return refuse(error,
                  "it matches an empty string, and so everything; write .* if that is meant");
}

/* Whether every letter is a literal that must be there. Such a line always compiles. */
static bool is_plain(const char *line)
{
    for (const char *at = line; *at; at++) {
        if (strncmp(at, ".*", 2) == 0 || strncmp(at, "\\.", 2) == 0)
            at++;
        else if (!isalnum((unsigned char)*at) && !strchr("_.-@^$", *at))
            return false;
    }
    return true;
}

/* Lists are mostly names, and to look for their words first is far quicker than to match. */
static bool has_words(const char *name, const Text *words)
{
    for (size_t at = 0; at < words->length; at += strlen(words->data + at) + 1)
        if (words->data[at] && !strstr(name, words->data + at))
            return false;
    return true;
}

static bool mark_matches(const char *line, bool *set, Text *problem)
{
    const Catalog *all = catalog();
    const bool plain = is_plain(line);
    SCOPED_TEXT words = text_of("%s", plain ? line : "");
    for (char *at = words.data; *at; at++)
        *at = (char)(isalnum((unsigned char)*at) ? tolower((unsigned char)*at) : '\0');
    regex_t regex;
    bool compiled = !plain && compile_regex(&regex, line, problem);
    for (int i = 0; i < all->count && !problem->length; i++) {
        if (set[i] || !has_words(all->cases[i].name, &words))
            continue;
        compiled = compiled || compile_regex(&regex, line, problem);
        set[i] = compiled && regexec(&regex, all->cases[i].name, 0, nullptr, 0) == 0;
    }
    if (compiled)
        regfree(&regex);
    return !problem->length;
}

bool mark_regex_list(const char *path, const Text *contents, bool *set, Text *error)
{
    Lines lines = lines_of(path, contents);
    SCOPED_TEXT problem = {};
    while (next_line(&lines, error)) {
        /* No name holds these, so the line would match nothing, without a word. */
        const char *line = lines.line.data,
                   *stray = strpbrk(line, strchr(line, '{') ? ";\"" : ";\",");
        if (stray)
            refuse_line(&lines, error,
                        "'%s' has a '%c', as a spreadsheet's row may: a line is one regular "
                        "expression, and nothing else",
                        line, *stray);
        else if (*line && !mark_matches(line, set, &problem))
            refuse_line(&lines, error, "'%s' is not usable: %s", line, problem.data);
    }
    return lines_end(&lines);
}

bool mark_regex_files(const Strings *paths, bool *set, Text *error)
{
    bool ok = true;
    for (int i = 0; i < paths->count && ok; i++) {
        SCOPED_TEXT contents = {};
        ok = read_file(paths->items[i], &contents, error) &&
             mark_regex_list(paths->items[i], &contents, set, error);
    }
    return ok;
}

bool regex_files_match(const Strings *paths, const char *name)
{
    bool matches = false;
    SCOPED_TEXT unheard = {};
    for (int i = 0; i < paths->count; i++) {
        SCOPED_TEXT contents = {};
        read_file(paths->items[i], &contents, &unheard);
        Lines lines = lines_of(paths->items[i], &contents);
        for (regex_t regex; next_line(&lines, &unheard);) {
            if (!lines.line.length || !compile_regex(&regex, lines.line.data, &unheard))
                continue;
            matches |= regexec(&regex, name, 0, nullptr, 0) == 0;
            regfree(&regex);
        }
        lines_end(&lines);
    }
    return matches;
}
