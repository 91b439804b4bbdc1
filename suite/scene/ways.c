#include "suite/scene/ways.h"

#include <ctype.h>

#define DEFINE_WAY(how, name, needs, excludes, condition)                                          \
    {#how "." #name, HOW_##how, needs, excludes},
const WayInfo ways[WAY_COUNT] = {{.name = "usual"}, WAYS(DEFINE_WAY)};

const char *const how_names[HOW_COUNT] = {
    [HOW_PARAMETERS] = "parameters",
    [HOW_EDITING] = "editing",
    [HOW_BINDING] = "binding",
    [HOW_DATA] = "data",
    [HOW_UNPACK] = "unpack",
    [HOW_CLEAR] = "clear",
    [HOW_FRAMEBUFFER] = "framebuffer",
    [HOW_PROGRAM] = "program",
    [HOW_UNIFORMS] = "uniforms",
    [HOW_BUFFER] = "buffer",
    [HOW_RECORDING] = "recording",
    [HOW_CONTEXT] = "context",
    [HOW_LANGUAGE] = "language",
    [HOW_LIGHT_MATRIX] = "light_matrix",
    [HOW_BIAS_MATRIX] = "bias_matrix",
    [HOW_TEXTURE_MATRIX] = "texture_matrix",
    [HOW_HOLDER] = "holder",
    [HOW_PRECISION] = "precision",
    [HOW_FLOW] = "flow",
    [HOW_OPERANDS] = "operands",
    [HOW_TWINS] = "twins",
    [HOW_STAGES] = "stages",
    [HOW_ACCESS] = "access",
    [HOW_INSTANCE] = "instance",
    [HOW_MEMBER_PRECISION] = "member_precision",
    [HOW_ALIAS] = "alias",
};

void describe_way(Text *out, Way way)
{
    for (const char *at = ways[way].name; *at; at++)
        text_add(out, "%c", *at == '.' ? ' ' : tolower((unsigned char)*at));
}
