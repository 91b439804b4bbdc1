/* shadow2DProjEXT and its relatives: the depth at xy/w is compared with z/w. */
#include "cases/families/matrices/shadow_scene.h"
#include "suite/scene/build/aim.h"

#include <math.h>

#define SPEC "GLSL ES 3.20, 8.9.2; GLSL 4.60, 8.9.2; GLSL 1.20, 8.7; EXT_shadow_samplers"

static const struct {
    const char *name;
    double w[3];
    bool beyond_one; /* z stays inside [0, 1] while z/w leaves it */
} divisors[] = {
    {"w_one", {1, 1, 1}, false},
    {"w_below_one", {0.75, 0.3, 0.125}, false},
    {"w_above_one", {1.25, 1.5, 2}, false},
    {"w_tiny", {0x1p-10, 1e-5, 0x1p-30}, false},
    {"w_large", {1000, 70000, 0x1p30}, false},
    {"w_negative", {-1, -0.375, -5}, false},
    {"z_above_one", {24, 40, 100}, false},
    {"quotient_above_one", {0.25, 0.5, 0.625}, true},
};

static int add_projective_map(const Params *params, Scene *scene, Texture shape)
{
    shape.target = params->target;
    shape.format = params->format;
    const int uniform = add_uniform(scene, add_texture(scene, shape));
    return add_lookup(scene, uniform, &builtins[params->builtin]);
}

/* At mediump, a w so small that z could lose more than 2^-8 of it by underflow decides nothing. */
static double within_range(const Params *params, double w)
{
    const int range = params->mediump_range;
    if (!range || params->stage != STAGE_FRAGMENT)
        return w;
    return copysign(fmin(fmax(fabs(w), ldexp(1, 9 - range)), ldexp(1, range - 1)), w);
}

static void arrange_divisor(const Params *params, Scene *scene)
{
    const int map = add_projective_map(params, scene, (Texture){});
    for (int n = 0; n < 24; n++) {
        Aim aim = {.u = (5 * n + 3) % 16 + 0.5,
                   .v = (3 * n + 1) % 8 + 0.5,
                   .scale = within_range(params, CHOSEN(params, divisors).w[n % 3]),
                   .reference = 1.5};
        if (CHOSEN(params, divisors).beyond_one && n % 4)
            add_probe(scene, aim_probe(scene, map, aim));
        else
            straddle_at(scene, map, aim);
    }
}

static bool divisor_makes_sense(const Params *params)
{
    return stages[params->stage].basic && is_plain_projective(params);
}

static const Topic divisor = {
    .claim = "A projective lookup compares z/w with the depth at xy/w, whatever the size and sign "
             "of w.",
    .spec = SPEC,
    .axes = {TARGET_AXIS, BUILTIN_AXIS, STAGE_AXIS, PLAIN_AXIS(divisors)},
    .free_axes = 1,
    .keep = divisor_makes_sense,
    .arrange = arrange_divisor,
};

static void arrange_varying(const Params *params, Scene *scene)
{
    /* w runs from 0.5 to 3.5 across one quad, and z is read by nothing but the lookup. */
    static const Matrix to_map = {
        {{1, 0.1, 0, 1.1}, {0.3, 0.9, 0, 1.2}, {-0.1, 0.3, 0, 0.8}, {1, 0.5, 0, 2}}};
    const int map = add_projective_map(params, scene, (Texture){.width = 64, .height = 64});
    fill_with_grain(scene, map, 16);
    scene->kind = SCENE_PICTURE;
    scene->picture =
        (Picture){.camera = identity_matrix,
                  .receiver = {4, {{-1, -1, 0, 1}, {1, -1, 0, 1}, {1, 1, 0, 1}, {-1, 1, 0, 1}}}};
    load_matrix(scene, MATRIX_LIGHT, &to_map, ORDER_COLUMN_MAJOR, false);
}

static bool varying_makes_sense(const Params *params)
{
    return params->target != TARGET_RECT && is_plain_projective(params);
}

static const Topic varying = {
    .name = "w_varying",
    .claim = "Where w varies across a primitive, each fragment divides by its own w.",
    .spec = SPEC,
    .axes = {TARGET_AXIS, BUILTIN_AXIS},
    .keep = varying_makes_sense,
    .arrange = arrange_varying,
};

static void arrange_clamp(const Params *params, Scene *scene)
{
    static const double scales[] = {0.5, 4, -2}, quotients[] = {1.5, -0.5, 0.5};
    for (int depth = 0; depth < 2; depth++) {
        const int map = add_projective_map(params, scene, (Texture){.width = 2, .height = 2});
        fill_evenly(scene, map, depth);
        set_texture(scene, map, PARAM_FUNC, depth ? TOKEN_LEQUAL : TOKEN_GEQUAL);
        for (int n = 0; n < 9; n++) {
            const Aim aim = {.u = 1, .v = 1, .scale = scales[n % 3], .reference = quotients[n / 3]};
            add_probe(scene, aim_probe(scene, map, aim));
        }
    }
    straddle_some(scene, add_projective_map(params, scene, (Texture){}));
}

static bool clamp_makes_sense(const Params *params)
{
    const bool certain = format_is_sized(params->format) || params->api == API_ES2;
    return certain && is_plain_projective(params);
}

static const Topic clamp_after_divide = {
    .name = "clamp",
    .claim = "A fixed-point format clamps z/w, not z. A floating-point one clamps neither.",
    .spec = "OpenGL ES 3.2, 8.20.1; OpenGL 4.6, 8.23.1; " SPEC,
    .axes = {BUILTIN_AXIS, FORMAT_AXIS},
    .free_axes = 1,
    .keep = clamp_makes_sense,
    .arrange = arrange_clamp,
};

static void arrange_linear(const Params *params, Scene *scene)
{
    const int map = add_projective_map(params, scene, (Texture){.width = 32, .height = 32});
    fill_with_grain(scene, map, 8);
    set_filters(scene, map, TOKEN_LINEAR, TOKEN_LINEAR);
    for (int n = 0; n < 16; n++)
        straddle_at(
            scene, map,
            (Aim){.u = 8 * (n % 4) + 3.8, .v = 2 * (n - n % 4) + 4.3, .scale = 0.6 * n - 4});
}

static const Topic linear = {
    .name = "linear",
    .claim = "A projective lookup divides in the same way under LINEAR filtering.",
    .spec = SPEC,
    .axes = {BUILTIN_AXIS},
    .keep = is_plain_projective,
    .arrange = arrange_linear,
};

const Family projection_family = {
    "projection",
    "Projective lookups divide the coordinates and the reference by w.",
    TOPICS(&divisor, &varying, &clamp_after_divide, &linear),
};
