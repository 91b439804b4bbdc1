#include "cases/families/two_maps.h"

#include "suite/scene/build/aim.h"

int add_level_lookup(Scene *scene, int uniform)
{
    const Target target = scene->uniforms[uniform].target;
    const bool has_lod = target == TARGET_2D || targets[target].coordinates == 1;
    if (scene->stage == STAGE_FRAGMENT || scene->api == API_ES2)
        return add_plain_lookup(scene, uniform, 0);
    return add_plain_lookup(scene, uniform,
                            has_lod                     ? TAKES_LOD
                            : target == TARGET_2D_ARRAY ? TAKES_GRADIENTS
                                                        : 0);
}

int add_like_subject(const Params *params, Scene *scene, Texture shape)
{
    shape.target = params->target;
    shape.format = shape.format ? shape.format : params->format;
    shape.levels = shape.levels ? shape.levels : ALL_LEVELS;
    return add_texture(scene, shape);
}

void add_two_maps(const Params *params, Scene *scene, Texture subject)
{
    add_like_subject(params, scene, (Texture){.width = 4, .height = 4});
    add_like_subject(params, scene, subject);
    for (int map = BYSTANDER; map <= SUBJECT; map++)
        add_level_lookup(scene, add_uniform(scene, map));
    scene->uniforms[SUBJECT].unit = SUBJECT_UNIT;
}

void add_plain_reader(Scene *scene, int texture)
{
    add_plain_lookup(scene, add_bare_uniform(scene, texture), 0);
    scene->uniforms[PLAIN].plain = true;
}

static Aim aim_at_image(const Texture *texture, Texel image)
{
    const int faces = targets[texture->target].cube ? CUBE_FACES : 1;
    const int layer = image.layer / faces;
    return (Aim){.u = image.x + 0.5,
                 .v = image.y + 0.5,
                 .level = image.level,
                 .lod = image.level,
                 .slope = !image.level                        ? SLOPE_NONE
                          : texture->width >= texture->height ? SLOPE_U_X
                                                              : SLOPE_V_Y,
                 .face = image.layer % faces,
                 .layer = layer};
}

/* In a face of one texel, the next pixel would lie on another face. */
static int reachable_levels(const Texture *texture)
{
    const int full = full_level_count(texture->width, texture->height);
    return texture->levels - (targets[texture->target].cube && texture->levels == full && full > 1);
}

unsigned reach_of_param(Param param)
{
    static const unsigned reaches[PARAM_COUNT] = {
        [PARAM_WRAP_S] = REACH_OUTSIDE,    [PARAM_WRAP_T] = REACH_OUTSIDE,
        [PARAM_BORDER] = REACH_OUTSIDE,    [PARAM_MIN_FILTER] = REACH_LEVELS,
        [PARAM_MAG_FILTER] = REACH_LEVELS, [PARAM_MIN_LOD] = REACH_LEVELS,
        [PARAM_MAX_LOD] = REACH_LEVELS,    [PARAM_LOD_BIAS] = REACH_LEVELS,
        [PARAM_ANISOTROPY] = REACH_LEVELS, [PARAM_BASE_LEVEL] = REACH_LEVELS,
        [PARAM_MAX_LEVEL] = REACH_LEVELS};
    return param < PARAM_COUNT ? reaches[param] : 0;
}

unsigned reach_of_step(const Step *step)
{
    if (step_kinds[step->kind].role == CHANGES_CONTENTS || step->kind == STEP_RECREATE_TEXTURE ||
        step->kind == STEP_SET_UNIT_BIAS)
        return REACH_LEVELS;
    return step_sets(step, step->param) ? reach_of_param(step->param) : 0;
}

void draw_both(Scene *scene, unsigned reach)
{
    /* In widths and heights of the image: each wrap mode takes these to other texels. */
    static const double beyond[][2] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Texture *subject = &scene->textures[SUBJECT];
    for (int n = 0; n < 15; n++) {
        const int level = reach & REACH_LEVELS ? n % 3 % reachable_levels(subject) : 0;
        const int width = level_extent(subject->width, level);
        const int height = level_extent(subject->height, level);
        Aim aim = aim_at_image(subject, (Texel){level, (n + n / 3) % subject->layers,
                                                (3 * n + 1) % width, (n + n / 3) % height});
        /* Where LINEAR differs, and off the texel boundaries of the finer levels. */
        aim.u += level ? 0.125 : 0.25;
        aim.v += level ? 0.125 : 0;
        if ((reach & REACH_OUTSIDE) && !targets[subject->target].cube) {
            aim.u += beyond[n / 3][0] * width;
            aim.v += beyond[n / 3][1] * height;
        }
        straddle_at(scene, SUBJECT, aim);
    }
    if (reach & (REACH_CLAMP | REACH_TIE)) {
        const Aim aim = {.u = 0.5, .v = 0.5, .reference = reach & REACH_TIE ? 1 : 1.5};
        add_probe(scene, aim_probe(scene, SUBJECT, aim));
    }
    straddle_at(scene, BYSTANDER, (Aim){.u = 2.5, .v = 1.5});
    const Texel corner = {.level = reach & REACH_LEVELS ? 1 : 0};
    straddle_at(scene, BYSTANDER, aim_at_image(&scene->textures[BYSTANDER], corner));
    for (int n = 0; n < 4 && scene->lookup_count > PLAIN; n++)
        add_probe(scene, aim_probe(scene, PLAIN, (Aim){.u = 3 * n + 1.5, .v = n + 0.5}));
    draw_probes(scene);
}

void probe_images(Scene *scene, int lookup)
{
    const Uniform *uniform = &scene->uniforms[scene->lookups[lookup].uniform];
    const Texture *texture = &scene->textures[uniform->texture];
    for (int level = 0; level < reachable_levels(texture); level++) {
        const int right = level_extent(texture->width, level) - 1;
        const int top = level_extent(texture->height, level) - 1;
        for (int layer = 0; layer < texture->layers; layer++) {
            const int flip = (level + layer) % 2;
            const Texel texels[] = {{level, layer, right, flip ? 0 : top},
                                    {level, layer, 0, flip ? top : 0},
                                    {level, layer, (right + 1) / 2, top / 2}};
            for (int i = 0; i < COUNT(texels) && i <= right + top; i++)
                straddle_at(scene, lookup, aim_at_image(texture, texels[i]));
        }
    }
}

void change_floats_by_integers(Scene *scene)
{
    CallForm form = FORM_F;
    scene->route[ROUTE_PARAMETERS] = USUAL_ROUTE;
    EACH_STEP (step, scene) {
        if (step->kind == STEP_DRAW)
            form = FORM_I;
        if (step_sets(step, step->param))
            step->form = form;
    }
}

void draw_half_covered(Scene *scene, int texture)
{
    DepthPass pass = usual_pass();
    pass.polygons[pass.polygon_count++] =
        (Polygon){4, {{-1, -1, 0, 1}, {0, -1, 0, 1}, {0, 1, 0, 1}, {-1, 1, 0, 1}}};
    draw_depth(scene, texture, (Texel){}, &pass);
}

bool is_vertex_or_fragment(const Params *params)
{
    return stages[params->stage].basic;
}

Route chosen_route(const Params *params)
{
    return (Route)chosen_row(params, routes);
}

static bool is_of_kinds(const Params *params, uint64_t kinds)
{
    return chosen_route(params) != USUAL_ROUTE && (kinds >> CHOSEN(params, routes).kind & 1);
}

bool route_is_among(const Params *params, uint64_t kinds)
{
    return is_of_kinds(params, kinds) && !(CHOSEN(params, routes).facts & FEW_CASES);
}

bool rare_route_is_among(const Params *params, uint64_t kinds)
{
    return is_of_kinds(params, kinds) && (CHOSEN(params, routes).facts & FEW_CASES);
}
