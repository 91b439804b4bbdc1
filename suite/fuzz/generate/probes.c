/* Probes for a scene whose steps are settled. Only decisive ones stay. */
#include "suite/fuzz/generate/mutator.h"
#include "suite/model/judge.h"

#include <stdlib.h>

typedef struct {
    Mutator *mutator;
    Bound *bounds; /* of the stand-ins */
    int places;    /* for each lookup in each draw */
    bool sloped;
    bool far_w;
    Expected expected;
} Aiming;

/* Off the centre of a texel, or for a gather off its corner; now and then outside the image. */
static double some_coordinate(Random *random, int extent, int offset, bool gathers,
                              bool stays_inside)
{
    const double nudge = ANY_OF(random, double, -0.1875, 0.1875) + (gathers ? 0 : 0.5);
    if (stays_inside)
        return gathers && extent < 2 ? 0.625 : between(random, gathers, extent - 1) + nudge;
    if (one_in(random, 4))
        return between(random, -extent - 2, 2 * extent + 2) + nudge;
    return below(random, extent + gathers) + nudge - offset;
}

static void choose_level(const Aiming *aiming, const Bound *bound, const Builtin *builtin, Aim *aim)
{
    Random *random = aiming->mutator->random;
    const Scene *scene = aiming->mutator->scene;
    const int levels = from_base_level(bound).levels;
    const bool by_slope = aiming->sloped && scene->stage == STAGE_FRAGMENT && !scene->exact;
    if (builtin->result == RESULT_SIZE) {
        aim->lod = bound->last > bound->base ? below(random, bound->last - bound->base + 1) : 0;
        return;
    }
    if (!by_slope && !(builtin->takes & (TAKES_LOD | TAKES_GRADIENTS)))
        return;
    aim->lod = between(random, -1, levels < 4 ? levels : 4);
    aim->lod = levels == 1 || aim->lod < 0 ? ANY_OF(random, double, 0, 0, -1, 1) : aim->lod;
    aim->level = builtin->result == RESULT_GATHER ? 0 : (int)clamp(aim->lod, 0, levels - 1);
    aim->slope = (Slope)between(random, SLOPE_U_X, SLOPE_V_Y);
    if (builtin->takes & TAKES_LOD)
        aim->lod += ANY_OF(random, double, 0, 0, -0.3125, 0.3125);
    if (builtin->takes & TAKES_BIAS)
        aim->bias = ANY_OF(random, double, -1, 1, 2);
    /* The next pixel must lie on the same face. */
    if (targets[bound->shape.target].cube &&
        exp2(aim->lod - aim->bias + 1) > from_base_level(bound).width &&
        !(builtin->takes & (TAKES_LOD | TAKES_GRADIENTS)))
        aim->slope = SLOPE_NONE;
}

static Probe some_probe(const Aiming *aiming, int lookup, const Bound *bound)
{
    Random *random = aiming->mutator->random;
    const Scene *scene = aiming->mutator->scene;
    const Builtin *builtin = &scene->lookups[lookup].builtin;
    const Texture shape = from_base_level(bound);
    const TargetInfo *target = &targets[shape.target];
    const bool gathers = builtin->result == RESULT_GATHER;
    int offset[2] = {};
    Aim aim = {.v = 0.5};
    choose_level(aiming, bound, builtin, &aim);
    for (int axis = 0; axis < 2 && axis < target->coordinates; axis++) {
        offset[axis] = builtin->takes & TAKES_VARIABLE_OFFSET ? between(random, -8, 7)
                       : offset_count(builtin) ? scene->lookups[lookup].offsets[0][axis]
                                               : 0;
        const int extent = level_extent(axis ? shape.height : shape.width, aim.level);
        const bool at_seam = target->cube && gathers && one_in(random, 3);
        *(axis ? &aim.v : &aim.u) =
            at_seam ? ANY_OF(random, double, 0.1875, extent - 0.1875)
                    : some_coordinate(random, extent, offset[axis], gathers, target->cube);
    }
    aim.face = target->cube ? below(random, CUBE_FACES) : 0;
    if (target->arrayed) {
        aim.layer = below(random, layer_count(&shape));
        aim.layer += ANY_OF(random, double, 0, 0, 0, 0, 0.3125, -0.3125, 3, -2);
    }
    aim.scale = ANY_OF(random, double, 1, 1, 2, 0.375, -3, 24, -0.5);
    if (aiming->far_w && !target->cube)
        aim.scale *= ANY_OF(random, double, 1, 0x1p-24, 0x1p-12, 0x1p16);
    Probe probe = aim_at_bound(scene, lookup, bound, aim);
    for (int axis = 0; axis < 2 && (builtin->takes & TAKES_VARIABLE_OFFSET); axis++)
        probe.offset[axis] = offset[axis];
    return probe;
}

static Probe some_point(Random *random, int lookup)
{
    Probe probe = {.lookup = lookup, .at.w = 1, .world.w = 1};
    probe.world.x = between(random, -28, 28) / 32.0;
    probe.world.y = between(random, -28, 28) / 32.0;
    probe.world.z = between(random, -20, 20) / 32.0;
    return probe;
}

static void add_aimed(void *state, Scene *scene, const Step *old, const Probe *stand_ins)
{
    const Aiming *aiming = state;
    for (int i = old->first; i < old->first + old->count; i++) {
        const int lookup = stand_ins[i].lookup;
        if (!aiming->bounds[i].defined)
            continue;
        for (int n = 0; n < 6 * aiming->places && scene->kind == SCENE_POINTS; n++)
            add_probe(scene, some_point(aiming->mutator->random, lookup));
        for (int n = 0; n < aiming->places && scene->kind == SCENE_PROBES; n++)
            straddle(scene, some_probe(aiming, lookup, &aiming->bounds[i]));
    }
}

/* Beside each straddle, one more reference: a tie, one very near the depth, or one out of range. */
static void add_hard_references(void *state, Scene *scene, const Step *old, const Probe *probes)
{
    const Aiming *aiming = state;
    Random *random = aiming->mutator->random;
    for (int i = old->first; i < old->first + old->count; i++) {
        Probe probe = probes[i];
        const double depth = middle(aiming->expected.traces[i].depth[0]);
        add_probe(scene, probe);
        if (probe.side != SIDE_ABOVE || probe.component || !isfinite(depth))
            continue;
        const double near =
            ANY_OF(random, double, 0x1p-10, -0x1p-10, 0x1p-12, -0x1p-12, 0x1p-14, -0x1p-14);
        const double beyond = depth < 0.5 ? -0.5 : 1.5;
        probe.side = SIDE_GIVEN;
        probe.at.reference =
            (float)ANY_OF(random, double, depth, depth + near, beyond) * probe.at.w;
        add_probe(scene, probe);
    }
}

static void add_decisive(void *state, Scene *scene, const Step *old, const Probe *probes)
{
    const Aiming *aiming = state;
    const int before = scene->probe_count;
    /* With literal operands each probe is a call of its own, which takes long to compile. */
    const int rarity = any_route(scene->route, LITERAL_OPERANDS) ? 1 + old->count / 8 : 1;
    for (int i = old->first; i < old->first + old->count; i++)
        if (is_decisive(&aiming->expected.probes[i]) && one_in(aiming->mutator->random, rarity))
            add_probe(scene, probes[i]);
    if (scene->probe_count == before)
        add_probe(scene, probes[old->first]);
}

static void revise(Aiming *aiming, AddProbes *add)
{
    Scene *scene = aiming->mutator->scene;
    complete_scene(scene);
    aiming->expected = evaluate(scene, aiming->mutator->caps);
    replace_probes(scene, add, aiming);
    expected_free(&aiming->expected);
}

static bool is_mostly_decisive(const Scene *scene, const Caps *caps)
{
    Expected expected = evaluate(scene, caps);
    int decisive = 0, judged = 0;
    for (int i = 0; i < scene->probe_count; i++) {
        decisive += is_decisive(&expected.probes[i]);
        judged += expected.probes[i].width > 0;
    }
    expected_free(&expected);
    return judged == scene->probe_count && 10 * decisive >= 9 * judged;
}

/* The subject says how plain the probes are to be, for the shapes that need it. */
static bool aim_all(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    Aiming aiming = {
        .mutator = mutator, .places = mutator->subject ? 1 : 4, .sloped = mutator->subject < 2};
    aiming.far_w = !mutator->subject && one_in(mutator->random, 6);
    if (scene->kind == SCENE_BLOCK) {
        probe_block(scene);
    } else if (scene->kind != SCENE_PICTURE) {
        aiming.bounds = bound_textures(scene, mutator->caps);
        replace_probes(scene, add_aimed, &aiming);
        free(aiming.bounds);
    }
    if (scene->kind == SCENE_PROBES)
        revise(&aiming, add_hard_references);
    if (scene->kind != SCENE_PICTURE)
        revise(&aiming, add_decisive);
    complete_scene(scene);
    return is_mostly_decisive(scene, mutator->caps);
}

bool aim_probes(Mutator *mutator)
{
    for (int plainness = 0; plainness < 3; plainness++)
        if (try_mutation(mutator, aim_all, plainness, 1))
            return true;
    return false;
}
