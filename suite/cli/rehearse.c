#include "suite/cli/rehearse.h"

#include "suite/runner/signals.h"

#include <stdlib.h>
#include <string.h>

/* In the last, each case has a process of its own. */
enum { ROUNDS = 3 };

static bool repeats_its_line(const Result *result)
{
    const Signature *listed = &result->listed_signature;
    return is_known_failure(result) && !result->leeway.varies &&
           (listed->wrong || *listed->trouble);
}

/* A hang would cost its whole time again. */
static bool is_rehearsed(const Result *result)
{
    const Verdict *verdict = &result->verdict;
    return (verdict->status == STATUS_FAIL || verdict->status == STATUS_CRASH) &&
           verdict->kind != FAILURE_START && !result->flaky && !repeats_its_line(result);
}

static void note_leeway(Result *result, const Result *again)
{
    const Verdict *first = &result->verdict, *verdict = &again->verdict;
    if (!is_unexpected(again) || verdict->kind == FAILURE_START)
        return;
    const bool failed = status_is_bad(verdict->status);
    const Status status = verdict->status == STATUS_FLAKE ? again->first_try : verdict->status;
    result->seen_leeway.varies = true;
    result->seen_leeway.may_pass |= !failed;
    result->seen_leeway.any_kind |=
        failed && (status != first->status || verdict->kind != first->kind);
}

static void rehearse_once(Pool *pool, Run *run, const Schedule *schedule)
{
    Run again = {};
    memcpy(again.contexts, run->contexts, sizeof again.contexts);
    for (const Result *result = run->results; result < run->results + run->count; result++)
        if (is_rehearsed(result))
            APPEND(again.results, again.count,
                   ((Result){.test = result->test,
                             .listed = result->verdict.status,
                             .listed_kind = result->verdict.kind,
                             .listed_signature = result->verdict.signature}));
    for (int i = 0; i < pool->settings.jobs; i++)
        retire_worker(pool, i);
    run_cases(pool, &again, schedule);
    for (int i = 0, next = 0; i < run->count && next < again.count; i++) {
        if (!is_rehearsed(&run->results[i]))
            continue;
        note_leeway(&run->results[i], &again.results[next]);
        result_free(&again.results[next++]);
    }
    free(again.results);
}

void rehearse_baseline(Pool *pool, Run *run, Arrange *arrange, void *state)
{
    for (int round = 1; round <= ROUNDS && !caught_signal(); round++)
        rehearse_once(pool, run,
                      &(Schedule){.arrange = arrange,
                                  .state = state,
                                  .retry_all = true,
                                  .isolate_failures = round == ROUNDS});
}
