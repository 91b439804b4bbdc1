#include "suite/fuzz/shrink/shrink.h"

#include "suite/fuzz/edit.h"
#include "suite/fuzz/shrink/cure.h"
#include "suite/model/model.h"
#include "suite/scene/text/text.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Tester *tester;
    const Caps *caps;
    Shrunk best;
    /* In the first round a probe is tried with its references on both sides of the depth, since
     * most reductions change which side is the wrong one. `best` then lacks those twins. */
    bool first_round;
    bool stopped;
    void *tried; /* a tree of their texts */
} Shrinker;

bool fails_alike(const Failure *a, const Failure *b)
{
    return a->symptom == b->symptom && strcmp(a->message, b->message) == 0;
}

bool is_translators(const Failure *failure)
{
    return strncmp(failure->message, TRANSLATED_MARK, strlen(TRANSLATED_MARK)) == 0;
}

int first_wrong_probe(const Scene *scene, const Failure *failure)
{
    for (int i = 0; i < scene->probe_count && failure->symptom == SYMPTOM_VALUE; i++)
        if (failure->wrong[i])
            return i;
    return NO_PROBE;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* Also notes that the scene has now been seen. */
static bool is_new(Shrinker *shrinker, const Scene *scene)
{
    Text text = {};
    print_scene(&text, scene);
    char *const *found = tsearch(text.data, &shrinker->tried, compare_texts);
    const bool added = found && *found == text.data;
    if (!added)
        text_free(&text);
    return added;
}

enum { MOST_TWINS = 8, MOST_TWINNED_PROBES = 16 };

static int twin_count(const Scene *scene, const Probe *probe)
{
    const bool gathers = probe_lookup(scene, probe)->builtin.result == RESULT_GATHER;
    return probe->side == SIDE_GIVEN ? 1 : gathers ? MOST_TWINS : 2;
}

static void add_twins(void *, Scene *scene, const Step *old, const Probe *probes)
{
    for (const Probe *probe = probes + old->first; probe < probes + old->first + old->count;
         probe++)
        (probe->side == SIDE_GIVEN ? add_probe : straddle)(scene, *probe);
}

static bool takes_twins(const Shrinker *shrinker, const Scene *scene)
{
    return shrinker->first_round && scene->kind == SCENE_PROBES &&
           scene->probe_count <= MOST_TWINNED_PROBES;
}

static Scene *as_it_runs(const Shrinker *shrinker, const Scene *scene)
{
    Scene *copy = scene_copy(scene);
    if (takes_twins(shrinker, scene))
        replace_probes(copy, add_twins, nullptr);
    complete_scene(copy);
    return copy;
}

/* Makes each probe the one of its twins that was wrong. */
static void choose_twins(Scene *scene, const Scene *twinned, Failure *failure)
{
    for (int i = 0, first = 0; i < scene->probe_count; i++) {
        const int count = twin_count(scene, &scene->probes[i]);
        int twin = first;
        while (twin < first + count - 1 && !failure->wrong[twin])
            twin++;
        scene->probes[i] = twinned->probes[twin];
        failure->wrong[i] = failure->wrong[twin];
        first += count;
    }
}

static bool still_fails(Shrinker *shrinker, const Scene *scene, Failure *failure)
{
    const Tester *tester = shrinker->tester;
    shrinker->stopped = shrinker->stopped || !tester->run(tester->state, scene, failure);
    return !shrinker->stopped && fails_alike(failure, &shrinker->best.failure);
}

static bool reads_incomplete(const Shrinker *shrinker, const Scene *scene, const Failure *failure)
{
    const int probe = first_wrong_probe(scene, failure);
    return probe != NO_PROBE && !probe_bound(scene, shrinker->caps, probe).complete;
}

/* Takes the scene over, and keeps it if it still fails. Many reductions leave a texture incomplete,
 * and a wrong value from that is not the failure that was seen. */
static bool try_candidate(Shrinker *shrinker, Scene *scene)
{
    /* With no probe left, some query would have to stay, just for the scene to be valid. */
    const bool blind = shrinker->first_round && shrinker->best.failure.symptom != SYMPTOM_ANSWER &&
                       shrinker->best.scene->probe_count && !scene->probe_count;
    bool kept = !blind && scene_can_run(scene, shrinker->caps);
    if (kept)
        complete_scene(scene);
    kept = kept && is_new(shrinker, scene);
    Failure failure;
    if (kept) {
        Scene *run = as_it_runs(shrinker, scene);
        kept = scene_can_run(run, shrinker->caps) && still_fails(shrinker, run, &failure);
        if (kept && takes_twins(shrinker, scene))
            choose_twins(scene, run, &failure);
        kept = kept && (!reads_incomplete(shrinker, scene, &failure) ||
                        reads_incomplete(shrinker, shrinker->best.scene, &shrinker->best.failure));
        scene_free(run);
    }
    scene_free(kept ? shrinker->best.scene : scene);
    if (!kept)
        return false;
    shrinker->best.scene = scene;
    shrinker->best.failure = failure;
    if (shrinker->tester->progress)
        shrinker->tester->progress(shrinker->tester->state, scene);
    return true;
}

/* A tie, or a reference a hair from the depth, stays one when a reduction changes the depth. */
static void follow_depths(const Shrinker *shrinker, Scene *scene)
{
    const Scene *old = shrinker->best.scene;
    bool has_given = false;
    for (int i = 0; i < scene->probe_count; i++)
        has_given |= scene->probes[i].side == SIDE_GIVEN;
    if (!has_given || old->kind != SCENE_PROBES || scene->probe_count != old->probe_count ||
        scene->probe_count > MOST_TWINNED_PROBES || !scene_can_run(scene, shrinker->caps))
        return;
    Expected before = evaluate(old, shrinker->caps), after = evaluate(scene, shrinker->caps);
    for (int i = 0; i < scene->probe_count; i++) {
        const double depth = middle(before.traces[i].depth[0]),
                     now = middle(after.traces[i].depth[0]);
        const double distance = before.traces[i].reference - depth;
        Probe *probe = &scene->probes[i];
        if (probe->side == SIDE_GIVEN && fabs(distance) < 0x1p-8 && isfinite(now) && now != depth)
            probe->at.reference = (float)(now + distance) * probe->at.w;
    }
    expected_free(&before);
    expected_free(&after);
}

/* Tries the whole range at once, then its halves, and so on down to single items. The upper half
 * goes first, so that what it removes does not renumber the lower. */
static bool reduce_range(Shrinker *shrinker, const Reduction *reduction, int variant, int first,
                         int end)
{
    if (shrinker->stopped || first == end)
        return false;
    Draft draft = {scene_copy(shrinker->best.scene), shrinker->caps, reduction->part, variant,
                   .keeps_usual_state = shrinker->first_round};
    int changes = 0;
    for (int i = end - 1; i >= first; i--)
        changes += i < part_count(draft.scene, draft.part) && apply_reduction(reduction, &draft, i);
    if (!changes) {
        scene_free(draft.scene);
        return false;
    }
    follow_depths(shrinker, draft.scene);
    if (try_candidate(shrinker, draft.scene))
        return true;
    if (end - first == 1)
        return false;
    const int half = first + (end - first) / 2;
    const bool upper = reduce_range(shrinker, reduction, variant, half, end);
    return reduce_range(shrinker, reduction, variant, first, half) || upper;
}

/* Keeps the probes of one draw that lie within `reach` of the wrong one, and `others` of each
 * earlier draw. */
static bool try_around(Shrinker *shrinker, int probe, int reach, int others)
{
    Scene *scene = scene_copy(shrinker->best.scene);
    const Scene *whole = shrinker->best.scene;
    for (int i = whole->step_count - 1; i >= 0; i--) {
        const Step *draw = &whole->steps[i];
        const bool own = probe >= draw->first && probe < draw->first + draw->count;
        for (int k = draw->first + draw->count - 1; k >= draw->first; k--)
            if (own ? abs(k - probe) > reach : k > probe || k >= draw->first + others)
                remove_probe(scene, k);
    }
    return try_candidate(shrinker, scene);
}

static void keep_to_probe(Shrinker *shrinker, int probe)
{
    if (probe != NO_PROBE && shrinker->best.scene->kind != SCENE_PICTURE)
        (void)(try_around(shrinker, probe, 0, 0) || try_around(shrinker, probe, 0, 1) ||
               try_around(shrinker, probe, MOST_TWINS, 0));
}

static bool reduce_by(Shrinker *shrinker, const Reduction *reductions)
{
    bool reduced = false;
    for (const Reduction *reduction = reductions; reduction->apply; reduction++) {
        for (int variant = 0; variant == 0 || variant < reduction->variants; variant++) {
            const Shrunk *best = &shrinker->best;
            const int before = best->scene->probe_count;
            const SceneKind kind = best->scene->kind;
            reduced |= reduce_range(shrinker, reduction, variant, 0,
                                    part_count(best->scene, reduction->part));
            /* Halving would get there too, but slowly. */
            if (best->scene->probe_count > before || best->scene->kind != kind)
                keep_to_probe(shrinker, first_wrong_probe(best->scene, &best->failure));
        }
    }
    return reduced;
}

static void reduce_fully(Shrinker *shrinker)
{
    for (bool reduced = true; reduced;) {
        reduced = false;
        for (const Reduction *const *list = all_reductions; *list; list++)
            reduced |= reduce_by(shrinker, *list);
    }
}

/* Ends the first round with a scene that fails as it stands. */
static void settle_twins(Shrinker *shrinker)
{
    Shrunk *best = &shrinker->best;
    Scene *twinned = as_it_runs(shrinker, best->scene);
    Failure failure;
    shrinker->first_round = false;
    if (twinned->probe_count == best->scene->probe_count ||
        still_fails(shrinker, best->scene, &failure)) {
        scene_free(twinned);
        return;
    }
    if (!still_fails(shrinker, twinned, &failure)) {
        best->flaky = !shrinker->stopped;
        scene_free(twinned);
        return;
    }
    best->failure = failure;
    scene_free(best->scene);
    best->scene = twinned;
    tdestroy(shrinker->tried, free);
    shrinker->tried = nullptr;
}

static Features best_features(Shrinker *shrinker)
{
    Shrunk *best = &shrinker->best;
    best->probe = first_wrong_probe(best->scene, &best->failure);
    return features_at(&(Patient){best->scene, best->probe, shrinker->caps});
}

/* Takes the scene over. */
static bool is_seen_to_pass(Shrinker *shrinker, Scene *scene)
{
    const Caps *caps = shrinker->tester->caps[scene->api];
    Failure failure;
    bool passes = caps && scene_can_run(scene, caps);
    if (passes) {
        shrinker->first_round =
            true; /* for its twins: undefined data can pass one side by chance */
        Scene *twinned = as_it_runs(shrinker, scene);
        passes =
            !still_fails(shrinker, twinned, &failure) && !shrinker->stopped && !failure.symptom;
        scene_free(twinned);
    }
    scene_free(scene);
    return passes;
}

/* Mutable storage and the function's name have no plainer value to go back to. */
static void try_contrasts(Shrinker *shrinker, Trigger *trigger)
{
    const Scene *best = shrinker->best.scene;
    set_feature(&trigger->features, FEATURE_API + (int)best->api, false);
    if (has_feature(&trigger->features, FEATURE_STORAGE)) {
        Scene *immutable = scene_copy(best);
        for (int i = 0; i < immutable->texture_count; i++)
            immutable->textures[i].immutable |= !immutable->textures[i].view.used;
        set_feature(&trigger->features, FEATURE_STORAGE, is_seen_to_pass(shrinker, immutable));
    }
    for (const Lookup *lookup = best->lookups; lookup < best->lookups + best->lookup_count;
         lookup++) {
        const Builtin *own = &lookup->builtin;
        const Builtin *first =
            find_builtin(best->api, lookup_target(best, lookup), own->result, own->takes);
        if (first && first->name == own->name)
            set_feature(&trigger->features, FEATURE_BUILTIN + builtin_index(own), false);
    }
}

static void put_into_words(Shrinker *shrinker)
{
    Shrunk *best = &shrinker->best;
    Bound *bounds = bound_textures(best->scene, shrinker->caps);
    describe_features(&best->words, best->scene, bounds, best->probe, &best->trigger.features);
    free(bounds);
    const bool translated = is_translators(&best->failure);
    if (translated)
        text_add(&best->words, "%sthe translator", best->words.length ? ", " : "");
    if (best->trigger.symptom == SYMPTOM_BUILD)
        text_add(&best->words, "%sa shader that does not build: %s", best->words.length ? ", " : "",
                 best->trigger.message + (translated ? strlen(TRANSLATED_MARK) : 0));
    if (!best->words.length)
        text_add(&best->words, "nothing but a lookup");
}

void try_other_apis(Shrunk *shrunk, const Tester *tester)
{
    Shrinker shrinker = {.tester = tester, .best.failure = shrunk->failure};
    int spared = 0;
    for (Api api = 0; api < API_COUNT && shrunk->scene->kind != SCENE_BUILD; api++) {
        Scene *moved = scene_copy(shrunk->scene);
        if (api == moved->api || !move_to_api(moved, api))
            scene_free(moved);
        else if (is_seen_to_pass(&shrinker, moved))
            text_add(&shrunk->words, "%s%s", spared++ ? " or " : "; not on ", apis[api].name);
    }
}

Shrunk shrink(const Scene *scene, const Failure *failure, int probe, const Tester *tester)
{
    Shrinker shrinker = {.tester = tester,
                         .caps = tester->caps[scene->api],
                         .best = {.scene = scene_copy(scene), .failure = *failure},
                         .first_round = true};
    Shrunk *best = &shrinker.best;
    best->scene->picture.golden[0] = '\0'; /* no smaller scene would look like it */
    keep_to_probe(&shrinker, probe);
    reduce_fully(&shrinker);
    const Features with_usual_state = best_features(&shrinker);
    settle_twins(&shrinker);
    if (!best->flaky)
        reduce_fully(&shrinker);
    best->minimal = !shrinker.stopped;
    Failure again;
    best->flaky |= !still_fails(&shrinker, best->scene, &again) && !shrinker.stopped;

    const Features left = best_features(&shrinker);
    best->trigger = (Trigger){.symptom = failure->symptom,
                              .features = common_features(&left, &with_usual_state)};
    for (int a = FEATURE_VALUE; a <= LAST_FEATURE_VALUE;
         a++) /* an initial value can do as well as another */
        for (int b = FEATURE_VALUE; b <= LAST_FEATURE_VALUE && has_feature(&left, a); b++)
            if (has_feature(&with_usual_state, b) && features_are_rivals(a, b))
                set_feature(&best->trigger.features, a, true);
    memcpy(best->trigger.message, failure->message, sizeof failure->message);
    if (has_feature(&left, FEATURE_MARK + MARK_PROBES))
        set_feature(&best->trigger.features, FEATURE_MARK + MARK_PROBES, true);
    try_contrasts(&shrinker, &best->trigger);
    put_into_words(&shrinker);
    tdestroy(shrinker.tried, free);
    return *best;
}

void shrunk_free(Shrunk *shrunk)
{
    scene_free(shrunk->scene);
    text_free(&shrunk->words);
    shrunk->scene = nullptr;
    shrunk->minimal = false;
}
