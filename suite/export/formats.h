/* Shared by the files that write reproducers. */
#pragma once

#include "suite/describe/describe.h"
#include "suite/export/repro.h"
#include "suite/gl/glsl/glsl.h"
#include "suite/gl/routes/plan.h"

/* A scene that is ready to be printed: planned, and worked out by the model. */
typedef struct {
    const Repro *repro;
    const Scene *scene;
    const Expected *expected;
    const Script *script;
} Reproduction;

typedef bool ReproWriter(Text *out, const Reproduction *reproduction, Text *obstacle);
ReproWriter write_c_reproducer, write_shader_test, write_webgl_reproducer;

/* comments.c */
/* The case, its claim and the driver that the file was written on, as lines of a comment. */
void add_background(Text *out, const char *indent, const Repro *repro);
bool judges_pixels(const Repro *repro);
/* "query ...: expected GL_LEQUAL (515)", for a program that prints the answer as a number. */
void describe_expected_answer(Text *out, const Scene *scene, int step, Range legal);

/* export/c/calls.c: the part of a C reproducer that is the scene's own. */
typedef struct {
    Text enums, data, variables, functions, statements;
    bool used[FUNCTION_LIMIT];
} CaseInC;

CaseInC put_case_in_c(const Reproduction *reproduction);
void case_in_c_free(CaseInC *code);
