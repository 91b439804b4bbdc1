/* The four APIs, what a case can need of them, and what one context offers. */
#pragma once

#include "suite/scene/tables/tokens.h"
#include "suite/util/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { API_ES2, API_ES3, API_CORE, API_COMPAT, API_COUNT } Api;

typedef struct {
    const char *name;  /* as in case names */
    const char *title; /* as in messages */
    bool es;
    bool legacy;        /* GLSL with attribute, varying and gl_FragColor */
    int lowest, newest; /* versions, as 10 * major + minor */
    int glsl;
} ApiInfo;

extern const ApiInfo apis[API_COUNT];

typedef enum {
    /* These only confine a case to some APIs. */
    FEATURE_ES,
    FEATURE_ES2,
    FEATURE_ES3,
    FEATURE_DESKTOP,
    FEATURE_CORE,
    FEATURE_COMPAT,
    FEATURE_MODERN,
    FEATURE_BEYOND_ES2,
    /* These depend on a version or an extension. */
    FEATURE_VERSION_3,
    FEATURE_SHADOW_SAMPLERS,
    FEATURE_UNSIZED_DEPTH,
    FEATURE_FLOAT_DEPTH,
    FEATURE_DEPTH_STENCIL,
    FEATURE_RECTANGLE,
    FEATURE_CUBE_ARRAY,
    FEATURE_NPOT,
    FEATURE_BORDER,
    FEATURE_MIRROR_CLAMP,
    FEATURE_STORAGE,
    FEATURE_VIEW,
    FEATURE_STENCIL_TEXTURING,
    FEATURE_SHADOW_AMBIENT,
    FEATURE_SWIZZLED_RESULT,
    FEATURE_TRANSPOSE,
    FEATURE_FRAMEBUFFER,
    FEATURE_CLIP_CONTROL,
    FEATURE_OFFSET_CLAMP,
    FEATURE_SHADOW_LOD,
    FEATURE_ARRAY_OFFSET,
    FEATURE_SHADER_TEXTURE_LOD,
    FEATURE_GATHER,
    FEATURE_GPU_SHADER5,
    FEATURE_QUERY_LOD,
    FEATURE_QUERY_LOD_EXTENSION,
    FEATURE_QUERY_LEVELS,
    FEATURE_GEOMETRY,
    FEATURE_TESSELLATION,
    FEATURE_COMPUTE,
    FEATURE_STORAGE_BLOCK,
    FEATURE_ANISOTROPY,
    FEATURE_PROGRAM_BINARY,
    FEATURE_ARRAY_SAMPLERS,
    FEATURE_CUBE_SAMPLERS,
    FEATURE_SAMPLER_OBJECTS,
    FEATURE_INTEGER_PARAMETERS,
    FEATURE_DIRECT_STATE_ACCESS,
    FEATURE_DIRECT_STATE_ACCESS_EXT,
    FEATURE_MULTI_BIND,
    FEATURE_COPY_IMAGE,
    FEATURE_CLEAR_TEXTURE,
    FEATURE_SEPARATE_PROGRAMS,
    FEATURE_BINDING_LAYOUT,
    FEATURE_FRAGMENT_PROGRAM_SHADOW,
    FEATURE_GPU_SHADER4,
    FEATURE_SAMPLER_LOOP_INDEX,
    FEATURE_ORDER_ON_ANY_MEMBER,
    FEATURE_ARRAYS_OF_ARRAYS,
    /* These also depend on a limit that the context reports. */
    FEATURE_TRUE_ES2,
    FEATURE_LIMITED_NPOT,
    FEATURE_CLAMPED_DEPTH_ARGUMENTS,
    FEATURE_FRAGMENT_HIGHP,
    FEATURE_GATHER_OFFSETS,
    FEATURE_COUNT,
    FIRST_OPTIONAL_FEATURE = FEATURE_VERSION_3
} Feature;

typedef uint64_t Features;
_Static_assert(FEATURE_COUNT <= 8 * sizeof(Features), "Features has one bit for each feature");
#define FEATURE_BIT(feature) ((Features)1 << (feature))
#define NEEDS(name) FEATURE_BIT(FEATURE_##name)

/* How one API can provide a feature. All zero: it cannot. */
typedef struct {
    int version; /* where it is core, or 0 */
    const char *extensions[2];
    int extension_version; /* the least that the extensions build on */
} Provision;

typedef struct {
    const char *name;  /* as in scene files: it never changes */
    const char *title; /* NULL where the version or extension says it all */
    bool in_glsl;      /* shaders must ask for the version or the extension */
    Provision on[API_COUNT];
} FeatureInfo;

extern const FeatureInfo features[FEATURE_COUNT];

/* X(the stage as GL's enumerants spell it, name, title, what it needs, whether every API has it,
 * the limit of its texture units). The first is that of a scene which names none. */
// clang-format off
#define STAGES(X) \
    X(FRAGMENT, "fragment", "fragment", 0, true, MAX_TEXTURE_IMAGE_UNITS) \
    X(VERTEX, "vertex", "vertex", 0, true, MAX_VERTEX_TEXTURE_IMAGE_UNITS) \
    X(TESS_CONTROL, "tess_control", "tessellation control", NEEDS(TESSELLATION), false, \
      MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS) \
    X(TESS_EVALUATION, "tess_evaluation", "tessellation evaluation", NEEDS(TESSELLATION), false, \
      MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS) \
    X(GEOMETRY, "geometry", "geometry", NEEDS(GEOMETRY), false, MAX_GEOMETRY_TEXTURE_IMAGE_UNITS) \
    X(COMPUTE, "compute", "compute", NEEDS(COMPUTE), false, MAX_COMPUTE_TEXTURE_IMAGE_UNITS)

#define DECLARE_STAGE(stage, ...) STAGE_##stage,
typedef enum { STAGES(DECLARE_STAGE) STAGE_COUNT } Stage;
// clang-format on

typedef struct {
    const char *name, *title;
    Features needs;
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
    LIMIT_COUNT
} Limit;

/* What a context offers. */
typedef struct {
    Api api;
    int version;
    Features present;
    const char *extension[FEATURE_COUNT]; /* the one that provides it; NULL where it is core */
    int limits[LIMIT_COUNT];              /* 0 where the context lacks what is counted */
    /* The best float of fragment shaders: a relative 2^-bits, for magnitudes within 2^range of 1.
     * Only OpenGL ES 2.0 may have less than single precision. */
    int fragment_bits, fragment_range;
} Caps;

/* Whether some driver of this API could have all of `needs`. */
bool features_possible(Api api, Features needs);
/* `extensions` is a list with a space before and after each name. Limits are left to the caller. */
Caps caps_from(Api api, int version, const char *extensions);
/* The newest version with every extension, adjusted to meet `needs`. For work without a driver. */
Caps ideal_caps(Api api, Features needs);
/* Likewise the oldest version that can meet them. */
Caps oldest_caps(Api api, Features needs);
/* The oldest version that provides `needs` in the way that the context does. */
int least_version(const Caps *caps, Features needs);
/* "OpenGL ES 3.2 or GL_EXT_..."; nothing if every context of the API has the feature. */
void describe_feature(Text *out, Api api, Feature feature);
/* "8 texture units in vertex shaders". */
void describe_limit(Text *out, Limit limit, int amount);
