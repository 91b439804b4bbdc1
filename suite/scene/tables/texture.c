#include "suite/scene/tables/texture.h"

#include <math.h>

// clang-format off
#define DEFINE_TARGET(target, name, needs, usual_needs, sampler, binding, type, ...) \
    {name, needs, usual_needs, sampler, TOKEN_##binding, TOKEN_##type, __VA_ARGS__},
const TargetInfo targets[TARGET_COUNT] = {TARGETS(DEFINE_TARGET)};

#define ALWAYS(name) {TOKEN_##name, NO_NEEDS}
#define CHOICES(name, ...) static const ParamChoice name[] = {__VA_ARGS__, {END_OF_CHOICES, NO_NEEDS}}
CHOICES(modes, ALWAYS(NONE), ALWAYS(COMPARE_REF_TO_TEXTURE));
CHOICES(functions, ALWAYS(NEVER), ALWAYS(LESS), ALWAYS(EQUAL), ALWAYS(LEQUAL), ALWAYS(GREATER),
        ALWAYS(NOTEQUAL), ALWAYS(GEQUAL), ALWAYS(ALWAYS));
CHOICES(min_filters, ALWAYS(NEAREST), ALWAYS(LINEAR), ALWAYS(NEAREST_MIPMAP_NEAREST),
        ALWAYS(LINEAR_MIPMAP_NEAREST), ALWAYS(NEAREST_MIPMAP_LINEAR), ALWAYS(LINEAR_MIPMAP_LINEAR));
CHOICES(mag_filters, ALWAYS(NEAREST), ALWAYS(LINEAR));
CHOICES(wraps, ALWAYS(CLAMP_TO_EDGE), ALWAYS(REPEAT), ALWAYS(MIRRORED_REPEAT),
        {TOKEN_CLAMP_TO_BORDER, NEEDS(BORDER)}, {TOKEN_MIRROR_CLAMP_TO_EDGE, NEEDS(MIRROR_CLAMP)},
        {TOKEN_CLAMP, NEEDS(COMPAT)}, {TOKEN_MIRROR_CLAMP_EXT, NEEDS(MIRROR_BORDER)},
        {TOKEN_MIRROR_CLAMP_TO_BORDER_EXT, NEEDS(MIRROR_BORDER)});
CHOICES(swizzles, ALWAYS(RED), ALWAYS(GREEN), ALWAYS(BLUE), ALWAYS(ALPHA), ALWAYS(ZERO), ALWAYS(ONE));
CHOICES(depth_modes, ALWAYS(LUMINANCE), ALWAYS(INTENSITY), ALWAYS(ALPHA), {TOKEN_RED, NEEDS(VERSION_3)});
CHOICES(stencil_modes, ALWAYS(DEPTH_COMPONENT), ALWAYS(STENCIL_INDEX));

#define TOKEN(name, initial, needs, choices) {TOKEN_##name, VALUE_TOKEN, TOKEN_##initial, needs, choices}
#define NUMBER(name, kind, initial, needs) {TOKEN_##name, VALUE_##kind, initial, needs, nullptr}
const ParamInfo parameters[PARAM_COUNT] = {
    [PARAM_MODE]         = TOKEN(TEXTURE_COMPARE_MODE, NONE, NO_NEEDS, modes),
    [PARAM_FUNC]         = TOKEN(TEXTURE_COMPARE_FUNC, LEQUAL, NO_NEEDS, functions),
    [PARAM_MIN_FILTER]   = TOKEN(TEXTURE_MIN_FILTER, NEAREST_MIPMAP_LINEAR, NO_NEEDS, min_filters),
    [PARAM_MAG_FILTER]   = TOKEN(TEXTURE_MAG_FILTER, LINEAR, NO_NEEDS, mag_filters),
    [PARAM_WRAP_S]       = TOKEN(TEXTURE_WRAP_S, REPEAT, NO_NEEDS, wraps),
    [PARAM_WRAP_T]       = TOKEN(TEXTURE_WRAP_T, REPEAT, NO_NEEDS, wraps),
    [PARAM_WRAP_R]       = TOKEN(TEXTURE_WRAP_R, REPEAT, NEEDS(BEYOND_ES2), wraps),
    [PARAM_BORDER]       = NUMBER(TEXTURE_BORDER_COLOR, REAL, 0, NEEDS(BORDER)),
    [PARAM_MIN_LOD]      = NUMBER(TEXTURE_MIN_LOD, REAL, -1000, NEEDS(BEYOND_ES2)),
    [PARAM_MAX_LOD]      = NUMBER(TEXTURE_MAX_LOD, REAL, 1000, NEEDS(BEYOND_ES2)),
    [PARAM_LOD_BIAS]     = NUMBER(TEXTURE_LOD_BIAS, REAL, 0, NEEDS(DESKTOP)),
    [PARAM_ANISOTROPY]   = NUMBER(TEXTURE_MAX_ANISOTROPY, REAL, 1, NEEDS(ANISOTROPY)),
    [PARAM_BASE_LEVEL]   = NUMBER(TEXTURE_BASE_LEVEL, INTEGER, 0, NEEDS(BEYOND_ES2)),
    [PARAM_MAX_LEVEL]    = NUMBER(TEXTURE_MAX_LEVEL, INTEGER, 1000, NEEDS(BEYOND_ES2)),
    [PARAM_SWIZZLE_R]    = TOKEN(TEXTURE_SWIZZLE_R, RED, NEEDS(SWIZZLED_RESULT), swizzles),
    [PARAM_SWIZZLE_G]    = TOKEN(TEXTURE_SWIZZLE_G, GREEN, NEEDS(SWIZZLE), swizzles),
    [PARAM_SWIZZLE_B]    = TOKEN(TEXTURE_SWIZZLE_B, BLUE, NEEDS(SWIZZLE), swizzles),
    [PARAM_SWIZZLE_A]    = TOKEN(TEXTURE_SWIZZLE_A, ALPHA, NEEDS(SWIZZLE), swizzles),
    [PARAM_DEPTH_MODE]   = TOKEN(DEPTH_TEXTURE_MODE, LUMINANCE, NEEDS(COMPAT), depth_modes),
    [PARAM_STENCIL_MODE] = TOKEN(DEPTH_STENCIL_TEXTURE_MODE, DEPTH_COMPONENT,
                                 NEEDS(STENCIL_TEXTURING), stencil_modes),
    [PARAM_FAIL_VALUE]   = NUMBER(TEXTURE_COMPARE_FAIL_VALUE_ARB, REAL, 0, NEEDS(SHADOW_AMBIENT)),
};

#define DEFINE_FLAW(flaw, ...) {__VA_ARGS__},
const FlawInfo flaws[FLAW_COUNT] = {FLAWS(DEFINE_FLAW)};

const CubeFace cube_faces[CUBE_FACES] = {
    {{ 0, 0, -1}, {0, -1,  0}, { 1,  0,  0}},
    {{ 0, 0,  1}, {0, -1,  0}, {-1,  0,  0}},
    {{ 1, 0,  0}, {0,  0,  1}, { 0,  1,  0}},
    {{ 1, 0,  0}, {0,  0, -1}, { 0, -1,  0}},
    {{ 1, 0,  0}, {0, -1,  0}, { 0,  0,  1}},
    {{-1, 0,  0}, {0, -1,  0}, { 0,  0, -1}},
};
// clang-format on

const TypeInfo *upload_type(const Texture *texture)
{
    const Token token = texture->type ? texture->type : formats[texture->format].type;
    for (const TypeInfo *type = upload_types; type < upload_types + TYPE_COUNT; type++)
        if (type->token == token)
            return type;
    return nullptr;
}

const ParamChoice *find_choice(Param param, double value)
{
    for (const ParamChoice *choice = parameters[param].choices;
         choice && choice->token != END_OF_CHOICES; choice++)
        if (choice->token == value)
            return choice;
    return nullptr;
}

bool sampler_has_param(Param param)
{
    return param < SAMPLER_PARAM_COUNT;
}

bool param_is_comparison(Param param)
{
    return param == PARAM_MODE || param == PARAM_FUNC;
}

bool param_is_wrap(Param param)
{
    return parameters[param].choices == wraps;
}

bool param_is_swizzle(Param param)
{
    return parameters[param].choices == swizzles;
}

bool filter_uses_mipmaps(double filter)
{
    return filter != TOKEN_NEAREST && filter != TOKEN_LINEAR;
}

bool filter_blends_levels(double filter)
{
    return filter == TOKEN_NEAREST_MIPMAP_LINEAR || filter == TOKEN_LINEAR_MIPMAP_LINEAR;
}

bool filter_blends_texels(double filter)
{
    return filter == TOKEN_LINEAR || filter == TOKEN_LINEAR_MIPMAP_NEAREST ||
           filter == TOKEN_LINEAR_MIPMAP_LINEAR;
}

double initial_value(Target target, Param param)
{
    if (target == TARGET_RECT && param == PARAM_MIN_FILTER)
        return TOKEN_LINEAR;
    if (target == TARGET_RECT && param_is_wrap(param))
        return TOKEN_CLAMP_TO_EDGE;
    return parameters[param].initial;
}

double along(const int axis[3], const double direction[3])
{
    return axis[0] * direction[0] + axis[1] * direction[1] + axis[2] * direction[2];
}

double largest_component(const double direction[3])
{
    const double x = fabs(direction[0]), y = fabs(direction[1]), z = fabs(direction[2]);
    const double rest = y > z ? y : z;
    return x > rest ? x : rest;
}

int layer_count(const Texture *texture)
{
    return texture->layers / (targets[texture->target].cube ? CUBE_FACES : 1);
}

bool has_odd_size(const Texture *texture)
{
    return texture->width & (texture->width - 1) || texture->height & (texture->height - 1);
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
    const char *name = kind == VALUE_TOKEN && in_range ? token_name((int)value) : nullptr;
    if (name)
        text_add(out, "%s", name);
    else if (kind == VALUE_TOKEN && in_range)
        text_add(out, "0x%04X", (unsigned)value);
    else
        text_add(out, "%g", value);
}
