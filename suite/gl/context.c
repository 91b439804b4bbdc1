#include "suite/gl/context.h"

#include "suite/util/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Driver *driver_open(const DriverChoice *choice, Text *problem)
{
    Driver *driver = allocate(1, sizeof *driver);
    if (!egl_open(&driver->egl, choice, problem)) {
        free(driver);
        return NULL;
    }
#define LOAD_GL(name, type) driver->gl.name = (type)driver->egl.GetProcAddress("gl" #name);
    DIRECT_FUNCTIONS(LOAD_GL)
    return driver;
}

Address driver_function(const Driver *driver, const char *name)
{
    return driver->egl.GetProcAddress(name);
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
    cache_free(driver->cache);
    text_free(&driver->extensions);
    *driver = (Driver){.egl = driver->egl, .gl = driver->gl};
}

static void keep_string(char kept[MAX_DRIVER_STRING], const void *string)
{
    Text text = {0};
    if (string)
        text_add_printable(&text, string, strnlen(string, MAX_DRIVER_STRING));
    size_t length = text.length < MAX_DRIVER_STRING ? text.length : MAX_DRIVER_STRING - 1;
    while (length && (text.data[length] & 0xc0) == 0x80)
        length--; /* not in the middle of a character */
    snprintf(kept, MAX_DRIVER_STRING, "%.*s", (int)length, text_string(&text));
    for (char *newline = kept; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    text_free(&text);
}

static int version_number(const char *version)
{
    char *end = NULL;
    const long major = strtol(version + strcspn(version, "0123456789"), &end, 10);
    return major < 10 && end[0] == '.' && end[1] >= '0' && end[1] <= '9'
               ? (int)(10 * major + end[1] - '0')
               : 0;
}

static int integer(const Gl *gl, GLenum name)
{
    GLint value = 0;
    gl->GetIntegerv(name, &value);
    return value;
}

static void read_extensions(Driver *driver, Api api)
{
    const Gl *gl = &driver->gl;
    const int count = api == API_CORE ? integer(gl, GL_NUM_EXTENSIONS) : 1;
    text_add(&driver->extensions, " ");
    for (int i = 0; i < count; i++) {
        const char *names =
            (const char *)(api == API_CORE ? gl->GetStringi(GL_EXTENSIONS, (GLuint)i)
                                           : gl->GetString(GL_EXTENSIONS));
        if (names)
            text_add_printable(&driver->extensions, names, strlen(names));
        text_add(&driver->extensions, " ");
    }
}

static int gather_reach(const Gl *gl)
{
    const int below = -integer(gl, GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET);
    const int above = integer(gl, GL_MAX_PROGRAM_TEXTURE_GATHER_OFFSET);
    return below <= above ? below : above + 1;
}

static void read_limits(const Gl *gl, Caps *caps)
{
    static const GLenum by_stage[STAGE_COUNT][2] = {
        [STAGE_FRAGMENT] = {GL_MAX_TEXTURE_IMAGE_UNITS, GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS},
        [STAGE_VERTEX] = {GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS},
        [STAGE_TESS_CONTROL] = {GL_MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS,
                                GL_MAX_TESS_CONTROL_SHADER_STORAGE_BLOCKS},
        [STAGE_TESS_EVALUATION] = {GL_MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS,
                                   GL_MAX_TESS_EVALUATION_SHADER_STORAGE_BLOCKS},
        [STAGE_GEOMETRY] = {GL_MAX_GEOMETRY_TEXTURE_IMAGE_UNITS,
                            GL_MAX_GEOMETRY_SHADER_STORAGE_BLOCKS},
        [STAGE_COMPUTE] = {GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS,
                           GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS}};
    static const struct {
        Limit limit;
        GLenum name;
        Features needs;
    } others[] = {{LIMIT_COMBINED_UNITS, GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, 0},
                  {LIMIT_FIXED_FUNCTION_UNITS, GL_MAX_TEXTURE_UNITS, NEEDS(COMPAT)},
                  {LIMIT_TEXTURE_SIZE, GL_MAX_TEXTURE_SIZE, 0},
                  {LIMIT_CUBE_SIZE, GL_MAX_CUBE_MAP_TEXTURE_SIZE, 0},
                  {LIMIT_RECTANGLE_SIZE, GL_MAX_RECTANGLE_TEXTURE_SIZE, NEEDS(RECTANGLE)},
                  {LIMIT_BINARY_FORMATS, GL_NUM_PROGRAM_BINARY_FORMATS, NEEDS(PROGRAM_BINARY)}};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (stages[stage].needs & ~caps->present)
            continue;
        caps->limits[LIMIT_STAGE_UNITS + stage] = integer(gl, by_stage[stage][0]);
        if (caps->present & NEEDS(STORAGE_BLOCK))
            caps->limits[LIMIT_STAGE_STORAGE_BLOCKS + stage] = integer(gl, by_stage[stage][1]);
    }
    for (int i = 0; i < COUNT(others); i++)
        if (!(others[i].needs & ~caps->present))
            caps->limits[others[i].limit] = integer(gl, others[i].name);
    if (caps->present & NEEDS(GATHER))
        caps->limits[LIMIT_GATHER_REACH] = gather_reach(gl);
    /* The versions promise this much, but ARB_gpu_shader5 does not. */
    if (caps->extension[FEATURE_GATHER] && caps->limits[LIMIT_GATHER_REACH] < 8)
        caps->present &= ~NEEDS(GATHER_OFFSETS);

    if (caps->api == API_ES2) {
        GLint range[2] = {0}, precision = 0;
        gl->GetShaderPrecisionFormat(GL_FRAGMENT_SHADER, GL_HIGH_FLOAT, range, &precision);
        if (!precision)
            caps->present &= ~NEEDS(FRAGMENT_HIGHP);
    }

    /* A query that the driver turns down must not be blamed on the first case. */
    for (int i = 0; i < 8 && gl->GetError() != GL_NO_ERROR; i++)
        continue;
}

static bool inspect_context(Driver *driver, Api api, Text *problem)
{
    const Gl *gl = &driver->gl;
    ContextInfo *info = &driver->info;
    if (!gl->GetString || !gl->GetIntegerv || !gl->GetError)
        return refuse(problem, "eglGetProcAddress finds no GL functions");
    keep_string(info->platform, driver->egl.platform);
    keep_string(info->vendor, gl->GetString(GL_VENDOR));
    keep_string(info->renderer, gl->GetString(GL_RENDERER));
    keep_string(info->version, gl->GetString(GL_VERSION));
    keep_string(info->glsl, gl->GetString(GL_SHADING_LANGUAGE_VERSION));

    /* The rules follow the version that came back, not the one asked for (EGL 1.5, 3.7.1.1). */
    const int version = version_number(info->version);
    if (version < apis[api].lowest)
        return refuse(problem, "the context's version is \"%s\"", info->version);
    read_extensions(driver, api);
    driver->caps = caps_from(api, version, text_string(&driver->extensions));
    read_limits(gl, &driver->caps);
    return true;
}

const ContextInfo *driver_use(Driver *driver, Api api)
{
    if (driver->info.available && driver->caps.api == api)
        return &driver->info;
    Text problem = {0};
    driver_forget_context(driver);
    driver->info.available =
        egl_start_context(&driver->egl, api, &problem) && inspect_context(driver, api, &problem);
    keep_string(driver->info.problem, text_string(&problem));
    text_free(&problem);
    return &driver->info;
}

const Caps *driver_caps(const Driver *driver)
{
    return &driver->caps;
}

const char *driver_extensions(const Driver *driver)
{
    return text_string(&driver->extensions);
}

bool driver_context_is_new(const Driver *driver)
{
    return !driver->cache;
}
