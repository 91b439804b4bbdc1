static int has_extension(const char *name)
{
    const char *at = GL(char *, glGetString, int)(0x1F03 /* EXTENSIONS */);
    while ((at = strstr(at, name)) && at[strlen(name)] > ' ')
        at++;
    return at != NULL;
}
