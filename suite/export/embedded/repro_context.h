static void *display, *config, *surface, *context;
static const EGLint *request = requests[0];

/* Returns its version, as 10 * major + minor. */
static int make_context(EGLenum api, EGLint renderable, EGLint surface_type, EGLint depth_size)
{
    EGLint wanted[] = {EGL_SURFACE_TYPE,     surface_type,   EGL_RENDERABLE_TYPE, renderable, EGL_ALPHA_SIZE,
                       surface_type ? 8 : 0, EGL_DEPTH_SIZE, depth_size,          EGL_NONE};
    EGLint size[] = {EGL_WIDTH, FRAME_SIZE, EGL_HEIGHT, FRAME_SIZE, EGL_NONE}, count = 0, bits = 0;
    EGLConfig configs[256];
    if (!EGL(eglInitialize)(display = open_display(), NULL, NULL) || !EGL(eglBindAPI)(api))
        unsupported("EGL gives no such display or API");
    if (!EGL(eglChooseConfig)(display, wanted, configs, 256, &count) &&
        api == EGL_OPENGL_ES_API) /* EGL 1.4 has no ES3_BIT */
        EGL(eglChooseConfig)(display, (wanted[3] = EGL_OPENGL_ES2_BIT, wanted), configs, 256, &count);
    for (int i = 0; i < count && bits != 32; i++)
        EGL(eglGetConfigAttrib)(display, config = configs[i], EGL_BUFFER_SIZE, &bits);
    surface = bits == 32 && surface_type ? EGL(eglCreatePbufferSurface)(display, config, size) : EGL_NO_SURFACE;
    for (int i = 0; count && !context && requests[i][0]; i++)
        context = EGL(eglCreateContext)(display, config, EGL_NO_CONTEXT, request = requests[i]);
    if (!context || (surface_type && !surface) || !EGL(eglMakeCurrent)(display, surface, surface, context))
        unsupported("EGL gives no such context");
    const char *version = GL(char *, glGetString, int)(0x1F02 /* VERSION */);
    printf("%s, %s\n", GL(char *, glGetString, int)(0x1F01 /* RENDERER */), version);
    version += strcspn(version, "0123456789");
    return 10 * (version[0] - '0') + version[2] - '0';
}
