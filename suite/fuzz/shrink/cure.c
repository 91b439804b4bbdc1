#include "suite/fuzz/shrink/cure.h"

#include "suite/fuzz/edit.h"
#include "suite/model/model.h"
#include "suite/util/memory.h"

#include <stdlib.h>

Features features_at(const Patient *patient)
{
    Bound *bounds = bound_textures(patient->scene, patient->caps);
    const Features features = features_of(patient->scene, bounds, patient->probe);
    free(bounds);
    return features;
}

static bool steps_are_alike(const Step *a, const Step *b)
{
    const bool both_set = step_sets(a, a->param) && step_sets(b, b->param);
    return (a->kind == b->kind || both_set) &&
           (a->param == b->param || (param_is_wrap(a->param) && param_is_wrap(b->param)));
}

static bool has_function(const Builtin *a, const Builtin *b)
{
    return a->result == b->result || (builtin_filters(a) && builtin_filters(b));
}

static bool is_like(const Cure *cure, const Scene *own, const Patient *patient, const Bound *bounds,
                    int index)
{
    const Scene *scene = patient->scene;
    switch (cure->reduction->part) {
    case PART_SETTING:
    case PART_ROUTE:
        return index == cure->index;
    case PART_STEP:
        return steps_are_alike(&own->steps[cure->index], &scene->steps[index]);
    case PART_LOOKUP:
        return has_function(&scene->lookups[index].builtin, &own->lookups[cure->index].builtin);
    case PART_TEXTURE:
        return patient->probe == NO_PROBE ||
               scene->textures[index].target == bounds[patient->probe].shape.target;
    default:
        return true;
    }
}

Scene *cured_scene(const Cure *cure, const Scene *own, const Patient *patient)
{
    const ScenePart part = cure->reduction->part;
    Bound *bounds = bound_textures(patient->scene, patient->caps);
    Draft draft = {scene_copy(patient->scene), patient->caps, part, cure->variant, true, bounds};
    bool changed = false;
    for (int i = part_count(draft.scene, part) - 1; i >= 0; i--)
        if (i < part_count(draft.scene, part) && is_like(cure, own, patient, bounds, i))
            changed |= apply_reduction(cure->reduction, &draft, i);
    free(bounds);
    Scene *cured = draft.scene;
    if (changed &&
        (cured->probe_count == patient->scene->probe_count || cured->kind == SCENE_BLOCK) &&
        scene_can_run(cured, patient->caps)) {
        complete_scene(cured);
        return cured;
    }
    scene_free(cured);
    return nullptr;
}

static void consider(Cures *cures, Cure cure, const Patient *own, const Features *before,
                     const Features *trigger)
{
    Scene *cured = cured_scene(&cure, own->scene, own);
    if (!cured)
        return;
    const int probe = own->probe < cured->probe_count ? own->probe : NO_PROBE;
    const Features after = features_at(&(Patient){cured, probe, own->caps});
    const Features kept = common_features(before, &after);
    scene_free(cured);
    for (int i = 0; i < COUNT(after.bits); i++)
        cure.takes.bits[i] = trigger->bits[i] & before->bits[i] & ~after.bits[i];
    cure.side_effects =
        count_features(before) + count_features(&after) - 2 * count_features(&kept) - 1;
    if (!count_features(&cure.takes))
        return;
    APPEND(cures->items, cures->count, cure);
    for (Cure *at = cures->items + cures->count - 1;
         at > cures->items && at[-1].side_effects > at->side_effects; at--)
        EXCHANGE(Cure, at[-1], *at);
}

Cures find_cures(const Patient *own, const Features *trigger)
{
    const Features before = features_at(own);
    Cures cures = {};
    for (const Reduction *const *list = all_reductions; *list; list++) {
        for (const Reduction *reduction = *list; reduction->apply; reduction++) {
            const ScenePart part = reduction->part;
            const bool one_by_one = part == PART_SETTING || part == PART_ROUTE || part == PART_STEP;
            const int parts = part_count(own->scene, part);
            for (int variant = 0; variant == 0 || variant < reduction->variants; variant++)
                for (int i = one_by_one || !parts ? 0 : parts - 1; i < parts; i++)
                    consider(&cures, (Cure){reduction, variant, .index = i}, own, &before, trigger);
        }
    }
    return cures;
}
