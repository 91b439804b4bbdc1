#include "suite/baseline/update.h"

#include "suite/baseline/baseline.h"
#include "suite/baseline/header.h"
#include "suite/baseline/offers.h"
#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>

/* Nothing if it does not exist yet. */
static bool read_earlier(const char *path, Text *earlier, Text *error)
{
    if (!is_ordinary_file(path))
        return true;
    Expectation *listed = allocate(catalog()->count, sizeof *listed);
    Text notes = {0};
    const bool ok =
        read_file(path, earlier, error) && parse_baseline(path, earlier, listed, &notes, error);
    text_free(&notes);
    free(listed);
    return ok || refuse(error, "--write-baseline replaces only a baseline\n");
}

bool check_baseline_file(const char *path, Text *error)
{
    Text earlier = {0};
    const bool ok = read_earlier(path, &earlier, error);
    text_free(&earlier);
    return ok;
}

bool may_update_baseline(const char *path, const Run *run, Text *notes, Text *error)
{
    const ContextInfo *driver = driver_identity(run);
    Text earlier = {0};
    const bool ok = read_earlier(path, &earlier, error);
    const HeaderFit fit = fit_header(&earlier, driver);
    text_free(&earlier);
    if (!driver->available && fit.missed[HEADER_RENDERER] + fit.missed[HEADER_VERSION])
        return refuse(error, "the driver did not start, so %s is left as it is", path);
    if (fit.missed[HEADER_RENDERER])
        return refuse(error,
                      "%s is for another renderer than '%s'. Name another file, or change its "
                      "'# renderer:' line",
                      path, driver->renderer);
    if (fit.missed[HEADER_VERSION])
        text_add(notes, "Note: %s is for another version, and its header will name this one\n",
                 path);
    return ok;
}

/* A flake, or a driver that did not start, says nothing of what the case does. */
static bool is_settled(const Result *result)
{
    const Finding *finding = &result->finding;
    return finding->status && finding->status != STATUS_FLAKE && finding->kind != FAILURE_START &&
           !result->flaky && !result->withheld;
}

static void write_entry(Text *out, const Result *result, const char *comment)
{
    const Finding *finding = &result->finding;
    /* deqp-runner takes all up to a second comma for the status. */
    if (status_is_bad(finding->status))
        text_add(out, "%s,%s%s%s%s%s\n", result->test->name, status_names[finding->status],
                 finding->kind || *comment ? "," : "", failure_names[finding->kind],
                 *comment ? " # " : "", comment);
}

/* The offset after the last line of the header. */
static size_t end_of_header(const Text *contents)
{
    Lines lines = lines_of("", contents);
    Text ignored = {0};
    size_t end = 0;
    while (next_line(&lines, &ignored))
        end = is_header_line(&lines) ? lines.next : end;
    lines_end(&lines);
    text_free(&ignored);
    return end;
}

static bool is_outdated(const Lines *lines, const Run *run, bool keeps_header)
{
    const Api api = offer_line_api(lines);
    return api < API_COUNT ? offer_is_known(&run->contexts[api])
                           : is_header_line(lines) && !keeps_header;
}

void write_baseline(Text *out, const Run *run, const Text *earlier)
{
    const Result **by_case = allocate(catalog()->count, sizeof(const Result *));
    bool *written = allocate(catalog()->count, sizeof *written);
    for (const Result *result = run->results; result < run->results + run->count; result++)
        if (is_settled(result))
            by_case[case_index(result->test)] = result;
    const bool keeps_header = baseline_is_for(earlier, driver_identity(run));
    const size_t offers_at = keeps_header ? end_of_header(earlier) : 0;
    if (!keeps_header) {
        write_header(out, driver_identity(run));
        write_offers(out, run);
    }

    Lines lines = lines_of("", earlier);
    Text ignored = {0};
    for (size_t start = 0; next_line(&lines, &ignored); start = lines.next) {
        const bool outdated = is_outdated(&lines, run, keeps_header);
        char *rest = lines.line.data;
        const Case *test = find_case(next_field(&rest));
        const Result *result = test ? by_case[case_index(test)] : NULL;
        if (result && !written[case_index(test)])
            write_entry(out, result, lines.comment.data);
        else if (!result && !outdated)
            text_add(out, "%.*s\n", (int)strcspn(text_string(earlier) + start, "\r\n"),
                     text_string(earlier) + start);
        if (result)
            written[case_index(test)] = true;
        if (lines.next == offers_at)
            write_offers(out, run);
    }
    for (int i = 0; i < catalog()->count; i++) {
        const int index = case_index(catalog()->by_name[i]);
        if (by_case[index] && !written[index])
            write_entry(out, by_case[index], "");
    }
    lines_end(&lines);
    text_free(&ignored);
    free(by_case);
    free(written);
}

bool update_baseline(const char *path, const Run *run, Text *error)
{
    Text earlier = {0}, contents = {0};
    const int lock = lock_folder_of(path);
    bool ok = read_earlier(path, &earlier, error);
    if (ok) {
        write_baseline(&contents, run, &earlier);
        ok = write_file(path, &contents, error);
    }
    unlock_folder(lock);
    text_free(&earlier);
    text_free(&contents);
    return ok;
}
