/* Keeps probes on like texels while a reduction changes what they read. */
#include "suite/fuzz/bound.h"
#include "suite/fuzz/edit.h"
#include "suite/fuzz/shrink/reductions.h"
#include "suite/model/range.h"

#include <stdlib.h>

double in_other_extent(double at, int from, int to)
{
    if (at >= from)
        return at - from + to;
    return at < to ? at : to - 1 + (at - floor(at));
}

static Aim carry_aim(Aim aim, const Bound *from, const Bound *to, const Builtin *builtin)
{
    const Texture old = from_base_level(from), new = from_base_level(to);
    const TargetInfo *target = &targets[new.target];
    const int level = aim.level < new.levels ? aim.level : new.levels - 1;
    aim.u =
        in_other_extent(aim.u, level_extent(old.width, aim.level), level_extent(new.width, level));
    aim.v = in_other_extent(aim.v, level_extent(old.height, aim.level),
                            level_extent(new.height, level));
    if (builtin->result != RESULT_GATHER && aim.u == floor(aim.u))
        aim.u += 0.5;
    if (builtin->result != RESULT_GATHER && aim.v == floor(aim.v))
        aim.v += 0.5;
    aim.lod -= aim.level - level;
    aim.level = level;
    aim.layer = target->arrayed ? aim.layer : 0;
    if (new.layers < old.layers)
        aim.layer = least(aim.layer, layer_count(&new) - 1);
    aim.face = target->cube ? aim.face : 0;
    if (aim.slope == SLOPE_NONE && aim.lod > 0)
        aim.slope = SLOPE_U_X;
    return aim;
}

/* A function that has lost its offset is aimed at where the offset led. */
static Aim aim_without_offset(const Scene *old, int index, const Bound *bound, const Builtin *now)
{
    const unsigned offsets = TAKES_OFFSET | TAKES_VARIABLE_OFFSET | TAKES_FOUR_OFFSETS;
    const Probe *probe = &old->probes[index];
    const Lookup *lookup = probe_lookup(old, probe);
    const int *offset = offset_count(&lookup->builtin) ? lookup->offsets[0] : probe->offset;
    Aim aim = aim_of(old, probe, bound);
    if (!(now->takes & offsets)) {
        aim.u += offset[0];
        aim.v += targets[bound->shape.target].coordinates > 1 ? offset[1] : 0;
    }
    return aim;
}

bool apply_reduction(const Reduction *reduction, Draft *draft, int index)
{
    if (!reduction->keeps_aims)
        return reduction->apply(draft, index);
    Scene *scene = draft->scene, *old = scene_copy(scene);
    const bool changed = reduction->apply(draft, index);
    if (changed && scene->kind == SCENE_BLOCK && scene_can_run(scene, draft->caps))
        probe_block(scene);
    Scene *bare = changed && scene->kind == SCENE_PROBES ? scene_copy(scene) : nullptr;
    for (int i = 0; bare && i < bare->probe_count; i++) /* the operands may not suit it yet */
        bare->probes[i] = (Probe){.lookup = bare->probes[i].lookup, .at = {.coord = {1}, .w = 1}};
    if (bare && scene_can_run(bare, draft->caps) && scene_can_run(old, draft->caps)) {
        Bound *from = bound_textures(old, draft->caps), *to = bound_textures(bare, draft->caps);
        for (int i = 0; i < scene->probe_count; i++) {
            const Builtin *builtin = &probe_lookup(scene, &scene->probes[i])->builtin;
            const Texture *a = &from[i].shape, *b = &to[i].shape;
            if (a->target != b->target || a->width != b->width || a->height != b->height ||
                a->layers != b->layers || a->levels != b->levels || old->stage != scene->stage ||
                builtin->name != probe_lookup(old, &old->probes[i])->builtin.name)
                aim_again(scene, &scene->probes[i], &to[i],
                          carry_aim(aim_without_offset(old, i, &from[i], builtin), &from[i], &to[i],
                                    builtin));
        }
        free(from);
        free(to);
    }
    scene_free(bare);
    scene_free(old);
    return changed;
}
