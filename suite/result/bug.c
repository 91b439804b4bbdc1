#include "suite/result/bug.h"

#include <stdlib.h>

const char *const bug_state_names[BUG_STATE_COUNT] = {"new", "untriaged", "known", "gone"};

Bug *append_bug(Bugs *bugs, BugState state, const char *name, const char *title)
{
    const Bug bug = {.state = state, .name = text_of("%s", name), .title = text_of("%s", title)};
    APPEND(bugs->items, bugs->count, bug);
    return &bugs->items[bugs->count - 1];
}

void add_bug_result(Bug *bug, const Result *result)
{
    bug->results = grow(bug->results, bug->count, sizeof(const Result *));
    bug->results[bug->count++] = result;
}

bool bug_has_result(const Bug *bug, const Result *result)
{
    for (int i = 0; i < bug->count; i++)
        if (bug->results[i] == result)
            return true;
    return false;
}

const Bug *first_bug_of(const Bugs *bugs, const Result *result)
{
    EACH_BUG (bug, bugs)
        if (bug_has_result(bug, result))
            return bug;
    return nullptr;
}

int count_bugs(const Bugs *bugs, BugState state)
{
    int count = 0;
    for (int i = 0; i < bugs->count; i++)
        count += bugs->items[i].state == state;
    return count;
}

void describe_bug_counts(Text *out, const Bugs *bugs)
{
    text_add(out, "%d known, %d new%s", count_bugs(bugs, BUG_KNOWN), count_bugs(bugs, BUG_NEW),
             count_bugs(bugs, BUG_UNTRIAGED) ? ", and failures that were not looked into" : "");
}

void bugs_free(Bugs *bugs)
{
    EACH_BUG (bug, bugs) {
        text_free(&bug->name);
        text_free(&bug->title);
        text_free(&bug->details);
        free(bug->results);
    }
    free(bugs->items);
    *bugs = (Bugs){};
}
