/* Gathers: four comparisons, each of its own texel. */
#include "suite/catalog/family.h"
#include "suite/scene/build/aim.h"

#include <string.h>

#define SPEC "OpenGL ES 3.2, 8.14.2; OpenGL 4.6, 8.14.2; GLSL ES 3.20, 8.9.4; GLSL 4.60, 8.9.4"

static bool is_gather(const Params *params)
{
    const Builtin *builtin = &builtins[params->builtin];
    return builtin->result == RESULT_GATHER &&
           builtin_exists(builtin, params->api, params->target, STAGE_FRAGMENT);
}

static int add_gather(const Params *params, Scene *scene, Texture shape)
{
    shape.target = params->target;
    shape.format = params->format;
    const int uniform = add_uniform(scene, add_texture(scene, shape));
    return add_lookup(scene, uniform, &builtins[params->builtin]);
}

enum { ORDER, BASE_LEVEL, EDGES };
static const Choice footprints[] = {
    {"order", NO_NEEDS}, {"base_level", NO_NEEDS}, {"edges", NO_NEEDS}};

/* One sampler for each footprint, so that the three cases share a program and its state. */
static void arrange_footprint(const Params *params, Scene *scene)
{
    const bool rectangle = params->target == TARGET_RECT, cube = targets[params->target].cube;
    add_gather(params, scene, (Texture){.width = 16, .height = 16});
    add_gather(params, scene, (Texture){.width = 32, .height = 32, .levels = ALL_LEVELS});
    add_gather(params, scene, (Texture){.width = 8, .height = 8});
    set_filters(scene, BASE_LEVEL, rectangle ? TOKEN_LINEAR : TOKEN_LINEAR_MIPMAP_LINEAR,
                TOKEN_LINEAR);
    if (!rectangle) {
        set_texture(scene, BASE_LEVEL, PARAM_BASE_LEVEL, 1);
        set_texture(scene, EDGES, PARAM_WRAP_S, TOKEN_REPEAT);
        set_texture(scene, EDGES, PARAM_WRAP_T, TOKEN_MIRRORED_REPEAT);
    }

    /* No offset is larger, so only the edges case wraps. */
    const int margin = chosen_row(params, footprints) == EDGES ? 0 : 4;
    for (int n = 0; n < 12; n++) {
        /* Anywhere between four texel centres gives the same four texels. */
        Aim aim = {.u = margin + 1 + n % 7 + 0.35 * (n % 3 - 1),
                   .v = margin + 1 + 3 * n % 7 - 0.35 * (n % 3 - 1),
                   .face = n % CUBE_FACES,
                   .layer = n % 3};
        if (chosen_row(params, footprints) == BASE_LEVEL) {
            aim.level = !rectangle;
            aim.lod = 2;
            aim.slope = SLOPE_U_X;
        } else if (chosen_row(params, footprints) == EDGES && !cube) {
            aim.u = n % 3 == 2 ? aim.u : 8 * (n % 4 - 1);
            aim.v = n % 3 == 1 ? aim.v : 8 * ((n + 1) % 4 - 1);
        }
        straddle_at(scene, chosen_row(params, footprints), aim);
    }
}

static bool footprint_makes_sense(const Params *params)
{
    return is_gather(params) &&
           !(chosen_row(params, footprints) == EDGES && targets[params->target].cube) &&
           !(chosen_row(params, footprints) == BASE_LEVEL && params->target == TARGET_RECT);
}

static const Topic footprint = {
    .claim = "A gather compares the 2x2 footprint of the base level, whatever the filters, and "
             "returns (i0,j1), (i1,j1), (i1,j0), (i0,j0).",
    .spec = SPEC,
    .axes = {TARGET_AXIS, BUILTIN_AXIS, AXIS(footprints)},
    .free_axes = 1,
    .keep = footprint_makes_sense,
    .arrange = arrange_footprint,
};

static const struct {
    const char *name;
    int low, high;
} spans[] = {{"least", -8, 7}, {"wide", -32, 31}};

static void arrange_limits(const Params *params, Scene *scene)
{
    const int low = CHOSEN(params, spans).low, high = CHOSEN(params, spans).high;
    const int extremes[4][2] = {{low, high}, {high, low}, {low, low}, {high, high}};
    const Builtin *builtin = &builtins[params->builtin];
    const int size = 4 * -low;
    add_gather(params, scene, (Texture){.width = size, .height = size, .layers = 1});
    memcpy(scene->lookups[0].offsets, extremes, sizeof extremes);
    if (builtin->takes & TAKES_OFFSET)
        memcpy(scene->lookups[add_lookup(scene, 0, builtin)].offsets, extremes[1],
               sizeof extremes[1]);

    /* Neighbouring fragments of one draw get different offsets, from end to end of the span. */
    for (int n = 0; n < 16; n++) {
        Probe probe = aim_probe(scene, n % scene->lookup_count,
                                (Aim){.u = 2 * -low + n % 5 - 2, .v = 2 * -low + n % 3 - 1});
        if (builtin->takes & TAKES_VARIABLE_OFFSET) {
            probe.offset[0] = low + n * (high - low) / 15;
            probe.offset[1] = high - (7 * n % 16) * (high - low) / 15;
        }
        straddle(scene, probe);
    }
}

static bool limits_make_sense(const Params *params)
{
    return is_gather(params) && builtins[params->builtin].takes &&
           (chosen_row(params, spans) == 0 || params->target == TARGET_2D);
}

static const Topic limits = {
    .name = "offsets",
    .claim = "Constant and per-fragment gather offsets work up to the limits, in both directions.",
    .spec = "OpenGL ES 3.2, 8.14.1; OpenGL 4.6, 8.14.1; " SPEC,
    .axes = {TARGET_AXIS, BUILTIN_AXIS, PLAIN_AXIS(spans)},
    .keep = limits_make_sense,
    .arrange = arrange_limits,
};

static void arrange_border(const Params *params, Scene *scene)
{
    const int map = add_gather(params, scene, (Texture){.width = 4, .height = 4});
    set_wraps(scene, map, TOKEN_CLAMP_TO_BORDER);
    set_texture(scene, map, PARAM_BORDER, 0.53);
    for (int n = 0; n < 10; n++)
        straddle_at(scene, map, (Aim){.u = n % 5, .v = (2 * n + n / 5) % 5});
}

static bool border_makes_sense(const Params *params)
{
    return is_gather(params) && builtins[params->builtin].takes != TAKES_VARIABLE_OFFSET &&
           (params->target == TARGET_2D ||
            (!builtins[params->builtin].takes && !targets[params->target].cube));
}

static const Topic border = {
    .name = "border",
    .claim = "Each texel of a gather that lies outside the image, offset or not, is the border.",
    .spec = SPEC,
    .needs = NEEDS(BORDER),
    .axes = {TARGET_AXIS, BUILTIN_AXIS},
    .keep = border_makes_sense,
    .arrange = arrange_border,
};

static void arrange_reported_limits(const Params *, Scene *scene)
{
    add_step(scene,
             (Step){.kind = STEP_QUERY_LIMIT, .property = TOKEN_MIN_PROGRAM_TEXTURE_GATHER_OFFSET});
    add_step(scene,
             (Step){.kind = STEP_QUERY_LIMIT, .property = TOKEN_MAX_PROGRAM_TEXTURE_GATHER_OFFSET});
}

static const Topic reported_limits = {
    .name = "reported_limits",
    .claim = "The gather offset limits span at least -8 to 7.",
    .spec = "OpenGL ES 3.2, 8.14.1; OpenGL 4.6, 8.14.1",
    .needs = NEEDS(GATHER, GATHER_OFFSETS),
    .arrange = arrange_reported_limits,
};

const Family gather_family = {
    "gather",
    "Gathers return four comparisons in the right order, with offsets up to the limits.",
    TOPICS(&footprint, &limits, &border, &reported_limits),
};
