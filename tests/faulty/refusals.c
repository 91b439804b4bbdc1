/* A driver that offers an API and then cannot give a sound context of it. Only OpenGL ES 3 is hit,
 * so that there is something left to pass. */
#include "tests/faulty/wrapper.h"

EXPORTED EGLint eglGetError(void);
EXPORTED EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs,
                                    EGLint room, EGLint *count);
EXPORTED EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                                     const EGLint *attributes);

static EGLint pending_error;
static bool asked_for_es3;

static bool strikes(Quirk quirk)
{
    return asked_for_es3 && fault()->quirk == quirk;
}

static bool refuses(Quirk quirk, EGLint error)
{
    pending_error = strikes(quirk) ? error : 0;
    return pending_error;
}

EGLint eglGetError(void)
{
    const EGLint error = pending_error ? pending_error : REAL_EGL(GETERROR, GetError)();
    pending_error = 0;
    return error;
}

/* The display is still of EGL 1.5, which has the bit. */
EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs,
                           EGLint room, EGLint *count)
{
    asked_for_es3 = false;
    for (const EGLint *name = wanted; name && *name != EGL_NONE; name += 2)
        asked_for_es3 |= *name == EGL_RENDERABLE_TYPE && (name[1] & EGL_OPENGL_ES3_BIT);
    return !refuses(TROUBLE_ES3_BIT_REFUSED, EGL_BAD_ATTRIBUTE) &&
           REAL_EGL(CHOOSECONFIG, ChooseConfig)(display, wanted, configs, room, count);
}

EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                            const EGLint *attributes)
{
    asked_for_es3 = REAL_EGL(QUERYAPI, QueryAPI)() == EGL_OPENGL_ES_API && attributes &&
                    attributes[0] == EGL_CONTEXT_MAJOR_VERSION && attributes[1] == 3;
    if (refuses(TROUBLE_CONTEXT_BAD_ALLOC, EGL_BAD_ALLOC))
        return EGL_NO_CONTEXT;
    return REAL_EGL(CREATECONTEXT, CreateContext)(display, config, shared, attributes);
}

bool refuses_to_enter(EGLContext context)
{
    return context != EGL_NO_CONTEXT && (refuses(TROUBLE_CURRENT_BAD_ALLOC, EGL_BAD_ALLOC) ||
                                         refuses(TROUBLE_CURRENT_BAD_MATCH, EGL_BAD_MATCH));
}

static const GLubyte *hook_GetString(GLenum name)
{
    return name == GL_VERSION && strikes(TROUBLE_NULL_VERSION) ? nullptr : REAL(GetString)(name);
}

static void hook_GetIntegerv(GLenum name, GLint *values)
{
    REAL(GetIntegerv)(name, values);
    if (name == GL_MAX_TEXTURE_IMAGE_UNITS && strikes(TROUBLE_NO_TEXTURE_UNITS))
        *values = 0;
}

const Hook refusal_hooks[] = {HOOK(GetString), HOOK(GetIntegerv), {0}};
