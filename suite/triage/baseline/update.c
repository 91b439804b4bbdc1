#include "suite/triage/baseline/update.h"

#include "suite/triage/baseline/baseline.h"
#include "suite/triage/baseline/bug_comments.h"
#include "suite/triage/baseline/case_digest.h"
#include "suite/triage/baseline/header.h"
#include "suite/triage/baseline/offers.h"
#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>

/* Nothing if it does not exist yet. */
static bool read_earlier(const char *path, Text *earlier, Text *error)
{
    if (!is_ordinary_file(path))
        return true;
    Expectation *listed = allocate(catalog()->count, sizeof *listed);
    SCOPED_TEXT notes = {};
    const bool ok =
        read_file(path, earlier, error) && parse_baseline(path, earlier, listed, &notes, error);
    free(listed);
    return ok || refuse(error, "--write-baseline replaces only a baseline\n");
}

bool check_baseline_file(const char *path, Text *error)
{
    SCOPED_TEXT earlier = {};
    return read_earlier(path, &earlier, error);
}

bool may_update_baseline(const char *path, const Run *run, Text *notes, Text *error)
{
    const ContextInfo *driver = driver_identity(run);
    SCOPED_TEXT earlier = {};
    bool ok = read_earlier(path, &earlier, error);
    const HeaderFit fit = fit_header(&earlier, driver);
    Losses lost = {};
    ok = ok && (!earlier.length || check_header_mode(path, &fit, driver, error)) &&
         find_lost_offers(path, &earlier, run, &lost, error);
    if (lost.text.length)
        text_add(notes, "Note: %s will go on recording these, unless you delete them there:\n",
                 path);
    text_add_indented(notes, "  ", text_string(&lost.text));
    text_free(&lost.text);
    if (!driver->available && fit.missed[HEADER_RENDERER] + fit.missed[HEADER_VERSION])
        return refuse(error, "the driver did not start, so %s is left as it is", path);
    if (fit.missed[HEADER_RENDERER])
        return refuse(error,
                      "%s is for another renderer than '%s'. Name another file, or change its "
                      "'# renderer:' line",
                      path, driver->renderer);
    if (ok && fit.missed[HEADER_TRANSLATOR])
        return refuse(
            error,
            "%s is for another translator. Name another file, or change its '# translator:' line",
            path);
    if (fit.missed[HEADER_VERSION])
        text_add(notes, "Note: %s is for another version, and its header will name this one\n",
                 path);
    return ok;
}

/* A new flake, a driver that did not start, or a skip for what the driver has lost, says nothing of
 * what the case does. Nor does the pass of a case that may pass. */
static bool is_settled(const Result *result, const Expectation *earlier, const Losses *lost)
{
    const Verdict *verdict = &result->verdict;
    if (verdict->status == STATUS_SKIP && lost->in[result->test->params.api])
        return false;
    if (!status_is_bad(verdict->status) && earlier->leeway.may_pass)
        return false;
    if (verdict->status == STATUS_FLAKE && !status_is_bad(earlier->status))
        return false;
    return verdict->status && verdict->kind != FAILURE_START && !result->flaky && !result->withheld;
}

/* One run cannot show that a failure no longer varies, so an earlier line's leeway stays. */
static Expectation line_for(const Run *run, const Result *result, const Expectation *earlier)
{
    const Verdict *verdict = &result->verdict;
    Expectation line = {verdict->status, verdict->kind, .leeway = result->seen_leeway};
    if (verdict->status == STATUS_FLAKE) {
        line.status = result->first_try ? result->first_try : earlier->status;
        line.leeway = (Leeway){.varies = true, .may_pass = true};
        line.leeway.any_kind = line.status != earlier->status;
    }
    if (earlier->leeway.any_kind ||
        (earlier->status == line.status && earlier->kind == line.kind)) {
        line.status = earlier->status;
        line.leeway.varies |= earlier->leeway.varies;
        line.leeway.any_kind |= earlier->leeway.any_kind;
        line.leeway.may_pass |= earlier->leeway.may_pass;
    }
    if (line.leeway.any_kind)
        line.kind = FAILURE_NONE;
    if (!line.leeway.varies)
        line.signature = verdict->signature;
    if (!line.leeway.varies || !line.leeway.may_pass)
        line.digest = case_digest(run, result->test);
    return line;
}

static void write_entry(Text *out, const Run *run, const Result *result, const Expectation *listed,
                        const char *comment)
{
    if (!status_is_bad(result->verdict.status))
        return;
    const Expectation line = line_for(run, result, &listed[case_index(result->test)]);
    text_add(out, "%s", result->test->name);
    write_expectation(out, &line);
    text_add(out, "%s%s\n", *comment ? " # " : "", comment);
}

/* The offset after the last line of the header. */
static size_t end_of_header(const Text *contents)
{
    Lines lines = lines_of("", contents);
    SCOPED_TEXT ignored = {};
    size_t end = 0;
    while (next_line(&lines, &ignored))
        end = is_header_line(&lines) ? lines.next : end;
    lines_end(&lines);
    return end;
}

static bool is_outdated(const Lines *lines, const Losses *lost, bool keeps_header)
{
    const Api api = offer_line_api(lines);
    return api < API_COUNT ? !lost->in[api] : is_header_line(lines) && !keeps_header;
}

/* The results that are to get a line, and have none in the earlier file. */
typedef struct {
    const Run *run;
    const Result **by_case;
    const Expectation *listed;
    bool *written;
} NewLines;

/* Those of one known bug, or with null those of none. */
static void write_new_lines(Text *out, const NewLines *fresh, const KnownBug *known)
{
    for (int i = 0; i < catalog()->count; i++) {
        const int index = case_index(catalog()->by_name[i]);
        const Result *result = fresh->by_case[index];
        if (!result || !status_is_bad(result->verdict.status) || fresh->written[index] ||
            fresh->listed[index].status)
            continue;
        const Bug *bug = first_bug_of(&fresh->run->bugs, result);
        const bool is_known = bug && bug->state == BUG_KNOWN;
        if ((is_known ? find_known_bug(text_string(&bug->name)) : nullptr) != known)
            continue;
        write_entry(out, fresh->run, result, fresh->listed, "");
        fresh->written[index] = true;
    }
}

/* A blank line keeps them apart from the group before. */
static void write_new_group(Text *out, const NewLines *fresh, const KnownBug *known, bool apart)
{
    SCOPED_TEXT group = {};
    write_new_lines(&group, fresh, known);
    if (group.length && apart)
        text_add(out, "\n");
    if (group.length && known)
        write_bug_comment(out, known);
    text_add(out, "%s", text_string(&group));
}

static void write_lines(Text *out, const Run *run, const Text *earlier)
{
    const Result **by_case = allocate(catalog()->count, sizeof(const Result *));
    bool *written = allocate(catalog()->count, sizeof *written);
    Expectation *listed = allocate(catalog()->count, sizeof *listed);
    SCOPED_TEXT ignored = {};
    Losses lost = {};
    parse_baseline("", earlier, listed, &ignored, &ignored);
    find_lost_offers("", earlier, run, &lost, &ignored);
    for (const Result *result = run->results; result < run->results + run->count; result++)
        if (is_settled(result, &listed[case_index(result->test)], &lost))
            by_case[case_index(result->test)] = result;
    const bool keeps_header = baseline_is_for(earlier, driver_identity(run));
    const size_t offers_at = keeps_header ? end_of_header(earlier) : 0;
    if (!keeps_header) {
        write_header(out, driver_identity(run));
        write_offers(out, run, lost.in);
    }

    const NewLines fresh = {run, by_case, listed, written};
    bool has_groups = false;
    Lines lines = lines_of("", earlier);
    for (size_t start = 0; next_line(&lines, &ignored); start = lines.next) {
        const bool outdated = is_outdated(&lines, &lost, keeps_header);
        char *rest = lines.line.data;
        const Case *test = find_case(next_field(&rest));
        const Result *result = test ? by_case[case_index(test)] : nullptr;
        if (result && !written[case_index(test)])
            write_entry(out, run, result, listed, lines.comment.data);
        else if (!result && !outdated)
            text_add(out, "%.*s\n", (int)strcspn(text_string(earlier) + start, "\r\n"),
                     text_string(earlier) + start);
        if (result)
            written[case_index(test)] = true;
        if (lines.next == offers_at)
            write_offers(out, run, lost.in);
        const KnownBug *bug = commented_bug(&lines);
        if (bug)
            write_new_lines(out, &fresh, bug);
        has_groups |= bug != nullptr;
    }
    write_new_group(out, &fresh, nullptr, has_groups);
    for (int i = 0; i < known_bugs()->count; i++)
        write_new_group(out, &fresh, &known_bugs()->items[i], true);
    lines_end(&lines);
    text_free(&lost.text);
    free(listed);
    free(by_case);
    free(written);
}

void write_baseline(Text *out, const Run *run, const Text *earlier)
{
    SCOPED_TEXT lines = {};
    write_lines(&lines, run, earlier);
    renew_bug_comments(out, &lines);
}

bool update_baseline(const char *path, const Run *run, Text *error)
{
    SCOPED_TEXT earlier = {}, contents = {};
    const int lock = lock_folder_of(path);
    bool ok = read_earlier(path, &earlier, error);
    if (ok) {
        write_baseline(&contents, run, &earlier);
        ok = write_file(path, &contents, error);
    }
    unlock_folder(lock);
    return ok;
}
