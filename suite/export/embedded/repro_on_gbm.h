#include <fcntl.h>

static EGLDisplay open_display(void)
{
    const char *library = SYMBOL(EGL_LIBRARY, "gbm_create_device") ? EGL_LIBRARY : "libgbm.so.1";
    void *device = ((void *(*)(int))SYMBOL(library, "gbm_create_device"))(open(DRM_NODE, O_RDWR));
    if (!device)
        unsupported("no GBM device on " DRM_NODE);
    return CLIENT_HAS("_platform_gbm") ? get_platform_display(0x31D7, device, NULL)
                                       : EGL(eglGetDisplay)((EGLNativeDisplayType)device);
}
