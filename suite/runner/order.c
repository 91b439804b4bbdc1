#include "suite/runner/order.h"

#include <stdlib.h>
#include <strings.h>

/* What is known to fail may do harm that outlasts it, so no other case may follow it in its
 * process. A plain failure comes last in its API, soon after the rest of its batch, whose program
 * the worker then still has. Anything worse may reset a GPU under all workers, so it comes last of
 * all. */
typedef enum {
    PHASE_QUICK,
    PHASE_SOUND_BATCH,
    PHASE_FAILING_BATCH,
    PHASE_FAILING,
    PHASE_LAST
} Phase;

typedef struct {
    const Run *run;
    bool in_process, quick_first;
    bool *failing_batches, *placed;
    Result **order;
    int count;
} Ordering;

bool may_go_wrong(const Result *result)
{
    return status_is_bad(result->listed) || result->flaky;
}

static Phase phase_of(const Ordering *ordering, const Result *result)
{
    if (!may_go_wrong(result) && ordering->quick_first && result->test->quick)
        return PHASE_QUICK;
    if (!may_go_wrong(result))
        return ordering->failing_batches[result->test->batch] ? PHASE_FAILING_BATCH
                                                              : PHASE_SOUND_BATCH;
    const bool is_contained = !result->flaky && !status_is_loss(result->listed);
    return is_contained && !ordering->in_process ? PHASE_FAILING : PHASE_LAST;
}

static void place(Ordering *ordering, Result *result)
{
    bool *placed = &ordering->placed[result - ordering->run->results];
    if (!*placed && !result->verdict.status)
        ordering->order[ordering->count++] = result;
    *placed = true;
}

static void add_named(Ordering *ordering, const char *name)
{
    const Run *run = ordering->run;
    for (Result *result = run->results; result < run->results + run->count; result++)
        if (!may_go_wrong(result) && strcasecmp(result->test->name, name) == 0)
            place(ordering, result);
}

static void add_phase(Ordering *ordering, Api api, Phase phase)
{
    const Run *run = ordering->run;
    for (Result *result = run->results; result < run->results + run->count; result++)
        if (result->test->params.api == api && phase_of(ordering, result) == phase)
            place(ordering, result);
}

/* By API, so that a worker seldom makes a context. A long run starts with the quick cases, to meet
 * a bug early; in a short one that is not worth building their programs twice. */
int order_cases(const Run *run, bool in_process, Result **order)
{
    enum { LONG_RUN = 500 };
    int batches = 0;
    for (const Result *result = run->results; result < run->results + run->count; result++)
        batches = result->test->batch < batches ? batches : result->test->batch + 1;
    Ordering ordering = {run,
                         in_process,
                         !run->quick && run->count >= LONG_RUN,
                         allocate(batches, sizeof(bool)),
                         allocate(run->count, sizeof(bool)),
                         order,
                         0};
    for (const Result *result = run->results; result < run->results + run->count; result++)
        ordering.failing_batches[result->test->batch] |= may_go_wrong(result);
    for (int i = 0; i < run->lead.count; i++)
        add_named(&ordering, run->lead.items[i]);
    for (Api api = 0; api < API_COUNT; api++)
        add_phase(&ordering, api, PHASE_QUICK);
    for (Api api = 0; api < API_COUNT; api++)
        for (Phase phase = PHASE_SOUND_BATCH; phase < PHASE_LAST; phase++)
            add_phase(&ordering, api, phase);
    for (Api api = 0; api < API_COUNT; api++)
        add_phase(&ordering, api, PHASE_LAST);
    free(ordering.failing_batches);
    free(ordering.placed);
    return ordering.count;
}
