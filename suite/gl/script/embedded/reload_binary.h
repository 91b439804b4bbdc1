/* Replaces the program with a new one that is loaded from its binary. */
static void reload_binary(int *program)
{
    static char binary[1 << 24];
    int length = 0, format = 0, linked = 0;
    const int saved = *program;
    GL(void, glGetProgramBinary, int, int, int *, int *, void *)(saved, sizeof binary, &length, &format, binary);
    *program = GL(int, glCreateProgram, void)();
    GL(void, glProgramBinary, int, int, void *, int)(*program, format, binary, length);
    GL(void, glDeleteProgram, int)(saved);
    GL(void, glGetProgramiv, int, int, int *)(*program, 0x8B82 /* LINK_STATUS */, &linked);
    if (!linked)
        fail("expected the context to load the program binary that it saved, observed %s", "a refusal");
}
