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

/* Enough for the plain lookup of each target to outlive the families that keep using it. */
enum { CACHED_PROGRAMS = 48 };

typedef struct {
    Source source;
    GLuint name;
    long last_use;
} CachedProgram;

struct Driver {
    Egl egl;
    Gl gl;
    ContextInfo info;
    Caps caps;
    Text extensions;
    Address addresses[FIRST_HELPER];
    CachedProgram programs[CACHED_PROGRAMS];
    long scenes_drawn, program_uses;
};

/* One script while it runs. */
typedef struct {
    Driver *driver;
    Observed *observed;
    Work *work;
    Text *message;
    GLuint objects[MAX_OBJECTS];
    GLint integer[4];
    GLfloat real[4];
    uint8_t frame[FRAME_SIZE][FRAME_SIZE][4];
} Execution;

DrawStatus call_helper(Execution *execution, Function helper, const Value *values);
