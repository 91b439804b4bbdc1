#define CLIENT_HAS(name)                                                                                               \
    (EGL(eglQueryString)(NULL, EGL_EXTENSIONS) && strstr(EGL(eglQueryString)(NULL, EGL_EXTENSIONS), name))
#define GET_DISPLAY(name) GL(void *, name, int, void *, void *)
#define get_platform_display                                                                                           \
    (CLIENT_HAS("_platform_base") ? GET_DISPLAY(eglGetPlatformDisplayEXT) : GET_DISPLAY(eglGetPlatformDisplay))
