#include "suite/triage/baseline/bug_comments.h"

#include <stdio.h>

const KnownBug *commented_bug(const Lines *lines)
{
    char name[MAX_NAME], colon[2];
    const bool is_comment = !lines->line.length && sscanf(text_string(&lines->comment),
                                                          "Bug %95[^: ]%1[:]", name, colon) == 2;
    return is_comment ? find_known_bug(name) : nullptr;
}

void write_bug_comment(Text *out, const KnownBug *bug)
{
    SCOPED_TEXT words = text_of(*bug->spec ? "%s (%s)" : "%s", bug->title, bug->spec);
    text_add(out, "# Bug %s: %.*s.\n", bug->name, MAX_LINE - 2 * MAX_NAME, words.data);
}

void renew_bug_comments(Text *out, const Text *baseline)
{
    Lines lines = lines_of("", baseline);
    SCOPED_TEXT ignored = {};
    const KnownBug *waiting = nullptr;
    for (size_t start = 0; next_line(&lines, &ignored); start = lines.next) {
        const KnownBug *bug = commented_bug(&lines);
        const bool ends_empty_group = waiting && !lines.line.length && !lines.comment.length;
        if (waiting && !bug && !ends_empty_group)
            write_bug_comment(out, waiting);
        if (!bug && !ends_empty_group)
            text_add(out, "%.*s", (int)(lines.next - start), baseline->data + start);
        waiting = bug;
    }
    lines_end(&lines);
}
