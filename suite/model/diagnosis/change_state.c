/* Mistakes in texture, sampler and rendering state. */
#include "suite/model/diagnosis/changes.h"
#include "suite/model/model.h"
#include "suite/scene/build/arrange.h"
#include "suite/util/memory.h"

/* Gives each object's initial value a step, which can then be changed like any other. */
static void spell_out(Scene *scene, Param param)
{
    Step step = {.kind = STEP_SET_TEXTURE, .param = param, .value = parameters[param].initial};
    for (step.object = 0; step.object < scene->texture_count; step.object++)
        insert_step(scene, 0, step);
    step.kind = STEP_SET_SAMPLER;
    for (step.object = 0; step.object < scene->sampler_object_count; step.object++)
        insert_step(scene, 0, step);
}

static void force(Scene *scene, Param param, double value)
{
    spell_out(scene, param);
    EACH_STEP (step, scene)
        if (step_sets(step, param))
            step->value = value;
}

/* The low three bits of a function's token say whether less, equal and greater pass. */
SCENE_CHANGE(flip_function)
{
    spell_out(scene, PARAM_FUNC);
    EACH_STEP (step, scene) {
        if (!step_sets(step, PARAM_FUNC))
            continue;
        const int bits = (int)step->value & 7, mirrored = (bits & 2) | bits >> 2 | (bits & 1) << 2;
        const int flipped[] = {
            [FLIP_OPERANDS] = mirrored, [FLIP_RESULT] = bits ^ 7, [FLIP_TIE] = bits ^ 2};
        step->value = TOKEN_NEVER + flipped[argument];
    }
}

SCENE_CHANGE(force_function)
{
    force(scene, PARAM_FUNC, argument);
}

SCENE_CHANGE(force_wrap)
{
    force(scene, PARAM_WRAP_S, argument);
    force(scene, PARAM_WRAP_T, argument);
}

SCENE_CHANGE(wrap_t_like_s)
{
    EACH_STEP (step, scene) {
        if (!step_sets(step, PARAM_WRAP_T))
            continue;
        EACH_STEP (other, scene)
            if (step_sets(other, PARAM_WRAP_S) && other->kind == step->kind &&
                other->object == step->object)
                step->value = other->value;
    }
}

SCENE_CHANGE(border_as_edge)
{
    EACH_STEP (step, scene)
        if ((step_sets(step, PARAM_WRAP_S) || step_sets(step, PARAM_WRAP_T)) &&
            step->value == TOKEN_CLAMP_TO_BORDER)
            step->value = TOKEN_CLAMP_TO_EDGE;
}

SCENE_CHANGE(ignore_parameter)
{
    force(scene, (Param)argument, parameters[argument].initial);
}

static void copy_to_sampler(Scene *scene, Param param, int texture, int sampler)
{
    double value = parameters[param].initial;
    EACH_STEP (step, scene)
        if (step_sets(step, param) && step->kind == STEP_SET_TEXTURE && step->object == texture)
            value = step->value;
    EACH_STEP (step, scene)
        if (step_sets(step, param) && step->kind == STEP_SET_SAMPLER && step->object == sampler)
            step->value = value;
}

/* Each sampler object gets the value of the texture that it shares a unit with. */
SCENE_CHANGE(take_from_texture)
{
    int texture_on[MAX_UNITS] = {};
    for (int i = 0; i < scene->uniform_count; i++)
        texture_on[scene->uniforms[i].unit] = scene->uniforms[i].texture;
    spell_out(scene, (Param)argument);
    EACH_STEP (step, scene) {
        if (step->kind == STEP_BIND_TEXTURE)
            texture_on[step->unit] = step->object;
        if (step->kind == STEP_BIND_SAMPLER)
            copy_to_sampler(scene, (Param)argument, texture_on[step->unit], step->object);
    }
}

SCENE_CHANGE(shift_lod)
{
    spell_out(scene, PARAM_LOD_BIAS);
    EACH_STEP (step, scene)
        if (step_sets(step, PARAM_LOD_BIAS))
            step->value += argument;
}

SCENE_CHANGE(read_base_level_only)
{
    force(scene, PARAM_MIN_FILTER, TOKEN_NEAREST);
}

SCENE_CHANGE(sample_incomplete)
{
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    Expected expected = evaluate(scene, &caps);
    bool any = false;
    for (int i = 0; i < scene->probe_count; i++)
        any |= expected.traces[i].incomplete;
    expected_free(&expected);
    if (!any)
        return;
    for (int i = 0; i < scene->texture_count; i++)
        scene->textures[i].flaw = FLAW_NONE;
    force(scene, PARAM_MIN_FILTER, TOKEN_NEAREST);
    force(scene, PARAM_MAG_FILTER, TOKEN_NEAREST);
    force_wrap(scene, TOKEN_CLAMP_TO_EDGE);
}

SCENE_CHANGE(lose_rendering_to_mipmaps)
{
    EACH_STEP (step, scene)
        if (step->level > 0)
            step->kind = STEP_NOTHING;
}

SCENE_CHANGE(store_as)
{
    for (int i = 0; i < scene->texture_count; i++)
        scene->textures[i].format = (Format)argument;
}

SCENE_CHANGE(quantise_depths)
{
    const float codes = (float)((1 << argument) - 1);
    for (const Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        for (int i = texture->depths ? texel_count(texture) - 1 : -1; i >= 0; i--)
            texture->depths[i] = rintf(texture->depths[i] * codes) / codes;
}

static void swap_images(const Texture *texture, int level, int layer)
{
    float *first = texture->depths + texel_index(texture, (Texel){level, layer, 0, 0});
    const int area = level_extent(texture->width, level) * level_extent(texture->height, level);
    for (int i = 0; i < area; i++)
        EXCHANGE(float, first[i], first[area + i]);
}

SCENE_CHANGE(swap_faces)
{
    for (const Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        for (int level = 0;
             level < texture->levels && targets[texture->target].cube && texture->depths; level++)
            for (int layer = 2 * argument; layer < texture->layers; layer += CUBE_FACES)
                swap_images(texture, level, layer);
}

SCENE_CHANGE(return_raw_depth)
{
    force(scene, PARAM_MODE, TOKEN_NONE);
    for (int i = 0; i < scene->uniform_count; i++)
        scene->uniforms[i].plain = true;
}

SCENE_CHANGE(ignore_steps)
{
    EACH_STEP (step, scene)
        if (step->kind == (StepKind)argument)
            step->kind = STEP_NOTHING;
}

/* What was never written is most often zero. */
SCENE_CHANGE(lose_rendering)
{
    ignore_steps(scene, argument);
    for (int i = 0; i < scene->texture_count; i++)
        scene->textures[i].blank = false;
}

SCENE_CHANGE(ignore_seams)
{
    ignore_steps(scene, STEP_SET_SEAMLESS);
    insert_step(scene, 0, (Step){.kind = STEP_SET_SEAMLESS, .value = false});
}

static void ignore_after_first_draw(Scene *scene, StepRole role)
{
    bool drawn = false;
    EACH_STEP (step, scene) {
        drawn |= step->kind == STEP_DRAW;
        if (drawn && step_kinds[step->kind].role == role && step->kind != STEP_RECREATE_TEXTURE)
            step->kind = STEP_NOTHING;
    }
}

SCENE_CHANGE(ignore_later_state)
{
    ignore_after_first_draw(scene, CHANGES_STATE);
}

SCENE_CHANGE(ignore_later_contents)
{
    /* Later steps may name images that only a new shape has. */
    if (!count_steps(scene, STEP_RECREATE_TEXTURE))
        ignore_after_first_draw(scene, CHANGES_CONTENTS);
}

/* Each draw moves up to the place of the one before it. */
SCENE_CHANGE(lag_one_draw)
{
    Step *previous = nullptr;
    EACH_STEP (step, scene) {
        if (step->kind != STEP_DRAW)
            continue;
        if (previous && previous->kind == STEP_DRAW)
            previous->count += step->count;
        else if (previous)
            *previous = *step;
        if (previous)
            step->kind = STEP_NOTHING;
        previous = step;
    }
}

SCENE_CHANGE(read_first_unit)
{
    for (int i = 0; i < scene->uniform_count; i++)
        insert_step(scene, 0, (Step){.kind = STEP_POINT_UNIFORM, .object = i});
    EACH_STEP (step, scene)
        if (step->kind == STEP_POINT_UNIFORM)
            step->unit = 0;
}

SCENE_CHANGE(render_to_first_image)
{
    EACH_STEP (step, scene)
        step->layer = 0;
}

SCENE_CHANGE(ignore_view_origin)
{
    for (int i = 0; i < scene->texture_count; i++)
        scene->textures[i].view.layer = 0;
}

SCENE_CHANGE(ignore_pass_part)
{
    for (DepthPass *pass = scene->passes; pass < scene->passes + scene->pass_count; pass++) {
        switch ((PassPart)argument) {
        case PASS_RANGE:
            pass->near = 0;
            pass->far = 1;
            break;
        case PASS_CLIP_CONTROL:
            pass->zero_to_one = pass->upper_left = false;
            break;
        case PASS_OFFSET:
            pass->offset_factor = pass->offset_units = 0;
            break;
        case PASS_OFFSET_CLAMP:
            pass->offset_clamp = 0;
            break;
        case PASS_FRAG_DEPTH:
            pass->writes_frag_depth = false;
            break;
        }
    }
}
