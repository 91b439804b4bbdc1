/* Reductions of the steps that have to stay, and of their passes. */
#include "suite/explore/edit.h"
#include "suite/explore/reductions.h"
#include "suite/explore/traits.h"
#include "suite/scene/aim.h"

#include <stdlib.h>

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

/* Any other texture or sampler object that was there only to take the setting can then go. */
static bool set_probed_texture(Draft *draft, int index)
{
    Scene *scene = draft->scene;
    Step *step = &scene->steps[index];
    if (!step_sets(step, step->param) || !scene->probe_count)
        return false;
    const Bound last = last_probe_bound(scene, draft->caps);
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
        step_sets(step, step->param) ? find_choice(step->param, step->value) : NULL;
    const ParamInfo *info = &parameters[step->param];
    if (!choice || step->param < PARAM_SWIZZLE_R)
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

static bool turn_to_wrap_s(Draft *draft, int index)
{
    (void)index;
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

const Reduction step_reductions[] = {
    {each_step, drop_step_field, MAX_STEP_FIELDS},
    {each_step, set_probed_texture, 0},
    {each_step, aim_at_level_instead, 0},
    {each_step, set_to_one, 0},
    {each_step, lower_token, MAX_CHOICES},
    {each_step, greater_instead, 0},
    {each_step, clear_instead, 0},
    {each_step, wrap_s_instead, 0},
    {just_one, turn_to_wrap_s, 0},
    {each_pass, drop_pass_setting, PASS_SETTINGS},
    {0},
};
