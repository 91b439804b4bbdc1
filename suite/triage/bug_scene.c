#include "suite/triage/bug_scene.h"

#include "suite/fuzz/edit.h"
#include "suite/model/model.h"

#include <stdlib.h>
#include <string.h>

static Patient patient_of(const BugScenes *all, const BugScene *item, int probe)
{
    return (Patient){item->own.scene, probe, all->testers->quick.caps[item->own.scene->api]};
}

/* In its own API if the driver has that, and else in the first that will do. */
static Scene *runnable_scene(const Case *test, const Caps *const caps[API_COUNT])
{
    const Api own = test->params.api;
    for (int turn = 0; turn < (caps[own] ? 1 : API_COUNT); turn++) {
        const Api api = (Api)(((int)own + turn) % API_COUNT);
        Scene *scene = arrange_case(test, caps[own]);
        if (caps[api] && (api == own || (!scene->snippet_count && move_to_api(scene, api))) &&
            scene_can_run(scene, caps[api])) {
            complete_scene(scene);
            return scene;
        }
        scene_free(scene);
    }
    return NULL;
}

/* A known bug's trigger is read off its scene, and never shrunk on the driver at hand: there a
 * broader new bug would take its place. Until it has run, it is what any failure of it would have.
 */
static void read_trigger(const BugScenes *all, BugScene *item, const Failure *failure)
{
    const Scene *scene = item->own.scene;
    Bound *bounds = bound_textures(scene, patient_of(all, item, NO_PROBE).caps);
    Trigger *trigger = item->triggers;
    item->own.failure = *failure;
    item->own.probe = first_wrong_probe(scene, failure);
    trigger->symptom = failure->symptom;
    memcpy(trigger->message, failure->message, sizeof trigger->message);
    trigger->features = features_of(scene, bounds, item->own.probe);
    for (int i = 0; i < scene->probe_count && failure->symptom <= SYMPTOM_VALUE; i++) {
        if (failure->symptom && !item->known->intermittent
                ? !failure->wrong[i]
                : bounds[i].draw != bounds[scene->probe_count - 1].draw)
            continue;
        const Features features = features_of(scene, bounds, i);
        trigger->features = common_features(&trigger->features, &features);
    }
    free(bounds);
    drop_commonplace_features(trigger);
    if (item->known->intermittent) /* it only makes a race likelier */
        set_feature(&trigger->features, FEATURE_MARK + MARK_LARGE, false);
}

static BugScene *add_item(BugScenes *all, Trigger trigger)
{
    BugScene *item = allocate(1, sizeof *item);
    item->bug = item;
    APPEND(item->triggers, item->trigger_count, trigger);
    all->items = grow(all->items, all->count, sizeof(BugScene *));
    return all->items[all->count++] = item;
}

BugScenes bug_scenes_new(const Testers *testers, const ContextInfo *driver)
{
    BugScenes all = {.testers = testers, .driver = driver};
    const KnownBugs *known = known_bugs();
    for (const KnownBug *bug = known->items; bug < known->items + known->count; bug++) {
        for (int i = 0; i < bug->scene_count; i++) {
            BugScene *item = add_item(&all, (Trigger){0});
            item->bug = all.items[all.count - 1 - i];
            item->known = bug;
            item->test = &bug->scenes[i];
            item->own.scene = runnable_scene(item->test, testers->quick.caps);
            item->state = item->own.scene ? SCENE_UNTRIED : SCENE_PASSES;
            if (item->own.scene)
                read_trigger(&all, item, &(Failure){0});
        }
    }
    return all;
}

void bug_scenes_free(BugScenes *all)
{
    for (int i = 0; i < all->count; i++) {
        shrunk_free(&all->items[i]->own);
        free(all->items[i]->triggers);
        free(all->items[i]->cures.items);
        free(all->items[i]);
    }
    free(all->items);
}

BugScene *add_new_bug(BugScenes *all, Shrunk *shrunk)
{
    BugScene *item = add_item(all, shrunk->trigger);
    item->own = *shrunk;
    item->state = SCENE_FAILS;
    *shrunk = (Shrunk){0};
    for (int i = 0; i < all->count; i++) {
        BugScene *older = all->items[i];
        const Shrunk *narrow = &older->bug->own;
        if (!older->known &&
            trigger_explains(item->triggers, &narrow->failure, &narrow->trigger.features))
            for (int k = all->count - 1; k >= i; k--) /* later ones may stand under it */
                if (all->items[k]->bug == older->bug)
                    all->items[k]->bug = item;
    }
    return item;
}

BugScene *bug_scene_of(const BugScenes *all, const Case *test)
{
    for (int i = 0; i < all->count && test->scene && !test->path; i++)
        if (all->items[i]->test && !all->items[i]->test->path && all->items[i]->own.scene &&
            strcmp(all->items[i]->test->name, test->name) == 0)
            return all->items[i];
    return NULL;
}

bool try_on(BugScenes *all, const Tester *tester, const Scene *scene, Failure *failure)
{
    all->out_of_time = all->out_of_time || !tester->run(tester->state, scene, failure);
    return !all->out_of_time;
}

void note_own_result(BugScenes *all, BugScene *item, const Failure *failure)
{
    const KnownBug *known = item->known;
    const unsigned symptoms = item == item->bug ? known->symptoms : 0;
    if (failure->symptom && (!symptoms || symptoms >> failure->symptom & 1)) {
        item->state = SCENE_FAILS;
        read_trigger(all, item, failure);
    } else if (!known->intermittent) {
        item->state = SCENE_PASSES;
    }
}

/* A race that does not show in a few tries is still there, if the register has it for this release.
 */
static void try_own_scene(BugScenes *all, BugScene *item)
{
    const KnownBug *known = item->known;
    Failure failure = {0};
    /* One that reads stale memory can pass after other scenes. */
    for (int i = known->own_process; i < (known->intermittent ? 4 : 2) && !failure.symptom; i++)
        if (!try_on(all, i ? &all->testers->alone : &all->testers->quick, item->own.scene,
                    &failure))
            return;
    note_own_result(all, item, &failure);
    if (item->state == SCENE_UNTRIED)
        item->state = bug_record(known, all->driver->renderer, all->driver->version) == BUG_EXPECTED
                          ? SCENE_FAILS
                          : SCENE_PASSES;
}

static bool is_masked(BugScenes *all, const KnownBug *known)
{
    for (int m = 0; known && m < known->masked_by.count; m++) {
        for (int i = 0; i < all->count; i++) {
            BugScene *mask = all->items[i];
            if (!mask->known || mask != mask->bug ||
                strcmp(mask->known->name, known->masked_by.items[m]) != 0)
                continue;
            if (mask->state == SCENE_UNTRIED)
                try_own_scene(all, mask);
            if (mask->state == SCENE_FAILS)
                return true;
        }
    }
    return false;
}

static bool has_snippet(const Scene *scene, const Snippet *snippet)
{
    for (const Snippet *other = scene->snippets; other < scene->snippets + scene->snippet_count;
         other++) {
        bool same = other->must_build == snippet->must_build;
        for (Stage stage = 0; stage < STAGE_COUNT; stage++)
            same &=
                strcmp(other->part[stage].declarations, snippet->part[stage].declarations) == 0 &&
                strcmp(other->part[stage].statement, snippet->part[stage].statement) == 0;
        if (same)
            return true;
    }
    return false;
}

/* No feature says what is wrong in a shader that must not build, so it has to be the very same. */
static bool has_its_snippets(const Scene *scene, const BugScene *item)
{
    const Scene *own = item->own.scene;
    for (int i = 0; i < own->snippet_count && item->known; i++)
        if (!own->snippets[i].must_build &&
            (scene->api != own->api || !has_snippet(scene, &own->snippets[i])))
            return false;
    return true;
}

/* A race is taken with any symptom that the register gives it. */
static bool fits(const BugScene *item, const Trigger *trigger, const Failure *failure,
                 const Features *features)
{
    Trigger sought = *trigger;
    const KnownBug *known = item->known;
    if (known && (!trigger->symptom || known->intermittent) &&
        (!known->symptoms || item != item->bug || known->symptoms >> failure->symptom & 1)) {
        sought.symptom = failure->symptom;
        memcpy(sought.message, failure->message, sizeof sought.message);
    }
    return trigger_explains(&sought, failure, features);
}

BugScene *likeliest_bug(BugScenes *all, const Patient *patient, const Failure *failure,
                        const Features *features, BugScene *const *passed_over,
                        const Trigger **trigger)
{
    BugScene *best = NULL;
    int best_score = -1;
    for (int i = 0; i < all->count; i++) {
        BugScene *item = all->items[i];
        bool wanted = item->state != SCENE_PASSES && has_its_snippets(patient->scene, item);
        for (BugScene *const *other = passed_over; *other; other++)
            wanted &= *other != item;
        for (const Trigger *own = item->triggers;
             wanted && own < item->triggers + item->trigger_count; own++) {
            if (!fits(item, own, failure, features))
                continue;
            if (item->state == SCENE_UNTRIED)
                try_own_scene(all, item);
            const Features exact = common_features(&own->features, features);
            const int score = 2 * (count_features(&own->features) + count_features(&exact)) +
                              (item->own.scene->api == patient->scene->api);
            if (score > best_score && item->state != SCENE_PASSES &&
                fits(item, own, failure, features) && !is_masked(all, item->known)) {
                best = item;
                best_score = score;
                *trigger = own;
            }
        }
    }
    return best;
}

const Cures *cures_of(BugScenes *all, BugScene *item)
{
    if (!item->has_cures) {
        const Scene *scene = item->own.scene;
        const Patient own = patient_of(
            all, item, item->own.failure.symptom ? item->own.probe : scene->probe_count - 1);
        const Features essential = essential_features(item->triggers);
        item->cures = find_cures(&own, &essential);
    }
    item->has_cures = true;
    return &item->cures;
}

bool cure_works(BugScenes *all, const BugScene *item, Cure *cure)
{
    if (cure->standing == CURE_UNTRIED) {
        const Patient own = patient_of(all, item, item->own.probe);
        Scene *cured = cured_scene(cure, own.scene, &own);
        Failure failure = {.symptom = SYMPTOM_ERROR};
        if (!cured || try_on(all, &all->testers->quick, cured, &failure))
            cure->standing = failure.symptom ? CURE_VOID : CURE_WORKS;
        if (cured)
            scene_free(cured);
    }
    return cure->standing == CURE_WORKS;
}

BugScene *nearest_known_bug(BugScenes *all, const Shrunk *shrunk)
{
    for (int i = 0; i < all->count; i++) {
        BugScene *item = all->items[i];
        if (!item->known || item->known->intermittent)
            continue;
        if (item->state == SCENE_UNTRIED && sole_difference(&shrunk->trigger, item->triggers) >= 0)
            try_own_scene(all, item);
        const int feature = sole_difference(&shrunk->trigger, item->triggers);
        if (feature < 0 || item->state != SCENE_FAILS ||
            !fails_alike(&item->own.failure, &shrunk->failure) || is_masked(all, item->known))
            continue;
        const Cures *cures = cures_of(all, item);
        for (Cure *cure = cures->items; cure < cures->items + cures->count; cure++)
            if (has_feature(&cure->takes, feature) && cure_works(all, item, cure))
                return item;
    }
    return NULL;
}
