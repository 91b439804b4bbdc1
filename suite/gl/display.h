/* libEGL, a display, and pbuffer contexts on it. */
#pragma once

#include "suite/gl/driver.h"
#include "suite/gl/functions.h"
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

typedef struct {
    EGL_FUNCTIONS(DECLARE_POINTER)
    EGLDisplay display;
    char platform[32];
    EGLContext context;
    EGLSurface surface;
} Egl;

bool egl_open(Egl *egl, const DriverChoice *choice, Text *problem);
void egl_close(Egl *egl);
/* Creates a context, of the newest version that there is, and makes it current. */
bool egl_start_context(Egl *egl, Api api, Text *problem);
void egl_end_context(Egl *egl);
