static void query_block_size(int program, int storage, int *answer)
{
    int size = 0x9303; /* BUFFER_DATA_SIZE */
    if (storage)
        GL(void, glGetProgramResourceiv, int, int, int, int, int *, int, void *, int *)
    (program, 0x92E6 /* SHADER_STORAGE_BLOCK */, 0, 1, &size, 1, NULL, answer);
    else GL(void, glGetActiveUniformBlockiv, int, int, int, int *)(program, 0, 0x8A40 /* UNIFORM_BLOCK_DATA_SIZE */,
                                                                   answer);
}
