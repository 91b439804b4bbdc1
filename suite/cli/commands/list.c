#include "suite/cli/commands.h"

#include <stdio.h>
#include <stdlib.h>

ExitStatus list_cases(const Options *options, Text *error)
{
    bool *set = new_case_set();
    const bool ok = select_cases(&options->selection, set, error);
    for (int i = 0; i < catalog()->count && ok; i++)
        if (set[i])
            puts(catalog()->cases[i].name);
    free(set);
    return ok ? EXIT_AS_EXPECTED : EXIT_USAGE;
}
