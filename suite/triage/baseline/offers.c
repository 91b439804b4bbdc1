#include "suite/triage/baseline/offers.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LINE_WIDTH = 80 };

/* A driver loses these by getting better. */
static const Requirements lacks = NEEDS(TRUE_ES2, LIMITED_NPOT, CLAMPED_DEPTH_ARGUMENTS);

Api offer_line_api(const Lines *lines)
{
    char name[8] = "";
    int length = 0;
    if (lines->line.length || strncasecmp(lines->comment.data, "offers", strlen("offers")) != 0)
        return API_COUNT;
    sscanf(lines->comment.data + strlen("offers"), " %7[^: \t] :%n", name, &length);
    Api api = 0;
    while (api < API_COUNT && (!length || strcasecmp(name, apis[api].name) != 0))
        api++;
    return api;
}

static void write_offer(Text *out, const Caps *caps)
{
    const Requirements implied = caps_from(caps->api, caps->version, " ").present;
    size_t start = out->length;
    text_add(out, "# offers %s: %d.%d", apis[caps->api].name, caps->version / 10,
             caps->version % 10);
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        /* Those with a title depend on more than the version. */
        if (!caps->present.has[requirement] || lacks.has[requirement] ||
            (implied.has[requirement] && !requirements[requirement].title))
            continue;
        if (out->length - start > LINE_WIDTH) {
            start = out->length + 1;
            text_add(out, "\n# offers %s:", apis[caps->api].name);
        }
        text_add(out, " %s", requirements[requirement].name);
    }
    text_add(out, "\n");
}

void write_offers(Text *out, const Run *run, const bool kept[API_COUNT])
{
    for (Api api = 0; api < API_COUNT; api++)
        if (run->contexts[api].facts.info.available && !kept[api])
            write_offer(out, &run->contexts[api].facts.caps);
}

/* False if the word is neither a version nor a feature. */
static bool check_word(const char *word, const Caps *caps, Text *lost)
{
    const char *api = apis[caps->api].name;
    if (strlen(word) == 3 && word[1] == '.' && strspn(word, "0123456789.") == 3) {
        if (caps->version < 10 * (word[0] - '0') + word[2] - '0')
            text_add(lost, "%s: version %s; it is now %d.%d\n", api, word, caps->version / 10,
                     caps->version % 10);
        return true;
    }
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        if (strcasecmp(word, requirements[requirement].name) != 0)
            continue;
        if (!caps->present.has[requirement]) {
            text_add(lost, "%s: %s (", api, requirements[requirement].name);
            describe_requirement(lost, caps->api, requirement);
            text_add(lost, ")\n");
        }
        return true;
    }
    return false;
}

bool find_lost_offers(const char *path, const Text *contents, const Run *run, Losses *losses,
                      Text *error)
{
    Lines lines = lines_of(path, contents);
    Text *lost = &losses->text;
    while (next_line(&lines, error)) {
        const Api api = offer_line_api(&lines);
        if (api == API_COUNT)
            continue;
        const ContextFacts *facts = &run->contexts[api].facts;
        const size_t before = lost->length;
        if (!facts->info.available && !losses->in[api])
            text_add(lost, "%s: the whole API (%s)\n", apis[api].name, facts->info.problem);
        char *rest = strchr(lines.comment.data, ':') + 1;
        for (const char *word = nullptr;
             facts->info.available && (word = strsep(&rest, " \t,;\""));)
            if (*word && !check_word(word, &facts->caps, lost))
                refuse_line(&lines, error, "'%s' is neither a version nor a feature", word);
        losses->in[api] |= lost->length > before;
    }
    return lines_end(&lines);
}
