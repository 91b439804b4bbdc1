#include "suite/runner/second_try.h"

enum { ENOUGH_PRECEDENTS = 3, ENOUGH_OF_ANY_KIND = 24, SAMPLE_STEP = 250 };

/* Also if neither has one. */
static bool share_a_cause(const Causes *a, const Causes *b)
{
    bool any = false;
    for (int i = 0; i < mistake_count; i++) {
        if (a->fits[i] && b->fits[i])
            return true;
        any |= a->fits[i] || b->fits[i];
    }
    return !any;
}

static bool is_precedent(const Result *earlier, const Result *result)
{
    const Verdict *was = &earlier->verdict, *is = &result->verdict;
    return earlier->test->topic == result->test->topic &&
           (was->status == STATUS_FLAKE ? earlier->first_try : was->status) == is->status &&
           was->kind == is->kind && share_a_cause(&was->causes, &is->causes);
}

void add_precedent(Precedents *precedents, const Result *result)
{
    APPEND(precedents->results, precedents->count, result);
}

void count_first_try(Precedents *precedents, const Result *result)
{
    precedents->cases += result->verdict.status != STATUS_SKIP;
    precedents->failures += is_unexpected(result);
}

/* A crash is always tried again, since its worker has to be replaced anyway. */
bool is_one_of_many(const Precedents *precedents, const Result *result)
{
    int confirmed = 0;
    for (int i = 0; i < precedents->count; i++)
        confirmed +=
            precedents->results[i]->verdict.status == STATUS_FLAKE ? -ENOUGH_PRECEDENTS : 1;
    return confirmed >= ENOUGH_OF_ANY_KIND && 4 * precedents->failures > precedents->cases &&
           precedents->failures % SAMPLE_STEP && result->verdict.status == STATUS_FAIL;
}

bool has_precedents(const Precedents *precedents, const Result *result)
{
    int confirmed = 0;
    for (int i = 0; i < precedents->count; i++) {
        if (!is_precedent(precedents->results[i], result))
            continue;
        if (precedents->results[i]->verdict.status == STATUS_FLAKE)
            return false;
        confirmed++;
    }
    return confirmed >= ENOUGH_PRECEDENTS || is_one_of_many(precedents, result);
}

void take_second_try(Result *result, Result *second, bool excused)
{
    const Verdict first = result->verdict;
    Result alone = *result;
    alone.verdict = second->verdict;
    result->first_try = first.status;
    if (status_is_bad(first.status) && !excused && outcome_of(&alone) != OUTCOME_FAILED) {
        result->verdict.status = STATUS_FLAKE;
        result->seconds += second->seconds;
        result_free(second);
        return;
    }
    if (first.status == alone.verdict.status && first.kind == alone.verdict.kind &&
        !signatures_differ(&first.signature, &alone.verdict.signature, nullptr))
        result->first_try = STATUS_NONE;
    take_trial(result, second);
}
