/* Depth that the driver itself produced, then sampled. */
#include "suite/catalog/family.h"
#include "suite/scene/build/aim.h"

#include <math.h>

#define SPEC                                                                                       \
    "OpenGL ES 3.2, 9.2.8, 14.2.3, 15.2.3 and 16.2.1; OpenGL 4.6, 9.2.8, 15.2.3, 17.4.3 and "      \
    "18.3.1"

enum { SIZE = 8 };

/* A plane over the left three quarters of the image, tilted about both axes. */
static DepthPass slope_at(double z)
{
    DepthPass pass = usual_pass();
    pass.polygon_count = 1;
    pass.polygons[0] = (Polygon){4,
                                 {{-1, -1, z - 0.25, 1},
                                  {0.5, -1, z + 0.05, 1},
                                  {0.5, 1, z + 0.25, 1},
                                  {-1, 1, z - 0.05, 1}}};
    return pass;
}

static void probe_image(Scene *scene, Texel image)
{
    const bool cube = targets[scene->textures[0].target].cube;
    const int size = level_extent(scene->textures[0].width, image.level);
    const int layer = cube ? image.layer / CUBE_FACES : image.layer;
    for (int n = 0; n < 8; n++)
        straddle_at(scene, 0,
                    (Aim){.u = n % size + 0.5,
                          .v = (3 * n + 1) % size + 0.5,
                          .level = image.level,
                          .lod = image.level,
                          .slope = image.level ? SLOPE_U_X : SLOPE_NONE,
                          .face = image.layer % CUBE_FACES,
                          .layer = layer});
}

enum { BY_CLEAR, BY_DRAW, BY_FRAG_DEPTH, BY_BLIT };
static const Choice sources[] = {{"clear", NO_NEEDS},
                                 {"draw", NO_NEEDS},
                                 {"frag_depth", NEEDS(BEYOND_ES2)},
                                 {"blit", NEEDS(BEYOND_ES2)}};

static void produce(const Params *params, Scene *scene, Texel image, double depth)
{
    const Texture *shape = &scene->textures[0];
    DepthPass pass = slope_at(2 * depth - 1);
    pass.writes_frag_depth = chosen_row(params, sources) == BY_FRAG_DEPTH;
    pass.frag_depth = 1 - depth;
    if (chosen_row(params, sources) == BY_BLIT) {
        const int source =
            add_texture(scene, (Texture){.format = shape->format,
                                         .width = level_extent(shape->width, image.level),
                                         .height = level_extent(shape->height, image.level)});
        add_step(scene, (Step){.kind = STEP_BLIT_DEPTH,
                               .source = source,
                               .level = image.level,
                               .layer = image.layer});
        return;
    }
    clear_depth(scene, 0, image, chosen_row(params, sources) == BY_CLEAR ? depth : 0.9375);
    if (chosen_row(params, sources) != BY_CLEAR)
        draw_depth(scene, 0, image, &pass);
}

static void arrange_rounds(const Params *params, Scene *scene)
{
    static const double depths[] = {0.25, 0.75, 0.375};
    add_shadow_map(scene, (Texture){.format = params->format, .width = SIZE, .blank = true});
    for (int round = 0; round < COUNT(depths); round++) {
        produce(params, scene, (Texel){}, depths[round]);
        probe_image(scene, (Texel){});
        draw_probes(scene);
    }
}

static bool format_is_renderable(const Params *params)
{
    return params->api == API_ES2 || format_is_sized(params->format);
}

static const Topic rounds = {
    .claim = "A lookup sees the depth that was last rendered, with no finish in between, however "
             "often the two take turns.",
    .spec = SPEC,
    .axes = {FORMAT_AXIS, AXIS(sources)},
    .free_axes = 2,
    .keep = format_is_renderable,
    .arrange = arrange_rounds,
};

static void arrange_image(const Params *params, Scene *scene)
{
    /* The formats take turns. */
    const Format format =
        apis[params->api].legacy
            ? params->format
            : format_in_turn(params->api, (int)params->target + chosen_row(params, sources));
    const int map = add_shadow_map(
        scene,
        (Texture){.target = params->target, .format = format, .width = SIZE, .levels = ALL_LEVELS});
    const Texture *shape = &scene->textures[map];
    const int last = shape->layers - 1;
    const Texel images[] = {{.layer = last},
                            {.level = shape->levels > 1, .layer = last / 2},
                            {.level = 0},
                            {.level = shape->levels > 1, .layer = last}};
    for (int i = 0; i < 2; i++)
        produce(params, scene, images[i], 0.3 + 0.3 * i);
    /* The other images must keep what was uploaded. */
    for (int i = 0; i < COUNT(images); i++)
        probe_image(scene, images[i]);
}

static bool image_makes_sense(const Params *params)
{
    return chosen_row(params, sources) != BY_FRAG_DEPTH;
}

static const Topic images = {
    .name = "into",
    .claim = "Rendering reaches the level, layer or face that is attached, and no other.",
    .spec = SPEC,
    .needs = NEEDS(BEYOND_ES2),
    .axes = {TARGET_AXIS, AXIS(sources)},
    .free_axes = 1,
    .keep = image_makes_sense,
    .arrange = arrange_image,
};

static const struct {
    const char *name;
    Requirements needs;
    double clear, z;
    DepthPass pass; /* all but the geometry */
} settings[] = {
    {"range", NO_NEEDS, 1, 0, {.test = TOKEN_LESS, .near = 0.5, .far = 0.75}},
    {"range_reversed", NO_NEEDS, 0, 0.3, {.test = TOKEN_GREATER, .near = 1, .far = 0}},
    {"range_clamped", NO_NEEDS, 1, 0.4, {.test = TOKEN_LESS, .near = -1, .far = 3}},
    {"test_keeps_nearer", NO_NEEDS, 0.5, 0, {.test = TOKEN_LESS, .far = 1}},
    {"test_off", NO_NEEDS, 0.75, -0.4, {.test = TOKEN_NONE, .far = 1}},
    {"clear_above_one", NO_NEEDS, 2, 0, {.test = TOKEN_LESS, .far = 1}},
    {"zero_to_one",
     NEEDS(CLIP_CONTROL),
     1,
     0.3,
     {.test = TOKEN_LESS, .far = 1, .zero_to_one = true}},
    {"reversed_z",
     NEEDS(CLIP_CONTROL),
     0,
     0.15,
     {.test = TOKEN_GREATER, .far = 1, .zero_to_one = true}},
    {"upper_left", NEEDS(CLIP_CONTROL), 1, 0, {.test = TOKEN_LESS, .far = 1, .upper_left = true}},
    {"viewport", NO_NEEDS, 1, 0, {.test = TOKEN_LESS, .far = 1, .viewport = {2, 1, 5, 6}}},
    {"viewport_upper_left",
     NEEDS(CLIP_CONTROL),
     1,
     0,
     {.test = TOKEN_LESS, .far = 1, .upper_left = true, .viewport = {2, 1, 5, 4}}},
    {"offset_factor", NO_NEEDS, 1, -0.3, {.test = TOKEN_LESS, .far = 1, .offset_factor = 6}},
    {"offset_negative", NO_NEEDS, 1, 0.3, {.test = TOKEN_LESS, .far = 1, .offset_factor = -6}},
    {"offset_units", NO_NEEDS, 1, -0.3, {.test = TOKEN_LESS, .far = 1, .offset_units = 0x1p21}},
    {"offset_clamp",
     NEEDS(OFFSET_CLAMP),
     1,
     -0.3,
     {.test = TOKEN_LESS, .far = 1, .offset_factor = 12, .offset_clamp = 0.0625}},
    {"frag_depth_skips_range",
     NEEDS(BEYOND_ES2),
     1,
     0,
     {.test = TOKEN_LESS, .near = 0.5, .far = 0.75, .writes_frag_depth = true, .frag_depth = 0.25}},
    {"clear_below_zero", NO_NEEDS, -1, 0, {.test = TOKEN_LESS, .far = 1}},
    {"offset_past_one", NO_NEEDS, 0.5, 0.5, {.test = TOKEN_ALWAYS, .far = 1, .offset_factor = 40}},
    {"offset_clamp_negative",
     NEEDS(OFFSET_CLAMP),
     1,
     0.3,
     {.test = TOKEN_LESS, .far = 1, .offset_factor = -12, .offset_clamp = -0.0625}},
    /* ARB_depth_buffer_float alone does not clamp gl_FragDepth. */
    {"frag_depth_below_zero",
     NEEDS(VERSION_3),
     0.5,
     0,
     {.test = TOKEN_ALWAYS, .far = 1, .writes_frag_depth = true, .frag_depth = -1}},
    {"frag_depth_above_one",
     NEEDS(VERSION_3),
     0.5,
     0,
     {.test = TOKEN_ALWAYS, .far = 1, .writes_frag_depth = true, .frag_depth = 2}},
};

static void arrange_setting(const Params *params, Scene *scene)
{
    const DepthPass geometry = slope_at(CHOSEN(params, settings).z);
    DepthPass pass = CHOSEN(params, settings).pass;
    pass.transform = geometry.transform;
    pass.polygon_count = geometry.polygon_count;
    pass.polygons[0] = geometry.polygons[0];
    const double clear = CHOSEN(params, settings).clear;
    add_shadow_map(scene, (Texture){.format = params->format, .width = SIZE, .blank = true});
    /* A float is straddled beyond [0, 1] too. Whether that reference is clamped decides nothing
     * under LEQUAL at 0, and under LESS at 1. */
    if (params->format == FORMAT_D32F && clear > 0 && pass.frag_depth >= 0)
        set_texture(scene, 0, PARAM_FUNC, TOKEN_LESS);
    clear_depth(scene, 0, (Texel){}, clear);
    draw_depth(scene, 0, (Texel){}, &pass);
    probe_image(scene, (Texel){});
}

static bool setting_is_crossed(const Params *params)
{
    /* Only a floating-point format says how large a unit of offset is, or can show a negative. */
    const bool float_only =
        CHOSEN(params, settings).pass.offset_units != 0 || CHOSEN(params, settings).clear < 0;
    return params->format == FORMAT_D32F ||
           (params->format == usual_format(params->api) && !float_only);
}

static const Topic depth_state = {
    .name = "with",
    .claim = "The depth range, clip control, the depth test and polygon offset decide what is "
             "stored, which is clamped to [0, 1]. None of them changes the lookup.",
    .spec = "OpenGL ES 3.2, 12.6.1, 13.7.2, 14.2.3, 15.1.3 and 15.2.3; OpenGL 4.6, 13.7, 13.8, "
            "14.6.5, 15.2.3, 17.3.4 and 17.4.3; EXT_clip_control",
    .axes = {FORMAT_AXIS, AXIS(settings)},
    .free_axes = 2,
    .keep = setting_is_crossed,
    .arrange = arrange_setting,
};

/* Blades above the ground, at several distances from the origin. */
static void add_blades(DepthPass *pass)
{
    for (; pass->polygon_count < 6; pass->polygon_count++) {
        const double n = pass->polygon_count, size = 0.5 * pow(1.5, n), y = 1 + 0.2 * n;
        const double x = size * cos(2.1 * n), z = size * sin(2.1 * n);
        pass->polygons[pass->polygon_count] =
            (Polygon){3,
                      {{0.4 * x, y, 0.4 * z, 1},
                       {1.6 * x - z, y + 0.1, 1.6 * z + x, 1},
                       {1.5 * x + 0.6 * z, y, 1.5 * z - 0.6 * x, 1}}};
    }
}

enum { GROUND_POINTS = 400, MAP_SIZE = 64 };

/* A spiral, dense near the origin. */
static Vector ground_point(int n)
{
    const double radius = 0.1 + 6.0 * n * n / (GROUND_POINTS * GROUND_POINTS);
    return (Vector){radius * cos(2.4 * n), 0, radius * sin(2.4 * n), 1};
}

static void arrange_cascades(const Params *params, Scene *scene)
{
    static const double half_widths[] = {1, 2.5, 7};
    const Matrix view = look_at((Vector){1, 8, 0.5, 1}, (Vector){}, (Vector){0, 0, -1, 0});
    Matrix to_map[COUNT(half_widths)];
    add_shadow_map(scene, (Texture){.target = TARGET_2D_ARRAY,
                                    .format = params->format,
                                    .width = MAP_SIZE,
                                    .height = MAP_SIZE,
                                    .blank = true});
    for (int layer = 0; layer < COUNT(half_widths); layer++) {
        const Matrix projection = orthographic(half_widths[layer], 3 - layer, 10 + 2 * layer);
        DepthPass pass = usual_pass();
        pass.transform = matrix_product(&projection, &view);
        to_map[layer] = matrix_product(&bias_matrix, &pass.transform);
        add_blades(&pass);
        clear_depth(scene, 0, (Texel){.layer = layer}, 1);
        draw_depth(scene, 0, (Texel){.layer = layer}, &pass);
    }
    for (int n = 0; n < GROUND_POINTS; n++) {
        const Vector point = ground_point(n);
        const double radius = hypot(point.x, point.z);
        const int layer = (radius > half_widths[0]) + (radius > half_widths[1]);
        const Vector p = matrix_apply(&to_map[layer], point);
        add_probe(scene,
                  (Probe){.at = {.coord = {p.x, p.y}, .layer = layer, .reference = p.z, .w = 1}});
    }
}

static const Topic cascades = {
    .name = "cascades",
    .claim =
        "Three cascades of a sun's shadow, drawn into the layers of an array, shade the ground.",
    .spec = SPEC,
    .needs = NEEDS(MODERN),
    .arrange = arrange_cascades,
};

static Vector as_vector(const int axis[3])
{
    return (Vector){axis[0], axis[1], axis[2], 0};
}

static void arrange_point_light(const Params *params, Scene *scene)
{
    const Vector lamp = {0.2, 2.6, -0.1, 1};
    const Matrix projection = perspective(0.25, 0.25, 12);
    add_shadow_map(scene, (Texture){.target = TARGET_CUBE,
                                    .format = params->format,
                                    .width = MAP_SIZE,
                                    .blank = true});
    for (int face = 0; face < CUBE_FACES; face++) {
        const Vector major = as_vector(cube_faces[face].major);
        const Vector ahead = {lamp.x + major.x, lamp.y + major.y, lamp.z + major.z, 1};
        const Matrix view = look_at(lamp, ahead, as_vector(cube_faces[face].t));
        DepthPass pass = usual_pass();
        pass.transform = matrix_product(&projection, &view);
        add_blades(&pass);
        clear_depth(scene, 0, (Texel){.layer = face}, 1);
        draw_depth(scene, 0, (Texel){.layer = face}, &pass);
    }
    for (int n = 0; n < GROUND_POINTS; n++) {
        const Vector ray = vector_between(lamp, ground_point(n));
        const double distance = fmax(fabs(ray.x), fmax(fabs(ray.y), fabs(ray.z)));
        const Vector clip = matrix_apply(&projection, (Vector){0, 0, -distance, 1});
        add_probe(scene, (Probe){.at = {.coord = {ray.x, ray.y, ray.z},
                                        .reference = (clip.z / clip.w + 1) / 2,
                                        .w = 1}});
    }
}

static const Topic point_light = {
    .name = "point_light",
    .claim = "A lamp's shadow, drawn into the six faces of a cube, shades the ground.",
    .spec = "OpenGL ES 3.2, 8.13; OpenGL 4.6, 8.13; " SPEC,
    .needs = NEEDS(MODERN),
    .arrange = arrange_point_light,
};

const Family render_family = {
    "render",
    "Depth that was cleared, drawn, written or blitted is what a lookup then compares.",
    TOPICS(&rounds, &depth_state, &images, &cascades, &point_light),
};
