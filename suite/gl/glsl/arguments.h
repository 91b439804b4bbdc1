/* The arguments of one call as GLSL expressions, and the shapes that keep them in variables. */
#pragma once

#include "suite/gl/glsl/words.h"

typedef struct {
    const char *input; /* where a shader usually has it */
    const char *local;
    int width;
} OperandInfo;

extern const OperandInfo operands[OPERAND_COUNT];

/* An empty one stands for the usual expression. */
typedef struct {
    Text of[OPERAND_COUNT];
    Text position; /* in place of the first four */
    Text offset;   /* as the call takes it: integers, or an array of them */
} Arguments;

const char *argument(const Arguments *arguments, Operand operand);
void write_position(Text *out, const Arguments *arguments);
void write_variable_offset(Text *out, const Arguments *arguments);
void arguments_free(Arguments *arguments);

/* Under a shape that holds operands, declares variables with each among decoys, and makes the
 * arguments name them. `after` gets what has to follow the call whose result is `name`. */
void hold_arguments(const Shader *shader, const Lookup *lookup, Arguments *arguments,
                    const char *name, Text *after);
