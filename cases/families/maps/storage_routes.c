/* The rarer ways to make a map, and what may happen beside it. Each meets a few targets. */
#include "cases/families/maps/storage.h"
#include "suite/scene/build/aim.h"

static const Choice editings[] = {{"bound", NO_NEEDS}, {"direct", NEEDS(DIRECT_STATE_ACCESS)}};

static unsigned chosen_facts(const Params *params)
{
    return CHOSEN(params, routes).facts;
}

/* The first API with every target that has the route meets them all, if `widely`. The others meet
 * one. */
static bool target_is_crossed(const Params *params, bool widely)
{
    const bool in_core = requirements_possible(API_CORE, CHOSEN(params, routes).needs);
    const bool layers = (chosen_facts(params) & ABOUT_LAYERS) && !apis[params->api].legacy;
    if (widely && params->api == (in_core ? API_CORE : API_COMPAT))
        return true;
    return params->target == (layers ? TARGET_2D_ARRAY : TARGET_2D);
}

/* Returns the last map, which has a stencil where the route is about that. */
static int start(const Params *params, Scene *scene, bool immutable)
{
    const bool views = CHOSEN(params, routes).needs.has[REQUIRES_VIEW];
    const int last = add_each_format(params, scene, immutable || views) - 1;
    take_route(scene, chosen_route(params));
    if (chosen_row(params, editings))
        take_route(scene, EDITING_DIRECT);
    if (params->api == API_COMPAT && (chosen_facts(params) & ABOUT_STENCIL))
        scene->textures[last].format = FORMAT_D24S8;
    return last;
}

static void arrange_filling(const Params *params, Scene *scene)
{
    const int last = start(params, scene, false);
    draw_each_image(scene);
    for (int map = 0; map <= last; map++)
        upload_anew(params, scene, map);
    draw_each_image(scene);
}

static bool filling_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    /* These differ from a plainer route in nothing that a target sees. */
    const bool widely = !route_is_simpler(DATA_BLIT, route) && route != DATA_READ_AS_FLOATS &&
                        route != DATA_COPY_PIXELS_ZOOMED;
    return rare_route_is_among(params, KIND_BIT(DATA)) && target_is_crossed(params, widely);
}

const Topic filled_maps = {
    .name = "filled",
    .claim = "By this route, depth of each format reaches its own texel, at first and again after "
             "a draw.",
    .spec =
        "OpenGL ES 3.2, 16.2; OpenGL 4.6, 8.11.4, 8.20, 18.2 and 18.3; OpenGL 2.1, 3.6.4 and 4.3.3",
    .axes = {TARGET_AXIS, AXIS(routes)},
    .free_axes = 1,
    .keep = filling_is_crossed,
    .arrange = arrange_filling,
};

static void arrange_scale(const Params *params, Scene *scene)
{
    take_route(scene, chosen_route(params));
    take_route(scene, UNPACK_SCALE_AND_BIAS);
    add_two_maps(params, scene, (Texture){});
    fill_for_case(params, scene, SUBJECT);
    draw_both(scene, REACH_LEVELS);
    upload_anew(params, scene, SUBJECT);
    draw_both(scene, REACH_LEVELS);
}

static bool scale_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    return format_is_sized(params->format) &&
           (params->target == TARGET_2D || params->format == FORMAT_D24) &&
           (!route || route == DATA_COPY_TEX_IMAGE || route == DATA_COPY_TEX_SUB_IMAGE ||
            route == DATA_BLIT || route == DATA_DRAW_PIXELS || route == DATA_COPY_PIXELS);
}

const Topic scaled_maps = {
    .name = "scaled",
    .claim =
        "DEPTH_SCALE and DEPTH_BIAS apply to uploads, to copies from a framebuffer and to pixel "
        "rectangles, and not to blits.",
    .spec = "OpenGL 2.1, 3.6.5, 3.8.1, 3.8.2 and 4.3.3; OpenGL 3.0, 4.3.3",
    .needs = NEEDS(COMPAT),
    .axes = {TARGET_AXIS, FORMAT_AXIS, AXIS(routes)},
    .free_axes = 2,
    .keep = scale_is_crossed,
    .arrange = arrange_scale,
};

DepthPass two_triangles(double z)
{
    DepthPass pass = usual_pass();
    pass.polygons[pass.polygon_count++] =
        (Polygon){3, {{-1, -1, z - 0.2, 1}, {0.9, -1, z, 1}, {-1, 0.7, z + 0.1, 1}}};
    pass.polygons[pass.polygon_count++] =
        (Polygon){3, {{1, 1, z + 0.3, 1}, {1, -0.6, z + 0.1, 1}, {-0.3, 1, z + 0.2, 1}}};
    return pass;
}

static void probe_each_texel(Scene *scene, int map, int layer)
{
    const Texture *shape = &scene->textures[map];
    const int faces = targets[shape->target].cube ? CUBE_FACES : 1, element = layer / faces;
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < shape->width; x++)
            straddle_at(scene, map,
                        (Aim){.u = x + 0.5, .v = y + 0.5, .face = layer % faces, .layer = element});
}

/* A pass costs a compilation for each format, so only one or two get it. */
static void draw_passes(const Params *params, Scene *scene, int last)
{
    const bool only_stencil = takes_route(scene, PASS_STENCIL_TEST);
    const int other = only_stencil ? last - (params->api != API_COMPAT) : 0;
    for (int map = last; map >= 0; map = map == other ? -1 : other) {
        const int layer = scene->textures[map].layers - 1;
        DepthPass pass = two_triangles(map == last ? -0.4 : 0);
        if (scene->route[ROUTE_PASS]) {
            pass.near = 0.125;
            pass.far = 0.9375;
        }
        clear_depth(scene, map, (Texel){.layer = layer}, 0.875);
        draw_depth(scene, map, (Texel){.layer = layer}, &pass);
        if (layer)
            draw_depth(scene, map, (Texel){.level = 1, .layer = layer / 2}, &pass);
        probe_each_texel(scene, map, layer);
    }
}

/* First all the layers of one level, and then one image of another. */
static void clear_images(Scene *scene, int last, int round)
{
    for (int map = 0; map <= last; map++) {
        const Texture *shape = &scene->textures[map];
        const int level = (map + round) % 2 % shape->levels * (scene->api != API_ES2);
        for (int layer = round ? shape->layers / 2 : 0;
             layer < (round ? shape->layers / 2 + 1 : shape->layers); layer++)
            clear_depth(scene, map, (Texel){.level = level, .layer = layer},
                        (7 * round + 3 * map) % 14 / 16.0 + 0.0625);
    }
}

static void arrange_rendering(const Params *params, Scene *scene)
{
    const int last = start(params, scene, false);
    draw_each_image(scene);
    for (int round = 0; round < 2 && !scene->route[ROUTE_PASS]; round++) {
        clear_images(scene, last, round);
        /* The same image twice in a row. */
        if (round && scene->route[ROUTE_FRAMEBUFFER])
            draw_passes(params, scene, last);
        draw_each_image(scene);
    }
    if (scene->route[ROUTE_PASS]) {
        draw_passes(params, scene, last);
        draw_each_image(scene);
    }
}

static bool rendering_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    if (!rare_route_is_among(params, KIND_BIT(CLEAR) | KIND_BIT(FRAMEBUFFER)) &&
        !route_is_among(params, KIND_BIT(PASS)))
        return false;
    const bool layers = chosen_facts(params) & ABOUT_LAYERS;
    if (params->api == API_ES2 && (route == CLEAR_SUB_IMAGE || route == CLEAR_RESPECIFIED))
        return false;
    if (chosen_row(params, editings))
        return params->target == TARGET_CUBE &&
               (route == CLEAR_LAYERED || route == CLEAR_BOTH_BUFFERS || route == CLEAR_RESOLVED ||
                route == FRAMEBUFFER_INVALIDATED);
    return target_is_crossed(params, layers || route == FRAMEBUFFER_STENCIL_APART ||
                                         route == CLEAR_RESPECIFIED);
}

const Topic rendered_maps = {
    .name = "rendered",
    .claim = "By this route, a clear or a depth pass writes the texels that it should, and no "
             "others.",
    .spec = "OpenGL ES 3.2, 9.2, 9.8, 12.5, 13.7, 15.1 and 15.2; OpenGL 4.6, 8.21, 9.2, 9.8, 10.9, "
            "13.7, 13.8, 14.6, 14.9, 15.2, 17.3, 17.4 and 18.3.1",
    .axes = {TARGET_AXIS, AXIS(editings), AXIS(routes)},
    .free_axes = 2,
    .keep = rendering_is_crossed,
    .arrange = arrange_rendering,
};

static const RouteChoice partners[] = {
    {"usual", NO_NEEDS, USUAL_ROUTE},
    {"direct", NEEDS(DIRECT_STATE_ACCESS), EDITING_DIRECT},
    {"direct_ext", NEEDS(DIRECT_STATE_ACCESS_EXT), EDITING_DIRECT_EXT},
    {"multi_tex_ext", NEEDS(DIRECT_STATE_ACCESS_EXT), EDITING_MULTI_TEX_EXT},
    {"unpack_buffer", NEEDS(BEYOND_ES2), UNPACK_BUFFER},
    {"copy_image", NEEDS(COPY_IMAGE), DATA_COPY_IMAGE},
    {"copy_tex_sub_image", NEEDS(DESKTOP, FRAMEBUFFER), DATA_COPY_TEX_SUB_IMAGE},
    {"clear_tex_image", NEEDS(CLEAR_TEXTURE), DATA_CLEAR_TEX_IMAGE},
};

/* The bystander meets depth that was uploaded, cleared and left alone, and a change of state that
 * no draw has seen yet. */
static void arrange_bystander(const Params *params, Scene *scene)
{
    /* Mesa cannot attach a small mutable array before a draw has read it. */
    const int last =
        start(params, scene, params->target == TARGET_2D_ARRAY && params->api != API_COMPAT);
    take_route(scene, CHOSEN(params, partners).route);
    draw_each_image(scene);
    clear_images(scene, last, 1);
    if (!apis[params->api].es && !chosen_row(params, partners) &&
        (takes_route(scene, BYSTANDER_DRAW_STATE) ||
         takes_route(scene, BYSTANDER_FAILED_CONDITION))) {
        clear_depth(scene, 0, (Texel){}, 0.9375);
        add_step(scene, (Step){.kind = STEP_GENERATE_MIPMAP});
    }
    draw_each_image(scene);
    for (int map = 0; map <= last; map++)
        upload_anew(params, scene, map);
    set_texture(scene, 0, PARAM_FUNC, TOKEN_GREATER);
    draw_each_image(scene);
}

static bool bystander_is_crossed(const Params *params)
{
    const Route route = chosen_route(params), partner = CHOSEN(params, partners).route;
    const bool around = route == BYSTANDER_DRAW_STATE || route == BYSTANDER_FAILED_CONDITION;
    if (!route_is_among(params, KIND_BIT(BYSTANDER)))
        return false;
    if (!partner)
        return target_is_crossed(params, route == BYSTANDER_GET_TEX_IMAGE) ||
               (params->target == TARGET_2D_ARRAY && params->api == API_CORE &&
                route == BYSTANDER_STENCIL_CLEARED);
    if (routes[partner].kind != ROUTE_EDITING)
        return around && params->target == TARGET_2D && params->api != API_COMPAT;
    return params->target == TARGET_2D &&
           (route == BYSTANDER_GET_TEX_IMAGE ||
            (partner == EDITING_DIRECT &&
             (route == BYSTANDER_STENCIL_CLEARED || route == BYSTANDER_STENCIL_BLITTED ||
              route == BYSTANDER_OTHERS_INVALIDATED)));
}

const Topic bystanders = {
    .name = "beside",
    .claim = "These calls change neither the depth nor the state that a lookup sees.",
    .spec = "OpenGL ES 3.2, 5.1, 8.1, 15.2.2 to 15.2.4 and 16; OpenGL 4.6, 5.1, 8.1, 8.11.4, 8.22, "
            "10.9, 17.4.2 to 17.4.4 and 18",
    .axes = {TARGET_AXIS, AXIS(partners), AXIS(routes)},
    .free_axes = 2,
    .keep = bystander_is_crossed,
    .arrange = arrange_bystander,
};
