/* Filters, and the choice of a mipmap level. */
#include "suite/catalog/family.h"
#include "suite/scene/build/aim.h"

#define SPEC "OpenGL ES 3.2, 8.14 and 8.20.1; OpenGL 4.6, 8.14 and 8.23.1"

enum { SIZE = 32, LEVELS = 6 };

/* Each level holds one depth, deeper than the one before: the answers show which were read. */
static double level_depth(double level)
{
    return (level + 1) / 8;
}

static int add_levels(const Params *params, Scene *scene, bool immutable)
{
    const TargetInfo *target = &targets[params->target];
    const int texture = add_texture(scene, (Texture){.target = params->target,
                                                     .format = params->format,
                                                     .width = SIZE,
                                                     .height = SIZE,
                                                     .layers = target->cube ? CUBE_FACES : 1,
                                                     .levels = immutable ? LEVELS - 2 : LEVELS,
                                                     .immutable = immutable});
    const Texture *shape = &scene->textures[texture];
    for (int level = 0, i = 0; level < shape->levels; level++)
        for (const int end = texel_index(shape, (Texel){.level = level + 1}); i < end; i++)
            shape->depths[i] = (float)level_depth(level);
    return add_uniform(scene, texture);
}

/* Whether every driver that has the target has this overload in fragment shaders. */
static bool is_always_there(const Builtin *builtin, const Params *params)
{
    Requirements given = caps_from(params->api, apis[params->api].lowest, "").present;
    join_requirements(&given, targets[params->target].needs);
    return builtin &&
           requirements_within(builtin_needs(builtin, params->target, STAGE_FRAGMENT), given);
}

static Aim aim_at_lod(double lod, int n)
{
    return (Aim){.u = 15.5,
                 .v = 16.5,
                 .face = n % CUBE_FACES,
                 .lod = lod,
                 .bias = 1 - n % 3,
                 .slope = (Slope)(SLOPE_U_X + n % 4)};
}

static const struct {
    const char *name;
    Token token;
} filters[] = {
    {"nearest", TOKEN_NEAREST},
    {"linear", TOKEN_LINEAR},
    {"nearest_mipmap_nearest", TOKEN_NEAREST_MIPMAP_NEAREST},
    {"linear_mipmap_nearest", TOKEN_LINEAR_MIPMAP_NEAREST},
    {"nearest_mipmap_linear", TOKEN_NEAREST_MIPMAP_LINEAR},
    {"linear_mipmap_linear", TOKEN_LINEAR_MIPMAP_LINEAR},
};

static const Choice magnifications[] = {{"mag_nearest", NO_NEEDS}, {"mag_linear", NO_NEEDS}};

static void arrange_filter(const Params *params, Scene *scene)
{
    static const double lods[] = {-2, 0, 0.5, 1, 1.5, 2, 2.5, 3};
    const bool explicit =
        is_always_there(find_builtin(params->api, params->target, RESULT_FLOAT, TAKES_LOD), params);
    for (int mag = 0; mag < COUNT(magnifications); mag++) {
        const int map = add_levels(params, scene, false);
        const int lookup = add_plain_lookup(scene, map, mag && explicit ? TAKES_LOD : 0);
        set_filters(scene, map, CHOSEN(params, filters).token, filters[mag].token);
        for (int n = 0; n < COUNT(lods) && mag == chosen_row(params, magnifications); n++) {
            Aim aim = aim_at_lod(lods[n], n);
            straddle_at(scene, lookup, aim);
            /* Between two levels: any blend is legal, and only a linear one is ideal. */
            aim.reference = level_depth(lods[n]);
            if (n % 2 == 0 && n > 0)
                add_probe(scene, aim_probe(scene, lookup, aim));
        }
    }
}

static bool filter_is_crossed(const Params *params)
{
    const Token filter = CHOSEN(params, filters).token;
    return params->target == TARGET_2D ||
           (params->target != TARGET_RECT && filter == TOKEN_LINEAR_MIPMAP_LINEAR);
}

static const Topic each_filter = {
    .name = "filter",
    .claim = "The minification filter decides which levels are compared.",
    .spec = SPEC,
    .axes = {TARGET_AXIS, PLAIN_AXIS(filters), AXIS(magnifications)},
    .free_axes = 2,
    .keep = filter_is_crossed,
    .arrange = arrange_filter,
};

static bool is_linear_throughout(const Params *params)
{
    return CHOSEN(params, filters).token == TOKEN_LINEAR_MIPMAP_LINEAR &&
           chosen_row(params, magnifications);
}

static void arrange_repeated(const Params *params, Scene *scene)
{
    arrange_filter(params, scene);
    for (int map = 0; map < scene->texture_count; map++)
        set_wraps(scene, map, TOKEN_REPEAT);
}

/* Software renderers have a path of their own for this, the commonest state of colour textures. */
static const Topic repeated_filters = {
    .name = "repeated",
    .claim = "The filters choose the same levels when both axes repeat.",
    .spec = SPEC,
    .needs = NEEDS(BEYOND_ES2),
    .axes = {PLAIN_AXIS(filters), AXIS(magnifications)},
    .free_axes = 2,
    .keep = is_linear_throughout,
    .arrange = arrange_repeated,
};

static void arrange_weights(const Params *params, Scene *scene)
{
    const int map = add_shadow_map(
        scene, (Texture){.target = params->target, .format = params->format, .width = 8});
    set_filters(scene, map, TOKEN_LINEAR, TOKEN_LINEAR);
    const Texture *shape = &scene->textures[map];
    for (int i = texel_count(shape) - 1; i >= 0; i--)
        shape->depths[i] = i % 8 >= 4 && i / 8 % shape->height < 4 ? 0.875F : 0.375F;
    for (int n = 0; n < 36; n++) {
        static const double places[] = {2, 3.625, 3.875, 4.125, 4.375, 6};
        const Aim aim = {
            .u = places[n % 6], .v = places[n / 6], .face = n % CUBE_FACES, .reference = 0.5};
        add_probe(scene, aim_probe(scene, map, aim));
    }
}

static const Topic weights = {
    .name = "weights",
    .claim = "Under LINEAR the result is 1 where every nearby texel passes, 0 where none does, and "
             "in [0, 1] between. Weights that are not bilinear are legal, and get a warning.",
    .spec = SPEC,
    .axes = {TARGET_AXIS},
    .arrange = arrange_weights,
};

static void arrange_zero_lod(const Params *params, Scene *scene)
{
    arrange_weights(params, scene);
    set_filters(scene, 0, CHOSEN(params, filters).token, TOKEN_NEAREST);
    set_texture(scene, 0, PARAM_MAX_LEVEL, 0);
    set_texture(scene, 0, PARAM_MIN_LOD, 0);
    set_texture(scene, 0, PARAM_MAX_LOD, 0);
}

static bool blends_texels(const Params *params)
{
    return filter_blends_texels(CHOSEN(params, filters).token);
}

static const Topic zero_lod = {
    .name = "zero_lod",
    .claim =
        "A lod of exactly 0 magnifies. While the other filter is LINEAR a comparison may still "
        "read more texels than NEAREST would, which gets a warning.",
    .spec = SPEC,
    .needs = NEEDS(BEYOND_ES2),
    .axes = {PLAIN_AXIS(filters)},
    .free_axes = 1,
    .keep = blends_texels,
    .arrange = arrange_zero_lod,
};

/* Halfway between 0.25 and 0.75 a filtered depth would equal 0.5, though no texel does. */
static void arrange_compare_first(const Params *, Scene *scene)
{
    scene->exact = true;
    for (int i = 0; i < 2; i++) {
        const int map =
            add_shadow_map(scene, (Texture){.format = FORMAT_D32F, .width = 4, .height = 4});
        for (int texel = 0; texel < 16; texel++)
            scene->textures[map].depths[texel] = texel % 2 ? 0.75F : 0.25F;
        set_filters(scene, map, TOKEN_LINEAR, TOKEN_LINEAR);
        set_texture(scene, map, PARAM_FUNC, i ? TOKEN_NOTEQUAL : TOKEN_EQUAL);
        for (int u = 1; u < 4; u++) {
            add_probe(scene, aim_probe(scene, map, (Aim){.u = u, .v = 1.5, .reference = 0.5}));
            straddle_at(scene, map, (Aim){.u = u, .v = 1.5});
        }
    }
}

static const Topic compare_first = {
    .name = "compare_first",
    .claim = "EQUAL and NOTEQUAL work under LINEAR. Filtering the depths before one comparison is "
             "legal, and gets a warning.",
    .spec = "OpenGL ES 3.2, 8.20.1; OpenGL 4.6, 8.23.1",
    .needs = NEEDS(FLOAT_DEPTH),
    .arrange = arrange_compare_first,
};

enum { NO_PARAM = PARAM_COUNT };

static const struct {
    const char *name;
    Requirements needs;
    struct {
        int param;
        double value;
    } set[2];
    bool on_every_target, immutable;
    double unit_bias;
} limits[] = {
    {"none", NO_NEEDS, .set = {{NO_PARAM, 0}, {NO_PARAM, 0}}},
    {"base_level", NO_NEEDS, .set = {{PARAM_BASE_LEVEL, 1}, {NO_PARAM, 0}}},
    {"max_level", NO_NEEDS, .set = {{PARAM_MAX_LEVEL, 2}, {NO_PARAM, 0}}},
    {"base_and_max_level",
     NO_NEEDS,
     {{PARAM_BASE_LEVEL, 1}, {PARAM_MAX_LEVEL, 3}},
     .on_every_target = true},
    {"base_without_mipmaps", NO_NEEDS,
     .set = {{PARAM_BASE_LEVEL, 2}, {PARAM_MIN_FILTER, TOKEN_NEAREST}}},
    {"immutable_base", NEEDS(STORAGE), {{PARAM_BASE_LEVEL, 9}, {NO_PARAM, 0}}, .immutable = true},
    {"immutable_max",
     NEEDS(STORAGE),
     {{PARAM_BASE_LEVEL, 2}, {PARAM_MAX_LEVEL, 1}},
     .immutable = true},
    {"min_lod", NO_NEEDS, .set = {{PARAM_MIN_LOD, 1.75}, {NO_PARAM, 0}}},
    {"max_lod", NO_NEEDS, .set = {{PARAM_MAX_LOD, 1.25}, {NO_PARAM, 0}}},
    {"min_and_max_lod",
     NO_NEEDS,
     {{PARAM_MIN_LOD, 1}, {PARAM_MAX_LOD, 2}},
     .on_every_target = true},
    {"lod_from_base", NO_NEEDS, .set = {{PARAM_BASE_LEVEL, 1}, {PARAM_MAX_LOD, 1}}},
    {"lod_bias", NEEDS(DESKTOP), .set = {{PARAM_LOD_BIAS, 1}, {NO_PARAM, 0}}},
    {"bias_before_clamp", NEEDS(DESKTOP), .set = {{PARAM_LOD_BIAS, -1}, {PARAM_MIN_LOD, 1}}},
    {"unit_bias", NEEDS(COMPAT), {{NO_PARAM, 0}, {NO_PARAM, 0}}, .unit_bias = 1},
};

/* The lod arrives in each way that the API always has: derivatives, bias, lod and gradients. */
static void arrange_limit(const Params *params, Scene *scene)
{
    static const unsigned operands[] = {0, TAKES_BIAS, TAKES_LOD, TAKES_GRADIENTS};
    static const double explicit_lods[] = {-3, 0.4, 0.6, 1.4, 1.6, 2.6, 4, 5, 12};
    const int map = add_levels(params, scene, CHOSEN(params, limits).immutable);
    for (int i = 0; i < 2; i++)
        if (CHOSEN(params, limits).set[i].param != NO_PARAM)
            set_texture(scene, map, (Param)CHOSEN(params, limits).set[i].param,
                        CHOSEN(params, limits).set[i].value);
    if (CHOSEN(params, limits).unit_bias != 0)
        add_step(scene,
                 (Step){.kind = STEP_SET_UNIT_BIAS, .value = CHOSEN(params, limits).unit_bias});

    for (int route = 0; route < COUNT(operands); route++) {
        const Builtin *builtin =
            find_builtin(params->api, params->target, RESULT_FLOAT, operands[route]);
        if (route > 0 && !is_always_there(builtin, params))
            continue;
        const int lookup = add_lookup(scene, map, builtin);
        const bool explicit = operands[route] == TAKES_LOD;
        for (int n = 0; n < (explicit ? COUNT(explicit_lods) : 5); n++)
            straddle_at(scene, lookup, aim_at_lod(explicit ? explicit_lods[n] : n - 1, n));
    }
}

static bool limit_is_crossed(const Params *params)
{
    if (params->api == API_ES2)
        return chosen_row(params, limits) == 0;
    return params->target == TARGET_2D ||
           (params->target != TARGET_RECT && CHOSEN(params, limits).on_every_target);
}

static const Topic selection = {
    .name = "limit",
    .claim = "The lod is biased, clamped to the LOD range, counted from the base level and limited "
             "by the max level.",
    .spec = "OpenGL ES 3.2, 8.14.1 and 8.14.3; OpenGL 4.6, 8.14.1 and 8.14.3",
    .axes = {TARGET_AXIS, AXIS(limits)},
    .free_axes = 1,
    .keep = limit_is_crossed,
    .arrange = arrange_limit,
};

const Family level_family = {
    "level",
    "Filters and level selection lead to a legal set of comparisons.",
    TOPICS(&each_filter, &repeated_filters, &weights, &zero_lod, &compare_first, &selection),
};
