static int has_extension(const char *name)
{
    int count = 0;
    GL(void, glGetIntegerv, int, int *)(0x821D /* NUM_EXTENSIONS */, &count);
    while (count && strcmp(GL(char *, glGetStringi, int, int)(0x1F03 /* EXTENSIONS */, count - 1), name) != 0)
        count--;
    return count;
}
