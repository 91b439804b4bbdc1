/* The comparison itself: every function, on every format and sampler type. */
#include "suite/catalog/family.h"
#include "suite/scene/build/aim.h"

#include <math.h>

#define SPEC "OpenGL ES 3.2, 8.20.1; OpenGL 4.6, 8.23.1; EXT_shadow_samplers, 3.7.14.1"

enum { READ_NEAREST, READ_LINEAR, READ_GATHER, READ_GRADIENTS };
static const Choice reads[] = {{"nearest", NO_NEEDS},
                               {"linear", NO_NEEDS},
                               {"gather", NEEDS(GATHER)},
                               /* Some hardware leaves this comparison to shader code. */
                               {"gradients", NEEDS(MODERN)}};

/* Each texture has four patches, wide enough for a filtered lookup to stay inside one. */
enum { PATCHES = 4, PATCH_SIZE = 4, MAX_REFERENCES = 4 };

typedef struct {
    const char *name;
    double depths[PATCHES];
    int count;
    double references[MAX_REFERENCES];
    bool from_depth; /* the references are distances from the stored depth */
} References;

enum { ORDER, TIE, CLOSE, RANGE, UPLOAD };
static const References reference_sets[] = {
    [ORDER] = {"order", {0.125, 0.375, 0.6, 0.875}, 2, {-0.0625, 0.0625}, true},
    /* 0 and 1 are the only ties that every format holds exactly. */
    [TIE] = {"tie", {0, 1, 1, 0}, 1, {0}, true},
    [CLOSE] = {"close", {0.013, 0.31, 0.61, 0.977}, 2, {-0x1p-14, 0x1p-14}, true},
    [RANGE] = {"range", {0, 0.25, 0.75, 1}, 4, {1.5, -0.5, 100, -0x1p-10}, false},
    [UPLOAD] = {"upload", {2, -1, 1.25, -0.25}, 4, {1.125, -0.125, 0.5, 3}, false},
};

static double patch_depth(const Params *params, int patch)
{
    const bool float_tie =
        chosen_row(params, reference_sets) == TIE && !formats[params->format].bits && patch >= 2;
    return float_tie ? 0.25 * patch - 0.25 : CHOSEN(params, reference_sets).depths[patch];
}

static int add_patches(const Params *params, Scene *scene)
{
    const TargetInfo *target = &targets[params->target];
    const int texture =
        add_texture(scene, (Texture){.target = params->target,
                                     .format = params->format,
                                     .width = PATCH_SIZE * (target->coordinates == 1 ? 4 : 2),
                                     .layers = target->cube ? CUBE_FACES : 1 + target->arrayed});
    const Texture *shape = &scene->textures[texture];
    for (int i = texel_count(shape) - 1; i >= 0; i--) {
        const int x = i % shape->width, y = i / shape->width % shape->height;
        shape->depths[i] = (float)patch_depth(params, x / PATCH_SIZE + 2 * (y / PATCH_SIZE));
    }
    return texture;
}

/* At mediump, close is four units of its precision. */
static double reference_at(const Params *params, int index)
{
    const double given = CHOSEN(params, reference_sets).references[index];
    if (chosen_row(params, reference_sets) != CLOSE || !params->mediump_bits)
        return given;
    return copysign(fmax(ldexp(4, -params->mediump_bits), 4 * fabs(given)), given);
}

static void probe_patches(const Params *params, Scene *scene, int lookup)
{
    const References *set = &CHOSEN(params, reference_sets);
    const int columns = scene->textures[0].width / PATCH_SIZE;
    for (int patch = 0; patch < PATCHES; patch++) {
        const int column = patch % columns, row = patch / columns;
        for (int i = 0; i < set->count; i++) {
            const double from = set->from_depth ? patch_depth(params, patch) : 0;
            const Aim aim = {.u = (column + 0.5) * PATCH_SIZE,
                             .v = (row + 0.5) * PATCH_SIZE,
                             .face = (patch + lookup) % CUBE_FACES,
                             .layer = patch % 2,
                             .reference = (float)(from + reference_at(params, i))};
            add_probe(scene, aim_probe(scene, lookup, aim));
        }
    }
}

/* One program holds eight samplers, one for each function. */
static void arrange_functions(const Params *params, Scene *scene)
{
    const ResultKind result =
        chosen_row(params, reads) == READ_GATHER ? RESULT_GATHER : RESULT_FLOAT;
    scene->exact = true;
    for (int function = 0; function < FUNCTION_COUNT; function++) {
        const int texture = add_patches(params, scene);
        const int lookup = add_lookup(
            scene, add_uniform(scene, texture),
            find_builtin(params->api, params->target, result,
                         chosen_row(params, reads) == READ_GRADIENTS ? TAKES_GRADIENTS : 0));
        set_texture(scene, texture, PARAM_FUNC, TOKEN_NEVER + function);
        if (chosen_row(params, reads) == READ_LINEAR)
            set_filters(scene, texture, TOKEN_LINEAR, TOKEN_LINEAR);
        if (chosen_row(params, reference_sets) == UPLOAD &&
            function % 2) /* again, by glTexSubImage */
            add_step(scene, (Step){.kind = STEP_UPLOAD, .object = texture, .source = texture});
        probe_patches(params, scene, lookup);
    }
    /* In OpenGL 2.1 a sized format is only a hint. */
    if (chosen_row(params, reference_sets) == CLOSE && params->api == API_COMPAT)
        scene->required.has[REQUIRES_VERSION_3] = true;
}

static bool functions_make_sense(const Params *params)
{
    const Format format = params->format;
    if (chosen_row(params, reads) == READ_GATHER && targets[params->target].coordinates == 1)
        return false;
    if (chosen_row(params, reads) == READ_GRADIENTS)
        return params->target == TARGET_2D && chosen_row(params, reference_sets) != UPLOAD &&
               (format == FORMAT_D24 || format == FORMAT_D32F);
    if (chosen_row(params, reference_sets) == UPLOAD)
        return !formats[format].bits && chosen_row(params, reads) == READ_NEAREST;
    /* Desktop GL promises no number of bits for an unsized format. */
    if (chosen_row(params, reference_sets) == CLOSE && !format_is_sized(format) &&
        !apis[params->api].es)
        return false;
    /* 2D meets every format under every filter. Other targets meet every sized format, and under
     * the other filters one that clamps and one that does not. */
    if (params->target == TARGET_2D)
        return true;
    if (chosen_row(params, reads) == READ_NEAREST)
        return format_is_sized(format);
    return format == FORMAT_D24 || format == FORMAT_D32F;
}

static const Topic all_functions = {
    .claim = "Each of the eight functions gives 1 when `reference OP depth` holds, and else 0. "
             "Fixed-point formats clamp the reference to [0, 1] first; floating-point ones do not.",
    .spec = SPEC,
    .axes = {TARGET_AXIS, AXIS(reads), FORMAT_AXIS, PLAIN_AXIS(reference_sets)},
    .free_axes = 2,
    .keep = functions_make_sense,
    .arrange = arrange_functions,
};

/* In the order of their tokens. */
static const Choice functions[FUNCTION_COUNT] = {
    {"never", NO_NEEDS},   {"less", NO_NEEDS},     {"equal", NO_NEEDS},  {"lequal", NO_NEEDS},
    {"greater", NO_NEEDS}, {"notequal", NO_NEEDS}, {"gequal", NO_NEEDS}, {"always", NO_NEEDS}};

static void arrange_one_function(const Params *params, Scene *scene)
{
    const int map = add_shadow_map(scene, (Texture){.format = params->format});
    set_texture(scene, map, PARAM_FUNC, TOKEN_NEVER + chosen_row(params, functions));
    set_comparison_by(scene, common_forms[chosen_row(params, functions) % 4]);
    straddle_some(scene, map);
    scene->exact = true;
    set_texel(scene, map, (Texel){}, 0);
    add_probe(scene, aim_probe(scene, map, (Aim){.u = 0.5, .v = 0.5, .reference = 0}));
}

static const Topic one_function = {
    .name = "function",
    .claim = "The reference is the left operand of the function, and the depth is the right.",
    .spec = SPEC,
    .axes = {AXIS(functions)},
    .free_axes = 1,
    .arrange = arrange_one_function,
};

static void arrange_initial(const Params *params, Scene *scene)
{
    const int texture = add_texture(scene, (Texture){.format = params->format});
    const int lookup = add_plain_lookup(scene, add_bare_uniform(scene, texture), 0);
    scene->exact = true;
    set_texture(scene, texture, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    set_filters(scene, texture, TOKEN_NEAREST, TOKEN_NEAREST);
    straddle_some(scene, lookup);
    set_texel(scene, texture, (Texel){}, 1);
    add_probe(scene, aim_probe(scene, lookup, (Aim){.u = 0.5, .v = 0.5, .reference = 1}));
}

static const Topic initial_function = {
    .name = "initial",
    .claim = "A texture whose function was never set compares by LEQUAL.",
    .spec =
        "OpenGL ES 3.2, 8.19; OpenGL 4.6, 8.22; for EXT_shadow_samplers, derived from ARB_shadow",
    .arrange = arrange_initial,
};

static void arrange_from_uints(const Params *, Scene *scene)
{
    straddle_some(
        scene, add_shadow_map(scene, (Texture){.format = FORMAT_D16, .type = TOKEN_UNSIGNED_INT}));
}

static const Topic from_uints = {
    .name = "d16_from_uints",
    .claim = "A 16-bit depth texture takes UNSIGNED_INT data, scaled from its full 32 bits.",
    .spec = "OpenGL ES 3.2, 8.4.2 and 8.5; OpenGL 4.6, 8.4.4 and 8.5",
    .needs = NEEDS(BEYOND_ES2),
    .arrange = arrange_from_uints,
};

const Family compare_family = {
    "compare",
    "Every function, format, filter and sampler type compares as the table says.",
    TOPICS(&one_function, &initial_function, &from_uints, &all_functions),
};
