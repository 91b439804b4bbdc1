#define open_display() (CLIENT_HAS("_platform_surfaceless") ? get_platform_display(0x31DD, 0, 0) : EGL_NO_DISPLAY)
