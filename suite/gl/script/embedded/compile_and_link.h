struct source {
    int types[6];
    const char *stages[6], *attributes[17], *texts[7];
    void (*load)(int shader, const char *text); /* unless they are GLSL */
};
static char build_log[4096];

static int compile_and_link(int program, const struct source *source)
{
    int compiled = 1, linked = 0;
    const char *text = source->texts[0];
    for (int i = 0; text && compiled;) {
        const char *next = strstr(text + 1, "// Another shader object\n");
        const int shader = GL(int, glCreateShader, int)(source->types[i]), length = next ? (int)(next - text) : -1;
        char *log = build_log + sprintf(build_log, "the %s shader does not compile:\n", source->stages[i]);
        if (!source->load)
            GL(void, glShaderSource, int, int, const void *, const int *)(shader, 1, &text, next ? &length : NULL);
        source->load ? source->load(shader, text) : GL(void, glCompileShader, int)(shader);
        compiled = 0;
        GL(void, glGetShaderiv, int, int, int *)(shader, 0x8B81 /* COMPILE_STATUS */, &compiled);
        GL(void, glGetShaderInfoLog, int, int, void *, char *)(shader, 2048, NULL, log);
        GL(void, glAttachShader, int, int)(program, shader);
        GL(void, glDeleteShader, int)(shader);
        text = next ? strchr(next, '#') : source->texts[++i];
    }
    if (!compiled)
        return 0;
    for (int i = 0; source->attributes[i]; i++)
        GL(void, glBindAttribLocation, int, int, const char *)(program, i, source->attributes[i]);
    char *log = build_log + sprintf(build_log, "the program does not link:\n");
    GL(void, glLinkProgram, int)(program);
    GL(void, glGetProgramiv, int, int, int *)(program, 0x8B82 /* LINK_STATUS */, &linked);
    GL(void, glGetProgramInfoLog, int, int, void *, char *)(program, 2048, NULL, log);
    return linked;
}
