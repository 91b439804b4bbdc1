#include "suite/cli/commands.h"
#include "suite/util/png.h"

#include <stdio.h>

ExitStatus show_version(const Options *, Text *)
{
    puts("shadow-cts " SHADOW_CTS_VERSION);
    if (!png_is_built_in)
        puts("Built with PNG=0: no pictures of failures, no --golden, no --write-golden");
    return EXIT_AS_EXPECTED;
}
