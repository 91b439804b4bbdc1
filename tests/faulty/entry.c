/* What the wrapper exports. Every other EGL function is found in the real library, which this one
 * is linked against; so it works by --egl-library and by LD_PRELOAD alike. */
#include "tests/faulty/wrapper.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPORTED __attribute__((visibility("default")))

EXPORTED Address eglGetProcAddress(const char *name);
EXPORTED EGLBoolean eglInitialize(EGLDisplay display, EGLint *major, EGLint *minor);
EXPORTED EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read,
                                   EGLContext context);

const Fault *fault(void)
{
    static const Fault none, *chosen;
    const char *name = chosen ? NULL : getenv("SHADOW_FAULT");
    for (int i = 0; i < fault_count && name; i++)
        chosen = strcmp(faults[i].name, name) == 0 ? &faults[i] : chosen;
    if (!chosen && name && *name) {
        fprintf(stderr, "no fault is named %s\n", name);
        abort();
    }
    return chosen = chosen ? chosen : &none;
}

static Address real_egl(const char *name)
{
    Address address = NULL;
    *(void **)&address = dlsym(dlopen("libEGL.so.1", RTLD_NOW), name);
    return address;
}

Address real_address(const char *name)
{
    static PFNEGLGETPROCADDRESSPROC get_address;
    if (!get_address)
        get_address = (PFNEGLGETPROCADDRESSPROC)real_egl("eglGetProcAddress");
    return get_address(name);
}

static void do_nothing(void)
{
}

Address eglGetProcAddress(const char *name)
{
    static const Hook *const lists[] = {shader_hooks, object_hooks, call_hooks, draw_hooks,
                                        trouble_hooks};
    if (fault()->lost && fnmatch(fault()->lost, name, 0) == 0)
        return do_nothing;
    for (int i = 0; i < COUNT(lists); i++)
        for (const Hook *hook = lists[i]; hook->name; hook++)
            if (strcmp(hook->name, name) == 0)
                return hook->address;
    return real_address(name);
}

EGLBoolean eglInitialize(EGLDisplay display, EGLint *major, EGLint *minor)
{
    trouble_at_start();
    return fault()->quirk != TROUBLE_NO_DISPLAY &&
           ((PFNEGLINITIALIZEPROC)real_egl("eglInitialize"))(display, major, minor);
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context)
{
    forget_objects();
    trouble_at_new_context();
    return ((PFNEGLMAKECURRENTPROC)real_egl("eglMakeCurrent"))(display, draw, read, context);
}
