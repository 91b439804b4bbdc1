/* Two routes at once, where both have a say in the same calls. */
#include "cases/families/history.h"
#include "suite/scene/build/aim.h"

/* For each kind of route, the later kinds that it meets. */
static const unsigned partners[HOW_COUNT] = {
    [HOW_PARAMETERS] = HOW_BIT(EDITING) | HOW_BIT(RECORDING),
    [HOW_EDITING] = HOW_BIT(BINDING) | HOW_BIT(UNPACK) | HOW_BIT(RECORDING) | HOW_BIT(CONTEXT),
    [HOW_BINDING] = HOW_BIT(CONTEXT),
    [HOW_DATA] = HOW_BIT(UNPACK),
    [HOW_CLEAR] = HOW_BIT(FRAMEBUFFER),
    [HOW_PROGRAM] = HOW_BIT(UNIFORMS),
};

/* An axis is known by its table, so a second one over the ways needs something else to go by. */
static const char second_ways;

static Way second_way(const Params *params)
{
    return (Way)chosen_row(params, &second_ways);
}

/* The program is made anew for each draw, which is dear, so this story is short. */
static void point_elsewhere(Scene *scene)
{
    draw_both(scene, 0);
    point_uniform(scene, SUBJECT, 0);
    draw_both(scene, 0);
}

static void change_contents(const Params *params, Scene *scene)
{
    const int other = add_like_subject(params, scene, (Texture){0});
    draw_both(scene, REACH_LEVELS);
    add_step(scene, (Step){.kind = STEP_UPLOAD, .object = SUBJECT, .source = other});
    draw_both(scene, REACH_LEVELS);
    clear_depth(scene, SUBJECT, (Texel){0}, 0.25);
    draw_both(scene, REACH_LEVELS);
}

static void change_each_kind(const Params *params, Scene *scene)
{
    /* Only the routes that pass a value on can spoil a border. */
    const bool passes_values = scene->way[HOW_PARAMETERS] || scene->way[HOW_RECORDING];
    const unsigned reach = REACH_LEVELS | (passes_values ? REACH_OUTSIDE : 0);
    const int other = add_like_subject(params, scene, (Texture){0});
    make_texture_compare(scene, other, TOKEN_LEQUAL);
    draw_both(scene, reach);
    set_texture(scene, SUBJECT, PARAM_FUNC, TOKEN_GREATER);
    draw_both(scene, reach);
    bind_texture(scene, SUBJECT_UNIT, other);
    set_texture(scene, SUBJECT, PARAM_FUNC, TOKEN_LEQUAL);
    if (passes_values)
        set_texture(scene, SUBJECT, PARAM_WRAP_S, TOKEN_CLAMP_TO_BORDER);
    /* Most forms of the call leave a border to one of these two. */
    if (passes_values && (!scene->way[HOW_PARAMETERS] || takes_way(scene, PARAMETERS_IV) ||
                          takes_way(scene, PARAMETERS_FV)))
        set_texture(scene, SUBJECT, PARAM_BORDER, 0.75);
    draw_both(scene, reach);
    bind_texture(scene, SUBJECT_UNIT, SUBJECT);
    draw_both(scene, reach);
    add_step(scene, (Step){.kind = STEP_UPLOAD, .object = SUBJECT, .source = other});
    draw_both(scene, reach);
    set_texture(scene, SUBJECT, PARAM_BASE_LEVEL, 1);
    bind_sampler(scene, SUBJECT_UNIT, add_comparing_sampler(scene, SUBJECT, TOKEN_GREATER));
    draw_both(scene, reach);
    set_texture(scene, SUBJECT, PARAM_BASE_LEVEL, 0);
    set_sampler(scene, 0, PARAM_FUNC, TOKEN_LEQUAL);
    clear_depth(scene, SUBJECT, (Texel){0}, 0.25);
    draw_both(scene, reach);
}

static void arrange_pair(const Params *params, Scene *scene)
{
    take_way(scene, chosen_way(params));
    take_way(scene, second_way(params));
    add_two_maps(params, scene, (Texture){0});
    if (scene->way[HOW_PROGRAM])
        point_elsewhere(scene);
    else if (scene->way[HOW_UNPACK] || scene->way[HOW_CLEAR])
        change_contents(params, scene);
    else
        change_each_kind(params, scene);
}

static bool ways_meet(const Params *params)
{
    const Way first = chosen_way(params), second = second_way(params);
    const WayInfo *one = &ways[first], *other = &ways[second];
    if (!first || !second || !(partners[one->how] >> other->how & 1) ||
        (one->excludes >> other->how & 1) || (other->excludes >> one->how & 1))
        return false;
    if (one->how == HOW_PROGRAM)
        return second == (params->api == API_ES3 ? UNIFORMS_LAYOUT_BINDING : UNIFORMS_DIRECT);
    /* Each pair runs in one API. */
    return params->api ==
           (features_possible(API_CORE, one->needs | other->needs) ? API_CORE : API_COMPAT);
}

const Topic route_pairs = {
    .name = "pair",
    .claim = "By these two routes together, each change of state, binding or contents is seen by "
             "the next draw.",
    .spec = HISTORY_SPEC,
    .needs = NEEDS(BEYOND_ES2),
    .axes = {AXIS(ways), {&second_ways, WAY_COUNT, sizeof ways[0], &ways[0].name, &ways[0].needs}},
    .free_axes = 2,
    .keep = ways_meet,
    .arrange = arrange_pair,
};
