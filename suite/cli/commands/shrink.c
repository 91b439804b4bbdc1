/* --shrink: the smallest scene that fails as a case does. */
#include "suite/cli/commands.h"
#include "suite/cli/commands/run.h"
#include "suite/cli/probe_driver.h"
#include "suite/cli/testers.h"
#include "suite/model/model.h"
#include "suite/report/verdicts.h"
#include "suite/runner/signals.h"

static ExitStatus shrink_scene(PoolTesters *testers, const Case *test, const Scene *scene,
                               Text *error)
{
    Result result = run_trial(testers->pool, &(Trial){scene, .isolation = IN_NEW_PROCESS});
    Shrunk shrunk = shrink_with_care(testers, scene, &result);
    const bool fails = shrunk.scene;
    result.test = test;
    describe_result(&result);
    if (fails) {
        Text text = {};
        try_other_apis(&shrunk, &testers->testers.alone);
        print_shrunk(&text, &shrunk);
        print_and_free(&text);
        shrunk_free(&shrunk);
    } else if (result.verdict.status == STATUS_SKIP) {
        text_add(error, "%s is skipped here, as it %s", test->name, text_string(&result.message));
    } else if (status_is_bad(result.verdict.status)) {
        text_add(error, "%s cannot be shrunk: %s", test->name, text_string(&result.message));
    } else if (!caught_signal()) {
        text_add(error, "%s does not fail here, so there is nothing to shrink", test->name);
    }
    result_free(&result);
    return fails ? EXIT_AS_EXPECTED : EXIT_UNEXPECTED;
}

ExitStatus shrink_case(const Options *options, Text *error)
{
    const Case *test = one_case(options->subject, error);
    if (!test)
        return EXIT_USAGE;
    Pool *pool = pool_new(&options->workers);
    Run run = {};
    catch_signals(options->workers.in_process);
    ExitStatus status = probe_driver(options, pool, &run, error);
    if (status == EXIT_AS_EXPECTED) {
        PoolTesters testers;
        Scene *scene = arrange_for_run(&run, test);
        complete_scene(scene);
        start_testers(&testers, pool, run.contexts);
        status = shrink_scene(&testers, test, scene, error);
        scene_free(scene);
    }
    pool_free(pool);
    run_free(&run);
    return status;
}
