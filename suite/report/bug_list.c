#include "suite/report/bug_list.h"

#include "suite/report/failures.h"

#include <string.h>

/* Well within what a reader of lists takes. */
enum { MAX_WORDS = 400 };

/* The first line, cut between two characters. */
static void add_words(Text *out, const char *words)
{
    size_t length = strcspn(words, "\n");
    while (length > MAX_WORDS || (words[length] & 0xc0) == 0x80)
        length--;
    text_add(out, "%.*s\n", (int)length, words);
}

static bool went_wrong(const Result *result)
{
    return status_is_bad(result->finding.status);
}

static void name_bug(Text *out, const Result *result, const Group *group)
{
    if (result->listed_reason.length && is_known_failure(result))
        text_add(out, "%s", result->listed_reason.data);
    else
        describe_bug(out, result, &group->causes);
}

void write_bug_list(Text *out, const Run *run)
{
    const ContextInfo *driver = driver_identity(run);
    Groups groups = group_failures(run, went_wrong);
    Text last = {0};
    text_add(out, "driver: %s; %s\n", driver->renderer, driver->version);
    for (const Group *group = groups.items; group < groups.items + groups.count; group++) {
        for (int i = 0; i < group->count; i++) {
            const Result *result = group->members[i];
            Text title = {0};
            name_bug(&title, result, group);
            if (strcmp(text_string(&title), text_string(&last)) != 0) {
                text_add(out, "\nbug: ");
                add_words(out, text_string(&title));
            }
            text_free(&last);
            last = title;
            text_add(out, "case: %s,%s,%s,", result->test->name,
                     status_names[result->finding.status],
                     result->finding.kind ? failure_names[result->finding.kind] : "");
            add_words(out, text_string(&result->message));
        }
    }
    text_free(&last);
    groups_free(&groups);
}
