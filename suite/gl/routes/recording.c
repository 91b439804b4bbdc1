#include "suite/gl/routes/recording.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/parameters.h"
#include "suite/gl/routes/stacks.h"
#include "suite/util/memory.h"

/* A value that the parameter does not have now, and that every target takes. */
static double another_value(Param param, double value)
{
    static const double pairs[PARAM_COUNT][2] = {
        [PARAM_MODE] = {TOKEN_NONE, TOKEN_COMPARE_REF_TO_TEXTURE},
        [PARAM_MIN_FILTER] = {TOKEN_LINEAR, TOKEN_NEAREST},
        [PARAM_MAG_FILTER] = {TOKEN_LINEAR, TOKEN_NEAREST},
        [PARAM_WRAP_S] = {TOKEN_CLAMP_TO_BORDER, TOKEN_CLAMP_TO_EDGE},
        [PARAM_WRAP_T] = {TOKEN_CLAMP_TO_BORDER, TOKEN_CLAMP_TO_EDGE},
        [PARAM_BORDER] = {1, 0},
        [PARAM_MIN_LOD] = {3, -1000},
        [PARAM_MAX_LOD] = {0, 1000},
        [PARAM_LOD_BIAS] = {2, 0},
        [PARAM_BASE_LEVEL] = {1, 0},
        [PARAM_MAX_LEVEL] = {0, 1000},
        [PARAM_SWIZZLE_R] = {TOKEN_ZERO, TOKEN_RED},
        [PARAM_DEPTH_MODE] = {TOKEN_ALPHA, TOKEN_LUMINANCE}};
    if (param == PARAM_FUNC)
        return TOKEN_NEVER + TOKEN_ALWAYS - value; /* the opposite one */
    return pairs[param][value == pairs[param][0]];
}

/* Only the units of fixed function are pushed (OpenGL 4.6 compatibility, 21.6). */
static void scramble(Planner *planner, const Param *params, int count, bool unbind)
{
    const bool only_last = ROUTE(RECORDING) == RECORDING_PUSH_EACH;
    for (int i = only_last ? planner->scene->uniform_count - 1 : 0;
         i < planner->scene->uniform_count; i++) {
        const int unit = planner->units[i];
        const Target target = planner->scene->uniforms[i].target;
        const int texture = planner->now->bound.textures[unit][target];
        if (texture < 0 || !take_room(planner, LIMIT_FIXED_FUNCTION_UNITS, unit + 1))
            continue;
        const Arg binding = target_arg(&planner->shapes[texture]);
        activate_unit(planner, unit);
        for (const Param *param = params; param < params + count; param++) {
            const Step step = {.param = *param,
                               .value = another_value(*param, planner->values[texture][*param])};
            if (*param != PARAM_BASE_LEVEL || target != TARGET_RECT)
                set_bound_parameter(planner, binding, &step);
        }
        if (unbind) {
            CALL(glTexEnvf, ENUM(GL_TEXTURE_FILTER_CONTROL), ENUM(GL_TEXTURE_LOD_BIAS),
                 FLOAT(1.75));
            CALL(glBindTexture, binding, INT(0));
            planner->now->bound.textures[unit][target] = NO_OBJECT;
        }
    }
}

/* A list that would spoil the next draw, and that is never called. */
static void compile_decoy_list(Planner *planner)
{
    if (planner->list_open)
        switch_list(planner, false);
    const ContextState before = *planner->now;
    planner->list_is_decoy = true;
    scramble(planner, (const Param[]){PARAM_FUNC}, 1, false);
    if (planner->list_open)
        switch_list(planner, false);
    planner->list_is_decoy = false;
    *planner->now = before;
}

static bool scene_sets(const Scene *scene, Param param)
{
    EACH_STEP (step, scene)
        if (step_sets(step, param))
            return true;
    return false;
}

static const Param sampling[] = {PARAM_MODE,     PARAM_MIN_FILTER, PARAM_MAG_FILTER, PARAM_WRAP_S,
                                 PARAM_WRAP_T,   PARAM_BORDER,     PARAM_MIN_LOD,    PARAM_MAX_LOD,
                                 PARAM_LOD_BIAS, PARAM_BASE_LEVEL, PARAM_MAX_LEVEL};

/* A driver may restore a group only if it noted a change in it, so each change is alone. */
static void push_each_change(Planner *planner, const Step *)
{
    enum { FUNCTION = COUNT(sampling), BINDING, ACTIVE_UNIT, CHANGES };
    for (int change = 0; change < CHANGES; change++) {
        /* On that unit already, so that choosing it is no change either. */
        if (change != ACTIVE_UNIT)
            activate_unit(planner, planner->units[planner->scene->uniform_count - 1]);
        const ContextState pushed = *planner->now;
        CALL(glPushAttrib, ENUM(GL_TEXTURE_BIT));
        if (change == ACTIVE_UNIT)
            activate_unit(planner, !pushed.active_unit);
        else
            scramble(planner, change < FUNCTION ? &sampling[change] : &(Param){PARAM_FUNC},
                     change != BINDING, change == BINDING);
        CALL(glPopAttrib, {0});
        *planner->now = pushed;
    }
}

/* A draw that another one will cover, with state that glPopAttrib then has to undo. */
static void draw_with_pushed_state(Planner *planner, const Step *draw)
{
    static const Param of_result[] = {PARAM_DEPTH_MODE, PARAM_SWIZZLE_R};
    if (draw->checks_error)
        return;
    const ContextState pushed = *planner->now;
    CALL(glPushAttrib, ENUM(GL_TEXTURE_BIT));
    /* A draw with all of them changed would be undefined. */
    scramble(planner, (const Param[]){PARAM_FUNC}, 1, false);
    draw_with_pushed_matrices(planner, draw);
    /* These only where the scene is about them, so that one bug does not hide the rest. */
    for (int i = 0; i < COUNT(of_result); i++)
        if (scene_sets(planner->scene, of_result[i]))
            scramble(planner, &of_result[i], 1, false);
    scramble(planner, sampling, COUNT(sampling), true);
    CALL(glPopAttrib, {0});
    *planner->now = pushed;
}

static const struct {
    Lists lists;
    StepPlan *decoy_draw;
    void (*last_calls)(Planner *planner); /* after every decoy draw */
} emitters[ROUTE_COUNT] = {RECORDING_ROUTES(CODE_ROW)};

void start_recording(Planner *planner)
{
    planner->lists = emitters[ROUTE(RECORDING)].lists;
}

void plan_decoys(Planner *planner, const Step *draw)
{
    if (emitters[ROUTE(RECORDING)].decoy_draw)
        emitters[ROUTE(RECORDING)].decoy_draw(planner, draw);
    if (pops_matrices(planner))
        draw_with_pushed_matrices(planner, draw);
    if (emitters[ROUTE(RECORDING)].last_calls)
        emitters[ROUTE(RECORDING)].last_calls(planner);
}
