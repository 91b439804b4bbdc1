#define EGL(name) name
