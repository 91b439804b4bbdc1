#include "suite/export/webgl/calls.h"

#include "suite/export/formats.h"
#include "suite/export/literals.h"
#include "suite/util/memory.h"

#include <string.h>

#define INDENT "    "

/* A letter for each of the GL call's arguments; those after the last letter pass as they are.
 *   .  as it is            -  left out             o  an object, or null for 0
 *   =  takes the result    1  its only element     p  pixels, null, or an offset into a buffer
 *   s  a size, left out if data follows            d  data, left out if there is none */
typedef struct {
    const char *name, *arguments;
} Translation;

// clang-format off
#define SAME(function, name, arguments) [FN_gl##function] = {"gl." name, arguments}
#define OBJECTS(type) SAME(Gen##type##s, "create" #type, "-="), SAME(Delete##type##s, "delete" #type, "-")
#define VECTOR(shape) SAME(Uniform##shape, "uniform" #shape, ".-")
#define HELPER(function, name, arguments) [FN_##function] = {"t." name, arguments}
static const Translation translations[FUNCTION_LIMIT] = {
    OBJECTS(Buffer), OBJECTS(Framebuffer), OBJECTS(Sampler), OBJECTS(Texture), OBJECTS(VertexArray),
    VECTOR(1fv), VECTOR(2fv), VECTOR(3fv), VECTOR(4fv), VECTOR(1iv),
    VECTOR(Matrix2fv), VECTOR(Matrix2x3fv), VECTOR(Matrix2x4fv),
    VECTOR(Matrix3x2fv), VECTOR(Matrix3fv), VECTOR(Matrix3x4fv),
    VECTOR(Matrix4x2fv), VECTOR(Matrix4x3fv), VECTOR(Matrix4fv),
    SAME(ActiveTexture, "activeTexture", ""),
    SAME(BindBuffer, "bindBuffer", ".o"),
    SAME(BindBufferBase, "bindBufferBase", "..o"),
    SAME(BindBufferRange, "bindBufferRange", "..o"),
    SAME(BindFramebuffer, "bindFramebuffer", ".o"),
    SAME(BindSampler, "bindSampler", ".o"),
    SAME(BindTexture, "bindTexture", ".o"),
    SAME(BindVertexArray, "bindVertexArray", "o"),
    SAME(BlitFramebuffer, "blitFramebuffer", ""),
    SAME(BufferData, "bufferData", ".sd"),
    SAME(BufferSubData, "bufferSubData", "..-"),
    SAME(Clear, "clear", ""),
    SAME(ClearBufferfv, "clearBufferfv", ""),
    SAME(ClearColor, "clearColor", ""),
    SAME(ClearDepthf, "clearDepth", ""),
    SAME(CopyBufferSubData, "copyBufferSubData", ""),
    SAME(CreateProgram, "createProgram", ""),
    SAME(DeleteProgram, "deleteProgram", ""),
    SAME(DepthFunc, "depthFunc", ""),
    SAME(DepthRangef, "depthRange", ""),
    SAME(Disable, "disable", ""),
    SAME(DisableVertexAttribArray, "disableVertexAttribArray", ""),
    SAME(DrawArrays, "drawArrays", ""),
    SAME(Enable, "enable", ""),
    SAME(EnableVertexAttribArray, "enableVertexAttribArray", ""),
    SAME(Finish, "finish", ""),
    SAME(FramebufferTexture2D, "framebufferTexture2D", "...o"),
    SAME(FramebufferTextureLayer, "framebufferTextureLayer", "..o"),
    SAME(GenerateMipmap, "generateMipmap", ""),
    SAME(GetIntegerv, "getParameter", ".="),
    SAME(GetSamplerParameterfv, "getSamplerParameter", "..="),
    SAME(GetSamplerParameteriv, "getSamplerParameter", "..="),
    SAME(GetTexParameterfv, "getTexParameter", "..="),
    SAME(GetTexParameteriv, "getTexParameter", "..="),
    SAME(GetUniformBlockIndex, "getUniformBlockIndex", ""),
    SAME(PixelStorei, "pixelStorei", ""),
    SAME(PolygonOffset, "polygonOffset", ""),
    SAME(ReadPixels, "readPixels", ""),
    SAME(SamplerParameterf, "samplerParameterf", ""),
    SAME(SamplerParameterfv, "samplerParameterf", "..1"),
    SAME(SamplerParameteri, "samplerParameteri", ""),
    SAME(SamplerParameteriv, "samplerParameteri", "..1"),
    SAME(Scissor, "scissor", ""),
    SAME(TexImage2D, "texImage2D", "........p"),
    SAME(TexImage3D, "texImage3D", ".........p"),
    SAME(TexParameterf, "texParameterf", ""),
    SAME(TexParameterfv, "texParameterf", "..1"),
    SAME(TexParameteri, "texParameteri", ""),
    SAME(TexParameteriv, "texParameteri", "..1"),
    SAME(TexStorage2D, "texStorage2D", ""),
    SAME(TexStorage3D, "texStorage3D", ""),
    SAME(TexSubImage2D, "texSubImage2D", "........p"),
    SAME(TexSubImage3D, "texSubImage3D", "..........p"),
    SAME(Uniform1f, "uniform1f", ""),
    SAME(Uniform1i, "uniform1i", ""),
    SAME(UniformBlockBinding, "uniformBlockBinding", ""),
    SAME(UseProgram, "useProgram", "o"),
    SAME(VertexAttrib4fv, "vertexAttrib4fv", ""),
    SAME(VertexAttribPointer, "vertexAttribPointer", ""),
    SAME(Viewport, "viewport", ""),
    [FN_glClipControl] = {"gl.getExtension('EXT_clip_control').clipControlEXT", ""},
    [FN_glPolygonOffsetClamp] = {"gl.getExtension('EXT_polygon_offset_clamp').polygonOffsetClampEXT", ""},
    HELPER(build_program, "buildProgram", "="),
    HELPER(link_program, "linkProgram", ""),
    HELPER(try_build, "tryBuild", ".="),
    HELPER(check_framebuffer, "checkFramebuffer", ""),
    HELPER(store_member, "storeMember", ".--"),
    HELPER(query_sampler_type, "samplerType", "..="),
    HELPER(query_member, "memberProperty", ".-..="),
    HELPER(query_block_size, "blockSize", ".-.="),
};
// clang-format on

static void add_real(Text *out, double value)
{
    if (isfinite(value))
        add_float(out, (float)value);
    else
        text_add(out, "%s", isnan(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity");
}

static int element_size(const Arg *arg)
{
    return arg->kind == ARG_BYTES ? 1 : arg->kind == ARG_SHORTS ? 2 : 4;
}

static uint32_t item_bits(const Arg *arg, int i)
{
    uint32_t word = 0;
    if (element_size(arg) == 4)
        memcpy(&word, (const char *)arg->data + (ptrdiff_t)4 * i, sizeof word);
    else
        word = arg->kind == ARG_BYTES ? ((const uint8_t *)arg->data)[i]
                                      : ((const uint16_t *)arg->data)[i];
    return word;
}

/* Column by column, with a row for each triangle: much of one column then repeats another. */
static void store_array(Text *out, Text *arrays, const Arg *arg, const char *type)
{
    const int row = arg->kind == ARG_FLOATS && arg->row_length ? arg->row_length : 1;
    const int columns = row > 1 && arg->count % (3 * row) == 0 ? 3 * row
                        : arg->count % row == 0                ? row
                                                               : 1;
    text_add(out, "t.array(%s, %d, %d)", type, arg->count, columns);
    for (int column = 0; column < columns; column++) {
        for (int i = column; i < arg->count; i += columns) {
            const uint32_t bits = item_bits(arg, i);
            const uint8_t bytes[4] = {(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                                      (uint8_t)(bits >> 24)};
            text_add_bytes(arrays, bytes, (size_t)element_size(arg));
        }
    }
}

static void add_array(Text *out, const WebglPlan *plan, const Arg *arg)
{
    static const char *const types[] = {[ARG_FLOATS] = "Float32Array",
                                        [ARG_WORDS] = "Uint32Array",
                                        [ARG_SHORTS] = "Uint16Array",
                                        [ARG_BYTES] = "Uint8Array"};
    if (plan->arrays) {
        store_array(out, plan->arrays, arg, types[arg->kind]);
        return;
    }
    SCOPED_TEXT item = {};
    text_add(out, "new %s([", types[arg->kind]);
    for (int i = 0; i < arg->count; i++, item.length = 0) {
        if (arg->kind == ARG_FLOATS)
            add_real(&item, ((const float *)arg->data)[i]);
        else
            text_add(&item, "0x%x", item_bits(arg, i));
        text_add(&item, "%s", i + 1 < arg->count ? "," : "");
        if (arg->count > 4 && i % (arg->row_length < 4 ? arg->count : arg->row_length) == 0)
            text_add(out, "\n");
        add_wrapped(out, INDENT INDENT, item.data);
    }
    text_add(out, "])");
}

/* A template literal, in which a shader reads as it is. */
static void add_shader(Text *out, const char *shader)
{
    text_add(out, "`");
    for (const char *at = shader; *at; at++) {
        const bool could_end_script = *at == '<' && at[1] && strchr("/!", at[1]);
        if (could_end_script || strchr("`\\$\r", *at))
            text_add(out, "\\x%02x", (unsigned)*at);
        else
            text_add_bytes(out, at, 1);
    }
    text_add(out, "`");
}

static void add_source(Text *out, const Source *source)
{
    text_add(out, "{attributes: [");
    for (int i = 0; source->attributes[i]; i++)
        text_add(out, "%s'%s'", i ? ", " : "", source->attributes[i]);
    text_add(out, "], vertex:\n");
    add_shader(out, text_string(&source->shaders[STAGE_VERTEX]));
    text_add(out, ", fragment:\n");
    add_shader(out, text_string(&source->shaders[STAGE_FRAGMENT]));
    text_add(out, "}");
}

static void add_enum(Text *out, const Arg *arg)
{
    /* The context object has none of these names. */
    static const char *const foreign[] = {"GL_LOWER_LEFT",
                                          "GL_UPPER_LEFT",
                                          "GL_ZERO_TO_ONE",
                                          "GL_NEGATIVE_ONE_TO_ONE",
                                          "GL_MIRROR_CLAMP_TO_EDGE",
                                          "GL_TEXTURE_MAX_ANISOTROPY",
                                          "GL_CLAMP",
                                          "GL_CLAMP_TO_BORDER",
                                          "GL_INTENSITY",
                                          "GL_STENCIL_INDEX",
                                          "GL_GREEN",
                                          "GL_BLUE"};
    const char *name = arg->text + strlen("GL_");
    for (int i = 0; i < COUNT(foreign); i++) {
        if (strcmp(arg->text, foreign[i]) == 0) {
            text_add(out, "0x%04X /* %s */", (unsigned)arg->number, name);
            return;
        }
    }
    if (strcmp(name, "TRUE") == 0 || strcmp(name, "FALSE") == 0)
        text_add(out, "%s", arg->number != 0 ? "true" : "false");
    else
        text_add(out, "gl.%s", name);
}

static void add_value(Text *out, const WebglPlan *plan, const Arg *arg)
{
    switch (arg->kind) {
    case ARG_ENUM:
        add_enum(out, arg);
        break;
    case ARG_FLOAT:
        add_real(out, arg->number);
        break;
    case ARG_OBJECT:
    case ARG_OBJECT_ADDRESS:
        text_add(out, "%s", plan->script->objects[(int)arg->number]);
        break;
    case ARG_UNIFORM:
        text_add(out, "gl.getUniformLocation(%s, '%s')", plan->script->objects[(int)arg->number],
                 arg->text);
        break;
    case ARG_STRING:
        add_json_string(out, arg->text);
        break;
    case ARG_SOURCE:
        add_source(out, arg->data);
        break;
    case ARG_FLOATS:
    case ARG_WORDS:
    case ARG_SHORTS:
    case ARG_BYTES:
        add_array(out, plan, arg);
        break;
    case ARG_ZEROS:
        text_add(out, "%d", arg->count); /* WebGL zeroes a new buffer */
        break;
    case ARG_INTEGER:
    case ARG_REAL:
        text_add(out, "answer");
        break;
    case ARG_FRAMEBUFFER:
    case ARG_FRAME:
        text_add(out, arg->kind == ARG_FRAME ? "t.frame" : "t.framebuffer");
        break;
    default:
        text_add(out, "%ld", (long)arg->number);
    }
}

/* At that call, pixels are an offset into a buffer. */
static bool unpacks_from_buffer(const Script *script, const Call *call)
{
    while (call > script->calls) {
        call--;
        if (call->function == FN_glBindBuffer &&
            strcmp(call->args[0].text, "GL_PIXEL_UNPACK_BUFFER") == 0)
            return call->args[1].kind == ARG_OBJECT;
    }
    return false;
}

static void add_argument(Text *out, const WebglPlan *plan, const Call *call, const Arg *arg,
                         char letter)
{
    const bool is_zero = arg->number == 0 && (arg->kind == ARG_INT || arg->kind == ARG_OFFSET);
    if (is_zero && (letter == 'o' || (letter == 'p' && !unpacks_from_buffer(plan->script, call))))
        text_add(out, "null");
    else if (letter == '1' && arg->kind == ARG_FLOATS)
        add_real(out, *(const float *)arg->data);
    else if (letter == '1')
        text_add(out, "%d", *(const int32_t *)arg->data);
    else
        add_value(out, plan, arg);
}

static void add_call(Text *out, const WebglPlan *plan, const Call *call)
{
    const Translation *translation = &translations[call->function];
    const char *letters = translation->arguments, *taker = strchr(letters, '=');
    text_add(out, INDENT);
    if (taker || call->result.kind) {
        add_value(out, plan, taker ? &call->args[taker - letters] : &call->result);
        text_add(out, " = ");
    }
    text_add(out, "%s(", translation->name);
    for (int i = 0, passed = 0; i < MAX_ARGUMENTS && call->args[i].kind; i++) {
        const Arg *arg = &call->args[i];
        const char letter = *(i < (int)strlen(letters) ? letters + i : ".");
        if (strchr("-=", letter) || (letter == 's' && arg[1].kind != ARG_OFFSET) ||
            (letter == 'd' && arg->kind == ARG_OFFSET))
            continue;
        text_add(out, "%s", passed++ ? ", " : "");
        add_argument(out, plan, call, arg, letter);
    }
    text_add(out, ");\n");
    /* WebGL has one query, which gives a lod as a float. */
    const bool asks_integer =
        call->function == FN_glGetSamplerParameteriv || call->function == FN_glGetTexParameteriv;
    if (asks_integer && (call->args[1].number == TOKEN_TEXTURE_MIN_LOD ||
                         call->args[1].number == TOKEN_TEXTURE_MAX_LOD))
        text_add(out, INDENT "answer = Math.round(answer);\n");
}

static void add_check(Text *out, const WebglPlan *plan, const Call *call)
{
    const int step = (int)call->args[0].number;
    const Range legal = plan->expected->answers[step];
    SCOPED_TEXT text = {};
    describe_expected_answer(&text, plan->scene, step, legal);
    text_add(out, INDENT "t.check(%s, %.9g, %.9g, ",
             call->function == FN_keep_error ? "gl.getError()" : "answer", most(legal.low, -1e30),
             least(legal.high, 1e30));
    add_json_string(out, text.data);
    text_add(out, ");\n");
}

static bool is_allowed(const Call *call, Text *obstacle)
{
    char name[MAX_FUNCTION_NAME];
    function_name(call->function, &(Caps){}, name);
    if (!translations[call->function].name)
        return refuse(obstacle, "it has no %s",
                      call->function == FN_write_mapped    ? "glMapBufferRange"
                      : call->function == FN_hand_over     ? "shared contexts"
                      : call->function == FN_reload_binary ? "glProgramBinary"
                                                           : name);
    if (call->function == FN_glDepthRangef && call->args[0].number > call->args[1].number)
        return refuse(obstacle, "it refuses a depth range whose near value is the greater");
    for (const Arg *arg = call->args; arg < call->args + MAX_ARGUMENTS - 1; arg++) {
        if (arg->kind == ARG_OBJECTS || arg->kind == ARG_SCRATCH)
            return refuse(obstacle, "its %s takes no array", translations[call->function].name);
        if (arg->kind != ARG_ENUM)
            continue;
        if (arg->number == TOKEN_FLOAT_32_UNSIGNED_INT_24_8_REV && arg[1].data)
            return refuse(obstacle, "it takes no array of GL_FLOAT_32_UNSIGNED_INT_24_8_REV");
        if (arg->number >= TOKEN_TEXTURE_SWIZZLE_R && arg->number <= TOKEN_TEXTURE_SWIZZLE_A)
            return refuse(obstacle, "it has no texture swizzles");
    }
    return true;
}

bool write_webgl_calls(Text *out, const WebglPlan *plan, Text *obstacle)
{
    const Script *script = plan->script;
    const Call *end = script->calls + (plan->arrays ? script->call_count : script->first_cleanup);
    text_add(out, INDENT "let answer");
    for (int i = 0; i < script->object_count; i++)
        text_add(out, ", %s", script->objects[i]);
    text_add(out, ";\n");
    for (const Call *call = script->calls; call < end; call++) {
        if (call + 1 < end && call[1].function == FN_keep_error)
            text_add(out, INDENT "t.expectNoError();\n");
        if (function_rows[call->function].kind == KEEPER)
            add_check(out, plan, call);
        else if (is_allowed(call, obstacle))
            add_call(out, plan, call);
        else
            return false;
    }
    return true;
}
