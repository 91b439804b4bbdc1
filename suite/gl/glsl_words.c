#include "suite/gl/glsl_parts.h"

#include <string.h>

const char *float_type(int columns, int rows)
{
    static const char *const types[4][4] = {{"float", "vec2", "vec3", "vec4"},
                                            {"", "mat2", "mat2x3", "mat2x4"},
                                            {"", "mat3x2", "mat3", "mat3x4"},
                                            {"", "mat4x2", "mat4x3", "mat4"}};
    return types[columns - 1][rows - 1];
}

void write_float(Text *out, double value)
{
    const size_t start = out->length;
    text_add(out, "%.9g", (double)(float)value);
    if (!strpbrk(out->data + start, ".e"))
        text_add(out, ".0");
}

/* Not `zero + index`: the part that is found at run time would be 0, and losing it would not show.
 */
void write_hidden_index(Text *out, int index)
{
    if (index < 2)
        text_add(out, index ? "int(zero == 0)" : "zero");
    else
        text_add(out, "1 + (zero == 0 ? %d : 0)", index - 1);
}

const char *top_precision(const Caps *caps)
{
    if (!apis[caps->api].es)
        return "";
    return caps->present & NEEDS(FRAGMENT_HIGHP) ? "highp " : "mediump ";
}

const char *operand_precision(const Scene *scene)
{
    return scene->mediump && apis[scene->api].es ? "mediump " : "";
}
