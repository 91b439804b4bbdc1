#include "tests/quiet_run.h"

#include "suite/cli/commands.h"
#include "suite/cli/commands/run.h"
#include "suite/cli/probe_driver.h"
#include "suite/runner/schedule.h"

#include <stdlib.h>

static Scene *arrange(void *run, const Case *test, Trial *)
{
    return arrange_for_run(run, test);
}

static void drop_evidence(void *, Result *result)
{
    evidence_free(result->evidence);
    result->evidence = nullptr;
}

Run quiet_run(const Options *options, int rounds)
{
    Run run = {};
    Pool *pool = pool_new(&options->workers);
    Text error = {};
    bool ok = true;
    for (int round = 0; round < rounds && ok; round++)
        ok = plan_run(options, &run, &error);
    if (!ok || probe_driver(options, pool, &run, &error) != EXIT_AS_EXPECTED)
        exit(conclude(EXIT_USAGE, &error));
    run_cases(pool, &run, &(Schedule){arrange, .case_ended = drop_evidence, .state = &run});
    pool_free(pool);
    return run;
}
