/* What the real driver says of a program. */
#pragma once

#include "suite/util/text.h"
#include "tests/wrapper/hooks.h"

typedef struct {
    char name[128];
    GLint count;
    GLenum type;
    GLenum target, binding; /* of a sampler; otherwise 0 */
    bool shadow;
} ActiveUniform;

bool find_uniform(GLuint program, GLuint index, ActiveUniform *uniform);
/* Adds the text of the attached shaders of one stage, or of all for 0. */
void add_source(Text *out, GLuint program, GLenum stage);
bool has_match(const char *source, const char *regular_expression);
