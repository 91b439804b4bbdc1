/* Histories: changes between draws. Each step is filled in from its row of step_kinds. */
#include "suite/fuzz/generate/mutator.h"
#include "suite/scene/validate/statements.h"
#include "suite/util/memory.h"

#include <string.h>

/* A step that is being made, and what the last draw reads through one of its lookups. */
typedef struct {
    Mutator *mutator;
    Step step;
    int uniform;
    Bound bound;
} NewStep;

static void insert_before_draw(Scene *scene, Step step)
{
    insert_step(scene, scene->step_count - 1, step);
}

/* A decoy is set up at the start, so that later it takes a single call to bring it in. */
static int add_decoy(Mutator *mutator, StepKind kind, int object, const Texture *shape)
{
    if (one_in(mutator->random, 2))
        insert_setting(mutator->scene, 0, kind, object, PARAM_FUNC, TOKEN_GREATER);
    if (kind == STEP_SET_SAMPLER && shape->target == TARGET_RECT)
        insert_setting(mutator->scene, 0, kind, object, PARAM_WRAP_R, TOKEN_CLAMP_TO_EDGE);
    set_up_object(mutator->scene, 0, kind, object, shape);
    return object;
}

/* Of the same shape as the one that is read, of another, or of the size of one of its images. */
static int other_texture(NewStep *plan, bool is_source)
{
    Mutator *mutator = plan->mutator;
    Scene *scene = mutator->scene;
    const Texture *read = &plan->bound.shape;
    if (scene->texture_count == MAX_TEXTURES || one_in(mutator->random, 4))
        return below(mutator->random, scene->texture_count);
    Texture shape = *read;
    memset(&shape.view, 0, sizeof shape.view);
    if (plan->step.kind == STEP_BLIT_DEPTH)
        shape = (Texture){.format = read->format,
                          .width = level_extent(read->width, plan->step.level),
                          .height = level_extent(read->height, plan->step.level)};
    else if (one_in(mutator->random, 2))
        shape = other_shape(mutator, read->target);
    const int texture = add_texture(scene, shape);
    return is_source ? texture
                     : add_decoy(mutator, STEP_SET_TEXTURE, texture, &scene->textures[texture]);
}

static int some_sampler(NewStep *plan)
{
    Scene *scene = plan->mutator->scene;
    Random *random = plan->mutator->random;
    const int count = scene->sampler_object_count;
    if (count && (plan->step.kind != STEP_BIND_SAMPLER || count > 2 || one_in(random, 2)))
        return below(random, count);
    return add_decoy(plan->mutator, STEP_SET_SAMPLER, add_sampler_object(scene),
                     &plan->bound.shape);
}

static int add_pass(Mutator *mutator, int width, int height)
{
    Random *random = mutator->random;
    Scene *scene = mutator->scene;
    if (scene->pass_count == MAX_PASSES)
        return 0;
    DepthPass pass = usual_pass();
    const double z = between(random, -2, 2) / 4.0, right = ANY_OF(random, double, 0.5, 1);
    pass.polygon_count = 1;
    pass.polygons[0] = (Polygon){
        4, {{-1, -1, z - 0.25, 1}, {right, -1, z, 1}, {right, 1, z + 0.25, 1}, {-1, 1, z, 1}}};
    pass.test = ANY_OF(random, Token, TOKEN_LESS, TOKEN_GREATER, TOKEN_ALWAYS, TOKEN_ALWAYS);
    if (one_in(random, 4)) {
        pass.near = ANY_OF(random, double, 0.25, 0.5, 1);
        pass.far = ANY_OF(random, double, 0, 0.75);
    }
    pass.zero_to_one = one_in(random, 8);
    pass.upper_left = one_in(random, 8);
    pass.offset_factor = one_in(random, 4) ? ANY_OF(random, double, -6, 6) : 0;
    pass.offset_clamp = one_in(random, 2) ? pass.offset_factor / 128 : 0;
    pass.writes_frag_depth = one_in(random, 5);
    pass.frag_depth =
        pass.writes_frag_depth ? ANY_OF(random, double, 0.25, 0.625, 0.875, -1, 2) : 0;
    if (one_in(random, 6))
        pass.viewport = (Area){width / 4, height / 2, (width + 1) / 2, height - height / 2};
    scene->passes[scene->pass_count] = pass;
    return scene->pass_count++;
}

static int some_referent(NewStep *plan, const Field *field)
{
    Mutator *mutator = plan->mutator;
    const bool is_source = field->offset == offsetof(Step, source);
    if (field->low == NO_OBJECT && one_in(mutator->random, 5))
        return NO_OBJECT;
    switch (field->referent) {
    case PART_TEXTURE:
        if (is_source || plan->step.kind == STEP_BIND_TEXTURE || plan->bound.texture == NO_OBJECT)
            return other_texture(plan, is_source);
        if (plan->bound.shape.view.used && one_in(mutator->random, 3))
            return plan->bound.shape.view.of;
        return plan->bound.texture;
    case PART_SAMPLER:
        return some_sampler(plan);
    case PART_UNIFORM:
        return plan->uniform;
    case PART_PASS:
        return add_pass(mutator, level_extent(plan->bound.shape.width, plan->step.level),
                        level_extent(plan->bound.shape.height, plan->step.level));
    default: {
        const int count = part_count(mutator->scene, field->referent);
        return count ? below(mutator->random, count) : 0;
    }
    }
}

static double some_value(Mutator *mutator, Param param)
{
    const ParamInfo *info = &parameters[param];
    int count = 0;
    while (info->choices && info->choices[count].token != END_OF_CHOICES)
        count++;
    if (count)
        return info->choices[choose(mutator, value_feature(param, info->choices[0].token), count)]
            .token;
    if (info->kind == VALUE_INTEGER)
        return ANY_OF(mutator->random, double, 0, 1, 1, 2, 3, info->initial);
    return ANY_OF(mutator->random, double, -1, 0, 0.25, 0.75, 1, 1, 2, info->initial);
}

static int some_integer(NewStep *plan, const Field *field)
{
    Random *random = plan->mutator->random;
    if (field->referent)
        return some_referent(plan, field);
    if (field->offset == offsetof(Step, level))
        return plan->step.level;
    if (field->offset == offsetof(Step, layer))
        return below(random, plan->bound.shape.layers);
    if (field->offset == offsetof(Step, unit) && plan->step.kind != STEP_POINT_UNIFORM &&
        !one_in(random, 8))
        return plan->bound.unit;
    return between(random, field->low, field->high);
}

static void fill_field(NewStep *plan, const Field *field)
{
    Random *random = plan->mutator->random;
    Step *step = &plan->step;
    void *member = field_item(field, step, 0);
    if (field->type == FIELD_FLAG)
        *(bool *)member = member != &step->checks_error && one_in(random, 2);
    else if (field->type == FIELD_INTEGER)
        *(int *)member = some_integer(plan, field);
    else if (member == &step->param) /* the first ones decide the most */
        step->param = (Param)below(random, one_in(random, 6) ? PARAM_BORDER : field->names.count);
    else if (field->type == FIELD_CHOICE)
        *(int *)member =
            field->positional || one_in(random, 5) ? below(random, field->names.count) : 0;
    else if (field->type == FIELD_TOKEN)
        *(Token *)member = row_value(&field->names, below(random, field->names.count));
    else if (field->type == FIELD_VALUE)
        step->value = some_value(plan->mutator, step->param);
    else if (member == &step->matrix)
        step->matrix = make_matrix(plan->mutator, (MatrixName)step->object, step->transpose);
    else if (field->type == FIELD_REAL)
        *(double *)member = ANY_OF(random, double, 0, 0.25, 0.75, 1, 1, 1, -1, 2);
}

static Bound last_bound(const Mutator *mutator, int lookup)
{
    const Scene *scene = mutator->scene;
    if (!scene->probe_count) /* a picture */
        return (Bound){.texture = scene->uniforms[0].texture,
                       .unit = scene->uniforms[0].unit,
                       .shape = scene->textures[scene->uniforms[0].texture],
                       .defined = true};
    return probe_bound(scene, mutator->caps, scene->probe_count - scene->lookup_count + lookup);
}

/* Adds what it takes for a probe to tell that the step was taken. */
static void follow_up(NewStep *plan)
{
    Scene *scene = plan->mutator->scene;
    Step step = plan->step;
    const int unit = step.kind == STEP_POINT_UNIFORM ? step.unit : plan->bound.unit;
    if (step_sets(&step, PARAM_BORDER)) {
        step = (Step){.kind = step.kind, .object = step.object, .value = TOKEN_CLAMP_TO_BORDER};
        step.param = ANY_OF(plan->mutator->random, Param, PARAM_WRAP_S, PARAM_WRAP_T);
        insert_step(scene, 0, step);
        EACH_STEP (other, scene)
            if (other->kind == step.kind && other->object == step.object &&
                other->param == step.param)
                other->value = step.value;
    } else if (step.kind == STEP_POINT_UNIFORM && unit != plan->bound.unit) {
        const int texture = other_texture(plan, false);
        insert_step(scene, 0, (Step){.kind = STEP_BIND_TEXTURE, .object = texture, .unit = unit});
    } else if (step.kind == STEP_RECREATE_TEXTURE) {
        insert_before_draw(scene,
                           (Step){.kind = STEP_BIND_TEXTURE, .object = step.object, .unit = unit});
        set_up_object(scene, scene->step_count - 1, STEP_SET_TEXTURE, step.object,
                      &scene->textures[step.source]);
    } else if (step.kind == STEP_RECREATE_SAMPLER && one_in(plan->mutator->random, 2)) {
        insert_before_draw(scene,
                           (Step){.kind = STEP_BIND_SAMPLER, .object = step.object, .unit = unit});
        set_up_object(scene, scene->step_count - 1, STEP_SET_SAMPLER, step.object,
                      &plan->bound.shape);
    }
}

/* The subject is the kind. A setting goes to the sampler object if that is what the draw uses. */
static bool add_some_step(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    const int lookup = below(mutator->random, scene->lookup_count);
    NewStep plan = {mutator,
                    {.kind = (StepKind)mutator->subject},
                    scene->lookups[lookup].uniform,
                    last_bound(mutator, lookup)};
    plan.bound.shape.depths = nullptr;
    plan.step.level =
        one_in(mutator->random, 2) ? 0 : below(mutator->random, plan.bound.shape.levels);
    if (plan.step.kind == STEP_SET_TEXTURE && plan.bound.by_sampler && !one_in(mutator->random, 3))
        plan.step.kind = STEP_SET_SAMPLER;
    bool has_level = false, can_check = false;
    for (const Field *field = step_kinds[plan.step.kind].fields; field->key; field++) {
        fill_field(&plan, field);
        has_level |= field->offset == offsetof(Step, level);
        can_check |= field->offset == offsetof(Step, checks_error);
    }
    plan.step.level *= has_level;
    insert_before_draw(scene, plan.step);
    /* Now and then a step that has to raise an error stays, to see that it changes nothing. */
    if (can_check && one_in(mutator->random, 8) && !scene_can_run(scene, mutator->caps))
        scene->steps[scene->step_count - 2].checks_error = true;
    follow_up(&plan);
    return true;
}

/* Takes up an earlier step again: with another value, or as it was, which changes something back.
 */
static bool revisit_step(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    int back = 2 + below(mutator->random, 6);
    back = back <= scene->step_count && !one_in(mutator->random, 3)
               ? back
               : 1 + below(mutator->random, scene->step_count);
    Step step = scene->steps[scene->step_count - back];
    const bool sets = step_sets(&step, step.param);
    if (sets && !one_in(mutator->random, 3))
        step.value = some_value(mutator, step.param);
    else if (sets && step.kind == STEP_SET_TEXTURE)
        step.value = usual_value(&scene->textures[step.object], step.param);
    else if (step.kind == STEP_BIND_SAMPLER)
        step.object = step.object == NO_OBJECT ? 0 : NO_OBJECT;
    else if (step.kind == STEP_BIND_TEXTURE)
        step.object = below(mutator->random, scene->texture_count);
    else if (step.kind == STEP_POINT_UNIFORM)
        step.unit = scene->uniforms[step.object].unit;
    else if (step.kind == STEP_SET_SEAMLESS || step.kind == STEP_SET_UNIT_BIAS)
        step.value = step.value == 0;
    else if (step.kind == STEP_LOAD_MATRIX || step.kind == STEP_STORE_BLOCK)
        step.transpose ^= one_in(mutator->random, 2);
    insert_before_draw(scene, step);
    return step.kind != STEP_DRAW;
}

/* The draw before sees another value, and the last one the value that was in force anyway. So
 * defaults too are changed to, and not only from. */
static bool change_and_restore(Mutator *mutator, int lookup, Param param)
{
    Scene *scene = mutator->scene;
    const Bound bound = last_bound(mutator, lookup);
    if (bound.texture == NO_OBJECT || bound.by_sampler)
        return false;
    Step step = {.kind = STEP_SET_TEXTURE, .object = bound.texture, .param = param};
    step.value = bound.value[step.param];
    insert_before_draw(scene, step);
    int earlier = scene->step_count - 2;
    while (scene->steps[earlier].kind != STEP_DRAW)
        earlier--;
    step.value = some_value(mutator, step.param);
    insert_step(scene, earlier, step);
    return step.value != bound.value[step.param];
}

static bool change_to_present_value(Mutator *mutator)
{
    Random *random = mutator->random;
    const Param param = one_in(random, 3) ? PARAM_FUNC : (Param)below(random, PARAM_COUNT);
    return change_and_restore(mutator, below(random, mutator->scene->lookup_count), param);
}

/* Only a shadow sampler can tell that comparison was switched on, and only a plain one that it was
 * switched off. Until then its lookups are undefined, and get no probes. */
static bool switch_comparison(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    int lookup = below(mutator->random, scene->lookup_count);
    for (int i = 0; i < scene->lookup_count; i++)
        if (scene->uniforms[scene->lookups[i].uniform].plain && !one_in(mutator->random, 3))
            lookup = i;
    mutator->allows_undefined = true;
    return change_and_restore(mutator, lookup, PARAM_MODE);
}

/* As applications use sampler objects: one takes all the settings, and the texture keeps its
 * initial ones. The subject is the uniform. */
static bool hand_to_sampler(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    const Uniform *uniform = &scene->uniforms[mutator->subject];
    if (uniform->texture == NO_OBJECT || scene->sampler_object_count > 2)
        return false;
    const int sampler = add_sampler_object(scene);
    EACH_STEP (step, scene)
        if (step->kind == STEP_SET_TEXTURE && step->object == uniform->texture &&
            sampler_has_param(step->param)) {
            step->kind = STEP_SET_SAMPLER;
            step->object = sampler;
        }
    insert_step(scene, 0,
                (Step){.kind = STEP_BIND_SAMPLER, .object = sampler, .unit = uniform->unit});
    return true;
}

/* Some kinds of route show little or nothing without a step that goes by them. */
// clang-format off
#define ROUTED_STEPS(X) \
    X(CLEAR, CLEAR_DEPTH) X(FRAMEBUFFER, DRAW_DEPTH) X(BINDING, BIND_TEXTURE) \
    X(BINDING, BIND_SAMPLER) X(UNIFORMS, POINT_UNIFORM) X(DATA, RESPECIFY) \
    X(PASS, DRAW_DEPTH) X(BYSTANDER, UPLOAD) X(TEXTURES, RESPECIFY)
#define NEEDS_NO_STEP(X) \
    X(PARAMETERS, ) X(EDITING, ) X(UNPACK, ) X(PROGRAM, ) X(BUFFER, ) X(RECORDING, ) X(CONTEXT, ) \
    X(LANGUAGE, ) X(LIGHT_MATRIX, ) X(BIAS_MATRIX, ) X(TEXTURE_MATRIX, ) X(VALUES, ) X(READER, ) \
    X(MATRIX_STATE, ) X(MATRIX_FORM, ) \
    X(DRAW, ) X(SOURCE, ) X(ERRORS, )
#define DEMAND_ROW(kind, ...) \
    static_assert((0 ROUTED_STEPS(ADD_KIND_BIT) NEEDS_NO_STEP(ADD_KIND_BIT)) & KIND_BIT(kind), \
                   #kind " is in neither ROUTED_STEPS nor NEEDS_NO_STEP");
API_KINDS(DEMAND_ROW, )
// clang-format on

static StepKind some_kind(Mutator *mutator, bool late)
{
#define ROUTED_STEP(route_kind, kind) {ROUTE_##route_kind, STEP_##kind},
    static const struct {
        RouteKind route_kind;
        StepKind kind;
    } routed_steps[] = {ROUTED_STEPS(ROUTED_STEP)};
    const Scene *scene = mutator->scene;
    const int row = below(mutator->random, COUNT(routed_steps));
    if (scene->route[routed_steps[row].route_kind])
        return routed_steps[row].kind;
    if (scene->kind != SCENE_PROBES && late && one_in(mutator->random, 2))
        return scene->block.member_count ? STEP_STORE_BLOCK : STEP_LOAD_MATRIX;
    if (below(mutator->random, 5) < (late ? 2 : 3))
        return one_in(mutator->random, 6) ? STEP_BIND_SAMPLER : STEP_SET_TEXTURE;
    return (StepKind)choose(mutator, late ? FEATURE_LATE_STEP : FEATURE_STEP, STEP_KIND_COUNT);
}

static void add_change(Mutator *mutator, bool late)
{
    if (late && one_in(mutator->random, 6) && try_mutation(mutator, change_to_present_value, 0, 3))
        return;
    if (late && mutator->scene->uniform_count > 1 && one_in(mutator->random, 10) &&
        try_mutation(mutator, switch_comparison, 0, 4))
        return;
    if (late && one_in(mutator->random, 3) && try_mutation(mutator, revisit_step, 0, 3))
        return;
    for (int tries = 0; tries < 6; tries++) {
        const StepKind kind = some_kind(mutator, late);
        if (kind != STEP_NOTHING && step_kinds[kind].role != DRAWS &&
            requirements_within(step_kinds[kind].needs, mutator->caps->present) &&
            try_mutation(mutator, add_some_step, (int)kind, 3))
            return;
    }
}

static bool add_draw(Mutator *mutator)
{
    add_stand_in_draw(mutator->scene);
    return mutator->scene->kind != SCENE_PICTURE;
}

void make_history(Mutator *mutator)
{
    Random *random = mutator->random;
    for (int changes = below(random, 2 + 2 * mutator->scene->uniform_count); changes > 0; changes--)
        add_change(mutator, false);
    for (int i = 0; i < mutator->scene->uniform_count; i++)
        if (one_in(random, 5))
            try_mutation(mutator, hand_to_sampler, i, 1);
    for (int draws = ANY_OF(random, int, 0, 1, 2, 4, 6);
         draws > 0 && try_mutation(mutator, add_draw, 0, 1); draws--)
        for (int changes = ANY_OF(random, int, 1, 1, 1, 2); changes > 0; changes--)
            add_change(mutator, true);
}
