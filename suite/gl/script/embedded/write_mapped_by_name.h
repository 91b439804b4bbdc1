static void write_mapped_by_name(int buffer, int offset, int size, const void *data)
{
    const int access = 0x12; /* MAP_WRITE_BIT | MAP_FLUSH_EXPLICIT_BIT */
    void *mapped = GL(void *, glMapNamedBufferRange, int, intptr_t, intptr_t, int)(buffer, offset, size, access);
    if (mapped) {
        memcpy(mapped, data, (size_t)size);
        GL(void, glFlushMappedNamedBufferRange, int, intptr_t, intptr_t)(buffer, 0, size);
    }
    if (!mapped || !GL(unsigned char, glUnmapNamedBuffer, int)(buffer))
        fail("expected the buffer to be %s, observed a refusal", mapped ? "unmapped" : "mapped");
}
