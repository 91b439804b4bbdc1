/* Textures and sampler objects that are bound, refilled, deleted and made anew between draws. */
#include "cases/families/state/history.h"
#include "suite/scene/build/aim.h"

/* Beside the two maps there is a third texture, which compares by GREATER and starts unbound.
 * Sampler object 0 compares by GREATER, and 1 by LEQUAL. */
enum { OTHER = SUBJECT + 1, OTHER_UNIT = 5, MAX_ACTS = 16 };

typedef struct {
    const char *name;
    Requirements needs;
    unsigned kinds; /* the routes that it meets */
    Step acts[MAX_ACTS];
    Texture subject, other;
    bool on_every_target;
    bool plain; /* a plain sampler reads the third texture */
} History;

// clang-format off
#define DRAW {.kind = STEP_DRAW}
#define BIND_AT(number, texture) {STEP_BIND_TEXTURE, texture, .unit = (number)}
#define BIND(texture) BIND_AT(SUBJECT_UNIT, texture)
#define SAMPLE_AT(number, sampler) {STEP_BIND_SAMPLER, sampler, .unit = (number)}
#define SAMPLE(sampler) SAMPLE_AT(SUBJECT_UNIT, sampler)
#define POINT(uniform, number) {STEP_POINT_UNIFORM, uniform, .unit = (number)}
#define SET(texture, name, to) {STEP_SET_TEXTURE, texture, .param = PARAM_##name, .value = (to)}
#define SET_SAMPLER(sampler, name, to) {STEP_SET_SAMPLER, sampler, .param = PARAM_##name, .value = (to)}
/* PARAM_COUNT stands for all the state of a shadow map. */
#define COMPARE(texture, function) SET(texture, COUNT, TOKEN_##function)
#define SAMPLER_COMPARES(sampler, function) SET_SAMPLER(sampler, COUNT, TOKEN_##function)
#define FROM(what, texture) {STEP_##what, SUBJECT, .source = (texture)}
#define NEW_SAMPLER(sampler) {.kind = STEP_RECREATE_SAMPLER, .object = (sampler)}
#define CLEAR(texture, depth) {STEP_CLEAR_DEPTH, texture, .value = (depth)}
#define UNIT_BIAS(number, bias) {STEP_SET_UNIT_BIAS, .unit = (number), .value = (bias)}
#define ACTS(...) .acts = {__VA_ARGS__}

#define SAMPLERS NEEDS(SAMPLER_OBJECTS)
enum {
    BINDS = KIND_BIT(BINDING) | KIND_BIT(RECORDING),
    EDITS = KIND_BIT(EDITING) | KIND_BIT(RECORDING),
    FILLS = EDITS | KIND_BIT(CONTEXT),
    POINTS = KIND_BIT(UNIFORMS) | KIND_BIT(RECORDING),
    RENDERS = KIND_BIT(CLEAR) | KIND_BIT(FRAMEBUFFER) | KIND_BIT(CONTEXT),
};

static const History histories[] = {
    {"texture_bound", NO_NEEDS, BINDS | KIND_BIT(LANGUAGE),
     ACTS(DRAW, BIND(OTHER), DRAW, BIND(SUBJECT), DRAW), .on_every_target = true},
    {"texture_unbound", NO_NEEDS, BINDS,
     ACTS(DRAW, BIND(NO_OBJECT), DRAW, BIND(SUBJECT), DRAW), .on_every_target = true},
    {"plain_texture_unbound", NO_NEEDS, BINDS,
     ACTS(SET(OTHER, MODE, TOKEN_NONE), DRAW, BIND_AT(PLAIN, NO_OBJECT), DRAW, BIND_AT(PLAIN, OTHER), DRAW), .plain = true},
    {"textures_swapped", NO_NEEDS, BINDS,
     ACTS(DRAW, BIND(BYSTANDER), BIND_AT(0, SUBJECT), DRAW, BIND(SUBJECT), BIND_AT(0, BYSTANDER), DRAW)},
    {"float_texture_bound", NEEDS(FLOAT_DEPTH), BINDS,
     ACTS(COMPARE(OTHER, LEQUAL), DRAW, BIND(OTHER), DRAW, BIND(SUBJECT), DRAW), .other = {.format = FORMAT_D32F}},
    {"float_texture_under_sampler", SAMPLERS, BINDS,
     ACTS(SAMPLE(1), DRAW, BIND(OTHER), DRAW, BIND(SUBJECT), DRAW), .other = {.format = FORMAT_D32F}},
    {"texture_on_two_units", NO_NEEDS, EDITS | BINDS,
     ACTS(BIND_AT(0, SUBJECT), DRAW, SET(SUBJECT, FUNC, TOKEN_GREATER), DRAW, SET(SUBJECT, FUNC, TOKEN_LEQUAL), DRAW,
          BIND(OTHER), DRAW)},
    {"function", NO_NEEDS, EDITS,
     ACTS(DRAW, SET(SUBJECT, FUNC, TOKEN_GREATER), DRAW, SET(SUBJECT, FUNC, TOKEN_LEQUAL), DRAW), .on_every_target = true},

    {"unit", NO_NEEDS, POINTS | KIND_BIT(LANGUAGE) | KIND_BIT(CONTEXT),
     ACTS(BIND_AT(OTHER_UNIT, OTHER), DRAW, POINT(SUBJECT, OTHER_UNIT), DRAW, POINT(SUBJECT, SUBJECT_UNIT), DRAW)},
    {"unit_with_float_texture", NEEDS(FLOAT_DEPTH), 0,
     ACTS(COMPARE(OTHER, LEQUAL), BIND_AT(OTHER_UNIT, OTHER), DRAW, POINT(SUBJECT, OTHER_UNIT), DRAW,
          POINT(SUBJECT, SUBJECT_UNIT), DRAW), .other = {.format = FORMAT_D32F}},
    {"units_swapped", NO_NEEDS, POINTS,
     ACTS(DRAW, POINT(SUBJECT, 0), POINT(BYSTANDER, SUBJECT_UNIT), DRAW, POINT(SUBJECT, SUBJECT_UNIT), DRAW,
          POINT(BYSTANDER, 0), DRAW)},
    {"unit_with_sampler", SAMPLERS, POINTS | BINDS,
     ACTS(BIND_AT(OTHER_UNIT, SUBJECT), SAMPLE_AT(OTHER_UNIT, 0), DRAW, POINT(SUBJECT, OTHER_UNIT), DRAW,
          POINT(SUBJECT, SUBJECT_UNIT), DRAW)},
    {"unit_changed_while_unused", NO_NEEDS, BINDS,
     ACTS(DRAW, POINT(SUBJECT, 0), DRAW, BIND(OTHER), DRAW, POINT(SUBJECT, SUBJECT_UNIT), DRAW)},
    {"unit_bias", NEEDS(COMPAT), EDITS | KIND_BIT(LANGUAGE),
     ACTS(DRAW, UNIT_BIAS(SUBJECT_UNIT, 1), DRAW, UNIT_BIAS(SUBJECT_UNIT, -1), DRAW, UNIT_BIAS(SUBJECT_UNIT, 0), DRAW)},
    {"unit_bias_under_sampler", NEEDS(COMPAT, SAMPLER_OBJECTS), 0,
     ACTS(SAMPLE(1), DRAW, UNIT_BIAS(SUBJECT_UNIT, 1), DRAW, UNIT_BIAS(SUBJECT_UNIT, 0), DRAW)},

    {"sampler_bound", SAMPLERS, BINDS | KIND_BIT(LANGUAGE),
     ACTS(DRAW, SAMPLE(0), DRAW, SAMPLE(NO_OBJECT), DRAW, SAMPLE(0), DRAW, SAMPLE(1), DRAW), .on_every_target = true},
    {"only_sampler_compares", SAMPLERS, KIND_BIT(LANGUAGE),
     ACTS(SET(SUBJECT, MODE, TOKEN_NONE), SAMPLE(0), DRAW, SAMPLE(1), DRAW)},
    {"sampler_on_two_units", SAMPLERS, EDITS | BINDS,
     ACTS(SAMPLE(0), SAMPLE_AT(0, 0), DRAW, SET_SAMPLER(0, FUNC, TOKEN_LEQUAL), DRAW,
          SET_SAMPLER(0, FUNC, TOKEN_GREATER), DRAW, SAMPLE_AT(0, NO_OBJECT), DRAW)},
    {"sampler_without_mipmaps", SAMPLERS, BINDS,
     ACTS(SET_SAMPLER(1, MIN_FILTER, TOKEN_NEAREST), DRAW, SAMPLE(1), DRAW, SAMPLE(NO_OBJECT), DRAW)},
    {"sampler_with_mipmaps", SAMPLERS, BINDS,
     ACTS(SET(SUBJECT, MIN_FILTER, TOKEN_NEAREST), DRAW, SAMPLE(1), DRAW, SAMPLE(NO_OBJECT), DRAW)},
    {"sampler_completes", SAMPLERS, BINDS,
     ACTS(SET_SAMPLER(1, MIN_FILTER, TOKEN_NEAREST), DRAW, SAMPLE(1), DRAW, SAMPLE(NO_OBJECT), DRAW, SAMPLE(1), DRAW,
          SET_SAMPLER(1, MIN_FILTER, TOKEN_NEAREST_MIPMAP_NEAREST), DRAW), .subject = {.levels = 2}},
    {"sampler_on_incomplete", SAMPLERS, 0,
     ACTS(SET(SUBJECT, MIN_FILTER, TOKEN_NEAREST), DRAW, SAMPLE(0), DRAW, SAMPLE(NO_OBJECT), DRAW), .subject = {.levels = 2}},
    {"sampler_deleted", SAMPLERS, BINDS,
     ACTS(SAMPLE(0), DRAW, NEW_SAMPLER(0), DRAW, SAMPLER_COMPARES(0, GREATER), DRAW, SAMPLE(0), DRAW,
          NEW_SAMPLER(0), DRAW)},
    {"sampler_deleted_on_several_units", SAMPLERS, BINDS,
     ACTS(SAMPLE(0), SAMPLE_AT(0, 0), SAMPLE_AT(OTHER_UNIT, 0), BIND_AT(OTHER_UNIT, SUBJECT), DRAW, NEW_SAMPLER(0), DRAW,
          POINT(SUBJECT, OTHER_UNIT), DRAW, SAMPLER_COMPARES(0, GREATER), SAMPLE_AT(0, 0), DRAW)},
    {"sampler_replaced", SAMPLERS, BINDS | EDITS,
     ACTS(SAMPLE(0), DRAW, NEW_SAMPLER(0), SAMPLER_COMPARES(0, LEQUAL), SAMPLE(0), SET(SUBJECT, FUNC, TOKEN_GREATER), DRAW,
          NEW_SAMPLER(0), SAMPLER_COMPARES(0, GREATER), SAMPLE(0), SET(SUBJECT, FUNC, TOKEN_LEQUAL), DRAW)},
    {"other_sampler_deleted", SAMPLERS, 0,
     ACTS(SAMPLE(1), DRAW, SAMPLE(0), DRAW, NEW_SAMPLER(1), DRAW)},

    {"texture_deleted", NO_NEEDS, BINDS,
     ACTS(DRAW, FROM(RECREATE_TEXTURE, OTHER), DRAW, COMPARE(SUBJECT, LEQUAL), BIND(SUBJECT), DRAW), .on_every_target = true},
    {"texture_deleted_on_several_units", NO_NEEDS, BINDS,
     ACTS(BIND_AT(0, SUBJECT), BIND_AT(OTHER_UNIT, SUBJECT), DRAW, FROM(RECREATE_TEXTURE, OTHER), DRAW,
          POINT(SUBJECT, OTHER_UNIT), DRAW, COMPARE(SUBJECT, LEQUAL), BIND_AT(0, SUBJECT), DRAW)},
    {"plain_texture_deleted", NO_NEEDS, BINDS,
     ACTS(SET(OTHER, MODE, TOKEN_NONE), BIND_AT(OTHER_UNIT, OTHER), BIND_AT(1, OTHER), DRAW,
          {STEP_RECREATE_TEXTURE, OTHER, .source = SUBJECT}, DRAW, POINT(PLAIN, OTHER_UNIT), DRAW, POINT(PLAIN, 1), DRAW,
          COMPARE(OTHER, LEQUAL), SET(OTHER, MODE, TOKEN_NONE), BIND_AT(1, OTHER), DRAW), .plain = true},
    {"texture_replaced", NO_NEEDS, BINDS | EDITS,
     ACTS(COMPARE(SUBJECT, GREATER), DRAW, FROM(RECREATE_TEXTURE, OTHER), COMPARE(SUBJECT, LEQUAL), BIND(SUBJECT), DRAW,
          FROM(RECREATE_TEXTURE, SUBJECT), COMPARE(SUBJECT, GREATER), BIND(SUBJECT), DRAW)},
    {"texture_replaced_under_sampler", SAMPLERS, BINDS,
     ACTS(SAMPLE(1), DRAW, FROM(RECREATE_TEXTURE, OTHER), BIND(SUBJECT), DRAW, FROM(RECREATE_TEXTURE, SUBJECT),
          BIND(SUBJECT), DRAW), .other = {.format = FORMAT_D32F}},
    {"attached_texture_replaced", NEEDS(FRAMEBUFFER), RENDERS,
     ACTS(CLEAR(SUBJECT, 0.25), DRAW, FROM(RECREATE_TEXTURE, OTHER), COMPARE(SUBJECT, LEQUAL), BIND(SUBJECT), DRAW,
          CLEAR(SUBJECT, 0.75), DRAW)},

    {"uploaded", NO_NEEDS, FILLS,
     ACTS(DRAW, FROM(UPLOAD, OTHER), DRAW, FROM(UPLOAD, SUBJECT), DRAW), .on_every_target = true},
    {"uploaded_while_unbound", NO_NEEDS, FILLS,
     ACTS(DRAW, BIND(OTHER), DRAW, FROM(UPLOAD, OTHER), BIND(SUBJECT), DRAW)},
    {"respecified", NO_NEEDS, FILLS,
     ACTS(DRAW, FROM(RESPECIFY, OTHER), DRAW, FROM(RESPECIFY, SUBJECT), DRAW)},
    {"resized", NO_NEEDS, FILLS,
     ACTS(DRAW, FROM(RESPECIFY, OTHER), DRAW, FROM(RESPECIFY, SUBJECT), DRAW), .other = {.width = 4, .height = 4},
     .on_every_target = true},
    {"resized_on_two_units", NO_NEEDS, 0,
     ACTS(BIND_AT(0, SUBJECT), DRAW, FROM(RESPECIFY, OTHER), DRAW, FROM(RESPECIFY, SUBJECT), DRAW),
     .other = {.width = 32, .height = 16}},
    {"resized_while_attached", NEEDS(FRAMEBUFFER), RENDERS,
     ACTS(CLEAR(SUBJECT, 0.25), DRAW, FROM(RESPECIFY, OTHER), DRAW, CLEAR(SUBJECT, 0.75), DRAW),
     .other = {.width = 32, .height = 16}},
    {"reformatted", NEEDS(FLOAT_DEPTH), FILLS,
     ACTS(DRAW, FROM(RESPECIFY, OTHER), DRAW, FROM(RESPECIFY, SUBJECT), DRAW), .other = {.format = FORMAT_D32F}},
    {"reformatted_under_sampler", NEEDS(SAMPLER_OBJECTS, FLOAT_DEPTH), 0,
     ACTS(SAMPLE(1), DRAW, FROM(RESPECIFY, OTHER), DRAW, FROM(RESPECIFY, SUBJECT), DRAW), .other = {.format = FORMAT_D32F}},
    {"completed_by_levels", NO_NEEDS, EDITS,
     ACTS(DRAW, FROM(RESPECIFY, OTHER), DRAW), .subject = {.levels = 2}},
    {"completed_by_max_level", NEEDS(BEYOND_ES2), EDITS,
     ACTS(DRAW, SET(SUBJECT, MAX_LEVEL, 1), DRAW, SET(SUBJECT, MAX_LEVEL, 2), DRAW, SET(SUBJECT, MAX_LEVEL, 0), DRAW),
     .subject = {.levels = 2}},
    {"completed_by_filter", NO_NEEDS, EDITS,
     ACTS(DRAW, SET(SUBJECT, MIN_FILTER, TOKEN_NEAREST), DRAW, SET(SUBJECT, MIN_FILTER, TOKEN_NEAREST_MIPMAP_NEAREST), DRAW),
     .subject = {.levels = 2}},
    {"completed_by_base_level", NEEDS(BEYOND_ES2), EDITS,
     ACTS(DRAW, SET(SUBJECT, BASE_LEVEL, 2), DRAW, SET(SUBJECT, BASE_LEVEL, 0), DRAW), .subject = {.flaw = FLAW_LEVEL_SIZE}},
    {"uploaded_below_base_level", NEEDS(BEYOND_ES2), EDITS,
     ACTS(SET(SUBJECT, BASE_LEVEL, 1), DRAW, FROM(RESPECIFY, OTHER), DRAW, SET(SUBJECT, BASE_LEVEL, 0), DRAW)},
    {"cleared", NEEDS(FRAMEBUFFER), RENDERS | KIND_BIT(RECORDING),
     ACTS(DRAW, CLEAR(SUBJECT, 0.25), DRAW, CLEAR(SUBJECT, 0.75), DRAW, CLEAR(SUBJECT, 0.25), DRAW)},
    {"cleared_and_uploaded", NEEDS(FRAMEBUFFER), RENDERS,
     ACTS(CLEAR(SUBJECT, 0.25), FROM(UPLOAD, OTHER), DRAW, FROM(UPLOAD, SUBJECT), CLEAR(SUBJECT, 0.25), DRAW)},
    {"cleared_in_turn", NEEDS(FRAMEBUFFER), RENDERS,
     ACTS(CLEAR(SUBJECT, 0.25), CLEAR(BYSTANDER, 0.75), DRAW, CLEAR(BYSTANDER, 0.125), CLEAR(SUBJECT, 0.625), DRAW)},
    {"drawn", NEEDS(FRAMEBUFFER), RENDERS,
     ACTS(CLEAR(SUBJECT, 0.875), DRAW, FROM(DRAW_DEPTH, 0), DRAW, CLEAR(SUBJECT, 0.875), DRAW)},
    {"blitted", NEEDS(FRAMEBUFFER, BEYOND_ES2), KIND_BIT(FRAMEBUFFER) | KIND_BIT(EDITING),
     ACTS(DRAW, FROM(BLIT_DEPTH, OTHER), DRAW, CLEAR(OTHER, 0.25), DRAW, FROM(BLIT_DEPTH, OTHER), DRAW)},
    {"mipmaps_generated", NEEDS(DESKTOP, VERSION_3), EDITS,
     ACTS(DRAW, CLEAR(SUBJECT, 0.25), FROM(GENERATE_MIPMAP, 0), DRAW, CLEAR(SUBJECT, 0.75), DRAW,
          FROM(GENERATE_MIPMAP, 0), DRAW)},
};
// clang-format on

static void act(Scene *scene, const Step *step, unsigned reach)
{
    const bool sets_all = step->param == PARAM_COUNT;
    if (step->kind == STEP_DRAW)
        draw_both(scene, reach);
    else if (step->kind == STEP_DRAW_DEPTH)
        draw_half_covered(scene, step->object);
    else if (sets_all && step->kind == STEP_SET_TEXTURE)
        make_texture_compare(scene, step->object, (Token)step->value);
    else if (sets_all)
        make_sampler_compare(scene, step->object, SUBJECT, (Token)step->value);
    else
        add_step(scene, *step);
}

static void arrange_history(const Params *params, Scene *scene)
{
    const History *history = &CHOSEN(params, histories);
    take_route(scene, chosen_route(params));
    add_two_maps(params, scene, history->subject);
    make_texture_compare(scene, add_like_subject(params, scene, history->other), TOKEN_GREATER);
    /* A driver that clamps the reference in shader code has to follow the format. */
    unsigned reach = history->other.format == FORMAT_D32F ? REACH_CLAMP : 0;
    for (int texture = SUBJECT; texture <= OTHER && reach; texture++)
        set_texel(scene, texture, (Texel){}, 1);
    if (history->plain)
        add_plain_reader(scene, OTHER);
    if (history->needs.has[REQUIRES_SAMPLER_OBJECTS]) {
        add_comparing_sampler(scene, SUBJECT, TOKEN_GREATER);
        add_comparing_sampler(scene, SUBJECT, TOKEN_LEQUAL);
    }
    for (int i = 0; i < MAX_ACTS; i++)
        reach |= reach_of_step(&history->acts[i]);
    for (int i = 0; i < MAX_ACTS; i++)
        act(scene, &history->acts[i], reach);
}

static bool stage_meets_history(const Params *params)
{
    const History *history = &CHOSEN(params, histories);
    if (params->stage != STAGE_VERTEX)
        return params->stage == STAGE_FRAGMENT;
    /* Vertex shaders meet each in one API, since each new state costs a compilation. */
    const bool compat_only = !requirements_possible(API_CORE, history->needs);
    return history->on_every_target || params->api == (compat_only ? API_COMPAT : API_CORE);
}

#define CLAIM                                                                                      \
    "each draw sees the objects that are bound then, with the state and contents that they have "  \
    "then. A deleted object is bound nowhere, and a new one has none of its state."
#define SPEC "OpenGL ES 3.2, 5.1, 5.3, 8.1, 8.2 and 8.17; OpenGL 4.6, 5.1, 5.3, 8.1, 8.2 and 8.17"

const Topic object_histories = {
    .name = "object",
    .claim = "In this stage, " CLAIM,
    .spec = SPEC,
    .axes = {STAGE_AXIS, AXIS(histories)},
    .free_axes = 1,
    .keep = stage_meets_history,
    .arrange = arrange_history,
};

static bool target_meets_history(const Params *params)
{
    return params->target != TARGET_2D && CHOSEN(params, histories).on_every_target;
}

/* The later stages have state trackers of their own, but each program there is dear. */
static bool target_or_stage_meets_history(const Params *params)
{
    if (params->stage == STAGE_FRAGMENT)
        return target_meets_history(params);
    return !stages[params->stage].basic && params->target == TARGET_2D &&
           !CHOSEN(params, histories).other.width &&
           (params->api == API_CORE || params->stage == STAGE_COMPUTE) &&
           (CHOSEN(params, histories).on_every_target ||
            CHOSEN(params, histories).kinds & KIND_BIT(UNIFORMS));
}

const Topic target_histories = {
    .name = "object",
    .claim = "In this stage and on this target, " CLAIM,
    .spec = SPEC,
    .axes = {STAGE_AXIS, TARGET_AXIS, AXIS(histories)},
    .free_axes = 1,
    .keep = target_or_stage_meets_history,
    .arrange = arrange_history,
};

static bool takes_step(const History *history, StepKind kind)
{
    for (int i = 0; i < MAX_ACTS; i++)
        if (history->acts[i].kind == kind)
            return true;
    return false;
}

static bool route_meets_history(const Params *params)
{
    const Route route = chosen_route(params);
    const History *history = &CHOSEN(params, histories);
    /* A driver may hold vertices back after glEnd, and each change must draw them first. */
    if (route == DRAW_IMMEDIATE)
        return params->target == TARGET_2D;
    /* It shows only where one image is rendered to twice in a row. */
    if (route == FRAMEBUFFER_KEPT)
        return (history->kinds & KIND_BIT(FRAMEBUFFER)) &&
               !takes_step(history, STEP_RECREATE_TEXTURE) && !takes_step(history, STEP_BLIT_DEPTH);
    if (route == CONTEXT_SHARED_DELETIONS)
        return params->api != API_ES2 && params->api != API_COMPAT &&
               (takes_step(history, STEP_RECREATE_TEXTURE) ||
                takes_step(history, STEP_RECREATE_SAMPLER)) &&
               params->target == TARGET_2D;
    if (route == CONTEXT_SHARED_UNIFORMS)
        return CHOSEN(params, histories).kinds & KIND_BIT(UNIFORMS);
    /* These two take only sized formats. */
    if (params->api == API_ES2 && (route == CLEAR_BUFFER || route == CLEAR_TEXTURE))
        return false;
    return route != UNIFORMS_BY_ELEMENT && route_is_among(params, CHOSEN(params, histories).kinds);
}

const Topic object_routes = {
    .name = "object",
    .claim = "By this route too, " CLAIM,
    .spec = SPEC,
    .axes = {AXIS(routes), AXIS(histories)},
    .free_axes = 2,
    .keep = route_meets_history,
    .arrange = arrange_history,
};

static bool route_meets_target(const Params *params)
{
    return target_meets_history(params) && route_meets_history(params) &&
           !route_is_among(params, KIND_BIT(CONTEXT) | KIND_BIT(LANGUAGE));
}

const Topic target_routes = {
    .name = "object",
    .claim = "By this route and on this target, " CLAIM,
    .spec = SPEC,
    .axes = {TARGET_AXIS, AXIS(routes), AXIS(histories)},
    .free_axes = 2,
    .keep = route_meets_target,
    .arrange = arrange_history,
};
