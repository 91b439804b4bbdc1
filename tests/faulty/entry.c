/* What the wrapper exports. */
#include "tests/faulty/wrapper.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

EXPORTED Address eglGetProcAddress(const char *name);
EXPORTED EGLBoolean eglInitialize(EGLDisplay display, EGLint *major, EGLint *minor);
EXPORTED EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read,
                                   EGLContext context);

const Fault *fault(void)
{
    static const Fault none, *chosen;
    const char *name = chosen ? nullptr : getenv("SHADOW_FAULT");
    for (int i = 0; i < fault_count && name; i++)
        chosen = strcmp(faults[i].name, name) == 0 ? &faults[i] : chosen;
    if (!chosen && name && *name) {
        fprintf(stderr, "no fault is named %s\n", name);
        abort();
    }
    return chosen = chosen ? chosen : &none;
}

const char *wrapped_library(void)
{
    return "libEGL.so.1";
}

Address eglGetProcAddress(const char *name)
{
    static const Hook *const lists[] = {trouble_hooks, shader_hooks, object_hooks, call_hooks,
                                        draw_hooks};
    const Address bent = bent_function(name);
    if (bent)
        return bent;
    if (fault()->quirk == TROUBLE_NULL_VERSION || fault()->quirk == TROUBLE_NO_TEXTURE_UNITS)
        return find_hook((const Hook *[]){refusal_hooks}, 1, name);
    if (fault()->quirk >= TROUBLE_STALE_FILTER && fault()->quirk <= TROUBLE_NO_DESKTOP)
        return find_hook((const Hook *[]){call_trouble_hooks}, 1, name);
    return find_hook(lists, COUNT(lists), name);
}

EGLBoolean eglInitialize(EGLDisplay display, EGLint *major, EGLint *minor)
{
    trouble_at_start();
    return fault()->quirk != TROUBLE_NO_DISPLAY &&
           ((PFNEGLINITIALIZEPROC)real_egl("eglInitialize"))(display, major, minor);
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context)
{
    if (refuses_to_enter(context))
        return EGL_FALSE;
    trouble_at_new_context();
    return ((PFNEGLMAKECURRENTPROC)real_egl("eglMakeCurrent"))(display, draw, read, context);
}
