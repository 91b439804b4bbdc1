/* The functions that draw. Each wrapper has a begin_draw() and an end_draw() to go around them. */
#pragma once

/* X(name, parameters, arguments), with the parameters in the order of the specification. */
// clang-format off
#define ELEMENTS GLenum a, GLsizei b, GLenum c, const void *d
#define RANGE GLenum a, GLuint b, GLuint c, GLsizei d, GLenum e, const void *f
#define MULTI GLenum a, const GLsizei *b, GLenum c, const void *const *d, GLsizei e
#define DRAW_FUNCTIONS(X) \
    X(DrawArrays, (GLenum a, GLint b, GLsizei c), (a, b, c)) \
    X(DrawArraysInstanced, (GLenum a, GLint b, GLsizei c, GLsizei d), (a, b, c, d)) \
    X(DrawArraysInstancedBaseInstance, (GLenum a, GLint b, GLsizei c, GLsizei d, GLuint e), (a, b, c, d, e)) \
    X(DrawArraysIndirect, (GLenum a, const void *b), (a, b)) \
    X(DrawElements, (ELEMENTS), (a, b, c, d)) \
    X(DrawElementsBaseVertex, (ELEMENTS, GLint e), (a, b, c, d, e)) \
    X(DrawElementsInstanced, (ELEMENTS, GLsizei e), (a, b, c, d, e)) \
    X(DrawElementsInstancedBaseVertex, (ELEMENTS, GLsizei e, GLint f), (a, b, c, d, e, f)) \
    X(DrawElementsInstancedBaseInstance, (ELEMENTS, GLsizei e, GLuint f), (a, b, c, d, e, f)) \
    X(DrawElementsInstancedBaseVertexBaseInstance, (ELEMENTS, GLsizei e, GLint f, GLuint g), (a, b, c, d, e, f, g)) \
    X(DrawElementsIndirect, (GLenum a, GLenum b, const void *c), (a, b, c)) \
    X(DrawRangeElements, (RANGE), (a, b, c, d, e, f)) \
    X(DrawRangeElementsBaseVertex, (RANGE, GLint g), (a, b, c, d, e, f, g)) \
    X(MultiDrawArrays, (GLenum a, const GLint *b, const GLsizei *c, GLsizei d), (a, b, c, d)) \
    X(MultiDrawArraysIndirect, (GLenum a, const void *b, GLsizei c, GLsizei d), (a, b, c, d)) \
    X(MultiDrawElements, (MULTI), (a, b, c, d, e)) \
    X(MultiDrawElementsBaseVertex, (MULTI, const GLint *f), (a, b, c, d, e, f)) \
    X(MultiDrawElementsIndirect, (GLenum a, GLenum b, const void *c, GLsizei d, GLsizei e), (a, b, c, d, e)) \
    X(DispatchCompute, (GLuint a, GLuint b, GLuint c), (a, b, c)) \
    X(DispatchComputeIndirect, (GLintptr a), (a))
#define LIST_DRAW_HOOK(name, ...) HOOK(name),
#define DRAW_HOOKS DRAW_FUNCTIONS(LIST_DRAW_HOOK) HOOK(Begin), HOOK(End)
// clang-format on
