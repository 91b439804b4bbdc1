#include "suite/triage/listed.h"

#include "suite/fuzz/edit.h"
#include "suite/model/model.h"
#include "suite/triage/baseline/baseline.h"

#include <stdlib.h>
#include <string.h>

/* Completed, or NULL if the context cannot run it. */
static Scene *runnable_scene(const Case *test, const Caps *caps, Features *features)
{
    Scene *scene = arrange_case(test, caps);
    if (!scene_can_run(scene, caps)) {
        scene_free(scene);
        return NULL;
    }
    complete_scene(scene);
    Bound *bounds = bound_textures(scene, caps);
    *features = features_of(scene, bounds, scene->kind == SCENE_PICTURE ? 0 : NO_PROBE);
    free(bounds);
    return scene;
}

static void add_listed(Listed *listed, const Run *run, const Case *test)
{
    const ContextFacts *facts = &run->contexts[test->params.api].facts;
    ListedCase entry = {.test = test};
    entry.scene =
        facts->info.available ? runnable_scene(test, &facts->caps, &entry.features) : NULL;
    if (entry.scene)
        APPEND(listed->cases, listed->count, entry);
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
        else
            APPEND(listed->witnesses, listed->witness_count,
                   (Witness){.test = run->results[i].test});
    for (int i = 0; i < run->count; i++)
        text_free(&run->results[i].listed_reason);
    free(run->results);
    run->results = NULL;
    run->count = 0;
    return ok;
}

/* The one that has the most of the trigger's features, and at least half. */
static ListedCase *likeliest(const Listed *listed, const Trigger *trigger)
{
    ListedCase *best = NULL;
    int most =
        trigger->symptom == SYMPTOM_BUILD ? -1 : (count_features(&trigger->features) + 1) / 2 - 1;
    for (int i = 0; i < listed->count; i++) {
        const Features shared = common_features(&listed->cases[i].features, &trigger->features);
        if (!listed->cases[i].learnt && count_features(&shared) > most) {
            most = count_features(&shared);
            best = &listed->cases[i];
        }
    }
    return best;
}

typedef struct {
    Listed *listed;
    Shrinking *shrinking;
    Leads *bugs;
} Lesson;

/* The first wrong probe that the trigger explains; or NO_PROBE, if that is what it explains. */
static bool find_explained(const Lesson *lesson, const Scene *scene, const Failure *failure,
                           const Trigger *trigger, int *probe, Features *features)
{
    Bound *bounds = bound_textures(scene, lesson->shrinking->tester.caps[scene->api]);
    const int first = first_wrong_probe(scene, failure);
    bool fits = false;
    for (int i = first; i < (first == NO_PROBE ? 0 : scene->probe_count) && !fits; i++) {
        if (i != NO_PROBE && !failure->wrong[i])
            continue;
        *probe = i;
        *features = features_of(scene, bounds, i);
        fits = trigger_explains(trigger, failure, features);
    }
    free(bounds);
    return fits;
}

typedef enum { KNOWS_NOTHING, PASSES, FAILS } Testimony;

static Testimony hear(const Lesson *lesson, Witness *witness, const Shrunk *shrunk)
{
    const Caps *caps = lesson->shrinking->tester.caps[shrunk->scene->api];
    const Trigger *trigger = &shrunk->trigger;
    const bool is_new = !count_features(&witness->features);
    if (witness->test->params.api != caps->api ||
        !(is_new || includes_features(&witness->features, &trigger->features)))
        return KNOWS_NOTHING;
    set_feature(&witness->features, FEATURE_API + (int)caps->api, true);
    Scene *scene = runnable_scene(witness->test, caps, &witness->features);
    if (!scene)
        return KNOWS_NOTHING;
    Failure failure = shrunk->failure;
    Features features;
    int probe = NO_PROBE;
    Testimony testimony = KNOWS_NOTHING;
    /* It tells only if one probe has all of the features. */
    memset(failure.wrong, true, sizeof failure.wrong);
    if (includes_features(&witness->features, &trigger->features) &&
        find_explained(lesson, scene, &failure, trigger, &probe, &features))
        testimony = fails_on_any_context(lesson->shrinking, scene, &failure) &&
                            find_explained(lesson, scene, &failure, trigger, &probe, &features)
                        ? FAILS
                        : PASSES;
    scene_free(scene);
    return testimony;
}

/* A new bug can make a listed case fail in one more way. It gives itself away by failing others.
 * Those of the same topic are heard apart, as they also share what the trigger may have missed. */
static bool fails_unlisted_case(const Lesson *lesson, const ListedCase *entry, const Shrunk *shrunk)
{
    enum { MOST_HEARD = 4 };
    const Listed *listed = lesson->listed;
    int heard[2] = {0};
    for (int i = 0; i < listed->witness_count; i++) {
        const bool akin = listed->witnesses[i].test->topic == entry->test->topic;
        if (heard[akin] == MOST_HEARD)
            continue;
        const Testimony testimony = hear(lesson, &listed->witnesses[i], shrunk);
        if (testimony == FAILS)
            return true;
        heard[akin] += testimony == PASSES;
    }
    return false;
}

/* These come and go with any setting. */
static void mark_initial_values(Features *features, bool present)
{
    for (Param param = 0; param < PARAM_COUNT; param++)
        if (parameters[param].choices)
            set_feature(features, value_feature(param, parameters[param].initial), present);
}

/* Whoever lists a file that is shrunk already means just its bug, however many cases that fails. */
static bool is_as_it_was_kept(const ListedCase *entry, const Shrunk *shrunk, const Caps *caps)
{
    Bound *bounds = bound_textures(shrunk->scene, caps);
    Features left = features_of(shrunk->scene, bounds, NO_PROBE);
    free(bounds);
    mark_initial_values(&left, true);
    return entry->test->scene && includes_features(&left, &entry->features);
}

static void learn_trigger(const Lesson *lesson, const ListedCase *entry, const Failure *failure,
                          int probe, const Features *features)
{
    const Caps *caps = lesson->shrinking->tester.caps[entry->scene->api];
    Shrunk shrunk = shrink_in_a_hurry(lesson->shrinking, entry->scene, failure, probe);
    if (!shrunk.scene && entry->test->scene) /* it is small, so the slow way costs little */
        shrunk = shrink_in_pool(lesson->shrinking, entry->scene, failure, probe);
    const int count = lesson->bugs->count;
    /* An incomplete texture has a rule of its own, so a bug that does without it is another. */
    const bool slipped = probe != NO_PROBE &&
                         has_feature(features, FEATURE_MARK + MARK_INCOMPLETE) &&
                         !has_feature(&shrunk.trigger.features, FEATURE_MARK + MARK_INCOMPLETE);
    if (shrunk.minimal && !slipped &&
        (is_as_it_was_kept(entry, &shrunk, caps) || !fails_unlisted_case(lesson, entry, &shrunk)) &&
        file_bug(lesson->bugs, &shrunk, features, caps) == count)
        lesson->bugs->items[count].listed = true;
    shrunk_free(&shrunk);
}

/* With `afresh`, its first wrong probe is shrunk even if a bug explains it: it may come to another
 * trigger of that bug. */
static void learn_case(const Lesson *lesson, ListedCase *entry, bool afresh)
{
    enum { MOST_IN_ONE_CASE = 3 };
    const Scene *scene = entry->scene;
    Failure failure;
    entry->learnt = true;
    if (!fails_on_any_context(lesson->shrinking, scene, &failure))
        return;
    for (int i = 0, before = 0; i < MOST_IN_ONE_CASE; i++) {
        const bool forgets = afresh && !i;
        const Blame blamed = blame(forgets ? &(Leads){0} : lesson->bugs, scene, &failure,
                                   lesson->shrinking->tester.caps[scene->api]);
        if (!blamed.unexplained || blamed.unexplained == before)
            return;
        before = forgets ? 0 : blamed.unexplained;
        learn_trigger(lesson, entry, &failure, blamed.probe, &blamed.features);
    }
}

/* That a trigger fits a wrong probe of a listed case proves nothing yet, for a broad one fits many.
 * So the probe is shrunk in its turn, to see whether it comes to the same. */
static bool learn_lookalike(const Lesson *lesson, const ListedCase *entry, const Trigger *trigger)
{
    Failure failure;
    Features features;
    int probe = NO_PROBE;
    const bool fits = fails_on_any_context(lesson->shrinking, entry->scene, &failure) &&
                      find_explained(lesson, entry->scene, &failure, trigger, &probe, &features);
    if (fits)
        learn_trigger(lesson, entry, &failure, probe, &features);
    return fits;
}

void consult_listed(Listed *listed, Shrinking *shrinking, Leads *bugs, const Shrunk *shrunk)
{
    enum { MOST_LOOKALIKES = 3 };
    const Lesson lesson = {listed, shrinking, bugs};
    const Caps *caps = shrinking->tester.caps[shrunk->scene->api];
    const Features essential = essential_features(&shrunk->trigger);
    /* Scene files come last in the catalog, and are the quickest to shrink. */
    for (int i = listed->count - 1, learnt = 0;
         i >= 0 && learnt < MOST_LOOKALIKES && bug_behind(bugs, shrunk, caps) == NO_BUG; i--)
        if (includes_features(&listed->cases[i].features, &essential))
            learnt += learn_lookalike(&lesson, &listed->cases[i], &shrunk->trigger);
    ListedCase *next = NULL;
    for (int learnt = 0;
         bug_behind(bugs, shrunk, caps) == NO_BUG && (next = likeliest(listed, &shrunk->trigger));
         learnt++)
        learn_case(&lesson, next, learnt < MOST_LOOKALIKES);
}

void consult_listed_files(Listed *listed, Shrinking *shrinking, Leads *bugs,
                          const Features *features)
{
    const Lesson lesson = {listed, shrinking, bugs};
    for (ListedCase *entry = listed->cases; entry < listed->cases + listed->count; entry++) {
        const Features shared = common_features(&entry->features, features);
        if (entry->test->scene && !entry->learnt &&
            2 * count_features(&shared) >= count_features(&entry->features))
            learn_case(&lesson, entry, false);
    }
}

/* Without those that every scene has in one form or another. */
static Features special_features(const ListedCase *entry)
{
    Features features = essential_features(&(Trigger){.features = entry->features});
    set_feature(&features, FEATURE_API + (int)entry->scene->api, false);
    set_feature(&features, FEATURE_STORAGE, false);
    for (int feature = FEATURE_BUILTIN; feature <= LAST_FEATURE_BUILTIN; feature++)
        set_feature(&features, feature, false);
    mark_initial_values(&features, false);
    return features;
}

bool consult_contained_file(Listed *listed, Shrinking *shrinking, Leads *bugs,
                            const Features *features)
{
    for (ListedCase *entry = listed->cases; entry < listed->cases + listed->count; entry++) {
        const Features special = special_features(entry);
        if (entry->test->scene && !entry->learnt && includes_features(features, &special)) {
            learn_case(&(Lesson){listed, shrinking, bugs}, entry, false);
            return true;
        }
    }
    return false;
}

void listed_free(Listed *listed)
{
    for (int i = 0; i < listed->count; i++)
        scene_free(listed->cases[i].scene);
    free(listed->cases);
    free(listed->witnesses);
}
