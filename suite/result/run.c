#include "suite/result/run.h"

#include <stdlib.h>
#include <string.h>

Tally tally_of(const Run *run)
{
    Tally tally = {};
    for (int i = 0; i < run->count; i++)
        count_result(&tally, &run->results[i]);
    tally.failed += run->problem_count;
    return tally;
}

bool run_failed(const Run *run)
{
    return tally_of(run).failed;
}

bool anything_ran(const Run *run)
{
    for (const Result *result = run->results; result < run->results + run->count; result++)
        if (result->verdict.status && result->verdict.status != STATUS_SKIP &&
            result->verdict.kind != FAILURE_START)
            return true;
    return false;
}

Text *add_problem(Run *run, const char *name)
{
    for (int i = 0; i < run->problem_count; i++) {
        if (strcmp(run->problems[i].name, name) == 0) {
            text_end_line(&run->problems[i].message);
            return &run->problems[i].message;
        }
    }
    APPEND(run->problems, run->problem_count, (Problem){.name = name});
    return &run->problems[run->problem_count - 1].message;
}

const ContextInfo *driver_identity(const Run *run)
{
    static const ContextInfo unknown;
    for (Api api = 0; api < API_COUNT; api++)
        if (run->contexts[api].facts.info.available)
            return &run->contexts[api].facts.info;
    return &unknown;
}

void run_free(Run *run)
{
    for (int i = 0; i < run->count; i++) {
        result_free(&run->results[i]);
        text_free(&run->results[i].listed_reason);
    }
    for (Api api = 0; api < API_COUNT; api++) {
        text_free(&run->contexts[api].loss);
        text_free(&run->contexts[api].extensions);
        text_free(&run->contexts[api].lost_pixels);
    }
    for (int i = 0; i < run->problem_count; i++)
        text_free(&run->problems[i].message);
    bugs_free(&run->bugs);
    text_free(&run->baseline_path);
    text_free(&run->command);
    free(run->problems);
    free(run->results);
}
