static EGLDisplay open_display(void)
{
    void *devices[32];
    int count = 0;
    if (!GL(int, eglQueryDevicesEXT, int, void **, int *)(32, devices, &count) || count <= DEVICE)
        unsupported("EGL lists no such device");
    return GL(void *, eglGetPlatformDisplayEXT, int, void *, void *)(0x313F /* DEVICE */, devices[DEVICE], NULL);
}
