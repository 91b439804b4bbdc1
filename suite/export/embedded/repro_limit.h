static int limit(int name)
{
    int value = 0;
    GL(void, glGetIntegerv, int, int *)(name, &value);
    return value;
}
