static void write_mapped(int target, int offset, int size, int access, const void *data)
{
    void *mapped = GL(void *, glMapBufferRange, int, intptr_t, intptr_t, int)(target, offset, size, access);
    if (mapped)
        memcpy(mapped, data, (size_t)size);
    if (mapped && (access & 0x10 /* MAP_FLUSH_EXPLICIT_BIT */))
        GL(void, glFlushMappedBufferRange, int, intptr_t, intptr_t)(target, 0, size);
    if (!mapped || !GL(unsigned char, glUnmapBuffer, int)(target))
        fail("expected the buffer to be %s, observed a refusal", mapped ? "unmapped" : "mapped");
}
