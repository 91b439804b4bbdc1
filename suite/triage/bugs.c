#include "suite/triage/bugs.h"

#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* Of several, the one with the most particular trigger. */
static int explaining_bug(const Leads *bugs, const Failure *failure, const Features *features)
{
    int best = NO_BUG, most = -1;
    for (int i = 0; i < bugs->count; i++) {
        const Lead *bug = &bugs->items[i];
        if (bug->absorbed)
            continue;
        for (const Trigger *trigger = bug->triggers; trigger < bug->triggers + bug->trigger_count;
             trigger++) {
            if (count_features(&trigger->features) > most &&
                trigger_explains(trigger, failure, features)) {
                most = count_features(&trigger->features);
                best = i;
            }
        }
    }
    return best;
}

Blame blame(const Leads *bugs, const Scene *scene, const Failure *failure, const Caps *caps)
{
    Blame blame = {.bug = NO_BUG, .probe = NO_PROBE};
    Bound *bounds = bound_textures(scene, caps);
    int *votes = allocate(bugs->count, sizeof *votes);
    const int first = first_wrong_probe(scene, failure);
    /* A picture's pixels all have the same features. */
    const int end =
        first == NO_PROBE || scene->kind == SCENE_PICTURE ? first + 1 : scene->probe_count;
    for (int probe = first; probe < end; probe++) {
        if (probe != NO_PROBE && !failure->wrong[probe])
            continue;
        const Features features = features_of(scene, bounds, probe);
        const int bug = explaining_bug(bugs, failure, &features);
        blame.explained += bug != NO_BUG;
        if (bug == NO_BUG && !blame.unexplained++) {
            blame.probe = probe;
            blame.features = features;
        } else if (bug != NO_BUG && ++votes[bug] > (blame.bug == NO_BUG ? 0 : votes[blame.bug])) {
            blame.bug = bug;
        }
    }
    free(votes);
    free(bounds);
    return blame;
}

int bug_behind(const Leads *bugs, const Shrunk *shrunk, const Caps *caps)
{
    Bound *bounds = bound_textures(shrunk->scene, caps);
    Features features = features_of(shrunk->scene, bounds, shrunk->probe);
    free(bounds);
    for (int i = 0; i < COUNT(features.bits); i++)
        features.bits[i] |= shrunk->trigger.features.bits[i];
    return explaining_bug(bugs, &shrunk->failure, &features);
}

static void add_trigger(Lead *bug, Trigger trigger)
{
    for (const Trigger *old = bug->triggers; old < bug->triggers + bug->trigger_count; old++)
        if (includes_features(&trigger.features, &old->features) &&
            memcmp(trigger.spares, old->spares, sizeof old->spares) == 0)
            return;
    APPEND(bug->triggers, bug->trigger_count, trigger);
}

static bool is_broader(const Trigger *broad, const Trigger *narrow)
{
    Failure failure = {.symptom = narrow->symptom};
    memcpy(failure.message, narrow->message, sizeof failure.message);
    for (int api = 0; api < API_COUNT; api++)
        if (broad->spares[api] && !narrow->spares[api])
            return false;
    return trigger_explains(broad, &failure, &narrow->features);
}

int current_bug(const Leads *bugs, int bug)
{
    for (int later = bug + 1; later < bugs->count && bugs->items[bug].absorbed; later++)
        if (is_broader(bugs->items[later].triggers, bugs->items[bug].triggers))
            bug = later;
    return bug;
}

/* Had the newest come first, it would have explained these. */
static void absorb_narrower(Leads *bugs)
{
    Lead *newest = &bugs->items[bugs->count - 1];
    for (Lead *bug = bugs->items; bug < newest; bug++) {
        if (bug->listed || bug->absorbed || !is_broader(newest->triggers, bug->triggers))
            continue;
        for (int i = 1; i < bug->trigger_count; i++)
            add_trigger(newest, bug->triggers[i]);
        newest->count += bug->count;
        bug->count = 0;
        bug->absorbed = true;
    }
}

int file_bug(Leads *bugs, const Shrunk *shrunk, const Features *original, const Caps *caps)
{
    int index = bug_behind(bugs, shrunk, caps);
    if (index == NO_BUG) {
        index = bugs->count;
        APPEND(bugs->items, bugs->count, (Lead){0});
        text_add(&bugs->items[index].words, "%s", text_string(&shrunk->words));
        add_trigger(&bugs->items[index], shrunk->trigger);
        absorb_narrower(bugs);
    }
    add_trigger(&bugs->items[index], shrunk->trigger);
    add_trigger(&bugs->items[index], trigger_before_shrinking(&shrunk->trigger, original));
    return index;
}

void leads_free(Leads *bugs)
{
    for (int i = 0; i < bugs->count; i++) {
        free(bugs->items[i].triggers);
        text_free(&bugs->items[i].words);
    }
    free(bugs->items);
}
