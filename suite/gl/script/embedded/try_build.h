static void try_build(const struct source *source, int *built)
{
    const int program = GL(int, glCreateProgram, void)();
    *built = compile_and_link(program, source);
    GL(void, glDeleteProgram, int)(program);
}
