/* Goes on in the other context, once this one's commands are complete (OpenGL 4.6, 5.3.1). */
static void hand_over(int to_second, int by_fence)
{
    if (!by_fence) {
        GL(void, glFinish, void)();
        make_current(to_second);
        return;
    }
    void *fence = GL(void *, glFenceSync, int, int)(0x9117 /* SYNC_GPU_COMMANDS_COMPLETE */, 0);
    GL(void, glFlush, void)();
    make_current(to_second);
    GL(void, glWaitSync, void *, int, uint64_t)(fence, 0, UINT64_MAX /* TIMEOUT_IGNORED */);
    GL(void, glDeleteSync, void *)(fence);
}
