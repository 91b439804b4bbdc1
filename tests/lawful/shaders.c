/* Choices that are made by rewriting shaders. */
#include "tests/lawful/wrapper.h"

#include <stdio.h>
#include <string.h>

// clang-format off
#define CALL(function, type, arguments, with) .call = {function, "sampler" type "Shadow", arguments, with}
#define WITH_P(function, type, P) CALL(function, type, 0, "$F($0, " P "$>2)")
#define FRAGMENT .stage = GL_FRAGMENT_SHADER
#define SIZE "vec2(textureSize($0, 0))"
#define NUDGE "(fract($1.z * 256.0) == 0.0 ? 0.0 : 0.000004)"
#define COARSE_LOD "floor($2 * 16.0) / 16.0"

/* The upper bound on the scale factor. OpenGL ES 3.0 and 3.2 each print another. */
static const char largest_lod[] =
    "highp float largest_lod(highp vec2 x, highp vec2 y) {\n"
    "    x = abs(x), y = abs(y);\n"
    "    highp float bound = max(x.s, y.s) + max(x.t, y.t);\n"
    "#ifdef GL_ES\n"
    "    bound = min(bound, sqrt(2.0) * max(x.s + x.t, y.s + y.t));\n"
    "#endif\n"
    "    return log2(max(bound, 1e-9));\n"
    "}\n";

static const struct {
    Choice choice;
    GLenum stage; /* 0: any */
    CallRule call;
    TextRule text;
} rules[] = {
    {CHOICE_bias_terms_clamped, CALL("texture", "[12]D", 3, "$F($0, $1, clamp($2, -2.0, 2.0))")},
    {CHOICE_bias_terms_clamped, CALL("shadow[12]D", "[12]D", 3, "$F($0, $1, clamp($2, -2.0, 2.0))")},
    {CHOICE_lod_in_16ths, CALL("*Lod", "[12]D*", 3, "$F($0, $1, " COARSE_LOD ")")},
    {CHOICE_lod_in_16ths, CALL("*LodOffset", "[12]D*", 4, "$F($0, $1, " COARSE_LOD ", $3)")},
    {CHOICE_layers_round_to_even, WITH_P("texture", "2DArray", "vec4($1.xy, roundEven($1.z), $1.w)")},
    {CHOICE_layers_round_to_even, WITH_P("texture", "1DArray", "vec3($1.x, roundEven($1.y), $1.z)")},
    {CHOICE_layers_round_to_even, WITH_P("texture", "CubeArray", "vec4($1.xyz, roundEven($1.w))")},
    {CHOICE_cube_ties_go_to_y, WITH_P("texture", "Cube*", "$1 * vec4(1.0, 1.00002, 1.00001, 1.0)")},
    {CHOICE_inexact_ties_go_up, WITH_P("texture", "[12]D", "$1 + vec3(0.0, 0.0, " NUDGE ")")},
    {CHOICE_inexact_ties_go_up, WITH_P("shadow[12]D", "[12]D", "$1 + vec3(0.0, 0.0, " NUDGE ")")},
    {CHOICE_inexact_ties_go_up, WITH_P("shadow2DEXT", "2D", "$1 + vec3(0.0, 0.0, " NUDGE ")")},
    {CHOICE_coordinates_are_coarse, WITH_P("texture", "2D", "$1 + vec3(1.0 / 32.0 / " SIZE ", 0.0)")},
    {CHOICE_coordinates_are_coarse, WITH_P("textureProj", "2D", "$1 + vec4($1.w / 32.0 / " SIZE ", 0.0, 0.0)")},
    /* After the others, since it changes the function. */
    {CHOICE_largest_scale_factor, CALL("textureGrad", "2D", 4,
        "textureLod($0, $1, largest_lod($2 * " SIZE ", $3 * " SIZE "))")},
    {CHOICE_largest_scale_factor, FRAGMENT, CALL("texture", "2D", 2,
        "textureLod($0, $1, largest_lod(dFdx($1.xy) * " SIZE ", dFdy($1.xy) * " SIZE "))")},
    {CHOICE_colours_round_down, FRAGMENT,
        .text = {"(colour|gl_FragColor) = ([^;]*);", "\\1 = floor((\\2) * 255.0 - 0.001) / 255.0;"}},
    {CHOICE_blocks_start_with_padding,
        .text = {"(layout\\((shared|packed)[^)]*\\) (readonly )?(uniform|buffer) (\\w+) \\{)", "\\1 highp vec4 \\5_padding[3];"}},
    {CHOICE_no_highp, FRAGMENT, .text = {"highp", "no_such_precision"}},
    {CHOICE_no_highp, .text = {"GL_FRAGMENT_PRECISION_HIGH", "NO_SUCH_MACRO"}},
    {CHOICE_no_optional_extensions,
        .text = {"#extension GL_(ARB|OES|NV|EXT_([^s]|shader))\\w*", "#extension GL_NO_such_extension"}},
    {CHOICE_es_3_0, .text = {"#version 3[12]0", "#error"}},
    {CHOICE_opengl_2_1, .text = {"#version (1[3-5]|[34].)0", "#error"}},
    {CHOICE_opengl_3_3, .text = {"#version 4.0", "#error"}},
    {CHOICE_opengl_4_2, .text = {"#version 4[3-6]0", "#error"}},
};
// clang-format on

/* Puts functions where the directives at the top end. */
void insert_functions(Text *source, const char *functions)
{
    Text changed = {};
    const char *start = text_string(source), *body = start;
    while (*body == '#' && strchr(body, '\n'))
        body = strchr(body, '\n') + 1;
    text_add(&changed, "%.*s%s%s", (int)(body - start), start, functions, body);
    text_free(source);
    *source = changed;
}

void apply_rules(Text *source, const CallRule *call, const TextRule *text)
{
    Text changed = {};
    if (call && call->function)
        rewrite_calls(&changed, text_string(source), call);
    else
        rewrite_text(&changed, text_string(source), text);
    text_free(source);
    *source = changed;
}

/* Before OpenGL 4.4, its texts round a layer of k + 0.5 up and no other way. */
static bool version_allows(Choice choice)
{
    return choice != CHOICE_layers_round_to_even || current_api == ES3 || shown_version() >= 44;
}

static void hook_ShaderSource(GLuint shader, GLsizei count, const GLchar *const *strings,
                              const GLint *lengths)
{
    Text source = {};
    GLint stage = 0;
    REAL(GetShaderiv)(shader, GL_SHADER_TYPE, &stage);
    for (int i = 0; i < count; i++)
        text_add(&source, "%.*s", lengths ? lengths[i] : -1, strings[i]);
    /* A rule for calls may repeat an argument, and with it a side effect. */
    const bool has_side_effects = strstr(text_string(&source), "++]");
    for (int i = 0; i < COUNT(rules); i++)
        if (is_chosen(rules[i].choice) && version_allows(rules[i].choice) &&
            !(has_side_effects && rules[i].call.function) &&
            (!rules[i].stage || rules[i].stage == (GLenum)stage))
            apply_rules(&source, &rules[i].call, &rules[i].text);
    if (strstr(text_string(&source), "largest_lod(")) {
        /* Two shader objects of a stage may not define the same function. */
        SCOPED_TEXT own =
            text_of("#define largest_lod largest_lod_%zu\n%s", source.length, largest_lod);
        insert_functions(&source, own.data);
    }
    if (CHOSEN(no_highp) && stage == GL_FRAGMENT_SHADER)
        round_to_half_precision(&source);
    REAL(ShaderSource)(shader, 1, (const char *[]){text_string(&source)}, nullptr);
    text_free(&source);
}

static void hook_GetShaderiv(GLuint shader, GLenum name, GLint *value)
{
    REAL(GetShaderiv)(shader, name, value);
    if (name == GL_COMPILE_STATUS && CHOSEN(errors_wait_for_the_link))
        *value = GL_TRUE;
    show(value, sizeof *value);
}

/* Why a chip with two texture instructions and no branches turns the program down, or null. */
static const char *small_chip_refusal(GLuint program)
{
    Text source = {};
    if (CHOSEN(small_shaders))
        add_source(&source, program, GL_FRAGMENT_SHADER);
    const char *text = text_string(&source);
    const char *refusal = has_match(text, "for \\([^;]*;[^;]*<=? [a-z]")
                              ? "Loops must be unrollable."
                          : has_match(text, "(shadow[12]D.*){3}") ? "Too many texture instructions."
                                                                  : nullptr;
    text_free(&source);
    return refusal;
}

static void hook_GetProgramiv(GLuint program, GLenum name, GLint *value)
{
    REAL(GetProgramiv)(program, name, value);
    if (name == GL_LINK_STATUS && small_chip_refusal(program))
        *value = GL_FALSE;
}

static void hook_GetProgramInfoLog(GLuint program, GLsizei room, GLsizei *length, GLchar *log)
{
    const char *refusal = small_chip_refusal(program);
    if (!refusal) {
        REAL(GetProgramInfoLog)(program, room, length, log);
        return;
    }
    snprintf(log, (size_t)room, "%s", show_string(refusal));
    if (length)
        *length = (GLsizei)strlen(log);
}

static void hook_GetShaderPrecisionFormat(GLenum stage, GLenum type, GLint *range, GLint *bits)
{
    REAL(GetShaderPrecisionFormat)(stage, type, range, bits);
    if (CHOSEN(no_highp) && stage == GL_FRAGMENT_SHADER) {
        const bool high = type == GL_HIGH_FLOAT || type == GL_HIGH_INT;
        const bool whole = type >= GL_LOW_INT;
        range[0] = range[1] = high ? 0 : whole ? 10 : 15;
        *bits = high || whole ? 0 : 10;
    }
    show(bits, sizeof *bits);
}

static void hook_GetActiveUniformsiv(GLuint program, GLsizei count, const GLuint *indices,
                                     GLenum property, GLint *values)
{
    REAL(GetActiveUniformsiv)(program, count, indices, property, values);
    show(values, sizeof *values);
}

const Hook shader_hooks[] = {HOOK(ShaderSource),
                             HOOK(GetShaderiv),
                             HOOK(GetProgramiv),
                             HOOK(GetProgramInfoLog),
                             HOOK(GetShaderPrecisionFormat),
                             HOOK(GetActiveUniformsiv),
                             {0}};
