#include <fcntl.h>

static EGLDisplay open_display(void)
{
    void *device = ((void *(*)(int))SYMBOL("libgbm.so.1", "gbm_create_device"))(open(DRM_NODE, O_RDWR));
    if (!device)
        unsupported("no GBM device on " DRM_NODE);
    return GL(void *, eglGetPlatformDisplayEXT, int, void *, void *)(0x31D7 /* GBM */, device, NULL);
}
