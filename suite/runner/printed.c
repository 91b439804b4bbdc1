#include "suite/runner/printed.h"

#include "suite/gl/capacity.h"

#include <regex.h>
#include <string.h>

#define LINKS_WITH_ERROR "expected the program to build, but it links with a compiler's error"

enum { KEPT_BYTES = 1024 };

typedef enum { OF_A_COMPILER, WENT_WRONG, OF_ANOTHER, SUBJECT_COUNT } Subject;

static bool says(const char *line, Subject subject)
{
    static const char *const expressions[SUBJECT_COUNT] = {
        [OF_A_COMPILER] = "compil|shader|(frag|vert)prog|translat|opcode|instr|regist|regalloc|"
                          "(^|[^a-z])(nir|tgsi|[gp]pir|ir3|(tex)?op)([^a-z]|$)",
        [WENT_WRONG] = "error|fail|cannot|can't|unable|invalid|unknown|unhandled|unsupported|"
                       "not (support|implement)|exceed|too many|^EE ",
        [OF_ANOTHER] = "warning|harmless|cache|GL_INVALID_|DRM_|ioctl"};
    static regex_t compiled[SUBJECT_COUNT];
    static bool ready[SUBJECT_COUNT];
    if (!ready[subject])
        ready[subject] = regcomp(&compiled[subject], expressions[subject],
                                 REG_EXTENDED | REG_ICASE | REG_NOSUB) == 0;
    return regexec(&compiled[subject], line, 0, nullptr, 0) == 0;
}

/* The first line with an error of a compiler, or before that one which says "too large": what a
 * driver prints after that is only the consequence. A line that ends in a colon takes the next. */
static Text find_complaint(const char *printed)
{
    Text first = {};
    for (const char *at = printed; *at; at += *at == '\n') {
        SCOPED_TEXT line = {};
        do {
            at += line.length > 0;
            const int length = (int)strcspn(at, "\n");
            text_add(&line, "%s%.*s", line.length ? " " : "", length, at);
            at += length;
        } while (*at && line.length && line.data[line.length - 1] == ':');
        const char *words = text_string(&line);
        if (says(words, OF_A_COMPILER) && says(words, WENT_WRONG) && !says(words, OF_ANOTHER) &&
            (!first.length || says_too_large(words)))
            EXCHANGE(Text, first, line);
    }
    return first;
}

/* r300 links a shader that is too large, says so, and draws with a dummy. */
static bool may_be_a_dummy(const Result *result)
{
    return result->verdict.kind == FAILURE_VALUE && result->evidence &&
           is_small_chip(&result->evidence->caps);
}

static bool judge_complaint(Result *result, const char *printed, bool no_pixels)
{
    Verdict *verdict = &result->verdict;
    if (!no_pixels && !may_be_a_dummy(result))
        return false;
    SCOPED_TEXT complaint = find_complaint(printed);
    const bool too_large = says_too_large(text_string(&complaint));
    const bool counts = no_pixels ? complaint.length : too_large;
    if (counts && (!too_large || verdict->status == STATUS_PASS || may_be_a_dummy(result))) {
        result_free(result);
        text_add(&result->message, "%s: %s\n",
                 too_large ? "has a shader that is too large for this chip" : LINKS_WITH_ERROR,
                 complaint.data);
        verdict->status = too_large ? STATUS_SKIP : STATUS_FAIL;
        verdict->kind = too_large ? FAILURE_NONE : FAILURE_BUILD;
        verdict->signature = (Signature){};
        if (!too_large)
            sign_trouble(&verdict->signature, complaint.data);
    }
    return counts;
}

/* A drm-shim remarks on calls that it drops, at every draw. */
static void add_drivers_lines(Text *out, const char *at, const char *end)
{
    for (const char *next = nullptr; at < end; at = next) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        next = newline ? newline + 1 : end;
        if (!memmem(at, (size_t)(next - at), "DRM_SHIM:", strlen("DRM_SHIM:")))
            text_add_printable(out, at, (size_t)(next - at));
    }
}

bool weigh_printed(Result *result, const Text *printed, bool no_pixels)
{
    const char *all = text_string(printed), *mark = memchr(all, SCENE_MARK, printed->length);
    const size_t start = mark ? (size_t)(mark - all) : printed->length;
    SCOPED_TEXT own = {}, kept = {};
    if (mark)
        add_drivers_lines(&own, mark + 1, all + printed->length);
    /* A build that fails openly has been judged, and explains whatever the compiler has said. */
    const bool was_drawn = (result->verdict.status == STATUS_PASS || result->evidence) &&
                           !result->verdict.work.failed_builds;
    const bool complained = was_drawn && judge_complaint(result, text_string(&own), no_pixels);
    const bool is_bad = status_is_bad(result->verdict.status);
    if (is_bad)
        text_add_printable(&kept, all, start);
    text_add(&kept, "%s", text_string(&own));
    const size_t dropped = kept.length > KEPT_BYTES ? kept.length - KEPT_BYTES : 0;
    if (kept.length && result->verdict.status != STATUS_SKIP)
        text_add_printable(&result->printed, kept.data + (is_bad ? dropped : 0),
                           kept.length - dropped);
    return complained;
}

const char *complaint_of(const Result *result)
{
    const char *opening = strstr(text_string(&result->message), LINKS_WITH_ERROR ": ");
    return opening ? opening + strlen(LINKS_WITH_ERROR ": ") : "";
}
