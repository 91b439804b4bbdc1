/* Mipmap chains whose sizes are odd, 1 or large, and chains with odd levels that are not read. */
#include "cases/families/maps/storage.h"
#include "suite/scene/build/aim.h"

static const struct {
    const char *name;
    Requirements needs;
    int width, height, layers;
} sizes[] = {
    {"1_by_1", NO_NEEDS, 1, 1, 1},
    {"2_by_1", NO_NEEDS, 2, 1, 5},
    {"3_by_3", NEEDS(NPOT), 3, 3, 2},
    {"5_by_11", NEEDS(NPOT), 5, 11, 1},
    {"13_by_6", NEEDS(NPOT), 13, 6, 3},
    {"1_by_16", NO_NEEDS, 1, 16, 2},
    {"2048_by_2", NEEDS(BEYOND_ES2), 2048, 2, 2},
    {"1_by_2048", NEEDS(BEYOND_ES2), 1, 2048, 1},
};

/* A driver has to guess the storage of a mutable texture from the first image that it is given. */
static const struct {
    const char *name;
    Requirements needs;
    bool immutable;
    Route route;
} orders[] = {
    {"mutable", NO_NEEDS, false, USUAL_ROUTE},
    {"last_level_first", NO_NEEDS, false, DATA_LAST_LEVEL_FIRST},
    {"immutable", NEEDS(STORAGE), true, USUAL_ROUTE},
};

static void arrange_size(const Params *params, Scene *scene)
{
    const TargetInfo *target = &targets[params->target];
    const int layers = target->arrayed ? CHOSEN(params, sizes).layers : 1;
    take_route(scene, CHOSEN(params, orders).route);
    add_two_maps(params, scene,
                 (Texture){.format = params->api == API_ES2 ? params->format : FORMAT_D24,
                           .width = CHOSEN(params, sizes).width,
                           .height = CHOSEN(params, sizes).height,
                           .layers = layers * (target->cube ? CUBE_FACES : 1),
                           .immutable = CHOSEN(params, orders).immutable});
    fill_for_case(params, scene, SUBJECT);
    probe_images(scene, SUBJECT);
}

static bool target_has_size(const Params *params)
{
    const int width = CHOSEN(params, sizes).width, height = CHOSEN(params, sizes).height;
    if (params->target == TARGET_RECT && CHOSEN(params, orders).route)
        return false;
    if (params->api == API_COMPAT && params->target != TARGET_2D)
        return false;
    if (targets[params->target].coordinates == 2)
        return true;
    /* The others have only a width, and a cube of 2048 is too much to work out. */
    return (width > 1 || height == 1) && (width < 2048 || !targets[params->target].cube);
}

const Topic odd_sizes = {
    .name = "size",
    .claim = "Each level has half the size of the one before, rounded down but at least 1, and "
             "keeps all of its layers.",
    .spec = "OpenGL ES 3.2, 8.5, 8.14.3 and 8.18; OpenGL 4.6, 8.5, 8.14.3 and 8.19",
    .axes = {TARGET_AXIS, AXIS(sizes), AXIS(orders)},
    .free_axes = 2,
    .keep = target_has_size,
    .arrange = arrange_size,
};

static const struct {
    const char *name;
    Requirements needs;
    Flaw flaw;
    int base, max;
    Format format;
    unsigned reach; /* the clamp tells whose format a driver goes by */
} strays[] = {
    {"level_0_missing", NO_NEEDS, FLAW_FIRST_MISSING, 1, 1000, FORMAT_D16, REACH_CLAMP},
    {"level_0_colour", NO_NEEDS, FLAW_FIRST_COLOUR, 1, 1000, FORMAT_D16, REACH_CLAMP},
    {"level_0_float", NEEDS(FLOAT_DEPTH), FLAW_FIRST_FORMAT, 1, 1000, FORMAT_D16, REACH_CLAMP},
    {"level_0_fixed", NEEDS(FLOAT_DEPTH), FLAW_FIRST_FORMAT, 1, 1000, FORMAT_D32F, REACH_CLAMP},
    {"level_0_size", NO_NEEDS, FLAW_FIRST_SIZE, 1, 1000, FORMAT_D16, 0},
    {"level_1_float_below", NEEDS(FLOAT_DEPTH), FLAW_LEVEL_FORMAT, 2, 1000, FORMAT_D16,
     REACH_CLAMP},
    {"level_1_float_above", NEEDS(FLOAT_DEPTH), FLAW_LEVEL_FORMAT, 0, 0, FORMAT_D16, REACH_CLAMP},
    {"level_1_size_above", NO_NEEDS, FLAW_LEVEL_SIZE, 0, 0, FORMAT_D16, 0},
};

static const Choice owners[] = {{"texture", NO_NEEDS}, {"sampler", NEEDS(MODERN)}};

static void arrange_stray(const Params *params, Scene *scene)
{
    const int base = CHOSEN(params, strays).base;
    add_two_maps(params, scene,
                 (Texture){.format = CHOSEN(params, strays).format,
                           .width = 16,
                           .flaw = CHOSEN(params, strays).flaw});
    set_texel(scene, SUBJECT, (Texel){.level = base}, 1);
    set_texture(scene, SUBJECT, base ? PARAM_BASE_LEVEL : PARAM_MAX_LEVEL,
                base ? base : CHOSEN(params, strays).max);
    if (chosen_row(params, owners))
        hand_over_to_sampler(scene, SUBJECT, SUBJECT_UNIT);
    draw_both(scene, REACH_LEVELS | CHOSEN(params, strays).reach);
}

static bool stray_is_crossed(const Params *params)
{
    return params->target == TARGET_2D ||
           (params->api == API_CORE && params->target != TARGET_RECT &&
            !chosen_row(params, owners) && CHOSEN(params, strays).flaw == FLAW_FIRST_MISSING);
}

const Topic unread_levels = {
    .name = "unread",
    .claim =
        "The base level decides whether a texture holds depth, and of which format. A level below "
        "it or above the max level decides nothing.",
    .spec = "OpenGL ES 3.2, 8.17 and 8.20.1; OpenGL 4.6, 8.17 and 8.23.1",
    .needs = NEEDS(BEYOND_ES2),
    .axes = {TARGET_AXIS, AXIS(strays), AXIS(owners)},
    .free_axes = 2,
    .keep = stray_is_crossed,
    .arrange = arrange_stray,
};
