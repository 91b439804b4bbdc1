/* The text of a program, as a script hands it to the driver. */
#pragma once

#include "suite/scene/tables/requirements.h"

enum { MAX_ATTRIBUTES = 16 };

/* Where a stage has two shader objects, this line stands between their texts. */
#define NEXT_SHADER_OBJECT "// Another shader object\n"

typedef struct {
    Text shaders[STAGE_COUNT];
    const char *attributes[MAX_ATTRIBUTES + 1]; /* by location; ends with null */
    bool spirv;                                 /* the shaders are that, as words in hexadecimal */
} Source;

/* The stages in the order in which a vertex meets them. */
extern const Stage pipeline_order[STAGE_COUNT];

void source_free(Source *source);
