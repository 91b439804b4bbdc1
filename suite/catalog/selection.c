#include "suite/catalog/selection.h"

#include "suite/catalog/scene_files.h"
#include "suite/catalog/shard.h"
#include "suite/util/files.h"
#include "suite/util/lines.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool *new_case_set(void)
{
    return allocate(catalog()->count, sizeof(bool));
}

static const Case *find_offered(const char *name)
{
    const Case *test = find_case(name);
    return test && case_is_on_offer(test) ? test : nullptr;
}

int mark_pattern(const char *pattern, bool *set)
{
    const Case *whole = find_offered(pattern);
    if (whole)
        return set[case_index(whole)] = true;
    const bool glob = strpbrk(pattern, "*?[");
    int matches = 0;
    for (int i = 0; i < catalog()->count && *pattern; i++) {
        const char *name = catalog()->cases[i].name;
        if (!case_is_on_offer(&catalog()->cases[i]))
            continue;
        if (glob ? fnmatch(pattern, name, FNM_CASEFOLD) == 0
                 : strcasestr(name, pattern) != nullptr) {
            set[i] = true;
            matches++;
        }
    }
    return matches;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* The fewest edits that turn the pattern into some part of the name. A '*' is free. */
static int distance_within(const char *pattern, const char *name)
{
    const int length = (int)strlen(name);
    int row[MAX_NAME + 1] = {};
    for (int i = 0; pattern[i] && i < MAX_NAME; i++) {
        const int cost = pattern[i] != '*';
        int diagonal = row[0];
        row[0] += cost;
        for (int j = 1; j <= length; j++) {
            const int replaced =
                diagonal + (cost && tolower((unsigned char)pattern[i]) != name[j - 1]);
            diagonal = row[j];
            row[j] = smaller(replaced, smaller(row[j], row[j - 1]) + cost);
        }
    }
    int best = row[0];
    for (int j = 1; j <= length; j++)
        best = smaller(best, row[j]);
    return best;
}

void suggest_names(Text *out, const char *pattern)
{
    enum { SUGGESTIONS = 3 };
    const Catalog *all = catalog();
    int *scores = allocate(all->count, sizeof *scores);
    for (int i = 0; i < all->count; i++)
        scores[i] = !case_is_on_offer(&all->cases[i])
                        ? INT32_MAX
                        : MAX_NAME * distance_within(pattern, all->cases[i].name) +
                              (int)strlen(all->cases[i].name);
    text_add(out, "Did you mean:\n");
    for (int shown = 0; shown < SUGGESTIONS && (!all->file_count || shown < all->file_count);
         shown++) {
        int best = 0;
        for (int i = 0; i < all->count; i++)
            best = scores[i] < scores[best] ? i : best;
        text_add(out, "  %s\n", all->cases[best].name);
        scores[best] = INT32_MAX;
    }
    free(scores);
}

static bool mark_patterns(const Strings *patterns, bool *set, Text *error)
{
    for (int i = 0; i < patterns->count; i++) {
        if (mark_pattern(patterns->items[i], set))
            continue;
        text_add(error, "no case matches '%s'. ", patterns->items[i]);
        suggest_names(error, patterns->items[i]);
        return false;
    }
    return true;
}

bool names_scene_file(const char *word)
{
    if (strchr(word, '/') || !has_scene_suffix(word))
        return strchr(word, '/');
    bool *set = new_case_set();
    const bool is_pattern = access(word, F_OK) != 0 && mark_pattern(word, set);
    free(set);
    return !is_pattern;
}

static const Case *one_file(const char *path, Text *error)
{
    if (is_folder(path)) {
        text_add(error, "%s is a folder: name one scene file", path);
        return nullptr;
    }
    return use_scene_files(&path, 1, error) ? &catalog()->cases[catalog()->count - 1] : nullptr;
}

const Case *one_case(const char *pattern, Text *error)
{
    if (names_scene_file(pattern))
        return one_file(pattern, error);
    bool *set = new_case_set();
    const Case *found = nullptr;
    const int matches = mark_pattern(pattern, set);
    for (int i = 0; i < catalog()->count && matches == 1; i++)
        found = set[i] ? &catalog()->cases[i] : found;
    free(set);
    if (!found) {
        text_add(error, "'%s' matches %d cases, not one. ", pattern, matches);
        suggest_names(error, pattern);
    }
    return found;
}

bool mark_caselist(const char *path, const Text *contents, bool lenient, bool *set, Text *error)
{
    Lines lines = lines_of(path, contents);
    while (next_line(&lines, error)) {
        char *rest = lines.line.data;
        const char *name = next_field(&rest);
        const char *after = next_field(&rest); /* in failures.csv, a status */
        const Case *test = find_offered(name);
        if (test && after && find_case(after)) {
            refuse_line(&lines, error, "more than one case: give each a line of its own");
        } else if (test) {
            set[case_index(test)] = true;
        } else if (lines.line.length && lenient) {
            SCOPED_TEXT clean = {};
            text_add_printable(&clean, name, strlen(name));
            fprintf(stderr, "shadow-cts: no case is named '%s'\n", text_string(&clean));
        } else if (lines.line.length) {
            refuse_line(&lines, error, "no case is named '%s'.", name);
            suggest_names(error, name);
        }
    }
    return lines_end(&lines);
}

static bool mark_caselists(const Strings *paths, bool lenient, bool *set, Text *error)
{
    bool ok = true;
    for (int i = 0; i < paths->count && ok; i++) {
        SCOPED_TEXT contents = {};
        ok = read_file(paths->items[i], &contents, error) &&
             mark_caselist(paths->items[i], &contents, lenient, set, error);
    }
    return ok;
}

static int count_marked(const bool *set)
{
    int count = 0;
    for (int i = 0; i < catalog()->count; i++)
        count += set[i];
    return count;
}

/* Keeps the cases that match the pattern, or those that do not. */
static bool narrow(const char *pattern, bool keep_matches, bool *set, Text *error)
{
    bool *matches = new_case_set();
    const bool ok = mark_patterns(&(Strings){&pattern, 1}, matches, error);
    const int before = count_marked(set);
    for (int i = 0; i < catalog()->count; i++)
        set[i] &= matches[i] == keep_matches;
    free(matches);
    return ok && (!before || count_marked(set) ||
                  refuse(error, "--%s '%s' leaves no case to run",
                         keep_matches ? "only" : "exclude", pattern));
}

static bool keep_quick(bool *set, Text *error)
{
    const int before = count_marked(set);
    for (int i = 0; i < catalog()->count; i++)
        set[i] &= catalog()->cases[i].quick;
    return !before || count_marked(set) ||
           refuse(error, "--quick leaves no case to run: none of these is a quick one");
}

bool select_cases(const Selection *selection, bool *set, Text *error)
{
    if (!selection->patterns.count && !selection->caselists.count && !selection->may_be_empty)
        mark_pattern("*", set);
    bool ok = mark_patterns(&selection->patterns, set, error) &&
              mark_caselists(&selection->caselists, selection->lenient, set, error);
    if (ok && !count_marked(set) && !selection->may_be_empty && !selection->lenient)
        return refuse(error, "%s names no case", selection->caselists.items[0]);
    for (int i = 0; i < selection->only.count && ok; i++)
        ok = narrow(selection->only.items[i], true, set, error);
    for (int i = 0; i < selection->excludes.count && ok; i++)
        ok = narrow(selection->excludes.items[i], false, set, error);
    if (ok && selection->quick)
        ok = keep_quick(set, error);
    if (ok && selection->shard_count)
        keep_shard(set, selection->shard - 1, selection->shard_count);
    return ok;
}
