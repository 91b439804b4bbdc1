static void load_spirv(int shader, const char *hexadecimal)
{
    static unsigned words[1 << 22];
    int count = 0;
    for (char *at = (char *)hexadecimal; count < 1 << 22 && *(at += strspn(at, " \n"));)
        words[count++] = (unsigned)strtoul(at, &at, 16);
    GL(void, glShaderBinary, int, int *, int, void *, int)(1, &shader, 0x9551 /* SPIR_V */, words, 4 * count);
    if (strncmp(GL(char *, glGetString, int)(0x1F02 /* VERSION */), "4.6", 3) >= 0)
        GL(void, glSpecializeShader, int, const char *, int, void *, void *)(shader, "main", 0, NULL, NULL);
    else
        GL(void, glSpecializeShaderARB, int, const char *, int, void *, void *)(shader, "main", 0, NULL, NULL);
}
