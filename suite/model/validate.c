#include "suite/model/validate.h"

#include "suite/model/errors.h"
#include "suite/model/model.h"
#include "suite/model/raycast.h"
#include "suite/model/sampling/operands.h"
#include "suite/scene/usage.h"

/* Each of these gives what keeps a step from being judged, or null. */
typedef const char *StepRule(const State *state, const Step *step);

static const char *check_setting(const State *state, const Step *step)
{
    const bool on_rectangle =
        step->kind == STEP_SET_TEXTURE && state->textures[step->object].shape.target == TARGET_RECT;
    if (step->param == PARAM_BORDER && form_is_unconverted(step->form))
        return "a border of integers is undefined on a depth texture";
    if (step->param == PARAM_BORDER && step->form == FORM_IV && step->value == 0)
        return "before OpenGL 4.2, no normalized integer stands for a border of exactly 0";
    if (on_rectangle && step->param == PARAM_WRAP_R &&
        unfit_for_rectangle(step->param, step->value))
        return "versions differ on whether a rectangle texture refuses this WRAP_R";
    if (on_rectangle && step->param == PARAM_BASE_LEVEL && step->value < 0)
        return "a rectangle texture has two errors for a negative base level";
    return nullptr;
}

static const char *check_parameter_query(const State *state, const Step *step)
{
    const Settings *settings = step->kind == STEP_QUERY_SAMPLER
                                   ? &state->samplers[step->object]
                                   : &state->textures[step->object].settings;
    if (step->form == FORM_IUIV && settings->value[step->param] < 0)
        return "an unsigned integer cannot hold the value";
    return step->param == PARAM_BORDER ? "a border is four numbers, and a query gives one"
                                       : nullptr;
}

/* OpenGL 4.6, 9.4.1. */
static bool can_be_attached(const TextureObject *texture, int level)
{
    const Chain chain = mipmap_chain(texture);
    if (texture->shape.immutable || texture->shape.view.used)
        return true;
    return level >= chain.base && level <= chain.last && (level == chain.base || chain.whole);
}

static bool viewport_is_inside(const State *state, const Step *step)
{
    const Texture *shape = &state->textures[step->object].shape;
    const int width = level_extent(shape->width, step->level);
    const int height = level_extent(shape->height, step->level);
    const Area view = pass_viewport(&state->scene->passes[step->source], width, height);
    return view.width && view.height && view.x + view.width <= width &&
           view.y + view.height <= height;
}

static const char *check_rendering(const State *state, const Step *step)
{
    if (step->kind == STEP_DRAW_DEPTH && !viewport_is_inside(state, step))
        return "the viewport of its pass must have a size, and lie within the image";
    const bool attaches =
        can_be_attached(&state->textures[step->object], step->level) &&
        (step->kind != STEP_BLIT_DEPTH || can_be_attached(&state->textures[step->source], 0));
    if (step->kind == STEP_BLIT_DEPTH &&
        !format_is_sized(state->textures[step->object].shape.format))
        return "a blit needs equal formats, and a driver may store two unsized textures "
               "differently";
    return attaches ? nullptr
                    : "a framebuffer takes a mutable texture's base level, or a level of its "
                      "complete mipmap";
}

static const char *check_generation(const State *state, const Step *step)
{
    const TextureObject *texture = &state->textures[step->object];
    if (texture->shape.target == TARGET_RECT)
        return "a rectangle texture has no mipmaps";
    if (texture->shape.flaw || !mipmap_chain(texture).has_base)
        return "it needs a base level, in a texture without a flaw";
    return nullptr;
}

static const char *check_draw(const State *state, const Step *step)
{
    const Scene *scene = state->scene;
    const bool clashes = step_error(state, step) != TOKEN_NO_ERROR;
    for (int i = 0; i < scene->uniform_count && clashes && step->checks_error; i++)
        if (!uniform_is_read(scene, i))
            return "a sampler that no lookup uses is inactive, and clashes with none";
    for (const Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count;
         lookup++)
        if (scene->uniforms[lookup->uniform].plain && (lookup->builtin.takes & TAKES_W) &&
            !resolve_binding(state, lookup->uniform).undefined)
            return "a sampler2D is read without a division by w";
    if (scene->kind == SCENE_PICTURE ||
        (scene->stage == STAGE_FRAGMENT && scene->kind != SCENE_POINTS))
        return nullptr;
    for (int i = step->first; i < step->first + step->count; i++)
        if (probe_varies(&scene->probes[i]))
            return "only the operands that a fragment shader is given can vary between pixels";
    return nullptr;
}

#define RULE_OF(kind, calls, effect, check, rule, ...) rule,
static StepRule *const rules[STEP_KIND_COUNT] = {STEP_KINDS(RULE_OF)};

static bool step_can_be_judged(const State *state, int index, Text *reason)
{
    const Step *step = &state->scene->steps[index];
    const char *name = step_kinds[step->kind].name;
    const char *broken = rules[step->kind] ? rules[step->kind](state, step) : nullptr;
    const Token error = step_error(state, step);
    if (broken)
        return refuse(reason, "step %d (%s): %s", index, name, broken);
    if (error != TOKEN_NO_ERROR && !step->checks_error)
        return refuse(reason, "step %d (%s): it raises %s%s; add check_error if that is the point",
                      index, name, token_name((int)error),
                      step->kind == STEP_DRAW ? ", as samplers of two types share a unit" : "");
    return true;
}

/* It stops looking at the first probe that is judged. `remark` gets why the first of all is not. */
static bool judges_a_probe(const State *state, int step, const char **remark)
{
    const Step *draw = &state->scene->steps[step];
    const Draw prepared = prepare_draw(state, step);
    for (int i = draw->first; i < draw->first + draw->count; i++) {
        Trace trace;
        if (probe_results(&prepared, &state->scene->probes[i], &trace).width)
            return true;
        *remark = *remark ? *remark : trace.remark;
    }
    return false;
}

static bool steps_can_be_judged(const Scene *scene, const Caps *caps, Location *at, Text *reason)
{
    State state;
    state_start(&state, scene, caps);
    const char *remark = nullptr;
    bool valid = true, judged = false;
    for (int i = 0; i < scene->step_count && valid; i++) {
        const Step *step = &scene->steps[i];
        *at = (Location){PART_STEP, i};
        valid = step_can_be_judged(&state, i, reason);
        judged = judged || step_has_answer(step) ||
                 (step->kind == STEP_DRAW && judges_a_probe(&state, i, &remark));
        /* What a pass draws decides nothing here, and takes time. */
        if (valid && step->kind != STEP_DRAW_DEPTH)
            apply_step(&state, step);
    }
    state_end(&state);
    return valid && (judged || refuse(reason, "no probe has a defined result: %s", remark));
}

static bool passes_can_be_cast(const Scene *scene, Location *at, Text *reason)
{
    for (int i = 0; i < scene->pass_count; i++) {
        const DepthPass *pass = &scene->passes[i];
        *at = (Location){PART_PASS, i};
        for (int k = 0; k < pass->polygon_count; k++) {
            const char *flaw = polygon_flaw(&pass->transform, &pass->polygons[k]);
            if (flaw)
                return refuse(reason, "pass %d: polygon %d %s", i, k, flaw);
        }
    }
    return true;
}

static bool picture_can_be_cast(const Scene *scene, Location *at, Text *reason)
{
    const Picture *picture = &scene->picture;
    const char *flaw = polygon_flaw(&picture->camera, &picture->receiver);
    *at = (Location){PART_RECEIVER, 0};
    if (flaw)
        return refuse(reason, "the receiver %s", flaw);
    if (!fills_view(&picture->camera, &picture->receiver, GRID_SIZE))
        return refuse(reason, "the receiver must fill the view, between the near and far planes");
    if (scene->lookups[0].builtin.takes & ~(unsigned)(TAKES_W | TAKES_OFFSET))
        return refuse(reason, "a picture has no lod, bias or gradients to give its lookup");
    return true;
}

bool check_validity(const Scene *scene, Location *at, Text *reason)
{
    if (!validate_structure(scene, at, reason) || !passes_can_be_cast(scene, at, reason) ||
        (scene->kind == SCENE_PICTURE && !picture_can_be_cast(scene, at, reason)))
        return false;
    *at = (Location){PART_SETTING, 0};
    const Requirements needs = scene_needs(scene);
    const Caps caps = ideal_caps(scene->api, needs);
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++)
        if (needs.has[requirement] && !caps.present.has[requirement])
            return refuse(reason, "no context has both %s and the rest of what this scene needs",
                          requirements[requirement].name);
    if (!has_matrices(scene))
        return steps_can_be_judged(scene, &caps, at, reason);
    Scene *resolved = scene_copy(scene);
    resolve_operands(resolved);
    const bool valid = steps_can_be_judged(resolved, &caps, at, reason);
    scene_free(resolved);
    return valid;
}

bool validate(const Scene *scene, Text *reason)
{
    return check_validity(scene, &(Location){}, reason);
}
