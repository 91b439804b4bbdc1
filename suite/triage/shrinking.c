#include "suite/triage/shrinking.h"

#include "suite/model/model.h"
#include "suite/report/status.h"
#include "suite/runner/signals.h"
#include "suite/scene/text/text.h"
#include "suite/util/clock.h"

#include <ctype.h>
#include <string.h>

/* From the first "error:", or else from the start, to the end of the line; without what varies from
 * scene to scene: line numbers, the numbers that end names, the brackets of arrays, and the
 * function that raised an error.
 */
static void keep_gist(Failure *failure, const char *message)
{
    const char *error = strcasestr(message, "error:");
    const char *at = error ? error + strlen("error:") : message;
    const char *function = strstr(at, " from gl");
    size_t length = 0;
    for (at += strspn(at, " :()0123456789");
         *at && *at != '\n' && at != function && length < sizeof failure->message - 1; at++)
        if (isdigit((unsigned char)*at) ? isalpha((unsigned char)at[1]) : !strchr("[]", *at))
            failure->message[length++] = *at;
}

static void note_answer(Failure *failure, const Result *result, const Scene *scene)
{
    const Step *step = &scene->steps[result->finding.wrong_step];
    if (step->kind == STEP_BUILD && scene->snippets[step->object].must_build && result->evidence) {
        failure->symptom = SYMPTOM_BUILD;
        keep_gist(failure, text_string(&result->evidence->observed.log));
    } else {
        keep_gist(failure, step_kinds[step->kind].name);
    }
}

Failure failure_of(const Result *result, const Scene *scene)
{
    static const Symptom symptoms[FAILURE_KIND_COUNT] = {[FAILURE_VALUE] = SYMPTOM_VALUE,
                                                         [FAILURE_ANSWER] = SYMPTOM_ANSWER,
                                                         [FAILURE_BUILD] = SYMPTOM_BUILD,
                                                         [FAILURE_ERROR] = SYMPTOM_ERROR,
                                                         [FAILURE_ABORT] = SYMPTOM_ERROR};
    const Finding *finding = &result->finding;
    Failure failure = {.symptom = finding->no_context                 ? SYMPTOM_NONE
                                  : finding->status == STATUS_CRASH   ? SYMPTOM_CRASH
                                  : finding->status == STATUS_TIMEOUT ? SYMPTOM_HANG
                                                                      : symptoms[finding->kind]};
    for (int i = 0; i < scene->probe_count; i++)
        failure.wrong[i] = finding->wrong_probes[i / 8] >> i % 8 & 1;
    if (failure.symptom == SYMPTOM_ANSWER)
        note_answer(&failure, result, scene);
    else if (failure.symptom == SYMPTOM_BUILD || failure.symptom == SYMPTOM_ERROR)
        keep_gist(&failure, text_string(&result->message));
    return failure;
}

static bool run_scene(void *state, const Scene *scene, Failure *failure)
{
    Shrinking *shrinking = state;
    /* Most tries of a hang do hang, so they wait only as long as is far out of the ordinary. */
    const double whole = shrinking->pool->settings.timeout;
    const double patience = shrinking->seeks_hang
                                ? clamp(most(0.25, 10 * shrinking->slowest), whole / 10, whole)
                                : whole;
    const double left = shrinking->deadline - wall_seconds();
    if (left <= 0 || caught_signal())
        return false;
    Result result = run_trial(
        shrinking->pool, &(Trial){scene, shrinking->isolation, .timeout = least(patience, left)});
    const Status status = result.finding.status;
    *failure = failure_of(&result, scene);
    if (!status_is_loss(status))
        shrinking->slowest = most(shrinking->slowest, result.seconds);
    result_free(&result);
    return status != STATUS_NONE && !(status == STATUS_TIMEOUT && left < patience);
}

static void show_best(void *state, const Scene *best)
{
    (void)state;
    show_status("Shrinking: %d steps, %d textures, %d lookups, %d probes", best->step_count,
                best->texture_count, best->lookup_count, best->probe_count);
}

void start_shrinking(Shrinking *shrinking, Pool *pool, const Context contexts[API_COUNT])
{
    *shrinking = (Shrinking){{run_scene, show_best, shrinking, {NULL}},
                             pool,
                             .deadline = INFINITY,
                             .isolation = IN_NEW_PROCESS};
    for (Api api = 0; api < API_COUNT; api++)
        if (contexts[api].facts.info.available)
            shrinking->tester.caps[api] = &contexts[api].facts.caps;
}

/* False if there is no time for it. Other tries, such as those of try_other_apis(), get a new
 * process. */
static bool run_isolated(Shrinking *shrinking, Isolation isolation, const Scene *scene,
                         Failure *failure)
{
    shrinking->isolation = isolation;
    const bool ran = run_scene(shrinking, scene, failure);
    shrinking->isolation = IN_NEW_PROCESS;
    return ran;
}

bool fails_on_any_context(Shrinking *shrinking, const Scene *scene, Failure *failure)
{
    return run_isolated(shrinking, ON_ANY_CONTEXT, scene, failure) && failure->symptom;
}

static bool fails_again(Shrinking *shrinking, Isolation isolation, const Scene *scene,
                        const Failure *failure)
{
    Failure again;
    return run_isolated(shrinking, isolation, scene, &again) && fails_alike(&again, failure);
}

/* Without a scene if the result does not fail once more. That happens where tries are not isolated
 * enough: a bug that reads stale memory is cured by the first try that leaves the right data there.
 */
static Shrunk shrink_isolated(Shrinking *shrinking, Isolation isolation, const Scene *scene,
                              const Failure *failure, int probe)
{
    const bool thorough = isolation == IN_NEW_PROCESS;
    shrinking->isolation = isolation;
    shrinking->seeks_hang = failure->symptom == SYMPTOM_HANG && !thorough;
    show_best(shrinking, scene);
    Shrunk shrunk = shrink(scene, failure, probe, &shrinking->tester);
    shrinking->isolation = IN_NEW_PROCESS;
    shrinking->seeks_hang = false;
    show_status("%s", "");
    if (!thorough && shrunk.flaky)
        shrunk_free(&shrunk);
    return shrunk;
}

/* Earlier tries can make any scene fail, and one that is merely slow is no smaller form of one that
 * hangs. If there is no time to find out, the result is no trigger. */
static bool survives_new_process(Shrinking *shrinking, Shrunk *shrunk)
{
    Failure again;
    if (shrunk->scene && !run_isolated(shrinking, IN_NEW_PROCESS, shrunk->scene, &again))
        shrunk->minimal = false;
    else if (shrunk->scene && !fails_alike(&again, &shrunk->failure))
        shrunk_free(shrunk);
    return shrunk->scene;
}

Shrunk shrink_in_pool(Shrinking *shrinking, const Scene *scene, const Failure *failure, int probe)
{
    Shrunk shrunk = shrink_isolated(shrinking, ON_NEW_CONTEXT, scene, failure, probe);
    return survives_new_process(shrinking, &shrunk)
               ? shrunk
               : shrink_isolated(shrinking, IN_NEW_PROCESS, scene, failure, probe);
}

Shrunk shrink_in_a_hurry(Shrinking *shrinking, const Scene *scene, const Failure *failure,
                         int probe)
{
    if (failure->symptom != SYMPTOM_HANG && !fails_again(shrinking, ON_ANY_CONTEXT, scene, failure))
        return (Shrunk){0};
    Shrunk shrunk = shrink_isolated(shrinking, ON_ANY_CONTEXT, scene, failure, probe);
    if (failure->symptom == SYMPTOM_HANG)
        survives_new_process(shrinking, &shrunk);
    return shrunk;
}

bool confirm_shrunk(Shrinking *shrinking, Shrunk *shrunk, const Scene *scene,
                    const Failure *failure, int probe)
{
    /* A hang has been waited for in full already. */
    if (shrunk->scene &&
        (failure->symptom == SYMPTOM_HANG || survives_new_process(shrinking, shrunk)))
        return true;
    if (fails_again(shrinking, IN_NEW_PROCESS, scene, failure))
        *shrunk = shrink_isolated(shrinking, IN_NEW_PROCESS, scene, failure, probe);
    return shrunk->scene;
}

void print_shrunk(Text *out, const Shrunk *shrunk)
{
    Text text = {0};
    print_scene(&text, shrunk->scene);
    text_add(out, SCENE_HEADER "\n# %s: %s\n%s",
             shrunk->minimal ? "needs" : "not fully shrunk; has", text_string(&shrunk->words),
             text.data + sizeof SCENE_HEADER);
    if (shrunk->flaky)
        text_add(out, "# It does not fail every time.\n");
    text_free(&text);
}

Scene *shrunk_scene(Pool *pool, const Scene *scene, Text *trigger)
{
    Run run = {0};
    Text problem = {0};
    Shrinking shrinking;
    Failure failure;
    Shrunk shrunk = {0};
    Scene *completed = scene_copy(scene);
    complete_scene(completed);
    survey_driver(pool, run.contexts, &problem);
    start_shrinking(&shrinking, pool, run.contexts);
    if (shrinking.tester.caps[scene->api] &&
        run_isolated(&shrinking, IN_NEW_PROCESS, completed, &failure) && failure.symptom)
        shrunk =
            shrink_in_pool(&shrinking, completed, &failure, first_wrong_probe(completed, &failure));
    text_add(trigger, "%s", text_string(&shrunk.words));
    text_free(&shrunk.words);
    text_free(&problem);
    scene_free(completed);
    run_free(&run);
    return shrunk.scene;
}
