/* Reductions of the textures that a scene starts with. */
#include "suite/fuzz/edit.h"
#include "suite/fuzz/shrink/reductions.h"
#include "suite/scene/build/arrange.h"
#include "suite/util/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

static bool has_sampler(const Scene *scene, Target target)
{
    for (int i = 0; i < scene->uniform_count; i++)
        if (scene->uniforms[i].target == target)
            return true;
    return false;
}

/* Only to a target that the old one is a special kind of. But beside a 2D sampler, all that a bug
 * needs may be one of another type, and the 2D array stands for those. */
static bool simplify_target(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    const Target from = scene->textures[index].target, to = (Target)draft->variant;
    const bool is_one_layer = !targets[to].arrayed && to != TARGET_RECT &&
                              targets[to].coordinates == targets[from].coordinates;
    const bool plainer =
        to == TARGET_2D || (targets[from].arrayed && (to == TARGET_2D_ARRAY || is_one_layer));
    const bool just_another =
        to == TARGET_2D_ARRAY && from != TARGET_2D && has_sampler(scene, TARGET_2D);
    if (from == to || (!plainer && !just_another))
        return false;
    Lookup lookups[MAX_LOOKUPS];
    memcpy(lookups, scene->lookups, sizeof lookups);
    for (Lookup *lookup = lookups; lookup < lookups + scene->lookup_count; lookup++)
        if (lookup_target(scene, lookup) == from && !has_requirements(lookup->builtin.on[to]) &&
            !change_builtin(lookup, scene->api, to, lookup->builtin.result, lookup->builtin.takes))
            return false;
    memcpy(scene->lookups, lookups, sizeof lookups);
    for (int i = 0; i < scene->uniform_count; i++)
        if (scene->uniforms[i].target == from)
            scene->uniforms[i].target = to;
    for (int i = 0; i < scene->texture_count; i++)
        if (scene->textures[i].target == from)
            retarget_texture(scene, i, to);
    EACH_STEP (step, scene)
        if (step->layer && step->layer >= scene->textures[step->object].layers)
            step->layer = 0;
    return true;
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
    NO_MIPMAPS_INSTEAD_OF_FLAW,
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
    case NO_MIPMAPS_INSTEAD_OF_FLAW: /* which is the plainest way to be incomplete */
        if (!RESET(shape.flaw, FLAW_NONE))
            return false;
        shape.levels = 1;
        reshape_texture(scene, index, shape);
        return true;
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

/* For a bug that needs a depth of 0 or 1, which the variant is. The pattern has neither. */
static bool fill_with_extreme(Draft *draft, int index)
{
    const Texture *texture = &draft->scene->textures[index];
    bool has_it = false;
    for (int i = texture->depths && !texture->blank ? texel_count(texture) : 0; i-- > 0;)
        has_it |= draft->variant ? texture->depths[i] >= 1 : texture->depths[i] <= 0;
    if (!has_it || (is_even(texture) && texture->depths[0] == (float)draft->variant))
        return false;
    fill_evenly(draft->scene, index, draft->variant);
    return true;
}

/* For one that needs the low bits of a depth. An even texture keeps them when it is resized. */
static bool fill_with_first_depth(Draft *draft, int index)
{
    const Texture *texture = &draft->scene->textures[index];
    if (!texture->depths || texture->blank || texel_count(texture) == 1 || is_even(texture) ||
        fmod(texture->depths[0], 0x1p-6) == 0)
        return false;
    fill_evenly(draft->scene, index, texture->depths[0]);
    return true;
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

static bool view_from_level_0(Draft *draft, int index)
{
    Texture *view = &draft->scene->textures[index];
    if (!RESET(view->view.level, 0))
        return false;
    view->width = draft->scene->textures[view->view.of].width;
    view->height = draft->scene->textures[view->view.of].height;
    return true;
}

enum { ONE_LEVEL, ONE_LAYER, TWO_LAYERS, THREE_LAYERS, FIRST_SIZE, SIZES = 6 };

static bool shrink_texture(Draft *draft, int index)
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
        const bool was_odd = has_odd_size(&old);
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

const Reduction texture_reductions[] = {
    {PART_TEXTURE, view_from_level_0, 0, true},
    {PART_TEXTURE, simplify_target, TARGET_COUNT, true},
    {PART_TEXTURE, drop_property, PROPERTIES, false},
    {PART_TEXTURE, fill_with_extreme, 2, false},
    {PART_TEXTURE, fill_with_first_depth, 0, false},
    {PART_TEXTURE, lower_format, FORMAT_COUNT, false},
    {PART_TEXTURE, lower_type, TYPE_COUNT, false},
    {0},
};

const Reduction size_reductions[] = {
    {PART_TEXTURE, shrink_texture, FIRST_SIZE + SIZES, true},
    {0},
};
