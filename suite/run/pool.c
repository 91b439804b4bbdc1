#include "suite/run/pool.h"

#include "suite/report/describe.h"
#include "suite/util/clock.h"

#include <stdlib.h>
#include <string.h>

/* A driver that hangs at every start would otherwise cost one time-out for each case. */
enum { MAX_FAILED_STARTS = 3 };
/* A worker is replaced when it has grown this much, so that a driver's leaks do not add up. */
enum { MAX_GROWTH_KILOBYTES = 128 << 10 };

Pool pool_for(Run *run)
{
    Pool pool = {.run = run, .workers = allocate(run->options->jobs, sizeof(Worker))};
    for (int i = 0; i < run->options->jobs; i++)
        pool.workers[i].options = run->options;
    return pool;
}

void pool_free(Pool *pool)
{
    for (int i = 0; i < pool->run->options->jobs; i++)
        stop_worker(&pool->workers[i]);
    free(pool->workers);
}

static void count_start(Pool *pool, Api api, const Worker *worker)
{
    pool->failed_starts[api].count = worker->prepared ? 0 : pool->failed_starts[api].count + 1;
    pool->failed_starts[api].status = worker->reply.finding.status;
}

/* False if there is no display at all. */
static bool survey_context(Pool *pool, Api api, Text *problem)
{
    const Request request = {.kind = REQUEST_CONTEXT, .api = api};
    Context *context = &pool->run->contexts[api];
    Reply reply = ask_worker(pool->workers, &request);
    /* Without the driver's name no baseline can be picked, so a crash gets a second try. */
    if (reply.finding.status == STATUS_CRASH) {
        reply_free(&reply);
        reply = ask_worker(pool->workers, &request);
    }
    const char *message = text_string(&reply.message);
    context->answered = reply.finding.status == STATUS_PASS;
    const bool has_display = !context->answered || reply.data.length == sizeof context->facts;
    if (!has_display) {
        text_add(problem, "%s", message);
    } else if (context->answered) {
        memcpy(&context->facts, reply.data.data, sizeof context->facts);
        text_add(&context->extensions, "%s", message);
        text_add(problem, "%s: %s\n", apis[api].name, context->facts.info.problem);
    } else {
        snprintf(context->facts.info.problem, MAX_DRIVER_STRING, "%.*s",
                 (int)strcspn(message, "\n"), message);
    }
    reply_free(&reply);
    return has_display;
}

bool survey_driver(Pool *pool, Text *problem)
{
    bool may_work = false;
    for (Api api = 0; api < API_COUNT; api++) {
        if (!survey_context(pool, api, problem))
            return false;
        may_work |=
            pool->run->contexts[api].facts.info.available || !pool->run->contexts[api].answered;
    }
    if (may_work)
        text_free(problem);
    return may_work;
}

/* The results in the order in which they run, and the part that each worker has been given. */
typedef struct {
    Result **order;
    int count, handed_out;
    struct Share {
        int next, end;
        Status first_try; /* of the case that is being tried again, if any */
    } * shares;
    const Observer *observer;
    bool stopping;
} Queue;

static Queue queue_for(const Run *run, const Observer *observer)
{
    Queue queue = {allocate(run->count, sizeof(Result *)),
                   .shares = allocate(run->options->jobs, sizeof *queue.shares),
                   .observer = observer};
    /* By API, so that each worker makes each context once. */
    for (Api api = 0; api < API_COUNT; api++)
        for (int i = 0; i < run->count; i++)
            if (run->results[i].test->params.api == api)
                queue.order[queue.count++] = &run->results[i];
    return queue;
}

static Result *next_result(Queue *queue, struct Share *share)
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

static bool settle_without_worker(const Pool *pool, Result *result)
{
    const Api api = result->test->params.api;
    const Context *context = &pool->run->contexts[api];
    result->finding = (Finding){.status = STATUS_SKIP};
    if (result->withheld) {
        text_add(&result->message, "listed in --skips");
    } else if (context->answered && !context->facts.info.available) {
        describe_missing_context(&result->message, api, context->facts.info.problem);
    } else if (pool->failed_starts[api].count >= MAX_FAILED_STARTS) {
        result->finding.status = pool->failed_starts[api].status;
        text_add(&result->message, "not tried: the driver failed to start %d times in a row",
                 MAX_FAILED_STARTS);
    } else {
        result->finding.status = STATUS_NONE;
    }
    return result->finding.status;
}

static void end_case(const Pool *pool, Queue *queue, const Result *result)
{
    if (queue->observer->case_ended)
        queue->observer->case_ended(queue->observer->state, result);
    queue->stopping |= pool->run->options->fail_fast && is_unexpected(result);
}

static void send_case(Worker *worker, const Case *test)
{
    send_request(worker, &(Request){.api = test->params.api, .index = case_index(test)});
}

static void feed_worker(Pool *pool, Queue *queue, int worker)
{
    for (Result *result = NULL; (result = next_result(queue, &queue->shares[worker]));) {
        if (queue->observer->case_started)
            queue->observer->case_started(queue->observer->state, result);
        if (!settle_without_worker(pool, result)) {
            send_case(&pool->workers[worker], result->test);
            return;
        }
        end_case(pool, queue, result);
    }
}

static void take_reply(Pool *pool, const Worker *worker, Result *result)
{
    const Api api = result->test->params.api;
    result->finding = worker->reply.finding;
    result->message = worker->reply.message;
    result->frames = worker->reply.data;
    result->seconds = wall_seconds() - worker->start;
    /* A context that could be made before, and now cannot, is no reason to skip. */
    if (result->finding.no_context && pool->run->contexts[api].facts.info.available)
        result->finding.status = STATUS_FAIL;
    count_start(pool, api, worker);
}

/* A crash or hang may be the late effect of a case that failed in the same process. The second try
 * is in a new process, so there is never a third. */
static bool try_again_if_suspect(Worker *worker, struct Share *share, const Case *test)
{
    const Status status = worker->reply.finding.status;
    if (!worker->suspect || !status_is_loss(status))
        return false;
    share->first_try = status;
    reply_free(&worker->reply);
    send_case(worker, test);
    return true;
}

static void note_first_try(struct Share *share, Result *result)
{
    if (share->first_try && share->first_try != result->finding.status) {
        text_end_line(&result->message);
        text_add(&result->message, "%s in a worker where another case had failed, %s in a new one",
                 status_names[share->first_try], status_names[result->finding.status]);
    }
    share->first_try = STATUS_NONE;
}

static bool is_worn_out(Worker *worker, const Result *result)
{
    const Finding *finding = &result->finding;
    /* What is known to crash this driver does harm even when the process lives on. */
    const bool harmed = result->listed == STATUS_CRASH && finding->status == STATUS_FAIL;
    if (!worker->first_peak)
        worker->first_peak = finding->peak_kilobytes;
    return !worker->options->in_process &&
           (harmed || finding->no_context ||
            finding->peak_kilobytes > worker->first_peak + MAX_GROWTH_KILOBYTES);
}

void run_cases(Pool *pool, const Observer *observer)
{
    Run *run = pool->run;
    const double start = wall_seconds();
    Queue queue = queue_for(run, observer);
    for (int i = 0; i < run->options->jobs && !caught_signal(); i++)
        feed_worker(pool, &queue, i);
    for (Worker *worker = NULL;
         !queue.stopping && (worker = await_reply(pool->workers, run->options->jobs));) {
        const int number = (int)(worker - pool->workers);
        struct Share *share = &queue.shares[number];
        Result *result = queue.order[share->next - 1];
        if (try_again_if_suspect(worker, share, result->test))
            continue;
        take_reply(pool, worker, result);
        note_first_try(share, result);
        end_case(pool, &queue, result);
        if (is_worn_out(worker, result))
            stop_worker(worker);
        feed_worker(pool, &queue, number);
    }
    run->signal = caught_signal();
    run->seconds = wall_seconds() - start;
    free(queue.order);
    free(queue.shares);
}
