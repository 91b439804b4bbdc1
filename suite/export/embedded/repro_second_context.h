/* The second context shares its objects with the first. */
static void make_current(int second)
{
    static EGLContext sharing;
    if (!sharing)
        sharing = EGL(eglCreateContext)(display, config, context, request);
    if (!sharing || !EGL(eglMakeCurrent)(display, surface, surface, second ? sharing : context))
        fail("expected a second context, observed EGL error 0x%04X", EGL(eglGetError)());
}
