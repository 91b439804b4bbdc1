/* Older versions and fewer extensions than the real driver has. What each version leaves out or
 * does in another way is in draws.c and shaders.c. */
#include "tests/lawful/wrapper.h"

#include <stdlib.h>
#include <string.h>

int newest_version(void)
{
    static const struct {
        Choice choice;
        int version;
    } versions[] = {{CHOICE_es_2_0, 20},
                    {CHOICE_es_3_0, 30},
                    {CHOICE_opengl_2_1, 21},
                    {CHOICE_opengl_3_3, 33},
                    {CHOICE_opengl_4_2, 42}};
    for (int i = 0; i < COUNT(versions); i++)
        if (is_chosen(versions[i].choice))
            return versions[i].version;
    return CHOSEN(exact_versions) ? asked_version : 99;
}

static const char *real_string(GLenum name)
{
    return (const char *)REAL(GetString)(name);
}

int shown_version(void)
{
    const char *number = strpbrk(real_string(GL_VERSION), "123456789");
    const int real = 10 * (number[0] - '0') + number[2] - '0';
    return real < newest_version() ? real : newest_version();
}

void filter_words(Text *out, const char *list, bool (*keeps)(const char *word))
{
    char *copy = strdup(list), *rest = nullptr;
    for (char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(nullptr, " ", &rest))
        if (keeps(word))
            text_add(out, "%s ", word);
    free(copy);
}

static bool offers(const char *extension)
{
    if (CHOSEN(no_optional_extensions))
        return strcmp(extension, "GL_EXT_shadow_samplers") == 0 ||
               strcmp(extension, "GL_OES_depth_texture") == 0;
    if (CHOSEN(es_2_0))
        return !strstr(extension, "_npot") && !strstr(extension, "_non_power_of_two");
    /* Its calls would get past the hooks that choose formats. */
    return strcmp(extension, "GL_EXT_direct_state_access") != 0 ||
           !(CHOSEN(unsized_depth_is_float) || CHOSEN(unsized_depth_has_16_bits) ||
             CHOSEN(d16_has_24_bits));
}

static const GLubyte *hook_GetString(GLenum name)
{
    static Text version, extensions;
    const char *string = real_string(name);
    if (name == GL_VERSION && string) {
        text_free(&version);
        text_add(&version, "%s", string);
        char *number = strpbrk(version.data, "123456789");
        number[0] = (char)('0' + shown_version() / 10);
        number[2] = (char)('0' + shown_version() % 10);
        string = show_string(version.data);
    } else if (name == GL_EXTENSIONS && string) {
        text_free(&extensions);
        filter_words(&extensions, string, offers);
        string = text_string(&extensions);
        if (CHOSEN(no_optional_extensions))
            show_string(string);
    }
    return (const GLubyte *)string;
}

/* The number of extensions stays, so a hidden one gives way to one that the suite has no use for.
 */
static const GLubyte *hook_GetStringi(GLenum name, GLuint index)
{
    const GLubyte *string = REAL(GetStringi)(name, index);
    const bool hidden = name == GL_EXTENSIONS && string && !offers((const char *)string);
    return hidden ? (const GLubyte *)"GL_ARB_texture_non_power_of_two" : string;
}

static void hook_UniformMatrix4fv(GLint location, GLsizei count, GLboolean transpose,
                                  const GLfloat *values)
{
    if (transpose && CHOSEN(es_2_0)) /* OpenGL ES 2.0, 2.10.4 */
        raise_error(GL_INVALID_VALUE);
    else
        REAL(UniformMatrix4fv)(location, count, transpose, values);
}

static void hook_TexParameteri(GLenum target, GLenum name, GLint value)
{
    /* OpenGL 3.3, 3.8.8. */
    if (target == GL_TEXTURE_RECTANGLE && name == GL_TEXTURE_BASE_LEVEL && value &&
        CHOSEN(opengl_3_3))
        raise_error(GL_INVALID_VALUE);
    else
        REAL(TexParameteri)(target, name, value);
}

const Hook version_hooks[] = {
    HOOK(TexParameteri), HOOK(GetString), HOOK(GetStringi), HOOK(UniformMatrix4fv), {0}};
