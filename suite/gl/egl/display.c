/* Finds a display that needs no window system. */
#include "suite/gl/egl/display.h"

#include "suite/util/memory.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_DEVICES = 32, MAX_DRM_NODES = 8, FIRST_RENDER_NODE = 128 };

const char *const platform_names[PLATFORM_COUNT] = {"any", "surfaceless", "device", "default",
                                                    "gbm"};

static bool has_client_extension(const Egl *egl, const char *name)
{
    return egl_has_extension(egl, EGL_NO_DISPLAY, name);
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

int egl_count_devices(const Egl *egl)
{
    EGLDeviceEXT devices[MAX_DEVICES];
    return find_devices(egl, devices);
}

static bool try_display(Egl *egl, EGLDisplay display, Text *problem)
{
    EGLint major = 0, minor = 0;
    if (display == EGL_NO_DISPLAY)
        return refuse(problem, "%s: no display\n", egl->platform);
    SCOPED_TEXT lack = {};
    if (egl->Initialize(display, &major, &minor)) {
        egl->display = display;
        egl->version = 10 * major + minor;
        if (egl_can_draw(egl, &lack))
            return true;
        egl_close(egl);
    } else {
        egl_describe_error(&lack, "eglInitialize", egl->GetError());
    }
    text_add(problem, "%s: %s\n", egl->platform, text_string(&lack));
    return false;
}

static bool try_platform(Egl *egl, const char *extension, EGLenum platform, void *native,
                         Text *problem)
{
    if (!has_client_extension(egl, extension))
        return refuse(problem, "%s: no %s\n", egl->platform, extension);
    /* A platform needs this extension or EGL 1.5. With no attributes, the two calls are alike. */
    const char *name = has_client_extension(egl, "EGL_EXT_platform_base")
                           ? "eglGetPlatformDisplayEXT"
                           : "eglGetPlatformDisplay";
    const PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)egl->GetProcAddress(name);
    if (!get_display)
        return refuse(problem, "%s: no %s\n", egl->platform, name);
    return try_display(egl, get_display(platform, native, nullptr), problem);
}

static bool try_surfaceless(Egl *egl, Text *problem)
{
    snprintf(egl->platform, sizeof egl->platform, "surfaceless platform");
    egl->approach = (Approach){.platform = PLATFORM_SURFACELESS};
    return try_platform(egl, "EGL_MESA_platform_surfaceless", EGL_PLATFORM_SURFACELESS_MESA,
                        EGL_DEFAULT_DISPLAY, problem);
}

static bool try_device(Egl *egl, int index, Text *problem)
{
    EGLDeviceEXT devices[MAX_DEVICES];
    const int count = find_devices(egl, devices);
    snprintf(egl->platform, sizeof egl->platform, "device %d", index);
    egl->approach = (Approach){.platform = PLATFORM_DEVICE, .device = index};
    if (index >= count)
        return refuse(problem, "%s: EGL lists %d device%s\n", egl->platform, count,
                      count == 1 ? "" : "s");
    return try_platform(egl, "EGL_EXT_platform_device", EGL_PLATFORM_DEVICE_EXT, devices[index],
                        problem);
}

static bool try_devices(Egl *egl, Text *problem)
{
    const int count = egl_count_devices(egl);
    for (int i = 0; i == 0 || i < count; i++)
        if (try_device(egl, i, problem))
            return true;
    return false;
}

static bool try_default(Egl *egl, Text *problem)
{
    snprintf(egl->platform, sizeof egl->platform, "default display");
    egl->approach = (Approach){.platform = PLATFORM_DEFAULT};
    return try_display(egl, egl->GetDisplay(EGL_DEFAULT_DISPLAY), problem);
}

static void close_gbm(Egl *egl)
{
    if (!egl->gbm.device)
        return;
    egl->gbm.destroy(egl->gbm.device);
    close(egl->gbm.node);
    egl->gbm.device = nullptr;
}

static bool open_gbm(Egl *egl, const char *path, Text *problem)
{
    /* Some vendors put GBM into their EGL library, which then knows no other. */
    void *library =
        dlsym(egl->library, "gbm_create_device") ? egl->library : dlopen("libgbm.so.1", RTLD_NOW);
    if (!library)
        return refuse(problem, "%s: cannot load libgbm.so.1: %s\n", egl->platform, dlerror());
    void *(*create)(int node) = nullptr;
    *(void **)&create = dlsym(library, "gbm_create_device");
    *(void **)&egl->gbm.destroy = dlsym(library, "gbm_device_destroy");
    egl->gbm.node = open(path, O_RDWR | O_CLOEXEC);
    if (egl->gbm.node < 0)
        return refuse(problem, "%s: %s\n", egl->platform, strerror(errno));
    egl->gbm.device = create && egl->gbm.destroy ? create(egl->gbm.node) : nullptr;
    if (egl->gbm.device)
        return true;
    close(egl->gbm.node);
    return refuse(problem, "%s: gbm_create_device failed\n", egl->platform);
}

static bool try_gbm_device(Egl *egl, Text *problem)
{
    static const char *const extensions[] = {"EGL_MESA_platform_gbm", "EGL_KHR_platform_gbm"};
    for (int i = 0; i < COUNT(extensions); i++)
        if (has_client_extension(egl, extensions[i]))
            return try_platform(egl, extensions[i], EGL_PLATFORM_GBM_KHR, egl->gbm.device, problem);
    /* As in the example of EGL_KHR_platform_gbm, for EGL without it. */
    return try_display(egl, egl->GetDisplay((EGLNativeDisplayType)egl->gbm.device), problem);
}

static bool try_drm_node(Egl *egl, const char *path, Text *problem)
{
    snprintf(egl->platform, sizeof egl->platform, "gbm on %s", path);
    egl->approach = (Approach){.platform = PLATFORM_GBM};
    snprintf(egl->approach.drm_node, sizeof egl->approach.drm_node, "%s", path);
    if (open_gbm(egl, path, problem) && try_gbm_device(egl, problem))
        return true;
    close_gbm(egl);
    return false;
}

static bool try_render_nodes(Egl *egl, Text *problem)
{
    bool found = false;
    for (int i = 0; i < MAX_DRM_NODES; i++) {
        char path[32];
        snprintf(path, sizeof path, "/dev/dri/renderD%d", FIRST_RENDER_NODE + i);
        if (access(path, F_OK) != 0)
            continue;
        found = true;
        if (try_drm_node(egl, path, problem))
            return true;
    }
    if (!found)
        text_add(problem, "gbm: no render node in /dev/dri\n");
    return false;
}

bool egl_open(Egl *egl, Text *problem)
{
    static bool (*const routes[PLATFORM_COUNT])(Egl *,
                                                Text *) = {[PLATFORM_SURFACELESS] = try_surfaceless,
                                                           [PLATFORM_DEVICE] = try_devices,
                                                           [PLATFORM_DEFAULT] = try_default,
                                                           [PLATFORM_GBM] = try_render_nodes};
    const DriverChoice *choice = &egl->choice;
    if (choice->device != NO_OBJECT)
        return try_device(egl, choice->device, problem);
    if (choice->drm_node)
        return try_drm_node(egl, choice->drm_node, problem);
    for (Platform platform = PLATFORM_SURFACELESS; platform < PLATFORM_COUNT; platform++)
        if ((choice->platform == PLATFORM_ANY || choice->platform == platform) &&
            routes[platform](egl, problem))
            return true;
    return false;
}

void egl_close(Egl *egl)
{
    egl_end_context(egl);
    egl->Terminate(egl->display);
    egl->display = EGL_NO_DISPLAY;
    egl->lacks_es3_bit = false;
    close_gbm(egl);
}
