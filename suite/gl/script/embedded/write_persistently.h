/* The buffer stays mapped, so the draws that read it have to end first (OpenGL 4.6, 6.2). */
static void write_persistently(int target, int size, const void *data)
{
    const int access = 0xC2; /* MAP_WRITE_BIT | MAP_PERSISTENT_BIT | MAP_COHERENT_BIT */
    void *mapped = NULL;
    GL(void, glFinish, void)();
    GL(void, glGetBufferPointerv, int, int, void **)(target, 0x88BD /* BUFFER_MAP_POINTER */, &mapped);
    if (!mapped)
        mapped = GL(void *, glMapBufferRange, int, intptr_t, intptr_t, int)(target, 0, size, access);
    if (mapped)
        memcpy(mapped, data, (size_t)size);
    else
        fail("expected the buffer to be %s, observed a refusal", "mapped");
}
