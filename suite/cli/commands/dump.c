#include "suite/catalog/scene_files.h"
#include "suite/cli/commands.h"

ExitStatus dump_case(const Options *options, Text *error)
{
    const Case *test = one_case(options->subject, error);
    if (!test)
        return EXIT_USAGE;
    Text text = {};
    write_scene_file(&text, test);
    return print_and_free(&text);
}
