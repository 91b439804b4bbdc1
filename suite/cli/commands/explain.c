#include "suite/describe/explain.h"
#include "suite/cli/commands.h"

ExitStatus explain_case(const Options *options, Text *error)
{
    const Case *test = one_case(options->subject, error);
    if (!test)
        return EXIT_USAGE;
    Text text = {0};
    write_explanation(&text, test);
    return print_and_free(&text);
}
