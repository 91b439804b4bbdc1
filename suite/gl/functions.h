/* The GL functions that a script can call. Each row has the name, the pointer type from the
 * Khronos headers, and how to pass the arguments: as int, unsigned, float, pointer and so on.
 * Only functions.c expands the last two columns, so this header needs no GL header. */
#pragma once

#include "suite/scene/features.h"

// clang-format off
#define GL_FUNCTIONS(X) \
    X(glActiveTexture, PFNGLACTIVETEXTUREPROC, (U(0))) \
    X(glBindBuffer, PFNGLBINDBUFFERPROC, (U(0), U(1))) \
    X(glBindBufferBase, PFNGLBINDBUFFERBASEPROC, (U(0), U(1), U(2))) \
    X(glBindBufferRange, PFNGLBINDBUFFERRANGEPROC, (U(0), U(1), U(2), I(3), I(4))) \
    X(glBindFramebuffer, PFNGLBINDFRAMEBUFFERPROC, (U(0), U(1))) \
    X(glBindImageTexture, PFNGLBINDIMAGETEXTUREPROC, (U(0), U(1), I(2), B(3), I(4), U(5), U(6))) \
    X(glBindSampler, PFNGLBINDSAMPLERPROC, (U(0), U(1))) \
    X(glBindTexture, PFNGLBINDTEXTUREPROC, (U(0), U(1))) \
    X(glBindVertexArray, PFNGLBINDVERTEXARRAYPROC, (U(0))) \
    X(glBlitFramebuffer, PFNGLBLITFRAMEBUFFERPROC, \
      (I(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9))) \
    X(glBufferData, PFNGLBUFFERDATAPROC, (U(0), I(1), P(2), U(3))) \
    X(glBufferSubData, PFNGLBUFFERSUBDATAPROC, (U(0), I(1), I(2), P(3))) \
    X(glClear, PFNGLCLEARPROC, (U(0))) \
    X(glClearColor, PFNGLCLEARCOLORPROC, (F(0), F(1), F(2), F(3))) \
    X(glClearDepth, PFNGLCLEARDEPTHPROC, (F(0))) \
    X(glClearDepthf, PFNGLCLEARDEPTHFPROC, (F(0))) \
    X(glClipControl, PFNGLCLIPCONTROLPROC, (U(0), U(1))) \
    X(glDeleteBuffers, PFNGLDELETEBUFFERSPROC, (I(0), P(1))) \
    X(glDeleteFramebuffers, PFNGLDELETEFRAMEBUFFERSPROC, (I(0), P(1))) \
    X(glDeleteSamplers, PFNGLDELETESAMPLERSPROC, (I(0), P(1))) \
    X(glDeleteTextures, PFNGLDELETETEXTURESPROC, (I(0), P(1))) \
    X(glDeleteVertexArrays, PFNGLDELETEVERTEXARRAYSPROC, (I(0), P(1))) \
    X(glDepthFunc, PFNGLDEPTHFUNCPROC, (U(0))) \
    X(glDepthRange, PFNGLDEPTHRANGEPROC, (F(0), F(1))) \
    X(glDepthRangef, PFNGLDEPTHRANGEFPROC, (F(0), F(1))) \
    X(glDisable, PFNGLDISABLEPROC, (U(0))) \
    X(glDisableVertexAttribArray, PFNGLDISABLEVERTEXATTRIBARRAYPROC, (U(0))) \
    X(glDispatchCompute, PFNGLDISPATCHCOMPUTEPROC, (U(0), U(1), U(2))) \
    X(glDrawArrays, PFNGLDRAWARRAYSPROC, (U(0), I(1), I(2))) \
    X(glDrawBuffer, PFNGLDRAWBUFFERPROC, (U(0))) \
    X(glEnable, PFNGLENABLEPROC, (U(0))) \
    X(glEnableVertexAttribArray, PFNGLENABLEVERTEXATTRIBARRAYPROC, (U(0))) \
    X(glFinish, PFNGLFINISHPROC, ()) \
    X(glFramebufferTexture1D, PFNGLFRAMEBUFFERTEXTURE1DPROC, (U(0), U(1), U(2), U(3), I(4))) \
    X(glFramebufferTexture2D, PFNGLFRAMEBUFFERTEXTURE2DPROC, (U(0), U(1), U(2), U(3), I(4))) \
    X(glFramebufferTextureLayer, PFNGLFRAMEBUFFERTEXTURELAYERPROC, (U(0), U(1), U(2), I(3), I(4))) \
    X(glGenBuffers, PFNGLGENBUFFERSPROC, (I(0), P(1))) \
    X(glGenFramebuffers, PFNGLGENFRAMEBUFFERSPROC, (I(0), P(1))) \
    X(glGenSamplers, PFNGLGENSAMPLERSPROC, (I(0), P(1))) \
    X(glGenTextures, PFNGLGENTEXTURESPROC, (I(0), P(1))) \
    X(glGenVertexArrays, PFNGLGENVERTEXARRAYSPROC, (I(0), P(1))) \
    X(glGenerateMipmap, PFNGLGENERATEMIPMAPPROC, (U(0))) \
    X(glGetIntegerv, PFNGLGETINTEGERVPROC, (U(0), P(1))) \
    X(glGetSamplerParameterfv, PFNGLGETSAMPLERPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glGetSamplerParameteriv, PFNGLGETSAMPLERPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glGetTexParameterfv, PFNGLGETTEXPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glGetTexParameteriv, PFNGLGETTEXPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glMemoryBarrier, PFNGLMEMORYBARRIERPROC, (U(0))) \
    X(glPixelStorei, PFNGLPIXELSTOREIPROC, (U(0), I(1))) \
    X(glPolygonOffset, PFNGLPOLYGONOFFSETPROC, (F(0), F(1))) \
    X(glPolygonOffsetClamp, PFNGLPOLYGONOFFSETCLAMPPROC, (F(0), F(1), F(2))) \
    X(glReadBuffer, PFNGLREADBUFFERPROC, (U(0))) \
    X(glReadPixels, PFNGLREADPIXELSPROC, (I(0), I(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glSamplerParameterf, PFNGLSAMPLERPARAMETERFPROC, (U(0), U(1), F(2))) \
    X(glSamplerParameterfv, PFNGLSAMPLERPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glSamplerParameteri, PFNGLSAMPLERPARAMETERIPROC, (U(0), U(1), I(2))) \
    X(glSamplerParameteriv, PFNGLSAMPLERPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glTexEnvf, PFNGLTEXPARAMETERFPROC, (U(0), U(1), F(2))) \
    X(glTexImage1D, PFNGLTEXIMAGE1DPROC, (U(0), I(1), I(2), I(3), I(4), U(5), U(6), P(7))) \
    X(glTexImage2D, PFNGLTEXIMAGE2DPROC, (U(0), I(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTexImage3D, PFNGLTEXIMAGE3DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glTexParameterf, PFNGLTEXPARAMETERFPROC, (U(0), U(1), F(2))) \
    X(glTexParameterfv, PFNGLTEXPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glTexParameteri, PFNGLTEXPARAMETERIPROC, (U(0), U(1), I(2))) \
    X(glTexParameteriv, PFNGLTEXPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glTexStorage1D, PFNGLTEXSTORAGE1DPROC, (U(0), I(1), U(2), I(3))) \
    X(glTexStorage2D, PFNGLTEXSTORAGE2DPROC, (U(0), I(1), U(2), I(3), I(4))) \
    X(glTexStorage3D, PFNGLTEXSTORAGE3DPROC, (U(0), I(1), U(2), I(3), I(4), I(5))) \
    X(glTexSubImage1D, PFNGLTEXSUBIMAGE1DPROC, (U(0), I(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glTexSubImage2D, PFNGLTEXSUBIMAGE2DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTexSubImage3D, PFNGLTEXSUBIMAGE3DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glTextureView, PFNGLTEXTUREVIEWPROC, (U(0), U(1), U(2), U(3), U(4), U(5), U(6), U(7))) \
    X(glUniform1f, PFNGLUNIFORM1FPROC, (I(0), F(1))) \
    X(glUniform1i, PFNGLUNIFORM1IPROC, (I(0), I(1))) \
    X(glUniformMatrix4fv, PFNGLUNIFORMMATRIX4FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUseProgram, PFNGLUSEPROGRAMPROC, (U(0))) \
    X(glVertexAttribPointer, PFNGLVERTEXATTRIBPOINTERPROC, (U(0), I(1), U(2), B(3), I(4), P(5))) \
    X(glViewport, PFNGLVIEWPORTPROC, (I(0), I(1), I(2), I(3)))

/* Sequences of calls that depend on what the driver answers. helpers.c runs them, and
 * suite/report/repro_support.c holds the same as text. */
#define HELPERS(X) \
    X(build_program) X(try_build) X(check_framebuffer) X(store_member) \
    X(query_sampler_type) X(query_member) X(query_block_size) \
    X(keep_error) X(keep_integer) X(keep_real)

#define DECLARE_FUNCTION(name, type, arguments) FN_##name,
#define DECLARE_HELPER(name) FN_##name,
typedef enum {
    GL_FUNCTIONS(DECLARE_FUNCTION)
    HELPERS(DECLARE_HELPER)
    FUNCTION_LIMIT,
    FIRST_HELPER = FN_build_program
} Function;
// clang-format on

typedef void (*Address)(void);

/* An argument at run time. */
typedef struct {
    double number;
    void *pointer;
} Value;

enum { MAX_FUNCTION_NAME = 40 };

/* With the suffix of the extension that provides it on this context, if one does. */
void function_name(Function function, const Caps *caps, char name[MAX_FUNCTION_NAME]);
void call_function(Function function, Address address, const Value *values);
