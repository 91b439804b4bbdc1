#include "suite/runner/schedule.h"

#include "suite/catalog/known_bugs.h"
#include "suite/runner/order.h"
#include "suite/runner/second_try.h"
#include "suite/runner/signals.h"
#include "suite/util/clock.h"

#include <stdlib.h>

/* A driver that hangs at every start would otherwise cost one time-out for each case. */
enum { MAX_FAILED_STARTS = 3 };

/* What one worker has been given, and what its process has been through. */
typedef struct {
    int next, end;
    bool second_try;
    const Case **history; /* during a second try, still that of the first */
    int history_count;
    bool saw_known_failure;
} Workload;

typedef struct {
    Pool *pool;
    Run *run;
    const Schedule *schedule;
    Result **order;
    int count, handed_out;
    Workload *loads;
    struct {
        int count; /* in a row */
        Status status;
    } failed_starts[API_COUNT];
    Precedents precedents;
    int flakes_traced;
    bool stopping;
} Queue;

static Result *next_result(Queue *queue, Workload *load)
{
    if (load->next == load->end) {
        load->next = load->end = queue->handed_out;
        while (load->end < queue->count &&
               queue->order[load->end]->test->batch == queue->order[load->next]->test->batch)
            load->end++;
        queue->handed_out = load->end;
    }
    return load->next < load->end && !queue->stopping ? queue->order[load->next++] : nullptr;
}

static bool settle_without_worker(const Queue *queue, Result *result)
{
    const Api api = result->test->params.api;
    const Context *context = &queue->run->contexts[api];
    const ContextInfo *info = &context->facts.info;
    if (result->withheld) {
        result->verdict.status = STATUS_SKIP;
        text_add(&result->message, "listed in --skips");
    } else if (context->answered && !info->available) {
        result->verdict = (Verdict){.status = info->broken ? STATUS_FAIL : STATUS_SKIP,
                                    .kind = info->broken ? FAILURE_START : FAILURE_NONE,
                                    .no_context = true};
        text_add(&result->message, "%s", info->problem);
    } else if (queue->failed_starts[api].count >= MAX_FAILED_STARTS) {
        result->verdict =
            (Verdict){.status = queue->failed_starts[api].status, .kind = FAILURE_START};
        text_add(&result->message, "not tried: the driver failed to start %d times in a row",
                 MAX_FAILED_STARTS);
    }
    return result->verdict.status;
}

static void end_case(Queue *queue, Result *result)
{
    if (queue->schedule->case_ended)
        queue->schedule->case_ended(queue->schedule->state, result);
    queue->stopping |= queue->schedule->fail_fast && is_unexpected(result);
}

static void forget_history(Workload *load)
{
    load->history_count = 0;
    load->saw_known_failure = false;
}

static void submit_case(Queue *queue, int worker, const Case *test)
{
    Workload *load = &queue->loads[worker];
    Trial trial = {.isolation = load->second_try ? IN_NEW_PROCESS : ON_ANY_CONTEXT,
                   .diagnose = true};
    Scene *scene = queue->schedule->arrange(queue->schedule->state, test, &trial);
    trial.scene = scene;
    submit_trial(queue->pool, worker, &trial);
    if (!load->second_try && queue->pool->workers[worker].trials == 1)
        forget_history(load);
    scene_free(scene);
}

static bool needs_own_process(const Case *test)
{
    const KnownBug *bug = test->scene || test->path ? known_bug_of_case(test->name) : nullptr;
    return bug && bug->own_process;
}

static void feed_worker(Queue *queue, int worker)
{
    for (Result *result = nullptr; (result = next_result(queue, &queue->loads[worker]));) {
        if (queue->schedule->case_started)
            queue->schedule->case_started(queue->schedule->state, result);
        if (!settle_without_worker(queue, result)) {
            if (needs_own_process(result->test) ||
                (queue->loads[worker].saw_known_failure && !may_go_wrong(result)))
                retire_worker(queue->pool, worker);
            submit_case(queue, worker, result->test);
            return;
        }
        end_case(queue, result);
    }
}

static void check_start(Queue *queue, Api api, Verdict *verdict)
{
    /* A context that could be made before, and now cannot, is no reason to skip. */
    if (verdict->no_context && queue->run->contexts[api].facts.info.available) {
        verdict->status = STATUS_FAIL;
        verdict->kind = FAILURE_START;
    }
    const bool failed = verdict->kind == FAILURE_START;
    queue->failed_starts[api].count = failed ? queue->failed_starts[api].count + 1 : 0;
    queue->failed_starts[api].status = verdict->status;
}

/* Returns whether it needs a second. */
static bool end_first_try(Queue *queue, const Workload *load, Result *result, Result *trial)
{
    take_trial(result, trial);
    count_first_try(&queue->precedents, result);
    if (!is_unexpected(result) || !load->history_count || queue->pool->settings.in_process)
        return false;
    result->not_retried =
        !queue->schedule->retry_all &&
        (may_go_wrong(result) ? is_one_of_many : has_precedents)(&queue->precedents, result);
    return !result->not_retried;
}

static void end_second_try(Queue *queue, Workload *load, Result *result, Result *trial)
{
    /* Only listed cases follow a known failure, and they are judged by what they do alone. */
    take_second_try(result, trial, load->saw_known_failure);
    if (result->verdict.status == STATUS_FLAKE &&
        queue->flakes_traced++ < queue->schedule->flakes_traced)
        result->earlier =
            (EarlierCases){true, duplicate(load->history, load->history_count, sizeof(Case *)),
                           load->history_count};
    forget_history(load);
}

static void take_result(Queue *queue, int worker, Result *trial)
{
    Workload *load = &queue->loads[worker];
    Result *result = queue->order[load->next - 1];
    check_start(queue, result->test->params.api, &trial->verdict);
    if (load->second_try)
        end_second_try(queue, load, result, trial);
    load->second_try = !load->second_try && end_first_try(queue, load, result, trial);
    if (load->second_try) {
        submit_case(queue, worker, result->test);
        return;
    }
    if (is_unexpected(result) && !load->history_count)
        add_precedent(&queue->precedents, result);
    APPEND(load->history, load->history_count, result->test);
    load->saw_known_failure |= is_known_failure(result);
    /* What is known to crash this driver does harm even when the process lives on. */
    if (needs_own_process(result->test) ||
        (status_is_bad(result->verdict.status) &&
         (queue->schedule->isolate_failures || result->listed == STATUS_CRASH)))
        retire_worker(queue->pool, worker);
    end_case(queue, result);
    feed_worker(queue, worker);
}

/* A case whose second try was cut short has still failed once. */
static void end_loads(Queue *queue)
{
    for (int i = 0; i < queue->pool->settings.jobs; i++) {
        Workload *load = &queue->loads[i];
        if (queue->pool->workers[i].busy)
            retire_worker(queue->pool, i);
        if (load->second_try)
            end_case(queue, queue->order[load->next - 1]);
        free(load->history);
    }
}

void run_cases(Pool *pool, Run *run, const Schedule *schedule)
{
    const double start = wall_seconds();
    Queue queue = {pool, run, schedule, allocate(run->count, sizeof(Result *)),
                   .loads = allocate(pool->settings.jobs, sizeof(Workload))};
    queue.count = order_cases(run, pool->settings.in_process, queue.order);
    for (int i = 0; i < pool->settings.jobs && !caught_signal(); i++)
        feed_worker(&queue, i);
    Result trial;
    for (int worker = 0; !queue.stopping && (worker = await_result(pool, &trial)) != NO_WORKER;)
        take_result(&queue, worker, &trial);
    end_loads(&queue);
    for (int i = 0; i < queue.count; i++)
        if (queue.order[i]->earlier.sought)
            reduce_earlier_cases(pool, schedule->arrange, schedule->state, queue.order[i]);
    run->signal = caught_signal();
    run->seconds += wall_seconds() - start;
    free(queue.precedents.results);
    free(queue.order);
    free(queue.loads);
}
