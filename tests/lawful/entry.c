/* The list of choices, GL's error, and the record of what the application saw. */
#include "tests/lawful/wrapper.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int current_api = EVERY_API;
static GLenum pending_error;

/* SHADOW_BENEATH can put the faulty driver there. */
const char *wrapped_library(void)
{
    const char *name = getenv("SHADOW_BENEATH");
    return name ? name : "libEGL.so.1";
}

static void read_choices(int apis[CHOICE_COUNT])
{
#define DESCRIBE_CHOICE(name, apis) {#name, apis},
    static const struct {
        const char *name;
        int apis;
    } choices[] = {CHOICES(DESCRIBE_CHOICE)};
    const char *variable = getenv("SHADOW_CHOICES");
    char *list = strdup(variable ? variable : ""), *rest = nullptr;
    for (char *name = strtok_r(list, ",", &rest); name; name = strtok_r(nullptr, ",", &rest)) {
        int i = 0;
        while (i < CHOICE_COUNT && strcmp(choices[i].name, name) != 0)
            i++;
        if (i == CHOICE_COUNT) {
            fprintf(stderr, "no choice is named %s\n", name);
            abort();
        }
        apis[i] = choices[i].apis;
    }
    free(list);
}

bool is_chosen(Choice choice)
{
    static int apis[CHOICE_COUNT];
    static bool known;
    if (!known)
        read_choices(apis);
    known = true;
    return apis[choice] & current_api;
}

void show(const void *bytes, size_t length)
{
    const char *path = getenv("SHADOW_SEEN");
    FILE *file = path ? fopen(path, "ab") : nullptr;
    if (file) {
        fwrite(bytes, 1, length, file);
        fclose(file);
    }
}

const char *show_string(const char *string)
{
    if (string)
        show(string, strlen(string));
    return string;
}

void raise_error(GLenum error)
{
    pending_error = pending_error ? pending_error : error;
}

void begin_own_calls(void)
{
    raise_error(REAL(GetError)());
}

void end_own_calls(void)
{
    REAL(GetError)();
}

static GLenum hook_GetError(void)
{
    begin_own_calls();
    const GLenum error = pending_error;
    pending_error = GL_NO_ERROR;
    if (error)
        show(&error, sizeof error);
    return error;
}

static void hook_ReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum layout,
                            GLenum type, void *pixels)
{
    REAL(ReadPixels)(x, y, width, height, layout, type, pixels);
    if (layout == GL_RGBA && type == GL_UNSIGNED_BYTE && pixels)
        show(pixels, 4 * (size_t)width * (size_t)height);
}

Address hooked_address(const char *name)
{
    static const Hook own_hooks[] = {HOOK(GetError), HOOK(ReadPixels), {0}};
    static const Hook *const lists[] = {own_hooks,   draw_hooks,    shader_hooks, object_hooks,
                                        limit_hooks, version_hooks, copy_hooks};
    return find_hook(lists, COUNT(lists), name);
}
