/* -1 if the program has no such member. */
static int member_property(int program, int storage, const char *name, int property)
{
    const int variable = 0x92E5; /* BUFFER_VARIABLE */
    int index = -1, value = -1;
    if (storage)
        index = GL(int, glGetProgramResourceIndex, int, int, const char *)(program, variable, name);
    else
        GL(void, glGetUniformIndices, int, int, const char **, int *)(program, 1, &name, &index);
    if (index != -1 && storage)
        GL(void, glGetProgramResourceiv, int, int, int, int, int *, int, void *, int *)(program, variable, index, 1,
                                                                                        &property, 1, NULL, &value);
    else if (index != -1)
        GL(void, glGetActiveUniformsiv, int, int, int *, int, int *)(program, 1, &index, property, &value);
    return value;
}
