static void write_mapped_whole(int target, int size, const void *data)
{
    void *mapped = GL(void *, glMapBuffer, int, int)(target, 0x88B9 /* WRITE_ONLY */);
    if (mapped)
        memcpy(mapped, data, (size_t)size);
    if (!mapped || !GL(unsigned char, glUnmapBuffer, int)(target))
        fail("expected the buffer to be %s, observed a refusal", mapped ? "unmapped" : "mapped");
}
