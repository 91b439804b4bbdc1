#define open_display() GL(void *, eglGetPlatformDisplayEXT, int, void *, void *)(0x31DD /* SURFACELESS */, 0, 0)
