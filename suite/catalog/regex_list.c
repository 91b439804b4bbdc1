#include "suite/catalog/regex_list.h"

#include "suite/catalog/catalog.h"
#include "suite/util/files.h"
#include "suite/util/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_EXPANSION = 4096 };

/* regcomp() writes repetitions out, so nested ones multiply. This bounds what it would make. */
static double expansion(const char *expression)
{
    double size[MAX_LINE + 1] = {0}, last = 0; /* by depth of nesting; of the latest atom */
    int depth = 0;
    for (const char *at = expression; *at && depth < MAX_LINE; at++) {
        double repeats = *at == '+' ? 2 : 1;
        for (const char *digit = at; *at == '{' && *digit && *digit != '}'; digit++)
            if (isdigit((unsigned char)*digit) && !isdigit((unsigned char)digit[-1]))
                repeats += (double)strtol(digit, NULL, 10);
        if (*at == '{' && strchr(at, '}'))
            at = strchr(at, '}');
        if (repeats > 1 || *at == '*' || *at == '?') {
            size[depth] += last * (repeats - 1) + 1;
            last = last * repeats + 1;
        } else if (*at == '(') {
            size[++depth] = last = 0;
        } else {
            last = *at == ')' && depth ? size[depth--] + 1 : 1;
            size[depth] += last;
        }
    }
    while (depth--)
        size[depth] += size[depth + 1];
    return size[0];
}

bool compile_regex(regex_t *regex, const char *expression, Text *error)
{
    /* Other dialects give these a meaning, which would be lost here without a word. */
    for (const char *at = expression; (at = strchr(at, '\\')) && at[1]; at += 2)
        if (isalnum((unsigned char)at[1]) && !strchr("wWsSb", at[1]))
            return refuse(error, "\\%c is not in POSIX extended regular expressions%s", at[1],
                          at[1] == 'd' ? ": write [0-9]" : "");
    if (expansion(expression) > MAX_EXPANSION)
        return refuse(error, "its repetitions expand past the limit of %d characters",
                      MAX_EXPANSION);
    const int problem = regcomp(regex, expression, REG_EXTENDED | REG_NOSUB | REG_ICASE);
    char message[128] = "";
    if (problem)
        regerror(problem, regex, message, sizeof message);
    return !problem || refuse(error, "%s", message);
}

/* The pairs of neighbouring letters and digits in a string, hashed. Long lists are mostly plain
 * names, and a name cannot match a line that has a pair which the name lacks. */
typedef struct {
    uint64_t bits[8];
} Pairs;

static Pairs pairs_in(const char *string)
{
    Pairs pairs = {{0}};
    for (const unsigned char *at = (const unsigned char *)string; at[0] && at[1]; at++) {
        const unsigned hash = (unsigned)(tolower(at[0]) * 43 + tolower(at[1])) % 512;
        if (isalnum(at[0]) && isalnum(at[1]))
            pairs.bits[hash / 64] |= (uint64_t)1 << hash % 64;
    }
    return pairs;
}

static bool has_all(const Pairs *name, const Pairs *line)
{
    for (int i = 0; i < COUNT(name->bits); i++)
        if (line->bits[i] & ~name->bits[i])
            return false;
    return true;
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

static bool mark_matches(const char *line, const Pairs *names, bool *set, Text *problem)
{
    const Catalog *all = catalog();
    const bool plain = is_plain(line);
    const Pairs needed = pairs_in(plain ? line : "");
    regex_t regex;
    bool compiled = !plain && compile_regex(&regex, line, problem);
    for (int i = 0; i < all->count && !problem->length; i++) {
        if (set[i] || !has_all(&names[i], &needed))
            continue;
        compiled = compiled || compile_regex(&regex, line, problem);
        set[i] = compiled && regexec(&regex, all->cases[i].name, 0, NULL, 0) == 0;
    }
    if (compiled)
        regfree(&regex);
    return !problem->length;
}

bool mark_regex_list(const char *path, const Text *contents, bool *set, Text *error)
{
    Pairs *names = allocate(catalog()->count, sizeof *names);
    for (int i = 0; i < catalog()->count; i++)
        names[i] = pairs_in(catalog()->cases[i].name);
    Lines lines = lines_of(path, contents);
    Text problem = {0};
    while (next_line(&lines, error))
        if (lines.line.length && !mark_matches(lines.line.data, names, set, &problem))
            refuse_line(&lines, error, "'%s' is not usable: %s", lines.line.data, problem.data);
    text_free(&problem);
    free(names);
    return lines_end(&lines);
}

bool mark_regex_files(const Strings *paths, bool *set, Text *error)
{
    bool ok = true;
    for (int i = 0; i < paths->count && ok; i++) {
        Text contents = {0};
        ok = read_file(paths->items[i], &contents, error) &&
             mark_regex_list(paths->items[i], &contents, set, error);
        text_free(&contents);
    }
    return ok;
}
