/* Depth textures: their targets, formats, parameters and contents. */
#pragma once

#include "suite/scene/features.h"
#include "suite/scene/tokens.h"

typedef enum {
    TARGET_2D,
    TARGET_1D,
    TARGET_RECT,
    TARGET_1D_ARRAY,
    TARGET_2D_ARRAY,
    TARGET_CUBE,
    TARGET_CUBE_ARRAY,
    TARGET_COUNT
} Target;

typedef struct {
    const char *name;
    Features needs;
    Features usual_needs; /* the same without EXT_gpu_shader4, which has cases of its own */
    const char *sampler;  /* the GLSL type, less "Shadow" */
    Token binding, uniform_type;
    int coordinates; /* not counting the layer */
    bool arrayed, cube;
} TargetInfo;

extern const TargetInfo targets[TARGET_COUNT];

typedef enum {
    FORMAT_D16,
    FORMAT_D24,
    FORMAT_D32F,
    FORMAT_D24S8,
    FORMAT_D32FS8,
    FORMAT_UNSIZED16,
    FORMAT_UNSIZED32,
    FORMAT_UNSIZED24S8,
    FORMAT_COUNT,
    SIZED_FORMAT_COUNT = FORMAT_UNSIZED16
} Format;

typedef struct {
    const char *name;
    Features needs;
    Token internal, layout, type;
    int bits; /* the least that a driver must keep; 0 for floating point */
} FormatInfo;

extern const FormatInfo formats[FORMAT_COUNT];

/* A type of the data that is uploaded. */
typedef struct {
    Token token, layout;
    int bytes;
    int bits; /* of a normalized integer, without its sign; 0 for floating point */
    bool is_signed;
    Features needs;
} TypeInfo;

enum { TYPE_COUNT = 10 };
extern const TypeInfo upload_types[TYPE_COUNT];

typedef enum {
    PARAM_MODE,
    PARAM_FUNC,
    PARAM_MIN_FILTER,
    PARAM_MAG_FILTER,
    PARAM_WRAP_S,
    PARAM_WRAP_T,
    PARAM_WRAP_R,
    PARAM_BORDER,
    PARAM_MIN_LOD,
    PARAM_MAX_LOD,
    PARAM_LOD_BIAS,
    PARAM_ANISOTROPY,
    /* From here on, a sampler object leaves the parameter to the texture. */
    PARAM_BASE_LEVEL,
    PARAM_MAX_LEVEL,
    PARAM_SWIZZLE_R,
    PARAM_SWIZZLE_G,
    PARAM_SWIZZLE_B,
    PARAM_SWIZZLE_A,
    PARAM_DEPTH_MODE,
    PARAM_STENCIL_MODE,
    PARAM_FAIL_VALUE,
    PARAM_COUNT,
    SAMPLER_PARAM_COUNT = PARAM_BASE_LEVEL
} Param;

typedef enum { VALUE_TOKEN, VALUE_INTEGER, VALUE_REAL } ValueKind;

enum { END_OF_CHOICES = -1 };

typedef struct {
    int token;
    Features needs;
} ParamChoice;

typedef struct {
    Token name;
    ValueKind kind;
    double initial;
    Features needs;
    const ParamChoice *choices; /* of a token; they end with END_OF_CHOICES */
} ParamInfo;

extern const ParamInfo parameters[PARAM_COUNT];

enum { CUBE_FACES = 6, FUNCTION_COUNT = 8 };

/* The direction of s, of t and of the face's centre (OpenGL 4.6, table 8.19). */
typedef struct {
    int s[3], t[3], major[3];
} CubeFace;

extern const CubeFace cube_faces[CUBE_FACES];

/* A way of specifying a texture that is wrong on purpose. */
typedef enum {
    FLAW_NONE,
    FLAW_LEVEL_SIZE,   /* level 1 has the size of level 2 */
    FLAW_LEVEL_FORMAT, /* level 1 has another depth format */
    FLAW_FACE_MISSING, /* the last face is never specified */
    FLAW_FACE_SIZE,    /* the last face is half as wide */
    FLAW_COLOUR,       /* RGBA instead of depth */
    /* These are harmless above a base level of 0. */
    FLAW_FIRST_MISSING, /* level 0 is never specified */
    FLAW_FIRST_COLOUR,  /* level 0 is RGBA */
    FLAW_FIRST_FORMAT,  /* level 0 has another depth format */
    FLAW_FIRST_SIZE,    /* level 0 has the size of level 1 */
    FLAW_COUNT
} Flaw;

extern const char *const flaw_names[FLAW_COUNT];

typedef struct {
    Target target;
    Format format;
    int width, height;
    int layers; /* images in a level: six for each cube */
    int levels;
    bool immutable;
    bool blank; /* allocated without contents */
    Token type; /* of the uploaded data; NONE for the format's own */
    Flaw flaw;
    struct {
        bool used;
        int of, level, layer;
    } view;
    float *depths; /* by level, layer, row and column; NULL in a view */
} Texture;

typedef struct {
    int level, layer, x, y;
} Texel;

bool format_is_sized(Format format);
/* The format of cases that are not about formats. */
Format usual_format(Api api);
/* NULL if the texture names a type that cannot hold depth. */
const TypeInfo *upload_type(const Texture *texture);
/* The entry for the value, or NULL if the parameter does not take it. */
const ParamChoice *find_choice(Param param, double value);
/* As a new texture of the target has it. */
double initial_value(Target target, Param param);
int level_extent(int base_extent, int level);
int full_level_count(int width, int height);
int texel_index(const Texture *texture, Texel texel);
int texel_count(const Texture *texture);
/* "GL_LEQUAL" or "1.5". */
void describe_value(Text *out, ValueKind kind, double value);
