/* The GL functions that a script can call. Each row has the name, whether display lists record it,
 * and how to pass the arguments: as int, unsigned, float, double, boolean or pointer. The compiler
 * holds those to the Khronos prototype. */
#pragma once

#include "suite/gl/script/matrix_functions.h"
#include "suite/gl/script/uniform_functions.h"

/* Of the functions that a list can hold (OpenGL 4.6 compatibility, 21.4.1), those that a lookup
 * depends on. Any other call is made between lists, so that the order stays the same. */
enum { LISTED = 1 };

// clang-format off
#define GL_FUNCTIONS(X) \
    UNIFORM_FUNCTIONS(X) MATRIX_FUNCTIONS(X) \
    X(glActiveShaderProgram, 0, (U(0), U(1))) \
    X(glActiveTexture, LISTED, (U(0))) \
    X(glAlphaFunc, LISTED, (U(0), F(1))) \
    X(glArrayElement, LISTED, (I(0))) \
    X(glBegin, LISTED, (U(0))) \
    X(glBeginConditionalRender, 0, (U(0), U(1))) \
    X(glBeginQuery, 0, (U(0), U(1))) \
    X(glBindBuffer, 0, (U(0), U(1))) \
    X(glBindBufferBase, 0, (U(0), U(1), U(2))) \
    X(glBindBufferRange, 0, (U(0), U(1), U(2), I(3), I(4))) \
    X(glBindBuffersBase, 0, (U(0), U(1), I(2), P(3))) \
    X(glBindBuffersRange, 0, (U(0), U(1), I(2), P(3), P(4), P(5))) \
    X(glBindFramebuffer, 0, (U(0), U(1))) \
    X(glBindImageTexture, 0, (U(0), U(1), I(2), B(3), I(4), U(5), U(6))) \
    X(glBindMultiTextureEXT, LISTED, (U(0), U(1), U(2))) \
    X(glBindProgramARB, LISTED, (U(0), U(1))) \
    X(glBindProgramPipeline, 0, (U(0))) \
    X(glBindRenderbuffer, 0, (U(0), U(1))) \
    X(glBindSampler, LISTED, (U(0), U(1))) \
    X(glBindSamplers, 0, (U(0), I(1), P(2))) \
    X(glBindTexture, LISTED, (U(0), U(1))) \
    X(glBindTextureUnit, 0, (U(0), U(1))) \
    X(glBindTextures, 0, (U(0), I(1), P(2))) \
    X(glBindVertexArray, 0, (U(0))) \
    X(glBitmap, LISTED, (I(0), I(1), F(2), F(3), F(4), F(5), P(6))) \
    X(glBlitFramebuffer, 0, (I(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9))) \
    X(glBlitNamedFramebuffer, 0, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8), I(9), U(10), U(11))) \
    X(glBufferData, 0, (U(0), I(1), P(2), U(3))) \
    X(glBufferStorage, 0, (U(0), I(1), P(2), U(3))) \
    X(glBufferSubData, 0, (U(0), I(1), I(2), P(3))) \
    X(glCallList, 0, (U(0))) \
    X(glClear, LISTED, (U(0))) \
    X(glClearBufferData, 0, (U(0), U(1), U(2), U(3), P(4))) \
    X(glClearBufferSubData, 0, (U(0), U(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glClearBufferfi, LISTED, (U(0), I(1), F(2), I(3))) \
    X(glClearBufferfv, LISTED, (U(0), I(1), P(2))) \
    X(glClearBufferiv, LISTED, (U(0), I(1), P(2))) \
    X(glClearColor, 0, (F(0), F(1), F(2), F(3))) \
    X(glClearDepth, LISTED, (F(0))) \
    X(glClearDepthf, 0, (F(0))) \
    X(glClearNamedBufferData, 0, (U(0), U(1), U(2), U(3), P(4))) \
    X(glClearNamedBufferSubData, 0, (U(0), U(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glClearNamedFramebufferfi, 0, (U(0), U(1), I(2), F(3), I(4))) \
    X(glClearNamedFramebufferfv, 0, (U(0), U(1), I(2), P(3))) \
    X(glClearNamedFramebufferiv, 0, (U(0), U(1), I(2), P(3))) \
    X(glClearStencil, LISTED, (I(0))) \
    X(glClearTexImage, 0, (U(0), I(1), U(2), U(3), P(4))) \
    X(glClearTexSubImage, 0, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glClientActiveTexture, 0, (U(0))) \
    X(glClipControl, 0, (U(0), U(1))) \
    X(glColor4f, 0, (F(0), F(1), F(2), F(3))) \
    X(glColorMask, LISTED, (B(0), B(1), B(2), B(3))) \
    X(glCopyBufferSubData, 0, (U(0), U(1), I(2), I(3), I(4))) \
    X(glCopyImageSubData, 0, (U(0), U(1), I(2), I(3), I(4), I(5), U(6), U(7), I(8), I(9), I(10), I(11), I(12), I(13), I(14))) \
    X(glCopyNamedBufferSubData, 0, (U(0), U(1), I(2), I(3), I(4))) \
    X(glCopyMultiTexImage1DEXT, LISTED, (U(0), U(1), I(2), U(3), I(4), I(5), I(6), I(7))) \
    X(glCopyMultiTexImage2DEXT, LISTED, (U(0), U(1), I(2), U(3), I(4), I(5), I(6), I(7), I(8))) \
    X(glCopyMultiTexSubImage1DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6))) \
    X(glCopyMultiTexSubImage2DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8))) \
    X(glCopyMultiTexSubImage3DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8), I(9))) \
    X(glCopyPixels, LISTED, (I(0), I(1), I(2), I(3), U(4))) \
    X(glCopyTexImage1D, LISTED, (U(0), I(1), U(2), I(3), I(4), I(5), I(6))) \
    X(glCopyTexImage2D, LISTED, (U(0), I(1), U(2), I(3), I(4), I(5), I(6), I(7))) \
    X(glCopyTexSubImage1D, LISTED, (U(0), I(1), I(2), I(3), I(4), I(5))) \
    X(glCopyTexSubImage2D, LISTED, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7))) \
    X(glCopyTexSubImage3D, LISTED, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8))) \
    X(glCopyTextureImage1DEXT, LISTED, (U(0), U(1), I(2), U(3), I(4), I(5), I(6), I(7))) \
    X(glCopyTextureImage2DEXT, LISTED, (U(0), U(1), I(2), U(3), I(4), I(5), I(6), I(7), I(8))) \
    X(glCopyTextureSubImage1D, 0, (U(0), I(1), I(2), I(3), I(4), I(5))) \
    X(glCopyTextureSubImage1DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6))) \
    X(glCopyTextureSubImage2D, 0, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7))) \
    X(glCopyTextureSubImage2DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8))) \
    X(glCopyTextureSubImage3D, 0, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8))) \
    X(glCreateBuffers, 0, (I(0), P(1))) \
    X(glCopyTextureSubImage3DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8), I(9))) \
    X(glCreateSamplers, 0, (I(0), P(1))) \
    X(glCreateTextures, 0, (U(0), I(1), P(2))) \
    X(glCullFace, LISTED, (U(0))) \
    X(glDeleteBuffers, 0, (I(0), P(1))) \
    X(glDeleteFramebuffers, 0, (I(0), P(1))) \
    X(glDeleteLists, 0, (U(0), I(1))) \
    X(glDeleteProgram, 0, (U(0))) \
    X(glDeleteProgramPipelines, 0, (I(0), P(1))) \
    X(glDeleteProgramsARB, 0, (I(0), P(1))) \
    X(glDeleteQueries, 0, (I(0), P(1))) \
    X(glDeleteRenderbuffers, 0, (I(0), P(1))) \
    X(glDeleteSamplers, 0, (I(0), P(1))) \
    X(glDeleteTextures, 0, (I(0), P(1))) \
    X(glDeleteVertexArrays, 0, (I(0), P(1))) \
    X(glDepthBoundsEXT, 0, (D(0), D(1))) \
    X(glDepthFunc, LISTED, (U(0))) \
    X(glDepthMask, LISTED, (B(0))) \
    X(glDepthRange, LISTED, (F(0), F(1))) \
    X(glDepthRangeArrayv, 0, (U(0), I(1), P(2))) \
    X(glDepthRangeIndexed, 0, (U(0), F(1), F(2))) \
    X(glDepthRangef, 0, (F(0), F(1))) \
    X(glDisable, LISTED, (U(0))) \
    X(glDisableClientState, 0, (U(0))) \
    X(glDisableVertexAttribArray, 0, (U(0))) \
    X(glDispatchCompute, 0, (U(0), U(1), U(2))) \
    X(glDispatchComputeIndirect, 0, (I(0))) \
    X(glDrawArrays, LISTED, (U(0), I(1), I(2))) \
    X(glDrawArraysIndirect, 0, (U(0), P(1))) \
    X(glDrawArraysInstanced, 0, (U(0), I(1), I(2), I(3))) \
    X(glDrawArraysInstancedBaseInstance, 0, (U(0), I(1), I(2), I(3), U(4))) \
    X(glDrawBuffer, 0, (U(0))) \
    X(glDrawElements, LISTED, (U(0), I(1), U(2), P(3))) \
    X(glDrawElementsBaseVertex, 0, (U(0), I(1), U(2), P(3), I(4))) \
    X(glDrawElementsIndirect, 0, (U(0), U(1), P(2))) \
    X(glDrawElementsInstanced, 0, (U(0), I(1), U(2), P(3), I(4))) \
    X(glDrawElementsInstancedBaseInstance, 0, (U(0), I(1), U(2), P(3), I(4), U(5))) \
    X(glDrawElementsInstancedBaseVertex, 0, (U(0), I(1), U(2), P(3), I(4), I(5))) \
    X(glDrawElementsInstancedBaseVertexBaseInstance, 0, (U(0), I(1), U(2), P(3), I(4), I(5), U(6))) \
    X(glDrawPixels, LISTED, (I(0), I(1), U(2), U(3), P(4))) \
    X(glDrawRangeElements, LISTED, (U(0), U(1), U(2), I(3), U(4), P(5))) \
    X(glDrawRangeElementsBaseVertex, 0, (U(0), U(1), U(2), I(3), U(4), P(5), I(6))) \
    X(glEnable, LISTED, (U(0))) \
    X(glEnableClientState, 0, (U(0))) \
    X(glEnableVertexAttribArray, 0, (U(0))) \
    X(glEnablei, 0, (U(0), U(1))) \
    X(glEnd, LISTED, ()) \
    X(glEndConditionalRender, 0, ()) \
    X(glEndList, 0, ()) \
    X(glEndQuery, 0, (U(0))) \
    X(glFinish, 0, ()) \
    X(glFlush, 0, ()) \
    X(glFramebufferRenderbuffer, 0, (U(0), U(1), U(2), U(3))) \
    X(glFramebufferTexture, 0, (U(0), U(1), U(2), I(3))) \
    X(glFramebufferTexture1D, 0, (U(0), U(1), U(2), U(3), I(4))) \
    X(glFramebufferTexture2D, 0, (U(0), U(1), U(2), U(3), I(4))) \
    X(glFramebufferTextureLayer, 0, (U(0), U(1), U(2), I(3), I(4))) \
    X(glFrontFace, LISTED, (U(0))) \
    X(glGenBuffers, 0, (I(0), P(1))) \
    X(glGenFramebuffers, 0, (I(0), P(1))) \
    X(glGenProgramPipelines, 0, (I(0), P(1))) \
    X(glGenProgramsARB, 0, (I(0), P(1))) \
    X(glGenQueries, 0, (I(0), P(1))) \
    X(glGenRenderbuffers, 0, (I(0), P(1))) \
    X(glGenSamplers, 0, (I(0), P(1))) \
    X(glGenTextures, 0, (I(0), P(1))) \
    X(glGenVertexArrays, 0, (I(0), P(1))) \
    X(glGenerateMipmap, 0, (U(0))) \
    X(glGenerateMultiTexMipmapEXT, 0, (U(0), U(1))) \
    X(glGenerateTextureMipmap, 0, (U(0))) \
    X(glGenerateTextureMipmapEXT, 0, (U(0), U(1))) \
    X(glGetIntegerv, 0, (U(0), P(1))) \
    X(glGetMultiTexImageEXT, 0, (U(0), U(1), I(2), U(3), U(4), P(5))) \
    X(glGetMultiTexParameterIivEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glGetMultiTexParameterIuivEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glGetMultiTexParameterfvEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glGetMultiTexParameterivEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glGetSamplerParameterIiv, 0, (U(0), U(1), P(2))) \
    X(glGetSamplerParameterIuiv, 0, (U(0), U(1), P(2))) \
    X(glGetSamplerParameterfv, 0, (U(0), U(1), P(2))) \
    X(glGetSamplerParameteriv, 0, (U(0), U(1), P(2))) \
    X(glGetTexImage, 0, (U(0), I(1), U(2), U(3), P(4))) \
    X(glGetTexParameterIiv, 0, (U(0), U(1), P(2))) \
    X(glGetTexParameterIuiv, 0, (U(0), U(1), P(2))) \
    X(glGetTexParameterfv, 0, (U(0), U(1), P(2))) \
    X(glGetTexParameteriv, 0, (U(0), U(1), P(2))) \
    X(glGetTextureImage, 0, (U(0), I(1), U(2), U(3), I(4), P(5))) \
    X(glGetTextureImageEXT, 0, (U(0), U(1), I(2), U(3), U(4), P(5))) \
    X(glGetTextureParameterIiv, 0, (U(0), U(1), P(2))) \
    X(glGetTextureParameterIivEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glGetTextureParameterIuiv, 0, (U(0), U(1), P(2))) \
    X(glGetTextureParameterIuivEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glGetTextureParameterfv, 0, (U(0), U(1), P(2))) \
    X(glGetTextureParameterfvEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glGetTextureParameteriv, 0, (U(0), U(1), P(2))) \
    X(glGetTextureParameterivEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glInvalidateBufferData, 0, (U(0))) \
    X(glInvalidateBufferSubData, 0, (U(0), I(1), I(2))) \
    X(glInvalidateFramebuffer, 0, (U(0), I(1), P(2))) \
    X(glInvalidateNamedFramebufferData, 0, (U(0), I(1), P(2))) \
    X(glInvalidateNamedFramebufferSubData, 0, (U(0), I(1), P(2), I(3), I(4), I(5), I(6))) \
    X(glInvalidateSubFramebuffer, 0, (U(0), I(1), P(2), I(3), I(4), I(5), I(6))) \
    X(glInvalidateTexImage, 0, (U(0), I(1))) \
    X(glInvalidateTexSubImage, 0, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7))) \
    X(glMemoryBarrier, 0, (U(0))) \
    X(glMultiDrawArrays, LISTED, (U(0), P(1), P(2), I(3))) \
    X(glMultiDrawArraysIndirect, 0, (U(0), P(1), I(2), I(3))) \
    X(glMultiDrawElements, LISTED, (U(0), P(1), U(2), P(3), I(4))) \
    X(glMultiDrawElementsBaseVertex, 0, (U(0), P(1), U(2), P(3), I(4), P(5))) \
    X(glMultiDrawElementsIndirect, 0, (U(0), U(1), P(2), I(3), I(4))) \
    X(glMultiTexCoord4fv, LISTED, (U(0), P(1))) \
    X(glMultiTexEnvfEXT, LISTED, (U(0), U(1), U(2), F(3))) \
    X(glMultiTexImage1DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glMultiTexImage2DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glMultiTexImage3DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glMultiTexParameterIivEXT, LISTED, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexParameterIuivEXT, LISTED, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexParameterfEXT, LISTED, (U(0), U(1), U(2), F(3))) \
    X(glMultiTexParameterfvEXT, LISTED, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexParameteriEXT, LISTED, (U(0), U(1), U(2), I(3))) \
    X(glMultiTexParameterivEXT, LISTED, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexSubImage1DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), U(5), U(6), P(7))) \
    X(glMultiTexSubImage2DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glMultiTexSubImage3DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8), U(9), U(10), P(11))) \
    X(glNamedBufferData, 0, (U(0), I(1), P(2), U(3))) \
    X(glNamedBufferStorage, 0, (U(0), I(1), P(2), U(3))) \
    X(glNamedBufferSubData, 0, (U(0), I(1), I(2), P(3))) \
    X(glNamedFramebufferTexture, 0, (U(0), U(1), U(2), I(3))) \
    X(glNamedFramebufferTexture1DEXT, 0, (U(0), U(1), U(2), U(3), I(4))) \
    X(glNamedFramebufferTexture2DEXT, 0, (U(0), U(1), U(2), U(3), I(4))) \
    X(glNamedFramebufferTextureLayer, 0, (U(0), U(1), U(2), I(3), I(4))) \
    X(glNewList, 0, (U(0), U(1))) \
    X(glPixelStoref, 0, (U(0), F(1))) \
    X(glPixelStorei, 0, (U(0), I(1))) \
    X(glPixelTransferf, LISTED, (U(0), F(1))) \
    X(glPixelTransferi, LISTED, (U(0), I(1))) \
    X(glPixelZoom, LISTED, (F(0), F(1))) \
    X(glPolygonOffset, LISTED, (F(0), F(1))) \
    X(glPolygonOffsetClamp, 0, (F(0), F(1), F(2))) \
    X(glPopAttrib, LISTED, ()) \
    X(glPopClientAttrib, 0, ()) \
    X(glProgramParameteri, 0, (U(0), U(1), I(2))) \
    X(glProgramStringARB, LISTED, (U(0), U(1), I(2), P(3))) \
    X(glPushAttrib, LISTED, (U(0))) \
    X(glPushClientAttrib, 0, (U(0))) \
    X(glReadBuffer, 0, (U(0))) \
    X(glReadPixels, 0, (I(0), I(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glRenderbufferStorage, 0, (U(0), U(1), I(2), I(3))) \
    X(glRenderbufferStorageMultisample, 0, (U(0), I(1), U(2), I(3), I(4))) \
    X(glSamplerParameterIiv, LISTED, (U(0), U(1), P(2))) \
    X(glSamplerParameterIuiv, LISTED, (U(0), U(1), P(2))) \
    X(glSamplerParameterf, LISTED, (U(0), U(1), F(2))) \
    X(glSamplerParameterfv, LISTED, (U(0), U(1), P(2))) \
    X(glSamplerParameteri, LISTED, (U(0), U(1), I(2))) \
    X(glSamplerParameteriv, LISTED, (U(0), U(1), P(2))) \
    X(glScissor, LISTED, (I(0), I(1), I(2), I(3))) \
    X(glScissorArrayv, 0, (U(0), I(1), P(2))) \
    X(glScissorIndexed, 0, (U(0), I(1), I(2), I(3), I(4))) \
    X(glShaderStorageBlockBinding, 0, (U(0), U(1), U(2))) \
    X(glStencilFunc, LISTED, (U(0), I(1), U(2))) \
    X(glStencilMask, LISTED, (U(0))) \
    X(glStencilOp, LISTED, (U(0), U(1), U(2))) \
    X(glTexCoordPointer, 0, (I(0), U(1), I(2), P(3))) \
    X(glTexEnvf, LISTED, (U(0), U(1), F(2))) \
    X(glTexEnvfv, LISTED, (U(0), U(1), P(2))) \
    X(glTexEnvi, LISTED, (U(0), U(1), I(2))) \
    X(glTexGeni, LISTED, (U(0), U(1), I(2))) \
    X(glTexImage1D, LISTED, (U(0), I(1), I(2), I(3), I(4), U(5), U(6), P(7))) \
    X(glTexImage2D, LISTED, (U(0), I(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTexImage3D, LISTED, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glTexParameterIiv, LISTED, (U(0), U(1), P(2))) \
    X(glTexParameterIuiv, LISTED, (U(0), U(1), P(2))) \
    X(glTexParameterf, LISTED, (U(0), U(1), F(2))) \
    X(glTexParameterfv, LISTED, (U(0), U(1), P(2))) \
    X(glTexParameteri, LISTED, (U(0), U(1), I(2))) \
    X(glTexParameteriv, LISTED, (U(0), U(1), P(2))) \
    X(glTexStorage1D, 0, (U(0), I(1), U(2), I(3))) \
    X(glTexStorage2D, 0, (U(0), I(1), U(2), I(3), I(4))) \
    X(glTexStorage3D, 0, (U(0), I(1), U(2), I(3), I(4), I(5))) \
    X(glTexSubImage1D, LISTED, (U(0), I(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glTexSubImage2D, LISTED, (U(0), I(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTexSubImage3D, LISTED, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glTextureImage1DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTextureImage2DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glTextureImage3DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glTextureParameterIiv, 0, (U(0), U(1), P(2))) \
    X(glTextureParameterIivEXT, LISTED, (U(0), U(1), U(2), P(3))) \
    X(glTextureParameterIuiv, 0, (U(0), U(1), P(2))) \
    X(glTextureParameterIuivEXT, LISTED, (U(0), U(1), U(2), P(3))) \
    X(glTextureParameterf, 0, (U(0), U(1), F(2))) \
    X(glTextureParameterfEXT, LISTED, (U(0), U(1), U(2), F(3))) \
    X(glTextureParameterfv, 0, (U(0), U(1), P(2))) \
    X(glTextureParameterfvEXT, LISTED, (U(0), U(1), U(2), P(3))) \
    X(glTextureParameteri, 0, (U(0), U(1), I(2))) \
    X(glTextureParameteriEXT, LISTED, (U(0), U(1), U(2), I(3))) \
    X(glTextureParameteriv, 0, (U(0), U(1), P(2))) \
    X(glTextureParameterivEXT, LISTED, (U(0), U(1), U(2), P(3))) \
    X(glTextureStorage1D, 0, (U(0), I(1), U(2), I(3))) \
    X(glTextureStorage1DEXT, 0, (U(0), U(1), I(2), U(3), I(4))) \
    X(glTextureStorage2D, 0, (U(0), I(1), U(2), I(3), I(4))) \
    X(glTextureStorage2DEXT, 0, (U(0), U(1), I(2), U(3), I(4), I(5))) \
    X(glTextureStorage3D, 0, (U(0), I(1), U(2), I(3), I(4), I(5))) \
    X(glTextureStorage3DEXT, 0, (U(0), U(1), I(2), U(3), I(4), I(5), I(6))) \
    X(glTextureSubImage1D, 0, (U(0), I(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glTextureSubImage1DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), U(5), U(6), P(7))) \
    X(glTextureSubImage2D, 0, (U(0), I(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTextureSubImage2DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glTextureSubImage3D, 0, (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glTextureSubImage3DEXT, LISTED, (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8), U(9), U(10), P(11))) \
    X(glTextureView, 0, (U(0), U(1), U(2), U(3), U(4), U(5), U(6), U(7))) \
    X(glUniformBlockBinding, 0, (U(0), U(1), U(2))) \
    X(glUniformSubroutinesuiv, 0, (U(0), I(1), P(2))) \
    X(glUseProgram, LISTED, (U(0))) \
    X(glUseProgramStages, 0, (U(0), U(1), U(2))) \
    X(glVertexAttrib1fv, LISTED, (U(0), P(1))) \
    X(glVertexAttrib2fv, LISTED, (U(0), P(1))) \
    X(glVertexAttrib3fv, LISTED, (U(0), P(1))) \
    X(glVertex4fv, LISTED, (P(0))) \
    X(glVertexAttrib4fv, LISTED, (U(0), P(1))) \
    X(glVertexAttribL1dv, 0, (U(0), P(1))) \
    X(glVertexAttribL2dv, 0, (U(0), P(1))) \
    X(glVertexAttribL3dv, 0, (U(0), P(1))) \
    X(glVertexAttribL4dv, 0, (U(0), P(1))) \
    X(glVertexAttribPointer, 0, (U(0), I(1), U(2), B(3), I(4), P(5))) \
    X(glVertexPointer, 0, (I(0), U(1), I(2), P(3))) \
    X(glViewport, LISTED, (I(0), I(1), I(2), I(3))) \
    X(glViewportArrayv, 0, (U(0), I(1), P(2))) \
    X(glViewportIndexedf, 0, (U(0), F(1), F(2), F(3), F(4))) \
    X(glWindowPos2i, LISTED, (I(0), I(1)))

/* These give a number, which the script keeps as an object. */
#define RETURNING_FUNCTIONS(X) \
    X(glCheckFramebufferStatus, 0, (U(0))) \
    X(glCreateProgram, 0, ()) \
    X(glGenLists, 0, (I(0))) \
    X(glGetProgramResourceIndex, 0, (U(0), U(1), P(2))) \
    X(glGetSubroutineIndex, 0, (U(0), U(1), P(2))) \
    X(glGetUniformBlockIndex, 0, (U(0), P(1)))
// clang-format on
