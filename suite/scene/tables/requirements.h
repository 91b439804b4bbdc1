/* The four APIs, what a case can need of them, and what one context offers. */
#pragma once

#include "suite/scene/tables/tokens.h"
#include "suite/util/text.h"

#include <stdint.h>

typedef enum { API_ES2, API_ES3, API_CORE, API_COMPAT, API_COUNT } Api;

typedef struct {
    const char *name;  /* as in case names */
    const char *title; /* as in messages */
    bool es;
    bool legacy;        /* GLSL with attribute, varying and gl_FragColor */
    int lowest, newest; /* versions, as 10 * major + minor */
    int glsl;           /* of the lowest */
    int accepted;       /* cases are laid out for the lowest, and run down to this where they can */
} ApiInfo;

extern const ApiInfo apis[API_COUNT];

typedef enum {
    /* These only confine a case to some APIs. */
    REQUIRES_ES,
    REQUIRES_ES2,
    REQUIRES_ES3,
    REQUIRES_DESKTOP,
    REQUIRES_CORE,
    REQUIRES_COMPAT,
    REQUIRES_MODERN,
    REQUIRES_BEYOND_ES2,
    /* These depend on a version or an extension. */
    REQUIRES_VERSION_3,
    REQUIRES_SHADOW_SAMPLERS,
    REQUIRES_UNSIZED_DEPTH,
    REQUIRES_FLOAT_DEPTH,
    REQUIRES_DEPTH_STENCIL,
    REQUIRES_RECTANGLE,
    REQUIRES_CUBE_ARRAY,
    REQUIRES_NPOT,
    REQUIRES_BORDER,
    REQUIRES_MIRROR_CLAMP,
    REQUIRES_STORAGE,
    REQUIRES_VIEW,
    REQUIRES_STENCIL_TEXTURING,
    REQUIRES_SHADOW_AMBIENT,
    REQUIRES_SWIZZLED_RESULT,
    REQUIRES_TRANSPOSE,
    REQUIRES_FRAMEBUFFER,
    REQUIRES_CLIP_CONTROL,
    REQUIRES_OFFSET_CLAMP,
    REQUIRES_SHADOW_LOD,
    REQUIRES_ARRAY_OFFSET,
    REQUIRES_SHADER_TEXTURE_LOD,
    REQUIRES_GATHER,
    REQUIRES_GPU_SHADER5,
    REQUIRES_QUERY_LOD,
    REQUIRES_QUERY_LOD_EXTENSION,
    REQUIRES_QUERY_LEVELS,
    REQUIRES_GEOMETRY,
    REQUIRES_TESSELLATION,
    REQUIRES_COMPUTE,
    REQUIRES_STORAGE_BLOCK,
    REQUIRES_ANISOTROPY,
    REQUIRES_PROGRAM_BINARY,
    REQUIRES_ARRAY_SAMPLERS,
    REQUIRES_CUBE_SAMPLERS,
    REQUIRES_SAMPLER_OBJECTS,
    REQUIRES_INTEGER_PARAMETERS,
    REQUIRES_DIRECT_STATE_ACCESS,
    REQUIRES_DIRECT_STATE_ACCESS_EXT,
    REQUIRES_MULTI_BIND,
    REQUIRES_COPY_IMAGE,
    REQUIRES_CLEAR_TEXTURE,
    REQUIRES_SEPARATE_PROGRAMS,
    REQUIRES_BINDING_LAYOUT,
    REQUIRES_FRAGMENT_PROGRAM_SHADOW,
    REQUIRES_GPU_SHADER4,
    REQUIRES_SAMPLER_LOOP_INDEX,
    REQUIRES_ORDER_ON_ANY_MEMBER,
    REQUIRES_ARRAYS_OF_ARRAYS,
    REQUIRES_ENHANCED_LAYOUTS,
    REQUIRES_IO_BLOCKS,
    REQUIRES_SUBROUTINES,
    REQUIRES_VERTEX_PROGRAM,
    REQUIRES_VERSION_3_3,
    REQUIRES_INTERFACE_QUERY,
    REQUIRES_DERIVATIVE_CONTROL,
    REQUIRES_DOUBLES,
    REQUIRES_DOUBLE_ATTRIBUTES,
    REQUIRES_BUFFER_STORAGE,
    REQUIRES_CLEAR_BUFFER,
    REQUIRES_EXPLICIT_LOCATIONS,
    REQUIRES_SPIRV,
    REQUIRES_FRAMEBUFFER_BLIT,
    REQUIRES_JOINT_ATTACHMENT, /* DEPTH_STENCIL_ATTACHMENT */
    REQUIRES_UNIFORM_BLOCK,
    REQUIRES_BLOCK_INSTANCE,
    REQUIRES_COPY_BUFFER,
    REQUIRES_SEAMLESS,
    REQUIRES_SYNC,
    REQUIRES_SWIZZLE,
    REQUIRES_INVERSE,
    REQUIRES_DETERMINANT,
    REQUIRES_INVALIDATE,
    REQUIRES_DEPTH_CLAMP,
    REQUIRES_VIEWPORT_ARRAY,
    REQUIRES_INSTANCES,
    REQUIRES_BASE_VERTEX,
    REQUIRES_BASE_INSTANCE,
    REQUIRES_INDIRECT,
    REQUIRES_MULTI_INDIRECT,
    REQUIRES_ANY_NAMES,
    REQUIRES_SEAMLESS_PER_TEXTURE,
    REQUIRES_NO_ERROR,
    REQUIRES_SINGLE_PRECISION,
    REQUIRES_DEPTH_BOUNDS,
    REQUIRES_EARLY_TESTS,
    REQUIRES_MIRROR_BORDER,
    /* These also depend on a limit that the context reports. */
    REQUIRES_TRUE_ES2,
    REQUIRES_LIMITED_NPOT,
    REQUIRES_CLAMPED_DEPTH_ARGUMENTS,
    REQUIRES_FRAGMENT_HIGHP,
    REQUIRES_GATHER_OFFSETS,
    REQUIREMENT_COUNT,
    FIRST_OPTIONAL_REQUIREMENT = REQUIRES_VERSION_3
} Requirement;

enum { REQUIREMENT_WORDS = (REQUIREMENT_COUNT * sizeof(bool) + 7) / 8 };

/* A set. The words are the same flags, for the functions below to take several at a time. */
typedef union {
    bool has[REQUIREMENT_WORDS * sizeof(uint64_t) / sizeof(bool)];
    uint64_t words[REQUIREMENT_WORDS];
} Requirements;

/* Initializers: NEEDS(GATHER, GPU_SHADER5), with up to four names. In an expression, put
 * (Requirements) before them. */
// clang-format off
#define NO_NEEDS {{false}}
#define NEEDS(...) {{FIFTH(__VA_ARGS__, NEEDS_4, NEEDS_3, NEEDS_2, NEEDS_1, )(__VA_ARGS__)}}
#define FIFTH(a, b, c, d, fifth, ...) fifth
#define NEEDS_1(a) [REQUIRES_##a] = true
#define NEEDS_2(a, b) NEEDS_1(a), NEEDS_1(b)
#define NEEDS_3(a, b, c) NEEDS_2(a, b), NEEDS_1(c)
#define NEEDS_4(a, b, c, d) NEEDS_3(a, b, c), NEEDS_1(d)
// clang-format on

void join_requirements(Requirements *set, Requirements more);
Requirements requirements_without(Requirements set, Requirements others);
Requirements one_requirement(Requirement requirement);
bool has_requirements(Requirements set);
bool requirements_within(Requirements set, Requirements whole);
bool requirements_equal(Requirements a, Requirements b);
/* Whether the set is this requirement and no other. */
bool needs_only(Requirements set, Requirement requirement);

/* How one API can provide a feature. All zero: it cannot. */
typedef struct {
    int version; /* where it is core, or 0 */
    const char *extensions[2];
    int extension_version; /* the least that the extensions build on */
} Provision;

typedef struct {
    const char *name;  /* as in scene files: it never changes */
    const char *title; /* null where the version or extension says it all */
    bool in_glsl;      /* shaders must ask for the version or the extension */
    Provision on[API_COUNT];
} RequirementInfo;

extern const RequirementInfo requirements[REQUIREMENT_COUNT];

/* X(the stage as GL's enumerants spell it, name, title, what it needs, whether every API has it,
 * the limit of its texture units, its place in the pipeline, its text in gl/glsl/plumbing.c). The
 * first is that of a scene which names none. */
// clang-format off
#define STAGES(X) \
    X(FRAGMENT, "fragment", "fragment", NO_NEEDS, true, MAX_TEXTURE_IMAGE_UNITS, 4, fragment) \
    X(VERTEX, "vertex", "vertex", NO_NEEDS, true, MAX_VERTEX_TEXTURE_IMAGE_UNITS, 0, vertex) \
    X(TESS_CONTROL, "tess_control", "tessellation control", NEEDS(TESSELLATION), false, \
      MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS, 1, tess_control) \
    X(TESS_EVALUATION, "tess_evaluation", "tessellation evaluation", NEEDS(TESSELLATION), false, \
      MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS, 2, tess_evaluation) \
    X(GEOMETRY, "geometry", "geometry", NEEDS(GEOMETRY), false, MAX_GEOMETRY_TEXTURE_IMAGE_UNITS, \
      3, geometry) \
    X(COMPUTE, "compute", "compute", NEEDS(COMPUTE), false, MAX_COMPUTE_TEXTURE_IMAGE_UNITS, 5, \
      compute)

#define DECLARE_STAGE(stage, ...) STAGE_##stage,
typedef enum { STAGES(DECLARE_STAGE) STAGE_COUNT } Stage;
// clang-format on

typedef struct {
    const char *name, *title;
    Requirements needs;
    bool basic; /* vertex or fragment */
    Token shader;
} StageInfo;

extern const StageInfo stages[STAGE_COUNT];

/* Numbers that a context reports, and that a scene can use up. */
typedef enum {
    LIMIT_STAGE_UNITS, /* one for each stage */
    LIMIT_COMBINED_UNITS = LIMIT_STAGE_UNITS + STAGE_COUNT,
    LIMIT_FIXED_FUNCTION_UNITS,
    LIMIT_TEXTURE_SIZE,
    LIMIT_CUBE_SIZE,
    LIMIT_RECTANGLE_SIZE,
    LIMIT_GATHER_REACH,         /* N for offsets from -N to N - 1 */
    LIMIT_STAGE_STORAGE_BLOCKS, /* one for each stage */
    LIMIT_BINARY_FORMATS = LIMIT_STAGE_STORAGE_BLOCKS + STAGE_COUNT,
    LIMIT_FRAGMENT_UNIFORMS, /* in components, like the next */
    LIMIT_VERTEX_UNIFORMS,
    LIMIT_LAYERS,
    LIMIT_3D_SIZE,
    LIMIT_FRAME_DEPTH_BITS,
    LIMIT_COUNT
} Limit;

/* What a context offers. */
typedef struct {
    Api api;
    int version;
    Requirements present;
    const char *extension[REQUIREMENT_COUNT]; /* the one that provides it; null where it is core */
    int limits[LIMIT_COUNT];                  /* 0 where the context lacks what is counted */
    /* The best float of fragment shaders: a relative 2^-bits, for magnitudes within 2^range of 1.
     * Only OpenGL ES 2.0 may have less than single precision. */
    int fragment_bits, fragment_range;
    /* Behind a translator, every scene takes the portable shape. */
    enum { UNTRANSLATED, TRANSLATED_TO_GLSL, TRANSLATED_TO_SPIRV } translation;
} Caps;

/* Whether some driver of this API could have all of `needs`. */
bool requirements_possible(Api api, Requirements needs);
/* `extensions` is a list with a space before and after each name. Limits are left to the caller. */
Caps caps_from(Api api, int version, const char *extensions);
/* The newest version with every extension, adjusted to meet `needs`. For work without a driver. */
Caps ideal_caps(Api api, Requirements needs);
/* Likewise the oldest version that can meet them. */
Caps oldest_caps(Api api, Requirements needs);
/* The oldest version that provides `needs` in the way that the context does. */
int least_version(const Caps *caps, Requirements needs);
/* The GLSL that goes with a version of an API that is not legacy: 140 for OpenGL 3.1. */
int glsl_version(Api api, int version);
/* "OpenGL ES 3.2 or GL_EXT_..."; nothing if every context of the API has the feature. */
void describe_requirement(Text *out, Api api, Requirement requirement);
/* "8 texture units in vertex shaders". */
void describe_limit(Text *out, Limit limit, int amount);
