/* Gives the driver rewritten shaders. Introspection goes to a twin program that is built from the
 * originals, so that it shows nothing of the fault. */
#include "tests/faulty/wrapper.h"

#include <string.h>

enum { NAMES = 4096, MAX_ATTACHED = 6 };

/* Shaders and programs share one space of names. */
typedef struct {
    Text original;
    GLenum stage;
    GLuint attached[MAX_ATTACHED], twin;
    int attached_count;
    bool in_scope;
} Named;

static Named *named(GLuint name)
{
    static Named all[NAMES];
    return &all[name % NAMES];
}

static GLuint remember(GLuint name, GLenum stage)
{
    text_free(&named(name)->original);
    *named(name) = (Named){.stage = stage};
    return name;
}

static GLuint hook_CreateShader(GLenum stage)
{
    return remember(REAL(CreateShader)(stage), stage);
}

static GLuint hook_CreateProgram(void)
{
    return remember(REAL(CreateProgram)(), 0);
}

static void hook_ShaderSource(GLuint name, GLsizei count, const GLchar *const *strings,
                              const GLint *lengths)
{
    const Fault *bug = fault();
    Named *shader = named(name);
    for (int i = 0; i < count; i++)
        text_add(&shader->original, "%.*s", lengths ? lengths[i] : -1, strings[i]);
    const char *source = text_string(&shader->original);
    shader->in_scope = (!bug->stage || bug->stage == shader->stage) &&
                       (!bug->shader_has || strstr(source, bug->shader_has));
    Text rewritten = {};
    if (shader->in_scope && bug->call.function)
        rewrite_calls(&rewritten, source, &bug->call);
    else if (shader->in_scope && bug->text.pattern)
        rewrite_text(&rewritten, source, &bug->text);
    source = rewritten.data ? rewritten.data : source;
    REAL(ShaderSource)(name, 1, &source, nullptr);
    text_free(&rewritten);
}

static void hook_AttachShader(GLuint name, GLuint shader)
{
    Named *program = named(name);
    program->attached[program->attached_count++ % MAX_ATTACHED] = shader;
    program->in_scope |= named(shader)->in_scope;
    REAL(AttachShader)(name, shader);
}

/* The suite detaches all shaders or none. */
static void hook_DetachShader(GLuint name, GLuint shader)
{
    remember(name, 0);
    REAL(DetachShader)(name, shader);
}

bool program_is_in_scope(GLuint program)
{
    return (!fault()->stage && !fault()->shader_has) || named(program)->in_scope;
}

static void hook_ProgramStringARB(GLenum stage, GLenum format, GLsizei length, const void *text)
{
    Text original = {}, rewritten = {};
    text_add(&original, "%.*s", length, (const char *)text);
    if (fault()->text.pattern)
        rewrite_text(&rewritten, original.data, &fault()->text);
    const Text *given = rewritten.data ? &rewritten : &original;
    REAL(ProgramStringARB)(stage, format, (GLsizei)given->length, given->data);
    text_free(&original);
    text_free(&rewritten);
}

static GLuint twin_of(GLuint name)
{
    Named *program = named(name);
    if (!fault()->text.pattern || program->twin)
        return program->twin ? program->twin : name;
    program->twin = REAL(CreateProgram)();
    for (int i = 0; i < program->attached_count; i++) {
        const Named *original = named(program->attached[i]);
        const char *source = text_string(&original->original);
        const GLuint shader = REAL(CreateShader)(original->stage);
        REAL(ShaderSource)(shader, 1, &source, nullptr);
        REAL(CompileShader)(shader);
        REAL(AttachShader)(program->twin, shader);
    }
    REAL(LinkProgram)(program->twin);
    return program->twin;
}

static void hook_GetUniformIndices(GLuint program, GLsizei count, const GLchar *const *names,
                                   GLuint *indices)
{
    REAL(GetUniformIndices)(twin_of(program), count, names, indices);
}

static void hook_GetActiveUniformsiv(GLuint program, GLsizei count, const GLuint *indices,
                                     GLenum property, GLint *values)
{
    REAL(GetActiveUniformsiv)(twin_of(program), count, indices, property, values);
    if (fault()->quirk == QUIRK_NO_ROW_MAJOR_REPORTED && property == GL_UNIFORM_IS_ROW_MAJOR)
        *values = 0;
}

static void hook_GetActiveUniformBlockiv(GLuint program, GLuint block, GLenum property,
                                         GLint *values)
{
    REAL(GetActiveUniformBlockiv)(twin_of(program), block, property, values);
}

static GLuint hook_GetProgramResourceIndex(GLuint program, GLenum interface, const GLchar *name)
{
    return REAL(GetProgramResourceIndex)(
        interface == GL_BUFFER_VARIABLE ? twin_of(program) : program, interface, name);
}

static void hook_GetProgramResourceiv(GLuint program, GLenum interface, GLuint index, GLsizei count,
                                      const GLenum *properties, GLsizei room, GLsizei *length,
                                      GLint *values)
{
    REAL(GetProgramResourceiv)(twin_of(program), interface, index, count, properties, room, length,
                               values);
}

const Hook shader_hooks[] = {
    HOOK(CreateShader),
    HOOK(CreateProgram),
    HOOK(ShaderSource),
    HOOK(AttachShader),
    HOOK(DetachShader),
    HOOK(ProgramStringARB),
    HOOK(GetUniformIndices),
    HOOK(GetActiveUniformsiv),
    HOOK(GetActiveUniformBlockiv),
    HOOK(GetProgramResourceIndex),
    HOOK(GetProgramResourceiv),
    {0},
};
