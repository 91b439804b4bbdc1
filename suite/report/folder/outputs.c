#include "suite/report/folder/outputs.h"

#include "suite/report/folder/claim.h"
#include "suite/report/folder/record.h"
#include "suite/report/html.h"
#include "suite/report/junit.h"
#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum {
    OUT_JUNIT,
    OUT_HTML,
    OUT_RECORD,
    OUT_BUGS,
    OUT_RESULTS,
    OUT_FAILURES,
    OUT_BASELINE,
    OUT_DEQP_LOG,
    OUT_COUNT
} Output;

static const char *const in_folder[OUT_COUNT] = {[OUT_RECORD] = RECORD_FILE,
                                                 [OUT_BUGS] = BUGS_FILE,
                                                 [OUT_RESULTS] = RESULTS_FILE,
                                                 [OUT_FAILURES] = FAILURES_FILE};

/* Empty for a file that was not asked for. */
static Text output_path(const Outputs *outputs, Output output)
{
    const char *const named[OUT_COUNT] = {[OUT_JUNIT] = outputs->junit,
                                          [OUT_HTML] = outputs->html,
                                          [OUT_DEQP_LOG] = outputs->deqp_log};
    if (named[output])
        return text_of("%s", named[output]);
    return outputs->folder && in_folder[output]
               ? text_of("%s/%s", outputs->folder, in_folder[output])
               : (Text){};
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
    const bool stays_a_list =
        output == OUT_RESULTS || output == OUT_FAILURES || output == OUT_BASELINE;
    return holds_file(others->skips, path) || holds_file(others->flakes, path) ||
           is_scene_file(path) || (!stays_a_list && is_read_as_list(others, path));
}

/* Shards that are given one report would lose each other's failures there. */
static bool claim(const Outputs *outputs, Text *error)
{
    const char *folder = outputs->folder;
    if (outputs->one_of_many)
        return claim_folder(folder, CLAIM_SHARE, 0, error);
    if (!outputs->shard)
        return claim_folder(folder, CLAIM_ALL, 0, error);
    return claim_folder(folder, CLAIM_SHARD, outputs->shard, error) &&
           (!outputs->junit || claim_report(folder, outputs->junit, error)) &&
           (!outputs->html || claim_report(folder, outputs->html, error));
}

bool prepare_outputs(const Outputs *outputs, const OtherFiles *others, Text *error)
{
    Text paths[OUT_COUNT] = {{0}};
    bool ok = !outputs->folder || claim(outputs, error);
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

/* JUnit and the page. With no `attachments` they only stand in, and so spare a pipe. */
static bool write_reports(const Outputs *outputs, const Run *run, const Attachments *attachments,
                          Text *error)
{
    SCOPED_TEXT junit = {}, page = {};
    bool ok = true;
    if (outputs->junit && (attachments || is_replaceable(outputs->junit))) {
        write_junit(&junit, run, attachments ? attachments : &(Attachments){});
        ok &= write_file(outputs->junit, &junit, error);
    }
    if (outputs->html && (attachments || is_replaceable(outputs->html))) {
        ok &= write_html(&page, run, error);
        ok &= write_file(outputs->html, &page, error);
    }
    return ok;
}

bool void_reports(const Outputs *outputs, const char *reason, Text *error)
{
    Run run = {};
    text_add(add_problem(&run, "unfinished"), "%s", reason);
    bool ok = write_reports(outputs, &run, nullptr, error);
    if (outputs->deqp_log && is_replaceable(outputs->deqp_log))
        ok &= write_file(outputs->deqp_log, &(Text){}, error);
    run_free(&run);
    return ok;
}

static bool is_part(const Outputs *outputs)
{
    return outputs->shard || outputs->one_of_many;
}

static bool write_view(Output output, const char *path, const Record *record, bool unfinished,
                       const char *heading, Text *error)
{
    SCOPED_TEXT contents = text_of("%s", heading);
    if (output == OUT_RECORD)
        write_record(&contents, record);
    else if (output == OUT_BUGS)
        write_bug_list(&contents, record);
    else if (output == OUT_RESULTS)
        write_results_csv(&contents, record, unfinished);
    else
        write_failures_csv(&contents, record, unfinished);
    return write_file(path, &contents, error);
}

/* With `others` the run is at its start, and spares those of its files. Parts of a run that are
 * in the folder at one time add to one record. */
static bool write_folder(const Outputs *outputs, const OtherFiles *others, const Run *run,
                         Text *error)
{
    SCOPED_TEXT record_path = output_path(outputs, OUT_RECORD);
    Record record = record_of(run), rest = {};
    const int lock = is_part(outputs) ? lock_folder_of(record_path.data) : -1;
    const bool merges = is_part(outputs) && (!others || join_other_parts());
    bool ok = !merges || !is_ordinary_file(record_path.data) ||
              load_record(&rest, record_path.data, error);
    merge_records(&record, &rest);
    /* --fail-fast ends a run on purpose. */
    const bool unfinished = others || run->signal || !tally_of(run).of[OUTCOME_NOT_RUN];
    for (Output output = 0; output < OUT_COUNT; output++) {
        if (!in_folder[output])
            continue;
        SCOPED_TEXT path = output_path(outputs, output);
        const bool spared =
            others && (!is_replaceable(path.data) || is_read_as_list(others, path.data));
        if (others && !spared && (output == OUT_BUGS || output == OUT_RESULTS))
            unlink(path.data);
        else if (!spared)
            ok &= write_view(output, path.data, &record, unfinished,
                             others ? "# the run has not finished\n" : "", error);
    }
    unlock_folder(lock);
    record_free(&record);
    record_free(&rest);
    return ok;
}

bool void_folder(const Outputs *outputs, const OtherFiles *others, const Run *run, Text *error)
{
    if (!outputs->folder)
        return true;
    remove_pictures(outputs->folder, is_part(outputs) ? run : nullptr);
    return write_folder(outputs, others, run, error);
}

Text journal_path(const Outputs *outputs)
{
    if (outputs->folder && outputs->shard)
        return text_of("%s/journal.%d.txt", outputs->folder, outputs->shard);
    return outputs->folder && !outputs->one_of_many ? text_of("%s/journal.txt", outputs->folder)
                                                    : (Text){};
}

/* GitLab shows an attachment only by its path from the project's folder. */
static Text attachment_folder(const char *folder)
{
    const char *project = getenv("CI_PROJECT_DIR");
    char *base = realpath(project ? project : ".", nullptr), *whole = realpath(folder, nullptr);
    const size_t length = base ? strlen(base) : 0;
    Text path = {};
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
    SCOPED_TEXT folder = attachment_folder(outputs->folder ? outputs->folder : ".");
    bool ok = !outputs->folder || write_folder(outputs, nullptr, run, error);
    ok &= write_reports(outputs, run, &(Attachments){folder.data, chosen}, error);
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
