/* Finds the driver's functions. Nothing links against it. */
#include "suite/gl/egl/display.h"
#include "suite/util/memory.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static bool open_library(Library *library, const char *name, Text *problem)
{
    *library = (Library){dlopen(name, RTLD_NOW | RTLD_LOCAL), name};
    return library->handle || refuse(problem, "cannot load %s: %s\n", name, dlerror());
}

/* Otherwise every function would come from EGL after all, under this library's name. */
static bool open_chosen_library(Library *library, const char *name, Text *problem)
{
    if (name && !open_library(library, name, problem))
        return false;
    return !name || dlsym(library->handle, "glGetString") ||
           refuse(problem, "%s is not a GL library: it has no glGetString\n", name);
}

/* Only where there is no driver at all: one that fails is not to be replaced, but looked into. */
static bool recommend_mesa(Text *problem)
{
    return refuse(problem, "Mesa's driver needs no GPU or display. On Debian and Ubuntu:\n"
                           "  apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri\n");
}

/* libglvnd only passes calls on, and lists no extension unless it has found a driver. */
static bool has_driver(const Egl *egl, Text *problem)
{
    const char *version = egl->QueryString(EGL_NO_DISPLAY, EGL_VERSION);
    const char *extensions = egl->QueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    if (!version || !strstr(version, "libglvnd") || !extensions || *extensions)
        return true;
    text_add(problem, "%s is libglvnd, and it finds no driver\n", egl->choice.library);
    return recommend_mesa(problem);
}

bool egl_load(Egl *egl, const DriverChoice *choice, Text *problem)
{
    *egl = (Egl){.choice = *choice};
    /* A program from Mesa's disk cache can behave differently from a new one, and what the cache
     * holds depends on earlier runs. A user's own setting stands. */
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
    Library library;
    if (!open_library(&library, choice->library, problem))
        return strcmp(choice->library, DEFAULT_LIBRARY) == 0 && recommend_mesa(problem);
    egl->library = library.handle;
#define LOAD_EGL(name, type)                                                                       \
    *(void **)&egl->name = dlsym(egl->library, "egl" #name);                                       \
    if (!egl->name)                                                                                \
        return refuse(problem, "%s is not an EGL library: it has no egl" #name "\n",               \
                      choice->library);
    EGL_FUNCTIONS(LOAD_EGL)
    return has_driver(egl, problem) &&
           open_chosen_library(&egl->gles, choice->gles_library, problem) &&
           open_chosen_library(&egl->gl, choice->gl_library, problem);
}

bool egl_has_extension(const Egl *egl, EGLDisplay display, const char *name)
{
    const char *list = egl->QueryString(display, EGL_EXTENSIONS);
    const size_t length = strlen(name);
    for (const char *at = list; at && (at = strstr(at, name)); at += length)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

/* Before EGL 1.5, eglGetProcAddress need not serve core functions (EGL 1.4, 3.10). */
static bool serves_core_functions(const Egl *egl)
{
    return egl->version >= 15 ||
           egl_has_extension(egl, EGL_NO_DISPLAY, "EGL_KHR_client_get_all_proc_addresses") ||
           egl_has_extension(egl, egl->display, "EGL_KHR_get_all_proc_addresses");
}

bool egl_load_functions(Egl *egl, Text *problem)
{
    static const char *const usual[2][2] = {{"libOpenGL.so.0", "libGL.so.1"},
                                            {"libGLESv2.so.2", "libGLESv2.so"}};
    const bool es = apis[egl->api].es;
    Library *library = es ? &egl->gles : &egl->gl;
    if (library->handle || serves_core_functions(egl))
        return true;
    SCOPED_TEXT unheard = {};
    const bool opened = open_library(library, usual[es][0], &unheard) ||
                        open_library(library, usual[es][1], &unheard);
    return opened ||
           refuse(problem, "EGL serves no core functions, and neither %s nor %s loads: give --%s",
                  usual[es][0], usual[es][1], es ? "gles-library" : "gl-library");
}

static const Library *function_library(const Egl *egl)
{
    return apis[egl->api].es ? &egl->gles : &egl->gl;
}

/* The library comes first: for a name that it does not serve, EGL 1.4 may return anything. */
Address egl_function(const Egl *egl, const char *name)
{
    void *library = function_library(egl)->handle;
    Address address = nullptr;
    if (library)
        *(void **)&address = dlsym(library, name);
    return address ? address : egl->GetProcAddress(name);
}

const char *egl_function_source(const Egl *egl)
{
    return function_library(egl)->handle ? function_library(egl)->name : "eglGetProcAddress";
}

void egl_describe_error(Text *out, const char *function, EGLint error)
{
    static const char *const names[] = {"SUCCESS",       "NOT_INITIALIZED",     "BAD_ACCESS",
                                        "BAD_ALLOC",     "BAD_ATTRIBUTE",       "BAD_CONFIG",
                                        "BAD_CONTEXT",   "BAD_CURRENT_SURFACE", "BAD_DISPLAY",
                                        "BAD_MATCH",     "BAD_NATIVE_PIXMAP",   "BAD_NATIVE_WINDOW",
                                        "BAD_PARAMETER", "BAD_SURFACE",         "CONTEXT_LOST"};
    text_add(out, "%s failed with 0x%04X", function, (unsigned)error);
    if (error >= EGL_SUCCESS && error < EGL_SUCCESS + COUNT(names))
        text_add(out, " (EGL_%s)", names[error - EGL_SUCCESS]);
}
