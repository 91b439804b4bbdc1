/* What a libEGL that wraps another one needs. It is linked against the real library, where every
 * EGL function that it does not export is found; so it works by --egl-library and by LD_PRELOAD
 * alike. */
#pragma once

#include "suite/gl/khronos.h"

#define EXPORTED [[gnu::visibility("default")]]

typedef void (*Address)(void);

/* Each wrapper names the library that it wraps. */
const char *wrapped_library(void);
Address real_egl(const char *name);
Address real_address(const char *name);
/* The wrapped library's own functions. */
#define REAL(name) AS_GL(gl##name, real_address("gl" #name))
#define REAL_EGL(type, name) ((PFNEGL##type##PROC)real_egl("egl" #name))

GLint real_integer(GLenum name);

typedef struct {
    const char *name;
    Address address;
} Hook;

// clang-format off
#define HOOK(name) {"gl" #name, (Address)hook_##name}
// clang-format on

/* The first hook of that name in lists that each end with an empty entry, or the real function. */
Address find_hook(const Hook *const *lists, int count, const char *name);
