/* From version 3.0 on, a depth texture alone is a combination that must work. */
static void check_framebuffer(void)
{
    const char *version = GL(char *, glGetString, int)(0x1F02 /* VERSION */);
    const int ext =
        *version == '2' && !strstr(GL(char *, glGetString, int)(0x1F03 /* EXTENSIONS */), "ARB_framebuffer_object");
    const int status =
        (ext ? GL(int, glCheckFramebufferStatusEXT, int) : GL(int, glCheckFramebufferStatus, int))(0x8D40);
    if (status == 0x8CDD /* UNSUPPORTED */ && version[strcspn(version, "0123456789")] < '3')
        unsupported("needs a framebuffer with only a depth texture");
    else if (status != 0x8CD5 /* COMPLETE */)
        fail("expected a complete depth framebuffer, observed status 0x%04X", status);
}
