/* Depth textures: their parameters, shapes and contents. */
#pragma once

#include "suite/scene/tables/formats.h"
#include "suite/scene/tables/targets.h"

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
    Requirements needs;
} ParamChoice;

typedef struct {
    Token name;
    ValueKind kind;
    double initial;
    Requirements needs;
    const ParamChoice *choices; /* of a token; they end with END_OF_CHOICES */
} ParamInfo;

extern const ParamInfo parameters[PARAM_COUNT];

enum { CUBE_FACES = 6, FUNCTION_COUNT = 8 };

/* The direction of s, of t and of the face's centre (OpenGL 4.6, table 8.19). */
typedef struct {
    int s[3], t[3], major[3];
} CubeFace;

extern const CubeFace cube_faces[CUBE_FACES];
/* The part of `direction` along one of a face's axes, and along the one that picks the face. */
double along(const int axis[3], const double direction[3]);
double largest_component(const double direction[3]);

/* The image that a flaw spoils. Level 0 is harmless above a base level of 0. */
typedef enum { SPOILS_ALL, SPOILS_LEVEL_0, SPOILS_LEVEL_1, SPOILS_LAST_FACE } Spoils;

/* Why a texture is incomplete on purpose, which scene files call its `flaw`. A wrong size is that
 * of the next level. X(flaw, then the members of FlawInfo). */
// clang-format off
#define FLAWS(X) \
    X(NONE, "none", "", SPOILS_ALL, NO_NEEDS) \
    X(LEVEL_SIZE, "level_size", ", level 1 of the wrong size", SPOILS_LEVEL_1, NO_NEEDS) \
    X(LEVEL_FORMAT, "level_format", ", level 1 in another format", SPOILS_LEVEL_1, NEEDS(FLOAT_DEPTH)) \
    X(FACE_MISSING, "face_missing", ", one face missing", SPOILS_LAST_FACE, NO_NEEDS) \
    X(FACE_SIZE, "face_size", ", one face of the wrong size", SPOILS_LAST_FACE, NO_NEEDS) \
    X(COLOUR, "colour", ", but RGBA instead", SPOILS_ALL, NO_NEEDS) \
    X(FIRST_MISSING, "level_0_missing", ", level 0 missing", SPOILS_LEVEL_0, NO_NEEDS) \
    X(FIRST_COLOUR, "level_0_colour", ", level 0 in RGBA", SPOILS_LEVEL_0, NO_NEEDS) \
    X(FIRST_FORMAT, "level_0_format", ", level 0 in another format", SPOILS_LEVEL_0, NEEDS(FLOAT_DEPTH)) \
    X(FIRST_SIZE, "level_0_size", ", level 0 of the wrong size", SPOILS_LEVEL_0, NO_NEEDS)

#define DECLARE_FLAW(flaw, ...) FLAW_##flaw,
typedef enum { FLAWS(DECLARE_FLAW) FLAW_COUNT } Flaw;
// clang-format on

typedef struct {
    const char *name, *description;
    Spoils spoils;
    Requirements needs;
} FlawInfo;

extern const FlawInfo flaws[FLAW_COUNT];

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
    float *depths; /* by level, layer, row and column; null in a view */
} Texture;

typedef struct {
    int level, layer, x, y;
} Texel;

/* A rectangle of texels. */
typedef struct {
    int x, y, width, height;
} Area;

/* null if the texture names a type that cannot hold depth. */
const TypeInfo *upload_type(const Texture *texture);
/* The entry for the value, or null if the parameter does not take it. */
const ParamChoice *find_choice(Param param, double value);
/* Whether a sampler object has it too, and then overrides the texture's. */
bool sampler_has_param(Param param);
/* The compare mode or function. */
bool param_is_comparison(Param param);
bool param_is_wrap(Param param);
bool param_is_swizzle(Param param);
bool filter_uses_mipmaps(double filter);
bool filter_blends_levels(double filter);
bool filter_blends_texels(double filter);
/* As a new texture of the target has it. */
double initial_value(Target target, Param param);
/* The layers that a lookup can name: a cube counts as one. */
int layer_count(const Texture *texture);
/* Whether its width or height is no power of two. */
bool has_odd_size(const Texture *texture);
int level_extent(int base_extent, int level);
int full_level_count(int width, int height);
int texel_index(const Texture *texture, Texel texel);
int texel_count(const Texture *texture);
/* "GL_LEQUAL" or "1.5". */
void describe_value(Text *out, ValueKind kind, double value);
