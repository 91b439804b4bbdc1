/* The least limits that each version allows. They are reported, and also enforced. */
#include "tests/lawful/wrapper.h"

#include <string.h>

enum { AS_IT_IS = -1000 };

static GLint least_limit(GLenum name)
{
    // clang-format off
    static const struct {
        GLenum name;
        GLint es_2_0, es_3_0, gl_2_1, gl_3_3;
    } limits[] = {
        {GL_MAX_TEXTURE_IMAGE_UNITS,           8,        16,       2,        16},
        {GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS,    0,        16,       0,        16},
        {GL_MAX_GEOMETRY_TEXTURE_IMAGE_UNITS,  AS_IT_IS, AS_IT_IS, AS_IT_IS, 16},
        {GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS,  8,        32,       2,        48},
        {GL_MAX_TEXTURE_UNITS,                 AS_IT_IS, AS_IT_IS, 2,        AS_IT_IS},
        {GL_MAX_TEXTURE_SIZE,                  64,       2048,     64,       1024},
        {GL_MAX_CUBE_MAP_TEXTURE_SIZE,         16,       2048,     16,       1024},
        {GL_MAX_RECTANGLE_TEXTURE_SIZE,        AS_IT_IS, AS_IT_IS, 64,       1024},
        {GL_MAX_ARRAY_TEXTURE_LAYERS,          AS_IT_IS, 256,      64,       256},
        {GL_MAX_VERTEX_ATTRIBS,                8,        16,       16,       16},
        {GL_MAX_VARYING_VECTORS,               8,        15,       AS_IT_IS, AS_IT_IS},
        {GL_MAX_VARYING_COMPONENTS,            32,       60,       32,       60},
        {GL_MAX_VERTEX_UNIFORM_VECTORS,        128,      256,      AS_IT_IS, AS_IT_IS},
        {GL_MAX_FRAGMENT_UNIFORM_VECTORS,      16,       224,      AS_IT_IS, AS_IT_IS},
        {GL_MAX_VERTEX_UNIFORM_COMPONENTS,     512,      1024,     512,      1024},
        {GL_MAX_FRAGMENT_UNIFORM_COMPONENTS,   64,       896,      64,       1024},
        {GL_MAX_UNIFORM_BLOCK_SIZE,            AS_IT_IS, 16384,    AS_IT_IS, 16384},
        {GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT,   AS_IT_IS, 256,      AS_IT_IS, 256},
        {GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET, AS_IT_IS, AS_IT_IS, AS_IT_IS, -8},
        {GL_MAX_PROGRAM_TEXTURE_GATHER_OFFSET, AS_IT_IS, AS_IT_IS, AS_IT_IS, 7},
        {GL_NUM_PROGRAM_BINARY_FORMATS,        0,        0,        0,        0},
    };
    // clang-format on
    for (int i = 0; i < COUNT(limits) && CHOSEN(least_limits); i++)
        if (limits[i].name == name)
            return CHOSEN(es_2_0)       ? limits[i].es_2_0
                   : CHOSEN(es_3_0)     ? limits[i].es_3_0
                   : CHOSEN(opengl_2_1) ? limits[i].gl_2_1
                   : CHOSEN(opengl_3_3) ? limits[i].gl_3_3
                                        : AS_IT_IS;
    return AS_IT_IS;
}

GLint shown_integer(GLenum name)
{
    return least_limit(name) == AS_IT_IS ? real_integer(name) : least_limit(name);
}

static bool exceeds(GLint amount, GLenum name)
{
    return least_limit(name) != AS_IT_IS && amount > least_limit(name);
}

bool accept_size(GLenum target, GLsizei width, GLsizei height, GLsizei depth)
{
    const bool cube =
        target == GL_TEXTURE_CUBE_MAP || target == GL_TEXTURE_CUBE_MAP_ARRAY ||
        (target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z);
    const GLenum size = cube                             ? GL_MAX_CUBE_MAP_TEXTURE_SIZE
                        : target == GL_TEXTURE_RECTANGLE ? GL_MAX_RECTANGLE_TEXTURE_SIZE
                                                         : GL_MAX_TEXTURE_SIZE;
    const GLenum layers = GL_MAX_ARRAY_TEXTURE_LAYERS;
    const bool too_large = exceeds(width, size) || exceeds(depth, layers) ||
                           exceeds(height, target == GL_TEXTURE_1D_ARRAY ? layers : size);
    if (too_large)
        raise_error(GL_INVALID_VALUE);
    return !too_large;
}

static void hook_GetIntegerv(GLenum name, GLint *values)
{
    REAL(GetIntegerv)(name, values);
    if (least_limit(name) != AS_IT_IS)
        *values = least_limit(name);
    show(values, sizeof *values);
}

static void hook_ActiveTexture(GLenum unit)
{
    if (exceeds((GLint)(unit - GL_TEXTURE0) + 1, GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS))
        raise_error(GL_INVALID_ENUM);
    else
        REAL(ActiveTexture)(unit);
}

static void hook_EnableVertexAttribArray(GLuint index)
{
    if (exceeds((GLint)index + 1, GL_MAX_VERTEX_ATTRIBS))
        raise_error(GL_INVALID_VALUE);
    else
        REAL(EnableVertexAttribArray)(index);
}

static void hook_BindBufferRange(GLenum target, GLuint index, GLuint buffer, GLintptr offset,
                                 GLsizeiptr size)
{
    if (target == GL_UNIFORM_BUFFER && offset % shown_integer(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT))
        raise_error(GL_INVALID_VALUE);
    else
        REAL(BindBufferRange)(target, index, buffer, offset, size);
}

static int varying_components(const char *source)
{
    int count = 0;
    for (const char *at = source; (at = strstr(at, "varying ")); at++) {
        const char *vector = strstr(at, "vec");
        count += vector && vector < strchr(at, ';') ? vector[3] - '0' : 1;
    }
    return count;
}

static int components_of(GLenum type)
{
    return type == GL_FLOAT_MAT4 ? 16 : type == GL_FLOAT_MAT3 ? 12 : type == GL_FLOAT ? 1 : 4;
}

static bool stage_fits(GLuint program, GLenum stage, GLenum unit_limit, GLenum uniform_limit)
{
    Text source = {};
    ActiveUniform uniform;
    int samplers = 0, components = 0;
    add_source(&source, program, stage);
    for (GLuint i = 0; find_uniform(program, i, &uniform); i++) {
        Text declaration = {};
        text_add(&declaration, "uniform [^;{]* %.*s[[;]", (int)strcspn(uniform.name, ".["),
                 uniform.name);
        const bool declared = has_match(text_string(&source), text_string(&declaration));
        text_free(&declaration);
        if (!declared)
            continue;
        samplers += uniform.target ? uniform.count : 0;
        /* Later versions have blocks, whose members do not count. */
        if (!uniform.target && (current_api & (ES2 | COMPAT)))
            components += uniform.count * components_of(uniform.type);
    }
    const int varyings = varying_components(text_string(&source));
    text_free(&source);
    return !exceeds(samplers, unit_limit) && !exceeds(components, uniform_limit) &&
           !exceeds(varyings, GL_MAX_VARYING_COMPONENTS);
}

static void hook_GetProgramiv(GLuint program, GLenum name, GLint *value)
{
    REAL(GetProgramiv)(program, name, value);
    if (name == GL_LINK_STATUS && *value && CHOSEN(least_limits))
        *value = stage_fits(program, GL_VERTEX_SHADER, GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS,
                            GL_MAX_VERTEX_UNIFORM_COMPONENTS) &&
                 stage_fits(program, GL_FRAGMENT_SHADER, GL_MAX_TEXTURE_IMAGE_UNITS,
                            GL_MAX_FRAGMENT_UNIFORM_COMPONENTS);
}

const Hook limit_hooks[] = {
    HOOK(GetIntegerv),     HOOK(ActiveTexture), HOOK(EnableVertexAttribArray),
    HOOK(BindBufferRange), HOOK(GetProgramiv),  {0}};
