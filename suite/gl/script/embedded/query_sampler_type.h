static void query_sampler_type(int program, const char *wanted, int *answer)
{
    int count = 0;
    GL(void, glGetProgramiv, int, int, int *)(program, 0x8B86 /* ACTIVE_UNIFORMS */, &count);
    for (int i = 0; i < count; i++) {
        char name[64] = "";
        int size = 0, type = 0;
        GL(void, glGetActiveUniform, int, int, int, void *, int *, int *, char *)(program, i, sizeof name, NULL, &size,
                                                                                  &type, name);
        if (strcmp(name, wanted) == 0)
            *answer = type;
    }
}
