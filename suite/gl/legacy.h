/* What the planner uses of the compatibility profile, whose header cannot be mixed with the core
 * one. */
#pragma once

#include "suite/gl/khronos.h"

typedef void(APIENTRYP TakesNothing)(void);
typedef void(APIENTRYP TakesEnum)(GLenum);
typedef void(APIENTRYP TakesEnums)(GLenum, GLenum);
typedef void(APIENTRYP TakesRange)(GLuint, GLsizei);
typedef void(APIENTRYP TakesFloats)(const GLfloat *);
typedef void(APIENTRYP TakesArray)(GLint, GLenum, GLsizei, const void *);
typedef void(APIENTRYP TakesProgram)(GLenum, GLenum, GLsizei, const void *);
typedef GLuint(APIENTRYP MakesLists)(GLsizei);

enum {
    GL_COMPILE = 0x1300,
    GL_COMPILE_AND_EXECUTE = 0x1301,
    GL_TEXTURE_BIT = 0x40000,
    GL_MODELVIEW = 0x1700,
    GL_PROJECTION = 0x1701,
    GL_TEXTURE_COORD_ARRAY = 0x8078,
    GL_TEXTURE_ENV = 0x2300,
    GL_TEXTURE_ENV_MODE = 0x2200,
    GL_TEXTURE_ENV_COLOR = 0x2201,
    GL_S = 0x2000,
    GL_T,
    GL_R,
    GL_Q,
    GL_TEXTURE_GEN_S = 0x0C60,
    GL_TEXTURE_GEN_T,
    GL_TEXTURE_GEN_R,
    GL_TEXTURE_GEN_Q,
    GL_EYE_LINEAR = 0x2400,
    GL_OBJECT_LINEAR = 0x2401,
    GL_TEXTURE_GEN_MODE = 0x2500,
    GL_OBJECT_PLANE = 0x2501,
    GL_EYE_PLANE = 0x2502,
    GL_FRAGMENT_PROGRAM_ARB = 0x8804,
    GL_PROGRAM_FORMAT_ASCII_ARB = 0x8875,
};
