static void build_program(int *program, const struct source *source)
{
    if (!compile_and_link(*program = GL(int, glCreateProgram, void)(), source))
        fail("expected the program to build, but %s", build_log);
}
