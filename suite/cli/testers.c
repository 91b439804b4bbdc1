#include "suite/cli/testers.h"

#include "suite/model/model.h"
#include "suite/report/status.h"
#include "suite/runner/signals.h"
#include "suite/util/clock.h"

static bool run_scene(PoolTesters *own, Isolation isolation, const Scene *scene, Failure *failure)
{
    /* Most tries of a hang do hang, so they wait only as long as is far out of the ordinary. */
    const double whole = own->pool->settings.timeout;
    const double patience = own->has_hung && isolation != IN_NEW_PROCESS
                                ? clamp(most(0.25, 10 * own->slowest), whole / 10, whole)
                                : whole;
    const double left = own->deadline - wall_seconds();
    if (left <= 0 || caught_signal())
        return false;
    Result result =
        run_trial(own->pool, &(Trial){scene, isolation, .timeout = least(patience, left)});
    const Status status = result.verdict.status;
    *failure = failure_of(&result, scene);
    if (!status_is_loss(status))
        own->slowest = most(own->slowest, result.seconds);
    /* A scene that was not drawn has not passed. */
    if (!failure->symptom && status != STATUS_PASS && status != STATUS_WARN)
        *failure = (Failure){.symptom = SYMPTOM_ERROR, .message = "not drawn"};
    result_free(&result);
    return status != STATUS_NONE && !(status == STATUS_TIMEOUT && left < patience);
}

static bool run_quickly(void *state, const Scene *scene, Failure *failure)
{
    return run_scene(state, ((PoolTesters *)state)->quick, scene, failure);
}

static bool run_alone(void *state, const Scene *scene, Failure *failure)
{
    return run_scene(state, IN_NEW_PROCESS, scene, failure);
}

static void show_best(void *state, const Scene *best)
{
    (void)state;
    show_status("Shrinking: %d steps, %d textures, %d lookups, %d probes", best->step_count,
                best->texture_count, best->lookup_count, best->probe_count);
}

void start_testers(PoolTesters *own, Pool *pool, const Context contexts[API_COUNT])
{
    Tester tester = {run_quickly, show_best, own, {NULL}};
    for (Api api = 0; api < API_COUNT; api++)
        if (contexts[api].facts.info.available)
            tester.caps[api] = &contexts[api].facts.caps;
    *own = (PoolTesters){{tester, tester}, pool, ON_ANY_CONTEXT, .deadline = INFINITY};
    own->testers.alone.run = run_alone;
}

Shrunk shrink_with_care(PoolTesters *own, const Scene *scene, const Result *result)
{
    const Failure failure = failure_of(result, scene);
    if (!failure.symptom || !own->testers.alone.caps[scene->api])
        return (Shrunk){0};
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
