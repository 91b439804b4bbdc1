/* The main job: check the files, ask the driver who it is, run the cases, report. */
#include "suite/commands/run.h"

#include "suite/catalog/regex_list.h"
#include "suite/commands/commands.h"
#include "suite/commands/goldens.h"
#include "suite/commands/meet.h"
#include "suite/report/console.h"
#include "suite/report/deqp.h"
#include "suite/report/verdicts.h"
#include "suite/run/baseline.h"
#include "suite/run/schedule.h"
#include "suite/run/signals.h"
#include "suite/util/files.h"

#include <stdlib.h>

enum { FLAKES_TRACED = 3 };

typedef struct {
    const Options *options;
    Run run;
    Pool *pool;
    Goldens goldens;
    Text earlier_baseline;
    Progress progress;
    Text deqp_log;
} Job;

bool plan_run(const Options *options, Run *run, Text *error)
{
    bool *selected = new_case_set(), *skips = new_case_set(), *flakes = new_case_set();
    const bool ok = check_deqp_probes(&options->deqp_info, error) &&
                    select_cases(&options->selection, selected, error) &&
                    mark_regex_files(&options->skips, skips, error) &&
                    mark_regex_files(&options->flakes, flakes, error);
    for (int i = 0; i < catalog()->count && ok; i++) {
        const Result result = {
            .test = &catalog()->cases[i], .flaky = flakes[i], .withheld = skips[i]};
        if (selected[i])
            APPEND(run->results, run->count, result);
    }
    free(selected);
    free(skips);
    free(flakes);
    return ok;
}

Scene *arrange_for_run(const Run *run, const Case *test)
{
    const ContextFacts *facts = &run->contexts[test->params.api].facts;
    return arrange_case(test, facts->info.available ? &facts->caps : NULL);
}

static Scene *arrange(void *state, const Case *test, Trial *trial)
{
    const Job *job = state;
    Scene *scene = arrange_for_run(&job->run, test);
    trial->golden = find_golden(&job->goldens, scene);
    return scene;
}

static void case_started(void *state, const Result *result)
{
    const Job *job = state;
    if (job->options->deqp)
        start_deqp_case(result->test->name);
}

static void case_ended(void *state, Result *result)
{
    Job *job = state;
    describe_result(result);
    if (job->options->deqp)
        end_deqp_case(&job->deqp_log, &job->run, result);
    else
        show_progress(&job->progress, result);
}

static bool check_files(Job *job, Text *error)
{
    const Options *options = job->options;
    const OtherFiles others = {&options->skips, &options->flakes, &options->selection.caselists,
                               options->baseline, options->new_baseline};
    return plan_run(options, &job->run, error) && load_goldens(&job->goldens, &job->run, error) &&
           (!options->new_baseline ||
            read_earlier_baseline(options->new_baseline, &job->earlier_baseline, error)) &&
           prepare_outputs(&options->outputs, &others, error);
}

static bool open_run(Job *job, Text *error)
{
    const Options *options = job->options;
    Run *run = &job->run;
    Text notes = {0};
    const bool ok =
        (!options->baseline || apply_baseline(options->baseline, run, &notes, error)) &&
        may_update_baseline(options->new_baseline, run, &job->earlier_baseline, &notes, error);
    if (ok && options->deqp)
        open_deqp_log(&job->deqp_log, run, &options->deqp_info);
    else if (ok)
        print_opening(run, &notes);
    text_free(&notes);
    return ok;
}

static bool close_run(Job *job, Text *error)
{
    const Options *options = job->options;
    bool written = write_outputs(&options->outputs, &job->run, error);
    if (options->new_baseline) {
        Text contents = {0};
        write_baseline(&contents, &job->run, &job->earlier_baseline);
        written &= write_file(options->new_baseline, &contents, error);
        text_free(&contents);
    }
    if (options->deqp)
        return close_deqp_log(&job->deqp_log, options->outputs.deqp_log, error) && written;
    Text paths = {0};
    if (written)
        describe_outputs(&paths, &options->outputs, options->new_baseline);
    print_summary(&job->run, text_string(&paths));
    text_free(&paths);
    return written;
}

static ExitStatus do_job(Job *job, Text *error)
{
    const Options *options = job->options;
    if (!check_files(job, error))
        return EXIT_USAGE;
    catch_signals(options->workers.in_process);
    const ExitStatus status = meet_driver(options, job->pool, &job->run, error);
    if (status != EXIT_AS_EXPECTED)
        return status;
    if (!open_run(job, error))
        return EXIT_USAGE;
    run_cases(job->pool, &job->run,
              &(Schedule){arrange, case_started, case_ended, job, options->fail_fast,
                          .isolate_failures = options->deqp,
                          .preludes = options->deqp ? 0 : FLAKES_TRACED});
    if (!close_run(job, error))
        return EXIT_USAGE;
    return run_failed(&job->run) ? EXIT_UNEXPECTED : EXIT_AS_EXPECTED;
}

ExitStatus run_suite(const Options *options, Text *error)
{
    Job job = {options, .pool = pool_new(&options->workers), .goldens.folder = options->golden};
    job.progress.run = &job.run;
    const ExitStatus status = do_job(&job, error);
    pool_free(job.pool);
    text_free(&job.earlier_baseline);
    goldens_free(&job.goldens);
    run_free(&job.run);
    return status;
}
