/* Which texel a coordinate reaches: wrapping, borders, sizes, layers and cube faces. */
#include "suite/catalog/family.h"
#include "suite/scene/build/aim.h"

#define SPEC "OpenGL ES 3.2, 8.14.2; OpenGL 4.6, 8.14.2"
#define CUBE_SPEC "OpenGL ES 3.2, 8.13; OpenGL 4.6, 8.13"

static int add_map(const Params *params, Scene *scene, Texture shape)
{
    shape.target = params->target;
    shape.format = params->format;
    return add_shadow_map(scene, shape);
}

static bool is_flat(const Params *params)
{
    return !targets[params->target].cube;
}

static const struct {
    const char *name;
    Requirements needs;
    Token token;
    bool on_rectangles;
} wraps[] = {
    {"repeat", NO_NEEDS, TOKEN_REPEAT, false},
    {"mirrored_repeat", NO_NEEDS, TOKEN_MIRRORED_REPEAT, false},
    {"clamp_to_edge", NO_NEEDS, TOKEN_CLAMP_TO_EDGE, true},
    {"clamp_to_border", NEEDS(BORDER), TOKEN_CLAMP_TO_BORDER, true},
    {"mirror_clamp_to_edge", NEEDS(MIRROR_CLAMP), TOKEN_MIRROR_CLAMP_TO_EDGE, false},
    {"clamp", NEEDS(COMPAT), TOKEN_CLAMP, true},
    {"mirror_clamp", NEEDS(MIRROR_BORDER), TOKEN_MIRROR_CLAMP_EXT, false},
    {"mirror_clamp_to_border", NEEDS(MIRROR_BORDER), TOKEN_MIRROR_CLAMP_TO_BORDER_EXT, false},
};

static const Choice wrapped_axes[] = {{"s", NO_NEEDS}, {"t", NO_NEEDS}};

/* Each axis has a nearest and a filtered sampler; the other axis of each has another mode. */
static void arrange_wrap(const Params *params, Scene *scene)
{
    static const double places[] = {-2.375, -1.125, -0.875, -0.375, -0.125, 0.375,
                                    0.875,  1.125,  1.625,  1.875,  2.125,  3.625};
    const Token wrap = CHOSEN(params, wraps).token;
    const bool contrast = wrap == TOKEN_CLAMP_TO_EDGE && params->target != TARGET_RECT;
    for (int i = 0; i < 2 * targets[params->target].coordinates; i++) {
        const int axis = i / 2, size = i % 2 ? 16 : 4;
        const int map = add_map(params, scene, (Texture){.width = size, .height = size});
        set_wraps(scene, map, contrast ? TOKEN_REPEAT : TOKEN_CLAMP_TO_EDGE);
        set_texture(scene, map, (Param)(PARAM_WRAP_S + axis), wrap);
        if (wrap == TOKEN_CLAMP_TO_BORDER || wrap == TOKEN_CLAMP ||
            CHOSEN(params, wraps).needs.has[REQUIRES_MIRROR_BORDER])
            set_texture(scene, map, PARAM_BORDER, 0.97);
        if (i % 2) {
            fill_with_grain(scene, map, 4);
            set_filters(scene, map, TOKEN_LINEAR, TOKEN_LINEAR);
        }
        for (int n = 0; n < 2 * COUNT(places) && axis == chosen_row(params, wrapped_axes); n++) {
            const double own = size * places[n / 2], other = size * (n % 2 ? 1.375 : 0.625);
            straddle_at(scene, map,
                        (Aim){.u = axis ? other : own, .v = axis ? own : other, .layer = n % 3});
        }
    }
}

static bool wrap_makes_sense(const Params *params)
{
    return is_flat(params) &&
           chosen_row(params, wrapped_axes) < targets[params->target].coordinates &&
           (params->target != TARGET_RECT || CHOSEN(params, wraps).on_rectangles);
}

static const Topic wrap_modes = {
    .name = "wrap",
    .claim = "Each axis wraps by its own mode before the comparison.",
    .spec = SPEC,
    .axes = {TARGET_AXIS, AXIS(wraps), AXIS(wrapped_axes)},
    .free_axes = 2,
    .keep = wrap_makes_sense,
    .arrange = arrange_wrap,
};

enum { BORDER_INITIAL };
static const struct {
    const char *name;
    Requirements needs;
    double depth;
} borders[] = {
    [BORDER_INITIAL] = {"initial", NO_NEEDS, 0},
    {"near", NO_NEEDS, 0.3},
    {"far", NO_NEEDS, 1},
    /* OpenGL 4.6 leaves these undefined. */
    {"above_one", NEEDS(ES), 2},
    {"below_zero", NEEDS(ES), -1},
};

static void arrange_border(const Params *params, Scene *scene)
{
    static const double references[] = {-0.5, 0.1, 0.5, 0.9, 1.5};
    const int map = add_map(params, scene, (Texture){.width = 4, .height = 4});
    const bool out_of_range = has_requirements(CHOSEN(params, borders).needs);
    set_wraps(scene, map, TOKEN_CLAMP_TO_BORDER);
    if (chosen_row(params, borders) != BORDER_INITIAL)
        set_texture(scene, map, PARAM_BORDER, CHOSEN(params, borders).depth);
    /* With these functions, the clamp of the reference alone decides nothing. */
    if (out_of_range)
        set_texture(scene, map, PARAM_FUNC,
                    CHOSEN(params, borders).depth > 1 ? TOKEN_LESS : TOKEN_GREATER);
    for (int n = 0; n < 9; n++) {
        const int column = n % 3, row = n / 3;
        Aim aim = {.u = 4 * column - 2.5, .v = 5 * row - 3.5, .layer = n % 2};
        if (n == 4)
            straddle_at(scene, map, aim);
        for (int i = !out_of_range; i < COUNT(references) - !out_of_range; i++) {
            aim.reference = references[i];
            add_probe(scene, aim_probe(scene, map, aim));
        }
    }
}

static bool border_makes_sense(const Params *params)
{
    return is_flat(params) &&
           (params->target == TARGET_2D ||
            (params->format == FORMAT_D16 && !has_requirements(CHOSEN(params, borders).needs)));
}

static const Topic border = {
    .name = "border",
    .claim = "The first component of the border colour is a depth, and is compared like a texel.",
    .spec = SPEC,
    .needs = NEEDS(BORDER),
    .axes = {TARGET_AXIS, FORMAT_AXIS, AXIS(borders)},
    .free_axes = 2,
    .keep = border_makes_sense,
    .arrange = arrange_border,
};

static const struct {
    const char *name;
    Requirements needs;
    int width, height;
} sizes[] = {{"one_texel", NO_NEEDS, 1, 1},
             {"npot", NO_NEEDS, 5, 3},
             {"narrow", NO_NEEDS, 1, 7},
             {"wide", NO_NEEDS, 61, 2},
             {"large", NEEDS(MODERN), 1024, 2}};

static void arrange_size(const Params *params, Scene *scene)
{
    for (int i = 0; i < (is_flat(params) ? COUNT(sizes) - apis[params->api].legacy : 2); i++)
        add_map(params, scene, (Texture){.width = sizes[i].width, .height = sizes[i].height});
    const Texture *shape = &scene->textures[chosen_row(params, sizes)];
    straddle_some(scene, chosen_row(params, sizes));
    straddle_at(scene, chosen_row(params, sizes),
                (Aim){.u = shape->width - 0.25, .v = shape->height - 0.25});
}

static bool size_makes_sense(const Params *params)
{
    return targets[params->target].coordinates == 2 || chosen_row(params, sizes) < 2;
}

static const Topic size = {
    .name = "size",
    .claim = "Textures of one texel, of many, and of sizes that are not powers of two, are "
             "addressed like any other.",
    .spec = SPEC,
    .axes = {TARGET_AXIS, AXIS(sizes)},
    .free_axes = 1,
    .keep = size_makes_sense,
    .arrange = arrange_size,
};

static void arrange_npot_repeat(const Params *params, Scene *scene)
{
    const int map =
        add_map(params, scene, (Texture){.width = 7, .height = 5, .levels = ALL_LEVELS});
    set_texture(scene, map, PARAM_WRAP_S, TOKEN_REPEAT);
    set_texture(scene, map, PARAM_WRAP_T, TOKEN_MIRRORED_REPEAT);
    for (int n = -12; n < 12; n++)
        straddle_at(
            scene, map,
            (Aim){.u = n + 0.5, .v = 0.5 - n, .level = n & 1, .lod = n & 1, .slope = SLOPE_U_X});
}

static const Topic npot_repeat = {
    .name = "npot_repeat",
    .claim = "A mipmapped texture whose size is not a power of two repeats and mirrors.",
    .spec = SPEC,
    .needs = NEEDS(NPOT),
    .arrange = arrange_npot_repeat,
};

static void arrange_offset_limits(const Params *params, Scene *scene)
{
    const int uniform = add_uniform(
        scene, add_texture(scene, (Texture){.format = params->format, .width = 32, .height = 32}));
    set_texture(scene, 0, PARAM_WRAP_S, TOKEN_MIRRORED_REPEAT);
    add_step(scene, (Step){.kind = STEP_QUERY_LIMIT, .property = TOKEN_MIN_PROGRAM_TEXEL_OFFSET});
    add_step(scene, (Step){.kind = STEP_QUERY_LIMIT, .property = TOKEN_MAX_PROGRAM_TEXEL_OFFSET});
    for (int i = 0; i < 2; i++) {
        const int lookup = add_plain_lookup(scene, uniform, TAKES_OFFSET);
        scene->lookups[lookup].offsets[0][i] = -8;
        scene->lookups[lookup].offsets[0][!i] = 7;
        for (int n = 0; n < 12; n++)
            straddle_at(scene, lookup, (Aim){.u = 4 * n - 5.5, .v = 36.5 - 4 * n});
    }
}

static const Topic offset_limits = {
    .name = "offset_limits",
    .claim = "Offsets from -8 to 7 work, and are added before wrapping.",
    .spec = "OpenGL ES 3.2, 8.14.1; OpenGL 4.6, 8.14.1",
    .needs = NEEDS(MODERN),
    .arrange = arrange_offset_limits,
};

static const struct {
    const char *name;
    int layers;
    double coordinates[6];
} layer_sets[] = {
    {"rounding", 4, {0.49, 0.51, 1.2, 1.8, 2.51, 2.49}},
    {"clamping", 4, {-0.7, -1, -40, 3.6, 4, 1000}},
    {"single", 1, {0, 0.4, 0.9, -1, 1, 7}},
    {"many", 40, {39, 33, 31, 17, 16, 8}},
};

static void arrange_layer(const Params *params, Scene *scene)
{
    const int faces = targets[params->target].cube ? CUBE_FACES : 1;
    const int layers = faces * CHOSEN(params, layer_sets).layers;
    const int map = add_map(params, scene, (Texture){.width = 2, .height = 2, .layers = layers});
    if (faces == 1)
        set_wraps(scene, map, TOKEN_REPEAT); /* which must not reach the layer */
    for (int n = 0; n < 12; n++)
        straddle_at(scene, map,
                    (Aim){.u = n % 2 + 0.5,
                          .v = 0.5,
                          .face = n % 5,
                          .layer = CHOSEN(params, layer_sets).coordinates[n / 2]});
}

static bool is_arrayed(const Params *params)
{
    return targets[params->target].arrayed;
}

static const Topic layer = {
    .name = "layer",
    .claim = "The layer is the coordinate rounded to the nearest whole number, then clamped.",
    .spec = SPEC,
    .axes = {TARGET_AXIS, PLAIN_AXIS(layer_sets)},
    .free_axes = 1,
    .keep = is_arrayed,
    .arrange = arrange_layer,
};

static const struct {
    const char *name;
    double length;
} directions[] = {{"unit", 1}, {"short", 0x1p-6}, {"long", 300}};

static void arrange_faces(const Params *params, Scene *scene)
{
    const int map = add_map(params, scene, (Texture){.width = 4});
    for (int n = 0; n < 5 * CUBE_FACES; n++)
        straddle_at(scene, map,
                    (Aim){.u = n % 5 == 4 ? 1.5 : 0.3 + 3.4 * (n % 5 & 1),
                          .v = n % 5 == 4 ? 2.5 : 0.3 + 1.7 * (n % 5 & 2),
                          .face = n / 5,
                          .layer = n % 3,
                          .scale = CHOSEN(params, directions).length});
}

static bool is_cube(const Params *params)
{
    return !is_flat(params);
}

static const Topic faces = {
    .name = "face",
    .claim = "The largest component picks the face. The direction's length scales neither the "
             "coordinates nor the reference.",
    .spec = CUBE_SPEC,
    .axes = {TARGET_AXIS, PLAIN_AXIS(directions)},
    .free_axes = 1,
    .keep = is_cube,
    .arrange = arrange_faces,
};

static const Choice seam_modes[] = {{"seamless", NO_NEEDS}, {"separate", NEEDS(CORE)}};
enum { SEAM_LINEAR, SEAM_GATHER };
static const Choice seam_reads[] = {{"linear", NO_NEEDS}, {"gather", NEEDS(GATHER)}};

static void arrange_seams(const Params *params, Scene *scene)
{
    const bool gathers = chosen_row(params, seam_reads) == SEAM_GATHER,
               seamless = chosen_row(params, seam_modes) == 0;
    /* On other formats softpipe's bug in gathers on a cube array would hide a seam. */
    const int map = add_texture(
        scene, (Texture){.target = params->target, .format = usual_format(params->api)});
    add_lookup(
        scene, add_uniform(scene, map),
        find_builtin(params->api, params->target, gathers ? RESULT_GATHER : RESULT_FLOAT, 0));
    set_filters(scene, map, TOKEN_LINEAR, TOKEN_LINEAR);
    if (!gathers)
        fill_with_grain(scene, map, 8);
    if (seamless)
        set_wraps(scene, map, TOKEN_REPEAT); /* ignored */
    if (seamless && params->api == API_CORE)
        add_step(scene, (Step){.kind = STEP_SET_SEAMLESS, .value = true});

    for (int n = 0; n < 4 * CUBE_FACES; n++) {
        const double edge = n & 1 ? 7.8 : 0.2, along_edge = 3 + n % 3;
        const Aim aim = {.u = n & 2 ? along_edge : edge,
                         .v = n & 2 ? edge : along_edge,
                         .face = n / 4,
                         .layer = n % 2,
                         .reference = 0.5};
        straddle_at(scene, map, aim);
        add_probe(scene, aim_probe(scene, map, aim));
    }
    /* The tap beyond a corner is free, unless the three texels that meet there agree. */
    for (int face = 0; face < CUBE_FACES && gathers; face++) {
        for (int corner = 0; corner < 4; corner++)
            set_texel(scene, map, (Texel){0, face, 7 * (corner & 1), 7 * (corner >> 1)}, 0.43);
        straddle_at(scene, map,
                    (Aim){.u = face & 1 ? 7.8 : 0.2, .v = face & 2 ? 7.8 : 0.2, .face = face});
    }
}

static const Topic seams = {
    .name = "seam",
    .claim = "With seamless filtering, which OpenGL ES 3 always has, a tap beyond an edge comes "
             "from the adjoining face. Without it, the tap stays on its own.",
    .spec = "OpenGL ES 3.2, 8.13.1; OpenGL 4.6, 8.13.1",
    .axes = {TARGET_AXIS, AXIS(seam_reads), AXIS(seam_modes)},
    .free_axes = 1,
    .keep = is_cube,
    .arrange = arrange_seams,
};

const Family address_family = {
    "address",
    "Coordinates reach the right texel, border, layer and face.",
    TOPICS(&wrap_modes, &border, &size, &npot_repeat, &offset_limits, &layer, &faces, &seams),
};
