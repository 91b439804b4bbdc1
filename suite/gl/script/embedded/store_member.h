/* Writes a member of the bound buffer where the driver says that it is. A storage block lists only the first of
 * an outermost array of structs, and `outer` counts from there (OpenGL 4.6, 7.3.1.1). */
static void store_member(int program, int storage, int outer, const char *name, int element, int vectors, int width,
                         const void *data)
{
    const intptr_t offset = member_property(program, storage, name, storage ? 0x92FC : 0x8A3B);
    const intptr_t array_stride = member_property(program, storage, name, storage ? 0x92FE : 0x8A3C);
    const intptr_t matrix_stride = member_property(program, storage, name, storage ? 0x92FF : 0x8A3D);
    const intptr_t outer_stride = outer ? member_property(program, 1, name, 0x930D /* TOP_LEVEL_ARRAY_STRIDE */) : 0;
    const intptr_t start = offset + outer * outer_stride + element * array_stride;
    const int target = storage ? 0x90D2 /* SHADER_STORAGE_BUFFER */ : 0x8A11 /* UNIFORM_BUFFER */;
    if (offset < 0)
        fail("expected %s to be an active uniform, observed none", name);
    for (intptr_t i = 0; i < vectors && offset >= 0; i++)
        GL(void, glBufferSubData, int, intptr_t, intptr_t,
           const void *)(target, start + i * matrix_stride, (intptr_t)4 * width, (const char *)data + 4 * i * width);
}
