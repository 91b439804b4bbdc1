#include "suite/scene/tables/formats.h"

// clang-format off
#define DEFINE_FORMAT(format, name, needs, internal, layout, type, other_type, bits) \
    {name, needs, TOKEN_##internal, TOKEN_##layout, TOKEN_##type, TOKEN_##other_type, bits},
const FormatInfo formats[FORMAT_COUNT] = {FORMATS(DEFINE_FORMAT)};

const TypeInfo upload_types[TYPE_COUNT] = {
    {TOKEN_UNSIGNED_SHORT, TOKEN_DEPTH_COMPONENT, 2, 16, false, NO_NEEDS},
    {TOKEN_UNSIGNED_INT,   TOKEN_DEPTH_COMPONENT, 4, 32, false, NO_NEEDS},
    {TOKEN_FLOAT,          TOKEN_DEPTH_COMPONENT, 4, 0,  true,  NEEDS(BEYOND_ES2)},
    {TOKEN_UNSIGNED_INT_24_8, TOKEN_DEPTH_STENCIL, 4, 24, false, NEEDS(DEPTH_STENCIL)},
    {TOKEN_FLOAT_32_UNSIGNED_INT_24_8_REV, TOKEN_DEPTH_STENCIL, 8, 0, true, NEEDS(FLOAT_DEPTH)},
    {TOKEN_UNSIGNED_BYTE,  TOKEN_DEPTH_COMPONENT, 1, 8,  false, NEEDS(DESKTOP)},
    {TOKEN_BYTE,           TOKEN_DEPTH_COMPONENT, 1, 7,  true,  NEEDS(DESKTOP)},
    {TOKEN_SHORT,          TOKEN_DEPTH_COMPONENT, 2, 15, true,  NEEDS(DESKTOP)},
    {TOKEN_INT,            TOKEN_DEPTH_COMPONENT, 4, 31, true,  NEEDS(DESKTOP)},
    {TOKEN_HALF_FLOAT,     TOKEN_DEPTH_COMPONENT, 2, 0,  true,  NEEDS(DESKTOP, VERSION_3)},
};
// clang-format on

bool format_is_sized(Format format)
{
    return formats[format].internal != formats[format].layout;
}

bool format_has_stencil(Format format)
{
    return formats[format].layout == TOKEN_DEPTH_STENCIL;
}

Format usual_format(Api api)
{
    return api == API_ES2 ? FORMAT_UNSIZED16 : FORMAT_D16;
}

int format_turns(Api api)
{
    return apis[api].legacy ? 2 : MAX_FORMAT_TURNS;
}

Format format_in_turn(Api api, int turn)
{
    static const Format sized[MAX_FORMAT_TURNS] = {FORMAT_D16, FORMAT_D24, FORMAT_D32F,
                                                   FORMAT_D24S8, FORMAT_D32FS8};
    static const Format unsized[MAX_FORMAT_TURNS] = {FORMAT_UNSIZED16, FORMAT_UNSIZED32};
    return (api == API_ES2 ? unsized : sized)[turn % format_turns(api)];
}
