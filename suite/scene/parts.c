#include "suite/scene/parts.h"

#include "suite/scene/usage.h"
#include "suite/util/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A bit for each item that a part has. The items of a block scene are its outermost members, and
 * those of any other are its sampler uniforms. Where one of those visits too many units, the items
 * are the units that are read. */
typedef uint32_t Items;
static_assert(MAX_MEMBERS <= 32 && MAX_UNITS <= 32, "Items has a bit for each");

typedef struct {
    const Scene *whole;
    Layout layout;
    bool by_unit;
} Cutter;

static int unit_at(const Scene *scene, int uniform, const Step *draw)
{
    int unit = scene->uniforms[uniform].unit;
    for (const Step *step = scene->steps; step < draw; step++)
        if (step->kind == STEP_POINT_UNIFORM && step->object == uniform)
            unit = step->unit;
    return unit;
}

static Items item_of(const Cutter *cutter, int index)
{
    const Scene *scene = cutter->whole;
    const Probe *probe = &scene->probes[index];
    const int uniform = probe_lookup(scene, probe)->uniform;
    EACH_STEP (step, scene)
        if (cutter->by_unit && step->kind == STEP_DRAW && index < step->first + step->count)
            return 1U << unit_at(scene, uniform, step);
    return 1U << (scene->kind == SCENE_BLOCK
                      ? cutter->layout.leaves[probe->element.leaf].outer_member
                      : uniform);
}

void keep_probes(Scene *scene, const bool *kept)
{
    int count = 0;
    EACH_STEP (draw, scene) {
        if (draw->kind != STEP_DRAW || scene->kind == SCENE_PICTURE)
            continue;
        const int first = count;
        for (int i = draw->first; i < draw->first + draw->count; i++)
            if (kept[i])
                scene->probes[count++] = scene->probes[i];
        *draw = count > first ? (Step){.kind = STEP_DRAW,
                                       .first = first,
                                       .count = count - first,
                                       .checks_error = draw->checks_error}
                              : (Step){.kind = STEP_NOTHING};
    }
    if (scene->kind != SCENE_PICTURE)
        scene->probe_count = count;
}

static void drop_unused_uniforms(Scene *scene)
{
    int numbers[MAX_UNITS], count = 0;
    bool used[MAX_UNITS] = {false};
    for (int i = 0; i < scene->lookup_count; i++)
        used[scene->lookups[i].uniform] |= lookup_is_probed(scene, i);
    for (int i = scene->lookup_count - 1; i >= 0; i--)
        if (!used[scene->lookups[i].uniform])
            remove_lookup(scene, i);
    for (int i = 0; i < scene->uniform_count; i++) {
        numbers[i] = used[i] ? count : NO_OBJECT;
        if (used[i])
            scene->uniforms[count++] = scene->uniforms[i];
    }
    scene->uniform_count = count;
    for (int i = 0; i < scene->lookup_count; i++)
        scene->lookups[i].uniform = numbers[scene->lookups[i].uniform];
    EACH_STEP (step, scene)
        if (step->kind == STEP_POINT_UNIFORM && (step->object = numbers[step->object]) == NO_OBJECT)
            *step = (Step){.kind = STEP_NOTHING};
}

static bool names_unit(const Step *step)
{
    return step->kind == STEP_BIND_TEXTURE || step->kind == STEP_BIND_SAMPLER ||
           step->kind == STEP_POINT_UNIFORM || step->kind == STEP_SET_UNIT_BIAS;
}

/* Numbers the units that the uniforms point to from 0, and leaves the others out. */
static void pack_units(const Cutter *cutter, FittingPart *part)
{
    const Scene *whole = cutter->whole;
    Scene *scene = part->scene;
    bool used[MAX_UNITS] = {false};
    int numbers[MAX_UNITS];
    for (int i = 0; i < scene->uniform_count; i++)
        used[scene->uniforms[i].unit] = true;
    EACH_STEP (step, scene) {
        used[step->unit] |= step->kind == STEP_POINT_UNIFORM && !cutter->by_unit;
        for (int i = 0; i < scene->uniform_count && step->kind == STEP_DRAW; i++)
            used[unit_at(scene, i, step)] = true;
    }

    /* A uniform that is gone may have been what put a texture there. */
    Step *steps = allocate(whole->uniform_count + scene->step_count, sizeof *steps);
    for (int i = 0; i < whole->uniform_count; i++)
        if (used[whole->uniforms[i].unit])
            steps[part->added_steps++] = (Step){STEP_BIND_TEXTURE, whole->uniforms[i].texture,
                                                .unit = whole->uniforms[i].unit};
    memcpy(steps + part->added_steps, scene->steps, (size_t)scene->step_count * sizeof *steps);
    free(scene->steps);
    scene->steps = steps;
    scene->step_count += part->added_steps;

    for (int unit = 0, count = 0; unit < MAX_UNITS; unit++)
        numbers[unit] = used[unit] ? count++ : NO_OBJECT;
    for (int i = 0; i < scene->uniform_count; i++)
        scene->uniforms[i].unit = numbers[scene->uniforms[i].unit];
    EACH_STEP (step, scene)
        if (names_unit(step) && (step->unit = numbers[step->unit]) == NO_OBJECT)
            *step = (Step){.kind = STEP_NOTHING};
}

static FittingPart cut_probes(const Cutter *cutter, const bool *kept)
{
    const Scene *whole = cutter->whole;
    FittingPart part = {scene_copy(whole), allocate(whole->probe_count, sizeof(int)), 0};
    for (int i = 0, count = 0; i < whole->probe_count; i++)
        if (kept[i])
            part.origins[count++] = i;
    keep_probes(part.scene, kept);
    drop_unused_uniforms(part.scene);
    pack_units(cutter, &part);
    return part;
}

static FittingPart cut(const Cutter *cutter, Items items)
{
    bool *kept = allocate(cutter->whole->probe_count, sizeof *kept);
    for (int i = 0; i < cutter->whole->probe_count; i++)
        kept[i] = item_of(cutter, i) & items;
    const FittingPart part = cut_probes(cutter, kept);
    free(kept);
    return part;
}

static void part_free(FittingPart *part)
{
    scene_free(part->scene);
    free(part->origins);
}

void parts_free(FittingParts *parts)
{
    while (parts->count)
        part_free(&parts->parts[--parts->count]);
}

/* Such an answer is about all the uniforms together, or about one that may be gone. */
static bool must_stay_whole(const Scene *scene)
{
    EACH_STEP (step, scene)
        if (step->kind == STEP_QUERY_TYPE || (step->kind == STEP_DRAW && step->checks_error))
            return true;
    return !count_steps(scene, STEP_DRAW);
}

static bool cut_to_fit(const Cutter *cutter, const Caps *caps, FittingParts *parts, Text *reason)
{
    const Scene *scene = cutter->whole;
    /* A picture has no probes until it is completed. */
    Items left = scene->probe_count ? 0 : 1, taken = 0;
    for (int i = 0; i < scene->probe_count; i++)
        left |= item_of(cutter, i);
    while (left) {
        const Items next = left & -left;
        FittingPart part = cut(cutter, taken | next);
        SCOPED_TEXT need = {};
        const bool fits = keeps_within_limits(part.scene, caps, taken ? &need : reason);
        if (!fits) {
            part_free(&part);
            if (!taken) {
                parts_free(parts);
                return false;
            }
            taken = 0;
            continue;
        }
        if (taken)
            part_free(&parts->parts[--parts->count]);
        parts->parts[parts->count++] = part;
        taken |= next;
        left &= ~next;
    }
    return true;
}

bool split_scene(const Scene *scene, const Caps *caps, FittingParts *parts, Text *reason)
{
    parts->count = 0;
    if (must_stay_whole(scene) && !keeps_within_limits(scene, caps, reason))
        return false;
    Cutter cutter = {.whole = scene};
    if (scene->kind == SCENE_BLOCK)
        lay_out(&scene->block, &cutter.layout);
    SCOPED_TEXT need = {};
    const bool fits = cut_to_fit(&cutter, caps, parts, &need);
    cutter.by_unit = count_steps(scene, STEP_POINT_UNIFORM);
    return fits || cut_to_fit(&cutter, caps, parts, reason);
}

/* Probes of one rank run the same text of the shader. Those with literals may each have their own.
 */
static int rank_of(const Cutter *cutter, int index)
{
    const Scene *scene = cutter->whole;
    const Probe *probe = &scene->probes[index];
    if (any_route(scene->route, LITERAL_OPERANDS) && scene->lookup_count == 1)
        return index;
    const int member =
        scene->kind == SCENE_BLOCK ? cutter->layout.leaves[probe->element.leaf].outer_member : 0;
    return member * MAX_LOOKUPS + probe->lookup;
}

bool halve_scene(const Scene *scene, FittingParts *parts)
{
    parts->count = 0;
    if (must_stay_whole(scene) || scene->kind == SCENE_PICTURE)
        return false;
    Cutter cutter = {.whole = scene};
    if (scene->kind == SCENE_BLOCK)
        lay_out(&scene->block, &cutter.layout);
    int low = INT_MAX, high = 0;
    for (int i = 0; i < scene->probe_count; i++) {
        const int rank = rank_of(&cutter, i);
        low = rank < low ? rank : low;
        high = rank > high ? rank : high;
    }
    /* One rank can still shed the lookups that have no probes. */
    const int count = low < high ? 2 : scene->lookup_count > 1;
    bool *kept = allocate(scene->probe_count, sizeof *kept);
    for (; parts->count < count; parts->count++) {
        for (int i = 0; i < scene->probe_count; i++)
            kept[i] = (rank_of(&cutter, i) > (low + high) / 2) == parts->count;
        Scene *part = (parts->parts[parts->count] = cut_probes(&cutter, kept)).scene;
        for (int i = part->lookup_count - 1; i >= 0; i--)
            if (!lookup_is_probed(part, i))
                remove_lookup(part, i);
    }
    free(kept);
    return count;
}
