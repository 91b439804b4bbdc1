#include "suite/report/repro_support.h"

const char repro_prelude[] =
    "#define EGL_NO_X11\n"
    "#include <EGL/egl.h>\n"
    "#include <stdint.h>\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#include <string.h>\n"
    "\n"
    "/* GL comes through eglGetProcAddress, so that no GL header or library is needed. */\n"
    "#define GL(result, name, ...) ((result (*)(__VA_ARGS__))eglGetProcAddress(#name))\n"
    "#define glGetError GL(int, glGetError, void)\n"
    "#define glGetUniformLocation GL(int, glGetUniformLocation, int, const char *)\n";

const char repro_context[] =
    "static int wrong;\n"
    "\n"
    "static void expect_no_error(void)\n"
    "{\n"
    "    const int error = glGetError();\n"
    "    if (error) {\n"
    "        printf(\"WRONG: expected no GL error, observed 0x%04X\\n\", error);\n"
    "        exit(1);\n"
    "    }\n"
    "}\n"
    "\n"
    "/* The surfaceless platform, else a device, else the default display. */\n"
    "static EGLDisplay open_display(int device)\n"
    "{\n"
    "    EGLDisplay (*get)(EGLenum, void *, const EGLint *) =\n"
    "        GL(EGLDisplay, eglGetPlatformDisplayEXT, EGLenum, void *, const EGLint *);\n"
    "    unsigned (*list)(int, void **, int *) = GL(unsigned, eglQueryDevicesEXT, int, void **, "
    "int *);\n"
    "    void *devices[32];\n"
    "    int count = 0;\n"
    "    EGLDisplay display = get && device < 0 ? get(0x31DD, EGL_DEFAULT_DISPLAY, NULL) : NULL;\n"
    "    if (display && eglInitialize(display, NULL, NULL))\n"
    "        return display;\n"
    "    if (get && list && list(32, devices, &count))\n"
    "        for (int i = device < 0 ? 0 : device; i < count; i++)\n"
    "            if (eglInitialize(display = get(0x313F, devices[i], NULL), NULL, NULL))\n"
    "                return display;\n"
    "    eglInitialize(display = eglGetDisplay(EGL_DEFAULT_DISPLAY), NULL, NULL);\n"
    "    return display;\n"
    "}\n"
    "\n"
    "static void make_context(int device, EGLenum api, int renderable, int version, int size)\n"
    "{\n"
    "    const EGLDisplay display = open_display(device);\n"
    "    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, "
    "renderable,\n"
    "                             EGL_RED_SIZE, 8, EGL_ALPHA_SIZE, 8, EGL_NONE};\n"
    "    const EGLint versions[] = {EGL_CONTEXT_MAJOR_VERSION, version / 10,\n"
    "                               version % 10 ? EGL_CONTEXT_MINOR_VERSION : EGL_NONE, version % "
    "10,\n"
    "                               EGL_NONE};\n"
    "    const EGLint sizes[] = {EGL_WIDTH, size, EGL_HEIGHT, size, EGL_NONE};\n"
    "    EGLConfig configs[256];\n"
    "    EGLint count = 0, red = 0;\n"
    "    eglBindAPI(api);\n"
    "    eglChooseConfig(display, wanted, configs, 256, &count);\n"
    "    for (int i = 0; i < count; i++) {\n"
    "        if (!eglGetConfigAttrib(display, configs[i], EGL_RED_SIZE, &red) || red != 8)\n"
    "            continue;\n"
    "        const EGLSurface surface = eglCreatePbufferSurface(display, configs[i], sizes);\n"
    "        const EGLContext context = eglCreateContext(display, configs[i], NULL, versions);\n"
    "        if (!context || !eglMakeCurrent(display, surface, surface, context))\n"
    "            break;\n"
    "        const char *(*string)(int) = GL(const char *, glGetString, int);\n"
    "        printf(\"%s, %s\\n\", string(0x1F01 /* RENDERER */), string(0x1F02 /* VERSION */));\n"
    "        fflush(stdout);\n"
    "        return;\n"
    "    }\n"
    "    fprintf(stderr, \"cannot make a context of version %d.%d\\n\", version / 10, version % "
    "10);\n"
    "    exit(2);\n"
    "}\n";

const char repro_version_check[] =
    "static void require_version(int lowest, int highest)\n"
    "{\n"
    "    const char *text = GL(const char *, glGetString, int)(0x1F02 /* VERSION */);\n"
    "    const int version = (int)(10 * atof(text + strcspn(text, \"0123456789\")) + 0.5);\n"
    "    if (version < lowest || version > highest) {\n"
    "        fprintf(stderr, \"cannot run: the case is not for this version\\n\");\n"
    "        exit(2);\n"
    "    }\n"
    "}\n";

const char repro_extension_check[] =
    "static void require_extension(const char *name)\n"
    "{\n"
    "    const char *list = GL(const char *, glGetString, int)(0x1F03 /* EXTENSIONS */);\n"
    "    const size_t length = strlen(name);\n"
    "    for (const char *at = list; at && (at = strstr(at, name)); at += length)\n"
    "        if (!at[length] || at[length] == ' ')\n"
    "            return;\n"
    "    int count = 0;\n"
    "    if (glGetError()) /* the core profile lists them one by one */\n"
    "        GL(void, glGetIntegerv, int, int *)(0x821D /* NUM_EXTENSIONS */, &count);\n"
    "    for (int i = 0; i < count; i++)\n"
    "        if (!strcmp(GL(const char *, glGetStringi, int, int)(0x1F03, i), name))\n"
    "            return;\n"
    "    fprintf(stderr, \"cannot run: the driver lacks %s\\n\", name);\n"
    "    exit(2);\n"
    "}\n";

const char repro_limited_npot_check[] =
    "    const char *offered = GL(const char *, glGetString, int)(0x1F03 /* EXTENSIONS */);\n"
    "    if (strstr(offered, \"OES_texture_npot\") || strstr(offered, \"non_power_of_two\")) {\n"
    "        fprintf(stderr, \"cannot run: the driver can repeat textures of any size\\n\");\n"
    "        return 2;\n"
    "    }\n";

const char repro_pixel_check[] =
    "static unsigned char frame[FRAME_SIZE][FRAME_SIZE][4];\n"
    "\n"
    "/* The shader wrote ZERO_BYTE + scale * result. `legal` has a low and a high for each "
    "component. */\n"
    "static void check_pixel(int x, int y, int scale, int count, const double *legal, const char "
    "*text)\n"
    "{\n"
    "    int right = 1;\n"
    "    printf(\"%s, observed\", text);\n"
    "    for (int i = 0; i < count; i++) {\n"
    "        const double result = (frame[y][x][i] - ZERO_BYTE) / (double)scale, slack = 1.5 / "
    "scale;\n"
    "        right &= result >= legal[2 * i] - slack && result <= legal[2 * i + 1] + slack;\n"
    "        printf(\" %.3g\", result);\n"
    "    }\n"
    "    puts(right ? \": right\" : \": WRONG\");\n"
    "    wrong += !right;\n"
    "}\n";

const char repro_answer_check[] =
    "/* Queries leave their answers here. */\n"
    "static struct {\n"
    "    int integer[4];\n"
    "    float real[4];\n"
    "} answer = {{-1}, {-1}};\n"
    "\n"
    "static void check_answer(double observed, double low, double high, const char *text)\n"
    "{\n"
    "    const int right = observed >= low && observed <= high;\n"
    "    printf(observed >= 0x200 ? \"%s, observed 0x%04X\" : \"%s, observed %d\", text, "
    "(int)observed);\n"
    "    puts(right ? \": right\" : \": WRONG\");\n"
    "    wrong += !right;\n"
    "    answer.integer[0] = -1;\n"
    "    answer.real[0] = -1;\n"
    "}\n";

static const char link_text[] =
    "struct source {\n"
    "    struct { int type; const char *text; } shaders[6];\n"
    "    const char *attributes[12];\n"
    "};\n"
    "\n"
    "/* 0 if it does not compile or link. */\n"
    "static int link_program(const struct source *source)\n"
    "{\n"
    "    const int program = GL(int, glCreateProgram, void)();\n"
    "    char log[4096] = \"\";\n"
    "    int built = 1;\n"
    "    for (int i = 0; built && source->shaders[i].text; i++) {\n"
    "        const int shader = GL(int, glCreateShader, int)(source->shaders[i].type);\n"
    "        GL(void, glShaderSource, int, int, const char *const *, void *)\n"
    "            (shader, 1, &source->shaders[i].text, NULL);\n"
    "        GL(void, glCompileShader, int)(shader);\n"
    "        GL(void, glGetShaderiv, int, int, int *)(shader, 0x8B81 /* COMPILE_STATUS */, "
    "&built);\n"
    "        GL(void, glGetShaderInfoLog, int, int, void *, char *)(shader, sizeof log, NULL, "
    "log);\n"
    "        GL(void, glAttachShader, int, int)(program, shader);\n"
    "    }\n"
    "    if (built) {\n"
    "        for (int i = 0; source->attributes[i]; i++)\n"
    "            GL(void, glBindAttribLocation, int, int, const char *)(program, i, "
    "source->attributes[i]);\n"
    "        GL(void, glLinkProgram, int)(program);\n"
    "        GL(void, glGetProgramiv, int, int, int *)(program, 0x8B82 /* LINK_STATUS */, "
    "&built);\n"
    "        GL(void, glGetProgramInfoLog, int, int, void *, char *)(program, sizeof log, NULL, "
    "log);\n"
    "    }\n"
    "    if (!built)\n"
    "        puts(log);\n"
    "    return built ? program : 0;\n"
    "}\n";

static const char member_text[] =
    "static int member_property(int program, int storage, const char *name, int property)\n"
    "{\n"
    "    int index = -1, value = -1;\n"
    "    if (storage) {\n"
    "        const int variable = 0x92E5; /* BUFFER_VARIABLE */\n"
    "        index = GL(int, glGetProgramResourceIndex, int, int, const char *)(program, variable, "
    "name);\n"
    "        if (index != -1)\n"
    "            GL(void, glGetProgramResourceiv, int, int, int, int, int *, int, void *, int *)\n"
    "                (program, variable, index, 1, &property, 1, NULL, &value);\n"
    "        return value;\n"
    "    }\n"
    "    GL(void, glGetUniformIndices, int, int, const char **, int *)(program, 1, &name, "
    "&index);\n"
    "    if (index != -1)\n"
    "        GL(void, glGetActiveUniformsiv, int, int, int *, int, int *)\n"
    "            (program, 1, &index, property, &value);\n"
    "    return value;\n"
    "}\n";

static const struct {
    const char *shared, *text;
} helper_texts[FUNCTION_LIMIT] = {
    [FN_build_program] =
        {link_text, "static void build_program(int *program, const struct source *source)\n"
                    "{\n"
                    "    if (!(*program = link_program(source))) {\n"
                    "        puts(\"WRONG: expected the program to build, observed an error\");\n"
                    "        exit(1);\n"
                    "    }\n"
                    "}\n"},
    [FN_try_build] = {link_text, "static void try_build(const struct source *source)\n"
                                 "{\n"
                                 "    answer.integer[0] = link_program(source) != 0;\n"
                                 "}\n"},
    [FN_check_framebuffer] =
        {NULL,
         "static void check_framebuffer(void)\n"
         "{\n"
         "    const int status = GL(int, glCheckFramebufferStatus, int)(0x8D40);\n"
         "    if (status != 0x8CD5) {\n"
         "        printf(\"WRONG: expected a complete framebuffer, observed 0x%04X\\n\", status);\n"
         "        exit(1);\n"
         "    }\n"
         "}\n"},
    [FN_store_member] =
        {member_text,
         "/* Writes a member of the bound uniform buffer where the driver says that it is. */\n"
         "static void store_member(int program, const char *name, int element, int vectors, int "
         "width,\n"
         "                         const float *data)\n"
         "{\n"
         "    const int offset = member_property(program, 0, name, 0x8A3B /* OFFSET */) +\n"
         "                       member_property(program, 0, name, 0x8A3C /* ARRAY_STRIDE */) * "
         "element;\n"
         "    const int stride = member_property(program, 0, name, 0x8A3D /* MATRIX_STRIDE */);\n"
         "    for (int i = 0; i < vectors; i++)\n"
         "        GL(void, glBufferSubData, int, intptr_t, intptr_t, const void *)\n"
         "            (0x8A11 /* UNIFORM_BUFFER */, offset + i * stride, 4 * width, data + i * "
         "width);\n"
         "}\n"},
    [FN_query_sampler_type] =
        {NULL, "static void query_sampler_type(int program, const char *wanted)\n"
               "{\n"
               "    char name[64] = \"\";\n"
               "    int count = 0, size = 0;\n"
               "    GL(void, glGetProgramiv, int, int, int *)(program, 0x8B86 /* ACTIVE_UNIFORMS "
               "*/, &count);\n"
               "    for (int i = 0; i < count && strcmp(name, wanted) != 0; i++)\n"
               "        GL(void, glGetActiveUniform, int, int, int, void *, int *, int *, char *)\n"
               "            (program, i, sizeof name, NULL, &size, answer.integer, name);\n"
               "}\n"},
    [FN_query_member] =
        {member_text,
         "static void query_member(int program, int storage, const char *name, int property)\n"
         "{\n"
         "    answer.integer[0] = member_property(program, storage, name, property);\n"
         "}\n"},
    [FN_query_block_size] =
        {NULL,
         "static void query_block_size(int program, int storage)\n"
         "{\n"
         "    int size = 0x9303; /* BUFFER_DATA_SIZE */\n"
         "    if (storage)\n"
         "        GL(void, glGetProgramResourceiv, int, int, int, int, int *, int, void *, int *)\n"
         "            (program, 0x92E6 /* SHADER_STORAGE_BLOCK */, 0, 1, &size, 1, NULL, "
         "answer.integer);\n"
         "    else\n"
         "        GL(void, glGetActiveUniformBlockiv, int, int, int, int *)\n"
         "            (program, 0, 0x8A40 /* UNIFORM_BLOCK_DATA_SIZE */, answer.integer);\n"
         "}\n"},
};

void write_helper_texts(Text *out, const bool used[FUNCTION_LIMIT])
{
    for (Function helper = FIRST_HELPER; helper < FUNCTION_LIMIT; helper++) {
        if (!used[helper] || !helper_texts[helper].text)
            continue;
        const char *shared = helper_texts[helper].shared;
        for (Function earlier = FIRST_HELPER; earlier < helper; earlier++)
            shared = used[earlier] && helper_texts[earlier].shared == shared ? NULL : shared;
        text_add(out, "%s%s\n%s", shared ? "\n" : "", shared ? shared : "",
                 helper_texts[helper].text);
    }
}
