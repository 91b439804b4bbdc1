/* The Khronos headers, for types and enumerants only: nothing links against GL or EGL. */
#pragma once

#define EGL_NO_X11
#define EGL_EGL_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

/* The few names from the compatibility profile, whose header cannot be mixed with the core one. */
#define GL_CLAMP 0x2900
#define GL_LUMINANCE 0x1909
#define GL_INTENSITY 0x8049
#define GL_DEPTH_TEXTURE_MODE 0x884B
#define GL_TEXTURE_COMPARE_FAIL_VALUE_ARB 0x80BF
#define GL_MAX_TEXTURE_UNITS 0x84E2
#define GL_TEXTURE_FILTER_CONTROL 0x8500
