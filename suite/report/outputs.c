#include "suite/report/outputs.h"

#include "suite/report/failures.h"
#include "suite/run/baseline.h"
#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PICTURE_WIDTH = 384 };

static int by_name(const void *left, const void *right)
{
    return strcmp(((const Result *)left)->test->name, ((const Result *)right)->test->name);
}

static void write_csv(Text *out, const Run *run, bool only_unexpected)
{
    Result *sorted = duplicate(run->results, run->count, sizeof *sorted);
    if (!sorted)
        return;
    qsort(sorted, (size_t)run->count, sizeof *sorted, by_name);
    for (int i = 0; i < run->count; i++) {
        if (only_unexpected && is_unexpected(&sorted[i]))
            text_add(out, "%s,%s\n", sorted[i].test->name, outcome_word(&sorted[i]));
        else if (!only_unexpected && sorted[i].finding.status)
            text_add(out, "%s,%s,%.3f\n", sorted[i].test->name, outcome_word(&sorted[i]),
                     sorted[i].seconds);
    }
    free(sorted);
}

typedef enum {
    OUT_JUNIT,
    OUT_RESULTS,
    OUT_FAILURES,
    OUT_BASELINE,
    OUT_HTML,
    OUT_DEQP_LOG,
    OUT_COUNT
} Output;

/* Empty for a file that was not asked for. */
static Text output_path(const Options *options, Output output)
{
    const char *const named[OUT_COUNT] = {[OUT_JUNIT] = options->junit,
                                          [OUT_HTML] = options->html,
                                          [OUT_BASELINE] = options->new_baseline,
                                          [OUT_DEQP_LOG] = options->deqp_log};
    Text path = {0};
    if (named[output])
        text_add(&path, "%s", named[output]);
    else if (options->out && (output == OUT_RESULTS || output == OUT_FAILURES))
        text_add(&path, "%s/%s.csv", options->out, output == OUT_RESULTS ? "results" : "failures");
    return path;
}

static bool holds_file(const Strings *paths, const char *path)
{
    for (int i = 0; i < paths->count; i++)
        if (is_same_file(paths->items[i], path))
            return true;
    return false;
}

/* The CSV files and a new baseline can serve as the next run's case list or baseline. */
static bool would_destroy_input(const Options *options, Output output, const char *path)
{
    const bool stays_a_list = output >= OUT_RESULTS && output <= OUT_BASELINE;
    return holds_file(&options->skips, path) || holds_file(&options->flakes, path) ||
           (!stays_a_list && (holds_file(&options->caselists, path) ||
                              (options->baseline && is_same_file(options->baseline, path))));
}

bool prepare_outputs(const Options *options, Text *error)
{
    Text paths[OUT_COUNT] = {{0}};
    bool ok = true;
    for (Output output = 0; output < OUT_COUNT && ok; output++) {
        paths[output] = output_path(options, output);
        const char *path = paths[output].data;
        if (!path)
            continue;
        ok = prepare_to_write(path, error) &&
             (!would_destroy_input(options, output, path) ||
              refuse(error, "a report would replace %s, which this run reads", path));
        for (Output earlier = 0; earlier < output && ok; earlier++)
            ok = !paths[earlier].length || !is_same_file(path, paths[earlier].data) ||
                 refuse(error, "two reports would both be written to %s", path);
    }
    for (Output output = 0; output < OUT_COUNT; output++)
        text_free(&paths[output]);
    return ok;
}

void write_frame_path(Text *out, const Options *options, const Result *result, FrameKind kind)
{
    text_add(out, "%s/%s.%s.png", options->out, result->test->name, frame_names[kind]);
}

/* A case that ran and has no frames loses those of an earlier run. */
static bool write_frames(const Run *run, const Result *result, Text *error)
{
    bool ok = true;
    for (FrameKind kind = 0; kind < FRAME_KINDS && ok && result->finding.status; kind++) {
        Text path = {0}, png = {0};
        write_frame_path(&path, run->options, result, kind);
        if (result->frames.length) {
            encode_frame(&png, &result->frames, kind, result->finding.frame_width,
                         result->finding.frame_height, PICTURE_WIDTH);
            ok = write_file(path.data, &png, error);
        } else {
            unlink(path.data);
        }
        text_free(&path);
        text_free(&png);
    }
    return ok;
}

bool write_outputs(const Run *run, const Text *earlier_baseline, Text *error)
{
    bool ok = true;
    for (Output output = 0; output < OUT_DEQP_LOG; output++) {
        Text path = output_path(run->options, output), contents = {0};
        if (!path.length)
            continue;
        if (output == OUT_JUNIT)
            write_junit(&contents, run);
        else if (output == OUT_HTML)
            write_html(&contents, run);
        else if (output == OUT_BASELINE)
            write_baseline(&contents, run, earlier_baseline);
        else
            write_csv(&contents, run, output == OUT_FAILURES);
        ok &= write_file(path.data, &contents, error);
        text_free(&path);
        text_free(&contents);
    }
    for (int i = 0; i < run->count && run->options->out; i++)
        if (!write_frames(run, &run->results[i], error))
            return false;
    return ok;
}
