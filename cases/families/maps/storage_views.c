/* Views and views of views, read and written from each end. */
#include "cases/families/maps/storage.h"
#include "suite/scene/build/aim.h"

enum { SIZE = 32, LEVELS = 5, LAYERS = 20 };

typedef struct {
    Target target;
    int level, layer, layers; /* no layers: there is no such view */
} View;

/* Each chain starts from an array. */
// clang-format off
static const struct {
    const char *name;
    Requirements needs;
    View first, second;
} chains[] = {
    {"2d", NO_NEEDS, .first = {TARGET_2D, 1, 3, 1}},
    {"2d_array", NO_NEEDS, .first = {TARGET_2D_ARRAY, 1, 2, 3}},
    {"2d_array_from_first_layer", NO_NEEDS, .first = {TARGET_2D_ARRAY, 1, 0, 3}},
    {"cube", NO_NEEDS, .first = {TARGET_CUBE, 1, 7, 6}},
    {"2d_of_2d", NO_NEEDS, {TARGET_2D, 1, 4, 1}, {TARGET_2D, 1, 0, 1}},
    {"2d_of_2d_array", NO_NEEDS, {TARGET_2D_ARRAY, 1, 2, 5}, {TARGET_2D, 1, 3, 1}},
    {"2d_of_cube", NO_NEEDS, {TARGET_CUBE, 0, 5, 6}, {TARGET_2D, 2, 4, 1}},
    {"2d_array_of_2d", NO_NEEDS, {TARGET_2D, 2, 6, 1}, {TARGET_2D_ARRAY, 0, 0, 1}},
    {"2d_array_of_2d_array", NO_NEEDS, {TARGET_2D_ARRAY, 1, 3, 8}, {TARGET_2D_ARRAY, 1, 2, 3}},
    {"2d_array_of_first_layers", NO_NEEDS, {TARGET_2D_ARRAY, 1, 0, 8}, {TARGET_2D_ARRAY, 1, 0, 3}},
    {"cube_of_2d_array", NO_NEEDS, {TARGET_2D_ARRAY, 1, 1, 10}, {TARGET_CUBE, 1, 3, 6}},
    {"cube_of_cube_array", NEEDS(CUBE_ARRAY), {TARGET_CUBE_ARRAY, 1, 2, 18}, {TARGET_CUBE, 0, 6, 6}},
    {"cube_array_of_2d_array", NEEDS(CUBE_ARRAY), {TARGET_2D_ARRAY, 1, 2, 17}, {TARGET_CUBE_ARRAY, 1, 3, 12}},
    {"1d_of_1d_array", NEEDS(CORE), {TARGET_1D_ARRAY, 1, 2, 5}, {TARGET_1D, 1, 3, 1}},
    {"1d_array_of_1d_array", NEEDS(CORE), {TARGET_1D_ARRAY, 1, 3, 8}, {TARGET_1D_ARRAY, 1, 2, 3}},
};
// clang-format on

typedef enum {
    READ,
    REPEATED,
    BASE_LEVEL,
    UPLOAD_TO_ORIGINAL,
    UPLOAD_TO_VIEW,
    CLEARED,
    DELETE_ORIGINAL
} Use;
static const struct {
    const char *name;
    Requirements needs;
    Use use;
    Route route;
} uses[] = {
    {"read", NO_NEEDS, READ, USUAL_ROUTE},
    {"repeated", NO_NEEDS, REPEATED, USUAL_ROUTE},
    {"base_level", NO_NEEDS, BASE_LEVEL, USUAL_ROUTE},
    {"upload_to_original", NO_NEEDS, UPLOAD_TO_ORIGINAL, USUAL_ROUTE},
    {"upload_to_view", NO_NEEDS, UPLOAD_TO_VIEW, USUAL_ROUTE},
    {"copy_to_view", NEEDS(COPY_IMAGE), UPLOAD_TO_VIEW, DATA_COPY_IMAGE},
    {"copy_tex_to_view", NEEDS(DESKTOP), UPLOAD_TO_VIEW, DATA_COPY_TEX_SUB_IMAGE},
    {"clear_view", NO_NEEDS, CLEARED, USUAL_ROUTE},
    {"clear_tex_view", NEEDS(CLEAR_TEXTURE), CLEARED, CLEAR_TEXTURE},
    {"blit_to_view", NO_NEEDS, UPLOAD_TO_VIEW, DATA_BLIT},
    {"clear_tex_image_of_view", NEEDS(CLEAR_TEXTURE), CLEARED, CLEAR_WHOLE_LEVEL},
    {"clear_view_of_view", NEEDS(CLEAR_TEXTURE), CLEARED, CLEAR_VIEW},
    {"delete_original", NO_NEEDS, DELETE_ORIGINAL, USUAL_ROUTE},
};

static int add_view(Scene *scene, int of, View view, int levels_left_out)
{
    const Texture *shown = &scene->textures[of];
    return add_texture(scene, (Texture){.target = view.target,
                                        .format = shown->format,
                                        .width = level_extent(shown->width, view.level),
                                        .height = level_extent(shown->height, view.level),
                                        .layers = view.layers,
                                        .levels = shown->levels - view.level - levels_left_out,
                                        .view = {true, of, view.level, view.layer}});
}

static int add_contents_for(Scene *scene, int texture)
{
    Texture shape = scene->textures[texture];
    shape.view.used = false;
    shape.view.of = shape.view.level = shape.view.layer = 0;
    return add_texture(scene, shape);
}

/* Software renderers have paths of their own for maps that repeat. The last draw is the caller's.
 */
static void repeat_under_each_filter(Scene *scene, int view)
{
    static const Token filters[][2] = {{TOKEN_NEAREST_MIPMAP_NEAREST, TOKEN_NEAREST},
                                       {TOKEN_NEAREST, TOKEN_NEAREST},
                                       {TOKEN_LINEAR, TOKEN_LINEAR}};
    set_wraps(scene, view, TOKEN_REPEAT);
    for (int i = 0; i < COUNT(filters); i++) {
        set_filters(scene, view, filters[i][0], filters[i][1]);
        probe_images(scene, 0);
        draw_probes(scene);
    }
    set_filters(scene, view, TOKEN_LINEAR_MIPMAP_LINEAR, TOKEN_LINEAR);
}

static void change(Scene *scene, Use use, int view)
{
    const int last = scene->textures[view].layers - 1;
    const int written = use == UPLOAD_TO_VIEW ? view : 0;
    if (use == REPEATED) {
        repeat_under_each_filter(scene, view);
    } else if (use == BASE_LEVEL) {
        set_texture(scene, view, PARAM_BASE_LEVEL, 1);
    } else if (use == CLEARED) {
        clear_depth(scene, view, (Texel){.layer = last}, 0.25);
        clear_depth(scene, view, (Texel){.level = 1, .layer = last / 2}, 0.75);
    } else {
        add_step(scene, (Step){.kind = use == DELETE_ORIGINAL ? STEP_RECREATE_TEXTURE : STEP_UPLOAD,
                               .object = written,
                               .source = add_contents_for(scene, written)});
    }
}

/* A second uniform reads the original, where a write through the view must show as well. */
static void arrange_chain(const Params *params, Scene *scene)
{
    const View first = CHOSEN(params, chains).first, second = CHOSEN(params, chains).second;
    const Use use = CHOSEN(params, uses).use;
    const bool flat = targets[first.target].coordinates == 1;
    /* Copies take only small textures. */
    const int size = CHOSEN(params, uses).route && use == UPLOAD_TO_VIEW ? SIZE / 4 : SIZE;
    const int original =
        add_texture(scene, (Texture){.target = flat ? TARGET_1D_ARRAY : TARGET_2D_ARRAY,
                                     .format = params->format,
                                     .width = size,
                                     .height = size,
                                     .layers = LAYERS,
                                     .levels = LEVELS - (size < SIZE),
                                     .immutable = true});
    int view = add_view(scene, original, first, !second.layers);
    if (second.layers)
        view = add_view(scene, view, second, size == SIZE);
    /* A filter may read many texels, so only layers of one depth tell it from another layer. */
    const Texture *shape = &scene->textures[original];
    for (Texel at = {}; use == REPEATED && at.level < shape->levels; at.level++)
        for (at.layer = 0; at.layer < LAYERS; at.layer++)
            for (int i = level_extent(size, at.level) * level_extent(shape->height, at.level); i--;)
                shape->depths[texel_index(shape, at) + i] =
                    (float)(5 * at.layer + at.level + 1) / 128;
    take_route(scene, CHOSEN(params, uses).route);
    add_level_lookup(scene, add_uniform(scene, view));
    add_level_lookup(scene, add_uniform(scene, original));
    probe_images(scene, 0);
    /* The lod is clamped to the levels of the view. */
    straddle_at(scene, 0, (Aim){.u = 0.5, .v = 0.5, .level = 1, .lod = 2, .slope = SLOPE_U_X});
    draw_probes(scene);
    if (use == READ)
        return;
    change(scene, use, view);
    probe_images(scene, 0);
    if (use == UPLOAD_TO_VIEW || use == CLEARED)
        probe_images(scene, 1);
}

static bool chain_meets_use(const Params *params)
{
    const View last = CHOSEN(params, chains).second.layers ? CHOSEN(params, chains).second
                                                           : CHOSEN(params, chains).first;
    /* A write does not depend on the sampler type, so most of them meet the plainest. */
    const Use use = CHOSEN(params, uses).use;
    const Route route = CHOSEN(params, uses).route;
    if (use == REPEATED)
        return params->api == API_CORE && !targets[last.target].cube &&
               (last.layers == 1 || !last.layer);
    if (route == DATA_BLIT || (routes[route].facts & FEW_CASES))
        return last.target == TARGET_2D;
    return last.target == TARGET_2D || use == READ ||
           (params->api == API_CORE &&
            (last.target == TARGET_CUBE || !last.layer || use == UPLOAD_TO_VIEW));
}

const Topic view_chains = {
    .name = "view",
    .claim =
        "The levels and layers of a view count from those of the view that it shows. All share "
        "one storage, which lasts as long as any of them.",
    .spec = "OpenGL 4.6, 8.18; OES_texture_view",
    .needs = NEEDS(VIEW),
    .axes = {AXIS(chains), AXIS(uses)},
    .free_axes = 2,
    .keep = chain_meets_use,
    .arrange = arrange_chain,
};
