#include "cases/families/state/stories.h"

#include "cases/families/maps/storage.h"
#include "suite/scene/build/aim.h"

static void fill_twice(const Params *params, Scene *scene, bool immutable)
{
    const int count = add_each_format(params, scene, immutable);
    draw_each_image(scene);
    for (int map = 0; map < count; map++)
        upload_anew(params, scene, map);
    draw_each_image(scene);
}

void story_filled(const Params *params, Scene *scene)
{
    fill_twice(params, scene, false);
}

void story_stored(const Params *params, Scene *scene)
{
    fill_twice(params, scene, true);
}

void change_each_kind(const Params *params, Scene *scene)
{
    /* Only the routes that pass a value on can spoil a border. */
    const bool passes_values = scene->route[ROUTE_PARAMETERS] || scene->route[ROUTE_RECORDING];
    const unsigned reach = REACH_LEVELS | (passes_values ? REACH_OUTSIDE : 0);
    const int other = add_like_subject(params, scene, (Texture){});
    make_texture_compare(scene, other, TOKEN_LEQUAL);
    draw_both(scene, reach);
    set_texture(scene, SUBJECT, PARAM_FUNC, TOKEN_GREATER);
    draw_both(scene, reach);
    bind_texture(scene, SUBJECT_UNIT, other);
    set_texture(scene, SUBJECT, PARAM_FUNC, TOKEN_LEQUAL);
    if (passes_values)
        set_texture(scene, SUBJECT, PARAM_WRAP_S, TOKEN_CLAMP_TO_BORDER);
    /* Most forms of the call leave a border to one of these two. */
    if (passes_values && (!scene->route[ROUTE_PARAMETERS] || takes_route(scene, PARAMETERS_IV) ||
                          takes_route(scene, PARAMETERS_FV)))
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
    clear_depth(scene, SUBJECT, (Texel){}, 0.25);
    draw_both(scene, reach);
}

void story_changed(const Params *params, Scene *scene)
{
    add_two_maps(params, scene, (Texture){});
    change_each_kind(params, scene);
}

/* Each time, one thing differs from what the texture had. */
void story_respecified(const Params *params, Scene *scene)
{
    const bool flat = targets[params->target].coordinates == 1, es2 = params->api == API_ES2;
    const Texture shapes[] = {{.width = 16, .height = 4},
                              {.width = 16, .height = 16, .layers = flat ? 4 : 0},
                              {.width = 16,
                               .height = 16,
                               .layers = flat ? 4 : 0,
                               .format = es2 ? FORMAT_UNSIZED32 : FORMAT_D24}};
    add_two_maps(params, scene, (Texture){.width = 8, .height = 4});
    draw_both(scene, REACH_LEVELS);
    for (int i = 0; i < COUNT(shapes); i++) {
        const int source = add_like_subject(params, scene, shapes[i]);
        fill_for_case(params, scene, source);
        add_step(scene, (Step){.kind = STEP_RESPECIFY, .object = SUBJECT, .source = source});
        draw_both(scene, REACH_LEVELS);
    }
}

/* Its settings, all but the usual ones, may come before its images. */
static void set_up(const Params *params, Scene *scene, bool immutable)
{
    add_two_maps(params, scene, (Texture){.immutable = immutable});
    set_texture(scene, SUBJECT, PARAM_FUNC, TOKEN_GREATER);
    set_texture(scene, SUBJECT, PARAM_BASE_LEVEL, 1);
    set_texture(scene, SUBJECT, PARAM_MAX_LEVEL, 2);
    set_texture(scene, BYSTANDER, PARAM_MAX_LEVEL, 0);
    draw_both(scene, REACH_LEVELS);
    set_texture(scene, SUBJECT, PARAM_BASE_LEVEL, 0);
    draw_both(scene, REACH_LEVELS);
    set_texture(scene, BYSTANDER, PARAM_MAX_LEVEL, 1000);
    set_texture(scene, SUBJECT, PARAM_MAX_LEVEL, 1);
    draw_both(scene, REACH_LEVELS);
}

void story_max_level(const Params *params, Scene *scene)
{
    set_up(params, scene, false);
}

void story_stored_max_level(const Params *params, Scene *scene)
{
    set_up(params, scene, true);
}

void story_depth_mode(const Params *params, Scene *scene)
{
    add_two_maps(params, scene, (Texture){});
    add_plain_reader(scene, SUBJECT);
    set_texture(scene, SUBJECT, PARAM_MODE, TOKEN_NONE);
    set_texture(scene, SUBJECT, PARAM_DEPTH_MODE, TOKEN_ALPHA);
    draw_both(scene, 0);
    set_texture(scene, BYSTANDER, PARAM_FUNC, TOKEN_GREATER);
    draw_both(scene, 0);
}

/* A view of a view, and each reaches to the last level and layer of what it shows. Only the one
 * that ends in a single layer starts above the first, which is a rule of its own for arrays. */
void story_viewed(const Params *params, Scene *scene)
{
    const int skipped = params->target == TARGET_2D;
    Texture shape = {.target = TARGET_2D_ARRAY,
                     .format = params->format,
                     .width = 16,
                     .height = 16,
                     .layers = 3,
                     .levels = 4,
                     .immutable = true};
    add_texture(scene, shape);
    shape.immutable = false;
    for (int view = 1; view <= 2; view++) {
        shape.target = view == 2 ? params->target : shape.target;
        shape.width = shape.height = 16 >> view;
        shape.levels--;
        shape.layers -= skipped;
        shape.view = (typeof(shape.view)){true, view - 1, 1, skipped};
        add_texture(scene, shape);
    }
    add_level_lookup(scene, add_uniform(scene, 2));
    for (int turn = 0; turn < 2; turn++) {
        if (turn)
            set_texture(scene, 2, PARAM_FUNC, TOKEN_GREATER);
        probe_images(scene, 0);
        straddle_at(scene, 0, (Aim){.u = 0.5, .v = 0.5, .layer = 4 * !skipped});
        straddle_at(scene, 0, (Aim){.u = 0.5, .v = 0.5, .level = 1, .lod = 2, .slope = SLOPE_U_X});
        draw_probes(scene);
    }
}

void story_generated(const Params *params, Scene *scene)
{
    add_two_maps(params, scene, (Texture){});
    for (int turn = 0; turn < 2; turn++) {
        const int even = add_like_subject(params, scene, (Texture){});
        fill_evenly(scene, even, turn ? 0.75 : 0.25);
        add_step(
            scene,
            (Step){.kind = turn ? STEP_RESPECIFY : STEP_UPLOAD, .object = SUBJECT, .source = even});
        add_step(scene, (Step){.kind = STEP_GENERATE_MIPMAP, .object = SUBJECT});
        draw_both(scene, REACH_LEVELS);
    }
    upload_anew(params, scene, SUBJECT);
    draw_both(scene, REACH_LEVELS);
}

static void probe_grid(Scene *scene, int map, int layer, int count)
{
    const Texture *shape = &scene->textures[map];
    for (int i = 0; i < count * count; i++) {
        const int x = i % count * (shape->width - 1) / (count - 1);
        const int y = i / count * (shape->height - 1) / (count - 1);
        straddle_at(scene, map, (Aim){.u = x + 0.5, .v = y + 0.5, .layer = layer});
    }
}

/* Half of the fragments fail the test, over depths that were uploaded. */
void story_tested(const Params *params, Scene *scene)
{
    static const Token tests[] = {TOKEN_LESS, TOKEN_GREATER, TOKEN_ALWAYS};
    const int count = add_each_format(params, scene, false);
    draw_each_image(scene);
    for (int turn = 0; turn < COUNT(tests); turn++) {
        DepthPass pass = two_triangles(turn == 2 ? -0.5 : 0.2 * turn - 0.2);
        pass.test = tests[turn];
        for (int map = 0; map < count; map++) {
            add_step(scene, (Step){.kind = STEP_DRAW_DEPTH, .object = map, .source = turn});
            probe_grid(scene, map, 0, 4);
        }
        scene->passes[scene->pass_count++] = pass;
        draw_probes(scene);
    }
}

/* A pass that leans on all the state that one can have, and then one that has none of it. */
void story_drawn(const Params *params, Scene *scene)
{
    add_two_maps(params, scene, (Texture){});
    DepthPass pass = two_triangles(0);
    pass.test = TOKEN_GREATER;
    pass.near = 0.875;
    pass.far = 0.125;
    pass.offset_factor = 6;
    pass.viewport = (Area){2, 1, 12, 6};
    for (int turn = 0; turn < 2; turn++) {
        clear_depth(scene, SUBJECT, (Texel){}, turn ? 0.5625 : 0.40625);
        draw_depth(scene, SUBJECT, (Texel){}, &pass);
        probe_grid(scene, SUBJECT, 0, 8);
        draw_probes(scene);
        pass = two_triangles(-0.125);
    }
}

/* It has several tiles of any renderer, and the last ones are not whole. */
void story_large(const Params *params, Scene *scene)
{
    const bool layered = params->target == TARGET_2D_ARRAY;
    add_two_maps(params, scene,
                 (Texture){.format = layered ? FORMAT_D24S8 : params->format,
                           .width = 150,
                           .height = 70,
                           .layers = layered ? 2 : 0,
                           .levels = 1,
                           .immutable = true});
    const DepthPass pass = two_triangles(0);
    for (int turn = 0; turn < 2; turn++) {
        for (int layer = 0; layer <= layered && turn; layer++)
            clear_depth(scene, SUBJECT, (Texel){.layer = layer}, 0.5625);
        draw_depth(scene, SUBJECT, (Texel){.layer = layered}, &pass);
        for (int layer = 0; layer <= layered; layer++)
            probe_grid(scene, SUBJECT, layer, 10);
        draw_probes(scene);
    }
}

/* Some layers in the middle, and then each format on its own. */
void story_cleared(const Params *params, Scene *scene)
{
    const bool plain = params->target == TARGET_2D;
    add_two_maps(params, scene,
                 (Texture){.layers = targets[params->target].arrayed ? 5 : 0,
                           .immutable = params->api != API_COMPAT});
    for (int turn = 0; turn < 4; turn++) {
        for (int layer = !plain; layer < (plain ? 1 : 4); layer++)
            clear_depth(scene, SUBJECT, (Texel){.level = turn / 3, .layer = layer},
                        0.125 + 0.25 * turn);
        probe_images(scene, SUBJECT);
        draw_probes(scene);
    }
}

void story_clamped(const Params *params, Scene *scene)
{
    add_two_maps(params, scene, (Texture){.format = FORMAT_D24S8});
    for (int turn = 0; turn < 2; turn++) {
        clear_depth(scene, SUBJECT, (Texel){}, turn ? -0.25 : 1.25);
        for (int i = 1; i < 8; i++)
            add_probe(scene, aim_probe(scene, SUBJECT,
                                       (Aim){.u = i + 0.5, .v = 0.5, .reference = i / 8.0}));
        draw_probes(scene);
    }
}

void story_deleted(const Params *params, Scene *scene)
{
    add_two_maps(params, scene, (Texture){});
    const int other = add_like_subject(params, scene, (Texture){});
    add_plain_reader(scene, other);
    set_filters(scene, other, TOKEN_NEAREST, TOKEN_NEAREST);
    bind_sampler(scene, SUBJECT_UNIT, add_comparing_sampler(scene, SUBJECT, TOKEN_GREATER));
    draw_both(scene, 0);
    add_step(scene, (Step){.kind = STEP_RECREATE_SAMPLER});
    add_step(scene, (Step){.kind = STEP_RECREATE_TEXTURE, .object = other, .source = SUBJECT});
    draw_both(scene, 0);
}

void story_pointed(const Params *params, Scene *scene)
{
    add_two_maps(params, scene, (Texture){});
    bind_texture(scene, MAX_UNITS - 1, SUBJECT);
    bind_sampler(scene, MAX_UNITS - 1, add_comparing_sampler(scene, SUBJECT, TOKEN_GREATER));
    for (int turn = 0; turn < 3; turn++) {
        draw_both(scene, 0);
        point_uniform(scene, SUBJECT, turn % 2 ? 0 : MAX_UNITS - 1);
    }
    add_step(scene, (Step){.kind = STEP_RECREATE_SAMPLER});
    draw_both(scene, 0);
}

void story_uploaded(const Params *params, Scene *scene)
{
    add_two_maps(params, scene, (Texture){});
    fill_for_case(params, scene, SUBJECT);
    draw_both(scene, REACH_LEVELS);
    set_texture(scene, SUBJECT, PARAM_FUNC, TOKEN_GREATER);
    draw_both(scene, REACH_LEVELS);
    upload_anew(params, scene, SUBJECT);
    draw_both(scene, REACH_LEVELS);
}
