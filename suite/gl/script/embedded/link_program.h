/* Gives the program these shaders in place of any that it has. */
static void link_program(int program, const struct source *source)
{
    int count = 0, attached[6];
    GL(void, glGetAttachedShaders, int, int, int *, int *)(program, 6, &count, attached);
    while (count > 0)
        GL(void, glDetachShader, int, int)(program, attached[--count]);
    if (!compile_and_link(program, source))
        fail("expected the program to build, but %s", build_log);
}
