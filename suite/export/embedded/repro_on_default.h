#define open_display() EGL(eglGetDisplay)(EGL_DEFAULT_DISPLAY)
