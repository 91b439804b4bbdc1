/* Asks the real driver about a program, so that it does not matter how that was made. */
#include "tests/wrapper/programs.h"

#include "suite/util/memory.h"

#include <regex.h>
#include <stdlib.h>

bool find_uniform(GLuint program, GLuint index, ActiveUniform *uniform)
{
#define SAMPLER(type, target)                                                                      \
    {                                                                                              \
        GL_SAMPLER_##type, GL_SAMPLER_##type##_SHADOW, GL_TEXTURE_##target,                        \
            GL_TEXTURE_BINDING_##target                                                            \
    }
    static const struct {
        GLenum plain, shadow, target, binding;
    } samplers[] = {SAMPLER(1D, 1D),
                    SAMPLER(2D, 2D),
                    SAMPLER(2D_RECT, RECTANGLE),
                    SAMPLER(1D_ARRAY, 1D_ARRAY),
                    SAMPLER(2D_ARRAY, 2D_ARRAY),
                    SAMPLER(CUBE, CUBE_MAP),
                    SAMPLER(CUBE_MAP_ARRAY, CUBE_MAP_ARRAY)};
    GLint count = 0;
    REAL(GetProgramiv)(program, GL_ACTIVE_UNIFORMS, &count);
    if (index >= (GLuint)count)
        return false;
    *uniform = (ActiveUniform){};
    REAL(GetActiveUniform)(program, index, sizeof uniform->name, nullptr, &uniform->count,
                           &uniform->type, uniform->name);
    for (int i = 0; i < COUNT(samplers); i++) {
        if (uniform->type != samplers[i].plain && uniform->type != samplers[i].shadow)
            continue;
        uniform->target = samplers[i].target;
        uniform->binding = samplers[i].binding;
        uniform->shadow = uniform->type == samplers[i].shadow;
    }
    return true;
}

void add_source(Text *out, GLuint program, GLenum stage)
{
    GLuint shaders[8];
    GLsizei count = 0;
    REAL(GetAttachedShaders)(program, COUNT(shaders), &count, shaders);
    for (int i = 0; i < count; i++) {
        GLint type = 0, length = 0;
        REAL(GetShaderiv)(shaders[i], GL_SHADER_TYPE, &type);
        REAL(GetShaderiv)(shaders[i], GL_SHADER_SOURCE_LENGTH, &length);
        if (stage && stage != (GLenum)type)
            continue;
        char *source = allocate(length + 1, 1);
        REAL(GetShaderSource)(shaders[i], length, nullptr, source);
        text_add(out, "%s", source);
        free(source);
    }
}

bool has_match(const char *source, const char *regular_expression)
{
    regex_t regex;
    if (regcomp(&regex, regular_expression, REG_EXTENDED | REG_NOSUB) != 0)
        abort();
    const bool found = regexec(&regex, source, 0, nullptr, 0) == 0;
    regfree(&regex);
    return found;
}
