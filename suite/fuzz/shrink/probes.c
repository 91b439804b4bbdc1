/* Reductions of the operands of probes. */
#include "suite/fuzz/bound.h"
#include "suite/fuzz/shrink/reductions.h"

#include <math.h>

/* Where no probe can go, the operands of each are not worth a try. */
static bool has_few_probes(const Scene *scene)
{
    return scene->kind == SCENE_PROBES && scene->probe_count <= 16;
}

/* A probe that only has to be there, as in an earlier draw, needs no lookup of its own. */
static bool copy_last_probe(Draft *draft, int index)
{
    Probe *probes = draft->scene->probes;
    const Probe last = probes[draft->scene->probe_count - 1];
    if (!has_few_probes(draft->scene) || probes[index].lookup == last.lookup)
        return false;
    probes[index] = last;
    return true;
}

enum {
    SCALE,
    SIGN,
    BIAS,
    LOD,
    LOD_ONE,
    SLOPE,
    LAYER,
    WHOLE_LAYER,
    FACE,
    U,
    V,
    SIDE,
    OFFSET,
    OPERANDS
};

static bool simplify_aim(Aim *aim, int operand, const Texture *shape, double centre)
{
    const Aim old = *aim;
    switch (operand) {
    case SCALE:
        return RESET(aim->scale, 1);
    case SIGN:
        return RESET(aim->scale, fabs(old.scale));
    case BIAS:
        return RESET(aim->bias, 0);
    case LOD:
    case LOD_ONE:
        aim->level = operand == LOD_ONE && shape->levels > 1;
        aim->lod = operand == LOD_ONE;
        aim->slope = operand == LOD ? SLOPE_NONE : old.slope;
        aim->u = in_other_extent(old.u, level_extent(shape->width, old.level),
                                 level_extent(shape->width, aim->level));
        aim->v = in_other_extent(old.v, level_extent(shape->height, old.level),
                                 level_extent(shape->height, aim->level));
        return operand == LOD ? old.lod != 0 || old.slope : old.lod > 1;
    case SLOPE:
        return old.slope && RESET(aim->slope, SLOPE_U_X);
    case LAYER:
        return RESET(aim->layer, 0);
    case WHOLE_LAYER:
        return old.layer != 0 && RESET(aim->layer, 1);
    case FACE:
        return RESET(aim->face, 0);
    case U:
        return RESET(aim->u, centre);
    default:
        return targets[shape->target].coordinates > 1 && RESET(aim->v, centre);
    }
}

static bool simplify_operand(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    Probe *probe = &scene->probes[index];
    const Lookup *lookup = probe_lookup(scene, probe);
    if (draft->bounds ? scene->kind != SCENE_PROBES : !has_few_probes(scene))
        return false;
    if (draft->variant == OFFSET)
        return RESET(probe->offset[0], 0) + RESET(probe->offset[1], 0);
    if (draft->variant == SIDE)
        return builtin_compares(&lookup->builtin) && probe->side == SIDE_GIVEN &&
               RESET(probe->side, SIDE_BELOW);
    const Bound bound =
        draft->bounds ? draft->bounds[index] : probe_bound(scene, draft->caps, index);
    const Texture shape = from_base_level(&bound);
    Aim aim = aim_of(scene, probe, &bound);
    const bool changed = simplify_aim(&aim, draft->variant, &shape,
                                      lookup->builtin.result == RESULT_GATHER ? 1 : 0.5);
    if (changed)
        aim_again(scene, probe, &bound, aim);
    return changed;
}

const Reduction probe_reductions[] = {
    {PART_PROBE, copy_last_probe, 0, false},
    {PART_PROBE, simplify_operand, OPERANDS, false},
    {0},
};
