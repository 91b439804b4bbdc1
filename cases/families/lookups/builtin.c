/* Every overload of the built-in table, in a fragment shader of its own. */
#include "suite/catalog/family.h"
#include "suite/scene/build/aim.h"

/* The program calls the overload on one sampler for each row that the API always has. */
static const struct {
    Format format, on_es2;
    Token function;
    bool filtered;
} samplers[] = {
    {FORMAT_D16, FORMAT_UNSIZED16, TOKEN_LEQUAL, false},
    {FORMAT_D24, FORMAT_UNSIZED32, TOKEN_GEQUAL, false},
    {FORMAT_D32F, FORMAT_COUNT, TOKEN_GREATER, false},
    {FORMAT_D24S8, FORMAT_COUNT, TOKEN_LESS, true},
    {FORMAT_D32FS8, FORMAT_COUNT, TOKEN_LEQUAL, false},
};
enum { LEGACY_SAMPLERS = 2 };

enum { OPERANDS, FORMATS, RANGE, VECTOR };
static const Choice checks[] = {
    {"operands", NO_NEEDS}, {"formats", NO_NEEDS}, {"range", NO_NEEDS}, {"vector", NEEDS(COMPAT)}};

static int add_map(const Params *params, Scene *scene, Format format, bool large)
{
    const int width = targets[params->target].cube ? 8 : 16;
    const int texture = add_texture(scene, (Texture){.target = params->target,
                                                     .format = format,
                                                     .width = large ? 2 * width : width / 2,
                                                     .height = large ? 16 : 4,
                                                     .levels = ALL_LEVELS});
    const int uniform = add_uniform(scene, texture);
    /* Clamping to the edge would hide a wrong offset. */
    if (params->target != TARGET_RECT && !targets[params->target].cube)
        set_wraps(scene, texture, TOKEN_REPEAT);
    return add_lookup(scene, uniform, &builtins[params->builtin]);
}

/* Half of the texels hold 0 and half hold 1, so clamping a reference makes ties. */
static void probe_beyond_range(Scene *scene, int map)
{
    const Texture *shape = &scene->textures[map];
    for (int i = texel_count(shape) - 1; i >= 0; i--)
        shape->depths[i] = (float)(i % 2);
    const double centre = scene->lookups[map].builtin.result == RESULT_GATHER ? 1 : 0.5;
    for (int n = 0; n < 4; n++) {
        const Aim aim = {
            .u = n % 2 + centre, .v = centre, .scale = 2, .reference = n < 2 ? 1.5 : -0.5};
        add_probe(scene, aim_probe(scene, map, aim));
    }
}

static void arrange_comparison(const Params *params, Scene *scene)
{
    const int count = apis[params->api].legacy ? LEGACY_SAMPLERS : COUNT(samplers);
    scene->whole_vector = chosen_row(params, checks) == VECTOR;
    for (int i = 0; i < count; i++) {
        const Format format = params->api == API_ES2 ? samplers[i].on_es2 : samplers[i].format;
        const int map = add_map(params, scene, format, i == 0 || samplers[i].filtered);
        if (samplers[i].filtered) {
            fill_with_grain(scene, map, 8);
            set_filters(scene, map, TOKEN_LINEAR, TOKEN_LINEAR);
        }
        set_texture(scene, map, PARAM_FUNC, samplers[i].function);
        if (chosen_row(params, checks) == RANGE)
            probe_beyond_range(scene, map);
        else if (chosen_row(params, checks) == VECTOR && i == 0)
            straddle_some(scene, map);
        else if (chosen_row(params, checks) == (i ? FORMATS : OPERANDS))
            exercise_operands(scene, map);
    }
}

static void arrange_query(const Params *params, Scene *scene)
{
    const bool asks_lod = builtins[params->builtin].result == RESULT_LOD;
    for (int i = 0; i < (params->target == TARGET_RECT ? 1 : 2 + asks_lod); i++) {
        const int map = add_map(params, scene, params->format, true);
        if (i == 1) {
            set_texture(scene, map, PARAM_BASE_LEVEL, 1);
            set_texture(scene, map, PARAM_MAX_LEVEL, 3);
            set_texture(scene, map, PARAM_MIN_LOD, 0.5); /* clamps the level, but not the lod */
            set_filters(scene, map, TOKEN_LINEAR_MIPMAP_LINEAR, TOKEN_LINEAR);
        } else if (i == 2) {
            set_filters(scene, map, TOKEN_NEAREST, TOKEN_NEAREST);
        }
        exercise_operands(scene, map);
        /* Beyond the last level, which counts from the base level. */
        if (asks_lod && !targets[params->target].cube)
            add_probe(scene, aim_probe(scene, map,
                                       (Aim){.u = 0.5, .v = 0.5, .lod = 6, .slope = SLOPE_U_X}));
    }
}

static void arrange_overload(const Params *params, Scene *scene)
{
    if (builtin_compares(&builtins[params->builtin]))
        arrange_comparison(params, scene);
    else
        arrange_query(params, scene);
}

static bool overload_exists(const Params *params)
{
    const Builtin *builtin = &builtins[params->builtin];
    return builtin_exists(builtin, params->api, params->target, STAGE_FRAGMENT) &&
           !needs_only(builtin->on[params->target], REQUIRES_GPU_SHADER4) && /* stage.c has those */
           (builtin_compares(builtin) || chosen_row(params, checks) == OPERANDS);
}

static const Topic overloads = {
    .claim = "The overload takes each operand from the place that its prototype gives it. A lookup "
             "compares in the same way as every other, and a query describes the texture.",
    .spec = "GLSL ES 3.20, 8.9; GLSL 4.60, 8.9; GLSL 1.20, 8.7; OpenGL 4.6, 8.14 and 8.23.1",
    .axes = {TARGET_AXIS, BUILTIN_AXIS, AXIS(checks)},
    .free_axes = 1,
    .keep = overload_exists,
    .arrange = arrange_overload,
};

/* Where a size is 1, a driver may take the texture for one with fewer dimensions. */
static const struct {
    const char *name;
    Requirements needs;
    int width, height;
    bool is_view;
} slim_shapes[] = {{"one_layer", NO_NEEDS, 8, 4, false},
                   {"one_texel", NO_NEEDS, 1, 1, false},
                   {"one_column", NO_NEEDS, 1, 4, false},
                   {"view_of_one_layer", NEEDS(VIEW), 8, 4, true}};

/* With as many samplers as the overload's own case, so that the two share a program. */
static void arrange_slim(const Params *params, Scene *scene)
{
    const int faces = targets[params->target].cube ? CUBE_FACES : 1;
    const bool is_view = CHOSEN(params, slim_shapes).is_view;
    for (int i = 0; i < (params->target == TARGET_RECT ? 1 : 2); i++) {
        int texture = add_texture(scene, (Texture){.target = params->target,
                                                   .format = params->format,
                                                   .width = CHOSEN(params, slim_shapes).width,
                                                   .height = CHOSEN(params, slim_shapes).height,
                                                   .layers = is_view ? 3 * faces : faces,
                                                   .levels = i ? 1 : ALL_LEVELS,
                                                   .immutable = is_view});
        Texture view = scene->textures[texture];
        view.depths = nullptr;
        view.layers = faces;
        view.view.used = true;
        view.view.of = texture;
        view.view.layer = (1 + i) * faces;
        if (is_view)
            texture = add_texture(scene, view);
        exercise_operands(
            scene, add_lookup(scene, add_uniform(scene, texture), &builtins[params->builtin]));
    }
}

static bool slim_shape_exists(const Params *params)
{
    const Builtin *builtin = &builtins[params->builtin];
    const TargetInfo *target = &targets[params->target];
    const int width = CHOSEN(params, slim_shapes).width,
              height = CHOSEN(params, slim_shapes).height;
    return builtin->result == RESULT_SIZE && overload_exists(params) &&
           (width == 1 ? height == 1 || target->coordinates == 2 : target->arrayed);
}

static const Topic slim_textures = {
    .name = "slim",
    .claim = "textureSize gives every dimension of its sampler type, also one that is 1.",
    .spec = "GLSL ES 3.20, 8.9.1; GLSL 4.60, 8.9.1; OpenGL 4.6, 11.1.3.4",
    .axes = {TARGET_AXIS, BUILTIN_AXIS, AXIS(slim_shapes)},
    .free_axes = 1,
    .keep = slim_shape_exists,
    .arrange = arrange_slim,
};

const Family builtin_family = {
    "builtin",
    "In every overload that takes a shadow sampler, every operand has its effect.",
    TOPICS(&overloads, &slim_textures),
};
