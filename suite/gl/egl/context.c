#include "suite/gl/egl/context.h"

#include "suite/gl/egl/limits.h"
#include "suite/gl/script/functions.h"
#include "suite/gl/translate/translator.h"
#include "suite/util/memory.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CALL(name) AS_GL(gl##name, driver_function(driver, "gl" #name))

enum { MAX_EXTENSIONS = 10000 };

/* A driver may call setlocale(), after which 0.5 would go into a shader as "0,5". */
static void keep_c_locale(void)
{
    static locale_t locale;
    if (!locale)
        locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    uselocale(locale);
}

Driver *driver_open(const DriverChoice *choice, Text *problem)
{
    keep_c_locale();
    Driver *driver = allocate(1, sizeof *driver);
    if (egl_load(&driver->egl, choice, problem) && egl_open(&driver->egl, problem))
        return driver;
    free(driver);
    return nullptr;
}

Address driver_function(const Driver *driver, const char *name)
{
    return egl_function(&driver->egl, name);
}

void driver_close(Driver *driver)
{
    if (!driver)
        return;
    driver_forget_context(driver);
    egl_close(&driver->egl);
    free(driver);
}

void driver_forget_context(Driver *driver)
{
    egl_end_context(&driver->egl);
    free(driver->addresses);
    for (int i = 0; i < CACHED_PROGRAMS; i++)
        text_free(&driver->programs[i].shaders);
    text_free(&driver->extensions);
    *driver = (Driver){
        .egl = driver->egl, .gl = driver->gl, .last_script_erred = driver->last_script_erred};
}

static void keep_string(char kept[MAX_DRIVER_STRING], const void *string)
{
    SCOPED_TEXT text = {};
    if (string)
        text_add_printable(&text, string, strnlen(string, MAX_DRIVER_STRING));
    size_t length = text.length < MAX_DRIVER_STRING ? text.length : MAX_DRIVER_STRING - 1;
    while (length && (text.data[length] & 0xc0) == 0x80)
        length--; /* not in the middle of a character */
    snprintf(kept, MAX_DRIVER_STRING, "%.*s", (int)length, text_string(&text));
    for (char *newline = kept; (newline = strchr(newline, '\n'));)
        *newline = ' ';
}

static int version_number(const char *version)
{
    char *end = nullptr;
    const long major = strtol(version + strcspn(version, "0123456789"), &end, 10);
    return major < 10 && end[0] == '.' && end[1] >= '0' && end[1] <= '9'
               ? (int)(10 * major + end[1] - '0')
               : 0;
}

static bool read_extensions(Driver *driver, Api api, Text *problem)
{
    const Gl *gl = &driver->gl;
    GLint count = api == API_CORE ? -1 : 1;
    if (api == API_CORE && gl->GetStringi)
        gl->GetIntegerv(GL_NUM_EXTENSIONS, &count);
    if (count < 0 || count > MAX_EXTENSIONS)
        return refuse(problem, "GL_NUM_EXTENSIONS cannot be read");
    text_add(&driver->extensions, " ");
    for (int i = 0; i < count; i++) {
        const char *names =
            (const char *)(api == API_CORE ? gl->GetStringi(GL_EXTENSIONS, (GLuint)i)
                                           : gl->GetString(GL_EXTENSIONS));
        if (!names)
            return refuse(problem, "GL_EXTENSIONS is NULL");
        text_add_printable(&driver->extensions, names, strlen(names));
        text_add(&driver->extensions, " ");
    }
    return true;
}

static Offer inspect_context(Driver *driver, Api api, Text *problem)
{
    const Gl *gl = &driver->gl;
    ContextInfo *info = &driver->info;
#define LOAD_GL(name) driver->gl.name = CALL(name);
    DIRECT_FUNCTIONS(LOAD_GL)
    if (!gl->GetString || !gl->GetIntegerv || !gl->GetError ||
        (api == API_ES2 && !gl->GetShaderPrecisionFormat))
        return decline(BROKEN, problem, "%s has no GL functions",
                       egl_function_source(&driver->egl));
    keep_string(info->platform, driver->egl.platform);
    info->approach = driver->egl.approach;
    info->approach.pbuffer = driver->egl.surface != EGL_NO_SURFACE;
    keep_string(info->approach.gl_library, (apis[api].es ? driver->egl.gles : driver->egl.gl).name);
    keep_string(info->vendor, gl->GetString(GL_VENDOR));
    keep_string(info->renderer, gl->GetString(GL_RENDERER));
    keep_string(info->version, gl->GetString(GL_VERSION));
    keep_string(info->glsl, gl->GetString(GL_SHADING_LANGUAGE_VERSION));
    if (!gl->GetString(GL_VERSION))
        return decline(BROKEN, problem, "GL_VERSION is NULL");

    /* The rules follow the version that came back, not the one asked for (EGL 1.5, 3.7.1.1). */
    const int version = version_number(info->version);
    if (version < apis[api].accepted)
        return decline(!version || driver->egl.version_promised ? BROKEN : NOT_OFFERED, problem,
                       "the context's version is \"%s\"", info->version);
    if (!read_extensions(driver, api, problem))
        return BROKEN;
    driver->caps = caps_from(api, version, text_string(&driver->extensions));
    if (!egl_has_extension(&driver->egl, driver->egl.display, "EGL_KHR_create_context_no_error"))
        driver->caps.present.has[REQUIRES_NO_ERROR] = false;
    if (translator()->command)
        driver->caps.translation = translator()->spirv ? TRANSLATED_TO_SPIRV : TRANSLATED_TO_GLSL;
    read_limits(gl, &driver->caps);
    const bool lawful = check_limits(gl, &driver->caps, problem);
    /* A query that the driver turns down must not be blamed on the first case. */
    for (int i = 0; i < 8 && gl->GetError() != GL_NO_ERROR; i++)
        continue;
    return lawful ? OFFERED : BROKEN;
}

/* Under the name that the context's extension gives it, if it has one. */
static Address named_function(const Driver *driver, Function function)
{
    char name[MAX_FUNCTION_NAME];
    function_name(function, &driver->caps, name);
    return driver_function(driver, name);
}
#define CALL_NAMED(name) AS_GL(gl##name, named_function(driver, FN_gl##name))

/* A texture, since OpenGL ES 2.0 has no renderbuffer of eight bits a channel. */
static bool make_frame(Driver *driver, Text *problem)
{
    if (!driver->frame_texture) {
        CALL(GenTextures)(1, &driver->frame_texture);
        CALL(BindTexture)(GL_TEXTURE_2D, driver->frame_texture);
        CALL(TexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        CALL(TexImage2D)(GL_TEXTURE_2D, 0, driver->caps.api == API_ES2 ? GL_RGBA : GL_RGBA8,
                         FRAME_SIZE, FRAME_SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        CALL(BindTexture)(GL_TEXTURE_2D, 0);
        CALL(Finish)(); /* before a second context may use it */
    }
    GLuint *framebuffer = &driver->framebuffers[driver->egl.current];
    CALL_NAMED(GenFramebuffers)(1, framebuffer);
    CALL_NAMED(BindFramebuffer)(GL_FRAMEBUFFER, *framebuffer);
    CALL_NAMED(FramebufferTexture2D)
    (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, driver->frame_texture, 0);
    /* With no surface, both start empty (EGL 1.5, 3.7.3). */
    CALL(Viewport)(0, 0, FRAME_SIZE, FRAME_SIZE);
    CALL(Scissor)(0, 0, FRAME_SIZE, FRAME_SIZE);
    const GLenum status = CALL_NAMED(CheckFramebufferStatus)(GL_FRAMEBUFFER);
    return status == GL_FRAMEBUFFER_COMPLETE ||
           refuse(problem, "the frame's framebuffer object has status 0x%04X", status);
}

/* For a context that is current for the first time. */
static Offer furnish_context(Driver *driver, Text *problem)
{
    listen_to_messages(driver);
    if (driver->egl.surface != EGL_NO_SURFACE)
        return OFFERED;
    if (!driver->caps.present.has[REQUIRES_FRAMEBUFFER])
        return decline(NOT_OFFERED, problem, "there are neither pbuffers nor framebuffer objects");
    if (driver->caps.limits[LIMIT_TEXTURE_SIZE] < FRAME_SIZE)
        return decline(NOT_OFFERED, problem, "there are neither pbuffers nor textures of %d by %d",
                       FRAME_SIZE, FRAME_SIZE);
    return make_frame(driver, problem) ? OFFERED : BROKEN;
}

static const ContextInfo *start_context(Driver *driver, Api api, bool no_error)
{
    ContextInfo *info = &driver->info;
    SCOPED_TEXT problem = {}, route = {};
    driver_forget_context(driver);
    driver->egl.no_error = no_error;
    Offer offer = egl_start_context(&driver->egl, api, &problem);
    if (offer == OFFERED)
        offer = inspect_context(driver, api, &problem);
    if (offer == OFFERED)
        offer = furnish_context(driver, &problem);
    if (offer == OFFERED)
        text_add(&route, "%s, functions from %s",
                 driver_frame(driver) ? "framebuffer object" : "pbuffer",
                 egl_function_source(&driver->egl));
    info->available = offer == OFFERED;
    info->broken = offer == BROKEN;
    keep_string(info->problem, text_string(&problem));
    keep_string(info->route, text_string(&route));
    return info;
}

const ContextInfo *driver_use(Driver *driver, Api api)
{
    const bool suits = driver->info.available && driver->caps.api == api;
    return suits ? &driver->info : start_context(driver, api, false);
}

const ContextInfo *driver_use_for(Driver *driver, const Scene *scene)
{
    const bool no_error = takes_route(scene, ERRORS_NO_ERROR);
    const bool suits = driver->info.available && driver->caps.api == scene->api &&
                       driver->egl.no_error == no_error && !driver->is_spent;
    /* A second context that has drawn with a program outlives it, and Mesa 22.3 then crashes in
     * the next scene that draws there. No verdict may depend on the scene before. */
    driver->is_spent = takes_route(scene, CONTEXT_SHARED_DRAWS);
    return suits ? &driver->info : start_context(driver, scene->api, no_error);
}

bool driver_switch_context(Driver *driver, bool second, Text *problem)
{
    const bool is_new = driver->egl.contexts[second] == EGL_NO_CONTEXT;
    return egl_switch_context(&driver->egl, second, problem) &&
           (!is_new || furnish_context(driver, problem) == OFFERED);
}

GLuint driver_frame(const Driver *driver)
{
    return driver->framebuffers[driver->egl.current];
}

const Caps *driver_caps(const Driver *driver)
{
    return &driver->caps;
}

const char *driver_extensions(const Driver *driver)
{
    return text_string(&driver->extensions);
}

static void describe_device(const DriverChoice *choice, Text *out)
{
    SCOPED_TEXT problem = {};
    Driver *driver = driver_open(choice, &problem);
    const ContextInfo *info = nullptr;
    for (Api api = 0; driver && api < API_COUNT && !(info && info->available); api++)
        info = driver_use(driver, api);
    if (!driver)
        text_add(out, "%d: unusable: %s", choice->device, text_string(&problem));
    else if (info->available)
        text_add(out, "%d: %s, %s\n", choice->device, info->renderer, info->version);
    else
        text_add(out, "%d: unusable: %s\n", choice->device, info->problem);
    driver_close(driver);
}

bool describe_devices(const DriverChoice *choice, Text *out)
{
    Egl egl;
    keep_c_locale();
    if (!egl_load(&egl, choice, out))
        return false;
    const int count = egl_count_devices(&egl);
    if (!count)
        text_add(out, "This EGL lists no devices, so --device cannot be used.\n");
    DriverChoice one = *choice;
    for (one.device = 0; one.device < count; one.device++)
        describe_device(&one, out);
    return true;
}
