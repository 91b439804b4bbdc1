#define EGL(name) ((__typeof__(&name))SYMBOL(EGL_LIBRARY, #name))
