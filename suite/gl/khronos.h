/* The Khronos headers, for types and enumerants only: nothing links against GL or EGL. */
#pragma once

#define EGL_NO_X11
#define EGL_EGL_PROTOTYPES 0
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>

/* An address as the GL function of that name. */
#define AS_GL(name, address) ((typeof(name) *)(address))
