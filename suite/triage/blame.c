#include "suite/triage/blame.h"

#include "suite/triage/unusual_calls.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CANDIDATES = 3,
    /* Two, since a broader bug shares a part of the trigger, and goes with that part too. */
    CURES_WANTED = 2,
    /* After so many experiments, a failure with the trigger of a new bug is taken to be that. */
    ENOUGH_FOR_NEW = 3,
    /* Likewise shrinks, for a known bug whose trigger cannot be taken out of the failing scene. */
    ENOUGH_SHRINKS = 3,
    MOST_IN_A_ROW = 3, /* bugs behind one another */
};

/* One failing scene, while it is looked into. */
typedef struct {
    BugScenes *all;
    Patient patient;        /* with the first wrong probe that is not explained yet */
    Features features;      /* of that probe */
    const Failure *failure; /* as it was seen */
    Failure left;           /* what is not explained yet */
    Bound *bounds;
    /* The scene without the trigger of a likely bug, which still fails: and how, and by what cure.
     */
    Scene *behind;
    Failure behind_failure;
    Cure *useless;
    const BugScene *in_front;
    BugScene *likeliest;  /* of the known bugs whose trigger it has */
    BugScene *untestable; /* and of those whose trigger could not be taken out */
} Inquiry;

bool blames(const Blame *blame, const BugScene *bug)
{
    for (int i = 0; i < blame->count; i++)
        if (blame->scenes[i]->bug == bug)
            return true;
    return false;
}

static void add_blame(Blame *blame, BugScene *item)
{
    if (blames(blame, item->bug))
        return;
    if (blame->count < MAX_BLAMED)
        blame->scenes[blame->count++] = item;
    else
        blame->unfinished = true;
}

/* Explains the probe at hand, and each other with the trigger but for those that are `still` wrong.
 */
static void explain(Inquiry *inquiry, const Trigger *trigger, const bool *still)
{
    const Patient *patient = &inquiry->patient;
    const Scene *scene = patient->scene;
    Failure *left = &inquiry->left;
    const bool whole = patient->probe == NO_PROBE || scene->kind == SCENE_PICTURE;
    bool any = false;
    for (int i = patient->probe; !whole && i < scene->probe_count; i++) {
        if (!left->wrong[i] || (still && still[i])) {
            any |= left->wrong[i];
            continue;
        }
        const Features features = features_of(scene, inquiry->bounds, i);
        any |= left->wrong[i] =
            !includes_features(&features, &inquiry->features) && !has_trigger(&features, trigger);
    }
    left->symptom = any ? left->symptom : SYMPTOM_NONE;
}

static void set_behind(Inquiry *inquiry, Scene *scene, const Failure *failure)
{
    if (inquiry->behind)
        scene_free(inquiry->behind);
    inquiry->behind = scene;
    if (scene)
        inquiry->behind_failure = *failure;
}

/* null unless the trigger is gone, and the texture is as complete as it was. */
static Scene *without_trigger(const Inquiry *inquiry, const BugScene *item, const Trigger *trigger,
                              const Cure *cure)
{
    const Patient *patient = &inquiry->patient;
    Scene *cured = cured_scene(cure, item->own.scene, patient);
    if (!cured)
        return nullptr;
    const int probe = patient->probe < cured->probe_count ? patient->probe : NO_PROBE;
    const Features after = features_at(&(Patient){cured, probe, patient->caps});
    const int incomplete = FEATURE_MARK + MARK_INCOMPLETE;
    if (!has_trigger(&after, trigger) &&
        has_feature(&after, incomplete) <= has_feature(&inquiry->features, incomplete))
        return cured;
    scene_free(cured);
    return nullptr;
}

/* A probe counts as wrong still if its twin has become so, as a change can turn an error round. */
static void note_still_wrong(const Inquiry *inquiry, const Scene *cured, const Failure *after,
                             bool *still)
{
    const Scene *scene = inquiry->patient.scene;
    const bool *before = inquiry->failure->wrong;
    for (int i = 0; i < scene->probe_count && after->symptom; i++) {
        const int twin =
            i + (scene->probes[i].side == SIDE_BELOW) - (scene->probes[i].side == SIDE_ABOVE);
        still[i] |= after->wrong[i] || cured->probe_count != scene->probe_count ||
                    (twin >= 0 && twin < scene->probe_count && after->wrong[twin] && !before[twin]);
    }
}

/* Whether the failure goes without the trigger. If it only changes, that is left `behind`. */
static bool goes_without(Inquiry *inquiry, BugScene *item, const Trigger *trigger, bool *still)
{
    BugScenes *all = inquiry->all;
    const int probe = inquiry->patient.probe;
    const Cures *cures = cures_of(all, item);
    const bool is_race = item->known && item->known->intermittent;
    Features taken = {};
    int worked = 0;
    for (Cure *cure = cures->items; cure < cures->items + cures->count && worked < CURES_WANTED;
         cure++) {
        const Features again = common_features(&taken, &cure->takes);
        Scene *cured = cure->standing == CURE_VOID || count_features(&again)
                           ? nullptr
                           : without_trigger(inquiry, item, trigger, cure);
        if (!cured)
            continue;
        Failure after;
        const bool is_sound = is_race || cure_works(all, item, cure);
        const bool is_answered = is_sound && experiment(all, cured, &after);
        if (!is_answered || (probe != NO_PROBE && after.symptom > SYMPTOM_VALUE)) {
            /* It will most likely work, so the next is put on the agenda at once. */
            if (!is_answered && cure->standing != CURE_VOID) {
                taken = cure->takes;
                worked++;
            }
            scene_free(cured);
            continue;
        }
        note_still_wrong(inquiry, cured, &after, still);
        if (probe == NO_PROBE ? fails_alike(&after, inquiry->failure) : still[probe]) {
            set_behind(inquiry, cured, &after);
            inquiry->useless = cure;
            inquiry->in_front = item;
            return false;
        }
        if (probe == NO_PROBE && after.symptom && !worked)
            set_behind(inquiry, cured, &after);
        else
            scene_free(cured);
        if (probe == NO_PROBE && !after.symptom)
            set_behind(inquiry, nullptr, nullptr);
        taken = cure->takes;
        worked++;
    }
    if (!worked && !inquiry->untestable && !all->out_of_time)
        inquiry->untestable = item;
    return worked && !all->out_of_time;
}

static BugScene *try_likely_bugs(Inquiry *inquiry)
{
    BugScenes *all = inquiry->all;
    BugScene *tried[MOST_CANDIDATES + 1] = {nullptr};
    for (int i = 0; i < MOST_CANDIDATES; i++) {
        const Trigger *trigger = nullptr;
        BugScene *item = tried[i] = likeliest_bug(all, &inquiry->patient, &inquiry->left,
                                                  &inquiry->features, tried, &trigger);
        if (!item)
            break;
        if (item->known ? all->out_of_time : all->agenda.is_open)
            return nullptr;
        if (item->known && !inquiry->likeliest)
            inquiry->likeliest = item;
        bool still[MAX_PROBES] = {false};
        /* Where nothing can be taken out, the compiler's own words have to do. */
        const bool is_plain =
            item->known ? (trigger->symptom == SYMPTOM_BUILD || item->own.scene->snippet_count) &&
                              !cures_of(all, item)->count
                        : item->confirmed >= ENOUGH_FOR_NEW || all->out_of_time ||
                              !cures_of(all, item)->count;
        if (is_plain)
            set_behind(inquiry, nullptr, nullptr);
        if (is_plain || goes_without(inquiry, item, trigger, still)) {
            item->confirmed++;
            explain(inquiry, trigger, still);
            return item;
        }
    }
    BugScene *item = inquiry->untestable;
    if (!item || item->vouched < ENOUGH_SHRINKS || inquiry->behind)
        item = bug_at_site(all, &inquiry->left);
    if (item)
        explain(inquiry, item->triggers, nullptr);
    return item;
}

/* In a scene that is fully shrunk, the shrinker has taken out each feature already. A snippet does
 * not shrink, and so tells nothing. */
static BugScene *bug_of_shrunk(BugScenes *all, Shrunk *shrunk)
{
    if (!shrunk->minimal || shrunk->scene->snippet_count)
        return nullptr;
    const Patient patient = {shrunk->scene, shrunk->probe,
                             all->testers->quick.caps[shrunk->scene->api]};
    Features features = features_at(&patient);
    add_features(&features, &shrunk->trigger.features);
    const Trigger *trigger = nullptr;
    BugScene *item = likeliest_bug(all, &patient, &shrunk->failure, &features,
                                   (BugScene *[]){nullptr}, &trigger);
    Trigger own = shrunk->trigger;
    drop_commonplace_features(&own);
    /* An empty trigger fits anything. */
    if (item && item->state == SCENE_FAILS &&
        (!item->known || count_features(&trigger->features) || !count_features(&own.features)))
        return item;
    item = nearest_known_bug(all, shrunk);
    return item ? add_further_scene(all, shrunk, item->bug) : nullptr;
}

/* A failure that comes and goes with what is in memory defeats experiments, and takes minutes to
 * shrink. So it is left with the `likeliest` bug, if there is one. */
static BugScene *shrink_to_bug(BugScenes *all, const Scene *scene, const Failure *failure,
                               int probe, BugScene *likeliest, bool *flaky)
{
    all->shrinks++;
    Shrunk shrunk = shrink_in_a_hurry(all->testers, scene, failure, probe);
    BugScene *item = bug_of_shrunk(all, &shrunk);
    Failure unused; /* of a try that tells whether there was a lack of time */
    if (!item && !shrunk.scene && try_on(all, &all->testers->quick, scene, &unused))
        item = likeliest;
    *flaky = !item && !confirm_shrunk(all->testers, &shrunk, scene, failure, probe);
    item = item ? item : bug_of_shrunk(all, &shrunk);
    if (!item && shrunk.minimal && !all->out_of_time) {
        try_other_apis(&shrunk, &all->testers->quick);
        add_unusual_calls(&shrunk.words, shrunk.scene, all->testers->quick.caps[scene->api]);
        item = add_new_bug(all, &shrunk);
    }
    shrunk_free(&shrunk);
    if (!item)
        *flaky &= try_on(all, &all->testers->quick, scene, &unused);
    return item;
}

static const Trigger *learn_trigger(BugScene *item, const Features *original)
{
    const Trigger earlier = trigger_before_shrinking(item->triggers, original);
    for (const Trigger *old = item->triggers; old < item->triggers + item->trigger_count; old++)
        if (has_trigger(&earlier.features, old))
            return old;
    APPEND(item->triggers, item->trigger_count, earlier);
    return &item->triggers[item->trigger_count - 1];
}

/* What fails without a known trigger is shrunk first, or the shrink could end in the known bug.
 * Its result counts unless the cure has brought that failure about. */
static BugScene *find_by_shrinking(Inquiry *inquiry, bool *flaky)
{
    const int probe = inquiry->patient.probe;
    const Failure *second = &inquiry->behind_failure;
    BugScene *item = nullptr;
    if (inquiry->behind) {
        const int wrong = probe != NO_PROBE && second->wrong[probe]
                              ? probe
                              : first_wrong_probe(inquiry->behind, second);
        item = shrink_to_bug(inquiry->all, inquiry->behind, second, wrong, nullptr, flaky);
        if (item && item == inquiry->in_front)
            inquiry->useless->standing = CURE_VOID;
        else if (item && item->bug->known &&
                 !has_trigger(&inquiry->features, learn_trigger(item, &inquiry->features)))
            item = nullptr;
        set_behind(inquiry, nullptr, nullptr);
    }
    if (!item)
        item = shrink_to_bug(inquiry->all, inquiry->patient.scene, inquiry->failure, probe,
                             inquiry->likeliest, flaky);
    if (item && inquiry->untestable && item->bug == inquiry->untestable->bug)
        inquiry->untestable->vouched++;
    if (item)
        explain(inquiry, learn_trigger(item, &inquiry->features), nullptr);
    return item;
}

static void look_into(BugScenes *all, const Scene *scene, const Failure *failure, bool may_shrink,
                      int depth, Blame *blame)
{
    const Caps *caps = all->testers->quick.caps[scene->api];
    Inquiry inquiry = {all,
                       {scene, NO_PROBE, caps},
                       .failure = failure,
                       .left = *failure,
                       .bounds = bound_textures(scene, caps)};
    while (inquiry.left.symptom && !blame->unfinished) {
        inquiry.patient.probe = first_wrong_probe(scene, &inquiry.left);
        inquiry.features = features_of(scene, inquiry.bounds, inquiry.patient.probe);
        inquiry.likeliest = inquiry.untestable = nullptr;
        BugScene *item = try_likely_bugs(&inquiry);
        if (!item && may_shrink && !all->out_of_time)
            item = find_by_shrinking(&inquiry, &blame->flaky);
        if (!item && blame->flaky && (item = likeliest_race(all, failure, &inquiry.features)))
            explain(&inquiry, item->triggers, nullptr);
        if (item)
            add_blame(blame, item);
        blame->unfinished |= !item;
        /* An error or a crash hides whatever comes after it. */
        if (item && inquiry.behind && !fails_alike(&inquiry.behind_failure, failure) &&
            depth < MOST_IN_A_ROW)
            look_into(all, inquiry.behind, &inquiry.behind_failure, may_shrink, depth + 1, blame);
        set_behind(&inquiry, nullptr, nullptr);
    }
    free(inquiry.bounds);
}

/* A bug's own scene can fail by a broader bug too, and then no cure works. */
static bool fails_by_its_bug(BugScenes *all, BugScene *item)
{
    if (!shows_here(all, item))
        return false;
    const Cures *cures = cures_of(all, item);
    for (int i = 0; i < cures->count && !all->out_of_time; i++)
        if (cure_works(all, item, &cures->items[i]))
            return true;
    return !cures->count && !all->out_of_time;
}

Blame blame_failure(BugScenes *all, const Case *test, const Scene *scene, const Failure *failure,
                    bool may_shrink)
{
    Blame blame = {};
    BugScene *own = test ? bug_scene_of(all, test) : nullptr;
    if (own && fails_by_its_bug(all, own))
        add_blame(&blame, own);
    else
        look_into(all, scene, failure, may_shrink, 1, &blame);
    return blame;
}

Blame blame_flake(BugScenes *all, const Scene *scene, const Failure *failure)
{
    Blame blame = {.flaky = true};
    look_into(all, scene, failure, false, 1, &blame);
    return blame;
}
