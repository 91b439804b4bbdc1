/* --explore: generated scenes in place of the catalog. What it finds is reported as cases are. */
#include "suite/cli/commands.h"
#include "suite/cli/commands/run.h"
#include "suite/cli/probe_driver.h"
#include "suite/report/console.h"
#include "suite/report/failures.h"
#include "suite/report/folder/record.h"
#include "suite/report/verdicts.h"
#include "suite/runner/schedule.h"
#include "suite/runner/signals.h"
#include "suite/triage/hunt.h"
#include "suite/util/clock.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Scene *arrange(void *state, const Case *test, Trial *trial)
{
    trial->isolation = IN_NEW_PROCESS;
    return arrange_for_run(state, test);
}

static void case_ended(void *state, Result *result)
{
    enum { MOST_CAUSES = 3 };
    int causes = 0;
    (void)state;
    for (int i = 0; i < mistake_count; i++)
        causes += result->finding.causes.fits[i];
    if (causes > MOST_CAUSES) /* one probe fits a great many, which says nothing */
        result->finding.causes = (Causes){0};
    describe_result(result);
}

/* Each file is read back and run, so that a report says what a user will see who does the same. */
static bool run_findings(Hunt *hunt, Pool *pool, Text *error)
{
    Run *run = hunt->run;
    const char **paths = allocate(hunt->found_count, sizeof *paths);
    for (int i = 0; i < hunt->found_count; i++)
        paths[i] = hunt->found[i].path;
    const bool read = !hunt->found_count || use_scene_files(paths, hunt->found_count, error);
    free(paths);
    if (!read)
        return false;
    for (const Found *found = hunt->found; found < hunt->found + hunt->found_count; found++) {
        Result result = {.test = &catalog()->cases[catalog()->count - 1], .bug = found->bug + 1};
        while (!result.test->path || strcmp(result.test->path, found->path) != 0)
            result.test--;
        APPEND(run->results, run->count, result);
    }
    run_cases(pool, run, &(Schedule){.arrange = arrange, .case_ended = case_ended, .state = run});
    for (int i = 0; i < hunt->found_count; i++) {
        const Found *found = &hunt->found[i];
        Result *result = &run->results[i];
        text_add(&result->trigger, "%s", text_string(&hunt->bugs.items[found->bug].words));
        if (!result->finding.status) {
            result->finding = (Finding){.status = found->status, .kind = found->kind};
            text_add(&result->message, "it went wrong while exploring, and the search was stopped");
        } else if (!status_is_bad(result->finding.status)) {
            text_add(add_problem(run, "found"),
                     "%s failed while exploring, and not when it was run again\n", found->path);
        }
    }
    return true;
}

/* Stands for all the scenes that passed, so that no report is empty. */
static const Topic topic = {.claim = "Generated scenes give what the model allows.", .spec = ""};
static const Family family = {.name = SEARCH_CASE, .claim = "Generated scenes."};
static Case search = {.name = SEARCH_CASE, .family = &family, .topic = &topic};

static void add_search_result(Run *run, const Text *summary, double seconds)
{
    while (!run->contexts[search.params.api].facts.info.available)
        search.params.api++;
    Result result = {&search, .finding.status = STATUS_PASS, .seconds = seconds};
    text_add(&result.message, "%s", text_string(summary));
    APPEND(run->results, run->count, result);
}

static ExitStatus report(const Options *options, Hunt *hunt, Pool *pool, double start, Text *error)
{
    Run *run = hunt->run;
    Text summary = {0};
    const double seconds = wall_seconds() - start;
    describe_hunt(&summary, hunt, seconds);
    bool written = !error->length && run_findings(hunt, pool, error);
    if (hunt->search.effort.scenes)
        add_search_result(run, &summary, seconds);
    run->seconds = wall_seconds() - start;
    run->signal = caught_signal();
    if (run->signal)
        text_add(add_problem(run, "unfinished"), "stopped by a signal (%s)",
                 strsignal(run->signal));
    list_bugs(run);
    written &= write_outputs(&options->outputs, run, error);
    if (hunt->search.effort.scenes) /* the console has it below */
        text_free(&run->results[run->count - 1].message);
    if (written)
        describe_outputs(&summary, &options->outputs, NULL);
    print_summary(run, text_string(&summary));
    text_free(&summary);
    return !written ? EXIT_USAGE : run_failed(run) ? EXIT_UNEXPECTED : EXIT_AS_EXPECTED;
}

static ExitStatus explore_driver(const Options *options, Hunt *hunt, Pool *pool, Text *error)
{
    Text notes = {0};
    start_shrinking(&hunt->shrinking, pool, hunt->run->contexts);
    hunt->search.generator = generator_new((uint64_t)hunt->seed, hunt->shrinking.tester.caps);
    if (!hunt->search.generator) {
        text_add(error, "the driver gave no context with shadow samplers to explore; see --info");
        return EXIT_NO_DRIVER;
    }
    const bool listed = read_listed(&hunt->listed, options->baseline, hunt->run, &notes, error);
    text_add(&notes, "Exploring with --seed %d\n", hunt->seed);
    if (listed)
        print_opening(hunt->run, &notes);
    text_free(&notes);
    if (!listed)
        return EXIT_USAGE;
    const double start = wall_seconds();
    hunt->search.deadline = start + options->explore.seconds;
    run_hunt(hunt, pool);
    return report(options, hunt, pool, start, error);
}

static bool check_options(const Options *options, Text *error)
{
    const Selection *selection = &options->selection;
    const OtherFiles others = {.baseline = options->baseline};
    if (selection->only.count || selection->excludes.count || selection->caselists.count ||
        options->skips.count || options->flakes.count || options->new_baseline || options->deqp)
        return refuse(error,
                      "--explore runs no cases: it takes no list of them, and writes no baseline");
    return prepare_outputs(&options->outputs, &others, error) &&
           void_folder(&options->outputs, &others,
                       &(Run){.results = &(Result){.test = &search}, .count = 1}, error);
}

ExitStatus explore(const Options *options, Text *error)
{
    enum { SEEDS = 1000000000 };
    if (!check_options(options, error))
        return EXIT_USAGE;
    Run run = {0};
    Pool *pool = pool_new(&options->workers);
    Hunt *hunt = allocate(1, sizeof *hunt);
    *hunt = (Hunt){.search = {.count = options->explore.count,
                              .shard = options->selection.shard,
                              .shard_count = options->selection.shard_count},
                   .run = &run,
                   .folder = options->outputs.folder,
                   .seed = options->explore.seed,
                   .fail_fast = options->fail_fast,
                   .error = error};
    if (hunt->seed == NO_SEED)
        hunt->seed = below(&(Random){(uint64_t)time(NULL) << 22 ^ (uint64_t)getpid()}, SEEDS);
    catch_signals(options->workers.in_process);
    ExitStatus status = probe_driver(options, pool, &run, error);
    if (status == EXIT_AS_EXPECTED)
        status = explore_driver(options, hunt, pool, error);
    hunt_free(hunt);
    free(hunt);
    pool_free(pool);
    run_free(&run);
    return status;
}
