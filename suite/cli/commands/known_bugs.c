/* --known-bugs: which bugs of the register this driver has. */
#include "suite/catalog/known_bugs.h"
#include "suite/cli/commands.h"
#include "suite/cli/commands/run.h"
#include "suite/cli/probe_driver.h"
#include "suite/model/model.h"
#include "suite/report/known_bug_list.h"
#include "suite/report/status.h"
#include "suite/runner/signals.h"
#include "suite/triage/shrinking.h"

#include <stdlib.h>

enum { INTERMITTENT_TRIES = 6 };

static SceneTry try_case(Pool *pool, const Run *run, const Case *test)
{
    Scene *scene = arrange_for_run(run, test);
    complete_scene(scene);
    Result result = run_trial(pool, &(Trial){.scene = scene});
    const Status status = result.verdict.status;
    const SceneTry tried = {scene->api, status != STATUS_SKIP, status_is_bad(status),
                            failure_of(&result, scene).symptom, blames_translator(&result.verdict)};
    result_free(&result);
    scene_free(scene);
    return tried;
}

/* By the first of its scenes that can run. Repeated tries share their process, as some bugs need
 * what the try before has left. */
static SceneTry try_scenes(Pool *pool, const Run *run, const KnownBug *bug, bool new_process)
{
    SceneTry tried = {};
    if (new_process)
        retire_worker(pool, 0);
    for (const Case *test = bug->scenes; test < bug->scenes + bug->scene_count && !tried.ran;
         test++)
        for (int i = 0; i < (bug->intermittent ? INTERMITTENT_TRIES : 1) && !tried.failed; i++)
            tried = try_case(pool, run, test);
    if (bug->own_process)
        retire_worker(pool, 0);
    return tried;
}

/* An earlier scene may have done harm, so a failure that is news must come back in a new process.
 */
static SceneTry try_bug(Pool *pool, const Run *run, const KnownBug *bug)
{
    const ContextInfo *driver = driver_identity(run);
    const bool expected = bug_record(bug, driver->renderer, driver->version) == BUG_EXPECTED;
    const SceneTry tried = try_scenes(pool, run, bug, bug->own_process);
    return tried.failed && !expected && !bug->own_process ? try_scenes(pool, run, bug, true)
                                                          : tried;
}

ExitStatus list_known_bugs(const Options *options, Text *error)
{
    const KnownBugs *bugs = known_bugs();
    Pool *pool = pool_new(&options->workers);
    Run run = {};
    BugTries tries = {.of = allocate(bugs->count, sizeof(SceneTry))};
    catch_signals(options->workers.in_process);
    ExitStatus status = probe_working_driver(options, pool, &run, error);
    if (status == EXIT_AS_EXPECTED)
        status = check_pixels(&run, error);
    for (Api api = 0; api < API_COUNT && status == EXIT_AS_EXPECTED; api++) {
        SCOPED_TEXT name = text_of("compare.%s.function.lequal", apis[api].name);
        tries.plain[api] = try_case(pool, &run, find_case(name.data));
    }
    for (int i = 0; i < bugs->count && status == EXIT_AS_EXPECTED && !caught_signal(); i++) {
        show_status("%d of %d: %s", i + 1, bugs->count, bugs->items[i].name);
        tries.of[i] = try_bug(pool, &run, &bugs->items[i]);
    }
    show_status("%s", "");
    if (status == EXIT_AS_EXPECTED && !caught_signal()) {
        Text out = {};
        status =
            describe_known_bugs(&out, &tries, driver_identity(&run)) ? EXIT_UNEXPECTED : status;
        print_and_free(&out);
    }
    free(tries.of);
    pool_free(pool);
    run_free(&run);
    return status;
}
