#include "suite/triage/triggers.h"

#include "suite/cli/commands/run.h"
#include "suite/model/model.h"
#include "suite/util/clock.h"

#include <string.h>

/* A result has been put into words by now, so all but wrong values are run again for their gist. */
static bool recall_failure(Shrinking *shrinking, const Result *result, const Scene *scene,
                           Failure *failure)
{
    if (result->finding.kind && result->finding.kind != FAILURE_VALUE)
        return fails_on_any_context(shrinking, scene, failure);
    *failure = failure_of(result, scene);
    return failure->symptom;
}

static int find_bug(Shrinking *shrinking, Leads *bugs, const Result *result, const Scene *scene)
{
    const Caps *caps = shrinking->tester.caps[scene->api];
    Failure failure;
    if (!caps || !recall_failure(shrinking, result, scene, &failure))
        return NO_BUG;
    const Blame blamed = blame(bugs, scene, &failure, caps);
    if (blamed.explained >= blamed.unexplained || wall_seconds() > shrinking->deadline)
        return blamed.bug;
    Shrunk shrunk = shrink_in_a_hurry(shrinking, scene, &failure, blamed.probe);
    if ((!shrunk.minimal || bug_behind(bugs, &shrunk, caps) == NO_BUG) &&
        confirm_shrunk(shrinking, &shrunk, scene, &failure, blamed.probe))
        try_other_apis(&shrunk, &shrinking->tester);
    const int bug = shrunk.minimal ? file_bug(bugs, &shrunk, &blamed.features, caps) : blamed.bug;
    shrunk_free(&shrunk);
    return bug;
}

static bool wants_trigger(const Result *result)
{
    const Finding *finding = &result->finding;
    return outcome_of(result) == OUTCOME_FAILED && finding->status != STATUS_FLAKE &&
           !finding->no_context && finding->kind != FAILURE_GOLDEN;
}

void find_triggers(Pool *pool, Run *run, double seconds)
{
    Shrinking shrinking;
    Leads bugs = {0};
    start_shrinking(&shrinking, pool, run->contexts);
    shrinking.deadline = wall_seconds() + seconds;
    /* Hangs come last, as one of them can take all the time. */
    for (int turn = 0; turn < 2 * run->count; turn++) {
        Result *result = &run->results[turn % run->count];
        if (!wants_trigger(result) ||
            (result->finding.status == STATUS_TIMEOUT) != (turn >= run->count))
            continue;
        Scene *scene = arrange_for_run(run, result->test);
        complete_scene(scene);
        const int bug = find_bug(&shrinking, &bugs, result, scene);
        scene_free(scene);
        result->bug = bug + 1;
        run->lacks_triggers |= bug == NO_BUG && wall_seconds() > shrinking.deadline;
    }
    for (Result *result = run->results; result < run->results + run->count; result++) {
        if (!result->bug)
            continue;
        result->bug = current_bug(&bugs, result->bug - 1) + 1;
        text_add(&result->trigger, "%s", text_string(&bugs.items[result->bug - 1].words));
    }
    leads_free(&bugs);
}
