static EGLDisplay open_display(void)
{
    void *devices[32];
    int count = 0;
    if (!CLIENT_HAS("_platform_device") || !GL(int, eglQueryDevicesEXT, int, void **, int *)(32, devices, &count) ||
        count <= DEVICE)
        unsupported("EGL lists no such device");
    return get_platform_display(0x313F /* DEVICE */, devices[DEVICE], NULL);
}
