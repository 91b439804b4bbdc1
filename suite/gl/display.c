#include "suite/gl/display.h"

#include "suite/gl/script.h"
#include "suite/util/memory.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 32, MAX_CONFIGS = 1024 };

static bool load_library(Egl *egl, const char *path, Text *problem)
{
    *egl = (Egl){0};
    /* A program from Mesa's disk cache can behave differently from a new one, and what the cache
     * holds depends on earlier runs. A user's own setting stands. */
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return refuse(problem, "cannot load %s: %s\n", path, dlerror());
#define LOAD_EGL(name, type)                                                                       \
    *(void **)&egl->name = dlsym(library, "egl" #name);                                            \
    if (!egl->name)                                                                                \
        return refuse(problem, "%s is not an EGL library: it has no egl" #name "\n", path);
    EGL_FUNCTIONS(LOAD_EGL)
    return true;
}

static bool has_word(const char *list, const char *word)
{
    const size_t length = strlen(word);
    for (const char *at = list; at && (at = strstr(at, word)); at += length)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

static bool has_client_extension(const Egl *egl, const char *name)
{
    return has_word(egl->QueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), name);
}

static int find_devices(const Egl *egl, EGLDeviceEXT devices[MAX_DEVICES])
{
    EGLint count = 0;
    if (!has_client_extension(egl, "EGL_EXT_device_enumeration") &&
        !has_client_extension(egl, "EGL_EXT_device_base"))
        return 0;
    const PFNEGLQUERYDEVICESEXTPROC query =
        (PFNEGLQUERYDEVICESEXTPROC)egl->GetProcAddress("eglQueryDevicesEXT");
    return query && query(MAX_DEVICES, devices, &count) ? count : 0;
}

/* Sizes are minima and deeper colour sorts first (EGL 1.5, 3.4.1.2), so check each config. */
static EGLConfig find_config(const Egl *egl, EGLint renderable)
{
    static const EGLint channels[] = {EGL_RED_SIZE, EGL_GREEN_SIZE, EGL_BLUE_SIZE, EGL_ALPHA_SIZE};
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, renderable,
                             EGL_NONE};
    EGLConfig configs[MAX_CONFIGS];
    EGLint count = 0;
    if (!egl->ChooseConfig(egl->display, wanted, configs, MAX_CONFIGS, &count))
        return NULL;
    for (int i = 0; i < count; i++) {
        EGLint value = 0;
        bool suits = egl->GetConfigAttrib(egl->display, configs[i], EGL_SAMPLES, &value) && !value;
        for (int k = 0; k < COUNT(channels) && suits; k++)
            suits =
                egl->GetConfigAttrib(egl->display, configs[i], channels[k], &value) && value == 8;
        if (suits)
            return configs[i];
    }
    return NULL;
}

/* Before EGL 1.5, eglGetProcAddress need not serve core functions (EGL 1.4, 3.10). */
static bool serves_core_functions(const Egl *egl, int major, int minor)
{
    return 10 * major + minor >= 15 ||
           has_client_extension(egl, "EGL_KHR_client_get_all_proc_addresses") ||
           has_word(egl->QueryString(egl->display, EGL_EXTENSIONS),
                    "EGL_KHR_get_all_proc_addresses");
}

static bool try_display(Egl *egl, EGLDisplay display, Text *problem)
{
    EGLint major = 0, minor = 0;
    if (display == EGL_NO_DISPLAY)
        return refuse(problem, "%s: no display\n", egl->platform);
    if (!egl->Initialize(display, &major, &minor))
        return refuse(problem, "%s: eglInitialize failed with 0x%04X\n", egl->platform,
                      (unsigned)egl->GetError());
    egl->display = display;
    const char *lack = !serves_core_functions(egl, major, minor)
                           ? "needs EGL 1.5 or EGL_KHR_get_all_proc_addresses"
                       : !find_config(egl, EGL_OPENGL_ES2_BIT) && !find_config(egl, EGL_OPENGL_BIT)
                           ? "no RGBA8 pbuffer config"
                           : NULL;
    if (!lack)
        return true;
    egl_close(egl);
    return refuse(problem, "%s: %s\n", egl->platform, lack);
}

static bool try_platform(Egl *egl, const char *extension, EGLenum platform, void *native,
                         Text *problem)
{
    /* A platform needs this extension or EGL 1.5. With no attributes, the two calls are alike. */
    const bool by_extension = has_client_extension(egl, "EGL_EXT_platform_base");
    const PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)egl->GetProcAddress(
            by_extension ? "eglGetPlatformDisplayEXT" : "eglGetPlatformDisplay");
    if (!has_client_extension(egl, extension) || !get_display)
        return refuse(problem, "%s: no %s\n", egl->platform, extension);
    return try_display(egl, get_display(platform, native, NULL), problem);
}

static bool try_device(Egl *egl, int index, Text *problem)
{
    EGLDeviceEXT devices[MAX_DEVICES];
    const int count = find_devices(egl, devices);
    snprintf(egl->platform, sizeof egl->platform, "device %d", index);
    if (index >= count)
        return refuse(problem, "%s: EGL lists %d device%s\n", egl->platform, count,
                      count == 1 ? "" : "s");
    return try_platform(egl, "EGL_EXT_platform_device", EGL_PLATFORM_DEVICE_EXT, devices[index],
                        problem);
}

bool egl_open(Egl *egl, const DriverChoice *choice, Text *problem)
{
    if (!load_library(egl, choice->library, problem))
        return false;
    if (choice->device != NO_OBJECT)
        return try_device(egl, choice->device, problem);

    snprintf(egl->platform, sizeof egl->platform, "surfaceless platform");
    if (try_platform(egl, "EGL_MESA_platform_surfaceless", EGL_PLATFORM_SURFACELESS_MESA,
                     EGL_DEFAULT_DISPLAY, problem))
        return true;
    EGLDeviceEXT devices[MAX_DEVICES];
    const int count = find_devices(egl, devices);
    for (int i = 0; i == 0 || i < count; i++)
        if (try_device(egl, i, problem))
            return true;
    snprintf(egl->platform, sizeof egl->platform, "default display");
    return try_display(egl, egl->GetDisplay(EGL_DEFAULT_DISPLAY), problem);
}

void egl_close(Egl *egl)
{
    egl_end_context(egl);
    egl->Terminate(egl->display);
    egl->display = EGL_NO_DISPLAY;
}

/* A driver may give any later compatible version, but need not: so ask for the newest first. */
static EGLContext create_context(const Egl *egl, Api api, EGLConfig config)
{
    static const struct {
        Api api;
        EGLint major, minor;
    } requests[] = {{API_ES2, 2, 0},    {API_ES3, 3, 2},   {API_ES3, 3, 1},  {API_ES3, 3, 0},
                    {API_CORE, 4, 6},   {API_CORE, 4, 5},  {API_CORE, 4, 4}, {API_CORE, 4, 3},
                    {API_CORE, 4, 2},   {API_CORE, 4, 1},  {API_CORE, 4, 0}, {API_CORE, 3, 3},
                    {API_COMPAT, 2, 1}, {API_COMPAT, 0, 0}};
    EGLContext context = EGL_NO_CONTEXT;
    for (int i = 0; i < COUNT(requests) && context == EGL_NO_CONTEXT; i++) {
        /* The core profile is the default from 3.2 on. Plain EGL 1.4 knows no minor version, and
         * for desktop GL no version at all. */
        const EGLint attributes[] = {
            requests[i].major ? EGL_CONTEXT_MAJOR_VERSION : EGL_NONE, requests[i].major,
            requests[i].minor ? EGL_CONTEXT_MINOR_VERSION : EGL_NONE, requests[i].minor, EGL_NONE};
        if (requests[i].api == api)
            context = egl->CreateContext(egl->display, config, EGL_NO_CONTEXT, attributes);
    }
    return context;
}

bool egl_start_context(Egl *egl, Api api, Text *problem)
{
    static const EGLint renderable[API_COUNT] = {EGL_OPENGL_ES2_BIT, EGL_OPENGL_ES3_BIT,
                                                 EGL_OPENGL_BIT, EGL_OPENGL_BIT};
    static const EGLint size[] = {EGL_WIDTH, FRAME_SIZE, EGL_HEIGHT, FRAME_SIZE, EGL_NONE};
    EGLConfig config = find_config(egl, renderable[api]);
    if (!config || !egl->BindAPI(apis[api].es ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return refuse(problem, "EGL does not offer this API on an RGBA8 pbuffer");

    const char *failed = NULL;
    egl->context = create_context(egl, api, config);
    if (egl->context != EGL_NO_CONTEXT)
        egl->surface = egl->CreatePbufferSurface(egl->display, config, size);
    if (egl->context == EGL_NO_CONTEXT)
        failed = "eglCreateContext";
    else if (egl->surface == EGL_NO_SURFACE)
        failed = "eglCreatePbufferSurface";
    else if (!egl->MakeCurrent(egl->display, egl->surface, egl->surface, egl->context))
        failed = "eglMakeCurrent";
    if (!failed)
        return true;
    text_add(problem, "%s failed with 0x%04X", failed, (unsigned)egl->GetError());
    egl_end_context(egl);
    return false;
}

void egl_end_context(Egl *egl)
{
    if (egl->context == EGL_NO_CONTEXT)
        return;
    egl->MakeCurrent(egl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    egl->DestroyContext(egl->display, egl->context);
    if (egl->surface != EGL_NO_SURFACE)
        egl->DestroySurface(egl->display, egl->surface);
    egl->context = EGL_NO_CONTEXT;
    egl->surface = EGL_NO_SURFACE;
}

bool list_devices(const char *library, Text *out)
{
    Egl egl;
    EGLDeviceEXT devices[MAX_DEVICES];
    if (!load_library(&egl, library, out))
        return false;
    const int count = find_devices(&egl, devices);
    if (!count)
        text_add(out, "This EGL lists no devices, so --device cannot be used.\n");
    for (int device = 0; device < count; device++) {
        Text problem = {0};
        Driver *driver = driver_open(&(DriverChoice){library, device}, &problem);
        const ContextInfo *info = NULL;
        for (Api api = 0; driver && api < API_COUNT && !(info && info->available); api++)
            info = driver_use(driver, api);
        if (!driver)
            text_add(out, "%d: unusable: %s", device, text_string(&problem));
        else if (info->available)
            text_add(out, "%d: %s, %s\n", device, info->renderer, info->version);
        else
            text_add(out, "%d: unusable: %s\n", device, info->problem);
        driver_close(driver);
        text_free(&problem);
    }
    return true;
}
