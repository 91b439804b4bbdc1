#include "suite/report/outputs.h"

#include "suite/report/bug_list.h"
#include "suite/report/failures.h"
#include "suite/report/html.h"
#include "suite/report/junit.h"
#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int by_name(const void *left, const void *right)
{
    return strcmp((*(const Result *const *)left)->test->name,
                  (*(const Result *const *)right)->test->name);
}

/* `unfinished`: a case that has not run is Missing, and not left out. */
static void write_csv(Text *out, const Run *run, bool only_unexpected, bool unfinished)
{
    const Result **sorted = allocate(run->count, sizeof(const Result *));
    for (int i = 0; i < run->count; i++)
        sorted[i] = &run->results[i];
    qsort(sorted, (size_t)run->count, sizeof(const Result *), by_name);
    for (int i = 0; i < run->problem_count && only_unexpected; i++) {
        Text clean = {0};
        text_add_printable(&clean, run->problems[i].message.data, run->problems[i].message.length);
        text_add_indented(out, "# ", clean.data);
        text_free(&clean);
    }
    for (int i = 0; i < run->count; i++) {
        const Result *result = sorted[i];
        const bool missing = !result->finding.status;
        if (missing ? !unfinished : only_unexpected && !is_unexpected(result))
            continue;
        text_add(out, "%s,%s", result->test->name, missing ? "Missing" : outcome_word(result));
        if (!only_unexpected)
            text_add(out, ",%.3f", result->seconds);
        text_add(out, "\n");
    }
    free(sorted);
}

typedef enum {
    OUT_JUNIT,
    OUT_HTML,
    OUT_BUGS,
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
        [OUT_BUGS] = BUG_LIST, [OUT_RESULTS] = "results.csv", [OUT_FAILURES] = "failures.csv"};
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
    return holds_file(others->skips, path) || holds_file(others->flakes, path) ||
           is_scene_file(path) || (!stays_a_list && is_read_as_list(others, path));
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
    return ok && void_reports(outputs, "the run was killed, or is still going", error);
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
    else if (output == OUT_BUGS)
        write_bug_list(&contents, run);
    else
        write_csv(&contents, run, output == OUT_FAILURES, run->signal);
    ok &= write_file(path, &contents, error);
    text_free(&contents);
    return ok;
}

bool void_reports(const Outputs *outputs, const char *reason, Text *error)
{
    Run run = {0};
    text_add(add_problem(&run, "unfinished"), "%s", reason);
    bool ok = true;
    for (Output output = OUT_JUNIT; output <= OUT_HTML; output++) {
        Text path = output_path(outputs, output);
        if (path.length && is_replaceable(path.data))
            ok &= write_output(output, path.data, &run, &(Attachments){0}, error);
        text_free(&path);
    }
    if (outputs->deqp_log && is_replaceable(outputs->deqp_log))
        ok &= write_file(outputs->deqp_log, &(Text){0}, error);
    run_free(&run);
    return ok;
}

bool void_folder(const Outputs *outputs, const OtherFiles *others, const Run *run, Text *error)
{
    if (!outputs->folder)
        return true;
    Text results = output_path(outputs, OUT_RESULTS), failures = output_path(outputs, OUT_FAILURES);
    Text bugs = output_path(outputs, OUT_BUGS), missing = {0};
    if (is_ordinary_file(bugs.data))
        unlink(bugs.data);
    text_add(&missing, "# the run has not finished\n");
    write_csv(&missing, run, true, true);
    if (is_ordinary_file(results.data) && !is_read_as_list(others, results.data))
        unlink(results.data);
    const bool ok = !is_replaceable(failures.data) || is_read_as_list(others, failures.data) ||
                    write_file(failures.data, &missing, error);
    remove_pictures(outputs->folder, outputs->shard ? run : NULL);
    text_free(&results);
    text_free(&failures);
    text_free(&bugs);
    text_free(&missing);
    return ok;
}

Text journal_path(const Outputs *outputs)
{
    Text path = {0};
    if (outputs->folder && outputs->shard)
        text_add(&path, "%s/journal.%d.txt", outputs->folder, outputs->shard);
    else if (outputs->folder)
        text_add(&path, "%s/journal.txt", outputs->folder);
    return path;
}

/* GitLab shows an attachment only by its path from the project's folder. */
static Text attachment_folder(const char *folder)
{
    const char *project = getenv("CI_PROJECT_DIR");
    char *base = realpath(project ? project : ".", NULL), *whole = realpath(folder, NULL);
    const size_t length = base ? strlen(base) : 0;
    Text path = {0};
    if (base && whole && strncmp(whole, base, length) == 0 && strchr("/", whole[length]))
        text_add(&path, "%s", whole[length] ? whole + length + 1 : ".");
    else
        text_add(&path, "%s", folder);
    free(base);
    free(whole);
    return path;
}

bool write_outputs(const Outputs *outputs, const Run *run, Text *error)
{
    bool *chosen = choose_pictures(run, outputs->folder ? outputs->pictures : PICTURES_NONE);
    Text folder = attachment_folder(outputs->folder ? outputs->folder : ".");
    const Attachments attachments = {folder.data, chosen};
    bool ok = true;
    for (Output output = 0; output <= OUT_FAILURES; output++) {
        Text path = output_path(outputs, output);
        ok &= !path.length || write_output(output, path.data, run, &attachments, error);
        text_free(&path);
    }
    ok &= write_pictures(outputs->folder, run, chosen, error);
    text_free(&folder);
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
