static void *display, *config, *surface, *context;

static void make_context(EGLenum api, EGLint renderable, EGLint surface_type)
{
    EGLint wanted[] = {EGL_SURFACE_TYPE, surface_type, EGL_RENDERABLE_TYPE, renderable, EGL_ALPHA_SIZE, 8, EGL_NONE};
    EGLint size[] = {EGL_WIDTH, FRAME_SIZE, EGL_HEIGHT, FRAME_SIZE, EGL_NONE}, count = 0, bits = 0;
    EGLConfig configs[256];
    if (EGL(eglInitialize)(display = open_display(), NULL, NULL) && EGL(eglBindAPI)(api))
        EGL(eglChooseConfig)(display, wanted, configs, 256, &count);
    for (int i = 0; i < count && bits != 32; i++)
        EGL(eglGetConfigAttrib)(display, config = configs[i], EGL_BUFFER_SIZE, &bits);
    surface = surface_type ? EGL(eglCreatePbufferSurface)(display, config, size) : EGL_NO_SURFACE;
    context = EGL(eglCreateContext)(display, config, EGL_NO_CONTEXT, version);
    if (!context || !EGL(eglMakeCurrent)(display, surface, surface, context))
        unsupported("EGL gives no such context");
    puts(GL(char *, glGetString, int)(0x1F01 /* RENDERER */));
}
