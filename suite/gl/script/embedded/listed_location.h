/* -1, which glUniform* ignores, unless the program lists the uniform with a size that has this element. */
static int listed_location(int program, const char *name, int as_resource)
{
    const int uniforms = 0x92E1, array_size = 0x92FB;
    const char *end = name + strlen(name), *subscript = end[-1] == ']' ? strrchr(name, '[') : end;
    const size_t length = (size_t)(subscript - name);
    int count = 0, size = 0, type = 0;
    GL(void, glGetProgramiv, int, int, int *)(program, 0x8B86 /* ACTIVE_UNIFORMS */, &count);
    while (count--) {
        char listed[128] = "";
        if (as_resource) {
            GL(void, glGetProgramResourceName, int, int, int, int, void *, char *)(program, uniforms, count, 128, NULL,
                                                                                   listed);
            GL(void, glGetProgramResourceiv, int, int, int, int, const int *, int, void *,
               int *)(program, uniforms, count, 1, &array_size, 1, NULL, &size);
        } else {
            GL(void, glGetActiveUniform, int, int, int, void *, int *, int *, char *)(program, count, 128, NULL, &size,
                                                                                      &type, listed);
        }
        if (strncmp(listed, name, length) == 0 && (!listed[length] || strcmp(listed + length, "[0]") == 0) &&
            size > (*subscript ? strtol(subscript + 1, NULL, 10) : 0))
            return as_resource ? GL(int, glGetProgramResourceLocation, int, int, const char *)(program, uniforms, name)
                               : GL(int, glGetUniformLocation, int, const char *)(program, name);
    }
    return -1;
}
