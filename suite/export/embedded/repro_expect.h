static int is_wrong(double observed, double low, double high, const char *text)
{
    printf("%s, observed %g: %s\n", text, observed, observed >= low && observed <= high ? "right" : "WRONG");
    return !(observed >= low && observed <= high);
}
