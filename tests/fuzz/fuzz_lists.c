#include "suite/catalog/selection.h"
#include "suite/triage/baseline/baseline.h"
#include "suite/triage/baseline/header.h"
#include "suite/triage/baseline/update.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

/* Also checks that a baseline which was read and written again can still be read. */
void fuzz_file(const Text *contents, Text *messages)
{
    bool *set = new_case_set();
    Expectation *listed = allocate(catalog()->count, sizeof *listed),
                *again = allocate(catalog()->count, sizeof *again);
    if (contents->length % 16 == 0) /* suggestions are slow, and have little to do with the bytes */
        mark_caselist("list", contents, false, set, messages);
    if (parse_baseline("baseline", contents, listed, messages, messages)) {
        Result result = {.test = catalog()->cases, .verdict.status = STATUS_CRASH};
        Run run = {.results = &result, .count = 1};
        run.contexts[0].facts.info =
            (ContextInfo){.available = true, .renderer = "llvmpipe (LLVM)", .version = "3.2"};
        Text written = {};
        write_baseline(&written, &run, contents);
        if (!parse_baseline("written", &written, again, messages, messages) ||
            again[0].status != STATUS_CRASH ||
            !baseline_is_for(&written, &run.contexts[0].facts.info))
            abort();
        text_free(&written);
    }
    free(set);
    free(listed);
    free(again);
}
