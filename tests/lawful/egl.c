/* The EGL of phones and boards. */
#include "tests/lawful/wrapper.h"

#include <fnmatch.h>
#include <string.h>

EXPORTED Address eglGetProcAddress(const char *name);
EXPORTED EGLint eglGetError(void);
EXPORTED const char *eglQueryString(EGLDisplay display, EGLint name);
EXPORTED EGLDisplay eglGetDisplay(EGLNativeDisplayType native);
EXPORTED EGLBoolean eglInitialize(EGLDisplay display, EGLint *major, EGLint *minor);
EXPORTED EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs,
                                    EGLint room, EGLint *count);
EXPORTED EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                                     const EGLint *attributes);
EXPORTED EGLSurface eglCreatePbufferSurface(EGLDisplay display, EGLConfig config,
                                            const EGLint *attributes);
EXPORTED EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read,
                                   EGLContext context);
EXPORTED void *gbm_create_device(int node);
EXPORTED void gbm_device_destroy(void *device);

static EGLint pending_error;
static char gbm_device;
int asked_version;

static void *turn_down(EGLint error)
{
    pending_error = error;
    show(&error, sizeof error);
    return nullptr;
}

EGLint eglGetError(void)
{
    const EGLint error = pending_error ? pending_error : REAL_EGL(GETERROR, GetError)();
    pending_error = 0;
    return error;
}

static bool has_platforms(void)
{
    return !CHOSEN(only_default_display) && !CHOSEN(only_native_gbm);
}

static bool has_gbm(void)
{
    return CHOSEN(only_gbm) || CHOSEN(only_native_gbm);
}

static bool has_es3_bit(void)
{
    return !CHOSEN(no_context_versions) && !CHOSEN(no_es3_bit);
}

static bool is_egl_1_4(void)
{
    return CHOSEN(no_core_addresses) || !has_es3_bit() || !has_platforms();
}

static bool offers(const char *extension)
{
    if (strstr(extension, "get_all_proc_addresses"))
        return !CHOSEN(no_core_addresses);
    if (strstr(extension, "_create_context"))
        return !CHOSEN(no_context_versions);
    if (!strstr(extension, "_platform_") || strstr(extension, "_platform_base"))
        return true;
    if (CHOSEN(only_gbm))
        return strcmp(extension, "EGL_KHR_platform_gbm") == 0;
    return !CHOSEN(only_devices) || strcmp(extension, "EGL_EXT_platform_device") == 0;
}

const char *eglQueryString(EGLDisplay display, EGLint name)
{
    static Text lists[2];
    const char *string = REAL_EGL(QUERYSTRING, QueryString)(display, name);
    if (display == EGL_NO_DISPLAY && !has_platforms())
        return turn_down(EGL_BAD_DISPLAY);
    if (name == EGL_VERSION && is_egl_1_4())
        return "1.4";
    if (name != EGL_EXTENSIONS || !string)
        return string;
    Text *list = &lists[display == EGL_NO_DISPLAY];
    text_free(list);
    filter_words(list, string, offers);
    return show_string(text_string(list));
}

static EGLDisplay real_display(EGLenum platform, void *native)
{
    return ((PFNEGLGETPLATFORMDISPLAYEXTPROC)real_address("eglGetPlatformDisplayEXT"))(
        platform, native, nullptr);
}

EGLDisplay eglGetDisplay(EGLNativeDisplayType native)
{
    if (CHOSEN(only_devices) || CHOSEN(only_gbm) ||
        (void *)native != (CHOSEN(only_native_gbm) ? &gbm_device : nullptr))
        return EGL_NO_DISPLAY;
    return real_display(EGL_PLATFORM_SURFACELESS_MESA, nullptr);
}

void *gbm_create_device(int node)
{
    return node >= 0 && has_gbm() ? &gbm_device : nullptr;
}

void gbm_device_destroy(void *)
{
}

static EGLDisplay get_platform_display(EGLenum platform, void *native, const EGLint *)
{
    if (CHOSEN(only_gbm) && platform == EGL_PLATFORM_GBM_KHR && native == &gbm_device)
        return real_display(EGL_PLATFORM_SURFACELESS_MESA, nullptr);
    if (CHOSEN(only_gbm) || !has_platforms() ||
        (CHOSEN(only_devices) && platform != EGL_PLATFORM_DEVICE_EXT))
        return turn_down(EGL_BAD_PARAMETER);
    return real_display(platform, native);
}

Address eglGetProcAddress(const char *name)
{
    if (strcmp(name, "eglGetPlatformDisplayEXT") == 0)
        return (Address)get_platform_display;
    const bool of_extension = fnmatch("*[A-Z][A-Z][A-Z]", name, 0) == 0;
    return CHOSEN(no_core_addresses) && !of_extension ? nullptr : hooked_address(name);
}

EGLBoolean eglInitialize(EGLDisplay display, EGLint *major, EGLint *minor)
{
    pending_error = 0;
    const EGLBoolean done = REAL_EGL(INITIALIZE, Initialize)(display, major, minor);
    if (minor && is_egl_1_4())
        *minor = 4;
    return done;
}

static EGLint attribute(const EGLint *list, EGLint name, EGLint otherwise)
{
    for (; list && *list != EGL_NONE; list += 2)
        if (*list == name)
            return list[1];
    return otherwise;
}

static bool has_pbuffers(void)
{
    return !CHOSEN(no_pbuffers) && !has_gbm();
}

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs,
                           EGLint room, EGLint *count)
{
    if (!has_es3_bit() && (attribute(wanted, EGL_RENDERABLE_TYPE, 0) & EGL_OPENGL_ES3_BIT))
        return turn_down(EGL_BAD_ATTRIBUTE) != nullptr;
    const EGLBoolean done =
        REAL_EGL(CHOOSECONFIG, ChooseConfig)(display, wanted, configs, room, count);
    if (!has_pbuffers() && (attribute(wanted, EGL_SURFACE_TYPE, 0) & EGL_PBUFFER_BIT))
        *count = 0;
    show(count, sizeof *count);
    return done;
}

EGLSurface eglCreatePbufferSurface(EGLDisplay display, EGLConfig config, const EGLint *attributes)
{
    if (!has_pbuffers())
        return turn_down(EGL_BAD_MATCH);
    return REAL_EGL(CREATEPBUFFERSURFACE, CreatePbufferSurface)(display, config, attributes);
}

/* The suite holds contexts of one API at a time, so the last request tells which is current. */
EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                            const EGLint *attributes)
{
    pending_error = 0;
    const bool es = REAL_EGL(QUERYAPI, QueryAPI)() == EGL_OPENGL_ES_API;
    const int version = 10 * attribute(attributes, EGL_CONTEXT_MAJOR_VERSION, 1) +
                        attribute(attributes, EGL_CONTEXT_MINOR_VERSION, 0);
    const bool core = version >= 32 && attribute(attributes, EGL_CONTEXT_OPENGL_PROFILE_MASK, 0) !=
                                           EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
    current_api = es ? (version < 30 ? ES2 : ES3) : (core ? CORE : COMPAT);
    asked_version = version;
    for (const EGLint *name = attributes; name && *name != EGL_NONE; name += 2)
        if (CHOSEN(no_context_versions) && (!es || *name != EGL_CONTEXT_CLIENT_VERSION))
            return turn_down(EGL_BAD_ATTRIBUTE);
    if (version > newest_version())
        return turn_down(EGL_BAD_MATCH);
    return REAL_EGL(CREATECONTEXT, CreateContext)(display, config, shared, attributes);
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context)
{
    if (CHOSEN(surface_needed) && context != EGL_NO_CONTEXT && draw == EGL_NO_SURFACE)
        return turn_down(EGL_BAD_MATCH) != nullptr;
    return REAL_EGL(MAKECURRENT, MakeCurrent)(display, draw, read, context);
}
