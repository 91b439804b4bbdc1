/* The main job: check the files, ask the driver who it is, run the cases, report. */
#include "suite/catalog/selection.h"
#include "suite/report/console.h"
#include "suite/report/deqp.h"
#include "suite/report/golden.h"
#include "suite/report/outputs.h"
#include "suite/run/baseline.h"
#include "suite/run/commands.h"
#include "suite/run/regex_list.h"

#include <stdlib.h>

bool plan_run(Run *run, Text *error)
{
    const Options *options = run->options;
    bool *selected = new_case_set(), *skips = new_case_set(), *flakes = new_case_set();
    const bool ok = check_deqp_probes(options, error) && select_cases(options, selected, error) &&
                    mark_regex_files(&options->skips, skips, error) &&
                    mark_regex_files(&options->flakes, flakes, error);
    for (int i = 0; i < catalog()->count; i++) {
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

static ExitStatus meet_driver(Pool *pool, const Text *earlier_baseline, Text *error)
{
    Run *run = pool->run;
    Text problem = {0}, notes = {0};
    ExitStatus status =
        survey_driver(pool, &problem) ? EXIT_AS_EXPECTED : refuse_driver(error, &problem);
    if (status == EXIT_AS_EXPECTED)
        status = check_renderer(run, error);
    if (status == EXIT_AS_EXPECTED && run->options->baseline && !apply_baseline(run, &notes, error))
        status = EXIT_USAGE;
    if (status == EXIT_AS_EXPECTED && !may_update_baseline(run, earlier_baseline, &notes, error))
        status = EXIT_USAGE;
    if (status == EXIT_AS_EXPECTED && !run->options->deqp)
        print_opening(run, &notes);
    text_free(&problem);
    text_free(&notes);
    return status;
}

static ExitStatus run_and_report(Pool *pool, const Text *earlier_baseline, Text *error)
{
    const Run *run = pool->run;
    bool written = true;
    if (run->options->deqp) {
        written = run_for_deqp(pool, error);
    } else {
        Progress progress = {.run = run};
        run_cases(pool, &(Observer){.case_ended = show_progress, .state = &progress});
    }
    written &= write_outputs(run, earlier_baseline, error);
    if (!run->options->deqp)
        print_summary(run, written);
    if (!written)
        return EXIT_USAGE;
    return tally_of(run).failed ? EXIT_UNEXPECTED : EXIT_AS_EXPECTED;
}

ExitStatus run_suite(const Options *options, Text *error)
{
    Run run = {.options = options};
    Pool pool = pool_for(&run);
    Text earlier_baseline = {0};
    ExitStatus status = EXIT_USAGE;
    if (plan_run(&run, error) && (!options->golden || load_goldens(options->golden, &run, error)) &&
        (!options->new_baseline ||
         read_earlier_baseline(options->new_baseline, &earlier_baseline, error)) &&
        prepare_outputs(options, error)) {
        catch_signals(options);
        status = meet_driver(&pool, &earlier_baseline, error);
    }
    if (status == EXIT_AS_EXPECTED)
        status = run_and_report(&pool, &earlier_baseline, error);
    text_free(&earlier_baseline);
    forget_goldens();
    pool_free(&pool);
    run_free(&run);
    return status;
}
