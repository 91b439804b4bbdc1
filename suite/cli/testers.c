#include "suite/cli/testers.h"

#include "suite/model/model.h"
#include "suite/report/status.h"
#include "suite/runner/signals.h"
#include "suite/runner/spread.h"
#include "suite/util/clock.h"

/* Most tries of a hang do hang, so they wait only as long as is far out of the ordinary. */
static double patience(const PoolTesters *own, Isolation isolation)
{
    const double whole = own->pool->settings.timeout;
    return own->has_hung && isolation != IN_NEW_PROCESS
               ? clamp(most(0.25, 10 * own->slowest), whole / 10, whole)
               : whole;
}

/* False if there is no time left. */
static bool prepare_trial(const PoolTesters *own, Isolation isolation, const Scene *scene,
                          Trial *trial)
{
    const double left =
        least(own->deadline - wall_seconds(), own->has_hung ? own->budget : INFINITY);
    *trial = (Trial){scene, isolation, .timeout = least(patience(own, isolation), left)};
    return left > 0 && own->budget > 0 && !caught_signal();
}

/* Frees the result. False if it says nothing. */
static bool take_failure(PoolTesters *own, const Trial *trial, Result *result, Failure *failure)
{
    const Status status = result->verdict.status;
    const bool was_cut_short =
        status == STATUS_TIMEOUT && trial->timeout < patience(own, trial->isolation);
    *failure = failure_of(result, trial->scene);
    own->budget -= status == STATUS_TIMEOUT ? result->seconds : result->verdict.cpu_seconds;
    if (!status_is_loss(status))
        own->slowest = most(own->slowest, result->seconds);
    /* A scene that was not drawn has not passed. */
    if (!failure->symptom && status != STATUS_PASS && status != STATUS_WARN)
        *failure = (Failure){.symptom = SYMPTOM_ERROR, .message = "not drawn"};
    result_free(result);
    return status != STATUS_NONE && !was_cut_short;
}

static bool run_scene(PoolTesters *own, Isolation isolation, const Scene *scene, Failure *failure)
{
    Trial trial;
    if (!prepare_trial(own, isolation, scene, &trial))
        return false;
    Result result = run_trial(own->pool, &trial);
    return take_failure(own, &trial, &result, failure);
}

typedef struct {
    PoolTesters *own;
    Experiment *experiments;
    int answered;
} Round;

static bool prepare_experiment(void *state, int index, Trial *trial)
{
    const Round *round = state;
    return prepare_trial(round->own, round->own->quick, round->experiments[index].scene, trial);
}

static void take_experiment(void *state, int index, const Trial *trial, Result *result)
{
    Round *round = state;
    round->answered += take_failure(round->own, trial, result, &round->experiments[index].failure);
}

static bool run_side_by_side(void *state, Experiment *experiments, int count)
{
    Round round = {state, experiments, 0};
    spread_trials(round.own->pool, &(Spread){count, prepare_experiment, take_experiment, &round});
    return round.answered == count;
}

static bool run_quickly(void *state, const Scene *scene, Failure *failure)
{
    return run_scene(state, ((PoolTesters *)state)->quick, scene, failure);
}

static bool run_alone(void *state, const Scene *scene, Failure *failure)
{
    return run_scene(state, IN_NEW_PROCESS, scene, failure);
}

static void show_best(void *, const Scene *best)
{
    show_status("Shrinking: %d steps, %d textures, %d lookups, %d probes", best->step_count,
                best->texture_count, best->lookup_count, best->probe_count);
}

void start_testers(PoolTesters *own, Pool *pool, const Context contexts[API_COUNT])
{
    Tester tester = {run_quickly, show_best, own, {nullptr}};
    for (Api api = 0; api < API_COUNT; api++)
        if (contexts[api].facts.info.available)
            tester.caps[api] = &contexts[api].facts.caps;
    *own = (PoolTesters){{tester, tester, run_side_by_side},
                         pool,
                         ON_ANY_CONTEXT,
                         .deadline = INFINITY,
                         .budget = INFINITY};
    own->testers.alone.run = run_alone;
}

void limit_to_run(PoolTesters *own, const Run *run, double seconds)
{
    /* The deadline is for a driver that spends its time waiting. */
    enum { LEAST_BUDGET = 10, LEAST_WAIT = 120 };
    double work = 0;
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        work += result->verdict.cpu_seconds;
        own->has_hung |= result->verdict.status == STATUS_TIMEOUT;
    }
    own->deadline = wall_seconds() + (seconds < 0 ? most(LEAST_WAIT, run->seconds) : seconds);
    own->budget = seconds < 0 ? most(LEAST_BUDGET, work / 3) : INFINITY;
}

Shrunk shrink_with_care(PoolTesters *own, const Scene *scene, const Result *result)
{
    const Failure failure = failure_of(result, scene);
    if (!failure.symptom || !own->testers.alone.caps[scene->api])
        return (Shrunk){};
    const int probe = first_wrong_probe(scene, &failure);
    own->quick = ON_NEW_CONTEXT;
    own->has_hung = failure.symptom == SYMPTOM_HANG;
    show_best(own, scene);
    Shrunk shrunk = shrink_in_a_hurry(&own->testers, scene, &failure, probe);
    if (!confirm_shrunk(&own->testers, &shrunk, scene, &failure, probe))
        shrunk = shrink(scene, &failure, probe, &own->testers.alone); /* a race */
    show_status("%s", "");
    return shrunk;
}

Scene *shrunk_scene(Pool *pool, const Context contexts[API_COUNT], const Scene *scene,
                    Text *trigger)
{
    PoolTesters own;
    Scene *completed = scene_copy(scene);
    complete_scene(completed);
    start_testers(&own, pool, contexts);
    Result result = run_trial(pool, &(Trial){completed, .isolation = IN_NEW_PROCESS});
    Shrunk shrunk = shrink_with_care(&own, completed, &result);
    text_add(trigger, "%s", text_string(&shrunk.words));
    text_free(&shrunk.words);
    result_free(&result);
    scene_free(completed);
    return shrunk.scene;
}
