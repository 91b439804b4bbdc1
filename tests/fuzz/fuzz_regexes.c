#include "suite/catalog/regex_list.h"
#include "suite/catalog/selection.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

void fuzz_file(const Text *contents, Text *messages)
{
    /* Cases that are already marked are not tried, and a few are enough here. */
    bool *set = new_case_set();
    for (int i = 0; i < catalog()->count; i++)
        set[i] = i % 256;
    mark_regex_list("skips", contents, set, messages);
    free(set);
}
