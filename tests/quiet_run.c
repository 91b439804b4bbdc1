#include "tests/quiet_run.h"

#include "suite/run/commands.h"
#include "suite/run/pool.h"

#include <stdlib.h>

Run quiet_run(const Options *options, int rounds)
{
    Run run = {.options = options};
    Pool pool = pool_for(&run);
    Text error = {0};
    bool ok = true;
    for (int round = 0; round < rounds && ok; round++)
        ok = plan_run(&run, &error);
    if (!ok || !survey_driver(&pool, &error))
        exit(conclude(EXIT_USAGE, &error));
    run_cases(&pool, &(Observer){0});
    pool_free(&pool);
    return run;
}
