/* The rows of function_table.h that put a matrix elsewhere than into a uniform. */
#pragma once

// clang-format off
#define STACK_FUNCTIONS(X, t, A) \
    X(glLoadMatrix##t, LISTED, (P(0))) X(glMatrixLoad##t##EXT, 0, (U(0), P(1))) \
    X(glMultMatrix##t, LISTED, (P(0))) X(glMatrixMult##t##EXT, 0, (U(0), P(1))) \
    X(glLoadTransposeMatrix##t, LISTED, (P(0))) X(glMatrixLoadTranspose##t##EXT, 0, (U(0), P(1))) \
    X(glMultTransposeMatrix##t, LISTED, (P(0))) X(glMatrixMultTranspose##t##EXT, 0, (U(0), P(1))) \
    X(glTranslate##t, LISTED, (A(0), A(1), A(2))) \
    X(glMatrixTranslate##t##EXT, 0, (U(0), A(1), A(2), A(3))) \
    X(glScale##t, LISTED, (A(0), A(1), A(2))) X(glMatrixScale##t##EXT, 0, (U(0), A(1), A(2), A(3))) \
    X(glRotate##t, LISTED, (A(0), A(1), A(2), A(3))) \
    X(glMatrixRotate##t##EXT, 0, (U(0), A(1), A(2), A(3), A(4))) \
    X(glTexGen##t##v, LISTED, (U(0), U(1), P(2))) \
    X(glMultiTexGen##t##vEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glMultiTexCoord4##t, LISTED, (U(0), A(1), A(2), A(3), A(4))) \
    X(glProgramEnvParameter4##t##ARB, LISTED, (U(0), U(1), A(2), A(3), A(4), A(5))) \
    X(glProgramEnvParameter4##t##vARB, LISTED, (U(0), U(1), P(2))) \
    X(glNamedProgramLocalParameter4##t##EXT, 0, (U(0), U(1), U(2), A(3), A(4), A(5), A(6))) \
    X(glNamedProgramLocalParameter4##t##vEXT, 0, (U(0), U(1), U(2), P(3))) \
    X(glProgramLocalParameter4##t##ARB, LISTED, (U(0), U(1), A(2), A(3), A(4), A(5))) \
    X(glProgramLocalParameter4##t##vARB, LISTED, (U(0), U(1), P(2)))
#define VOLUME_FUNCTIONS(X, name) \
    X(gl##name, LISTED, (D(0), D(1), D(2), D(3), D(4), D(5))) \
    X(glMatrix##name##EXT, 0, (U(0), D(1), D(2), D(3), D(4), D(5), D(6)))
#define MATRIX_FUNCTIONS(X) \
    STACK_FUNCTIONS(X, f, F) STACK_FUNCTIONS(X, d, D) \
    VOLUME_FUNCTIONS(X, Frustum) VOLUME_FUNCTIONS(X, Ortho) \
    X(glLoadIdentity, LISTED, ()) X(glMatrixLoadIdentityEXT, 0, (U(0))) \
    X(glPushMatrix, LISTED, ()) X(glMatrixPushEXT, 0, (U(0))) \
    X(glPopMatrix, LISTED, ()) X(glMatrixPopEXT, 0, (U(0))) \
    X(glNamedProgramStringEXT, 0, (U(0), U(1), U(2), I(3), P(4))) \
    X(glVertexAttribDivisor, 0, (U(0), U(1))) \
    X(glMatrixMode, LISTED, (U(0))) \
    X(glClipPlane, LISTED, (U(0), P(1))) \
    X(glLightfv, LISTED, (U(0), U(1), P(2))) \
    X(glMultiTexCoord4dv, LISTED, (U(0), P(1)))
// clang-format on
