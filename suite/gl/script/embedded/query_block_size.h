static void query_block_size(int program, int storage, const char *name, int *answer)
{
    const int blocks = 0x92E6; /* SHADER_STORAGE_BLOCK */
    int size = 0x9303;         /* BUFFER_DATA_SIZE */
    const int index = storage ? GL(int, glGetProgramResourceIndex, int, int, const char *)(program, blocks, name)
                              : GL(int, glGetUniformBlockIndex, int, const char *)(program, name);
    if (storage)
        GL(void, glGetProgramResourceiv, int, int, int, int, int *, int, void *, int *)(program, blocks, index, 1,
                                                                                        &size, 1, NULL, answer);
    else
        GL(void, glGetActiveUniformBlockiv, int, int, int, int *)(program, index, 0x8A40 /* UNIFORM_BLOCK_DATA_SIZE */,
                                                                  answer);
}
