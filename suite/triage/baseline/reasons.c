#include "suite/triage/baseline/reasons.h"

#include "suite/util/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_header(const char *comment)
{
    static const char *const openings[] = {"renderer:", "version:", "offers "};
    for (int i = 0; i < COUNT(openings); i++)
        if (strncmp(comment, openings[i], strlen(openings[i])) == 0)
            return true;
    return false;
}

/* Of the first sentence, less the sections that it cites at its end. */
static size_t gist_length(const Text *comment)
{
    const char *stop = strstr(comment->data, ". ");
    const size_t sentence = stop ? (size_t)(stop - comment->data) : comment->length - 1;
    size_t open = sentence && comment->data[sentence - 1] == ')' ? sentence : 0;
    while (open && strncmp(comment->data + open, " (", 2) != 0)
        open--;
    const char *cited = open ? comment->data + open + strlen(" (") : "";
    return isupper((unsigned char)*cited) ? open : sentence;
}

void note_reasons(const char *path, const Text *contents, Run *run)
{
    Result **results = allocate(catalog()->count, sizeof(Result *));
    for (Result *result = run->results; result < run->results + run->count; result++)
        results[case_index(result->test)] = result;
    Lines lines = lines_of(path, contents);
    SCOPED_TEXT comment = {}, unheard = {};
    bool after_comment = false;
    while (next_line(&lines, &unheard)) {
        const bool is_comment =
            !lines.line.length && lines.comment.length && !is_header(lines.comment.data);
        if (!lines.line.length && !(is_comment && after_comment))
            text_free(&comment);
        if (is_comment)
            text_add(&comment, "%s ", lines.comment.data);
        after_comment = is_comment;

        char *rest = lines.line.data;
        const Case *test =
            lines.line.length && comment.length ? find_case(next_field(&rest)) : nullptr;
        Result *result = test ? results[case_index(test)] : nullptr;
        if (!result || result->listed_reason.length)
            continue;
        text_add_printable(&result->listed_reason, comment.data, gist_length(&comment));
    }
    lines_end(&lines);
    free(results);
}
