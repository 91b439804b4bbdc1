#include "suite/model/diagnosis/diagnosis.h"

#include "suite/model/sampling/operands.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Scene *scene;
    const Expected *expected;
    const Observed *observed;
    bool *wrong;    /* for each probe */
    bool *affected; /* it shares its lookup, draw and block member with a wrong one */
    int wrong_count;
    bool wrong_answers;
} Symptoms;

Scene *mistaken_scene(const Scene *scene, const Mistake *mistake)
{
    Scene *changed = scene_copy(scene);
    if (mistake->change_scene) {
        mistake->change_scene(changed, mistake->argument);
        resolve_operands(changed);
    }
    for (int i = 0; i < changed->probe_count && mistake->change_probe; i++)
        mistake->change_probe(changed, &changed->probes[i], mistake->argument);
    return changed;
}

/* A scene folds many samplers into one program, and a bug may strike just one. So a mistake is
 * held against every probe of the lookups that went wrong; the others are right as they are. */
static void mark_affected(Symptoms *seen, const Step *draw)
{
    bool struck[MAX_LOOKUPS][MAX_LEAVES] = {{false}};
    const Probe *probes = seen->scene->probes;
    for (int i = draw->first; i < draw->first + draw->count; i++) {
        seen->wrong[i] = grade_probe(seen->scene, seen->expected, seen->observed, i) == GRADE_WRONG;
        seen->wrong_count += seen->wrong[i];
        struck[probes[i].lookup][probes[i].element.leaf] |= seen->wrong[i];
    }
    for (int i = draw->first; i < draw->first + draw->count; i++)
        seen->affected[i] = struck[probes[i].lookup][probes[i].element.leaf];
}

typedef enum {
    FIT_NONE,  /* it is contradicted, or leaves the results undefined */
    FIT_LOOSE, /* it allows what was seen, but puts most of it on an edge or a tie */
    FIT_FIRM,
} Fit;

static bool contradicts(const Symptoms *seen, Expected *predicted, int probe)
{
    Legal *legal = &predicted->probes[probe];
    if (legal->width > seen->expected->probes[probe].width)
        legal->width = seen->expected->probes[probe].width;
    return seen->affected[probe] &&
           grade_probe(seen->scene, predicted, seen->observed, probe) == GRADE_WRONG;
}

/* Most mistakes are ruled out at a small part of the cost: they leave the scene as it is, or the
 * first wrong probe contradicts them. */
typedef struct {
    int probe;
    State state; /* at its draw */
    Draw draw;
    Expected predicted;
    Scene *brief; /* the scene without the later probes */
    Scene *spare; /* a copy of that, and how it packs */
    Text packed, repacked;
} Sieve;

static void start_sieve(Sieve *sieve, const Symptoms *seen, const Caps *caps)
{
    const Scene *scene = seen->scene;
    while (!seen->wrong[sieve->probe])
        sieve->probe++;
    state_start(&sieve->state, scene, caps);
    const Step *step = scene->steps;
    while (step->kind != STEP_DRAW || sieve->probe >= step->first + step->count)
        apply_step(&sieve->state, step++);
    sieve->draw = prepare_draw(&sieve->state, (int)(step - scene->steps));
    sieve->brief = scene_copy(scene);
    sieve->brief->probe_count = sieve->probe + 1;
    EACH_STEP (draw, sieve->brief)
        if (draw->kind == STEP_DRAW)
            draw->count = (int)clamp(sieve->probe + 1 - draw->first, 0, draw->count);
    sieve->predicted = evaluate_some(scene, caps, sieve->probe + 1, sieve->probe + 1);
}

static void end_sieve(Sieve *sieve)
{
    state_end(&sieve->state);
    expected_free(&sieve->predicted);
    scene_free(sieve->brief);
    scene_free(sieve->spare);
    text_free(&sieve->packed);
    text_free(&sieve->repacked);
}

static bool changes_scene(Sieve *sieve, const Mistake *mistake)
{
    if (!sieve->spare) {
        sieve->spare = scene_copy(sieve->brief);
        sieve->packed.length = 0;
        pack_scene(&sieve->packed, sieve->spare);
    }
    mistake->change_scene(sieve->spare, mistake->argument);
    sieve->repacked.length = 0;
    pack_scene(&sieve->repacked, sieve->spare);
    return sieve->packed.length != sieve->repacked.length ||
           memcmp(sieve->packed.data, sieve->repacked.data, sieve->packed.length) != 0;
}

static bool is_ruled_out(Sieve *sieve, const Symptoms *seen, const Mistake *mistake)
{
    const int at = sieve->probe;
    if (!mistake->change_scene || !changes_scene(sieve, mistake)) {
        Probe probe = seen->scene->probes[at];
        if (mistake->change_probe)
            mistake->change_probe(seen->scene, &probe, mistake->argument);
        sieve->predicted.probes[at] =
            probe_results(&sieve->draw, &probe, &sieve->predicted.traces[at]);
        return contradicts(seen, &sieve->predicted, at);
    }
    Scene *changed = sieve->spare;
    sieve->spare = nullptr;
    resolve_operands(changed);
    if (mistake->change_probe)
        mistake->change_probe(changed, &changed->probes[at], mistake->argument);
    Expected predicted = evaluate_some(changed, sieve->state.caps, at, at + 1);
    const bool ruled_out = contradicts(seen, &predicted, at);
    expected_free(&predicted);
    scene_free(changed);
    return ruled_out;
}

static Fit fit_of(const Symptoms *seen, const Scene *changed, Expected *predicted)
{
    const Scene *scene = seen->scene;
    int pinned_down = 0, defined = 0;
    for (int i = 0; i < scene->probe_count; i++) {
        const Legal *legal = &predicted->probes[i];
        if (contradicts(seen, predicted, i))
            return FIT_NONE;
        defined += seen->wrong[i] && legal->width;
        pinned_down += seen->wrong[i] && is_decisive(legal);
    }
    const Expected aligned = {.answers =
                                  predicted->answers + changed->step_count - scene->step_count};
    for (int i = 0; i < scene->step_count && seen->wrong_answers; i++)
        if (!answer_is_right(scene, &aligned, seen->observed, i))
            return FIT_NONE;
    if (2 * pinned_down >= seen->wrong_count)
        return FIT_FIRM;
    return 2 * defined >= seen->wrong_count ? FIT_LOOSE : FIT_NONE;
}

Causes diagnose(const Scene *scene, const Caps *caps, const Expected *expected,
                const Observed *observed)
{
    Symptoms seen = {scene, expected, observed, .wrong = allocate(scene->probe_count, sizeof(bool)),
                     .affected = allocate(scene->probe_count, sizeof(bool))};
    /* An error code or a build that matches a mistake in sampling does so by chance. */
    bool explicable = true;
    for (int i = 0; i < scene->step_count; i++) {
        if (scene->steps[i].kind == STEP_DRAW)
            mark_affected(&seen, &scene->steps[i]);
        if (answer_is_right(scene, expected, observed, i))
            continue;
        seen.wrong_answers = true;
        explicable &= scene->steps[i].kind == STEP_QUERY_MEMBER;
    }
    explicable &= seen.wrong_count || seen.wrong_answers;
    /* A loose fit alone would be a guess. Beside a firm one it cannot be ruled out. */
    Causes causes = {{false}};
    bool any_firm = false;
    Sieve sieve = {};
    if (seen.wrong_count)
        start_sieve(&sieve, &seen, caps);
    for (int i = 0; i < mistake_count && explicable; i++) {
        if (seen.wrong_count && is_ruled_out(&sieve, &seen, &mistakes[i]))
            continue;
        Scene *changed = mistaken_scene(scene, &mistakes[i]);
        Expected predicted = evaluate(changed, caps);
        const Fit fit = fit_of(&seen, changed, &predicted);
        causes.fits[i] = fit != FIT_NONE;
        any_firm |= fit == FIT_FIRM;
        expected_free(&predicted);
        scene_free(changed);
    }
    end_sieve(&sieve);
    free(seen.wrong);
    free(seen.affected);
    return any_firm ? causes : (Causes){{false}};
}

void describe_causes(Text *out, const Causes *causes)
{
    int named = 0;
    for (int i = 0; i < mistake_count; i++)
        if (causes->fits[i])
            text_add(out, "%s%s", named++ ? "; or " : "Likely cause: ", mistakes[i].cause);
    if (named)
        text_add(out, "\n");
}
