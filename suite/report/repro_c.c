/* A reproducer as one C file that needs only EGL. */
#include "suite/report/literals.h"
#include "suite/report/repro_formats.h"
#include "suite/report/repro_pieces.h"

#include <stdlib.h>
#include <string.h>

static void add_heading(Text *out, const Repro *repro)
{
    text_add(out, "/*");
    add_background(out, " * ", repro);
    text_add(out,
             " * `cc repro.c %s && ./a.out` exits with 0 if all is right, 1 if a result is wrong, "
             "and 2 if it cannot run. */\n",
             repro->egl_library ? "-ldl" : "-lEGL");
}

/* A reproducer is built and run in another folder. */
static void define_path(Text *out, const char *name, const char *path)
{
    char *absolute = strchr(path, '/') ? realpath(path, NULL) : NULL;
    text_add(out, "#define %s ", name);
    add_c_string(out, absolute ? absolute : path, strlen(absolute ? absolute : path));
    text_add(out, "\n");
    free(absolute);
}

static void add_set_up(Text *out, const Repro *repro)
{
    static const char *const displays[PLATFORM_COUNT] = {[PLATFORM_ANY] = "repro_on_surfaceless",
                                                         [PLATFORM_SURFACELESS] =
                                                             "repro_on_surfaceless",
                                                         [PLATFORM_DEVICE] = "repro_on_device",
                                                         [PLATFORM_DEFAULT] = "repro_on_default",
                                                         [PLATFORM_GBM] = "repro_on_gbm"};
    const Approach *approach = &repro->approach;
    add_piece(out, "repro_prelude");
    if (repro->egl_library || *approach->gl_library || approach->platform == PLATFORM_GBM)
        add_piece(out, "repro_library");
    if (repro->egl_library)
        define_path(out, "EGL_LIBRARY", repro->egl_library);
    add_piece(out, repro->egl_library ? "repro_egl_opened" : "repro_egl_linked");
    if (*approach->gl_library)
        define_path(out, "GL_LIBRARY", approach->gl_library);
    add_piece(out, *approach->gl_library ? "repro_gl_opened" : "repro_gl_from_egl");
    if (approach->platform == PLATFORM_DEVICE)
        text_add(out, "#define DEVICE %d\n", approach->device);
    if (approach->platform == PLATFORM_GBM)
        define_path(out, "DRM_NODE", approach->drm_node);
    add_piece(out, displays[approach->platform]);
}

static void add_version(Text *out, const Reproduction *reproduction)
{
    const Scene *scene = reproduction->scene;
    /* The suite asks for no more on the legacy APIs, and takes the version that it gets. */
    const int version = apis[scene->api].legacy
                            ? apis[scene->api].lowest
                            : least_version(&reproduction->repro->caps, scene_needs(scene));
    text_add(out, "static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, %d, ", version / 10);
    if (version % 10)
        text_add(out, "EGL_CONTEXT_MINOR_VERSION, %d, ", version % 10);
    text_add(out, "EGL_NONE};");
}

/* So that a driver is not blamed for what it never offered. */
static void add_requirements(Text *helpers, Text *out, const Caps *caps, Features needs)
{
    const int version = least_version(caps, needs);
    if (needs & NEEDS(TRUE_ES2))
        text_add(out, "    require_version(20, 20);\n");
    else if (apis[caps->api].legacy && version > apis[caps->api].lowest)
        text_add(out, "    require_version(%d, 99);\n", version);
    if (out->length)
        add_piece(helpers, "repro_version");

    const size_t before = out->length;
    if (needs & NEEDS(LIMITED_NPOT))
        text_add(out, "    if (has_extension(\"OES_texture_npot\") || "
                      "has_extension(\"non_power_of_two\"))\n"
                      "        unsupported(\"the driver can repeat textures of any size\");\n");
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        const char *name = caps->extension[feature];
        if ((needs & FEATURE_BIT(feature)) && name && !strstr(text_string(out), name))
            text_add(out, "    if (!has_extension(\"%s\")) unsupported(\"the driver lacks %s\");\n",
                     name, name);
    }
    if (out->length > before)
        add_piece(helpers, caps->api == API_CORE ? "repro_extension_core" : "repro_extension_list");
}

static void add_helpers(Text *out, const bool used[FUNCTION_LIMIT])
{
    if (used[FN_hand_over])
        add_piece(out, "repro_second_context");
    for (Function function = 0; function < FUNCTION_LIMIT; function++) {
        const FunctionInfo *row = &function_rows[function];
        if (used[function] && *row->basis)
            add_piece(out, row->basis);
        if (used[function] && row->kind == HELPER)
            add_piece(out, row->name);
    }
}

bool write_c_reproducer(Text *out, const Reproduction *reproduction, Text *obstacle)
{
    (void)obstacle;
    static const char *const contexts[API_COUNT] = {
        "EGL_OPENGL_ES_API, EGL_OPENGL_ES2_BIT", "EGL_OPENGL_ES_API, EGL_OPENGL_ES3_BIT",
        "EGL_OPENGL_API, EGL_OPENGL_BIT", "EGL_OPENGL_API, EGL_OPENGL_BIT"};
    const Repro *repro = reproduction->repro;
    CaseInC code = put_case_in_c(reproduction);
    Text requirements = {0};
    add_heading(out, repro);
    add_set_up(out, repro);
    text_add(out, "%.*s };\n", (int)code.enums.length - 1, code.enums.data);
    add_version(out, reproduction);
    add_piece(out, "repro_context");
    add_requirements(out, &requirements, &repro->caps, scene_needs(reproduction->scene));
    if (!repro->approach.pbuffer) {
        add_piece(out, "repro_frame");
        text_add(&requirements, "    make_frame();\n");
    }
    add_piece(out, "repro_expect");
    add_helpers(out, code.used);
    text_add(out, "\n/* The case itself starts here. */\n%s\nint main(void)\n{\n",
             text_string(&code.data));
    text_add(out, "    make_context(%s, %s);\n%s%s\n%s\n\n%s    return wrong != 0;\n}\n",
             contexts[reproduction->scene->api], repro->approach.pbuffer ? "EGL_PBUFFER_BIT" : "0",
             text_string(&requirements), code.functions.data, code.variables.data,
             code.statements.data);
    text_free(&requirements);
    case_in_c_free(&code);
    return true;
}
