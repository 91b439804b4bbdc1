/* Faults in sampling state. They last only for the draw, so that no query sees them, and they go by
 * what the draw reads, so that the route to it does not matter. */
#include "tests/wrapper/draws.h"
#include "tests/faulty/wrapper.h"

static bool any_in_scope, seams_hidden;
static Unit unbound[32];
static int unbound_count;

static GLenum bent_parameter(void)
{
    switch (fault()->quirk) {
    case QUIRK_COMPARES_ONCE:
    case QUIRK_HIGH_UNITS_DO_NOT_COMPARE:
        return GL_TEXTURE_COMPARE_MODE;
    case QUIRK_FLOAT_FORM_IGNORED:
    case QUIRK_FILTERED_GIVES_0:
    case QUIRK_ANISOTROPY_GIVES_0:
        return GL_TEXTURE_COMPARE_FUNC;
    case QUIRK_T_WRAPS_LIKE_S:
        return GL_TEXTURE_WRAP_T;
    case QUIRK_SAMPLES_INCOMPLETE:
        return GL_TEXTURE_MIN_FILTER;
    default:
        return fault()->set.parameter;
    }
}

static bool lacks_last_levels(const Unit *unit)
{
    int levels = 0;
    while (levels < 16 && level_parameter(unit, levels, GL_TEXTURE_WIDTH))
        levels++;
    GLint immutable = 0;
    REAL(GetTexParameteriv)(unit->target, GL_TEXTURE_IMMUTABLE_FORMAT, &immutable);
    return !immutable && levels > 1 && level_parameter(unit, 0, GL_TEXTURE_WIDTH) >> levels &&
           unit_parameter(unit, GL_TEXTURE_MAX_LEVEL) >= (float)levels;
}

static float stale_value(const Unit *unit, GLenum parameter, float value)
{
    const bool of_sampler = is_in_sampler(unit, parameter);
    History *history = history_of(of_sampler ? unit->sampler : unit->texture, of_sampler);
    if (!history->drawn)
        history->at_first_draw = value;
    history->drawn = true;
    return history->at_first_draw;
}

static float bent_value(const Unit *unit, GLenum parameter, float value)
{
    const ParameterRule *rule = &fault()->set;
    const Unit texture_alone = {.texture = unit->texture, .target = unit->target};
    switch (fault()->quirk) {
    case QUIRK_SAMPLER_PARAMETER_IGNORED:
        return unit_parameter(&texture_alone, parameter);
    case QUIRK_PARAMETER_STALE:
        return stale_value(unit, parameter, value);
    case QUIRK_ONLY_WHERE_COMPARING:
        return unit_parameter(unit, GL_TEXTURE_COMPARE_MODE) != GL_NONE ? rule->to : value;
    case QUIRK_COMPARES_ONCE:
        return changed_since_draw ? value : GL_NONE;
    case QUIRK_HIGH_UNITS_DO_NOT_COMPARE:
        return unit->index < 8 ? value : GL_NONE;
    case QUIRK_FLOAT_FORM_IGNORED:
        return history_of(unit->texture, false)->function_set_as_float && !unit->sampler ? GL_LEQUAL
                                                                                         : value;
    case QUIRK_FILTERED_GIVES_0:
        return unit_parameter(unit, GL_TEXTURE_MAG_FILTER) == GL_LINEAR ? GL_NEVER : value;
    case QUIRK_ANISOTROPY_GIVES_0:
        return unit_parameter(unit, GL_TEXTURE_MAX_ANISOTROPY) > 1 ? GL_NEVER : value;
    case QUIRK_T_WRAPS_LIKE_S:
        return unit_parameter(unit, GL_TEXTURE_WRAP_S);
    case QUIRK_SAMPLES_INCOMPLETE:
        return lacks_last_levels(unit) ? GL_NEAREST : value;
    default:
        if (value == rule->from || rule->from == ANY_VALUE)
            return rule->to;
        return rule->both_ways && value == rule->to ? rule->from : value;
    }
}

static bool is_in_scope(const Unit *unit)
{
    const Fault *bug = fault();
    return unit->texture && program_is_in_scope(unit->program) &&
           (!bug->target || bug->target == unit->target) &&
           (!bug->format ||
            bug->format == (GLenum)level_parameter(unit, 0, GL_TEXTURE_INTERNAL_FORMAT));
}

/* Two uniforms may read one object, which a swap must not bend back. */
static void bend_unit(const Unit *unit)
{
    const GLenum parameter = bent_parameter();
    if (!is_in_scope(unit))
        return;
    any_in_scope = true;
    if (fault()->quirk == QUIRK_SAMPLERS_IGNORED && unit->sampler &&
        unbound_count < COUNT(unbound)) {
        unbound[unbound_count++] = *unit;
        REAL(BindSampler)(unit->index, 0);
    }
    if (!parameter || is_changed(unit, parameter))
        return;
    REAL(GetError)();
    const float value = unit_parameter(unit, parameter), bent = bent_value(unit, parameter, value);
    /* An error means that this API lacks the parameter. */
    if (bent != value && !REAL(GetError)())
        change_parameter(unit, parameter, bent);
}

/* A display list would record the wrapper's calls too, so its draws are left as they are. */
static bool begin_draw(void)
{
    const Fault *bug = fault();
    const bool bends = bent_parameter() || bug->quirk;
    any_in_scope = false;
    if (!bends || (bug->function.triggers && !was_triggered))
        return true;
    raise_error(REAL(GetError)()); /* the application's own, which it has yet to ask for */
    if (!real_integer(GL_LIST_INDEX))
        visit_units(bend_unit);
    seams_hidden = any_in_scope && bug->quirk == QUIRK_NEVER_SEAMLESS &&
                   REAL(IsEnabled)(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    if (seams_hidden)
        REAL(Disable)(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    REAL(GetError)(); /* of queries that this API lacks */
    return trouble_at_draw(any_in_scope);
}

static void end_draw(void)
{
    if (any_in_scope)
        restore_units();
    for (; unbound_count; unbound_count--) {
        const Unit *unit = &unbound[unbound_count - 1];
        REAL(BindSampler)(unit->index, unit->sampler);
    }
    if (seams_hidden)
        REAL(Enable)(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    seams_hidden = false;
    changed_since_draw &= !any_in_scope;
    has_drawn = true;
}

// clang-format off
#define DEFINE_HOOK(name, parameters, arguments) \
    static void hook_##name parameters { if (begin_draw()) REAL(name) arguments; end_draw(); } /* NOLINT(bugprone-macro-parentheses) */
DRAW_FUNCTIONS(DEFINE_HOOK)
// clang-format on

/* Such a draw cannot be lost. */
static void hook_Begin(GLenum mode)
{
    begin_draw();
    REAL(Begin)(mode);
}

static void hook_End(void)
{
    REAL(End)();
    end_draw();
}

static void hook_ReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum layout,
                            GLenum type, void *pixels)
{
    has_drawn = was_triggered = false;
    REAL(ReadPixels)(x, y, width, height, layout, type, pixels);
}

const Hook draw_hooks[] = {DRAW_HOOKS, HOOK(ReadPixels), {0}};
