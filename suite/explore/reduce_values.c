/* Reductions that take a value back to its default, or to one that comes earlier in its table. */
#include "suite/explore/bound.h"
#include "suite/explore/edit.h"
#include "suite/explore/reductions.h"
#include "suite/explore/traits.h"
#include "suite/model/range.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* Keeps a coordinate's place in its texel, and stays inside or as far outside as it was. */
static double in_other_extent(double at, int from, int to)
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
        aim.layer = least(aim.layer, (target->cube ? new.layers / CUBE_FACES : new.layers) - 1);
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

/* Applies a change to textures, functions or the stage, and keeps the probes on like texels. */
static bool with_aims_kept(Draft *draft, int index, bool (*change)(Draft *, int))
{
    Scene *scene = draft->scene, *old = scene_copy(scene);
    const bool changed = change(draft, index);
    if (changed && scene->kind == SCENE_BLOCK && scene_can_run(scene, draft->caps))
        probe_block(scene);
    Scene *bare = changed && scene->kind == SCENE_PROBES ? scene_copy(scene) : NULL;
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
    if (bare)
        scene_free(bare);
    scene_free(old);
    return changed;
}

#define KEEPING_AIMS(name)                                                                         \
    static bool name##_only(Draft *draft, int index);                                              \
    static bool name(Draft *draft, int index)                                                      \
    {                                                                                              \
        return with_aims_kept(draft, index, name##_only);                                          \
    }                                                                                              \
    static bool name##_only(Draft *draft, int index)

static bool change_builtin(Lookup *lookup, Api api, Target target, ResultKind result,
                           unsigned takes)
{
    const Builtin *builtin =
        find_builtin(api, target, result == RESULT_LEGACY ? RESULT_FLOAT : result, takes);
    if (builtin)
        lookup->builtin = *builtin;
    return builtin;
}

bool move_to_api(Scene *scene, Api api)
{
    for (Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        if (texture->format == usual_format(scene->api))
            texture->format = usual_format(api);
    scene->api = api;
    for (Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count; lookup++)
        if (!change_builtin(lookup, api, lookup_target(scene, lookup), lookup->builtin.result,
                            lookup->builtin.takes))
            return false;
    return true;
}

enum { SCENE_FLAGS = 6 };

static int each_flag(const Draft *draft)
{
    (void)draft;
    return SCENE_FLAGS;
}

static bool drop_flag(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    bool *const flags[] = {&scene->exact, &scene->whole_vector, &scene->mediump,
                           &scene->vector_first[MATRIX_LIGHT], &scene->vector_first[MATRIX_BIAS]};
    /* What a snippet must do can hang on a requirement that nothing else in it shows. */
    return index < COUNT(flags) ? RESET(*flags[index], false)
                                : scene->kind != SCENE_BUILD && RESET(scene->required, 0);
}

KEEPING_AIMS(lower_stage)
{
    (void)index;
    if (draft->variant == STAGE_VERTEX && RESET(draft->scene->way[HOW_STAGES], USUAL_WAY)) {
        draft->scene->stage = STAGE_VERTEX;
        return true;
    }
    return (int)draft->scene->stage > draft->variant &&
           RESET(draft->scene->stage, (Stage)draft->variant);
}

static int each_lookup(const Draft *draft)
{
    return draft->scene->lookup_count;
}

/* What a function gives up, and what it takes in exchange. */
static const struct {
    bool becomes_float;
    unsigned loses, gains;
} exchanges[] = {
    {true, ~0U, 0},
    {false, ~0U, 0},
    {true, 0, 0},
    {false, TAKES_W, 0},
    {false, TAKES_BIAS, 0},
    {false, TAKES_OFFSET, 0},
    {false, TAKES_LOD, 0},
    {false, TAKES_GRADIENTS, 0},
    {false, TAKES_GRADIENTS, TAKES_LOD},
    {false, TAKES_VARIABLE_OFFSET | TAKES_FOUR_OFFSETS, TAKES_OFFSET},
    {false, 0, 0},
};

KEEPING_AIMS(simplify_function)
{
    Lookup *lookup = &draft->scene->lookups[index];
    const Builtin old = lookup->builtin;
    const unsigned loses = exchanges[draft->variant].loses & old.takes;
    const bool to_float = exchanges[draft->variant].becomes_float;
    change_builtin(lookup, draft->scene->api, lookup_target(draft->scene, lookup),
                   to_float ? RESULT_FLOAT : old.result,
                   (old.takes & ~loses) | (loses ? exchanges[draft->variant].gains : 0));
    return lookup->builtin.name != old.name;
}

static bool use_all_components(Draft *draft, int index)
{
    return RESET(draft->scene->lookups[index].components, 0U);
}

static int each_target(const Draft *draft)
{
    (void)draft;
    return TARGET_COUNT;
}

static void retarget_texture(Scene *scene, int texture, Target target)
{
    Texture shape = scene->textures[texture];
    const TargetInfo *from = &targets[shape.target], *to = &targets[target];
    const int faces = from->cube && !to->cube ? CUBE_FACES : 1;
    shape.target = target;
    shape.layers = to->arrayed ? shape.layers / faces : 0;
    shape.view.layer /= faces;
    shape.levels = shape.levels > 1 && !shape.view.used ? ALL_LEVELS : shape.levels;
    reshape_texture(scene, texture, shape);
}

/* Only to a target that the old one is a special kind of. */
KEEPING_AIMS(simplify_target)
{
    Scene *scene = draft->scene;
    const Target from = (Target)index, to = (Target)draft->variant;
    const bool earlier = to < from || (from == TARGET_1D_ARRAY && to == TARGET_2D_ARRAY);
    if (!earlier || to == TARGET_RECT || targets[to].arrayed > targets[from].arrayed ||
        (targets[to].coordinates == 1 && targets[from].coordinates > 1))
        return false;
    Lookup lookups[MAX_LOOKUPS];
    memcpy(lookups, scene->lookups, sizeof lookups);
    for (Lookup *lookup = lookups; lookup < lookups + scene->lookup_count; lookup++)
        if (lookup_target(scene, lookup) == from && !lookup->builtin.on[to] &&
            !change_builtin(lookup, scene->api, to, lookup->builtin.result, lookup->builtin.takes))
            return false;
    memcpy(scene->lookups, lookups, sizeof lookups);
    bool changed = false;
    for (int i = 0; i < scene->uniform_count; i++)
        changed |= scene->uniforms[i].target == from && RESET(scene->uniforms[i].target, to);
    for (int i = 0; i < scene->texture_count; i++) {
        if (scene->textures[i].target != from)
            continue;
        retarget_texture(scene, i, to);
        changed = true;
    }
    EACH_STEP (step, scene)
        if (changed && step->layer >= scene->textures[step->object].layers)
            step->layer = 0;
    return changed;
}

static bool lower_format(Draft *draft, int index)
{
    Texture *texture = &draft->scene->textures[index];
    const Format usual = usual_format(draft->scene->api);
    const Format format = draft->variant ? (Format)draft->variant : usual;
    if (texture->format == usual || (draft->variant && format >= texture->format))
        return false;
    if (formats[format].layout != formats[texture->format].layout)
        texture->type = TOKEN_NONE;
    return RESET(texture->format, format);
}

static bool lower_type(Draft *draft, int index)
{
    Texture *texture = &draft->scene->textures[index];
    return texture->type && upload_type(texture) > &upload_types[draft->variant] &&
           RESET(texture->type, upload_types[draft->variant].token);
}

/* The variant is the way that is offered in exchange. */
static bool lower_way(Draft *draft, int index)
{
    const Way way = (Way)draft->variant;
    (void)index;
    return way && draft->scene->way[ways[way].how] > way &&
           RESET(draft->scene->way[ways[way].how], way);
}

static bool view_original_directly(Scene *scene, Texture *view)
{
    const Texture *between = &scene->textures[view->view.of];
    if (!view->view.used || !between->view.used)
        return false;
    view->view.of = between->view.of;
    view->view.level += between->view.level;
    view->view.layer += between->view.layer;
    return true;
}

enum {
    NO_VIEW,
    ONE_VIEW,
    NO_FLAW,
    OWN_TYPE,
    MUTABLE,
    FILLED,
    PATTERN,
    VIEW_LAYER,
    VIEW_LAYER_ONE,
    PROPERTIES
};

static bool drop_property(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    Texture *texture = &scene->textures[index], shape = *texture;
    switch (draft->variant) {
    case ONE_VIEW:
        return view_original_directly(scene, texture);
    case NO_FLAW:
        return RESET(texture->flaw, FLAW_NONE);
    case OWN_TYPE:
        return RESET(texture->type, TOKEN_NONE);
    case MUTABLE:
        return RESET(texture->immutable, false);
    case VIEW_LAYER:
        return RESET(texture->view.layer, 0);
    case VIEW_LAYER_ONE:
        return texture->view.layer && RESET(texture->view.layer, 1);
    case PATTERN:
        if (shape.blank || shape.view.used)
            return false;
        shape.depths = duplicate(texture->depths, texel_count(texture), sizeof(float));
        fill_with_grain(scene, index, 1);
        const bool differs = memcmp((void *)shape.depths, (void *)texture->depths,
                                    (size_t)texel_count(texture) * sizeof(float)) != 0;
        free(shape.depths);
        return differs;
    default:
        if (!(draft->variant == FILLED ? RESET(shape.blank, false) : shape.view.used))
            return false;
        shape.immutable |= shape.view.used;
        shape.type = scene->textures[shape.view.used ? shape.view.of : index].type;
        memset(&shape.view, 0, sizeof shape.view);
        reshape_texture(scene, index, shape);
        return true;
    }
}

static void keep_steps_inside(Scene *scene, int texture)
{
    const Texture *shape = &scene->textures[texture];
    EACH_STEP (step, scene) {
        if (step->object != texture)
            continue;
        step->level = step->level < shape->levels ? step->level : shape->levels - 1;
        step->layer = step->layer < shape->layers ? step->layer : shape->layers - 1;
    }
}

KEEPING_AIMS(view_from_level_0)
{
    Texture *view = &draft->scene->textures[index];
    if (!RESET(view->view.level, 0))
        return false;
    view->width = draft->scene->textures[view->view.of].width;
    view->height = draft->scene->textures[view->view.of].height;
    return true;
}

enum { ONE_LEVEL, ONE_LAYER, TWO_LAYERS, THREE_LAYERS, FIRST_SIZE, SIZES = 6 };

KEEPING_AIMS(shrink_texture)
{
    static const int sizes[SIZES] = {2, 4, 8, 16, 3, 5};
    Scene *scene = draft->scene;
    const Texture old = scene->textures[index];
    const TargetInfo *target = &targets[old.target];
    Texture shape = old;
    if (draft->variant == ONE_LEVEL) {
        if (!RESET(shape.levels, 1))
            return false;
        EACH_STEP (step, scene)
            if (step_sets(step, PARAM_MIN_FILTER) && step->value == TOKEN_NEAREST_MIPMAP_NEAREST &&
                (step->object == index || step->kind == STEP_SET_SAMPLER))
                step->value = TOKEN_NEAREST;
    } else if (draft->variant < FIRST_SIZE) {
        shape.layers = (draft->variant - ONE_LEVEL) * (target->cube ? CUBE_FACES : 1);
        if (shape.layers >= old.layers)
            return false;
    } else {
        const int size = sizes[draft->variant - FIRST_SIZE];
        const bool was_odd = (old.width & (old.width - 1)) || (old.height & (old.height - 1));
        const bool smaller = size * (target->coordinates == 1 ? 1 : size) < old.width * old.height;
        if (size & (size - 1) ? !(was_odd && smaller) : !(was_odd || smaller))
            return false;
        shape.width = shape.height = size;
        shape.levels = old.levels > 1 ? ALL_LEVELS : 1;
    }
    reshape_texture(scene, index, shape);
    keep_steps_inside(scene, index);
    return true;
}

static int each_uniform(const Draft *draft)
{
    return draft->scene->uniform_count;
}

static void swap_units(int *unit, int a, int b)
{
    *unit = *unit == a ? b : *unit == b ? a : *unit;
}

/* The default is the uniform's own number. */
static bool use_own_unit(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    const int unit = scene->uniforms[index].unit;
    if (unit <= index)
        return false;
    for (int i = 0; i < scene->uniform_count; i++)
        swap_units(&scene->uniforms[i].unit, unit, index);
    EACH_STEP (step, scene)
        for (const Field *field = step_kinds[step->kind].fields; field->key; field++)
            if (field->offset == offsetof(Step, unit))
                swap_units(&step->unit, unit, index);
    return true;
}

static bool make_shadow_sampler(Draft *draft, int index)
{
    return RESET(draft->scene->uniforms[index].plain, false);
}

enum { MAX_STEP_FIELDS = 6 };

static bool drop_step_field(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    const Field *field = step_kinds[step->kind].fields;
    for (int i = 0; i < draft->variant && field->key; i++)
        field++;
    if (!field->key || field->positional)
        return false;
    if (field->type == FIELD_FLAG)
        return RESET(*((bool *)step + field->offset), false);
    return (field->type == FIELD_INTEGER || field->type == FIELD_CHOICE) &&
           RESET(*step_integer(step, field), 0);
}

static bool clear_instead(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    if (step->kind != STEP_DRAW_DEPTH && step->kind != STEP_BLIT_DEPTH)
        return false;
    *step = (Step){.kind = STEP_CLEAR_DEPTH,
                   .object = step->object,
                   .level = step->level,
                   .layer = step->layer,
                   .value = 0.75};
    return true;
}

/* For swizzles and modes, whose values are much alike. A function or a wrap mode says more as it
 * is. */
static bool lower_token(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    const ParamChoice *choice =
        step_sets(step, step->param) ? find_choice(step->param, step->value) : NULL;
    if (!choice || step->param < PARAM_SWIZZLE_R ||
        choice - parameters[step->param].choices <= draft->variant)
        return false;
    const double token = parameters[step->param].choices[draft->variant].token;
    return token != parameters[step->param].initial && RESET(step->value, token);
}

static bool wrap_s_instead(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    return (step_sets(step, PARAM_WRAP_T) || step_sets(step, PARAM_WRAP_R)) &&
           step->value != TOKEN_CLAMP_TO_EDGE && RESET(step->param, PARAM_WRAP_S);
}

static bool moves_lod(const Step *step)
{
    return step_sets(step, PARAM_MIN_LOD) || step_sets(step, PARAM_LOD_BIAS) ||
           step_sets(step, PARAM_BASE_LEVEL) || step->kind == STEP_SET_UNIT_BIAS;
}

static bool set_to_one(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    return (moves_lod(step) || step_sets(step, PARAM_MAX_LEVEL) ||
            step_sets(step, PARAM_MAX_LOD)) &&
           RESET(step->value, 1);
}

/* Where a setting serves only to reach a level above 0, the probes can do that themselves. */
static bool aim_at_level_instead(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    if (!moves_lod(&scene->steps[index]) || scene->kind != SCENE_PROBES)
        return false;
    remove_step(scene, index);
    Bound *bounds = bound_textures(scene, draft->caps);
    for (int i = 0; i < scene->probe_count; i++) {
        Aim aim = aim_of(scene, &scene->probes[i], &bounds[i]);
        aim.u = aim.v = 0.5;
        aim.lod = aim.level = 1;
        aim.slope = SLOPE_U_X;
        aim_again(scene, &scene->probes[i], &bounds[i], aim);
    }
    free(bounds);
    return true;
}

static int each_pass(const Draft *draft)
{
    return draft->scene->pass_count;
}

enum { PASS_SETTINGS = 9 };

static bool drop_pass_setting(Draft *draft, int index)
{
    DepthPass *pass = &draft->scene->passes[index];
    const int n = draft->variant;
    if (n == 0 && RESET(pass->writes_frag_depth, false)) {
        pass->frag_depth = 0;
        return true;
    }
    return (n == 1 && RESET(pass->test, TOKEN_LESS)) || (n == 2 && RESET(pass->near, 0)) ||
           (n == 3 && RESET(pass->far, 1)) || (n == 4 && RESET(pass->zero_to_one, false)) ||
           (n == 5 && RESET(pass->upper_left, false)) || (n == 6 && RESET(pass->offset_clamp, 0)) ||
           (n == 7 && RESET(pass->offset_factor, 0)) || (n == 8 && RESET(pass->offset_units, 0));
}

/* Where no probe can go, the operands of each are not worth a try. */
static int each_of_few_probes(const Draft *draft)
{
    const Scene *scene = draft->scene;
    return scene->kind == SCENE_PROBES && scene->probe_count <= 16 ? scene->probe_count : 0;
}

/* A probe that only has to be there, as in an earlier draw, needs no lookup of its own. */
static bool copy_last_probe(Draft *draft, int index)
{
    Probe *probes = draft->scene->probes;
    const Probe last = probes[draft->scene->probe_count - 1];
    if (probes[index].lookup == last.lookup)
        return false;
    probes[index] = last;
    return true;
}

KEEPING_AIMS(share_last_sampler)
{
    Scene *scene = draft->scene;
    return scene->probe_count &&
           RESET(scene->lookups[index].uniform,
                 probe_lookup(scene, &scene->probes[scene->probe_count - 1])->uniform);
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
    if (draft->variant == OFFSET)
        return RESET(probe->offset[0], 0) + RESET(probe->offset[1], 0);
    if (draft->variant == SIDE)
        return builtin_compares(&lookup->builtin) && probe->side == SIDE_GIVEN &&
               RESET(probe->side, SIDE_BELOW);
    Bound *bounds = bound_textures(scene, draft->caps);
    const Texture shape = from_base_level(&bounds[index]);
    Aim aim = aim_of(scene, probe, &bounds[index]);
    const bool changed = simplify_aim(&aim, draft->variant, &shape,
                                      lookup->builtin.result == RESULT_GATHER ? 1 : 0.5);
    if (changed)
        aim_again(scene, probe, &bounds[index], aim);
    free(bounds);
    return changed;
}

const Reduction value_reductions[] = {
    {each_flag, drop_flag, 0},
    {just_one, lower_stage, STAGE_VERTEX + 1},
    {each_of_few_probes, copy_last_probe, 0},
    {each_lookup, share_last_sampler, 0},
    {each_lookup, use_all_components, 0},
    {each_lookup, simplify_function, COUNT(exchanges)},
    {each_texture, view_from_level_0, 0},
    {each_target, simplify_target, TARGET_COUNT},
    {each_texture, drop_property, PROPERTIES},
    {each_texture, lower_format, FORMAT_COUNT},
    {each_texture, lower_type, TYPE_COUNT},
    {just_one, lower_way, WAY_COUNT},
    {each_uniform, use_own_unit, 0},
    {each_uniform, make_shadow_sampler, 0},
    {each_step, drop_step_field, MAX_STEP_FIELDS},
    {each_step, aim_at_level_instead, 0},
    {each_step, set_to_one, 0},
    {each_step, lower_token, MAX_CHOICES},
    {each_step, clear_instead, 0},
    {each_step, wrap_s_instead, 0},
    {each_pass, drop_pass_setting, PASS_SETTINGS},
    {each_of_few_probes, simplify_operand, OPERANDS},
    {each_texture, shrink_texture, FIRST_SIZE + SIZES},
    {0},
};
