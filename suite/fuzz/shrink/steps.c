/* Reductions of the steps that have to stay, and of their passes. */
#include "suite/fuzz/edit.h"
#include "suite/fuzz/features.h"
#include "suite/fuzz/shrink/reductions.h"
#include "suite/scene/build/aim.h"

#include <stdlib.h>

static bool drop_step_field(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index], defaults = {.matrix = step->matrix};
    const Field *fields = step_kinds[step->kind].fields;
    while (fields->positional)
        fields++;
    return reset_item(fields, draft->variant, step, &defaults);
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

/* Any other texture or sampler object that was there only to take the setting can then go. */
static bool set_probed_texture(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    Step *step = &scene->steps[index];
    if (!step_sets(step, step->param) || !scene->probe_count)
        return false;
    const Bound last = probe_bound(scene, draft->caps, scene->probe_count - 1);
    if (last.texture == NO_OBJECT || (step->kind == STEP_SET_SAMPLER && last.by_sampler))
        return false;
    const bool was_sampler = RESET(step->kind, STEP_SET_TEXTURE);
    return RESET(step->object, last.texture) || was_sampler;
}

/* For swizzles and modes, whose values are much alike. A wrap mode says more as it is. The initial
 * value counts as the last, for a step that sets it is hard to make sense of. */
static bool lower_token(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    const ParamChoice *choice =
        step_sets(step, step->param) ? find_choice(step->param, step->value) : nullptr;
    const ParamInfo *info = &parameters[step->param];
    if (!choice || !(param_is_swizzle(step->param) || step->param == PARAM_DEPTH_MODE ||
                     step->param == PARAM_STENCIL_MODE))
        return false;
    for (const ParamChoice *lower = info->choices; lower->token != END_OF_CHOICES; lower++)
        if (lower - info->choices == draft->variant && lower->token != info->initial &&
            (lower < choice || step->value == info->initial))
            return RESET(step->value, lower->token);
    return false;
}

/* It is the opposite of the usual function, so any bug that needs just another one comes to it. */
static bool greater_instead(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    return step_sets(step, PARAM_FUNC) && !step->checks_error && step->value != TOKEN_LEQUAL &&
           step->value != TOKEN_LESS && RESET(step->value, TOKEN_GREATER);
}

static bool wrap_s_instead(Draft *draft, int index)
{
    Step *step = &draft->scene->steps[index];
    return (step_sets(step, PARAM_WRAP_T) || step_sets(step, PARAM_WRAP_R)) &&
           step->value != TOKEN_CLAMP_TO_EDGE && RESET(step->param, PARAM_WRAP_S);
}

static bool turn_to_wrap_s(Draft *draft, int)
{
    bool wraps[PARAM_COUNT] = {false};
    EACH_STEP (step, draft->scene)
        wraps[step->param] |= step_sets(step, step->param) && step->value != TOKEN_CLAMP_TO_EDGE;
    if (!wraps[PARAM_WRAP_T] || wraps[PARAM_WRAP_S] || draft->scene->kind != SCENE_PROBES)
        return false;
    turn_scene(draft->scene);
    return true;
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

static bool drop_pass_setting(Draft *draft, int index)
{
    const DepthPass defaults = pass_statement(usual_pass());
    DepthPass pass = pass_statement(draft->scene->passes[index]);
    const bool changed = reset_item(pass_fields, draft->variant, &pass, &defaults);
    draft->scene->passes[index] = stated_pass(pass);
    return changed;
}

const Reduction step_reductions[] = {
    {PART_STEP, drop_step_field, MAX_ITEMS, false},
    {PART_STEP, set_probed_texture, 0, false},
    {PART_STEP, aim_at_level_instead, 0, false},
    {PART_STEP, set_to_one, 0, false},
    {PART_STEP, lower_token, MAX_CHOICES, false},
    {PART_STEP, greater_instead, 0, false},
    {PART_STEP, clear_instead, 0, false},
    {PART_STEP, wrap_s_instead, 0, false},
    {PART_WHOLE, turn_to_wrap_s, 0, false},
    {PART_PASS, drop_pass_setting, MAX_ITEMS, false},
    {0},
};
