/* Texture targets that can hold depth. */
#pragma once

#include "suite/scene/tables/requirements.h"
#include "suite/scene/tables/tokens.h"

/* X(target, then the members of TargetInfo). The first is that of a scene which names none. Its
 * lookups are rows of builtins.c. */
// clang-format off
#define TARGETS(X) \
    X(2D, "2d", NO_NEEDS, NO_NEEDS, "sampler2D", TEXTURE_2D, SAMPLER_2D_SHADOW, \
      2, false, false, LIMIT_TEXTURE_SIZE, "2D", "2D") \
    X(1D, "1d", NEEDS(DESKTOP), NEEDS(DESKTOP), "sampler1D", TEXTURE_1D, SAMPLER_1D_SHADOW, \
      1, false, false, LIMIT_TEXTURE_SIZE, "1D", "1D") \
    X(RECT, "rect", NEEDS(RECTANGLE), NEEDS(RECTANGLE), \
      "sampler2DRect", TEXTURE_RECTANGLE, SAMPLER_2D_RECT_SHADOW, \
      2, false, false, LIMIT_RECTANGLE_SIZE, "RECT", "Rect") \
    X(1D_ARRAY, "1d_array", NEEDS(DESKTOP, ARRAY_SAMPLERS), NEEDS(CORE), \
      "sampler1DArray", TEXTURE_1D_ARRAY, SAMPLER_1D_ARRAY_SHADOW, \
      1, true, false, LIMIT_TEXTURE_SIZE, nullptr, "1DArray") \
    X(2D_ARRAY, "2d_array", NEEDS(ARRAY_SAMPLERS), NEEDS(MODERN), \
      "sampler2DArray", TEXTURE_2D_ARRAY, SAMPLER_2D_ARRAY_SHADOW, \
      2, true, false, LIMIT_TEXTURE_SIZE, nullptr, "2DArray") \
    X(CUBE, "cube", NEEDS(CUBE_SAMPLERS), NEEDS(MODERN), \
      "samplerCube", TEXTURE_CUBE_MAP, SAMPLER_CUBE_SHADOW, \
      3, false, true, LIMIT_CUBE_SIZE, nullptr, nullptr) \
    X(CUBE_ARRAY, "cube_array", NEEDS(CUBE_ARRAY), NEEDS(CUBE_ARRAY), \
      "samplerCubeArray", TEXTURE_CUBE_MAP_ARRAY, SAMPLER_CUBE_MAP_ARRAY_SHADOW, \
      3, true, true, LIMIT_CUBE_SIZE, nullptr, nullptr)

#define DECLARE_TARGET(target, ...) TARGET_##target,
typedef enum { TARGETS(DECLARE_TARGET) TARGET_COUNT } Target;
// clang-format on

typedef struct {
    const char *name;
    Requirements needs;
    Requirements usual_needs; /* the same without EXT_gpu_shader4, which has cases of its own */
    const char *sampler;      /* the GLSL type, less "Shadow" */
    Token binding, uniform_type;
    int coordinates; /* not counting the layer */
    bool arrayed, cube;
    Limit size_limit;
    const char *in_assembly; /* null where assembly programs and fixed function cannot read it */
    const char *in_piglit;   /* null where shader_runner cannot make it */
} TargetInfo;

extern const TargetInfo targets[TARGET_COUNT];
