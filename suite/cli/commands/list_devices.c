#include "suite/cli/commands.h"
#include "suite/cli/probe_driver.h"

ExitStatus list_egl_devices(const Options *options, Text *error)
{
    Pool *pool = pool_new(&options->workers);
    SCOPED_TEXT text = {};
    const ExitStatus status =
        survey_devices(pool, &text) ? print_and_free(&text) : refuse_driver(&text, error);
    pool_free(pool);
    return status;
}
