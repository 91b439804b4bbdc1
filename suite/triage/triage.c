#include "suite/triage/triage.h"

#include "suite/model/model.h"
#include "suite/util/clock.h"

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
    if (failure->symptom >= SYMPTOM_CRASH || first_wrong_probe(scene, failure) != NO_PROBE)
        return true;
    return try_on(all, &all->testers->quick, scene, failure) && failure->symptom;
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
        blame = blame_failure(all, result->test, scene, &failure, may_shrink);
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
        const Failure failure = own ? failure_of(result, own->own.scene) : (Failure){0};
        if (own && (status == STATUS_PASS || status == STATUS_WARN || status == STATUS_CRASH ||
                    first_wrong_probe(own->own.scene, &failure) != NO_PROBE))
            note_own_result(all, own, &failure);
    }
}

/* A shrink costs as much as a hundred experiments, so in a first pass shrinks get a third of the
 * time. Hangs wait for the second, as one of them can take all of it. */
static void blame_results(BugScenes *all, const Run *run, bool unexpected, Blame *all_blames)
{
    const double start = wall_seconds();
    all->shrinking_seconds = 0;
    for (int turn = 0; turn < 2 * run->count; turn++) {
        const Result *result = &run->results[turn % run->count];
        Blame *blame = &all_blames[turn % run->count];
        const bool second = turn >= run->count;
        if (!can_be_tried(all->testers, result) || is_unexpected(result) != unexpected ||
            (second ? !blame->unfinished || blame->flaky
                    : result->verdict.status == STATUS_TIMEOUT))
            continue;
        /* A flake does not come back alone, so it can be a known race, but does not shrink. */
        const bool may_shrink = result->verdict.status != STATUS_FLAKE &&
                                (second || 3 * all->shrinking_seconds <= wall_seconds() - start);
        const Blame found = blame_result(all, result, may_shrink);
        if (!found.unfinished || found.count >= blame->count)
            *blame = found;
    }
}

void triage_run(Run *run, const Testers *testers)
{
    Blame *all_blames = allocate(run->count, sizeof *all_blames);
    bool any = false;
    for (int i = 0; i < run->count; i++)
        any |= all_blames[i].unfinished = status_is_bad(run->results[i].verdict.status);
    BugScenes all = any && testers ? bug_scenes_new(testers, driver_identity(run)) : (BugScenes){0};
    if (all.testers) {
        note_results(&all, run);
        blame_results(&all, run, true, all_blames);
        blame_results(&all, run, false, all_blames);
    }
    run->triage_cut_short = all.out_of_time;
    list_bugs(run, &all, all_blames);
    bug_scenes_free(&all);
    free(all_blames);
}
