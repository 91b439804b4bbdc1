/* Troubles that need calls to themselves: while one is in force, only these hooks are. */
#include "tests/faulty/wrapper.h"

#include <string.h>

EXPORTED EGLBoolean eglBindAPI(EGLenum api);

enum { SLOTS = 64, READS_BETWEEN_SLIPS = 50, READS_UNTIL_WORN = 10 };

/* The driver's texture objects. A new one takes the first free slot, and with it the compare mode
 * that glDeleteTextures forgot to clear. */
static struct {
    GLuint name;
    GLint compare_mode;
} slots[SLOTS], *bound = slots;

void forget_compare_modes(void)
{
    memset(slots, 0, sizeof slots);
}

static int slot_of(GLuint name)
{
    int slot = 0;
    while (slot < SLOTS - 1 && slots[slot].name != name)
        slot++;
    return slot;
}

static void hook_GenTextures(GLsizei count, GLuint *names)
{
    REAL(GenTextures)(count, names);
    for (int i = 0; i < count; i++)
        slots[slot_of(0)].name = names[i];
}

static void hook_DeleteTextures(GLsizei count, const GLuint *names)
{
    for (int i = 0; i < count; i++)
        slots[slot_of(names[i])].name = 0;
    REAL(DeleteTextures)(count, names);
}

EGLBoolean eglBindAPI(EGLenum api)
{
    return !(fault()->quirk == TROUBLE_NO_DESKTOP && api == EGL_OPENGL_API) &&
           REAL_EGL(BINDAPI, BindAPI)(api);
}

static void hook_BindTexture(GLenum target, GLuint name)
{
    bound = &slots[slot_of(name)];
    REAL(BindTexture)(target, name);
}

static void hook_TexParameteri(GLenum target, GLenum parameter, GLint value)
{
    if (fault()->quirk == TROUBLE_STALE_FILTER && parameter == GL_TEXTURE_COMPARE_MODE) {
        if (bound->compare_mode == value)
            return;
        bound->compare_mode = value;
    }
    REAL(TexParameteri)(target, parameter, value);
}

static void hook_ReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                            GLenum type, void *pixels)
{
    static int reads;
    REAL(ReadPixels)(x, y, width, height, format, type, pixels);
    const Quirk quirk = fault()->quirk;
    reads++;
    if (quirk == TROUBLE_READ_NOTHING)
        memset(pixels, 0, 4 * (size_t)width * (size_t)height);
    if ((quirk == TROUBLE_RARE_SLIP && reads % READS_BETWEEN_SLIPS == 0) ||
        (quirk == TROUBLE_FIRST_READ_WRONG && reads == 1) ||
        (quirk == TROUBLE_WORN_READS && reads > READS_UNTIL_WORN))
        memset(pixels, 0, (size_t)width * (size_t)height);
}

static void hook_ShaderSource(GLuint shader, GLsizei count, const GLchar *const *strings,
                              const GLint *lengths)
{
    if (fault()->quirk == TROUBLE_NO_COMPILER)
        REAL(ShaderSource)(shader, 1, (const GLchar *[]){"?"}, nullptr);
    else
        REAL(ShaderSource)(shader, count, strings, lengths);
}

static const GLubyte *without_extension(const GLubyte *names)
{
    static Text text;
    if (fault()->quirk != TROUBLE_NO_EXTENSION || !names)
        return names;
    text.length = 0;
    text_add(&text, "%s", (const char *)names);
    for (char *at = text.data; (at = strstr(at, "GL_OES_depth_texture"));)
        *at = 'X';
    return (const GLubyte *)text.data;
}

static const GLubyte *hook_GetString(GLenum name)
{
    const GLubyte *string = REAL(GetString)(name);
    return name == GL_EXTENSIONS ? without_extension(string) : string;
}

static const GLubyte *hook_GetStringi(GLenum name, GLuint index)
{
    return without_extension(REAL(GetStringi)(name, index));
}

const Hook call_trouble_hooks[] = {HOOK(GenTextures),   HOOK(DeleteTextures), HOOK(BindTexture),
                                   HOOK(TexParameteri), HOOK(ReadPixels),     HOOK(ShaderSource),
                                   HOOK(GetString),     HOOK(GetStringi),     {0}};
