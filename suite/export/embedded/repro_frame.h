/* With no pbuffer, the frame is a texture behind a framebuffer object. */
static int frame_framebuffer;

static void make_frame(void)
{
    const int texture_2d = 0x0DE1, rgba = 0x1908, target = 0x8D40 /* FRAMEBUFFER */;
    int texture = 0;
    GL(void, glGenTextures, int, int *)(1, &texture);
    GL(void, glBindTexture, int, int)(texture_2d, texture);
    USE(void, glTexImage2D, int, int, int, int, int, int, int, int, void *);
    glTexImage2D(texture_2d, 0, rgba, FRAME_SIZE, FRAME_SIZE, 0, rgba, 0x1401 /* UNSIGNED_BYTE */, NULL);
    GL(void, glBindTexture, int, int)(texture_2d, 0);
    GL(void, glGenFramebuffers, int, int *)(1, &frame_framebuffer);
    GL(void, glBindFramebuffer, int, int)(target, frame_framebuffer);
    USE(void, glFramebufferTexture2D, int, int, int, int, int);
    glFramebufferTexture2D(target, 0x8CE0 /* COLOR_ATTACHMENT0 */, texture_2d, texture, 0);
}
