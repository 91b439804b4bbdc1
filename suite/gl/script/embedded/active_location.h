/* -1, which glUniform* ignores, if the uniform that was declared there is not in use. */
static int active_location(int program, int location)
{
    const int uniforms = 0x92E1, properties[] = {0x930E /* LOCATION */, 0x92FB /* ARRAY_SIZE */};
    int count = 0, found[2] = {-1, 0};
    GL(void, glGetProgramInterfaceiv, int, int, int, int *)(program, uniforms, 0x92F5 /* ACTIVE_RESOURCES */, &count);
    while (count--) {
        GL(void, glGetProgramResourceiv, int, int, int, int, const int *, int, void *,
           int *)(program, uniforms, count, 2, properties, 2, NULL, found);
        if (found[0] >= 0 && location >= found[0] && location < found[0] + found[1])
            return location;
    }
    return -1;
}
