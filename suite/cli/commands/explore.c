/* --explore: generated scenes in place of the catalog. What it finds is reported as cases are. */
#include "suite/catalog/regex_list.h"
#include "suite/cli/commands.h"
#include "suite/cli/commands/run.h"
#include "suite/cli/findings.h"
#include "suite/cli/probe_driver.h"
#include "suite/report/console.h"
#include "suite/report/folder/record.h"
#include "suite/report/verdicts.h"
#include "suite/runner/schedule.h"
#include "suite/runner/signals.h"
#include "suite/triage/baseline/baseline.h"
#include "suite/triage/triage.h"
#include "suite/util/clock.h"
#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Scene *arrange(void *state, const Case *test, Trial *trial)
{
    trial->isolation = IN_NEW_PROCESS;
    return arrange_for_run(state, test);
}

static void case_ended(void *, Result *result)
{
    enum { MOST_CAUSES = 3 };
    int causes = 0;
    for (int i = 0; i < mistake_count; i++)
        causes += result->verdict.causes.fits[i];
    if (causes > MOST_CAUSES) /* one probe fits a great many, which says nothing */
        result->verdict.causes = (Causes){};
    describe_result(result);
}

/* That of its file, or a known bug's own. */
static const Case *case_of(const Found *found)
{
    if (!found->path)
        return find_case(found->bug->test->name);
    const Case *test = &catalog()->cases[catalog()->count - 1];
    while (!test->path || strcmp(test->path, found->path) != 0)
        test--;
    return test;
}

/* Each file is read back and run, so that a report says what a user will see who does the same. */
static bool run_findings(const Options *options, Findings *findings, Blame *all_blames, Text *error)
{
    Run *run = findings->run;
    const Found *const end = findings->found + findings->found_count;
    for (const Found *found = findings->found; found < end; found++)
        if (found->path && !use_scene_files((const char *[]){found->path}, 1, error))
            return false;
    for (const Found *found = findings->found; found < end; found++) {
        if (found->expected)
            continue;
        const Case *test = case_of(found);
        all_blames[run->count] = (Blame){{found->bug}, .count = 1};
        APPEND(run->results, run->count,
               ((Result){test, .flaky = regex_files_match(&options->flakes, test->name)}));
    }
    run_cases(findings->testers.pool, run,
              &(Schedule){.arrange = arrange, .case_ended = case_ended, .state = run});
    Result *result = run->results;
    for (const Found *found = findings->found; found < end; result += !found++->expected) {
        if (found->expected || status_is_bad(result->verdict.status))
            continue;
        text_free(&result->message);
        /* Triage takes a known bug's scene to another API, if the driver lacks its own. */
        const Status again = result->verdict.status;
        const bool passed = again && again != STATUS_SKIP;
        text_add(&result->message, "it went wrong while exploring, and %s",
                 passed  ? "not when it was run again"
                 : again ? "this driver lacks the API of the bug's own scene"
                         : "the run was stopped");
        result->verdict =
            (Verdict){.status = passed ? STATUS_FLAKE : found->status, .kind = found->kind};
    }
    return true;
}

/* Stands for all the scenes that passed, so that no report is empty. */
static const Topic topic = {.claim = "Generated scenes give what the model allows.", .spec = ""};
static const Family family = {.name = SEARCH_CASE, .claim = "Generated scenes."};
static Case passed = {.name = SEARCH_CASE, .family = &family, .topic = &topic};

static void add_passed_scenes(Run *run, const Text *summary, double seconds)
{
    while (!run->contexts[passed.params.api].facts.info.available)
        passed.params.api++;
    Result result = {&passed, .verdict.status = STATUS_PASS, .seconds = seconds};
    text_add(&result.message, "%s", text_string(summary));
    APPEND(run->results, run->count, result);
}

static ExitStatus report(const Options *options, Findings *findings, double start, Text *error)
{
    Run *run = findings->run;
    SCOPED_TEXT summary = {};
    const double seconds = wall_seconds() - start;
    describe_findings(&summary, findings, seconds);
    Blame *all_blames = allocate(findings->found_count + 1, sizeof *all_blames);
    bool written = !error->length && run_findings(options, findings, all_blames, error);
    if (findings->loop.effort.scenes)
        add_passed_scenes(run, &summary, seconds);
    run->seconds = wall_seconds() - start;
    run->signal = caught_signal();
    if (run->signal)
        text_add(add_problem(run, "unfinished"), "stopped by a signal (%s)",
                 strsignal(run->signal));
    list_bugs(run, &findings->bugs, all_blames);
    free(all_blames);
    written &= write_outputs(&options->outputs, run, error);
    if (findings->loop.effort.scenes) /* the console has it below */
        text_free(&run->results[run->count - 1].message);
    if (written)
        describe_outputs(&summary, &options->outputs, nullptr);
    print_summary(run, text_string(&summary));
    return !written ? EXIT_USAGE : run_failed(run) ? EXIT_UNEXPECTED : EXIT_AS_EXPECTED;
}

static bool read_lists(const Options *options, Findings *findings, Text *notes, Text *error)
{
    Run *run = findings->run;
    bool *flakes = new_case_set();
    bool ok = mark_regex_files(&options->flakes, flakes, error);
    for (int i = 0; i < catalog()->count; i++)
        APPEND(run->results, run->count, ((Result){&catalog()->cases[i], .flaky = flakes[i]}));
    free(flakes);
    ok = ok && (!options->baseline || apply_baseline(options->baseline, run, notes, error));
    findings->expected = (Run){.results = run->results, .count = run->count};
    run->results = nullptr;
    run->count = 0;
    findings->excuses_flakes = ok && regex_files_match(&options->flakes, "run.flake");
    return ok;
}

static ExitStatus explore_driver(const Options *options, Findings *findings, Pool *pool,
                                 Text *error)
{
    SCOPED_TEXT notes = {};
    start_testers(&findings->testers, pool, findings->run->contexts);
    findings->loop.generator =
        generator_new((uint64_t)findings->seed, findings->testers.testers.quick.caps);
    if (!findings->loop.generator) {
        text_add(error, "the driver gave no context with shadow samplers to explore; see --info");
        return EXIT_NO_DRIVER;
    }
    const bool listed = read_lists(options, findings, &notes, error);
    text_add(&notes, "Exploring with --seed %d\n", findings->seed);
    if (listed)
        print_opening(findings->run, &notes);
    if (!listed)
        return EXIT_USAGE;
    const double start = wall_seconds();
    findings->loop.deadline = start + options->explore.seconds;
    gather_findings(findings, pool);
    return report(options, findings, start, error);
}

static bool check_options(const Options *options, Text *error)
{
    const Selection *selection = &options->selection;
    const OtherFiles others = {.flakes = &options->flakes, .baseline = options->baseline};
    if (selection->only.count || selection->excludes.count || selection->caselists.count ||
        options->skips.count || options->new_baseline || options->deqp)
        return refuse(error,
                      "--explore runs no cases: it takes no list of them, and writes no baseline");
    /* It is there to be copied from, even after a quiet night. */
    SCOPED_TEXT found = text_of("%s/found", options->outputs.folder);
    return prepare_outputs(&options->outputs, &others, error) && make_folders(found.data, error) &&
           void_folder(&options->outputs, &others,
                       &(Run){.results = &(Result){.test = &passed}, .count = 1}, error);
}

ExitStatus explore(const Options *options, Text *error)
{
    enum { SEEDS = 1000000000 };
    if (!check_options(options, error))
        return EXIT_USAGE;
    Run run = {};
    Pool *pool = pool_new(&options->workers);
    Findings *findings = allocate(1, sizeof *findings);
    *findings = (Findings){.loop = {.count = options->explore.count,
                                    .shard = options->selection.shard,
                                    .shard_count = options->selection.shard_count},
                           .run = &run,
                           .folder = options->outputs.folder,
                           .seed = options->explore.seed,
                           .fail_fast = options->fail_fast,
                           .error = error};
    if (findings->seed == NO_SEED)
        findings->seed =
            below(&(Random){(uint64_t)time(nullptr) << 22 ^ (uint64_t)getpid()}, SEEDS);
    catch_signals(options->workers.in_process);
    ExitStatus status = probe_driver(options, pool, &run, error);
    if (status == EXIT_AS_EXPECTED)
        status = explore_driver(options, findings, pool, error);
    findings_free(findings);
    free(findings);
    pool_free(pool);
    run_free(&run);
    return status;
}
