/* Faults in sampling state. They last only for the draw, so that no query sees them. */
#include "tests/faulty/wrapper.h"

static void put(const Object *object, GLenum parameter, float value)
{
    const GLfloat values[4] = {value};
    if (object->target)
        REAL(TEXPARAMETERFV, TexParameterfv)(object->target, parameter, values);
    else
        REAL(SAMPLERPARAMETERFV, SamplerParameterfv)(object->name, parameter, values);
}

static bool belongs_to_texture(GLenum parameter)
{
    return parameter == GL_TEXTURE_BASE_LEVEL || parameter == GL_TEXTURE_MAX_LEVEL ||
           parameter == GL_TEXTURE_SWIZZLE_R || parameter == GL_DEPTH_TEXTURE_MODE;
}

static GLenum bent_parameter(void)
{
    switch (fault()->quirk) {
    case QUIRK_COMPARES_ONCE:
    case QUIRK_HIGH_UNITS_DO_NOT_COMPARE:
        return GL_TEXTURE_COMPARE_MODE;
    case QUIRK_FLOAT_FORM_IGNORED:
    case QUIRK_FILTERED_GIVES_0:
        return GL_TEXTURE_COMPARE_FUNC;
    case QUIRK_T_WRAPS_LIKE_S:
        return GL_TEXTURE_WRAP_T;
    case QUIRK_SAMPLES_INCOMPLETE:
        return GL_TEXTURE_MIN_FILTER;
    default:
        return fault()->set.parameter;
    }
}

static float bent_value(const UnitState *unit, const Object *owner, int slot)
{
    const ParameterRule *rule = &fault()->set;
    const float value = owner->value[slot];
    switch (fault()->quirk) {
    case QUIRK_SAMPLER_PARAMETER_IGNORED:
        return unit->texture->value[slot];
    case QUIRK_PARAMETER_STALE:
        return owner->drawn ? owner->at_first_draw[slot] : value;
    case QUIRK_COMPARES_ONCE:
        return owner->changed ? value : GL_NONE;
    case QUIRK_HIGH_UNITS_DO_NOT_COMPARE:
        return unit - units < 8 ? value : GL_NONE;
    case QUIRK_FLOAT_FORM_IGNORED:
        return owner->function_set_as_float ? GL_LEQUAL : value;
    case QUIRK_FILTERED_GIVES_0:
        return owner->value[parameter_slot(GL_TEXTURE_MAG_FILTER)] == GL_LINEAR ? GL_NEVER : value;
    case QUIRK_T_WRAPS_LIKE_S:
        return owner->value[parameter_slot(GL_TEXTURE_WRAP_S)];
    case QUIRK_SAMPLES_INCOMPLETE:
        return unit->texture->levels > 1 && unit->texture->width >> unit->texture->levels
                   ? GL_NEAREST
                   : value;
    default:
        if (value == rule->from || (rule->from == ANY_VALUE && owner->was_set[slot]))
            return rule->to;
        return rule->both_ways && value == rule->to ? rule->from : value;
    }
}

static void bend_unit(GLuint index, bool on)
{
    const UnitState *unit = &units[index];
    const GLenum parameter = bent_parameter();
    if (fault()->quirk == QUIRK_SAMPLERS_IGNORED && unit->sampler)
        REAL(BINDSAMPLER, BindSampler)(index, on ? 0 : unit->sampler->name);
    if (!parameter)
        return;
    const int slot = parameter_slot(parameter);
    const Object *owner =
        unit->sampler && !belongs_to_texture(parameter) ? unit->sampler : unit->texture;
    const float bent = bent_value(unit, owner, slot);
    if (bent == owner->value[slot])
        return;
    REAL(ACTIVETEXTURE, ActiveTexture)(GL_TEXTURE0 + index);
    put(owner, parameter, on ? bent : owner->value[slot]);
    REAL(ACTIVETEXTURE, ActiveTexture)(GL_TEXTURE0 + active_unit);
}

/* Only desktop GL has the switch, and only there can it be on. */
static void bend_seams(bool on)
{
    static bool was_enabled;
    const bool desktop = *REAL(GETSTRING, GetString)(GL_VERSION) != 'O';
    if (on)
        was_enabled = desktop && REAL(ISENABLED, IsEnabled)(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    if (was_enabled)
        (on ? REAL(DISABLE, Disable) : REAL(ENABLE, Enable))(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

/* Returns whether any bound texture is in the fault's scope. */
static bool bend_state(bool on)
{
    bool any = false;
    if ((fault()->stage || fault()->shader_has) && !program_is_in_scope())
        return false;
    for (GLuint i = 0; i < TRACKED_UNITS; i++) {
        if (is_in_scope(units[i].texture))
            bend_unit(i, on);
        any |= is_in_scope(units[i].texture);
    }
    if (fault()->quirk == QUIRK_NEVER_SEAMLESS)
        bend_seams(on);
    return any;
}

static void note_draw(Object *object)
{
    for (int slot = 0; object && !object->drawn && slot < TRACKED_PARAMETERS; slot++)
        object->at_first_draw[slot] = object->value[slot];
    if (object) {
        object->drawn = true;
        object->changed = false;
    }
}

static void end_draw(void)
{
    bend_state(false);
    GLint framebuffer = 0;
    REAL(GETINTEGERV, GetIntegerv)(GL_FRAMEBUFFER_BINDING, &framebuffer);
    for (int i = 0; i < TRACKED_UNITS && !framebuffer; i++) {
        note_draw(units[i].texture);
        note_draw(units[i].sampler);
    }
}

static void hook_DrawArrays(GLenum mode, GLint first, GLsizei count)
{
    if (trouble_at_draw(bend_state(true)))
        REAL(DRAWARRAYS, DrawArrays)(mode, first, count);
    end_draw();
}

static void hook_DispatchCompute(GLuint x, GLuint y, GLuint z)
{
    if (trouble_at_draw(bend_state(true)))
        REAL(DISPATCHCOMPUTE, DispatchCompute)(x, y, z);
    end_draw();
}

const Hook draw_hooks[] = {HOOK(DrawArrays), HOOK(DispatchCompute), {0}};
