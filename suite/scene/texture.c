#include "suite/scene/texture.h"

// clang-format off
const TargetInfo targets[TARGET_COUNT] = {
    [TARGET_2D] = {"2d", 0, 0, "sampler2D",
        TOKEN_TEXTURE_2D, TOKEN_SAMPLER_2D_SHADOW, 2, false, false},
    [TARGET_1D] = {"1d", NEEDS(DESKTOP), NEEDS(DESKTOP), "sampler1D",
        TOKEN_TEXTURE_1D, TOKEN_SAMPLER_1D_SHADOW, 1, false, false},
    [TARGET_RECT] = {"rect", NEEDS(RECTANGLE), NEEDS(RECTANGLE), "sampler2DRect",
        TOKEN_TEXTURE_RECTANGLE, TOKEN_SAMPLER_2D_RECT_SHADOW, 2, false, false},
    [TARGET_1D_ARRAY] = {"1d_array", NEEDS(DESKTOP) | NEEDS(ARRAY_SAMPLERS), NEEDS(CORE), "sampler1DArray",
        TOKEN_TEXTURE_1D_ARRAY, TOKEN_SAMPLER_1D_ARRAY_SHADOW, 1, true, false},
    [TARGET_2D_ARRAY] = {"2d_array", NEEDS(ARRAY_SAMPLERS), NEEDS(MODERN), "sampler2DArray",
        TOKEN_TEXTURE_2D_ARRAY, TOKEN_SAMPLER_2D_ARRAY_SHADOW, 2, true, false},
    [TARGET_CUBE] = {"cube", NEEDS(CUBE_SAMPLERS), NEEDS(MODERN), "samplerCube",
        TOKEN_TEXTURE_CUBE_MAP, TOKEN_SAMPLER_CUBE_SHADOW, 3, false, true},
    [TARGET_CUBE_ARRAY] = {"cube_array", NEEDS(CUBE_ARRAY), NEEDS(CUBE_ARRAY), "samplerCubeArray",
        TOKEN_TEXTURE_CUBE_MAP_ARRAY, TOKEN_SAMPLER_CUBE_MAP_ARRAY_SHADOW, 3, true, true},
};

const FormatInfo formats[FORMAT_COUNT] = {
    [FORMAT_D16] = {"d16", NEEDS(BEYOND_ES2),
        TOKEN_DEPTH_COMPONENT16, TOKEN_DEPTH_COMPONENT, TOKEN_UNSIGNED_SHORT, 16},
    [FORMAT_D24] = {"d24", NEEDS(BEYOND_ES2),
        TOKEN_DEPTH_COMPONENT24, TOKEN_DEPTH_COMPONENT, TOKEN_UNSIGNED_INT, 24},
    [FORMAT_D32F] = {"d32f", NEEDS(FLOAT_DEPTH),
        TOKEN_DEPTH_COMPONENT32F, TOKEN_DEPTH_COMPONENT, TOKEN_FLOAT, 0},
    [FORMAT_D24S8] = {"d24s8", NEEDS(BEYOND_ES2) | NEEDS(DEPTH_STENCIL),
        TOKEN_DEPTH24_STENCIL8, TOKEN_DEPTH_STENCIL, TOKEN_UNSIGNED_INT_24_8, 24},
    [FORMAT_D32FS8] = {"d32fs8", NEEDS(FLOAT_DEPTH),
        TOKEN_DEPTH32F_STENCIL8, TOKEN_DEPTH_STENCIL, TOKEN_FLOAT_32_UNSIGNED_INT_24_8_REV, 0},
    /* OES_depth_texture lets a driver keep just 16 bits of any of these. */
    [FORMAT_UNSIZED16] = {"unsized16", NEEDS(UNSIZED_DEPTH),
        TOKEN_DEPTH_COMPONENT, TOKEN_DEPTH_COMPONENT, TOKEN_UNSIGNED_SHORT, 16},
    [FORMAT_UNSIZED32] = {"unsized32", NEEDS(UNSIZED_DEPTH),
        TOKEN_DEPTH_COMPONENT, TOKEN_DEPTH_COMPONENT, TOKEN_UNSIGNED_INT, 16},
    [FORMAT_UNSIZED24S8] = {"unsized24s8", NEEDS(ES2) | NEEDS(UNSIZED_DEPTH) | NEEDS(DEPTH_STENCIL),
        TOKEN_DEPTH_STENCIL, TOKEN_DEPTH_STENCIL, TOKEN_UNSIGNED_INT_24_8, 16},
};

const TypeInfo upload_types[TYPE_COUNT] = {
    {TOKEN_UNSIGNED_SHORT, TOKEN_DEPTH_COMPONENT, 2, 16, false, 0},
    {TOKEN_UNSIGNED_INT,   TOKEN_DEPTH_COMPONENT, 4, 32, false, 0},
    {TOKEN_FLOAT,          TOKEN_DEPTH_COMPONENT, 4, 0,  true,  NEEDS(BEYOND_ES2)},
    {TOKEN_UNSIGNED_INT_24_8, TOKEN_DEPTH_STENCIL, 4, 24, false, NEEDS(DEPTH_STENCIL)},
    {TOKEN_FLOAT_32_UNSIGNED_INT_24_8_REV, TOKEN_DEPTH_STENCIL, 8, 0, true, NEEDS(FLOAT_DEPTH)},
    {TOKEN_UNSIGNED_BYTE,  TOKEN_DEPTH_COMPONENT, 1, 8,  false, NEEDS(DESKTOP)},
    {TOKEN_BYTE,           TOKEN_DEPTH_COMPONENT, 1, 7,  true,  NEEDS(DESKTOP)},
    {TOKEN_SHORT,          TOKEN_DEPTH_COMPONENT, 2, 15, true,  NEEDS(DESKTOP)},
    {TOKEN_INT,            TOKEN_DEPTH_COMPONENT, 4, 31, true,  NEEDS(DESKTOP)},
    {TOKEN_HALF_FLOAT,     TOKEN_DEPTH_COMPONENT, 2, 0,  true,  NEEDS(DESKTOP) | NEEDS(VERSION_3)},
};

#define ALWAYS(name) {TOKEN_##name, 0}
#define CHOICES(name, ...) static const ParamChoice name[] = {__VA_ARGS__, {END_OF_CHOICES, 0}}
CHOICES(modes, ALWAYS(NONE), ALWAYS(COMPARE_REF_TO_TEXTURE));
CHOICES(functions, ALWAYS(NEVER), ALWAYS(LESS), ALWAYS(EQUAL), ALWAYS(LEQUAL), ALWAYS(GREATER),
        ALWAYS(NOTEQUAL), ALWAYS(GEQUAL), ALWAYS(ALWAYS));
CHOICES(min_filters, ALWAYS(NEAREST), ALWAYS(LINEAR), ALWAYS(NEAREST_MIPMAP_NEAREST),
        ALWAYS(LINEAR_MIPMAP_NEAREST), ALWAYS(NEAREST_MIPMAP_LINEAR), ALWAYS(LINEAR_MIPMAP_LINEAR));
CHOICES(mag_filters, ALWAYS(NEAREST), ALWAYS(LINEAR));
CHOICES(wraps, ALWAYS(CLAMP_TO_EDGE), ALWAYS(REPEAT), ALWAYS(MIRRORED_REPEAT),
        {TOKEN_CLAMP_TO_BORDER, NEEDS(BORDER)}, {TOKEN_MIRROR_CLAMP_TO_EDGE, NEEDS(MIRROR_CLAMP)},
        {TOKEN_CLAMP, NEEDS(COMPAT)});
CHOICES(swizzles, ALWAYS(RED), ALWAYS(GREEN), ALWAYS(BLUE), ALWAYS(ALPHA), ALWAYS(ZERO), ALWAYS(ONE));
CHOICES(depth_modes, ALWAYS(LUMINANCE), ALWAYS(INTENSITY), ALWAYS(ALPHA), {TOKEN_RED, NEEDS(VERSION_3)});
CHOICES(stencil_modes, ALWAYS(DEPTH_COMPONENT), ALWAYS(STENCIL_INDEX));

#define TOKEN(name, initial, needs, choices) {TOKEN_##name, VALUE_TOKEN, TOKEN_##initial, needs, choices}
#define NUMBER(name, kind, initial, needs) {TOKEN_##name, VALUE_##kind, initial, needs, NULL}
const ParamInfo parameters[PARAM_COUNT] = {
    [PARAM_MODE]         = TOKEN(TEXTURE_COMPARE_MODE, NONE, 0, modes),
    [PARAM_FUNC]         = TOKEN(TEXTURE_COMPARE_FUNC, LEQUAL, 0, functions),
    [PARAM_MIN_FILTER]   = TOKEN(TEXTURE_MIN_FILTER, NEAREST_MIPMAP_LINEAR, 0, min_filters),
    [PARAM_MAG_FILTER]   = TOKEN(TEXTURE_MAG_FILTER, LINEAR, 0, mag_filters),
    [PARAM_WRAP_S]       = TOKEN(TEXTURE_WRAP_S, REPEAT, 0, wraps),
    [PARAM_WRAP_T]       = TOKEN(TEXTURE_WRAP_T, REPEAT, 0, wraps),
    [PARAM_WRAP_R]       = TOKEN(TEXTURE_WRAP_R, REPEAT, NEEDS(BEYOND_ES2), wraps),
    [PARAM_BORDER]       = NUMBER(TEXTURE_BORDER_COLOR, REAL, 0, NEEDS(BORDER)),
    [PARAM_MIN_LOD]      = NUMBER(TEXTURE_MIN_LOD, REAL, -1000, NEEDS(BEYOND_ES2)),
    [PARAM_MAX_LOD]      = NUMBER(TEXTURE_MAX_LOD, REAL, 1000, NEEDS(BEYOND_ES2)),
    [PARAM_LOD_BIAS]     = NUMBER(TEXTURE_LOD_BIAS, REAL, 0, NEEDS(DESKTOP)),
    [PARAM_ANISOTROPY]   = NUMBER(TEXTURE_MAX_ANISOTROPY, REAL, 1, NEEDS(ANISOTROPY)),
    [PARAM_BASE_LEVEL]   = NUMBER(TEXTURE_BASE_LEVEL, INTEGER, 0, NEEDS(BEYOND_ES2)),
    [PARAM_MAX_LEVEL]    = NUMBER(TEXTURE_MAX_LEVEL, INTEGER, 1000, NEEDS(BEYOND_ES2)),
    [PARAM_SWIZZLE_R]    = TOKEN(TEXTURE_SWIZZLE_R, RED, NEEDS(SWIZZLED_RESULT), swizzles),
    [PARAM_SWIZZLE_G]    = TOKEN(TEXTURE_SWIZZLE_G, GREEN, NEEDS(MODERN), swizzles),
    [PARAM_SWIZZLE_B]    = TOKEN(TEXTURE_SWIZZLE_B, BLUE, NEEDS(MODERN), swizzles),
    [PARAM_SWIZZLE_A]    = TOKEN(TEXTURE_SWIZZLE_A, ALPHA, NEEDS(MODERN), swizzles),
    [PARAM_DEPTH_MODE]   = TOKEN(DEPTH_TEXTURE_MODE, LUMINANCE, NEEDS(COMPAT), depth_modes),
    [PARAM_STENCIL_MODE] = TOKEN(DEPTH_STENCIL_TEXTURE_MODE, DEPTH_COMPONENT,
                                 NEEDS(STENCIL_TEXTURING), stencil_modes),
    [PARAM_FAIL_VALUE]   = NUMBER(TEXTURE_COMPARE_FAIL_VALUE_ARB, REAL, 0, NEEDS(SHADOW_AMBIENT)),
};

const char *const flaw_names[FLAW_COUNT] = {
    "none", "level_size", "level_format", "face_missing", "face_size", "colour",
    "level_0_missing", "level_0_colour", "level_0_format", "level_0_size"};

const CubeFace cube_faces[CUBE_FACES] = {
    {{ 0, 0, -1}, {0, -1,  0}, { 1,  0,  0}},
    {{ 0, 0,  1}, {0, -1,  0}, {-1,  0,  0}},
    {{ 1, 0,  0}, {0,  0,  1}, { 0,  1,  0}},
    {{ 1, 0,  0}, {0,  0, -1}, { 0, -1,  0}},
    {{ 1, 0,  0}, {0, -1,  0}, { 0,  0,  1}},
    {{-1, 0,  0}, {0, -1,  0}, { 0,  0, -1}},
};
// clang-format on

bool format_is_sized(Format format)
{
    return formats[format].internal != formats[format].layout;
}

Format usual_format(Api api)
{
    return api == API_ES2 ? FORMAT_UNSIZED16 : FORMAT_D16;
}

const TypeInfo *upload_type(const Texture *texture)
{
    const Token token = texture->type ? texture->type : formats[texture->format].type;
    for (const TypeInfo *type = upload_types; type < upload_types + TYPE_COUNT; type++)
        if (type->token == token)
            return type;
    return NULL;
}

const ParamChoice *find_choice(Param param, double value)
{
    for (const ParamChoice *choice = parameters[param].choices;
         choice && choice->token != END_OF_CHOICES; choice++)
        if (choice->token == value)
            return choice;
    return NULL;
}

double initial_value(Target target, Param param)
{
    if (target == TARGET_RECT && param == PARAM_MIN_FILTER)
        return TOKEN_LINEAR;
    if (target == TARGET_RECT && param >= PARAM_WRAP_S && param <= PARAM_WRAP_R)
        return TOKEN_CLAMP_TO_EDGE;
    return parameters[param].initial;
}

int level_extent(int base_extent, int level)
{
    return level < 16 && base_extent >> level ? base_extent >> level : 1;
}

int full_level_count(int width, int height)
{
    int levels = 1;
    while ((width | height) >> levels)
        levels++;
    return levels;
}

int texel_index(const Texture *texture, Texel texel)
{
    int index = 0;
    for (int level = 0; level < texel.level; level++)
        index += texture->layers * level_extent(texture->width, level) *
                 level_extent(texture->height, level);
    const int width = level_extent(texture->width, texel.level);
    const int height = level_extent(texture->height, texel.level);
    return index + (texel.layer * height + texel.y) * width + texel.x;
}

int texel_count(const Texture *texture)
{
    return texel_index(texture, (Texel){.level = texture->levels});
}

void describe_value(Text *out, ValueKind kind, double value)
{
    const bool in_range = value >= 0 && value <= 0xffff;
    const char *name = kind == VALUE_TOKEN && in_range ? token_name((int)value) : NULL;
    if (name)
        text_add(out, "%s", name);
    else if (kind == VALUE_TOKEN && in_range)
        text_add(out, "0x%04X", (unsigned)value);
    else
        text_add(out, "%g", value);
}
