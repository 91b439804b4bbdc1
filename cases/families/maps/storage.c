/* How depth gets into each level, layer and face of a texture. */
#include "cases/families/maps/storage.h"
#include "suite/scene/build/aim.h"

#define SPEC "OpenGL ES 3.2, 8.4 to 8.6, 8.18 and 16.2; OpenGL 4.6, 8.4 to 8.6, 8.19, 8.21 and 18.3"

enum { MUTABLE, IMMUTABLE };
static const Choice storages[] = {{"mutable", NO_NEEDS}, {"immutable", NEEDS(STORAGE)}};

static const RouteChoice editings[] = {
    {"bound", NO_NEEDS, USUAL_ROUTE},
    {"direct", NEEDS(DIRECT_STATE_ACCESS), EDITING_DIRECT},
    {"direct_ext", NEEDS(DIRECT_STATE_ACCESS_EXT), EDITING_DIRECT_EXT},
    {"multi_tex_ext", NEEDS(DIRECT_STATE_ACCESS_EXT), EDITING_MULTI_TEX_EXT},
};

/* Sub-images are all that immutable storage usually gets. What is left to test is one that replaces
 * another before any draw. */
static void replace_undrawn_images(const Params *params, Scene *scene, int count)
{
    for (int map = 0; map < count; map++)
        upload_anew(params, scene, map);
    draw_each_image(scene);
    for (int map = 0; map < count; map++)
        add_step(scene, (Step){.kind = STEP_UPLOAD, .object = map, .source = map});
    draw_each_image(scene);
}

static void arrange_data(const Params *params, Scene *scene)
{
    const bool immutable = chosen_row(params, storages) == IMMUTABLE;
    int count = add_each_format(params, scene, immutable);
    take_route(scene, CHOSEN(params, editings).route);
    if (immutable && chosen_route(params) == DATA_SUB_IMAGE) {
        replace_undrawn_images(params, scene, count);
        return;
    }
    take_route(scene, chosen_route(params));
    /* Unpacking meets whole images in one kind of storage, and parts of them in the other. */
    if (scene->route[ROUTE_UNPACK] && immutable)
        take_route(scene, DATA_TILES);
    /* A rectangle has one level, so the levels in reverse are those of a neighbour. */
    if (takes_route(scene, DATA_LAST_LEVEL_FIRST) && params->target == TARGET_RECT) {
        add_shadow_map(
            scene,
            (Texture){.format = params->format, .levels = ALL_LEVELS, .immutable = immutable});
        fill_for_case(params, scene, count++);
    }
    draw_each_image(scene);
    for (int map = 0; map < count; map++)
        upload_anew(params, scene, map);
    draw_each_image(scene);
}

static bool data_route_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    const bool immutable = chosen_row(params, storages) == IMMUTABLE;
    if (route != USUAL_ROUTE && !route_is_among(params, KIND_BIT(DATA) | KIND_BIT(UNPACK)))
        return false;
    /* Swapping depends on the type alone, which has a topic of its own. */
    if (route == UNPACK_SWAP_BYTES)
        return false;
    if (immutable && (route == DATA_RESPECIFIED || route == DATA_COPY_TEX_IMAGE))
        return false;
    /* Direct state access has no call for mutable storage, and its extension none for the other. */
    const Route editing = CHOSEN(params, editings).route;
    return !editing || (immutable == (editing == EDITING_DIRECT) &&
                        (!route_is_among(params, KIND_BIT(UNPACK)) || route == UNPACK_ROW_LENGTH ||
                         route == UNPACK_BUFFER_SKIPS));
}

static const Topic data_routes = {
    .claim = "By this route, depth of each format reaches its own texel of each level, layer and "
             "face, at first and again after a draw.",
    .spec = SPEC,
    .axes = {TARGET_AXIS, AXIS(storages), AXIS(editings), AXIS(routes)},
    .free_axes = 3,
    .keep = data_route_is_crossed,
    .arrange = arrange_data,
};

/* In the order of upload_types. */
static const Choice types[TYPE_COUNT] = {
    {"unsigned_short", NO_NEEDS},
    {"unsigned_int", NO_NEEDS},
    {"float", NO_NEEDS},
    {"unsigned_int_24_8", NEEDS(DEPTH_STENCIL)},
    {"float_32_unsigned_int_24_8_rev", NEEDS(FLOAT_DEPTH)},
    {"unsigned_byte", NEEDS(DESKTOP)},
    {"byte", NEEDS(DESKTOP)},
    {"short", NEEDS(DESKTOP)},
    {"int", NEEDS(DESKTOP)},
    {"half_float", NEEDS(DESKTOP, VERSION_3)},
};

/* The second and fourth are there for the types that can hold them. */
static const double extremes[] = {0, 1.75, 1, -0.5, 0.013, 0.977, 0.4993, 300};

static void fill_with_extremes(Scene *scene, int texture, int turn)
{
    const TypeInfo *type = upload_type(&scene->textures[texture]);
    for (int i = 0; i < COUNT(extremes); i++) {
        const double depth = extremes[(i + turn) % COUNT(extremes)];
        if ((depth >= 0 || type->is_signed) && (depth <= 1 || !type->bits))
            set_texel(scene, texture, (Texel){.x = i % 4, .y = i / 4}, depth);
    }
}

static void draw_extremes(Scene *scene, int map, int turn)
{
    /* Only floats that stay floats can be stored above 1, where it takes a reference as high. */
    const bool fixed = formats[scene->textures[map].format].bits;
    const bool may_overflow = !fixed && !upload_type(&scene->textures[map])->bits;
    for (int i = 0; i < COUNT(extremes); i++) {
        const int x = i % 4, y = i / 4;
        const double depth = extremes[(i + turn) % COUNT(extremes)];
        Aim aim = {.u = x + 0.5, .v = y + 0.5};
        if (depth != 1 || may_overflow)
            straddle_at(scene, map, aim);
        /* Close to the depth; at 0 they show a negative one that was stored as it came. */
        for (int side = -1; side <= 1; side += 2) {
            aim.reference = (depth < 0 ? 0 : depth > 1 ? 1 : depth) + side * 0x1p-12;
            if (aim.reference > 1 && fixed && scene->exact)
                aim.reference = 1; /* the largest code of one type is that of any other */
            if (aim.reference > 1 ? may_overflow : aim.reference > 0 || !fixed)
                add_probe(scene, aim_probe(scene, map, aim));
        }
    }
    probe_images(scene, map);
    draw_probes(scene);
}

static void arrange_type(const Params *params, Scene *scene)
{
    const int map = map_of_format(params->api, params->format);
    add_each_format(params, scene, false);
    scene->textures[map].format = params->format;
    take_route(scene, chosen_route(params));
    /* An exact scene has no derivatives, so it needs a lod to reach the levels. */
    scene->exact = !chosen_route(params) && !apis[params->api].legacy;
    for (int i = 0; i < scene->lookup_count && scene->exact; i++)
        scene->lookups[i].builtin = *find_builtin(params->api, TARGET_2D, RESULT_FLOAT, TAKES_LOD);
    scene->textures[map].type = upload_types[chosen_row(params, types)].token;
    fill_with_extremes(scene, map, 0);
    draw_extremes(scene, map, 0);
    upload_anew(params, scene, map);
    fill_with_extremes(scene, scene->texture_count - 1, 3);
    draw_extremes(scene, map, 3);
}

/* OpenGL ES 3.2, table 8.2. Desktop GL converts any of them to any. */
static bool type_suits_format(const Params *params)
{
    const Token type = upload_types[chosen_row(params, types)].token;
    const Route route = chosen_route(params);
    const FormatInfo *format = &formats[params->format];
    if (!format_is_sized(params->format) ||
        (apis[params->api].legacy && (!format->bits || format->layout == TOKEN_DEPTH_STENCIL)))
        return false;
    if (params->api == API_ES3)
        return (!route || route == UNPACK_BUFFER) &&
               (type == format->type || type == format->other_es_type);
    if (route == DATA_CLEAR_TEX_IMAGE)
        return params->api == API_CORE &&
               upload_types[chosen_row(params, types)].layout == format->layout;
    return !route || (params->api == API_CORE &&
                      (route == UNPACK_SWAP_BYTES || route == UNPACK_BUFFER_SKIPS));
}

static const Topic upload_type_topic = {
    .name = "type",
    .claim = "Depth of each type is converted to the texture's format, and clamped to [0, 1], in a "
             "whole image and in a sub-image.",
    .spec = "OpenGL ES 3.2, 8.4.2 and 8.5; OpenGL 4.6, 8.4.4 and 8.5",
    .needs = NEEDS(BEYOND_ES2),
    .axes = {FORMAT_AXIS, AXIS(types), AXIS(routes)},
    .free_axes = 3,
    .keep = type_suits_format,
    .arrange = arrange_type,
};

/* Every image gets a depth of its own, in two rounds, so that each is also seen to be left alone.
 */
static void arrange_clears(const Params *params, Scene *scene)
{
    const int count = add_each_format(params, scene, false);
    take_route(scene, chosen_route(params));
    take_route(scene, CHOSEN(params, editings).route);
    draw_each_image(scene);
    for (int round = 0; round < 2; round++) {
        for (int map = 0; map < count; map++) {
            const Texture *shape = &scene->textures[map];
            for (int i = 0; i < shape->layers * (shape->levels > 1 ? 2 : 1); i++) {
                const Texel image = {.level = i / shape->layers, .layer = i % shape->layers};
                if ((image.level + image.layer + map) % 2 == round)
                    clear_depth(scene, map, image, (5 * i + 3 * map) % 14 / 16.0 + 0.0625);
            }
        }
        draw_each_image(scene);
    }
}

static bool clear_route_is_crossed(const Params *params)
{
    const bool usual = chosen_route(params) == USUAL_ROUTE;
    return (usual || route_is_among(params, KIND_BIT(CLEAR) | KIND_BIT(FRAMEBUFFER))) &&
           (!CHOSEN(params, editings).route || usual || chosen_route(params) == CLEAR_BUFFER);
}

static const Topic clears = {
    .name = "cleared",
    .claim = "By this route, a clear reaches its own level, layer or face of each format, and "
             "outlasts the framebuffer.",
    .spec = "OpenGL ES 3.2, 9.2 and 15.2.3; OpenGL 4.6, 8.21, 9.2 and 17.4.3",
    .needs = NEEDS(BEYOND_ES2, FRAMEBUFFER),
    .axes = {TARGET_AXIS, AXIS(editings), AXIS(routes)},
    .free_axes = 2,
    .keep = clear_route_is_crossed,
    .arrange = arrange_clears,
};

static const struct {
    const char *name;
    Token layout;
} components[] = {{"depth", TOKEN_DEPTH_COMPONENT}, {"depth_stencil", TOKEN_DEPTH_STENCIL}};

static void arrange_mipmaps(const Params *params, Scene *scene)
{
    const int count = add_each_format(params, scene, false);
    take_route(scene, CHOSEN(params, editings).route);
    draw_each_image(scene);
    /* No filter is prescribed, so only an even image says what the levels above it must hold. */
    for (int map = 0; map < count; map++) {
        if (formats[scene->textures[map].format].layout != CHOSEN(params, components).layout)
            continue;
        for (int layer = 0; layer < scene->textures[map].layers; layer++)
            clear_depth(scene, map, (Texel){.layer = layer},
                        (5 * layer + map) % 14 / 16.0 + 0.0625);
        add_step(scene, (Step){.kind = STEP_GENERATE_MIPMAP, .object = map});
    }
    draw_each_image(scene);
}

static bool has_mipmaps(const Params *params)
{
    if (CHOSEN(params, components).layout == TOKEN_DEPTH_STENCIL)
        return params->api == API_CORE && params->target == TARGET_2D &&
               !CHOSEN(params, editings).route;
    return params->target != TARGET_RECT &&
           (params->api == API_CORE || params->target == TARGET_2D);
}

static const Topic generated = {
    .name = "generated",
    .claim = "glGenerateMipmap makes each level of each layer and face from its own base image.",
    .spec = "OpenGL 4.6, 8.14.4",
    .needs = NEEDS(DESKTOP, VERSION_3),
    .axes = {TARGET_AXIS, PLAIN_AXIS(components), AXIS(editings)},
    .free_axes = 2,
    .keep = has_mipmaps,
    .arrange = arrange_mipmaps,
};

static const struct {
    const char *name;
    Requirements needs;
    int base, max;
    bool immutable, new_levels;
    int view_level, view_layer;
} spans[] = {
    {"new_levels", NO_NEEDS, 0, 1000, .new_levels = true},
    {"base_level", NO_NEEDS, .base = 1, .max = 1000},
    {"max_level", NO_NEEDS, .max = 1},
    {"immutable", NEEDS(STORAGE), 0, 1000, .immutable = true},
    {"immutable_levels", NEEDS(STORAGE), 1, 2, .immutable = true},
    {"view_level", NEEDS(VIEW), 0, 1000, true, .view_level = 1},
    {"view_layer", NEEDS(VIEW), 0, 1000, true, .view_layer = 1},
};

/* What the call must leave alone is probed too, through the texture that a view shows. */
static void arrange_span(const Params *params, Scene *scene)
{
    auto const span = CHOSEN(params, spans);
    add_two_maps(params, scene, (Texture){.width = 16, .height = 16, .immutable = span.immutable});
    fill_for_case(params, scene, SUBJECT);
    Texture view = scene->textures[SUBJECT];
    view.immutable = false;
    view.depths = nullptr;
    view.view = (typeof(view.view)){true, SUBJECT, span.view_level, span.view_layer};
    view.width = view.height = 16 >> span.view_level;
    view.levels -= span.view_level;
    view.layers -= span.view_layer;
    const int texture = span.view_level || span.view_layer ? add_texture(scene, view) : SUBJECT;
    set_filters(scene, SUBJECT, span.new_levels ? TOKEN_NEAREST : TOKEN_NEAREST_MIPMAP_NEAREST,
                TOKEN_NEAREST);
    draw_both(scene, 0);
    for (int layer = 0; layer < view.layers; layer++)
        clear_depth(scene, texture, (Texel){.level = span.base, .layer = layer},
                    (5 * layer + 2) % 14 / 16.0 + 0.0625);
    set_texture(scene, texture, PARAM_BASE_LEVEL, span.base);
    set_texture(scene, texture, PARAM_MAX_LEVEL, span.max);
    add_step(scene, (Step){.kind = STEP_GENERATE_MIPMAP, .object = texture});
    set_texture(scene, texture, PARAM_BASE_LEVEL, 0);
    set_texture(scene, texture, PARAM_MAX_LEVEL, 1000);
    set_texture(scene, SUBJECT, PARAM_MIN_FILTER, TOKEN_NEAREST_MIPMAP_NEAREST);
    probe_images(scene, SUBJECT);
    if (span.new_levels)
        scene->textures[SUBJECT].levels = 1;
}

static bool span_has_target(const Params *params)
{
    return params->target == TARGET_2D_ARRAY ||
           ((params->target == TARGET_2D || params->target == TARGET_CUBE) &&
            !CHOSEN(params, spans).view_layer);
}

static const Topic generated_spans = {
    .name = "generated",
    .claim = "glGenerateMipmap makes the levels after the base level, up to the max level, and "
             "changes no other image.",
    .spec = "OpenGL 4.6, 8.14.4 and 8.18",
    .needs = NEEDS(CORE),
    .axes = {TARGET_AXIS, AXIS(spans)},
    .free_axes = 1,
    .keep = span_has_target,
    .arrange = arrange_span,
};

const Family storage_family = {
    "storage",
    "Depth reaches each level, layer and face by every route, type, size and view.",
    TOPICS(&data_routes, &upload_type_topic, &clears, &generated, &generated_spans, &odd_sizes,
           &unread_levels, &view_chains, &filled_maps, &scaled_maps, &rendered_maps, &bystanders),
};
