#include "suite/gl/execution.h"

#include <string.h>

enum { MAX_LOG = 2048 };

static void add_log(Text *log, const char *heading, char text[MAX_LOG])
{
    text[MAX_LOG - 1] = '\0';
    text_add(log, "%s\n", heading);
    text_add_printable(log, text, strlen(text));
}

static bool attach_shader(const Gl *gl, GLuint program, Stage stage, const char *source, Text *log)
{
    static const GLenum kinds[STAGE_COUNT] = {[STAGE_FRAGMENT] = GL_FRAGMENT_SHADER,
                                              [STAGE_VERTEX] = GL_VERTEX_SHADER,
                                              [STAGE_TESS_CONTROL] = GL_TESS_CONTROL_SHADER,
                                              [STAGE_TESS_EVALUATION] = GL_TESS_EVALUATION_SHADER,
                                              [STAGE_GEOMETRY] = GL_GEOMETRY_SHADER,
                                              [STAGE_COMPUTE] = GL_COMPUTE_SHADER};
    const GLuint shader = gl->CreateShader(kinds[stage]);
    GLint compiled = 0;
    gl->ShaderSource(shader, 1, &source, NULL);
    gl->CompileShader(shader);
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char text[MAX_LOG] = "";
        gl->GetShaderInfoLog(shader, MAX_LOG, NULL, text);
        text_add(log, "the %s shader ", stages[stage].name);
        add_log(log, "does not compile:", text);
    }
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
    return compiled;
}

/* 0 if it does not compile or link. */
static GLuint link_program(Execution *execution, const Source *source, Text *log)
{
    const Gl *gl = &execution->driver->gl;
    const GLuint program = gl->CreateProgram();
    GLint built = GL_TRUE;
    execution->work->programs++;
    for (int i = 0; i < STAGE_COUNT && built; i++) {
        const Text *shader = &source->shaders[pipeline_order[i]];
        built = !shader->length || attach_shader(gl, program, pipeline_order[i], shader->data, log);
    }
    if (built) {
        for (GLuint location = 0; source->attributes[location]; location++)
            gl->BindAttribLocation(program, location, source->attributes[location]);
        gl->LinkProgram(program);
        built = GL_FALSE;
        gl->GetProgramiv(program, GL_LINK_STATUS, &built);
        if (built)
            return program;
        char text[MAX_LOG] = "";
        gl->GetProgramInfoLog(program, MAX_LOG, NULL, text);
        add_log(log, "the program does not link:", text);
    }
    gl->DeleteProgram(program);
    return 0;
}

static DrawStatus build_program(Execution *execution, const Value *values)
{
    Driver *driver = execution->driver;
    const Source *source = values[1].pointer;
    CachedProgram *slot = driver->cache->programs;
    bool cached = false;
    for (int i = 0; i < CACHED_PROGRAMS && !cached; i++) {
        cached = driver->cache->programs[i].name &&
                 sources_equal(&driver->cache->programs[i].source, source);
        if (cached || driver->cache->programs[i].last_use < slot->last_use)
            slot = &driver->cache->programs[i];
    }
    if (!cached) {
        driver->gl.DeleteProgram(slot->name);
        source_free(&slot->source);
        for (Stage stage = 0; stage < STAGE_COUNT; stage++)
            text_add(&slot->source.shaders[stage], "%s", text_string(&source->shaders[stage]));
        Text log = {0};
        slot->name = link_program(execution, source, &log);
        if (!slot->name)
            text_add(execution->message, "expected the program to build, but %s",
                     text_string(&log));
        text_free(&log);
    }
    slot->last_use = ++driver->cache->program_uses;
    *(GLuint *)values[0].pointer = slot->name;
    return slot->name ? DRAWN : DRAW_FAILED;
}

static DrawStatus try_build(Execution *execution, const Value *values)
{
    /* The twin that must build comes first, and only its log is of interest. */
    Text later_log = {0};
    Text *log = execution->observed->log.length ? &later_log : &execution->observed->log;
    const GLuint program = link_program(execution, values[0].pointer, log);
    execution->integer[0] = program != 0;
    execution->driver->gl.DeleteProgram(program);
    text_free(&later_log);
    return DRAWN;
}

static DrawStatus check_framebuffer(Execution *execution, const Value *values)
{
    (void)values;
    const GLenum status = execution->driver->gl.CheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status == GL_FRAMEBUFFER_COMPLETE)
        return DRAWN;
    /* From version 3.0 on, a depth texture alone is a combination that must work. */
    if (status == GL_FRAMEBUFFER_UNSUPPORTED &&
        (execution->driver->caps.version < 30 || execution->driver->caps.api == API_ES2)) {
        text_add(execution->message, "needs a framebuffer with only a depth texture");
        return DRAW_UNSUPPORTED;
    }
    text_add(execution->message, "expected a complete depth framebuffer, observed status 0x%04X",
             status);
    return DRAW_FAILED;
}

/* -1 if the program has no such member. */
static GLint member_property(const Gl *gl, GLuint program, bool storage, const char *name,
                             GLenum property)
{
    GLint value = -1;
    GLuint index = GL_INVALID_INDEX;
    if (storage)
        index = gl->GetProgramResourceIndex(program, GL_BUFFER_VARIABLE, name);
    else
        gl->GetUniformIndices(program, 1, &name, &index);
    if (index != GL_INVALID_INDEX && storage)
        gl->GetProgramResourceiv(program, GL_BUFFER_VARIABLE, index, 1, &property, 1, NULL, &value);
    else if (index != GL_INVALID_INDEX)
        gl->GetActiveUniformsiv(program, 1, &index, property, &value);
    return value;
}

static DrawStatus store_member(Execution *execution, const Value *values)
{
    const Gl *gl = &execution->driver->gl;
    const GLuint program = (GLuint)values[0].number;
    const char *name = values[1].pointer;
    const GLintptr element = (int)values[2].number, vectors = (int)values[3].number;
    const GLintptr components = (int)values[4].number;
    const GLintptr offset = member_property(gl, program, false, name, GL_UNIFORM_OFFSET);
    const GLintptr array_stride =
        member_property(gl, program, false, name, GL_UNIFORM_ARRAY_STRIDE);
    const GLintptr stride = member_property(gl, program, false, name, GL_UNIFORM_MATRIX_STRIDE);
    if (offset < 0) {
        text_add(execution->message, "expected %s to be an active uniform, observed none", name);
        return DRAW_FAILED;
    }
    for (GLintptr i = 0; i < vectors; i++)
        gl->BufferSubData(GL_UNIFORM_BUFFER, offset + element * array_stride + i * stride,
                          4 * components, (const float *)values[5].pointer + i * components);
    return DRAWN;
}

static DrawStatus query_sampler_type(Execution *execution, const Value *values)
{
    const Gl *gl = &execution->driver->gl;
    const GLuint program = (GLuint)values[0].number;
    GLint count = 0;
    gl->GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        char name[64] = "";
        GLint size = 0;
        GLenum type = 0;
        gl->GetActiveUniform(program, (GLuint)i, sizeof name, NULL, &size, &type, name);
        if (strcmp(name, values[1].pointer) == 0)
            execution->integer[0] = (GLint)type;
    }
    return DRAWN;
}

static DrawStatus query_member(Execution *execution, const Value *values)
{
    execution->integer[0] =
        member_property(&execution->driver->gl, (GLuint)values[0].number, values[1].number != 0,
                        values[2].pointer, (GLenum)values[3].number);
    return DRAWN;
}

static DrawStatus query_block_size(Execution *execution, const Value *values)
{
    const Gl *gl = &execution->driver->gl;
    const GLuint program = (GLuint)values[0].number;
    if (values[1].number != 0)
        gl->GetProgramResourceiv(program, GL_SHADER_STORAGE_BLOCK, 0, 1,
                                 (const GLenum[]){GL_BUFFER_DATA_SIZE}, 1, NULL,
                                 execution->integer);
    else
        gl->GetActiveUniformBlockiv(program, 0, GL_UNIFORM_BLOCK_DATA_SIZE, execution->integer);
    return DRAWN;
}

static DrawStatus keep(Execution *execution, const Value *values, double answer)
{
    execution->observed->answers[(int)values[0].number] = answer;
    /* A query that writes nothing must not pass on the answer before it. */
    execution->integer[0] = -1;
    execution->real[0] = -1;
    return DRAWN;
}

static DrawStatus keep_error(Execution *execution, const Value *values)
{
    return keep(execution, values, execution->driver->gl.GetError());
}

static DrawStatus keep_integer(Execution *execution, const Value *values)
{
    return keep(execution, values, execution->integer[0]);
}

static DrawStatus keep_real(Execution *execution, const Value *values)
{
    return keep(execution, values, execution->real[0]);
}

DrawStatus call_helper(Execution *execution, Function helper, const Value *values)
{
#define LIST_HELPER(name) name,
    static DrawStatus (*const helpers[])(Execution *, const Value *) = {HELPERS(LIST_HELPER)};
    return helpers[helper - FIRST_HELPER](execution, values);
}
