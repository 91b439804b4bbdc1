#include "suite/commands/listed.h"

#include "suite/commands/run.h"
#include "suite/explore/edit.h"
#include "suite/model/model.h"
#include "suite/baseline/baseline.h"

#include <stdlib.h>

static void add_listed(Listed *listed, const Run *run, const Case *test)
{
    const ContextFacts *facts = &run->contexts[test->params.api].facts;
    Scene *scene = arrange_for_run(run, test);
    if (!facts->info.available || !scene_can_run(scene, &facts->caps)) {
        scene_free(scene);
        return;
    }
    complete_scene(scene);
    Bound *bounds = bound_textures(scene, &facts->caps);
    const ListedCase entry = {scene, traits_of(scene, bounds, NO_PROBE), false};
    APPEND(listed->cases, listed->count, entry);
    free(bounds);
}

bool read_listed(Listed *listed, const char *path, Run *run, Text *notes, Text *error)
{
    if (!path)
        return true;
    for (int i = 0; i < catalog()->count; i++)
        APPEND(run->results, run->count, (Result){.test = &catalog()->cases[i]});
    const bool ok = apply_baseline(path, run, notes, error);
    for (int i = 0; i < run->count && ok; i++)
        if (status_is_bad(run->results[i].listed))
            add_listed(listed, run, run->results[i].test);
    free(run->results);
    run->results = NULL;
    run->count = 0;
    return ok;
}

/* The one that has the most of the trigger's traits, and at least half. */
static ListedCase *likeliest(const Listed *listed, const Trigger *trigger)
{
    ListedCase *best = NULL;
    int most = trigger->symptom == SYMPTOM_BUILD ? -1 : (count_traits(&trigger->traits) + 1) / 2 - 1;
    for (int i = 0; i < listed->count; i++) {
        const Traits shared = common_traits(&listed->cases[i].traits, &trigger->traits);
        if (!listed->cases[i].learnt && count_traits(&shared) > most) {
            most = count_traits(&shared);
            best = &listed->cases[i];
        }
    }
    return best;
}

static void learn_trigger(Shrinking *shrinking, Bugs *bugs, const Scene *scene, const Failure *failure,
                          int probe, const Traits *traits)
{
    Shrunk shrunk = shrink_in_a_hurry(shrinking, scene, failure, probe);
    const int count = bugs->count;
    if (shrunk.minimal && file_bug(bugs, &shrunk, traits, shrinking->tester.caps[scene->api]) == count)
        bugs->items[count].listed = true;
    shrunk_free(&shrunk);
}

static void learn_case(Shrinking *shrinking, Bugs *bugs, const Scene *scene)
{
    enum { MOST_IN_ONE_CASE = 3 };
    Failure failure;
    if (!fails_on_any_context(shrinking, scene, &failure))
        return;
    for (int i = 0, before = 0; i < MOST_IN_ONE_CASE; i++) {
        const Blame blamed = blame(bugs, scene, &failure, shrinking->tester.caps[scene->api]);
        if (!blamed.unexplained || blamed.unexplained == before)
            return;
        before = blamed.unexplained;
        learn_trigger(shrinking, bugs, scene, &failure, blamed.probe, &blamed.traits);
    }
}

/* That a trigger fits a wrong probe of a listed case proves nothing yet, for a broad one fits many.
 * So the probe is shrunk in its turn, to see whether it comes to the same. */
static bool learn_lookalike(Shrinking *shrinking, Bugs *bugs, const Scene *scene, const Trigger *trigger)
{
    Failure failure;
    if (!fails_on_any_context(shrinking, scene, &failure))
        return false;
    Bound *bounds = bound_textures(scene, shrinking->tester.caps[scene->api]);
    const int first = first_wrong_probe(scene, &failure);
    bool fits = false;
    for (int probe = first; probe < (first == NO_PROBE ? 0 : scene->probe_count) && !fits; probe++) {
        if (probe != NO_PROBE && !failure.wrong[probe])
            continue;
        const Traits traits = traits_of(scene, bounds, probe);
        fits = trigger_explains(trigger, &failure, &traits);
        if (fits)
            learn_trigger(shrinking, bugs, scene, &failure, probe, &traits);
    }
    free(bounds);
    return fits;
}

void consult_listed(Listed *listed, Shrinking *shrinking, Bugs *bugs, const Shrunk *shrunk)
{
    enum { MOST_LOOKALIKES = 3 };
    const Caps *caps = shrinking->tester.caps[shrunk->scene->api];
    const Traits essential = essential_traits(&shrunk->trigger);
    for (int i = 0, learnt = 0;
         i < listed->count && learnt < MOST_LOOKALIKES && bug_behind(bugs, shrunk, caps) == NO_BUG; i++)
        if (includes_traits(&listed->cases[i].traits, &essential))
            learnt += learn_lookalike(shrinking, bugs, listed->cases[i].scene, &shrunk->trigger);
    for (ListedCase *next = NULL;
         bug_behind(bugs, shrunk, caps) == NO_BUG && (next = likeliest(listed, &shrunk->trigger));) {
        learn_case(shrinking, bugs, next->scene);
        next->learnt = true;
    }
}

void listed_free(Listed *listed)
{
    for (int i = 0; i < listed->count; i++)
        scene_free(listed->cases[i].scene);
    free(listed->cases);
}
