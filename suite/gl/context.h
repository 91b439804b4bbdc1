/* The current context, shared by the files that run scripts on it. */
#pragma once

#include "suite/gl/display.h"
#include "suite/gl/script.h"

/* The functions that return something, which scripts reach through helpers. */
// clang-format off
#define DIRECT_FUNCTIONS(X) \
    X(GetError, PFNGLGETERRORPROC) X(GetString, PFNGLGETSTRINGPROC) \
    X(GetStringi, PFNGLGETSTRINGIPROC) X(GetIntegerv, PFNGLGETINTEGERVPROC) \
    X(GetShaderPrecisionFormat, PFNGLGETSHADERPRECISIONFORMATPROC) \
    X(CreateShader, PFNGLCREATESHADERPROC) X(DeleteShader, PFNGLDELETESHADERPROC) \
    X(ShaderSource, PFNGLSHADERSOURCEPROC) X(CompileShader, PFNGLCOMPILESHADERPROC) \
    X(GetShaderiv, PFNGLGETSHADERIVPROC) X(GetShaderInfoLog, PFNGLGETSHADERINFOLOGPROC) \
    X(CreateProgram, PFNGLCREATEPROGRAMPROC) X(DeleteProgram, PFNGLDELETEPROGRAMPROC) \
    X(AttachShader, PFNGLATTACHSHADERPROC) X(BindAttribLocation, PFNGLBINDATTRIBLOCATIONPROC) \
    X(LinkProgram, PFNGLLINKPROGRAMPROC) X(GetProgramiv, PFNGLGETPROGRAMIVPROC) \
    X(GetProgramInfoLog, PFNGLGETPROGRAMINFOLOGPROC) \
    X(GetUniformLocation, PFNGLGETUNIFORMLOCATIONPROC) \
    X(GetActiveUniform, PFNGLGETACTIVEUNIFORMPROC) X(GetUniformIndices, PFNGLGETUNIFORMINDICESPROC) \
    X(GetActiveUniformsiv, PFNGLGETACTIVEUNIFORMSIVPROC) \
    X(GetActiveUniformBlockiv, PFNGLGETACTIVEUNIFORMBLOCKIVPROC) \
    X(GetProgramResourceIndex, PFNGLGETPROGRAMRESOURCEINDEXPROC) \
    X(GetProgramResourceiv, PFNGLGETPROGRAMRESOURCEIVPROC) \
    X(BufferSubData, PFNGLBUFFERSUBDATAPROC) \
    X(CheckFramebufferStatus, PFNGLCHECKFRAMEBUFFERSTATUSPROC)
// clang-format on

typedef struct {
    DIRECT_FUNCTIONS(DECLARE_POINTER)
} Gl;

/* What running scripts keeps for as long as the context lasts; see execution.h. */
typedef struct Cache Cache;
void cache_free(Cache *cache);

struct Driver {
    Egl egl;
    Gl gl;
    ContextInfo info;
    Caps caps;
    Text extensions;
    Cache *cache; /* NULL until a scene is drawn */
    /* Where there is no pbuffer: the frame, and a framebuffer object for it in each context. */
    GLuint frame_texture, framebuffers[2];
};

/* A GL function by its name, or NULL. */
Address driver_function(const Driver *driver, const char *name);

/* The framebuffer that scenes are drawn into, in the current context: 0 on a pbuffer. */
GLuint driver_frame(const Driver *driver);

/* Makes the usual context current, or a second one of the same version that shares its objects.
 * That is made on first use and lasts as long as the first. Both draw into the same frame. */
bool driver_switch_context(Driver *driver, bool second, Text *problem);
