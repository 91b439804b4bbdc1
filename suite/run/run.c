#include "suite/run/run.h"

#include <stdlib.h>

const char *const status_names[STATUS_COUNT] = {"",     "Pass",  "Warn",   "Skip",
                                                "Fail", "Crash", "Timeout"};

bool status_is_bad(Status status)
{
    return status >= STATUS_FAIL;
}

bool status_is_loss(Status status)
{
    return status == STATUS_CRASH || status == STATUS_TIMEOUT;
}

Outcome outcome_of(const Result *result)
{
    static const Outcome plain[STATUS_COUNT] = {OUTCOME_NOT_RUN, OUTCOME_PASSED, OUTCOME_WARNED,
                                                OUTCOME_SKIPPED, OUTCOME_FAILED, OUTCOME_FAILED,
                                                OUTCOME_FAILED};
    const Status status = result->finding.status;
    if (status_is_bad(status) && status == result->listed)
        return OUTCOME_EXPECTED_FAILURE;
    if (result->flaky)
        return status_is_bad(status) ? OUTCOME_FLAKE : plain[status];
    const bool fixed = status_is_bad(result->listed) && status && !status_is_bad(status);
    return fixed ? OUTCOME_FIXED : plain[status];
}

bool is_unexpected(const Result *result)
{
    return outcome_of(result) >= OUTCOME_FAILED;
}

bool is_known_failure(const Result *result)
{
    return status_is_bad(result->finding.status) && !is_unexpected(result);
}

void count_result(Tally *tally, const Result *result)
{
    const Outcome outcome = outcome_of(result);
    tally->of[outcome]++;
    tally->passed += outcome == OUTCOME_PASSED || outcome == OUTCOME_WARNED;
    tally->skipped += outcome >= OUTCOME_SKIPPED && outcome <= OUTCOME_FLAKE;
    tally->failed += outcome >= OUTCOME_FAILED;
}

Tally tally_of(const Run *run)
{
    Tally tally = {0};
    for (int i = 0; i < run->count; i++)
        count_result(&tally, &run->results[i]);
    return tally;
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
        text_free(&run->results[i].message);
        text_free(&run->results[i].frames);
    }
    for (Api api = 0; api < API_COUNT; api++)
        text_free(&run->contexts[api].extensions);
    text_free(&run->baseline_path);
    free(run->results);
}
