static void (*find_function(const char *name))(void)
{
    return SYMBOL(GL_LIBRARY, name) ? SYMBOL(GL_LIBRARY, name) : EGL(eglGetProcAddress)(name);
}
