#include "suite/diagnosis/diagnosis.h"

#include "suite/model/operands.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <stdlib.h>

typedef struct {
    const Scene *scene;
    const Expected *expected;
    const Observed *observed;
    bool *wrong;   /* for each probe */
    bool *suspect; /* it shares its lookup, draw and block member with a wrong one */
    int wrong_count;
    bool wrong_answers;
} Evidence;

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
static void mark_suspects(Evidence *evidence, const Step *draw)
{
    bool struck[MAX_LOOKUPS][MAX_LEAVES] = {{false}};
    const Probe *probes = evidence->scene->probes;
    for (int i = draw->first; i < draw->first + draw->count; i++) {
        evidence->wrong[i] =
            grade_probe(evidence->scene, evidence->expected, evidence->observed, i) == GRADE_WRONG;
        evidence->wrong_count += evidence->wrong[i];
        struck[probes[i].lookup][probes[i].element.leaf] |= evidence->wrong[i];
    }
    for (int i = draw->first; i < draw->first + draw->count; i++)
        evidence->suspect[i] = struck[probes[i].lookup][probes[i].element.leaf];
}

typedef enum {
    FIT_NONE,  /* it is contradicted, or leaves the results undefined */
    FIT_LOOSE, /* it allows what was seen, but puts most of it on an edge or a tie */
    FIT_FIRM,
} Fit;

static bool contradicts(const Evidence *evidence, Expected *predicted, int probe)
{
    Legal *legal = &predicted->probes[probe];
    if (legal->width > evidence->expected->probes[probe].width)
        legal->width = evidence->expected->probes[probe].width;
    return evidence->suspect[probe] &&
           grade_probe(evidence->scene, predicted, evidence->observed, probe) == GRADE_WRONG;
}

/* That rules out most mistakes, at a small part of the cost. */
static bool first_wrong_probe_contradicts(const Evidence *evidence, const Scene *changed,
                                          const Caps *caps)
{
    if (!evidence->wrong_count)
        return false;
    int probe = 0;
    while (!evidence->wrong[probe])
        probe++;
    Expected predicted = evaluate_some(changed, caps, probe, probe + 1);
    const bool ruled_out = contradicts(evidence, &predicted, probe);
    expected_free(&predicted);
    return ruled_out;
}

static Fit fit_of(const Evidence *evidence, const Scene *changed, Expected *predicted)
{
    const Scene *scene = evidence->scene;
    int pinned_down = 0, defined = 0;
    for (int i = 0; i < scene->probe_count; i++) {
        const Legal *legal = &predicted->probes[i];
        if (contradicts(evidence, predicted, i))
            return FIT_NONE;
        defined += evidence->wrong[i] && legal->width;
        pinned_down += evidence->wrong[i] && is_decisive(legal);
    }
    const Expected aligned = {.answers =
                                  predicted->answers + changed->step_count - scene->step_count};
    for (int i = 0; i < scene->step_count && evidence->wrong_answers; i++)
        if (!answer_is_right(scene, &aligned, evidence->observed, i))
            return FIT_NONE;
    if (2 * pinned_down >= evidence->wrong_count)
        return FIT_FIRM;
    return 2 * defined >= evidence->wrong_count ? FIT_LOOSE : FIT_NONE;
}

Causes diagnose(const Scene *scene, const Caps *caps, const Expected *expected,
                const Observed *observed)
{
    Evidence evidence = {scene, expected, observed,
                         .wrong = allocate(scene->probe_count, sizeof(bool)),
                         .suspect = allocate(scene->probe_count, sizeof(bool))};
    /* An error code or a build that matches a mistake in sampling does so by chance. */
    bool explicable = true;
    for (int i = 0; i < scene->step_count; i++) {
        if (scene->steps[i].kind == STEP_DRAW)
            mark_suspects(&evidence, &scene->steps[i]);
        if (answer_is_right(scene, expected, observed, i))
            continue;
        evidence.wrong_answers = true;
        explicable &= scene->steps[i].kind == STEP_QUERY_MEMBER;
    }
    explicable &= evidence.wrong_count || evidence.wrong_answers;
    /* A loose fit alone would be a guess. Beside a firm one it cannot be ruled out. */
    Causes causes = {{false}};
    bool any_firm = false;
    for (int i = 0; i < mistake_count && explicable; i++) {
        Scene *changed = mistaken_scene(scene, &mistakes[i]);
        if (!first_wrong_probe_contradicts(&evidence, changed, caps)) {
            Expected predicted = evaluate(changed, caps);
            const Fit fit = fit_of(&evidence, changed, &predicted);
            causes.fits[i] = fit != FIT_NONE;
            any_firm |= fit == FIT_FIRM;
            expected_free(&predicted);
        }
        scene_free(changed);
    }
    free(evidence.wrong);
    free(evidence.suspect);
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
