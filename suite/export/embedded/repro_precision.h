static void require_precision(int type, int least_bits, int least_range)
{
    int range[2] = {0}, bits = 0;
    GL(void, glGetShaderPrecisionFormat, int, int, int *, int *)(0x8B30 /* FRAGMENT_SHADER */, type, range, &bits);
    if (bits < least_bits || range[0] < least_range || range[1] < least_range)
        unsupported("fragment shaders have less precision than these probes need");
}
