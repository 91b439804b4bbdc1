/* The driver's libraries, a display, and contexts on it. */
#pragma once

#include "suite/gl/driver.h"
#include "suite/gl/khronos.h"

// clang-format off
#define EGL_FUNCTIONS(X) \
    X(GetProcAddress, PFNEGLGETPROCADDRESSPROC) X(GetError, PFNEGLGETERRORPROC) \
    X(QueryString, PFNEGLQUERYSTRINGPROC) X(GetDisplay, PFNEGLGETDISPLAYPROC) \
    X(Initialize, PFNEGLINITIALIZEPROC) X(Terminate, PFNEGLTERMINATEPROC) \
    X(BindAPI, PFNEGLBINDAPIPROC) X(ChooseConfig, PFNEGLCHOOSECONFIGPROC) \
    X(GetConfigAttrib, PFNEGLGETCONFIGATTRIBPROC) X(MakeCurrent, PFNEGLMAKECURRENTPROC) \
    X(CreateContext, PFNEGLCREATECONTEXTPROC) X(DestroyContext, PFNEGLDESTROYCONTEXTPROC) \
    X(CreatePbufferSurface, PFNEGLCREATEPBUFFERSURFACEPROC) \
    X(DestroySurface, PFNEGLDESTROYSURFACEPROC)
// clang-format on

#define DECLARE_POINTER(name, type) type name;

enum { MAX_CONTEXT_ATTRIBUTES = 9 };

typedef struct {
    void *handle;
    const char *name;
} Library;

typedef struct {
    EGL_FUNCTIONS(DECLARE_POINTER)
    DriverChoice choice;
    void *library;
    Library gles, gl; /* with no handle, functions come from eglGetProcAddress */

    EGLDisplay display;
    int version; /* as 10 * major + minor */
    char platform[MAX_DRIVER_STRING];
    Approach approach;
    struct {
        void *device;
        int node;
        void (*destroy)(void *device);
    } gbm;

    Api api;
    EGLConfig config;
    bool lacks_es3_bit;
    bool no_error;                             /* contexts are made so (KHR_no_error) */
    EGLint attributes[MAX_CONTEXT_ATTRIBUTES]; /* with which the context was made */
    bool version_promised;  /* they ask for a version, and EGL is bound to give it or fail */
    EGLContext contexts[2]; /* the usual one, and one that shares its objects */
    int current;
    EGLSurface surface; /* none where the display has no pbuffers */
} Egl;

/* Only NOT_OFFERED is a reason to skip. */
typedef enum { OFFERED, NOT_OFFERED, BROKEN } Offer;

/* Says why in `problem`, and is `offer`. */
#define decline(offer, problem, ...) (text_add(problem, __VA_ARGS__), (offer))

/* libraries.c */
bool egl_load(Egl *egl, const DriverChoice *choice, Text *problem);
/* Opens the library that has the GL functions of `egl->api`, unless EGL serves them. */
bool egl_load_functions(Egl *egl, Text *problem);
Address egl_function(const Egl *egl, const char *name);
const char *egl_function_source(const Egl *egl);
/* Of the display, or of the library for EGL_NO_DISPLAY. */
bool egl_has_extension(const Egl *egl, EGLDisplay display, const char *name);
/* "eglInitialize failed with 0x3001 (EGL_NOT_INITIALIZED)". */
void egl_describe_error(Text *out, const char *function, EGLint error);

/* display.c */
bool egl_open(Egl *egl, Text *problem);
void egl_close(Egl *egl);
int egl_count_devices(const Egl *egl);

/* egl_context.c */
typedef struct {
    Api api;
    int version;       /* 0: none is named */
    bool in_plain_egl; /* EGL 1.4 can say it with no extension */
} ContextRequest;

/* In the order in which they are tried. They end with an `api` of API_COUNT. */
extern const ContextRequest context_requests[];
/* Returns how many numbers it wrote before EGL_NONE. */
int write_request(const ContextRequest *request, EGLint attributes[MAX_CONTEXT_ATTRIBUTES]);
/* Whether the display has anything to draw on, in any API. */
bool egl_can_draw(Egl *egl, Text *problem);
/* Creates a context, of the newest version that there is, and makes it current. */
Offer egl_start_context(Egl *egl, Api api, Text *problem);
bool egl_switch_context(Egl *egl, bool second, Text *problem);
void egl_end_context(Egl *egl);
