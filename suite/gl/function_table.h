/* The GL functions that a script can call. Each row has the name, the pointer type from the
 * Khronos headers, and how to pass the arguments: as int, unsigned, float, boolean or pointer.
 * Only functions.c expands the last two columns, so this header needs no GL header. */
#pragma once

// clang-format off
#define GL_FUNCTIONS(X) \
    X(glActiveShaderProgram, PFNGLACTIVESHADERPROGRAMPROC, (U(0), U(1))) \
    X(glActiveTexture, PFNGLACTIVETEXTUREPROC, (U(0))) \
    X(glBindBuffer, PFNGLBINDBUFFERPROC, (U(0), U(1))) \
    X(glBindBufferBase, PFNGLBINDBUFFERBASEPROC, (U(0), U(1), U(2))) \
    X(glBindBufferRange, PFNGLBINDBUFFERRANGEPROC, (U(0), U(1), U(2), I(3), I(4))) \
    X(glBindBuffersRange, PFNGLBINDBUFFERSRANGEPROC, (U(0), U(1), I(2), P(3), P(4), P(5))) \
    X(glBindFramebuffer, PFNGLBINDFRAMEBUFFERPROC, (U(0), U(1))) \
    X(glBindImageTexture, PFNGLBINDIMAGETEXTUREPROC, (U(0), U(1), I(2), B(3), I(4), U(5), U(6))) \
    X(glBindMultiTextureEXT, PFNGLBINDMULTITEXTUREEXTPROC, (U(0), U(1), U(2))) \
    X(glBindProgramARB, TakesEnums, (U(0), U(1))) \
    X(glBindProgramPipeline, PFNGLBINDPROGRAMPIPELINEPROC, (U(0))) \
    X(glBindSampler, PFNGLBINDSAMPLERPROC, (U(0), U(1))) \
    X(glBindSamplers, PFNGLBINDSAMPLERSPROC, (U(0), I(1), P(2))) \
    X(glBindTexture, PFNGLBINDTEXTUREPROC, (U(0), U(1))) \
    X(glBindTextureUnit, PFNGLBINDTEXTUREUNITPROC, (U(0), U(1))) \
    X(glBindTextures, PFNGLBINDTEXTURESPROC, (U(0), I(1), P(2))) \
    X(glBindVertexArray, PFNGLBINDVERTEXARRAYPROC, (U(0))) \
    X(glBlitFramebuffer, PFNGLBLITFRAMEBUFFERPROC, \
      (I(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9))) \
    X(glBufferData, PFNGLBUFFERDATAPROC, (U(0), I(1), P(2), U(3))) \
    X(glBufferSubData, PFNGLBUFFERSUBDATAPROC, (U(0), I(1), I(2), P(3))) \
    X(glCallList, TakesEnum, (U(0))) \
    X(glClear, PFNGLCLEARPROC, (U(0))) \
    X(glClearBufferfv, PFNGLCLEARBUFFERFVPROC, (U(0), I(1), P(2))) \
    X(glClearColor, PFNGLCLEARCOLORPROC, (F(0), F(1), F(2), F(3))) \
    X(glClearDepth, PFNGLCLEARDEPTHPROC, (F(0))) \
    X(glClearDepthf, PFNGLCLEARDEPTHFPROC, (F(0))) \
    X(glClearTexImage, PFNGLCLEARTEXIMAGEPROC, (U(0), I(1), U(2), U(3), P(4))) \
    X(glClearTexSubImage, PFNGLCLEARTEXSUBIMAGEPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glClientActiveTexture, TakesEnum, (U(0))) \
    X(glClipControl, PFNGLCLIPCONTROLPROC, (U(0), U(1))) \
    X(glColor4f, PFNGLCLEARCOLORPROC, (F(0), F(1), F(2), F(3))) \
    X(glCopyBufferSubData, PFNGLCOPYBUFFERSUBDATAPROC, (U(0), U(1), I(2), I(3), I(4))) \
    X(glCopyImageSubData, PFNGLCOPYIMAGESUBDATAPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), U(6), U(7), I(8), I(9), I(10), I(11), I(12), I(13), I(14))) \
    X(glCopyTexImage1D, PFNGLCOPYTEXIMAGE1DPROC, (U(0), I(1), U(2), I(3), I(4), I(5), I(6))) \
    X(glCopyTexImage2D, PFNGLCOPYTEXIMAGE2DPROC, (U(0), I(1), U(2), I(3), I(4), I(5), I(6), I(7))) \
    X(glCopyTexSubImage1D, PFNGLCOPYTEXSUBIMAGE1DPROC, (U(0), I(1), I(2), I(3), I(4), I(5))) \
    X(glCopyTexSubImage2D, PFNGLCOPYTEXSUBIMAGE2DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7))) \
    X(glCopyTexSubImage3D, PFNGLCOPYTEXSUBIMAGE3DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8))) \
    X(glCopyTextureSubImage1D, PFNGLCOPYTEXTURESUBIMAGE1DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5))) \
    X(glCopyTextureSubImage2D, PFNGLCOPYTEXTURESUBIMAGE2DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7))) \
    X(glCopyTextureSubImage3D, PFNGLCOPYTEXTURESUBIMAGE3DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8))) \
    X(glCreateSamplers, PFNGLCREATESAMPLERSPROC, (I(0), P(1))) \
    X(glCreateTextures, PFNGLCREATETEXTURESPROC, (U(0), I(1), P(2))) \
    X(glDeleteBuffers, PFNGLDELETEBUFFERSPROC, (I(0), P(1))) \
    X(glDeleteFramebuffers, PFNGLDELETEFRAMEBUFFERSPROC, (I(0), P(1))) \
    X(glDeleteLists, TakesRange, (U(0), I(1))) \
    X(glDeleteProgram, PFNGLDELETEPROGRAMPROC, (U(0))) \
    X(glDeleteProgramPipelines, PFNGLDELETEPROGRAMPIPELINESPROC, (I(0), P(1))) \
    X(glDeleteProgramsARB, PFNGLGENTEXTURESPROC, (I(0), P(1))) \
    X(glDeleteSamplers, PFNGLDELETESAMPLERSPROC, (I(0), P(1))) \
    X(glDeleteTextures, PFNGLDELETETEXTURESPROC, (I(0), P(1))) \
    X(glDeleteVertexArrays, PFNGLDELETEVERTEXARRAYSPROC, (I(0), P(1))) \
    X(glDepthFunc, PFNGLDEPTHFUNCPROC, (U(0))) \
    X(glDepthRange, PFNGLDEPTHRANGEPROC, (F(0), F(1))) \
    X(glDepthRangef, PFNGLDEPTHRANGEFPROC, (F(0), F(1))) \
    X(glDisable, PFNGLDISABLEPROC, (U(0))) \
    X(glDisableClientState, TakesEnum, (U(0))) \
    X(glDisableVertexAttribArray, PFNGLDISABLEVERTEXATTRIBARRAYPROC, (U(0))) \
    X(glDispatchCompute, PFNGLDISPATCHCOMPUTEPROC, (U(0), U(1), U(2))) \
    X(glDrawArrays, PFNGLDRAWARRAYSPROC, (U(0), I(1), I(2))) \
    X(glDrawBuffer, PFNGLDRAWBUFFERPROC, (U(0))) \
    X(glEnable, PFNGLENABLEPROC, (U(0))) \
    X(glEnableClientState, TakesEnum, (U(0))) \
    X(glEnableVertexAttribArray, PFNGLENABLEVERTEXATTRIBARRAYPROC, (U(0))) \
    X(glEndList, TakesNothing, ()) \
    X(glFinish, PFNGLFINISHPROC, ()) \
    X(glFramebufferTexture1D, PFNGLFRAMEBUFFERTEXTURE1DPROC, (U(0), U(1), U(2), U(3), I(4))) \
    X(glFramebufferTexture2D, PFNGLFRAMEBUFFERTEXTURE2DPROC, (U(0), U(1), U(2), U(3), I(4))) \
    X(glFramebufferTextureLayer, PFNGLFRAMEBUFFERTEXTURELAYERPROC, (U(0), U(1), U(2), I(3), I(4))) \
    X(glGenBuffers, PFNGLGENBUFFERSPROC, (I(0), P(1))) \
    X(glGenFramebuffers, PFNGLGENFRAMEBUFFERSPROC, (I(0), P(1))) \
    X(glGenProgramPipelines, PFNGLGENPROGRAMPIPELINESPROC, (I(0), P(1))) \
    X(glGenProgramsARB, PFNGLGENTEXTURESPROC, (I(0), P(1))) \
    X(glGenSamplers, PFNGLGENSAMPLERSPROC, (I(0), P(1))) \
    X(glGenTextures, PFNGLGENTEXTURESPROC, (I(0), P(1))) \
    X(glGenVertexArrays, PFNGLGENVERTEXARRAYSPROC, (I(0), P(1))) \
    X(glGenerateMipmap, PFNGLGENERATEMIPMAPPROC, (U(0))) \
    X(glGenerateMultiTexMipmapEXT, PFNGLGENERATEMULTITEXMIPMAPEXTPROC, (U(0), U(1))) \
    X(glGenerateTextureMipmap, PFNGLGENERATETEXTUREMIPMAPPROC, (U(0))) \
    X(glGenerateTextureMipmapEXT, PFNGLGENERATETEXTUREMIPMAPEXTPROC, (U(0), U(1))) \
    X(glGetIntegerv, PFNGLGETINTEGERVPROC, (U(0), P(1))) \
    X(glGetMultiTexParameterfvEXT, PFNGLGETMULTITEXPARAMETERFVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glGetMultiTexParameterivEXT, PFNGLGETMULTITEXPARAMETERIVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glGetSamplerParameterfv, PFNGLGETSAMPLERPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glGetSamplerParameteriv, PFNGLGETSAMPLERPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glGetTexParameterfv, PFNGLGETTEXPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glGetTexParameteriv, PFNGLGETTEXPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glGetTextureParameterfv, PFNGLGETTEXTUREPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glGetTextureParameterfvEXT, PFNGLGETTEXTUREPARAMETERFVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glGetTextureParameteriv, PFNGLGETTEXTUREPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glGetTextureParameterivEXT, PFNGLGETTEXTUREPARAMETERIVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glLoadIdentity, TakesNothing, ()) \
    X(glLoadMatrixf, TakesFloats, (P(0))) \
    X(glLoadTransposeMatrixf, TakesFloats, (P(0))) \
    X(glMatrixLoadIdentityEXT, PFNGLMATRIXLOADIDENTITYEXTPROC, (U(0))) \
    X(glMatrixLoadTransposefEXT, PFNGLMATRIXLOADTRANSPOSEFEXTPROC, (U(0), P(1))) \
    X(glMatrixLoadfEXT, PFNGLMATRIXLOADFEXTPROC, (U(0), P(1))) \
    X(glMatrixMode, TakesEnum, (U(0))) \
    X(glMatrixMultTransposefEXT, PFNGLMATRIXMULTTRANSPOSEFEXTPROC, (U(0), P(1))) \
    X(glMatrixMultfEXT, PFNGLMATRIXMULTFEXTPROC, (U(0), P(1))) \
    X(glMemoryBarrier, PFNGLMEMORYBARRIERPROC, (U(0))) \
    X(glMultMatrixf, TakesFloats, (P(0))) \
    X(glMultTransposeMatrixf, TakesFloats, (P(0))) \
    X(glMultiTexEnvfEXT, PFNGLMULTITEXENVFEXTPROC, (U(0), U(1), U(2), F(3))) \
    X(glMultiTexImage1DEXT, PFNGLMULTITEXIMAGE1DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glMultiTexImage2DEXT, PFNGLMULTITEXIMAGE2DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glMultiTexImage3DEXT, PFNGLMULTITEXIMAGE3DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glMultiTexParameterIivEXT, PFNGLMULTITEXPARAMETERIIVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexParameterIuivEXT, PFNGLMULTITEXPARAMETERIUIVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexParameterfEXT, PFNGLMULTITEXPARAMETERFEXTPROC, (U(0), U(1), U(2), F(3))) \
    X(glMultiTexParameterfvEXT, PFNGLMULTITEXPARAMETERFVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexParameteriEXT, PFNGLMULTITEXPARAMETERIEXTPROC, (U(0), U(1), U(2), I(3))) \
    X(glMultiTexParameterivEXT, PFNGLMULTITEXPARAMETERIVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexSubImage1DEXT, PFNGLMULTITEXSUBIMAGE1DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), U(5), U(6), P(7))) \
    X(glMultiTexSubImage2DEXT, PFNGLMULTITEXSUBIMAGE2DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glMultiTexSubImage3DEXT, PFNGLMULTITEXSUBIMAGE3DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8), U(9), U(10), P(11))) \
    X(glNamedBufferSubData, PFNGLNAMEDBUFFERSUBDATAPROC, (U(0), I(1), I(2), P(3))) \
    X(glNamedFramebufferTexture, PFNGLNAMEDFRAMEBUFFERTEXTUREPROC, (U(0), U(1), U(2), I(3))) \
    X(glNamedFramebufferTextureLayer, PFNGLNAMEDFRAMEBUFFERTEXTURELAYERPROC, \
      (U(0), U(1), U(2), I(3), I(4))) \
    X(glNewList, TakesEnums, (U(0), U(1))) \
    X(glPixelStorei, PFNGLPIXELSTOREIPROC, (U(0), I(1))) \
    X(glPolygonOffset, PFNGLPOLYGONOFFSETPROC, (F(0), F(1))) \
    X(glPolygonOffsetClamp, PFNGLPOLYGONOFFSETCLAMPPROC, (F(0), F(1), F(2))) \
    X(glPopAttrib, TakesNothing, ()) \
    X(glPopMatrix, TakesNothing, ()) \
    X(glProgramParameteri, PFNGLPROGRAMPARAMETERIPROC, (U(0), U(1), I(2))) \
    X(glProgramStringARB, TakesProgram, (U(0), U(1), I(2), P(3))) \
    X(glProgramUniform1fv, PFNGLPROGRAMUNIFORM1FVPROC, (U(0), I(1), I(2), P(3))) \
    X(glProgramUniform1i, PFNGLPROGRAMUNIFORM1IPROC, (U(0), I(1), I(2))) \
    X(glProgramUniform1iv, PFNGLPROGRAMUNIFORM1IVPROC, (U(0), I(1), I(2), P(3))) \
    X(glProgramUniform2fv, PFNGLPROGRAMUNIFORM2FVPROC, (U(0), I(1), I(2), P(3))) \
    X(glProgramUniform3fv, PFNGLPROGRAMUNIFORM3FVPROC, (U(0), I(1), I(2), P(3))) \
    X(glProgramUniform4fv, PFNGLPROGRAMUNIFORM4FVPROC, (U(0), I(1), I(2), P(3))) \
    X(glProgramUniformMatrix2fv, PFNGLPROGRAMUNIFORMMATRIX2FVPROC, (U(0), I(1), I(2), B(3), P(4))) \
    X(glProgramUniformMatrix2x3fv, PFNGLPROGRAMUNIFORMMATRIX2X3FVPROC, \
      (U(0), I(1), I(2), B(3), P(4))) \
    X(glProgramUniformMatrix2x4fv, PFNGLPROGRAMUNIFORMMATRIX2X4FVPROC, \
      (U(0), I(1), I(2), B(3), P(4))) \
    X(glProgramUniformMatrix3fv, PFNGLPROGRAMUNIFORMMATRIX3FVPROC, (U(0), I(1), I(2), B(3), P(4))) \
    X(glProgramUniformMatrix3x2fv, PFNGLPROGRAMUNIFORMMATRIX3X2FVPROC, \
      (U(0), I(1), I(2), B(3), P(4))) \
    X(glProgramUniformMatrix3x4fv, PFNGLPROGRAMUNIFORMMATRIX3X4FVPROC, \
      (U(0), I(1), I(2), B(3), P(4))) \
    X(glProgramUniformMatrix4fv, PFNGLPROGRAMUNIFORMMATRIX4FVPROC, (U(0), I(1), I(2), B(3), P(4))) \
    X(glProgramUniformMatrix4x2fv, PFNGLPROGRAMUNIFORMMATRIX4X2FVPROC, \
      (U(0), I(1), I(2), B(3), P(4))) \
    X(glProgramUniformMatrix4x3fv, PFNGLPROGRAMUNIFORMMATRIX4X3FVPROC, \
      (U(0), I(1), I(2), B(3), P(4))) \
    X(glPushAttrib, TakesEnum, (U(0))) \
    X(glPushMatrix, TakesNothing, ()) \
    X(glReadBuffer, PFNGLREADBUFFERPROC, (U(0))) \
    X(glReadPixels, PFNGLREADPIXELSPROC, (I(0), I(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glSamplerParameterIiv, PFNGLSAMPLERPARAMETERIIVPROC, (U(0), U(1), P(2))) \
    X(glSamplerParameterIuiv, PFNGLSAMPLERPARAMETERIUIVPROC, (U(0), U(1), P(2))) \
    X(glSamplerParameterf, PFNGLSAMPLERPARAMETERFPROC, (U(0), U(1), F(2))) \
    X(glSamplerParameterfv, PFNGLSAMPLERPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glSamplerParameteri, PFNGLSAMPLERPARAMETERIPROC, (U(0), U(1), I(2))) \
    X(glSamplerParameteriv, PFNGLSAMPLERPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glScissor, PFNGLSCISSORPROC, (I(0), I(1), I(2), I(3))) \
    X(glShaderStorageBlockBinding, PFNGLSHADERSTORAGEBLOCKBINDINGPROC, (U(0), U(1), U(2))) \
    X(glTexCoordPointer, TakesArray, (I(0), U(1), I(2), P(3))) \
    X(glTexEnvf, PFNGLTEXPARAMETERFPROC, (U(0), U(1), F(2))) \
    X(glTexEnvfv, PFNGLTEXPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glTexEnvi, PFNGLTEXPARAMETERIPROC, (U(0), U(1), I(2))) \
    X(glTexGenfv, PFNGLTEXPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glTexGeni, PFNGLTEXPARAMETERIPROC, (U(0), U(1), I(2))) \
    X(glTexImage1D, PFNGLTEXIMAGE1DPROC, (U(0), I(1), I(2), I(3), I(4), U(5), U(6), P(7))) \
    X(glTexImage2D, PFNGLTEXIMAGE2DPROC, (U(0), I(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTexImage3D, PFNGLTEXIMAGE3DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glTexParameterIiv, PFNGLTEXPARAMETERIIVPROC, (U(0), U(1), P(2))) \
    X(glTexParameterIuiv, PFNGLTEXPARAMETERIUIVPROC, (U(0), U(1), P(2))) \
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
    X(glTextureImage1DEXT, PFNGLTEXTUREIMAGE1DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTextureImage2DEXT, PFNGLTEXTUREIMAGE2DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glTextureImage3DEXT, PFNGLTEXTUREIMAGE3DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glTextureParameterIiv, PFNGLTEXTUREPARAMETERIIVPROC, (U(0), U(1), P(2))) \
    X(glTextureParameterIivEXT, PFNGLTEXTUREPARAMETERIIVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glTextureParameterIuiv, PFNGLTEXTUREPARAMETERIUIVPROC, (U(0), U(1), P(2))) \
    X(glTextureParameterIuivEXT, PFNGLTEXTUREPARAMETERIUIVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glTextureParameterf, PFNGLTEXTUREPARAMETERFPROC, (U(0), U(1), F(2))) \
    X(glTextureParameterfEXT, PFNGLTEXTUREPARAMETERFEXTPROC, (U(0), U(1), U(2), F(3))) \
    X(glTextureParameterfv, PFNGLTEXTUREPARAMETERFVPROC, (U(0), U(1), P(2))) \
    X(glTextureParameterfvEXT, PFNGLTEXTUREPARAMETERFVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glTextureParameteri, PFNGLTEXTUREPARAMETERIPROC, (U(0), U(1), I(2))) \
    X(glTextureParameteriEXT, PFNGLTEXTUREPARAMETERIEXTPROC, (U(0), U(1), U(2), I(3))) \
    X(glTextureParameteriv, PFNGLTEXTUREPARAMETERIVPROC, (U(0), U(1), P(2))) \
    X(glTextureParameterivEXT, PFNGLTEXTUREPARAMETERIVEXTPROC, (U(0), U(1), U(2), P(3))) \
    X(glTextureStorage1D, PFNGLTEXTURESTORAGE1DPROC, (U(0), I(1), U(2), I(3))) \
    X(glTextureStorage2D, PFNGLTEXTURESTORAGE2DPROC, (U(0), I(1), U(2), I(3), I(4))) \
    X(glTextureStorage3D, PFNGLTEXTURESTORAGE3DPROC, (U(0), I(1), U(2), I(3), I(4), I(5))) \
    X(glTextureSubImage1D, PFNGLTEXTURESUBIMAGE1DPROC, (U(0), I(1), I(2), I(3), U(4), U(5), P(6))) \
    X(glTextureSubImage1DEXT, PFNGLTEXTURESUBIMAGE1DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), U(5), U(6), P(7))) \
    X(glTextureSubImage2D, PFNGLTEXTURESUBIMAGE2DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), U(6), U(7), P(8))) \
    X(glTextureSubImage2DEXT, PFNGLTEXTURESUBIMAGE2DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), I(6), U(7), U(8), P(9))) \
    X(glTextureSubImage3D, PFNGLTEXTURESUBIMAGE3DPROC, \
      (U(0), I(1), I(2), I(3), I(4), I(5), I(6), I(7), U(8), U(9), P(10))) \
    X(glTextureSubImage3DEXT, PFNGLTEXTURESUBIMAGE3DEXTPROC, \
      (U(0), U(1), I(2), I(3), I(4), I(5), I(6), I(7), I(8), U(9), U(10), P(11))) \
    X(glTextureView, PFNGLTEXTUREVIEWPROC, (U(0), U(1), U(2), U(3), U(4), U(5), U(6), U(7))) \
    X(glUniform1f, PFNGLUNIFORM1FPROC, (I(0), F(1))) \
    X(glUniform1fv, PFNGLUNIFORM1FVPROC, (I(0), I(1), P(2))) \
    X(glUniform1i, PFNGLUNIFORM1IPROC, (I(0), I(1))) \
    X(glUniform1iv, PFNGLUNIFORM1IVPROC, (I(0), I(1), P(2))) \
    X(glUniform2fv, PFNGLUNIFORM2FVPROC, (I(0), I(1), P(2))) \
    X(glUniform3fv, PFNGLUNIFORM3FVPROC, (I(0), I(1), P(2))) \
    X(glUniform4fv, PFNGLUNIFORM4FVPROC, (I(0), I(1), P(2))) \
    X(glUniformBlockBinding, PFNGLUNIFORMBLOCKBINDINGPROC, (U(0), U(1), U(2))) \
    X(glUniformMatrix2fv, PFNGLUNIFORMMATRIX2FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUniformMatrix2x3fv, PFNGLUNIFORMMATRIX2X3FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUniformMatrix2x4fv, PFNGLUNIFORMMATRIX2X4FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUniformMatrix3fv, PFNGLUNIFORMMATRIX3FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUniformMatrix3x2fv, PFNGLUNIFORMMATRIX3X2FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUniformMatrix3x4fv, PFNGLUNIFORMMATRIX3X4FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUniformMatrix4fv, PFNGLUNIFORMMATRIX4FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUniformMatrix4x2fv, PFNGLUNIFORMMATRIX4X2FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUniformMatrix4x3fv, PFNGLUNIFORMMATRIX4X3FVPROC, (I(0), I(1), B(2), P(3))) \
    X(glUseProgram, PFNGLUSEPROGRAMPROC, (U(0))) \
    X(glUseProgramStages, PFNGLUSEPROGRAMSTAGESPROC, (U(0), U(1), U(2))) \
    X(glVertexAttrib4fv, PFNGLVERTEXATTRIB4FVPROC, (U(0), P(1))) \
    X(glVertexAttribPointer, PFNGLVERTEXATTRIBPOINTERPROC, (U(0), I(1), U(2), B(3), I(4), P(5))) \
    X(glVertexPointer, TakesArray, (I(0), U(1), I(2), P(3))) \
    X(glViewport, PFNGLVIEWPORTPROC, (I(0), I(1), I(2), I(3)))

/* These give a number, which the script keeps as an object. */
#define RETURNING_FUNCTIONS(X) \
    X(glCreateProgram, PFNGLCREATEPROGRAMPROC, ()) \
    X(glGenLists, MakesLists, (I(0))) \
    X(glGetProgramResourceIndex, PFNGLGETPROGRAMRESOURCEINDEXPROC, (U(0), U(1), P(2))) \
    X(glGetUniformBlockIndex, PFNGLGETUNIFORMBLOCKINDEXPROC, (U(0), P(1)))
// clang-format on
