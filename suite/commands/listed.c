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
    const ListedCase entry = {scene, traits_of(scene, bounds, NO_PROBE)};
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
        if (listed->cases[i].scene && count_traits(&shared) > most) {
            most = count_traits(&shared);
            best = &listed->cases[i];
        }
    }
    return best;
}

static void learn_triggers(Shrinking *shrinking, Bugs *bugs, const Scene *scene)
{
    enum { MOST_IN_ONE_CASE = 3 };
    const Caps *caps = shrinking->tester.caps[scene->api];
    Failure failure;
    if (!fails_on_any_context(shrinking, scene, &failure))
        return;
    for (int i = 0, before = 0; i < MOST_IN_ONE_CASE; i++) {
        const Blame blamed = blame(bugs, scene, &failure, caps);
        if (!blamed.unexplained || blamed.unexplained == before)
            return;
        before = blamed.unexplained;
        Shrunk shrunk = shrink_in_pool(shrinking, scene, &failure, blamed.probe);
        const int count = bugs->count;
        if (shrunk.minimal && file_bug(bugs, &shrunk, &blamed.traits, caps) == count)
            bugs->items[count].listed = true;
        shrunk_free(&shrunk);
    }
}

void consult_listed(Listed *listed, Shrinking *shrinking, Bugs *bugs, const Shrunk *shrunk)
{
    const Caps *caps = shrinking->tester.caps[shrunk->scene->api];
    for (ListedCase *next = NULL;
         bug_behind(bugs, shrunk, caps) == NO_BUG && (next = likeliest(listed, &shrunk->trigger));) {
        learn_triggers(shrinking, bugs, next->scene);
        scene_free(next->scene);
        next->scene = NULL;
    }
}

void listed_free(Listed *listed)
{
    for (int i = 0; i < listed->count; i++)
        if (listed->cases[i].scene)
            scene_free(listed->cases[i].scene);
    free(listed->cases);
}
