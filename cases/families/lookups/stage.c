/* Every overload again, in each stage before and beside the fragment shader. */
#include "suite/catalog/family.h"
#include "suite/scene/build/aim.h"

static bool is_of_gpu_shader4(const Params *params)
{
    const Builtin *builtin = &builtins[params->builtin];
    return needs_only(builtin->on[params->target], REQUIRES_GPU_SHADER4) &&
           builtin_exists(builtin, params->api, params->target, params->stage);
}

static bool overload_exists(const Params *params)
{
    return params->stage != STAGE_FRAGMENT && !is_of_gpu_shader4(params) &&
           builtin_exists(&builtins[params->builtin], params->api, params->target, params->stage);
}

/* A vertex shader holds the overloads that a driver has or lacks together, so that it can use the
 * oldest GLSL that has them. The later stages, which cost more to build, hold all that there are.
 */
static bool shares_program(const Params *params, const Builtin *other)
{
    const Target target = params->target;
    if (!builtin_exists(other, params->api, target, params->stage))
        return false;
    return requirements_equal(other->on[target], builtins[params->builtin].on[target]) ||
           !stages[params->stage].basic;
}

/* Formats and functions take turns, so that each stage meets all their pairs. */
static int add_map(const Params *params, Scene *scene, int place)
{
    static const Token orderings[] = {TOKEN_LEQUAL, TOKEN_GREATER, TOKEN_GEQUAL, TOKEN_LESS};
    const bool cube = targets[params->target].cube;
    const int turn = (int)(params->stage + params->target);
    const Format format =
        apis[params->api].legacy ? params->format : format_in_turn(params->api, turn + place);
    const int size = (cube ? 8 : 16) / (place ? 2 : 1);
    const int texture = add_texture(scene, (Texture){.target = params->target,
                                                     .format = format,
                                                     .width = size,
                                                     .height = size,
                                                     .levels = place ? 1 : ALL_LEVELS});
    const int uniform = add_uniform(scene, texture);
    set_texture(scene, texture, PARAM_FUNC, orderings[(turn + turn / 4) % COUNT(orderings)]);
    if (params->target != TARGET_RECT && !cube && !place)
        set_wraps(scene, texture, TOKEN_REPEAT);
    return uniform;
}

/* The plain lookup goes on to the other formats, the last of them under LINEAR. */
static void add_other_formats(const Params *params, Scene *scene, const Builtin *plain, bool probed)
{
    const int count = format_turns(params->api);
    for (int place = 1; place < count; place++) {
        const int lookup = add_lookup(scene, add_map(params, scene, place), plain);
        if (place == count - 1) {
            fill_with_grain(scene, place, 4);
            set_filters(scene, place, TOKEN_LINEAR, TOKEN_LINEAR);
        }
        if (probed)
            straddle_some(scene, lookup);
    }
}

/* Each case probes its own overload of the shared program. */
static void arrange_overload(const Params *params, Scene *scene)
{
    const Builtin *own = &builtins[params->builtin];
    const int uniform = add_map(params, scene, 0);
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++) {
        if (!shares_program(params, row))
            continue;
        const int lookup = add_lookup(scene, uniform, row);
        if (row == own)
            exercise_operands(scene, lookup);
        if (row == find_builtin(params->api, params->target, RESULT_FLOAT, 0))
            add_other_formats(params, scene, row, row == own);
    }
}

static const Topic overloads = {
    .claim = "A lookup works in this stage as in a fragment shader, except that one without a lod "
             "or gradients reads the base level.",
    .spec = "OpenGL ES 3.2, 11.1.3.5; OpenGL 4.6, 11.1.3.5; GLSL ES 3.20, 8.9; GLSL 4.60, 8.9",
    .axes = {STAGE_AXIS, TARGET_AXIS, BUILTIN_AXIS},
    .free_axes = 1,
    .keep = overload_exists,
    .arrange = arrange_overload,
};

static const Topic gpu_shader4 = {
    .name = "gpu_shader4",
    .claim = "Each shadow lookup that EXT_gpu_shader4 adds to GLSL 1.20 takes each operand from "
             "the place that its prototype gives it.",
    .spec = "EXT_gpu_shader4, its change to GLSL 1.20, 8.7",
    .axes = {STAGE_AXIS, EVERY_TARGET_AXIS, BUILTIN_AXIS},
    .free_axes = 1,
    .keep = is_of_gpu_shader4,
    .arrange = arrange_overload,
};

/* A driver that compares in shader code has to do so again for each stage. */
static void arrange_functions(const Params *params, Scene *scene)
{
    static const double references[] = {-0.5, 0.25, 0.75, 1.5};
    const unsigned takes = params->api == API_ES2 ? TAKES_W : TAKES_W | TAKES_LOD;
    for (int function = 0; function < FUNCTION_COUNT; function++) {
        const int map =
            add_texture(scene, (Texture){.format = params->format, .width = 4, .height = 1});
        add_plain_lookup(scene, add_uniform(scene, map), takes);
        set_texture(scene, map, PARAM_FUNC, TOKEN_NEVER + function);
        if (function % 2 && !apis[params->api].legacy)
            hand_over_to_sampler(scene, map, map);
        for (int x = 0; x < 3; x++) {
            set_texel(scene, map, (Texel){.x = x}, x / 2.0);
            for (int i = 0; i < COUNT(references); i++) {
                const Aim aim = {.u = x + 0.5, .v = 0.5, .scale = 2, .reference = references[i]};
                add_probe(scene, aim_probe(scene, map, aim));
            }
        }
    }
}

static bool functions_make_sense(const Params *params)
{
    return params->stage != STAGE_FRAGMENT &&
           (params->format == usual_format(params->api) || params->format == FORMAT_D32F);
}

static const Topic functions = {
    .name = "functions",
    .claim =
        "All eight functions, the clamp of the reference, and sampler objects work in this stage.",
    .spec = "OpenGL ES 3.2, 8.20.1 and 11.1.3.5; OpenGL 4.6, 8.23.1 and 11.1.3.5",
    .axes = {STAGE_AXIS, FORMAT_AXIS},
    .free_axes = 1,
    .keep = functions_make_sense,
    .arrange = arrange_functions,
};

const Family stage_family = {
    "stage",
    "Lookups work in vertex, tessellation, geometry and compute shaders.",
    TOPICS(&overloads, &gpu_shader4, &functions),
};
