/* Remembers what no query can tell about textures and sampler objects. */
#include "tests/faulty/wrapper.h"

enum { NAMES = 256 };

bool changed_since_draw;

History *history_of(GLuint name, bool of_sampler)
{
    static History histories[2][NAMES];
    return &histories[of_sampler][name % NAMES];
}

static void hook_DeleteTextures(GLsizei count, const GLuint *names)
{
    trouble_at_delete();
    for (int i = 0; i < count; i++)
        *history_of(names[i], false) = (History){};
    REAL(DeleteTextures)(count, names);
}

static void hook_DeleteSamplers(GLsizei count, const GLuint *names)
{
    for (int i = 0; i < count; i++)
        *history_of(names[i], true) = (History){};
    REAL(DeleteSamplers)(count, names);
}

static void hook_BindTexture(GLenum target, GLuint name)
{
    changed_since_draw = true;
    REAL(BindTexture)(target, name);
}

static void hook_TexParameteri(GLenum target, GLenum parameter, GLint value)
{
    changed_since_draw = true;
    if (fault()->quirk == QUIRK_BAD_FUNCTION_ACCEPTED && parameter == GL_TEXTURE_COMPARE_FUNC)
        value = GL_NEVER + (value & 7);
    REAL(TexParameteri)(target, parameter, value);
}

static void hook_TexParameterf(GLenum target, GLenum parameter, GLfloat value)
{
    if (target == GL_TEXTURE_2D && parameter == GL_TEXTURE_COMPARE_FUNC)
        history_of((GLuint)real_integer(GL_TEXTURE_BINDING_2D), false)->function_set_as_float =
            true;
    REAL(TexParameterf)(target, parameter, value);
}

const Hook object_hooks[] = {HOOK(DeleteTextures), HOOK(DeleteSamplers), HOOK(BindTexture),
                             HOOK(TexParameteri),  HOOK(TexParameterf),  {0}};
