/* A reproducer as one C file that needs only EGL. */
#include "suite/export/formats.h"
#include "suite/export/literals.h"
#include "suite/export/preconditions.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The helpers that the suite itself runs, in gl/script/embedded, and the set-up, in
 * export/embedded. */
static const struct {
    const char *name, *text;
} pieces[] = {
#include "pieces.inc"
};

/* Adds the file NAME.h, unless `out` already has it. */
static void add_piece(Text *out, const char *name)
{
    int i = 0;
    while (i < COUNT(pieces) && strcmp(pieces[i].name, name) != 0)
        i++;
    assert(i < COUNT(pieces));
    const char *text = pieces[i].text;
    if (!strstr(text_string(out), text))
        text_add(out, "%s%s", *text == '#' ? "" : "\n", text);
}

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
    char *absolute = strchr(path, '/') ? realpath(path, nullptr) : nullptr;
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
    if (repro->egl_library || approach->platform == PLATFORM_GBM)
        define_path(out, "EGL_LIBRARY", repro->egl_library ? repro->egl_library : DEFAULT_LIBRARY);
    add_piece(out, repro->egl_library ? "repro_egl_opened" : "repro_egl_linked");
    if (*approach->gl_library)
        define_path(out, "GL_LIBRARY", approach->gl_library);
    add_piece(out, *approach->gl_library ? "repro_gl_opened" : "repro_gl_from_egl");
    if (approach->platform == PLATFORM_DEVICE)
        text_add(out, "#define DEVICE %d\n", approach->device);
    if (approach->platform == PLATFORM_GBM)
        define_path(out, "DRM_NODE", approach->drm_node);
    if (approach->platform != PLATFORM_DEFAULT)
        add_piece(out, "repro_platform");
    add_piece(out, displays[approach->platform]);
}

/* The suite's own requests, so that a driver gives both the same context. */
static void add_requests(Text *out, const Scene *scene)
{
    const Api api = scene->api;
    SCOPED_TEXT item = {};
    text_add(
        out,
        "enum { MAJOR = 0x%04X, MINOR = 0x%04X, %sEND = EGL_NONE }; /* of EGL_CONTEXT_... */\n",
        EGL_CONTEXT_MAJOR_VERSION, EGL_CONTEXT_MINOR_VERSION,
        api == API_COMPAT ? "PROFILE = 0x30FD, " : "");
    text_add(out, "static const EGLint requests[][9] = {");
    for (const ContextRequest *request = context_requests; request->api != API_COUNT; request++) {
        static const char *const names[] = {"MAJOR", "MINOR", "PROFILE"};
        EGLint attributes[MAX_CONTEXT_ATTRIBUTES];
        if (request->api != api)
            continue;
        const int count = write_request(request, attributes);
        item.length = 0;
        text_add(&item, "{");
        for (int i = 0; i < count; i += 2)
            text_add(&item, "%s, %d, ",
                     names[(attributes[i] != EGL_CONTEXT_MAJOR_VERSION) +
                           (attributes[i] == EGL_CONTEXT_OPENGL_PROFILE_MASK)],
                     attributes[i + 1]);
        text_add(&item, "%sEND},",
                 takes_route(scene, ERRORS_NO_ERROR) ? "0x31B3 /* NO_ERROR */, 1, " : "");
        add_wrapped(out, "    ", item.data);
    }
    text_add(out, " {0}};");
}

/* With the names of EXT_framebuffer_object where that is all that the driver has. */
static void add_frame(Text *out, const Caps *caps)
{
    static const Function calls[] = {FN_glGenFramebuffers, FN_glBindFramebuffer,
                                     FN_glFramebufferTexture2D};
    SCOPED_TEXT piece = {};
    add_piece(&piece, "repro_frame");
    for (const char *at = piece.data; *at;) {
        char name[MAX_FUNCTION_NAME] = {*at};
        size_t length = 1;
        for (int i = 0; i < COUNT(calls); i++) {
            const char *own = function_rows[calls[i]].name;
            if (strncmp(at, own, strlen(own)) == 0) {
                function_name(calls[i], caps, name);
                length = strlen(own);
            }
        }
        text_add(out, "%s", name);
        at += length;
    }
}

static Preconditions preconditions_of(const Reproduction *reproduction)
{
    const bool has_frame_texture = !reproduction->repro->approach.pbuffer;
    int usage[LIMIT_COUNT];
    memcpy(usage, reproduction->script->usage, sizeof usage);
    if (has_frame_texture && usage[LIMIT_TEXTURE_SIZE] < FRAME_SIZE)
        usage[LIMIT_TEXTURE_SIZE] = FRAME_SIZE;
    Requirements more = NO_NEEDS;
    more.has[REQUIRES_FRAMEBUFFER] = has_frame_texture;
    return find_preconditions(reproduction, more, usage);
}

static void add_requirements(Text *helpers, Text *out, const Reproduction *reproduction)
{
    const Caps *caps = &reproduction->repro->caps;
    const Preconditions required = preconditions_of(reproduction);
    text_add(out, "    if (version < %d", required.oldest);
    for (const int *barred = required.barred; *barred; barred++)
        text_add(out, " || version == %d", *barred);
    text_add(out, ") unsupported(\"the case is not for this version\");\n");

    if (required.extension_count || required.npot)
        add_piece(helpers, caps->api == API_CORE ? "repro_extension_core" : "repro_extension_list");
    for (int i = 0; i < required.extension_count; i++)
        text_add(out, "    if (!has_extension(\"%s\")) unsupported(\"the driver lacks %s\");\n",
                 required.extensions[i], required.extensions[i]);
    if (required.npot)
        text_add(out,
                 "    if (%s(version >= 30 || has_extension(\"GL_OES_texture_npot\") || "
                 "has_extension(\"GL_ARB_texture_non_power_of_two\")))\n"
                 "        unsupported(\"the driver can%s repeat textures of any size\");\n",
                 required.npot == NPOT_FULL ? "!" : "", required.npot == NPOT_FULL ? "not" : "");

    if (required.limit_count)
        add_piece(helpers, "repro_limit");
    for (const RequiredLimit *limit = required.limits;
         limit < required.limits + required.limit_count; limit++)
        text_add(out, "    if (limit(0x%04X) %c %d) unsupported(\"it needs a %s of %d\");\n",
                 limit->query->name, limit->least > 0 ? '<' : '>', limit->least,
                 limit->query->title, limit->least);
    if (required.fragment_bits) {
        add_piece(helpers, "repro_precision");
        text_add(out, "    require_precision(%s, %d, %d);\n",
                 caps->present.has[REQUIRES_FRAGMENT_HIGHP] ? "0x8DF2 /* HIGH_FLOAT */"
                                                            : "0x8DF1 /* MEDIUM_FLOAT */",
                 required.fragment_bits, required.fragment_range);
    }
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

static void add_listening(Text *helpers, Text *before, Text *after, const Repro *repro)
{
    const bool suffixed = apis[repro->caps.api].es && repro->caps.version < 32;
    add_piece(helpers, "repro_complaint");
    text_add(before, "    const int output = listen_to_driver(%s);\n",
             !strstr(repro->complaint, "KHR_debug: ") ? "NULL"
             : suffixed                               ? "\"glDebugMessageCallbackKHR\""
                                                      : "\"glDebugMessageCallback\"");
    text_add(after, "    wrong += has_complained(output, ");
    add_c_string(after, repro->complaint, strlen(repro->complaint));
    text_add(after, ");\n");
}

bool write_c_reproducer(Text *out, const Reproduction *reproduction, Text *)
{
    static const char *const contexts[API_COUNT] = {
        "EGL_OPENGL_ES_API, EGL_OPENGL_ES2_BIT", "EGL_OPENGL_ES_API, EGL_OPENGL_ES3_BIT",
        "EGL_OPENGL_API, EGL_OPENGL_BIT", "EGL_OPENGL_API, EGL_OPENGL_BIT"};
    const Repro *repro = reproduction->repro;
    CaseInC code = put_case_in_c(reproduction);
    SCOPED_TEXT preconditions = {};
    add_heading(out, repro);
    add_set_up(out, repro);
    text_add(out, "%.*s };\n", (int)code.enums.length - 1, code.enums.data);
    add_requests(out, reproduction->scene);
    add_piece(out, "repro_context");
    add_requirements(out, &preconditions, reproduction);
    if (!repro->approach.pbuffer) {
        add_frame(out, &repro->caps);
        text_add(&preconditions, "    make_frame();\n");
    }
    add_piece(out, "repro_expect");
    if (repro->complaint && *repro->complaint)
        add_listening(out, &preconditions, &code.statements, repro);
    add_helpers(out, code.used);
    text_add(out, "\n/* The case itself starts here. */\n%s\nint main(void)\n{\n",
             text_string(&code.data));
    text_add(out,
             "    const int version = make_context(%s, %s, %d);\n%s%s\n%s\n\n%s    return wrong != "
             "0;\n}\n",
             contexts[reproduction->scene->api], repro->approach.pbuffer ? "EGL_PBUFFER_BIT" : "0",
             reproduction->script->usage[LIMIT_FRAME_DEPTH_BITS], text_string(&preconditions),
             code.functions.data, code.variables.data, code.statements.data);
    case_in_c_free(&code);
    return true;
}
