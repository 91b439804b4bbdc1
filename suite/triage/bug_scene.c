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
    return nullptr;
}

/* Many calls can bring an error to light, so its trigger is what all of its scenes have. */
static void keep_shared_features(Trigger *trigger, const KnownBug *known, const Caps *caps)
{
    if (known->symptoms != 1U << SYMPTOM_ERROR)
        return;
    Trigger shared = *trigger;
    set_feature(&shared.features, FEATURE_MARK + MARK_PROBES, false);
    for (int i = 0; i < known->scene_count; i++) {
        Scene *scene = model_scene(&known->scenes[i], nullptr);
        const Features features = features_at(&(Patient){scene, NO_PROBE, caps});
        shared.features = common_features(&shared.features, &features);
        scene_free(scene);
    }
    if (count_features(&shared.features) >= 2)
        *trigger = shared;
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
    for (int i = 0;
         i < scene->probe_count && (!failure->symptom || failure->symptom == SYMPTOM_VALUE); i++) {
        if (failure->symptom && !item->known->intermittent
                ? !failure->wrong[i]
                : bounds[i].draw != bounds[scene->probe_count - 1].draw)
            continue;
        const Features features = features_of(scene, bounds, i);
        trigger->features = common_features(&trigger->features, &features);
    }
    free(bounds);
    drop_commonplace_features(trigger);
    keep_shared_features(trigger, item->known, patient_of(all, item, NO_PROBE).caps);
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
            BugScene *item = add_item(&all, (Trigger){});
            item->bug = all.items[all.count - 1 - i];
            item->known = bug;
            item->test = &bug->scenes[i];
            item->own.scene = runnable_scene(item->test, testers->quick.caps);
            item->state = item->own.scene ? SCENE_UNTRIED : SCENE_PASSES;
            if (item->own.scene)
                read_trigger(&all, item, &(Failure){});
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

BugScene *add_further_scene(BugScenes *all, Shrunk *shrunk, BugScene *bug)
{
    BugScene *item = add_item(all, shrunk->trigger);
    item->bug = bug ? bug : item;
    item->own = *shrunk;
    item->state = SCENE_FAILS;
    *shrunk = (Shrunk){};
    return item;
}

void move_bug(BugScenes *all, const BugScene *from, BugScene *to)
{
    for (int i = 0; i < all->count; i++)
        if (all->items[i]->bug == from)
            all->items[i]->bug = to;
}

BugScene *add_new_bug(BugScenes *all, Shrunk *shrunk)
{
    BugScene *item = add_further_scene(all, shrunk, nullptr);
    for (int i = 0; i < all->count; i++) {
        const BugScene *older = all->items[i]->bug;
        if (!older->known &&
            trigger_explains(item->triggers, &older->own.failure, &older->own.trigger.features))
            move_bug(all, older, item);
    }
    return item;
}

BugScene *bug_scene_of(const BugScenes *all, const Case *test)
{
    for (int i = 0; i < all->count && test->scene && !test->path; i++)
        if (all->items[i]->test && !all->items[i]->test->path && all->items[i]->own.scene &&
            strcmp(all->items[i]->test->name, test->name) == 0)
            return all->items[i];
    return nullptr;
}

bool try_on(BugScenes *all, const Tester *tester, const Scene *scene, Failure *failure)
{
    all->out_of_time = all->out_of_time || !tester->run(tester->state, scene, failure);
    return !all->out_of_time;
}

bool experiment(BugScenes *all, const Scene *scene, Failure *failure)
{
    if ((!all->out_of_time || all->agenda.is_open) && consult_agenda(&all->agenda, scene, failure))
        return true;
    all->out_of_time |= all->agenda.is_open;
    return try_on(all, &all->testers->quick, scene, failure);
}

static bool is_first_scene(const BugScene *item)
{
    return item->known && item->test == item->known->scenes;
}

static bool admits(const KnownBug *known, Symptom symptom)
{
    return !known->symptoms || known->symptoms >> symptom & 1;
}

/* A translator can break the scene of a driver's bug, and a driver that of a translator's. */
static bool has_its_culprit(const BugScene *item, const Failure *failure)
{
    return !item->known || item->known->translated == is_translators(failure);
}

void note_own_result(BugScenes *all, BugScene *item, const Failure *failure)
{
    if (failure->symptom && has_its_culprit(item, failure) &&
        (!is_first_scene(item) || admits(item->known, failure->symptom))) {
        item->state = SCENE_FAILS;
        read_trigger(all, item, failure);
    } else if (!item->known->intermittent) {
        item->has_passed = !failure->symptom;
        item->state = item->has_passed ? SCENE_UNTRIED : SCENE_PASSES;
    }
}

/* A shrunk scene keeps the one reference that showed the bug. Where a driver gives another wrong
 * depth, it is the reference on the other side that does. */
static void try_other_side(BugScenes *all, BugScene *item)
{
    Scene *scene = scene_copy(item->own.scene);
    int balance = 0;
    for (Probe *probe = scene->probes; probe < scene->probes + scene->probe_count; probe++) {
        balance += (probe->side == SIDE_BELOW) - (probe->side == SIDE_ABOVE);
        if (probe->side != SIDE_GIVEN)
            probe->side = probe->side == SIDE_BELOW ? SIDE_ABOVE : SIDE_BELOW;
    }
    complete_scene(scene);
    Failure failure = {};
    if (!balance || experiment(all, scene, &failure))
        item->state = SCENE_PASSES;
    if (failure.symptom == SYMPTOM_VALUE && admits(item->known, SYMPTOM_VALUE)) {
        scene_free(item->own.scene);
        item->own.scene = scene;
        note_own_result(all, item, &failure);
    } else {
        scene_free(scene);
    }
}

/* A race that does not show in a few tries is still there, if the register has it for this release.
 */
static void try_own_scene(BugScenes *all, BugScene *item)
{
    const KnownBug *known = item->known;
    Failure failure = {};
    /* One that reads stale memory can pass after other scenes. */
    for (int i = known->own_process;
         i < (known->intermittent ? 4 : 2) && !failure.symptom && !item->has_passed; i++)
        if (i ? !try_on(all, &all->testers->alone, item->own.scene, &failure)
              : !experiment(all, item->own.scene, &failure))
            return;
    note_own_result(all, item, &failure);
    if (item->has_passed && !failure.symptom)
        try_other_side(all, item);
    else if (item->state == SCENE_UNTRIED)
        item->state = bug_record(known, all->driver->renderer, all->driver->version) == BUG_EXPECTED
                          ? SCENE_FAILS
                          : SCENE_PASSES;
}

static BugScene *first_scene_of(const BugScenes *all, const char *name)
{
    for (int i = 0; i < all->count; i++)
        if (is_first_scene(all->items[i]) && strcmp(all->items[i]->known->name, name) == 0)
            return all->items[i];
    return nullptr;
}

/* A scene that another bug of this driver breaks is a further scene of that bug, or else of none.
 */
bool shows_here(BugScenes *all, BugScene *item)
{
    if (item->state == SCENE_UNTRIED)
        try_own_scene(all, item);
    if (item->state != SCENE_FAILS || !item->known || item->masks_sought)
        return item->state == SCENE_FAILS;
    const Symptom symptom = item->own.failure.symptom;
    BugScene *bug = item->bug;
    item->masks_sought = true;
    for (int i = 0; i < item->known->masked_by.count && (!bug || bug == item->bug); i++) {
        BugScene *mask = first_scene_of(all, item->known->masked_by.items[i]);
        if (mask && shows_here(all, mask))
            bug = symptom && admits(mask->known, symptom) ? mask->bug : nullptr;
    }
    item->masks_sought = !all->out_of_time;
    if (item->masks_sought && bug)
        item->bug = bug;
    else if (item->masks_sought)
        item->state = SCENE_PASSES;
    return item->state == SCENE_FAILS;
}

/* "[mediump|lowp]": where a text differs from its twin's. */
static void add_difference(Text *out, const char *twin, const char *own)
{
    while (*twin && *twin == *own) {
        twin++;
        own++;
    }
    size_t twin_end = strlen(twin), own_end = strlen(own);
    while (twin_end && own_end && twin[twin_end - 1] == own[own_end - 1]) {
        twin_end--;
        own_end--;
    }
    text_add(out, "[%.*s|%.*s]", (int)twin_end, twin, (int)own_end, own);
}

/* What a shader that must not build has in place of the last one before it that must. */
static Text offence_of(const Scene *scene, int index)
{
    const Snippet *own = &scene->snippets[index], *twin = nullptr;
    for (int i = 0; i < index; i++)
        twin = scene->snippets[i].must_build ? &scene->snippets[i] : twin;
    Text text = {};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        add_difference(&text, twin ? twin->part[stage].declarations : "",
                       own->part[stage].declarations);
        add_difference(&text, twin ? twin->part[stage].statement : "", own->part[stage].statement);
    }
    return text;
}

/* No feature says what is wrong in a shader that must not build, so it has to be the very same. */
static bool has_its_offences(const Scene *scene, const BugScene *item)
{
    const Scene *own = item->own.scene;
    bool has_all = true;
    for (int i = 0; i < own->snippet_count && item->known && has_all; i++) {
        SCOPED_TEXT sought = offence_of(own, i);
        has_all = own->snippets[i].must_build;
        for (int k = 0; k < scene->snippet_count && !has_all; k++) {
            SCOPED_TEXT offence = offence_of(scene, k);
            has_all = !scene->snippets[k].must_build && strcmp(offence.data, sought.data) == 0;
        }
    }
    return has_all;
}

/* A known bug is taken with any symptom that the register gives it. */
static bool fits(const BugScene *item, const Trigger *trigger, const Failure *failure,
                 const Features *features)
{
    Trigger sought = *trigger;
    const KnownBug *known = item->known;
    const bool is_open = known && (!trigger->symptom || known->intermittent);
    if (is_first_scene(item)
            ? admits(known, failure->symptom) &&
                  (is_open || (known->symptoms && trigger->symptom != failure->symptom))
            : is_open) {
        sought.symptom = failure->symptom;
        memcpy(sought.message, failure->message, sizeof sought.message);
    }
    return trigger_explains(&sought, failure, features);
}

BugScene *likeliest_bug(BugScenes *all, const Patient *patient, const Failure *failure,
                        const Features *features, BugScene *const *passed_over,
                        const Trigger **trigger)
{
    BugScene *best = nullptr;
    int best_score = -1;
    for (int i = 0; i < all->count; i++) {
        BugScene *item = all->items[i];
        bool wanted = item->state != SCENE_PASSES && has_its_culprit(item, failure) &&
                      has_its_offences(patient->scene, item);
        for (BugScene *const *other = passed_over; *other; other++)
            wanted &= *other != item;
        for (const Trigger *own = item->triggers;
             wanted && own < item->triggers + item->trigger_count; own++) {
            /* Trying its scene sharpens the trigger, or takes more time than there is. */
            if (!fits(item, own, failure, features) ||
                (!shows_here(all, item) && item->state == SCENE_PASSES))
                continue;
            const Features exact = common_features(&own->features, features);
            const int score = 2 * (count_features(&own->features) + count_features(&exact)) +
                              (item->own.scene->api == patient->scene->api);
            if (score > best_score && fits(item, own, failure, features)) {
                best = item;
                best_score = score;
                *trigger = own;
            }
        }
    }
    return best;
}

/* If not, it may be a broader bug that the scene fails by. */
static bool needs_whole_trigger(BugScenes *all, BugScene *item)
{
    const Cures *cures = cures_of(all, item);
    Features needed = {}, doubted = {};
    for (Cure *cure = cures->items; cure < cures->items + cures->count; cure++)
        if (!includes_features(&needed, &cure->takes))
            add_features(cure_works(all, item, cure) ? &needed : &doubted, &cure->takes);
    return includes_features(&needed, &doubted) && !all->out_of_time;
}

BugScene *bug_at_site(BugScenes *all, const Failure *failure)
{
    for (int i = 0; i < all->count && failure->site; i++) {
        BugScene *item = all->items[i];
        if ((!item->known || admits(item->known, SYMPTOM_CRASH)) && shows_here(all, item) &&
            item->own.failure.site == failure->site &&
            (!item->known || needs_whole_trigger(all, item)))
            return item;
    }
    return nullptr;
}

BugScene *likeliest_race(BugScenes *all, const Failure *failure, const Features *features)
{
    for (int i = 0; i < all->count; i++) {
        BugScene *item = all->items[i];
        const Features needed = essential_features(item->triggers);
        const Features shared = common_features(&needed, features);
        if (item->known && item->known->intermittent && has_its_culprit(item, failure) &&
            admits(item->known, failure->symptom) &&
            3 * count_features(&shared) >= 2 * count_features(&needed) && shows_here(all, item))
            return item;
    }
    return nullptr;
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
        if (!cured || experiment(all, cured, &failure))
            cure->standing = failure.symptom ? CURE_VOID : CURE_WORKS;
        scene_free(cured);
    }
    return cure->standing == CURE_WORKS;
}

BugScene *nearest_known_bug(BugScenes *all, const Shrunk *shrunk)
{
    for (int i = 0; i < all->count; i++) {
        BugScene *item = all->items[i];
        if (!item->known || item->known->intermittent ||
            sole_difference(&shrunk->trigger, item->triggers) < 0 || !shows_here(all, item))
            continue;
        const int feature = sole_difference(&shrunk->trigger, item->triggers);
        if (feature < 0 || !fails_alike(&item->own.failure, &shrunk->failure))
            continue;
        const Cures *cures = cures_of(all, item);
        for (Cure *cure = cures->items; cure < cures->items + cures->count; cure++)
            if (has_feature(&cure->takes, feature) && cure_works(all, item, cure))
                return item;
    }
    return nullptr;
}
