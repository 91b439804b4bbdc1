static void require_version(int lowest, int highest)
{
    const char *text = GL(char *, glGetString, int)(0x1F02 /* VERSION */);
    const int found = (int)(10 * atof(text + strcspn(text, "0123456789")) + 0.5);
    if (found < lowest || found > highest)
        unsupported("the case is not for this version");
}
