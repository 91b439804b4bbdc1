#include "suite/result/result.h"

#include <stdlib.h>

/* `change` may be null. */
static bool differs_from_listed(const Result *result, Text *change)
{
    const Verdict *verdict = &result->verdict;
    if (!status_is_bad(result->listed) || result->leeway.any_kind)
        return !status_is_bad(result->listed);
    const bool same_status = verdict->status == result->listed;
    if (same_status && (!result->listed_kind || result->listed_kind == verdict->kind))
        return !result->leeway.varies &&
               signatures_differ(&result->listed_signature, &verdict->signature, change);
    if (change && same_status)
        text_add(change, "a failure of the kind '%s', not '%s'", failure_names[result->listed_kind],
                 failure_names[verdict->kind]);
    else if (change)
        text_add(change, "%s, not %s", status_names[result->listed], status_names[verdict->status]);
    return true;
}

void describe_change(Text *out, const Result *result)
{
    SCOPED_TEXT change = {};
    if (differs_from_listed(result, &change) && change.length)
        text_add(out, "The baseline expects %s.\n", change.data);
}

Outcome outcome_of(const Result *result)
{
    static const Outcome good[] = {[STATUS_PASS] = OUTCOME_PASSED,
                                   [STATUS_WARN] = OUTCOME_WARNED,
                                   [STATUS_SKIP] = OUTCOME_SKIPPED};
    const Status status = result->verdict.status;
    if (!status)
        return OUTCOME_NOT_RUN;
    const bool must_fail =
        status_is_bad(result->listed) && !result->leeway.may_pass && !result->flaky;
    if (!status_is_bad(status))
        return must_fail ? OUTCOME_FIXED : good[status];
    if (result->verdict.kind == FAILURE_START)
        return OUTCOME_FAILED;
    if (!differs_from_listed(result, nullptr))
        return OUTCOME_EXPECTED_FAILURE;
    return result->flaky ? OUTCOME_KNOWN_FLAKE : OUTCOME_FAILED;
}

bool is_unexpected(const Result *result)
{
    const Outcome outcome = outcome_of(result);
    return outcome == OUTCOME_FAILED || outcome == OUTCOME_FIXED;
}

bool is_known_failure(const Result *result)
{
    return status_is_bad(result->verdict.status) && !is_unexpected(result);
}

void count_result(Tally *tally, const Result *result)
{
    const Outcome outcome = outcome_of(result);
    tally->of[outcome]++;
    tally->failed_with[result->verdict.status] += outcome == OUTCOME_FAILED;
    tally->passed += outcome == OUTCOME_PASSED || outcome == OUTCOME_WARNED;
    tally->skipped += outcome == OUTCOME_SKIPPED || is_known_failure(result);
    tally->failed += is_unexpected(result);
}

void take_trial(Result *result, Result *trial)
{
    result_free(result);
    result->verdict = trial->verdict;
    result->message = trial->message;
    result->printed = trial->printed;
    result->evidence = trial->evidence;
    result->seconds += trial->seconds;
    *trial = (Result){};
}

void result_free(Result *result)
{
    text_free(&result->message);
    text_free(&result->printed);
    text_free(&result->frames.pixels);
    evidence_free(result->evidence);
    free(result->earlier.cases);
    result->evidence = nullptr;
    result->earlier = (EarlierCases){};
}
