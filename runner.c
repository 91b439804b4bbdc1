/* shadow-cts [OPTIONS] [PATTERN...]: checks a GL driver's shadow samplers. */
#include "suite/cli/commands.h"

#include <signal.h>

int main(int argc, char **argv)
{
    /* A closed pipe or a file size limit must not cost the reports. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    Text error = {};
    ExitStatus status = EXIT_USAGE;
    if (parse_options(argc, argv, &options, &error))
        status = options.command(&options, &error);
    options_free(&options);
    return conclude(status, &error);
}
