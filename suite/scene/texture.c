#include "suite/scene/texture.h"

// clang-format off
const TargetInfo targets[TARGET_COUNT] = {
    [TARGET_2D] = {"2d", 0, "sampler2D",
        TOKEN_TEXTURE_2D, TOKEN_SAMPLER_2D_SHADOW, 2, false, false},
    [TARGET_1D] = {"1d", NEEDS(DESKTOP), "sampler1D",
        TOKEN_TEXTURE_1D, TOKEN_SAMPLER_1D_SHADOW, 1, false, false},
    [TARGET_RECT] = {"rect", NEEDS(RECTANGLE), "sampler2DRect",
        TOKEN_TEXTURE_RECTANGLE, TOKEN_SAMPLER_2D_RECT_SHADOW, 2, false, false},
    [TARGET_1D_ARRAY] = {"1d_array", NEEDS(CORE), "sampler1DArray",
        TOKEN_TEXTURE_1D_ARRAY, TOKEN_SAMPLER_1D_ARRAY_SHADOW, 1, true, false},
    [TARGET_2D_ARRAY] = {"2d_array", NEEDS(MODERN), "sampler2DArray",
        TOKEN_TEXTURE_2D_ARRAY, TOKEN_SAMPLER_2D_ARRAY_SHADOW, 2, true, false},
    [TARGET_CUBE] = {"cube", NEEDS(MODERN), "samplerCube",
        TOKEN_TEXTURE_CUBE_MAP, TOKEN_SAMPLER_CUBE_SHADOW, 3, false, true},
    [TARGET_CUBE_ARRAY] = {"cube_array", NEEDS(CUBE_ARRAY), "samplerCubeArray",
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

const ParamInfo parameters[PARAM_COUNT] = {
    [PARAM_MODE]       = {TOKEN_TEXTURE_COMPARE_MODE, VALUE_TOKEN,   TOKEN_NONE, 0},
    [PARAM_FUNC]       = {TOKEN_TEXTURE_COMPARE_FUNC, VALUE_TOKEN,   TOKEN_LEQUAL, 0},
    [PARAM_MIN_FILTER] = {TOKEN_TEXTURE_MIN_FILTER,   VALUE_TOKEN,   TOKEN_NEAREST_MIPMAP_LINEAR, 0},
    [PARAM_MAG_FILTER] = {TOKEN_TEXTURE_MAG_FILTER,   VALUE_TOKEN,   TOKEN_LINEAR, 0},
    [PARAM_WRAP_S]     = {TOKEN_TEXTURE_WRAP_S,       VALUE_TOKEN,   TOKEN_REPEAT, 0},
    [PARAM_WRAP_T]     = {TOKEN_TEXTURE_WRAP_T,       VALUE_TOKEN,   TOKEN_REPEAT, 0},
    [PARAM_WRAP_R]     = {TOKEN_TEXTURE_WRAP_R,       VALUE_TOKEN,   TOKEN_REPEAT, NEEDS(BEYOND_ES2)},
    [PARAM_BORDER]     = {TOKEN_TEXTURE_BORDER_COLOR, VALUE_REAL,    0, NEEDS(BORDER)},
    [PARAM_MIN_LOD]    = {TOKEN_TEXTURE_MIN_LOD,      VALUE_REAL,    -1000, NEEDS(BEYOND_ES2)},
    [PARAM_MAX_LOD]    = {TOKEN_TEXTURE_MAX_LOD,      VALUE_REAL,    1000, NEEDS(BEYOND_ES2)},
    [PARAM_LOD_BIAS]   = {TOKEN_TEXTURE_LOD_BIAS,     VALUE_REAL,    0, NEEDS(DESKTOP)},
    [PARAM_ANISOTROPY] = {TOKEN_TEXTURE_MAX_ANISOTROPY, VALUE_REAL,  1, NEEDS(ANISOTROPY)},
    [PARAM_BASE_LEVEL] = {TOKEN_TEXTURE_BASE_LEVEL,   VALUE_INTEGER, 0, NEEDS(BEYOND_ES2)},
    [PARAM_MAX_LEVEL]  = {TOKEN_TEXTURE_MAX_LEVEL,    VALUE_INTEGER, 1000, NEEDS(BEYOND_ES2)},
    [PARAM_SWIZZLE_R]  = {TOKEN_TEXTURE_SWIZZLE_R,    VALUE_TOKEN,   TOKEN_RED, NEEDS(MODERN)},
    [PARAM_SWIZZLE_G]  = {TOKEN_TEXTURE_SWIZZLE_G,    VALUE_TOKEN,   TOKEN_GREEN, NEEDS(MODERN)},
    [PARAM_SWIZZLE_B]  = {TOKEN_TEXTURE_SWIZZLE_B,    VALUE_TOKEN,   TOKEN_BLUE, NEEDS(MODERN)},
    [PARAM_SWIZZLE_A]  = {TOKEN_TEXTURE_SWIZZLE_A,    VALUE_TOKEN,   TOKEN_ALPHA, NEEDS(MODERN)},
    [PARAM_DEPTH_MODE] = {TOKEN_DEPTH_TEXTURE_MODE,   VALUE_TOKEN,   TOKEN_LUMINANCE, NEEDS(COMPAT)},
    [PARAM_STENCIL_MODE] = {TOKEN_DEPTH_STENCIL_TEXTURE_MODE, VALUE_TOKEN, TOKEN_DEPTH_COMPONENT,
        NEEDS(STENCIL_TEXTURING)},
    [PARAM_FAIL_VALUE] = {TOKEN_TEXTURE_COMPARE_FAIL_VALUE_ARB, VALUE_REAL, 0,
        NEEDS(SHADOW_AMBIENT)},
};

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

Token upload_type(const Texture *texture)
{
    return texture->from_uints ? TOKEN_UNSIGNED_INT : formats[texture->format].type;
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
