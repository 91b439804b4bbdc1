/* Finds what a draw reads by asking the real driver, so that the route to it does not matter. */
#include "tests/wrapper/units.h"

#include "suite/util/memory.h"
#include "tests/wrapper/programs.h"

#include <string.h>

typedef struct {
    Unit unit;
    GLenum parameter; /* 0 where the texture was replaced */
    GLfloat before[4];
    GLuint replacement;
} Change;

static Change *changes;
static int change_count;

static void activate(GLuint index)
{
    REAL(ActiveTexture)(GL_TEXTURE0 + index);
}

static void visit_program(GLuint program, void (*visit)(const Unit *unit))
{
    ActiveUniform uniform;
    for (GLuint i = 0; program && find_uniform(program, i, &uniform); i++) {
        for (int element = 0; uniform.target && element < uniform.count; element++) {
            Text name = {};
            GLint index = 0;
            if (element)
                text_add(&name, "%.*s%d]", (int)strlen(uniform.name) - 2, uniform.name, element);
            const GLint location =
                REAL(GetUniformLocation)(program, element ? name.data : uniform.name);
            text_free(&name);
            REAL(GetUniformiv)(program, location, &index);
            activate((GLuint)index);
            visit(&(Unit){(GLuint)index, (GLuint)real_integer(uniform.binding),
                          (GLuint)real_integer(GL_SAMPLER_BINDING), program, uniform.target,
                          uniform.shadow});
        }
    }
}

void visit_units(void (*visit)(const Unit *unit))
{
    static const GLenum stages[] = {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER};
    const GLuint active = (GLuint)real_integer(GL_ACTIVE_TEXTURE) - GL_TEXTURE0;
    const GLuint current = (GLuint)real_integer(GL_CURRENT_PROGRAM);
    const GLuint pipeline = current ? 0 : (GLuint)real_integer(GL_PROGRAM_PIPELINE_BINDING);
    visit_program(current, visit);
    for (int i = 0; i < COUNT(stages) && pipeline; i++) {
        GLint program = 0;
        REAL(GetProgramPipelineiv)(pipeline, stages[i], &program);
        visit_program((GLuint)program, visit);
    }
    activate(active);
}

bool is_in_sampler(const Unit *unit, GLenum name)
{
    return unit->sampler && name != GL_TEXTURE_BASE_LEVEL && name != GL_TEXTURE_MAX_LEVEL &&
           name != GL_DEPTH_TEXTURE_MODE &&
           (name < GL_TEXTURE_SWIZZLE_R || name > GL_TEXTURE_SWIZZLE_RGBA);
}

static void get(const Unit *unit, GLenum name, GLfloat values[4])
{
    if (is_in_sampler(unit, name))
        REAL(GetSamplerParameterfv)(unit->sampler, name, values);
    else
        REAL(GetTexParameterfv)(unit->target, name, values);
}

static void put(const Unit *unit, GLenum name, const GLfloat values[4])
{
    if (is_in_sampler(unit, name))
        REAL(SamplerParameterfv)(unit->sampler, name, values);
    else
        REAL(TexParameterfv)(unit->target, name, values);
}

GLfloat unit_parameter(const Unit *unit, GLenum name)
{
    GLfloat values[4] = {};
    get(unit, name, values);
    return values[0];
}

GLint level_parameter(const Unit *unit, GLint level, GLenum name)
{
    GLint value = 0;
    REAL(GetTexLevelParameteriv)(
        unit->target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : unit->target, level,
        name, &value);
    return value;
}

bool is_changed(const Unit *unit, GLenum name)
{
    const bool in_sampler = is_in_sampler(unit, name);
    for (const Change *change = changes; change < changes + change_count; change++)
        if (change->parameter == name && is_in_sampler(&change->unit, name) == in_sampler &&
            (in_sampler ? change->unit.sampler == unit->sampler
                        : change->unit.texture == unit->texture))
            return true;
    return false;
}

void change_parameter(const Unit *unit, GLenum name, GLfloat value)
{
    Change change = {.unit = *unit, .parameter = name};
    get(unit, name, change.before);
    APPEND(changes, change_count, change);
    put(unit, name, (GLfloat[4]){value});
}

Unit replace_texture(const Unit *unit)
{
    Unit replacement = *unit;
    replacement.sampler = 0;
    REAL(GenTextures)(1, &replacement.texture);
    REAL(BindTexture)(unit->target, replacement.texture);
    if (unit->sampler)
        REAL(BindSampler)(unit->index, 0);
    const Change change = {.unit = *unit, .replacement = replacement.texture};
    APPEND(changes, change_count, change);
    return replacement;
}

void restore_units(void)
{
    const GLuint active = (GLuint)real_integer(GL_ACTIVE_TEXTURE) - GL_TEXTURE0;
    while (change_count) {
        const Change *change = &changes[--change_count];
        const Unit *unit = &change->unit;
        activate(unit->index);
        if (change->parameter) {
            put(unit, change->parameter, change->before);
            continue;
        }
        REAL(BindTexture)(unit->target, unit->texture);
        REAL(DeleteTextures)(1, &change->replacement);
        if (unit->sampler)
            REAL(BindSampler)(unit->index, unit->sampler);
    }
    activate(active);
}
