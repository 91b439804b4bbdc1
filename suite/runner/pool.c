#include "suite/runner/pool.h"

#include "suite/util/clock.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A worker is replaced when it has grown this much, so that a driver's leaks do not add up. */
enum { MAX_GROWTH_KILOBYTES = 128 << 10 };

Pool *pool_new(const WorkerSettings *settings)
{
    Pool *pool = allocate(1, sizeof *pool + (size_t)settings->jobs * sizeof(Worker));
    pool->settings = *settings;
    pool->controls = allocate(settings->jobs, sizeof *pool->controls);
    for (int i = 0; i < settings->jobs; i++) {
        pool->workers[i].settings = &pool->settings;
        pool->controls[i] = control_new();
    }
    return pool;
}

void pool_free(Pool *pool)
{
    for (int i = 0; i < pool->settings.jobs; i++) {
        stop_worker(&pool->workers[i]);
        control_free(&pool->controls[i]);
    }
    free(pool->controls);
    free(pool);
}

static int idle_worker(const Pool *pool)
{
    for (int i = 0; i < pool->settings.jobs; i++)
        if (!pool->workers[i].busy)
            return i;
    return NO_WORKER;
}

void retire_worker(Pool *pool, int worker)
{
    if (!pool->settings.in_process)
        stop_worker(&pool->workers[worker]);
}

void submit_trial(Pool *pool, int worker, const Trial *trial)
{
    if (trial->isolation == IN_NEW_PROCESS)
        retire_worker(pool, worker);
    Worker *own = &pool->workers[worker];
    /* A second context is no leak, though on softpipe it takes more than the limit. */
    if (trial->scene->route[ROUTE_CONTEXT] && !own->had_second_context) {
        own->had_second_context = true;
        own->first_peak = 0;
    }
    Request request = {REQUEST_TRIAL, trial->scene->api, *trial};
    request.trial.no_pixels = pool->settings.driver.no_pixels;
    send_controlled(&pool->controls[worker], own, &request);
}

static Worker *await_final_reply(Pool *pool, Worker *workers, int count)
{
    Worker *worker = nullptr;
    do
        worker = await_reply(workers, count);
    while (worker && !reply_is_final(&pool->controls[worker - pool->workers], worker));
    return worker;
}

static int take_result(Pool *pool, Worker *worker, Result *result)
{
    *result = worker ? worker->reply.result : (Result){};
    if (!worker)
        return NO_WORKER;
    const int number = (int)(worker - pool->workers);
    const Verdict *verdict = &result->verdict;
    if (!worker->first_peak)
        worker->first_peak = verdict->peak_kilobytes;
    if (verdict->kind == FAILURE_START ||
        verdict->peak_kilobytes > worker->first_peak + MAX_GROWTH_KILOBYTES)
        retire_worker(pool, number);
    return number;
}

int await_result(Pool *pool, Result *result)
{
    return take_result(pool, await_final_reply(pool, pool->workers, pool->settings.jobs), result);
}

Result run_trial(Pool *pool, const Trial *trial)
{
    const int worker = idle_worker(pool);
    Result result;
    submit_trial(pool, worker, trial);
    if (!pool->meanwhile.take) {
        take_result(pool, await_final_reply(pool, &pool->workers[worker], 1), &result);
        return result;
    }
    for (int other = 0; (other = await_result(pool, &result)) != worker && other != NO_WORKER;)
        pool->meanwhile.take(pool->meanwhile.state, other, &result);
    return result;
}

static Reply query_context(Pool *pool, Api api, double deadline, Text *loss)
{
    const Request request = {.kind = REQUEST_CONTEXT, .api = api};
    Reply reply = call_worker(pool->workers, &request);
    const Result *result = &reply.result;
    if (status_is_loss(result->verdict.status))
        text_add(loss, "%s\n%s", text_string(&result->message), text_string(&result->printed));
    /* Without the driver's name no baseline can be picked, so a crash gets a second try. */
    if (result->verdict.status == STATUS_CRASH && wall_seconds() < deadline) {
        result_free(&reply.result);
        reply = call_worker(pool->workers, &request);
    }
    return reply;
}

/* False if there is no display at all. */
static bool survey_context(Pool *pool, Api api, double deadline, Context *context, Text *problem)
{
    Reply reply = query_context(pool, api, deadline, &context->loss);
    const char *message = text_string(&reply.result.message);
    const bool has_display = !reply.result.verdict.no_context;
    context->answered = reply.result.verdict.status == STATUS_PASS;
    context->crashed_twice = reply.result.verdict.status == STATUS_CRASH;
    if (!has_display) {
        text_add(problem, "%s", message);
    } else if (context->answered) {
        context->facts = reply.facts;
        text_add(&context->extensions, "%s", message);
        text_add(problem, "%s: %s\n", apis[api].name, context->facts.info.problem);
    } else {
        snprintf(context->facts.info.problem, MAX_DRIVER_STRING, "%.*s",
                 (int)strcspn(message, "\n"), message);
    }
    result_free(&reply.result);
    return has_display;
}

/* A crash, a hang or a GL error is left for the cases to show. */
static bool may_read_back(Pool *pool, Api api, Context *context)
{
    Reply reply = call_worker(pool->workers, &(Request){REQUEST_READ_BACK, .api = api});
    if (reply.result.verdict.kind == FAILURE_VALUE)
        text_add(&context->lost_pixels, "%s", text_string(&reply.result.message));
    result_free(&reply.result);
    return !context->lost_pixels.length;
}

bool survey_driver(Pool *pool, Context contexts[API_COUNT], Text *problem)
{
    const WorkerSettings *settings = &pool->settings;
    const double deadline = settings->brief_survey ? wall_seconds() + settings->timeout : INFINITY;
    bool may_work = false, doubts_pixels = !settings->driver.no_pixels;
    for (Api api = 0; api < API_COUNT; api++) {
        if (wall_seconds() < deadline &&
            !survey_context(pool, api, deadline, &contexts[api], problem))
            return false;
        may_work |= contexts[api].facts.info.available || !contexts[api].answered;
        if (doubts_pixels && contexts[api].facts.info.available)
            doubts_pixels = !may_read_back(pool, api, &contexts[api]);
    }
    /* Or the first case would not be alone in its process. */
    retire_worker(pool, 0);
    if (may_work)
        text_free(problem);
    return may_work;
}

bool survey_devices(Pool *pool, Text *out)
{
    Reply reply = call_worker(pool->workers, &(Request){.kind = REQUEST_DEVICES});
    text_add(out, "%s", text_string(&reply.result.message));
    result_free(&reply.result);
    return reply.result.verdict.status == STATUS_PASS;
}
