/* Every GLSL function that takes a shadow sampler. Shader text, requirements and the `builtin`
 * and `stage` families all derive from this one table. */
#pragma once

#include "suite/scene/tables/texture.h"

typedef enum {
    RESULT_FLOAT,  /* one comparison result */
    RESULT_LEGACY, /* the same as a vec4, spread by DEPTH_TEXTURE_MODE */
    RESULT_GATHER,
    RESULT_SIZE,
    RESULT_LOD,
    RESULT_LEVELS,
} ResultKind;

typedef enum {
    TAKES_W = 1 << 0,
    TAKES_LOD = 1 << 1,
    TAKES_GRADIENTS = 1 << 2,
    TAKES_BIAS = 1 << 3,
    TAKES_OFFSET = 1 << 4,
    TAKES_VARIABLE_OFFSET = 1 << 5,
    TAKES_FOUR_OFFSETS = 1 << 6,
} Takes;

typedef struct {
    const char *name; /* the GLSL name; after a '_', what tells the overload from its twin */
    ResultKind result;
    unsigned takes;
    Requirements on[TARGET_COUNT]; /* what the overload needs; none where it does not exist */
} Builtin;

enum { BUILTIN_COUNT = 86 };
extern const Builtin builtins[BUILTIN_COUNT];

/* Whether the overload can exist on some driver of the API, in that stage. */
bool builtin_exists(const Builtin *builtin, Api api, Target target, Stage stage);
Requirements builtin_needs(const Builtin *builtin, Target target, Stage stage);
/* The API's overload of this shape, or null. RESULT_FLOAT also finds RESULT_LEGACY. */
const Builtin *find_builtin(Api api, Target target, ResultKind result, unsigned takes);
/* Its row in the table. */
int builtin_index(const Builtin *builtin);
/* Whether it gives one filtered comparison: it is no gather and no query. */
bool builtin_filters(const Builtin *builtin);
bool builtin_compares(const Builtin *builtin);
bool uses_implicit_derivatives(const Builtin *builtin, Stage stage);
/* Whether the reference is an argument of its own instead of a component of P. */
bool reference_is_separate(const Builtin *builtin, Target target);
/* The number of constant offsets: 0, 1 or 4. */
int offset_count(const Builtin *builtin);
/* The number of components of P. */
int coordinate_width(const Builtin *builtin, Target target);
/* The number of components of the result. */
int result_width(const Builtin *builtin, Target target);

/* A function's arguments as GLSL expressions; `position`, `dx` and `dy` are vec4. */
typedef struct {
    const char *sampler, *position, *reference, *lod, *bias, *dx, *dy;
    const char *offset; /* a variable one; or, unless it is null, what stands for `offsets` */
    const int (*offsets)[2];
} CallText;

void write_call(Text *out, const Builtin *builtin, Target target, const CallText *call);
/* ".x" to ".xyz", or nothing for all four. */
const char *leading_components(int count);
