#include "suite/run/schedule.h"

#include "suite/run/prelude.h"
#include "suite/run/signals.h"
#include "suite/util/clock.h"

#include <stdlib.h>

/* A driver that hangs at every start would otherwise cost one time-out for each case. */
enum { MAX_FAILED_STARTS = 3 };

/* What one worker has been given, and what its process has been through. */
typedef struct {
    int next, end;
    bool second_try;
    const Case **history;
    int history_count;
    bool saw_known_failure;
} Share;

typedef struct {
    Pool *pool;
    Run *run;
    const Schedule *schedule;
    Result **order;
    int count, handed_out;
    Share *shares;
    struct {
        int count; /* in a row */
        Status status;
    } failed_starts[API_COUNT];
    int preludes;
    bool stopping;
} Queue;

static bool is_listed(const Result *result)
{
    return status_is_bad(result->listed) || result->flaky;
}

/* What is known to fail may do harm that outlasts it, so no other case may follow it in its
 * process. A plain failure comes last in its API, soon after the rest of its batch, whose program
 * the worker then still has. Anything worse may reset a GPU under all workers, so it comes last of
 * all. */
typedef enum { TURN_SOUND_BATCH, TURN_FAILING_BATCH, TURN_FAILING, TURN_LAST } Turn;

static Turn turn_of(const Queue *queue, const Result *result, const bool *failing_batches)
{
    if (!is_listed(result))
        return failing_batches[result->test->batch] ? TURN_FAILING_BATCH : TURN_SOUND_BATCH;
    const bool is_contained = !result->flaky && !status_is_loss(result->listed);
    return is_contained && !queue->pool->settings.in_process ? TURN_FAILING : TURN_LAST;
}

static void queue_turn(Queue *queue, Api api, Turn turn, const bool *failing_batches)
{
    const Run *run = queue->run;
    for (Result *result = run->results; result < run->results + run->count; result++)
        if (!result->finding.status && result->test->params.api == api &&
            turn_of(queue, result, failing_batches) == turn)
            queue->order[queue->count++] = result;
}

/* By API, so that each worker makes each context once. */
static void order_cases(Queue *queue)
{
    const Run *run = queue->run;
    int batches = 0;
    for (const Result *result = run->results; result < run->results + run->count; result++)
        batches = result->test->batch < batches ? batches : result->test->batch + 1;
    bool *failing_batches = allocate(batches, sizeof *failing_batches);
    for (const Result *result = run->results; result < run->results + run->count; result++)
        failing_batches[result->test->batch] |= is_listed(result);
    for (Api api = 0; api < API_COUNT; api++)
        for (Turn turn = 0; turn < TURN_LAST; turn++)
            queue_turn(queue, api, turn, failing_batches);
    for (Api api = 0; api < API_COUNT; api++)
        queue_turn(queue, api, TURN_LAST, failing_batches);
    free(failing_batches);
}

static Result *next_result(Queue *queue, Share *share)
{
    if (share->next == share->end) {
        share->next = share->end = queue->handed_out;
        while (share->end < queue->count &&
               queue->order[share->end]->test->batch == queue->order[share->next]->test->batch)
            share->end++;
        queue->handed_out = share->end;
    }
    return share->next < share->end && !queue->stopping ? queue->order[share->next++] : NULL;
}

static bool settle_without_worker(const Queue *queue, Result *result)
{
    const Api api = result->test->params.api;
    const Context *context = &queue->run->contexts[api];
    const ContextInfo *info = &context->facts.info;
    if (result->withheld) {
        result->finding.status = STATUS_SKIP;
        text_add(&result->message, "listed in --skips");
    } else if (context->answered && !info->available) {
        result->finding = (Finding){.status = info->broken ? STATUS_FAIL : STATUS_SKIP,
                                    .kind = info->broken ? FAILURE_START : FAILURE_NONE,
                                    .no_context = true};
        text_add(&result->message, "%s", info->problem);
    } else if (queue->failed_starts[api].count >= MAX_FAILED_STARTS) {
        result->finding =
            (Finding){.status = queue->failed_starts[api].status, .kind = FAILURE_START};
        text_add(&result->message, "not tried: the driver failed to start %d times in a row",
                 MAX_FAILED_STARTS);
    }
    return result->finding.status;
}

static void end_case(Queue *queue, Result *result)
{
    if (queue->schedule->case_ended)
        queue->schedule->case_ended(queue->schedule->state, result);
    queue->stopping |= queue->schedule->fail_fast && is_unexpected(result);
}

static void submit_case(Queue *queue, int worker, const Case *test, Isolation isolation)
{
    Share *share = &queue->shares[worker];
    if (isolation == IN_NEW_PROCESS || !queue->pool->workers[worker].trials) {
        share->history_count = 0;
        share->saw_known_failure = false;
    }
    Trial trial = {.isolation = isolation, .diagnose = true};
    Scene *scene = queue->schedule->arrange(queue->schedule->state, test, &trial);
    trial.scene = scene;
    submit_trial(queue->pool, worker, &trial);
    scene_free(scene);
}

static void feed_worker(Queue *queue, int worker)
{
    for (Result *result = NULL; (result = next_result(queue, &queue->shares[worker]));) {
        if (queue->schedule->case_started)
            queue->schedule->case_started(queue->schedule->state, result);
        if (!settle_without_worker(queue, result)) {
            if (queue->shares[worker].saw_known_failure && !is_listed(result))
                retire_worker(queue->pool, worker);
            submit_case(queue, worker, result->test, ON_ANY_CONTEXT);
            return;
        }
        end_case(queue, result);
    }
}

static void check_start(Queue *queue, Api api, Finding *finding)
{
    /* A context that could be made before, and now cannot, is no reason to skip. */
    if (finding->no_context && queue->run->contexts[api].facts.info.available) {
        finding->status = STATUS_FAIL;
        finding->kind = FAILURE_START;
    }
    const bool failed = finding->kind == FAILURE_START;
    queue->failed_starts[api].count = failed ? queue->failed_starts[api].count + 1 : 0;
    queue->failed_starts[api].status = finding->status;
}

/* Returns whether a second try is under way, to tell a failure from a flake. */
static bool take_first_try(Queue *queue, int worker, Result *result, Result *trial)
{
    Share *share = &queue->shares[worker];
    take_trial(result, trial);
    const Finding *finding = &result->finding;
    if (outcome_of(result) != OUTCOME_FAILED || !finding->after_others)
        return false;
    if (share->saw_known_failure) {
        /* This one is listed too, as such cases come last. It is judged by what it does alone. */
        result->first_try = finding->status;
    } else if (queue->preludes < queue->schedule->preludes) {
        result->prelude.count = share->history_count;
        result->prelude.cases = duplicate(share->history, share->history_count, sizeof(Case *));
    }
    const bool new_process = share->saw_known_failure || status_is_loss(finding->status);
    submit_case(queue, worker, result->test, new_process ? IN_NEW_PROCESS : ON_NEW_CONTEXT);
    return true;
}

static void take_second_try(Queue *queue, Result *result, Result *trial)
{
    const Finding first = result->finding;
    Result second = *result;
    second.finding = trial->finding;
    if (result->first_try || outcome_of(&second) == OUTCOME_FAILED) {
        const bool same =
            first.status == trial->finding.status && first.kind == trial->finding.kind;
        result->first_try = same ? STATUS_NONE : first.status;
        take_trial(result, trial);
        return;
    }
    result->first_try = first.status;
    result->finding.status = STATUS_FLAKE;
    result->seconds += trial->seconds;
    result->prelude.sought = result->prelude.count > 0;
    queue->preludes += result->prelude.sought;
    result_free(trial);
}

static void take_result(Queue *queue, int worker, Result *trial)
{
    Share *share = &queue->shares[worker];
    Result *result = queue->order[share->next - 1];
    check_start(queue, result->test->params.api, &trial->finding);
    if (share->second_try)
        take_second_try(queue, result, trial);
    share->second_try = !share->second_try && take_first_try(queue, worker, result, trial);
    if (share->second_try)
        return;
    share->history = grow(share->history, share->history_count, sizeof(const Case *));
    share->history[share->history_count++] = result->test;
    share->saw_known_failure |= is_known_failure(result);
    /* What is known to crash this driver does harm even when the process lives on. */
    if (status_is_bad(result->finding.status) &&
        (queue->schedule->isolate_failures || result->listed == STATUS_CRASH))
        retire_worker(queue->pool, worker);
    end_case(queue, result);
    feed_worker(queue, worker);
}

/* A case whose second try was cut short has still failed once. */
static void end_shares(Queue *queue)
{
    for (int i = 0; i < queue->pool->settings.jobs; i++) {
        Share *share = &queue->shares[i];
        if (queue->pool->workers[i].busy)
            retire_worker(queue->pool, i);
        if (share->second_try)
            end_case(queue, queue->order[share->next - 1]);
        free(share->history);
    }
}

void run_cases(Pool *pool, Run *run, const Schedule *schedule)
{
    const double start = wall_seconds();
    Queue queue = {pool, run, schedule, allocate(run->count, sizeof(Result *)),
                   .shares = allocate(pool->settings.jobs, sizeof(Share))};
    order_cases(&queue);
    for (int i = 0; i < pool->settings.jobs && !caught_signal(); i++)
        feed_worker(&queue, i);
    Result trial;
    for (int worker = 0; !queue.stopping && (worker = await_result(pool, &trial)) != NO_WORKER;)
        take_result(&queue, worker, &trial);
    end_shares(&queue);
    for (int i = 0; i < queue.count; i++)
        if (queue.order[i]->prelude.sought)
            shorten_prelude(pool, schedule, queue.order[i]);
    run->signal = caught_signal();
    run->seconds += wall_seconds() - start;
    free(queue.order);
    free(queue.shares);
}
