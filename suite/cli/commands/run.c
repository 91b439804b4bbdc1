/* The main job: check the files, ask the driver who it is, run the cases, report. */
#include "suite/cli/commands/run.h"

#include "suite/catalog/regex_list.h"
#include "suite/cli/commands.h"
#include "suite/cli/goldens.h"
#include "suite/cli/inputs.h"
#include "suite/cli/probe_driver.h"
#include "suite/cli/rehearse.h"
#include "suite/cli/testers.h"
#include "suite/report/console.h"
#include "suite/report/deqp.h"
#include "suite/report/folder/journal.h"
#include "suite/report/status.h"
#include "suite/report/verdicts.h"
#include "suite/runner/libraries.h"
#include "suite/runner/schedule.h"
#include "suite/runner/signals.h"
#include "suite/triage/baseline/baseline.h"
#include "suite/triage/baseline/update.h"
#include "suite/triage/triage.h"

#include <stdlib.h>
#include <string.h>

enum { FLAKES_TRACED = 3, NAMES_IN_ORDER = 32 };

typedef struct {
    const Options *options;
    Run run;
    Pool *pool;
    Goldens goldens;
    bool reports_are_void;
    Journal journal;
    Progress progress;
    DeqpLog deqp_log;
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
    run->quick = options->selection.quick;
    /* The rerun line of a flake depends on it. */
    if (options->workers.jobs == 1 && options->selection.patterns.count <= NAMES_IN_ORDER)
        run->lead = options->selection.patterns;
    free(selected);
    free(skips);
    free(flakes);
    return ok;
}

Scene *arrange_for_run(const Run *run, const Case *test)
{
    const ContextFacts *facts = &run->contexts[test->params.api].facts;
    return arrange_case(test, facts->info.available ? &facts->caps : nullptr);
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
    Job *job = state;
    journal_start(&job->journal, result);
    if (job->options->deqp)
        start_deqp_case(&job->deqp_log, result->test->name);
}

static void case_ended(void *state, Result *result)
{
    Job *job = state;
    describe_result(result);
    journal_libraries(&job->journal, known_libraries(), &job->run);
    journal_result(&job->journal, result);
    if (job->options->deqp)
        end_deqp_case(&job->deqp_log, &job->run, result);
    else
        show_progress(&job->progress, result);
}

/* From here on no earlier report can be taken for this run's, however it ends. */
static bool check_files(Job *job, Text *error)
{
    const Options *options = job->options;
    const OtherFiles others = {&options->skips, &options->flakes, &options->selection.caselists,
                               options->baseline, options->new_baseline};
    job->reports_are_void = prepare_outputs(&options->outputs, &others, error);
    return job->reports_are_void && plan_run(options, &job->run, error) &&
           load_goldens(&job->goldens, &job->run, error) &&
           (!options->new_baseline || check_baseline_file(options->new_baseline, error)) &&
           void_folder(&options->outputs, &others, &job->run, error);
}

/* A loss in the survey would go unseen unless the cases meet it too. Only an API that crashes each
 * time, and that the run does not use, is left to the opening lines. */
static void note_survey_losses(Run *run)
{
    bool used[API_COUNT] = {false};
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        if (result->verdict.kind == FAILURE_START && status_is_loss(result->verdict.status))
            return;
        used[result->test->params.api] |= !result->withheld;
    }
    for (Api api = 0; api < API_COUNT; api++) {
        const Context *context = &run->contexts[api];
        if (!context->loss.length || (context->crashed_twice && !used[api]))
            continue;
        Text *message = add_problem(run, "start");
        text_add(message, "at the first try for the %s context, %s", apis[api].name,
                 context->loss.data);
        text_end_line(message);
    }
}

static bool open_run(Job *job, Text *error)
{
    const Options *options = job->options;
    Run *run = &job->run;
    SCOPED_TEXT notes = {};
    if (job->journal.path.length)
        list_inputs(&job->journal.origin, options, run, &job->goldens);
    journal_libraries(&job->journal, known_libraries(), run);
    /* A signal during the survey has left the driver unknown, and no file is to be held against it.
     */
    const bool ok =
        caught_signal() ||
        ((!options->baseline || apply_baseline(options->baseline, run, &notes, error)) &&
         (!options->new_baseline ||
          may_update_baseline(options->new_baseline, run, &notes, error)) &&
         (!options->resume || resume_from_journal(&job->journal, run, &notes, error)) &&
         open_journal(&job->journal, run, error));
    job->progress.done = run->count - tally_of(run).of[OUTCOME_NOT_RUN];
    if (ok && options->deqp) {
        note_survey_losses(run);
        job->deqp_log.path = options->outputs.deqp_log;
        open_deqp_log(&job->deqp_log, run, &options->deqp_info);
    } else if (ok) {
        print_opening(run, &notes);
    }
    return ok;
}

static bool close_run(Job *job, Text *error)
{
    const Options *options = job->options;
    Run *run = &job->run;
    job->reports_are_void = false;
    if (!options->deqp)
        note_survey_losses(run);
    if (run->signal)
        text_add(add_problem(run, "unfinished"),
                 "stopped by a signal (%s); --resume goes on from here", strsignal(run->signal));
    bool written = write_outputs(&options->outputs, run, error);
    if (options->new_baseline && driver_identity(run)->available)
        written &= update_baseline(options->new_baseline, run, error);
    close_journal(&job->journal, run, written);
    if (options->deqp)
        return close_deqp_log(&job->deqp_log, run, error) && written;
    SCOPED_TEXT paths = {};
    if (written)
        describe_outputs(&paths, &options->outputs,
                         driver_identity(run)->available ? options->new_baseline : nullptr);
    print_summary(run, text_string(&paths));
    return written;
}

static void triage(Job *job)
{
    const Options *options = job->options;
    Run *run = &job->run;
    PoolTesters own;
    start_testers(&own, job->pool, run->contexts);
    limit_to_run(&own, run, options->trigger_seconds);
    const bool wanted = options->trigger_seconds && !options->deqp && !options->bisect &&
                        !options->workers.in_process && !caught_signal();
    triage_run(run, wanted ? &own.testers : nullptr);
    show_status("%s", "");
}

static ExitStatus do_job(Job *job, Text *error)
{
    const Options *options = job->options;
    if (!check_files(job, error))
        return EXIT_USAGE;
    catch_signals(options->workers.in_process);
    const ExitStatus status = probe_driver(options, job->pool, &job->run, error);
    if (status != EXIT_AS_EXPECTED)
        return status == EXIT_NO_DRIVER && options->bisect ? EXIT_UNTESTABLE : status;
    if (!open_run(job, error))
        return EXIT_USAGE;
    run_cases(job->pool, &job->run,
              &(Schedule){arrange, case_started, case_ended, job, options->fail_fast,
                          .isolate_failures = options->deqp, .retry_all = options->new_baseline,
                          .flakes_traced = options->deqp || options->bisect ? 0 : FLAKES_TRACED});
    if (options->new_baseline && !options->workers.in_process)
        rehearse_baseline(job->pool, &job->run, arrange, job);
    triage(job);
    if (!close_run(job, error))
        return EXIT_USAGE;
    if (options->bisect && !anything_ran(&job->run))
        return EXIT_UNTESTABLE;
    return run_failed(&job->run) ? EXIT_UNEXPECTED : EXIT_AS_EXPECTED;
}

ExitStatus run_suite(const Options *options, Text *error)
{
    Job job = {options, .pool = pool_new(&options->workers), .goldens.folder = options->golden};
    job.progress.run = &job.run;
    job.journal = (Journal){journal_path(&options->outputs), -1, .durable = options->resume};
    const ExitStatus status = do_job(&job, error);
    if (job.reports_are_void) {
        SCOPED_TEXT reason = text_of("the run did not start: %s", text_string(error));
        void_reports(&options->outputs, reason.data, error);
    }
    pool_free(job.pool);
    journal_free(&job.journal);
    goldens_free(&job.goldens);
    run_free(&job.run);
    return status;
}
