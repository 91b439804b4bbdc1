/* Reductions that take parts out of a scene. */
#include "suite/fuzz/bound.h"
#include "suite/fuzz/edit.h"
#include "suite/fuzz/shrink/reductions.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

bool reset_item(const Field *fields, int n, void *record, const void *defaults)
{
    for (; fields->key && n >= field_length(fields); fields++)
        n -= field_length(fields);
    if (!fields->key || memcmp(field_item(fields, record, n), field_item(fields, defaults, n),
                               item_size(fields)) == 0)
        return false;
    memcpy(field_item(fields, record, n), field_item(fields, defaults, n), item_size(fields));
    return true;
}

static bool is_matrix_step(const Step *step)
{
    return step->kind == STEP_LOAD_MATRIX || step->kind == STEP_STORE_BLOCK ||
           step->kind == STEP_QUERY_MEMBER || step->kind == STEP_QUERY_BLOCK_SIZE;
}

/* The probes keep the operands that the matrices or the block gave them. */
static bool give_operands_directly(Draft *draft, int)
{
    Scene *scene = draft->scene;
    if (scene->kind == SCENE_BUILD || (scene->kind == SCENE_PROBES && !scene->block.member_count))
        return false;
    scene->kind = SCENE_PROBES;
    scene->block = (Block){};
    scene->picture = (Picture){};
    memset(scene->vector_first, 0, sizeof scene->vector_first);
    for (int i = scene->step_count - 1; i >= 0; i--)
        if (is_matrix_step(&scene->steps[i]))
            remove_step(scene, i);
    for (int i = 0; i < scene->probe_count; i++) {
        scene->probes[i].element = (Element){};
        scene->probes[i].world = (Vector){};
    }
    return true;
}

static bool drop_probe(Draft *draft, int probe)
{
    if (draft->scene->kind == SCENE_PICTURE)
        return false;
    remove_probe(draft->scene, probe);
    return true;
}

static bool drop_route(Draft *draft, int how)
{
    return RESET(draft->scene->route[how], USUAL_ROUTE);
}

static bool drop_part(Draft *draft, int index)
{
    return remove_part(draft->scene, draft->part, index);
}

static bool is_binding_or_setting(const Step *step)
{
    return (step_sets(step, step->param) && !step->checks_error) ||
           step->kind == STEP_BIND_TEXTURE || step->kind == STEP_BIND_SAMPLER ||
           step->kind == STEP_POINT_UNIFORM || step->kind == STEP_RECREATE_SAMPLER;
}

/* A setting that raises an error, or crashes, need not be in force for any probe. */
enum { DROP_ALL_SETTINGS, KEEP_TEXTURE_SETTINGS, HISTORY_VARIANTS };

/* Sets up directly what the last probe sees, in place of the history that led to it. */
static bool skip_history(Draft *draft, int)
{
    Scene *scene = draft->scene;
    bool roundabout = false;
    EACH_STEP (step, scene)
        roundabout |= is_binding_or_setting(step) && step->kind != STEP_SET_TEXTURE;
    if (!scene->probe_count || !roundabout)
        return false;
    const Bound last = probe_bound(scene, draft->caps, scene->probe_count - 1);
    if (last.texture == NO_OBJECT)
        return false;
    scene->uniforms[probe_lookup(scene, &scene->probes[scene->probe_count - 1])->uniform].texture =
        last.texture;
    for (int i = scene->step_count - 1; i >= 0; i--)
        if (is_binding_or_setting(&scene->steps[i]) &&
            (draft->variant == DROP_ALL_SETTINGS || scene->steps[i].kind != STEP_SET_TEXTURE))
            remove_step(scene, i);
    for (int param = PARAM_COUNT - 1; param >= 0; param--)
        if (last.value[param] != initial_value(last.shape.target, (Param)param))
            insert_setting(scene, 0, STEP_SET_TEXTURE, last.texture, (Param)param,
                           last.value[param]);
    return true;
}

/* The texture starts as the step would leave it. */
static bool start_with_source(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    const Step step = scene->steps[index];
    if (step.kind == STEP_GENERATE_MIPMAP && !scene->textures[step.object].view.used) {
        Texture mipmapped = scene->textures[step.object];
        mipmapped.levels = ALL_LEVELS;
        reshape_texture(scene, step.object, mipmapped);
        remove_step(scene, index);
        return true;
    }
    if (step.kind != STEP_UPLOAD && step.kind != STEP_RESPECIFY &&
        step.kind != STEP_RECREATE_TEXTURE)
        return false;
    Texture source = scene->textures[step.source];
    source.depths = duplicate(source.depths, texel_count(&source), sizeof(float));
    free(scene->textures[step.object].depths);
    scene->textures[step.object] = source;
    remove_step(scene, index);
    return true;
}

static const Texture *shape_set_by(const Scene *scene, const Step *step)
{
    const int first_read = scene->uniform_count ? scene->uniforms[0].texture : 0;
    return &scene->textures[step->kind == STEP_SET_TEXTURE ? step->object : first_read];
}

static bool sets_first(const Scene *scene, const Step *step)
{
    return step_sets(step, step->param) && !step->checks_error && first_like(scene, step) == step;
}

static bool needs_setting(const Texture *shape, const Step *step)
{
    const Target target = step->kind == STEP_SET_SAMPLER ? TARGET_2D : shape->target;
    return usual_value(shape, step->param) != initial_value(target, step->param);
}

static bool drop_step(Draft *draft, int index)
{
    const Step *step = &draft->scene->steps[index];
    if (draft->keeps_usual_state && sets_first(draft->scene, step) &&
        needs_setting(shape_set_by(draft->scene, step), step))
        return false;
    remove_step(draft->scene, index);
    return true;
}

static bool set_usual_value(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    if (!draft->keeps_usual_state || !sets_first(draft->scene, step))
        return false;
    const Texture *shape = shape_set_by(draft->scene, step);
    return needs_setting(shape, step) && !is_usual_value(shape, step->param, step->value) &&
           RESET(step->value, usual_value(shape, step->param));
}

/* For a parameter of the last probe that is still at an initial value which is not the usual one.
 */
static bool add_usual_value(Draft *draft, int)
{
    Scene *scene = draft->scene;
    const Param param = (Param)draft->variant;
    if (!draft->keeps_usual_state || !scene->probe_count)
        return false;
    const Bound last = probe_bound(scene, draft->caps, scene->probe_count - 1);
    if (last.texture == NO_OBJECT || is_usual_value(&last.shape, param, last.value[param]))
        return false;
    Step usual = {.kind = last.by_sampler ? STEP_SET_SAMPLER : STEP_SET_TEXTURE,
                  .object = last.texture,
                  .param = param,
                  .value = usual_value(&last.shape, param)};
    if (!needs_setting(&last.shape, &usual))
        return false;
    for (int i = 0; i < last.draw && last.by_sampler; i++)
        if (scene->steps[i].kind == STEP_BIND_SAMPLER && scene->steps[i].unit == last.unit)
            usual.object = scene->steps[i].object;
    const Step *set = first_like(scene, &usual);
    if (set && set < scene->steps + last.draw)
        return false;
    insert_step(scene, last.draw, usual);
    return true;
}

/* A change that comes after a draw moves ahead of it. */
static bool drop_earlier_setting(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    const Step step = scene->steps[index];
    if (!step_sets(&step, step.param) || step.checks_error ||
        sets_first(scene, &scene->steps[index]))
        return false;
    *first_like(scene, &step) = step;
    remove_step(scene, index);
    return true;
}

/* For a step that does its harm whether or not anything has been drawn. */
static bool move_before_draws(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    const Step step = scene->steps[index];
    int first = 0;
    while (first < index && scene->steps[first].kind != STEP_DRAW)
        first++;
    if (first == index || step.kind == STEP_DRAW)
        return false;
    remove_step(scene, index);
    insert_step(scene, first, step);
    return true;
}

static void follow_leaves(Scene *scene, const Layout *before)
{
    Layout after;
    lay_out(&scene->block, &after);
    for (int i = scene->step_count - 1; i >= 0; i--) {
        Step *step = &scene->steps[i];
        if (step->kind != STEP_QUERY_MEMBER)
            continue;
        const Leaf *leaf = find_leaf(&after, before->leaves[step->object].path);
        if (leaf)
            step->object = (int)(leaf - after.leaves);
        else
            remove_step(scene, i);
    }
    if (scene->kind == SCENE_BLOCK) {
        fill_block(&scene->block);
        probe_block(scene);
    }
}

enum { DROP_MEMBER, DROP_ARRAY, DROP_ORDER, DROP_STRUCT, MAKE_FLOAT, DROP_PLACE, MEMBER_VARIANTS };

static bool cut_member(Block *block, int index, bool keeps_inner)
{
    Member *members = block->members;
    int end = index + 1;
    while (end < block->member_count && members[end].depth > members[index].depth)
        members[end++].depth -= keeps_inner;
    const bool alone = (!index || members[index - 1].depth < members[index].depth) &&
                       (end == block->member_count || members[end].depth < members[index].depth);
    if (keeps_inner ? members[index].rows : alone)
        return false;
    end = keeps_inner ? index + 1 : end;
    memmove(&members[index], &members[end], (size_t)(block->member_count - end) * sizeof *members);
    block->member_count -= end - index;
    return true;
}

static bool simplify_member(Draft *draft, int index)
{
    Block *block = &draft->scene->block;
    Member *member = &block->members[index];
    Layout before;
    lay_out(block, &before);
    const bool changed =
        draft->variant == DROP_ARRAY   ? RESET(member->inner_array, 0) || RESET(member->array, 0)
        : draft->variant == DROP_PLACE ? RESET(member->align, 0) || RESET(member->offset, 0)
        : draft->variant == MAKE_FLOAT ? RESET(member->scalar, SCALAR_FLOAT)
        : draft->variant == DROP_ORDER ? RESET(member->order, ORDER_INHERITED)
                                       : cut_member(block, index, draft->variant == DROP_STRUCT);
    if (changed)
        follow_leaves(draft->scene, &before);
    return changed;
}

static bool drop_qualifier(Draft *draft, int)
{
    static const Block defaults;
    Layout before;
    lay_out(&draft->scene->block, &before);
    const bool changed = reset_item(block_fields, draft->variant, &draft->scene->block, &defaults);
    if (changed)
        follow_leaves(draft->scene, &before);
    return changed;
}

static bool drop_polygon(Draft *draft, int index)
{
    DepthPass *pass = &draft->scene->passes[index];
    if (draft->variant >= pass->polygon_count)
        return false;
    pass->polygons[draft->variant] = pass->polygons[--pass->polygon_count];
    return true;
}

const Reduction structure_reductions[] = {
    {PART_PROBE, drop_probe, 0, false},
    {PART_ROUTE, drop_route, 0, false},
    {PART_WHOLE, give_operands_directly, 0, false},
    {PART_LOOKUP, drop_part, 0, false},
    {PART_UNIFORM, drop_part, 0, false},
    {PART_WHOLE, skip_history, HISTORY_VARIANTS, false},
    {PART_TEXTURE, drop_part, 0, false},
    {PART_SAMPLER, drop_part, 0, false},
    {PART_PASS, drop_part, 0, false},
    {PART_SNIPPET, drop_part, 0, false},
    {PART_STEP, drop_step, 0, false},
    {PART_STEP, drop_earlier_setting, 0, false},
    {PART_STEP, move_before_draws, 0, false},
    {PART_STEP, start_with_source, 0, false},
    {PART_STEP, set_usual_value, 0, false},
    {PART_WHOLE, add_usual_value, PARAM_COUNT, false},
    {PART_MEMBER, simplify_member, MEMBER_VARIANTS, false},
    {PART_BLOCK, drop_qualifier, MAX_ITEMS, false},
    {PART_PASS, drop_polygon, MAX_POLYGONS, false},
    {0},
};
