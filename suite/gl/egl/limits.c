#include "suite/gl/egl/limits.h"

#include "suite/util/memory.h"

static int read_integer(const Gl *gl, GLenum name)
{
    GLint value = 0;
    gl->GetIntegerv(name, &value);
    return value;
}

static int gather_reach(const Gl *gl)
{
    const int below = -read_integer(gl, GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET);
    const int above = read_integer(gl, GL_MAX_PROGRAM_TEXTURE_GATHER_OFFSET);
    return below <= above ? below : above + 1;
}

static void read_precision(const Gl *gl, Caps *caps)
{
    GLint range[2] = {}, bits = 0;
    gl->GetShaderPrecisionFormat(GL_FRAGMENT_SHADER, GL_HIGH_FLOAT, range, &bits);
    if (!bits) {
        caps->present.has[REQUIRES_FRAGMENT_HIGHP] = false;
        gl->GetShaderPrecisionFormat(GL_FRAGMENT_SHADER, GL_MEDIUM_FLOAT, range, &bits);
    }
    caps->fragment_bits = bits;
    caps->fragment_range = range[0] < range[1] ? range[0] : range[1];
}

// clang-format off
#define NAMED(name) GL_##name, "GL_" #name
#define STAGE_QUERIES(stage, name, title, needs, basic, units, ...) \
    [LIMIT_STAGE_UNITS + STAGE_##stage] = {NAMED(units), NO_NEEDS, STAGE_##stage}, \
    [LIMIT_STAGE_STORAGE_BLOCKS + STAGE_##stage] = \
        {NAMED(MAX_##stage##_SHADER_STORAGE_BLOCKS), NEEDS(STORAGE_BLOCK), STAGE_##stage},
const LimitQuery limit_queries[LIMIT_COUNT] = {
    STAGES(STAGE_QUERIES)
    [LIMIT_COMBINED_UNITS] = {NAMED(MAX_COMBINED_TEXTURE_IMAGE_UNITS), .needs = NO_NEEDS},
    [LIMIT_FIXED_FUNCTION_UNITS] = {NAMED(MAX_TEXTURE_UNITS), .needs = NEEDS(COMPAT)},
    [LIMIT_TEXTURE_SIZE] = {NAMED(MAX_TEXTURE_SIZE), .needs = NO_NEEDS},
    [LIMIT_CUBE_SIZE] = {NAMED(MAX_CUBE_MAP_TEXTURE_SIZE), .needs = NO_NEEDS},
    [LIMIT_RECTANGLE_SIZE] = {NAMED(MAX_RECTANGLE_TEXTURE_SIZE), .needs = NEEDS(RECTANGLE)},
    [LIMIT_GATHER_REACH] = {NAMED(MAX_PROGRAM_TEXTURE_GATHER_OFFSET), .needs = NEEDS(GATHER)},
    [LIMIT_BINARY_FORMATS] = {NAMED(NUM_PROGRAM_BINARY_FORMATS), .needs = NEEDS(PROGRAM_BINARY)},
    [LIMIT_FRAGMENT_UNIFORMS] = {NAMED(MAX_FRAGMENT_UNIFORM_COMPONENTS), .needs = NEEDS(BEYOND_ES2)},
    [LIMIT_VERTEX_UNIFORMS] = {NAMED(MAX_VERTEX_UNIFORM_COMPONENTS), .needs = NEEDS(BEYOND_ES2)},
    [LIMIT_3D_SIZE] = {NAMED(MAX_3D_TEXTURE_SIZE), .needs = NEEDS(BEYOND_ES2)},
    [LIMIT_FRAME_DEPTH_BITS] = {NAMED(DEPTH_BITS), .needs = NEEDS(COMPAT)},
    [LIMIT_LAYERS] = {NAMED(MAX_ARRAY_TEXTURE_LAYERS), .needs = NEEDS(ARRAY_SAMPLERS)},
};
// clang-format on

void read_limits(const Gl *gl, Caps *caps)
{
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
        if (requirements_within(limit_queries[limit].needs, caps->present) &&
            requirements_within(stages[limit_queries[limit].stage].needs, caps->present))
            caps->limits[limit] = limit == LIMIT_GATHER_REACH
                                      ? gather_reach(gl)
                                      : read_integer(gl, limit_queries[limit].name);
    /* OpenGL 4.0 promises this much, but ARB_gpu_shader5 and the tables of OpenGL ES do not. */
    if (caps->present.has[REQUIRES_GATHER] && caps->limits[LIMIT_GATHER_REACH] < 8)
        caps->present.has[REQUIRES_GATHER_OFFSETS] = false;

    if (caps->api == API_ES2)
        read_precision(gl, caps);
}

typedef struct {
    int since, least;
} Promise;

enum { MAX_PROMISES = 7 };

/* From the tables of implementation-dependent values in each version. A negative promise is an
 * upper bound. Of a limit's promises, the last that the version has reached holds. */
// clang-format off
static const struct {
    GLenum name;
    const char *title;
    Requirements needs;
    Promise es[MAX_PROMISES], desktop[MAX_PROMISES];
} minima[] = {
    {NAMED(MAX_TEXTURE_IMAGE_UNITS), NO_NEEDS, {{20, 8}, {30, 16}}, {{21, 2}, {30, 16}}},
    {NAMED(MAX_VERTEX_TEXTURE_IMAGE_UNITS), NO_NEEDS, {{30, 16}}, {{30, 16}}},
    {NAMED(MAX_GEOMETRY_TEXTURE_IMAGE_UNITS), NEEDS(GEOMETRY), {{31, 16}}, {{32, 16}}},
    {NAMED(MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS), NEEDS(TESSELLATION), {{31, 16}}, {{32, 16}}},
    {NAMED(MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS), NEEDS(TESSELLATION), {{31, 16}}, {{32, 16}}},
    {NAMED(MAX_COMPUTE_TEXTURE_IMAGE_UNITS), NEEDS(COMPUTE), {{31, 16}}, {{43, 16}}},
    {NAMED(MAX_COMBINED_TEXTURE_IMAGE_UNITS), NO_NEEDS, {{20, 8}, {30, 32}, {31, 48}, {32, 96}},
        {{21, 2}, {30, 16}, {31, 32}, {32, 48}, {40, 80}, {43, 96}, {44, 80}}},
    {NAMED(MAX_TEXTURE_UNITS), NEEDS(COMPAT), {{0}}, {{21, 2}}},
    {NAMED(MAX_TEXTURE_SIZE), NO_NEEDS, {{20, 64}, {30, 2048}}, {{21, 64}, {30, 1024}, {41, 16384}}},
    {NAMED(MAX_CUBE_MAP_TEXTURE_SIZE), NO_NEEDS, {{20, 16}, {30, 2048}}, {{21, 16}, {30, 1024}, {41, 16384}}},
    {NAMED(MAX_RECTANGLE_TEXTURE_SIZE), NEEDS(RECTANGLE), {{0}}, {{21, 64}, {31, 1024}, {41, 16384}}},
    {NAMED(MAX_ARRAY_TEXTURE_LAYERS), NO_NEEDS, {{30, 256}}, {{30, 256}, {41, 2048}}},
    {NAMED(MIN_PROGRAM_TEXEL_OFFSET), NO_NEEDS, {{30, -8}}, {{30, -8}}},
    {NAMED(MAX_PROGRAM_TEXEL_OFFSET), NO_NEEDS, {{30, 7}}, {{30, 7}}},
    {NAMED(MIN_PROGRAM_TEXTURE_GATHER_OFFSET), NEEDS(GATHER), {{0}}, {{40, -8}}},
    {NAMED(MAX_PROGRAM_TEXTURE_GATHER_OFFSET), NEEDS(GATHER), {{0}}, {{40, 7}}},
    {NAMED(MAX_FRAGMENT_SHADER_STORAGE_BLOCKS), NEEDS(STORAGE_BLOCK), {{32, 4}}, {{43, 8}}},
    {NAMED(MAX_COMPUTE_SHADER_STORAGE_BLOCKS), NEEDS(COMPUTE), {{31, 4}}, {{43, 8}}},
};
// clang-format on

int promised_limit(Api api, int version, GLenum name)
{
    int least = 0;
    for (int i = 0; i < COUNT(minima); i++) {
        const Promise *promises = apis[api].es ? minima[i].es : minima[i].desktop;
        for (int k = 0; k < MAX_PROMISES && promises[k].since && minima[i].name == name; k++)
            least = version >= promises[k].since ? promises[k].least : least;
    }
    return least;
}

bool check_limits(const Gl *gl, const Caps *caps, Text *problem)
{
    for (int i = 0; i < COUNT(minima); i++) {
        const int least = promised_limit(caps->api, caps->version, minima[i].name);
        if (!least || !requirements_within(minima[i].needs, caps->present))
            continue;
        const int value = read_integer(gl, minima[i].name);
        if (least > 0 ? value < least : value > least)
            return refuse(problem, "%s is %d, but %s %d.%d promises %d", minima[i].title, value,
                          apis[caps->api].title, caps->version / 10, caps->version % 10, least);
    }
    /* A driver must not win wide margins by owning up to less than mediump (GLSL ES 1.00, 4.5.2).
     */
    return caps->fragment_bits >= 10 ||
           refuse(problem, "fragment shaders have a precision of %d bits, but mediump promises 10",
                  caps->fragment_bits);
}
