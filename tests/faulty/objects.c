/* Keeps track of textures, sampler objects and what is bound where. */
#include "tests/faulty/wrapper.h"

#include <string.h>

enum { NAMES = 256 };

static const struct {
    GLenum name;
    float initial;
} tracked[TRACKED_PARAMETERS] = {
    {GL_TEXTURE_COMPARE_MODE, GL_NONE},
    {GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL},
    {GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR},
    {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
    {GL_TEXTURE_WRAP_S, GL_REPEAT},
    {GL_TEXTURE_WRAP_T, GL_REPEAT},
    {GL_TEXTURE_BORDER_COLOR, 0},
    {GL_TEXTURE_MIN_LOD, -1000},
    {GL_TEXTURE_MAX_LOD, 1000},
    {GL_TEXTURE_LOD_BIAS, 0},
    {GL_TEXTURE_BASE_LEVEL, 0},
    {GL_TEXTURE_MAX_LEVEL, 1000},
    {GL_TEXTURE_SWIZZLE_R, GL_RED},
    {GL_DEPTH_TEXTURE_MODE, GL_LUMINANCE},
};

static Object textures[NAMES], samplers[NAMES];
UnitState units[TRACKED_UNITS];
GLuint active_unit;

int parameter_slot(GLenum parameter)
{
    int slot = 0;
    while (slot < TRACKED_PARAMETERS && tracked[slot].name != parameter)
        slot++;
    return slot;
}

void forget_objects(void)
{
    memset(units, 0, sizeof units);
    active_unit = 0;
}

bool is_in_scope(const Object *texture)
{
    return texture && (!fault()->target || fault()->target == texture->target) &&
           (!fault()->format || fault()->format == texture->format);
}

static void start_objects(Object *pool, GLsizei count, const GLuint *names)
{
    for (int i = 0; i < count; i++) {
        Object *object = &pool[names[i] % NAMES];
        *object = (Object){.name = names[i]};
        for (int slot = 0; slot < TRACKED_PARAMETERS; slot++)
            object->value[slot] = tracked[slot].initial;
    }
}

static void hook_GenTextures(GLsizei count, GLuint *names)
{
    REAL(GENTEXTURES, GenTextures)(count, names);
    start_objects(textures, count, names);
}

static void hook_GenSamplers(GLsizei count, GLuint *names)
{
    REAL(GENSAMPLERS, GenSamplers)(count, names);
    start_objects(samplers, count, names);
}

static void unbind(const Object *pool, GLsizei count, const GLuint *names)
{
    for (UnitState *unit = units; unit < units + TRACKED_UNITS; unit++) {
        for (int i = 0; i < count; i++) {
            unit->texture = unit->texture == &pool[names[i] % NAMES] ? NULL : unit->texture;
            unit->sampler = unit->sampler == &pool[names[i] % NAMES] ? NULL : unit->sampler;
        }
    }
}

static void hook_DeleteTextures(GLsizei count, const GLuint *names)
{
    unbind(textures, count, names);
    REAL(DELETETEXTURES, DeleteTextures)(count, names);
}

static void hook_DeleteSamplers(GLsizei count, const GLuint *names)
{
    unbind(samplers, count, names);
    REAL(DELETESAMPLERS, DeleteSamplers)(count, names);
}

static void hook_ActiveTexture(GLenum unit)
{
    active_unit = (unit - GL_TEXTURE0) % TRACKED_UNITS;
    REAL(ACTIVETEXTURE, ActiveTexture)(unit);
}

static void hook_BindTexture(GLenum target, GLuint name)
{
    units[active_unit].texture = &textures[name % NAMES];
    units[active_unit].texture->target = target;
    units[active_unit].texture->changed = true;
    REAL(BINDTEXTURE, BindTexture)(target, name);
}

static void hook_BindSampler(GLuint unit, GLuint name)
{
    units[unit % TRACKED_UNITS].sampler = name ? &samplers[name % NAMES] : NULL;
    REAL(BINDSAMPLER, BindSampler)(unit, name);
}

static void note(Object *object, GLenum parameter, float value)
{
    const int slot = parameter_slot(parameter);
    if (!object || slot == TRACKED_PARAMETERS)
        return;
    object->value[slot] = value;
    object->was_set[slot] = object->changed = true;
}

static void hook_TexParameteri(GLenum target, GLenum parameter, GLint value)
{
    if (fault()->quirk == QUIRK_BAD_FUNCTION_ACCEPTED && parameter == GL_TEXTURE_COMPARE_FUNC)
        value = GL_NEVER + (value & 7);
    note(units[active_unit].texture, parameter, (float)value);
    REAL(TEXPARAMETERI, TexParameteri)(target, parameter, value);
}

static void hook_TexParameterf(GLenum target, GLenum parameter, GLfloat value)
{
    note(units[active_unit].texture, parameter, value);
    if (units[active_unit].texture && parameter == GL_TEXTURE_COMPARE_FUNC)
        units[active_unit].texture->function_set_as_float = true;
    REAL(TEXPARAMETERF, TexParameterf)(target, parameter, value);
}

static void hook_TexParameteriv(GLenum target, GLenum parameter, const GLint *values)
{
    note(units[active_unit].texture, parameter, (float)*values);
    REAL(TEXPARAMETERIV, TexParameteriv)(target, parameter, values);
}

static void hook_SamplerParameteriv(GLuint name, GLenum parameter, const GLint *values)
{
    note(&samplers[name % NAMES], parameter, (float)*values);
    REAL(SAMPLERPARAMETERIV, SamplerParameteriv)(name, parameter, values);
}

static void hook_TexParameterfv(GLenum target, GLenum parameter, const GLfloat *values)
{
    note(units[active_unit].texture, parameter, *values);
    REAL(TEXPARAMETERFV, TexParameterfv)(target, parameter, values);
}

static void hook_SamplerParameteri(GLuint name, GLenum parameter, GLint value)
{
    note(&samplers[name % NAMES], parameter, (float)value);
    REAL(SAMPLERPARAMETERI, SamplerParameteri)(name, parameter, value);
}

static void hook_SamplerParameterf(GLuint name, GLenum parameter, GLfloat value)
{
    note(&samplers[name % NAMES], parameter, value);
    REAL(SAMPLERPARAMETERF, SamplerParameterf)(name, parameter, value);
}

static void hook_SamplerParameterfv(GLuint name, GLenum parameter, const GLfloat *values)
{
    note(&samplers[name % NAMES], parameter, *values);
    REAL(SAMPLERPARAMETERFV, SamplerParameterfv)(name, parameter, values);
}

const Hook object_hooks[] = {
    HOOK(GenTextures),        HOOK(GenSamplers),
    HOOK(DeleteTextures),     HOOK(DeleteSamplers),
    HOOK(ActiveTexture),      HOOK(BindTexture),
    HOOK(BindSampler),        HOOK(TexParameteri),
    HOOK(TexParameterf),      HOOK(TexParameterfv),
    HOOK(TexParameteriv),     HOOK(SamplerParameteriv),
    HOOK(SamplerParameteri),  HOOK(SamplerParameterf),
    HOOK(SamplerParameterfv), {0},
};
