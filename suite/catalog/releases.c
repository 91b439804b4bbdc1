#include "suite/catalog/releases.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NUMBER "0123456789."

static char *cut_word(char **rest)
{
    char *word = *rest, *end = word + strcspn(word, " \t");
    *rest = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

bool read_release(char *words, Release *release)
{
    release->renderer = cut_word(&words);
    release->version = cut_word(&words);
    const char *with = cut_word(&words);
    release->context = words;
    return isdigit((unsigned char)*release->version) &&
           !release->version[strspn(release->version, NUMBER)] &&
           (!*with || (strcasecmp(with, "with") == 0 && *words));
}

void write_release(Text *out, const Release *release)
{
    text_add(out, "%s %s%s%s", release->renderer, release->version,
             *release->context ? " with " : "", release->context);
}

/* The first number of GL_VERSION is that of the API. */
static const char *driver_version(const char *version)
{
    const char *first = version + strcspn(version, "0123456789");
    const char *rest = first + strspn(first, NUMBER);
    rest += strcspn(rest, "0123456789");
    return *rest ? rest : "0";
}

void write_driver_release(Text *out, const char *renderer, const char *version)
{
    int letters = 0;
    while (isalnum((unsigned char)renderer[letters]))
        letters++;
    version = driver_version(version);
    text_add(out, "%.*s%s %.*s", letters, renderer, letters ? "" : "*",
             (int)strspn(version, NUMBER), version);
}

/* Only as far as both go: 25.0 is neither before 25.0.7 nor after it. */
static int compare_versions(const char *left, const char *right)
{
    for (char *left_end, *right_end;; left = left_end + 1, right = right_end + 1) {
        const long a = strtol(left, &left_end, 10), b = strtol(right, &right_end, 10);
        if (a != b || *left_end != '.' || *right_end != '.')
            return (a > b) - (a < b);
    }
}

/* The version of the last of these releases of a driver that is not after its own, or null. */
static const char *latest(const Releases *releases, const char *renderer, const char *version)
{
    const char *found = nullptr;
    for (int i = 0; i < releases->count; i++) {
        const Release *release = &releases->items[i];
        SCOPED_TEXT glob = text_of("%s*", release->renderer);
        if (fnmatch(glob.data, renderer, FNM_CASEFOLD) == 0 &&
            strncasecmp(version, release->context, strlen(release->context)) == 0 &&
            compare_versions(release->version, driver_version(version)) <= 0 &&
            (!found || compare_versions(found, release->version) < 0))
            found = release->version;
    }
    return found;
}

BugRecord bug_record(const KnownBug *bug, const char *renderer, const char *version)
{
    const char *seen = latest(&bug->seen, renderer, version);
    const char *fixed = latest(&bug->fixed, renderer, version);
    if (fixed && (!seen || compare_versions(seen, fixed) <= 0))
        return BUG_FIXED;
    return seen ? BUG_EXPECTED : BUG_UNSEEN;
}
