#define find_function EGL(eglGetProcAddress)
