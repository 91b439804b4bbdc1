/* Every overload in each shape that GLSL can give a lookup. */
#include "cases/families/two_maps.h"
#include "suite/scene/build/aim.h"

#include <math.h>
#include <string.h>

#define SPEC "GLSL ES 3.20, 4.1.7, 4.7, 6 and 8.9; GLSL 4.60, 4.1.7, 6 and 8.9; GLSL 1.20, 8.7"

/* A case probes the overloads of one group, which a driver has or lacks together. */
typedef enum {
    IMPLICIT,
    IMPLICIT_EXTENDED,
    LOD,
    LOD_EXTENDED,
    GRADIENTS,
    GATHER,
    GATHER_EXTENDED,
    NO_GROUP
} OverloadGroup;
static const Choice groups[NO_GROUP] = {
    {"implicit", NO_NEEDS},       {"implicit_extended", NO_NEEDS}, {"lod", NO_NEEDS},
    {"lod_extended", NO_NEEDS},   {"gradients", NO_NEEDS},         {"gather", NO_NEEDS},
    {"gather_extended", NO_NEEDS}};

static OverloadGroup group_of(const Params *params, const Builtin *builtin)
{
    const Requirements needs = builtin->on[params->target];
    if (!builtin_compares(builtin) || needs_only(needs, REQUIRES_GPU_SHADER4) ||
        !builtin_exists(builtin, params->api, params->target, params->stage))
        return NO_GROUP;
    if (builtin->result == RESULT_GATHER)
        return needs_only(needs, REQUIRES_GATHER) ? GATHER : GATHER_EXTENDED;
    if (builtin->takes & TAKES_GRADIENTS)
        return GRADIENTS;
    const bool extended = needs.has[REQUIRES_SHADOW_LOD] || needs.has[REQUIRES_ARRAY_OFFSET];
    if (builtin->takes & TAKES_LOD)
        return extended ? LOD_EXTENDED : LOD;
    return extended ? IMPLICIT_EXTENDED : IMPLICIT;
}

static OverloadGroup chosen_group(const Params *params)
{
    return (OverloadGroup)chosen_row(params, groups);
}

static bool is_gather(OverloadGroup group)
{
    return group == GATHER || group == GATHER_EXTENDED;
}

/* Those of the group that take none of these operands. */
static int overloads_without(const Params *params, unsigned takes)
{
    int count = 0;
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++)
        count += group_of(params, row) == chosen_group(params) && !(row->takes & takes);
    return count;
}

static bool group_exists(const Params *params)
{
    return overloads_without(params, 0);
}

/* Overloads with no operand beyond P give `literals` nothing to write. */
static bool only_p_can_be_literal(const Params *params)
{
    return overloads_without(params, 0) ==
           overloads_without(params,
                             TAKES_LOD | TAKES_BIAS | TAKES_GRADIENTS | TAKES_VARIABLE_OFFSET);
}

/* Where control flow diverges, implicit derivatives must decide nothing. */
static bool needs_one_level(const Params *params, OverloadGroup group)
{
    return (routes[chosen_route(params)].facts & DIVERGES) && params->stage == STAGE_FRAGMENT &&
           (group == IMPLICIT || group == IMPLICIT_EXTENDED);
}

static bool writes_literals(const Params *params)
{
    return routes[chosen_route(params)].facts & LITERAL_OPERANDS;
}

static bool shares_program(const Params *params, OverloadGroup group)
{
    if (group == NO_GROUP || writes_literals(params) || chosen_route(params) == PROGRAM_BINARY ||
        route_is_among(params, KIND_BIT(TWINS)) || params->stage == STAGE_VERTEX)
        return group == chosen_group(params);
    /* A gather returns a vector, which a lower precision changes in ways of its own. */
    if (route_is_among(params, KIND_BIT(PRECISION)) || chosen_route(params) == USUAL_ROUTE)
        return is_gather(group) == is_gather(chosen_group(params));
    return needs_one_level(params, group) == needs_one_level(params, chosen_group(params));
}

static int add_map(const Params *params, Scene *scene, Token function)
{
    const bool cube = targets[params->target].cube;
    const int levels = needs_one_level(params, chosen_group(params)) ? 1 : ALL_LEVELS;
    const int map = add_uniform(scene, add_texture(scene, (Texture){.target = params->target,
                                                                    .format = params->format,
                                                                    .width = cube ? 16 : 32,
                                                                    .height = 16,
                                                                    .levels = levels}));
    set_texture(scene, map, PARAM_FUNC, function);
    if (!cube && params->target != TARGET_RECT) /* clamping would hide a wrong offset */
        set_wraps(scene, map, TOKEN_REPEAT);
    return map;
}

/* Long directions and the edges of rectangles have cases of their own, and bugs that would hide
 * those of a shape. */
static void probe_operands(Scene *scene, int lookup)
{
    const Target target = lookup_target(scene, &scene->lookups[lookup]);
    const bool gathers = scene->lookups[lookup].builtin.result == RESULT_GATHER;
    const int first = scene->probe_count;
    (scene->mediump ? exercise_oddly : exercise_briefly)(scene, lookup, gathers ? 6 : 12);
    for (Probe *probe = scene->probes + first; probe < scene->probes + scene->probe_count;
         probe++) {
        double *coord = probe->at.coord;
        const double length = fmax(fabs(coord[0]), fmax(fabs(coord[1]), fabs(coord[2])));
        for (int i = 0; i < 3 && targets[target].cube; i++) {
            coord[i] /= length;
            for (int d = 0; d < 2; d++) {
                probe->slope[d].coord[i] /= length;
                probe->gradient[d][i] /= length;
            }
        }
        for (int i = 0; i < 2 && gathers && target == TARGET_RECT; i++)
            coord[i] = 6 + fmod(coord[i], 5);
    }
}

/* What a compiler folds away: zero in one component or in all, 1, and negative numbers. */
static const int foldable_offsets[][2] = {{0, 3}, {-5, 0}, {-1, -2}, {0, 0}, {2, -1}};

static void probe_foldables(Scene *scene, int lookup)
{
    static const struct {
        Aim aim;
        int offset[2];
    } places[] = {
        {{.u = 13.4, .v = 8.6, .face = 1, .layer = 2, .scale = 1}, {0, -3}},
        {{6.4, 3.6, 1, 2, 0, .lod = 1, .bias = -1, .slope = SLOPE_V_X, .scale = -1}, {-2, 0}},
        {{2.6, 1.4, 2, 5, 1, .lod = 2, .bias = 2, .slope = SLOPE_U_Y, .scale = 2}, {1, 2}},
        {{.u = 9.6,
          .v = 6.4,
          .face = 4,
          .layer = -1,
          .lod = -1,
          .bias = -2,
          .slope = SLOPE_U_X,
          .scale = 0.5},
         {0, 0}},
    };
    const Builtin *builtin = &scene->lookups[lookup].builtin;
    const bool gathers = builtin->result == RESULT_GATHER;
    for (int n = 0; n < COUNT(places); n++) {
        Aim aim = places[n].aim;
        if (gathers || scene->textures[0].levels == 1)
            aim = (Aim){
                .u = 8 + n, .v = 9 - n, .face = aim.face, .layer = aim.layer, .scale = aim.scale};
        if (!gathers && scene->textures[0].levels == 1)
            aim.u = aim.v += 0.5;
        if (targets[scene->textures[0].target].cube)
            aim.scale = 1;
        /* A literal has no derivatives, so only a bias is left to choose a level. */
        if (takes_route(scene, OPERANDS_ALL_LITERALS) && !(builtin->takes & TAKES_GRADIENTS))
            aim.slope = SLOPE_NONE;
        Probe probe = aim_probe(scene, lookup, aim);
        if (builtin->takes & TAKES_VARIABLE_OFFSET)
            memcpy(probe.offset, places[n].offset, sizeof probe.offset);
        /* Each probe is a call of its own. */
        probe.component = gathers ? n : 0;
        for (probe.side = SIDE_BELOW; probe.side <= SIDE_ABOVE; probe.side++)
            add_probe(scene, probe);
    }
}

static void arrange_shape(const Params *params, Scene *scene)
{
    static const Token functions[] = {TOKEN_LEQUAL, TOKEN_GREATER};
    const Route route = chosen_route(params);
    const bool literal = writes_literals(params);
    const int maps =
        route_is_among(params, KIND_BIT(HOLDER) | KIND_BIT(TWINS)) ? COUNT(functions) : 1;
    const bool only_p = route == OPERANDS_LITERALS && only_p_can_be_literal(params);
    const int first_offset = route == OPERANDS_CONSTANTS || only_p ? 2 : 0;
    take_route(scene, only_p ? OPERANDS_ALL_LITERALS : route);
    for (int i = 0; i < maps; i++)
        add_map(params, scene, functions[i]);
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++) {
        const OverloadGroup group = group_of(params, row);
        if (!shares_program(params, group))
            continue;
        /* A sampler type with few overloads still meets each element. */
        for (int i = 0; i < (row->takes || scene->route[ROUTE_TWINS] ? 1 : maps); i++) {
            const int lookup = add_lookup(scene, (scene->lookup_count + 1) % maps, row);
            for (int k = 0; k < 4 && literal; k++)
                memcpy(scene->lookups[lookup].offsets[k],
                       foldable_offsets[(lookup + k + first_offset) % COUNT(foldable_offsets)],
                       sizeof foldable_offsets[0]);
            if (group == chosen_group(params) && literal)
                probe_foldables(scene, lookup);
            else if (group == chosen_group(params))
                probe_operands(scene, lookup);
        }
    }
}

/* Each program is dear, so a shape meets every overload of 2D in the APIs of `on_2d`. One that
 * changes what a compiler does to the lookup itself meets those of every other target too. A shape
 * without a row meets those of 2D in every API. */
enum { ES2 = 1 << API_ES2, ES3 = 1 << API_ES3, CORE = 1 << API_CORE, COMPAT = 1 << API_COMPAT };
enum { IN_OTHER_TOPICS = 1 << API_COUNT };
static const struct {
    unsigned on_2d, on_others, in_vertex_stage;
} crossings[ROUTE_COUNT] = {
    [HOLDER_ARRAY] = {COMPAT, 0, 0},
    [HOLDER_ARRAY_BY_UNIFORM] = {CORE, 0, CORE},
    [HOLDER_ARRAY_BY_LOOP] = {ES2 | ES3 | COMPAT, 0, 0},
    [HOLDER_GRID] = {IN_OTHER_TOPICS, 0, 0},
    [HOLDER_GRID_BY_UNIFORM] = {IN_OTHER_TOPICS, 0, 0},
    [HOLDER_STRUCT] = {COMPAT, 0, 0},
    [HOLDER_STRUCT_ARRAY] = {ES2, 0, 0},
    [HOLDER_NESTED] = {IN_OTHER_TOPICS, 0, 0},
    [HOLDER_PARAMETER] = {CORE | COMPAT, 0, 0},
    [HOLDER_AMONG_NUMBERS] = {IN_OTHER_TOPICS, 0, 0},
    [HOLDER_STRUCT_PAIRS] = {IN_OTHER_TOPICS, 0, 0},
    [HOLDER_STRUCT_BY_UNIFORM] = {IN_OTHER_TOPICS, 0, 0},
    [HOLDER_ELEMENT_PARAMETER] = {IN_OTHER_TOPICS, 0, 0},
    [HOLDER_ARRAY_PARAMETER] = {IN_OTHER_TOPICS, 0, 0},
    [HOLDER_STRUCT_PARAMETER] = {IN_OTHER_TOPICS, 0, 0},
    [PRECISION_MEDIUMP] = {IN_OTHER_TOPICS, 0, 0},
    [PRECISION_LOWP] = {ES3, 0, 0},
    [PRECISION_STATEMENT] = {IN_OTHER_TOPICS, 0, 0},
    [PRECISION_DEFAULT] = {IN_OTHER_TOPICS, 0, 0},
    [FLOW_BRANCH] = {CORE | COMPAT, CORE, 0},
    [FLOW_LOOP] = {CORE | COMPAT, CORE, 0},
    [FLOW_LOOP_BY_UNIFORM] = {ES3, 0, 0},
    [FLOW_LOOP_BY_FRAGMENT] = {ES3 | CORE, CORE, CORE},
    [FLOW_LOOP_WITH_BREAK] = {ES2 | ES3, 0, 0},
    [FLOW_HELPER] = {ES2 | CORE, CORE, 0},
    [FLOW_SWITCH] = {IN_OTHER_TOPICS, 0, 0},
    [FLOW_LOOP_WITH_CONTINUE] = {IN_OTHER_TOPICS, 0, 0},
    [FLOW_EARLY_RETURN] = {IN_OTHER_TOPICS, 0, 0},
    [FLOW_SHORT_CIRCUIT] = {IN_OTHER_TOPICS, 0, 0},
    [FLOW_SUBROUTINE] = {IN_OTHER_TOPICS, 0, 0},
    [OPERANDS_LITERALS] = {CORE | COMPAT, CORE, 0},
    [OPERANDS_CONSTANTS] = {ES3, 0, 0},
    [OPERANDS_ALL_LITERALS] = {ES2 | CORE, 0, COMPAT},
    [OPERANDS_INTEGERS] = {COMPAT, 0, 0},
    [OPERANDS_UNIFORMS] = {ES3, 0, 0},
    [OPERANDS_COMPONENTS_BY_UNIFORM] = {CORE, 0, 0},
    [OPERANDS_NEGATED] = {CORE | COMPAT, 0, 0},
    [VERSION_GLSL_110] = {COMPAT, COMPAT, COMPAT},
    [VERSION_GLSL_130] = {COMPAT, 0, 0},
    [VERSION_GLSL_330] = {COMPAT, COMPAT, COMPAT},
    [OPERANDS_SWIZZLED] = {ES2 | CORE, 0, 0},
    [OPERANDS_MEMBERS] = {ES2 | ES3, 0, 0},
    [OPERANDS_ELEMENTS] = {ES2 | CORE, 0, 0},
    [OPERANDS_ELEMENTS_BY_UNIFORM] = {ES3, 0, 0},
    [OPERANDS_SIDE_EFFECTS] = {CORE, CORE, 0},
    [TWINS_BEFORE] = {CORE | COMPAT, CORE, 0},
    [TWINS_AFTER] = {ES2 | ES3, 0, COMPAT},
    [INTERFACE_PORTABLE] = {IN_OTHER_TOPICS, 0, 0},
};

static bool shape_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    const bool flat = params->target == TARGET_2D;
    /* The shapes of a whole program or of a block belong to other families. */
    if (!route_is_among(params, ALL_SHAPES & ~(KIND_BIT(STAGES) | KIND_BIT(VARYINGS) |
                                               KIND_BIT(LINKING) | BLOCK_SHAPES)))
        return false;
    const OverloadGroup group = chosen_group(params);
    if ((route == OPERANDS_INTEGERS || route == OPERANDS_UNIFORMS) && group != IMPLICIT &&
        group != LOD && (group != GRADIENTS || route == OPERANDS_INTEGERS))
        return false;
    const unsigned on_2d = crossings[route].on_2d ? crossings[route].on_2d : ~0U;
    unsigned in = 0;
    if (params->stage == STAGE_FRAGMENT)
        in = flat ? on_2d : crossings[route].on_others;
    else if (params->stage == STAGE_VERTEX && flat && !is_gather(chosen_group(params)))
        in = crossings[route].in_vertex_stage;
    return (in >> params->api & 1) && group_exists(params);
}

static const Topic shapes = {
    .claim = "Each overload gives the same result in this shape of shader as in a straight one.",
    .spec = SPEC,
    .axes = {STAGE_AXIS, TARGET_AXIS, AXIS(routes), AXIS(groups)},
    .free_axes = 1,
    .keep = shape_is_crossed,
    .arrange = arrange_shape,
};

static void arrange_reloaded(const Params *params, Scene *scene)
{
    arrange_shape(params, scene);
    draw_probes(scene);
    add_step(scene, (Step){.kind = STEP_QUERY_TYPE});
}

static bool is_reloaded(const Params *params)
{
    return chosen_route(params) == PROGRAM_BINARY && group_exists(params) &&
           (params->target == TARGET_2D || chosen_group(params) == IMPLICIT);
}

static const Topic reloaded = {
    .name = "reloaded",
    .claim =
        "A program that is loaded from its binary keeps each overload, and its sampler's type.",
    .spec = "OpenGL 4.6, 7.3.1.1 and 7.5",
    .needs = NEEDS(CORE),
    .axes = {TARGET_AXIS, AXIS(routes), AXIS(groups)},
    .keep = is_reloaded,
    .arrange = arrange_reloaded,
};

static void arrange_mediump(const Params *params, Scene *scene)
{
    scene->mediump = true;
    arrange_shape(params, scene);
    take_route(scene, PRECISION_MEDIUMP);
}

static const Topic mediump_operands = {
    .name = "mediump_operands",
    .claim = "Each overload works on a mediump sampler with mediump operands.",
    .spec = "GLSL ES 3.20, 4.7 and 8.9; GLSL ES 1.00, 4.5",
    .needs = NEEDS(ES),
    .axes = {TARGET_AXIS, AXIS(groups)},
    .free_axes = 1,
    .keep = group_exists,
    .arrange = arrange_mediump,
};

/* The references lie closer to the depth than mediump tells apart. */
static void arrange_highp_reference(const Params *params, Scene *scene)
{
    const int map = add_uniform(
        scene, add_texture(scene, (Texture){.target = params->target, .format = FORMAT_D24}));
    for (int i = 0; i < texel_count(&scene->textures[0]); i++)
        scene->textures[0].depths[i] = 0.875F;
    take_route(scene, PRECISION_MEDIUMP);
    scene->exact = true;
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++) {
        if (group_of(params, row) != chosen_group(params))
            continue;
        const int lookup = add_lookup(scene, map, row);
        for (int side = -1; side <= 1; side += 2)
            add_probe(scene,
                      aim_probe(scene, lookup,
                                (Aim){.u = 1.25, .v = 1.25, .reference = 0.875 + side * 0x1p-13}));
    }
}

static bool has_highp_reference(const Params *params)
{
    const OverloadGroup group = chosen_group(params);
    return group_exists(params) &&
           (params->target == TARGET_2D ? group == IMPLICIT || group == LOD || group == GRADIENTS
                                        : group == IMPLICIT);
}

static const Topic highp_references = {
    .name = "highp_reference",
    .claim =
        "A sampler's precision is that of its result, and takes nothing from a highp reference.",
    .spec = "GLSL ES 3.20, 4.7.3 and 8.9",
    .needs = NEEDS(ES3),
    .axes = {TARGET_AXIS, AXIS(groups)},
    .keep = has_highp_reference,
    .arrange = arrange_highp_reference,
};

/* Each lookup after the first differs from it in one component of one constant offset. */
static void arrange_offset_twins(const Params *params, Scene *scene)
{
    const int map = add_map(params, scene, TOKEN_LEQUAL);
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++) {
        const int offsets = offset_count(row), axes = targets[params->target].coordinates;
        const OverloadGroup group = group_of(params, row);
        if (!offsets || !axes || (row->takes & (TAKES_W | TAKES_BIAS)) || group == NO_GROUP)
            continue;
        for (int twin = -1; twin < (offsets > 1 ? offsets : axes); twin++) {
            const int lookup = add_lookup(scene, map, row);
            if (twin >= 0)
                scene->lookups[lookup].offsets[twin % offsets][twin % axes] *= -1;
            if (group == chosen_group(params))
                exercise_briefly(scene, lookup, 3);
        }
    }
}

static bool has_offset_twins(const Params *params)
{
    return (params->target == TARGET_2D || params->target == TARGET_2D_ARRAY) &&
           group_exists(params) &&
           !(params->target == TARGET_2D_ARRAY && chosen_group(params) == IMPLICIT);
}

static const Topic offset_twins = {
    .name = "offset_twins",
    .claim = "Lookups that differ only in one component of a constant offset stay apart.",
    .spec = SPEC,
    .needs = NEEDS(MODERN),
    .axes = {TARGET_AXIS, AXIS(groups)},
    .free_axes = 1,
    .keep = has_offset_twins,
    .arrange = arrange_offset_twins,
};

/* The taps of a 3 x 3 filter have components that are zero, equal and opposite, and the corners of
 * the range those that are hardest to pack. */
static void arrange_kernel(const Params *params, Scene *scene)
{
    static const int taps[][2] = {{-1, -1}, {0, -1}, {1, -1},  {-1, 0}, {0, 0},  {1, 0}, {-1, 1},
                                  {0, 1},   {1, 1},  {-8, -8}, {7, -8}, {-8, 7}, {7, 7}};
    const int map = add_map(params, scene, TOKEN_LEQUAL);
    for (int i = 0; i < COUNT(taps); i++) {
        const int lookup = add_lookup(scene, map, &builtins[params->builtin]);
        memcpy(scene->lookups[lookup].offsets[0], taps[i], sizeof taps[i]);
        exercise_briefly(scene, lookup, 3);
    }
}

static bool takes_one_offset(const Params *params)
{
    const Builtin *builtin = &builtins[params->builtin];
    if (params->target != TARGET_2D || group_of(params, builtin) == NO_GROUP ||
        offset_count(builtin) != 1 || (builtin->takes & (TAKES_W | TAKES_BIAS)))
        return false;
    return params->api == API_ES3 || group_of(params, builtin) == IMPLICIT;
}

static const Topic kernels = {
    .name = "kernel",
    .claim = "Each tap of a filter kernel reads the texel at its own constant offset.",
    .spec = SPEC,
    .needs = NEEDS(MODERN),
    .axes = {TARGET_AXIS, BUILTIN_AXIS},
    .keep = takes_one_offset,
    .arrange = arrange_kernel,
};

static const struct {
    const char *name;
    Requirements needs;
    Token token;
} depth_modes[] = {{"initial", NO_NEEDS, TOKEN_NONE},
                   {"intensity", NEEDS(COMPAT), TOKEN_INTENSITY},
                   {"alpha", NEEDS(COMPAT), TOKEN_ALPHA},
                   {"red", NEEDS(COMPAT, VERSION_3), TOKEN_RED}};

/* Each use has a sampler of its own, or the compiler would merge them into one that uses all. */
static void arrange_components(const Params *params, Scene *scene)
{
    static const unsigned uses[] = {0x1, 0x2, 0x4, 0x8, 0x5, 0xA, 0xC, 0xE};
    const int map = add_map(params, scene, TOKEN_LEQUAL);
    scene->whole_vector = true;
    if (CHOSEN(params, depth_modes).token)
        set_texture(scene, map, PARAM_DEPTH_MODE, CHOSEN(params, depth_modes).token);
    for (int i = 0; i < COUNT(uses); i++) {
        const int lookup =
            add_lookup(scene, i ? add_bare_uniform(scene, map) : map, &builtins[params->builtin]);
        scene->lookups[lookup].components = uses[i];
        exercise_briefly(scene, lookup, 3);
    }
}

static bool returns_vector(const Params *params)
{
    const Builtin *builtin = &builtins[params->builtin];
    if (!is_vertex_or_fragment(params) || group_of(params, builtin) == NO_GROUP)
        return false;
    const bool fragment = params->stage == STAGE_FRAGMENT;
    if (params->target != TARGET_2D)
        return false;
    if (builtin->result == RESULT_LEGACY && (builtin->takes || !fragment))
        return builtin->takes == (fragment ? TAKES_W : 0) &&
               CHOSEN(params, depth_modes).token == TOKEN_INTENSITY;
    return builtin->result == RESULT_LEGACY ||
           (builtin->result == RESULT_GATHER && fragment &&
            builtin->takes == (params->api == API_CORE ? TAKES_OFFSET : 0));
}

static const Topic components = {
    .name = "components",
    .claim = "Each component of a result is the same whether or not the shader uses the others.",
    .spec = "GLSL ES 3.20, 8.9.4; GLSL 4.60, 8.9.4; GLSL 1.20, 8.7; OpenGL 2.1, 3.8.14",
    .axes = {STAGE_AXIS, TARGET_AXIS, BUILTIN_AXIS, AXIS(depth_modes)},
    .free_axes = 1,
    .keep = returns_vector,
    .arrange = arrange_components,
};

const Family shape_family = {
    "shape",
    "No way of writing a lookup in GLSL changes its result.",
    TOPICS(&shapes, &reloaded, &mediump_operands, &highp_references, &offset_twins, &kernels,
           &components),
};
