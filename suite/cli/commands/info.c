#include "suite/cli/commands.h"
#include "suite/cli/probe_driver.h"
#include "suite/report/console.h"

ExitStatus show_info(const Options *options, Text *error)
{
    Run run = {};
    Pool *pool = pool_new(&options->workers);
    ExitStatus status = probe_working_driver(options, pool, &run, error);
    if (status == EXIT_AS_EXPECTED)
        print_driver_details(&run);
    pool_free(pool);
    run_free(&run);
    return status;
}
