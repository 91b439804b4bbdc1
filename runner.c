/* shadow-cts [OPTIONS] [PATTERN...]: checks a GL driver's shadow samplers. */
#include "suite/run/commands.h"

#include <signal.h>

static CommandFunction *const commands[] = {
    [COMMAND_RUN] = run_suite,
    [COMMAND_HELP] = show_help,
    [COMMAND_VERSION] = show_version,
    [COMMAND_LIST] = list_cases,
    [COMMAND_INFO] = show_info,
    [COMMAND_LIST_DEVICES] = show_devices,
    [COMMAND_EXPLAIN] = explain_case,
    [COMMAND_REPRO] = reproduce_case,
    [COMMAND_WRITE_GOLDEN] = write_golden_pictures,
};

int main(int argc, char **argv)
{
    /* A closed pipe or a file size limit must not cost the reports. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    Text error = {0};
    ExitStatus status = EXIT_USAGE;
    if (parse_options(argc, argv, &options, &error))
        status = commands[options.command](&options, &error);
    options_free(&options);
    return conclude(status, &error);
}
