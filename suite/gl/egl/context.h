/* The current context, as scripts see it. */
#pragma once

#include "suite/gl/egl/display.h"

/* What is asked of the driver outside scripts. */
// clang-format off
#define DIRECT_FUNCTIONS(X) \
    X(GetError) X(GetString) X(GetStringi) X(GetIntegerv) X(GetShaderPrecisionFormat) \
    X(GetUniformLocation)
// clang-format on
#define DECLARE_GL(name) typeof(gl##name) *name; /* NOLINT(bugprone-macro-parentheses) */

typedef struct {
    DIRECT_FUNCTIONS(DECLARE_GL)
} Gl;

/* Enough for the plain lookup of each target to outlive the families that keep using it. */
enum { CACHED_PROGRAMS = 48 };

typedef struct {
    Text shaders; /* each ends with a form feed */
    int name;
    long last_use;
} CachedProgram;

struct Driver {
    Egl egl;
    Gl gl;
    ContextInfo info;
    Caps caps;
    Text extensions;
    bool asks_for_error;    /* the call that is being made is meant to be turned down */
    bool last_script_erred; /* so the next is likely to */
    bool is_spent;          /* the next scene needs new contexts */
    /* What scripts keep for as long as the context lasts. */
    Address *addresses; /* of the functions that they have called; null until the first script */
    CachedProgram programs[CACHED_PROGRAMS];
    long program_uses;
    /* Where there is no pbuffer: the frame, and a framebuffer object for it in each context. */
    GLuint frame_texture, framebuffers[2];
};

/* A GL function by its name, or null. */
Address driver_function(const Driver *driver, const char *name);

/* debug_messages.c. For a context that is current for the first time. */
void listen_to_messages(const Driver *driver);

/* The framebuffer that scenes are drawn into, in the current context: 0 on a pbuffer. */
GLuint driver_frame(const Driver *driver);

/* Makes the usual context current, or a second one of the same version that shares its objects.
 * That is made on first use and lasts as long as the first. Both draw into the same frame. */
bool driver_switch_context(Driver *driver, bool second, Text *problem);
