/* A fragment shader as a GPU with only 16-bit floats runs it. Whatever is stored in a variable, the
 * operands of a lookup and the quotients of its projection are rounded to 11 significant bits.
 * Within one expression, the real driver's precision stays. */
#include "tests/lawful/wrapper.h"

/* Below 2^-14 a number is flushed to zero, and beyond 65504 it saturates. */
static const char rounding[] =
    "highp %s to_half(highp %s x) {\n"
    "    x = clamp(x, -65504.0, 65504.0);\n"
    "    highp %s unit = exp2(floor(log2(max(abs(x), 1e-6))) - 10.0);\n"
    "    return floor(x / unit + 0.5) * unit * step(1.0 / 16384.0, abs(x));\n"
    "}\n";

/* It multiplies by w again, so that a fault beneath still has a division to get wrong. */
static const char projection[] =
    "highp vec4 project_in_half(highp vec4 P) {\n"
    "    P = to_half(P);\n"
    "    return vec4(to_half(P.xyz * to_half(1.0 / P.w)), 1.0) * P.w;\n"
    "}\n";

void round_to_half_precision(Text *source)
{
    static const char *const floats[] = {"float", "vec2", "vec3", "vec4"};
    static const char *const others[] = {"mediump int", "bool", "mediump mat2", "mediump mat3",
                                         "mediump mat4"};
    /* Statements that start a line and assign; not constants, and not the heads of loops. */
    static const TextRule store = {
        "(\n +((lowp |mediump )?(float|vec[234]) )?[][A-Za-z0-9_.]+ [-+*]?= )([^;]*);",
        "\\1to_half(\\5);"};
    static const CallRule plain = {"shadow2DEXT", "sampler2DShadow", 2, "$F($0, to_half($1))"};
    static const CallRule projective = {"shadow2DProjEXT", "sampler2DShadow", 2,
                                        "$F($0, project_in_half($1))"};
    apply_rules(source, &plain, nullptr);
    apply_rules(source, &projective, nullptr);
    apply_rules(source, nullptr, &store);

    Text functions = {};
    for (int i = 0; i < COUNT(floats); i++)
        text_add(&functions, rounding, floats[i], floats[i], floats[i]);
    for (int i = 0; i < COUNT(others); i++)
        text_add(&functions, "%s to_half(%s x) { return x; }\n", others[i], others[i]);
    text_add(&functions, "%s", projection);
    insert_functions(source, text_string(&functions));
    text_free(&functions);
}
