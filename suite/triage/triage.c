#include "suite/triage/triage.h"

#include "suite/model/model.h"
#include "suite/triage/join_bugs.h"

#include <stdlib.h>

static bool can_be_tried(const Testers *testers, const Result *result)
{
    const Verdict *verdict = &result->verdict;
    return status_is_bad(verdict->status) && verdict->kind != FAILURE_START &&
           verdict->kind != FAILURE_GOLDEN && testers->quick.caps[result->test->params.api];
}

/* A result has been put into words by now, so errors and answers are run again for their gist. One
 * that comes from the journal of an earlier part of the run has no wrong probes. */
static bool recall_failure(BugScenes *all, const Result *result, const Scene *scene,
                           Failure *failure)
{
    *failure = failure_of(result, scene);
    if (failure->symptom == SYMPTOM_CRASH || failure->symptom == SYMPTOM_HANG ||
        first_wrong_probe(scene, failure) != NO_PROBE)
        return true;
    return experiment(all, scene, failure) && failure->symptom;
}

static Blame blame_result(BugScenes *all, const Result *result, bool may_shrink)
{
    Scene *scene = model_scene(result->test, all->testers->quick.caps[result->test->params.api]);
    BugScene *own = bug_scene_of(all, result->test);
    Blame blame = {.unfinished = true};
    Failure failure;
    if (recall_failure(all, result, scene, &failure)) {
        if (own && own->state == SCENE_UNTRIED)
            note_own_result(all, own, &failure);
        blame = result->verdict.status == STATUS_FLAKE
                    ? blame_flake(all, scene, &failure)
                    : blame_failure(all, result->test, scene, &failure, may_shrink);
    }
    scene_free(scene);
    return blame;
}

/* The run has tried many bugs' scenes already. */
static void note_results(BugScenes *all, const Run *run)
{
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        BugScene *own = bug_scene_of(all, result->test);
        const Status status = result->verdict.status;
        const Failure failure = own ? failure_of(result, own->own.scene) : (Failure){};
        if (own && (status == STATUS_PASS || status == STATUS_WARN || status == STATUS_CRASH ||
                    first_wrong_probe(own->own.scene, &failure) != NO_PROBE))
            note_own_result(all, own, &failure);
    }
}

/* Goes through the failures again and again, each time as far as the experiments that have been
 * made, and has all workers make the next ones. */
static void experiment_ahead(BugScenes *all, const Result *const *batch, int count)
{
    bool *has_all = allocate(count, sizeof *has_all);
    all->agenda.is_open = !all->out_of_time;
    while (all->agenda.is_open) {
        for (int i = 0; i < count; i++) {
            if (!has_all[i]) {
                blame_result(all, batch[i], false);
                has_all[i] = !all->out_of_time;
            }
            all->out_of_time = false;
        }
        all->agenda.is_open = run_agenda(&all->agenda, all->testers);
    }
    free(has_all);
}

/* A shrink costs as much as many experiments, so a first pass has few of them; but an early one can
 * explain all the rest, so batches start small. Hangs wait for the second pass, as one of them can
 * take all the time. */
static void blame_results(BugScenes *all, const Run *run, bool unexpected, bool second,
                          Blame *all_blames)
{
    enum { FIRST_BATCH = 8, MOST_IN_BATCH = 512, FIRST_SHRINKS = 4, RESULTS_PER_SHRINK = 8 };
    const Result *waiting[MOST_IN_BATCH];
    all->shrinks = 0;
    for (int next = 0, blamed = 0; next < run->count;) {
        int count = 0;
        for (; next < run->count && count < least(FIRST_BATCH + 4 * blamed, MOST_IN_BATCH);
             next++) {
            const Result *result = &run->results[next];
            if (can_be_tried(all->testers, result) && is_unexpected(result) == unexpected &&
                (second ? all_blames[next].unfinished && !all_blames[next].flaky
                        : result->verdict.status != STATUS_TIMEOUT))
                waiting[count++] = result;
        }
        experiment_ahead(all, waiting, count);
        for (int i = 0; i < count; i++, blamed++) {
            Blame *blame = &all_blames[waiting[i] - run->results];
            const Blame found =
                blame_result(all, waiting[i],
                             second || all->shrinks < FIRST_SHRINKS + blamed / RESULTS_PER_SHRINK);
            if (!found.unfinished || found.count >= blame->count)
                *blame = found;
        }
        clear_agenda(&all->agenda);
    }
}

void triage_run(Run *run, const Testers *testers)
{
    Blame *all_blames = allocate(run->count, sizeof *all_blames);
    bool any = false;
    for (int i = 0; i < run->count; i++)
        any |= all_blames[i].unfinished = status_is_bad(run->results[i].verdict.status);
    BugScenes all = any && testers ? bug_scenes_new(testers, driver_identity(run)) : (BugScenes){};
    if (all.testers) {
        note_results(&all, run);
        for (int pass = 0; pass < 4; pass++)
            blame_results(&all, run, pass < 2, pass % 2, all_blames);
        join_new_bugs(&all, run, all_blames);
    }
    run->triage_cut_short = all.out_of_time;
    list_bugs(run, &all, all_blames);
    bug_scenes_free(&all);
    free(all_blames);
}
