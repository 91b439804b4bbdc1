#include "suite/report/outputs.h"

#include "suite/report/failures.h"
#include "suite/report/html.h"
#include "suite/report/junit.h"
#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>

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
    OUT_HTML,
    OUT_RESULTS,
    OUT_FAILURES,
    OUT_BASELINE,
    OUT_DEQP_LOG,
    OUT_COUNT
} Output;

/* Empty for a file that was not asked for. */
static Text output_path(const Outputs *outputs, Output output)
{
    static const char *const in_folder[OUT_COUNT] = {
        [OUT_RESULTS] = "results.csv", [OUT_FAILURES] = "failures.csv"};
    const char *const named[OUT_COUNT] = {[OUT_JUNIT] = outputs->junit,
                                          [OUT_HTML] = outputs->html,
                                          [OUT_DEQP_LOG] = outputs->deqp_log};
    Text path = {0};
    if (named[output])
        text_add(&path, "%s", named[output]);
    else if (outputs->folder && in_folder[output])
        text_add(&path, "%s/%s", outputs->folder, in_folder[output]);
    return path;
}

static bool holds_file(const Strings *paths, const char *path)
{
    for (int i = 0; paths && i < paths->count; i++)
        if (is_same_file(paths->items[i], path))
            return true;
    return false;
}

static bool is_read_as_list(const OtherFiles *others, const char *path)
{
    return holds_file(others->caselists, path) ||
           (others->baseline && is_same_file(others->baseline, path));
}

static bool is_scene_file(const char *path)
{
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++)
        if (test->path && is_same_file(test->path, path))
            return true;
    return false;
}

/* The CSV files and a new baseline can serve as the next run's case list or baseline. */
static bool would_destroy_input(const OtherFiles *others, Output output, const char *path)
{
    const bool stays_a_list = output >= OUT_RESULTS && output <= OUT_BASELINE;
    return holds_file(others->skips, path) || holds_file(others->flakes, path) || is_scene_file(path) ||
           (!stays_a_list && is_read_as_list(others, path));
}

bool prepare_outputs(const Outputs *outputs, const OtherFiles *others, Text *error)
{
    Text paths[OUT_COUNT] = {{0}};
    bool ok = true;
    for (Output output = 0; output < OUT_COUNT && ok; output++) {
        paths[output] = output_path(outputs, output);
        if (output == OUT_BASELINE && others->new_baseline)
            text_add(&paths[output], "%s", others->new_baseline);
        const char *path = paths[output].data;
        if (!path)
            continue;
        ok = prepare_to_write(path, error) &&
             (!would_destroy_input(others, output, path) ||
              refuse(error, "a report would replace %s, which this run reads", path));
        for (Output earlier = 0; earlier < output && ok; earlier++)
            ok = !paths[earlier].length || !is_same_file(path, paths[earlier].data) ||
                 refuse(error, "two reports would both be written to %s", path);
    }
    for (Output output = 0; output < OUT_COUNT; output++)
        text_free(&paths[output]);
    return ok;
}

static bool write_output(Output output, const char *path, const Run *run,
                         const Attachments *attachments, Text *error)
{
    Text contents = {0};
    bool ok = true;
    if (output == OUT_JUNIT)
        write_junit(&contents, run, attachments);
    else if (output == OUT_HTML)
        ok = write_html(&contents, run, error);
    else
        write_csv(&contents, run, output == OUT_FAILURES);
    ok &= write_file(path, &contents, error);
    text_free(&contents);
    return ok;
}

bool write_outputs(const Outputs *outputs, const Run *run, Text *error)
{
    bool *chosen = choose_pictures(run, outputs->folder ? outputs->pictures : PICTURES_NONE);
    const Attachments attachments = {outputs->folder, chosen};
    bool ok = true;
    for (Output output = 0; output <= OUT_FAILURES; output++) {
        Text path = output_path(outputs, output);
        ok &= !path.length || write_output(output, path.data, run, &attachments, error);
        text_free(&path);
    }
    if (outputs->folder)
        remove_pictures(outputs->folder);
    ok &= write_pictures(outputs->folder, run, chosen, error);
    free(chosen);
    return ok;
}

void describe_outputs(Text *out, const Outputs *outputs, const char *new_baseline)
{
    const char *const paths[] = {outputs->junit, outputs->html, new_baseline};
    text_add(out, "Wrote %s/", outputs->folder);
    for (int i = 0; i < COUNT(paths); i++)
        if (paths[i])
            text_add(out, ", %s", paths[i]);
    text_add(out, "\n");
}
