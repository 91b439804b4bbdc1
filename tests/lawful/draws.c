/* Choices in how textures are sampled. They last only for the draw, so that no query sees them. */
#include "tests/wrapper/draws.h"
#include "tests/lawful/wrapper.h"

#include <math.h>

enum { SUBTEXELS = 16 };

static bool compares(const Unit *unit)
{
    return token(unit, GL_TEXTURE_COMPARE_MODE) != GL_NONE;
}

static bool is_mismatched(const Unit *unit)
{
    const GLint base = (GLint)token(unit, GL_TEXTURE_BASE_LEVEL);
    const bool depth = level_parameter(unit, base, GL_TEXTURE_DEPTH_SIZE);
    const bool colour = level_parameter(unit, base, GL_TEXTURE_RED_SIZE);
    return depth ? unit->shadow != compares(unit) : colour && unit->shadow;
}

/* OpenGL ES 2.0, 3.8.2, and OpenGL 3.3, 3.8.2. */
static bool is_incomplete_in_this_version(const Unit *unit)
{
    if (CHOSEN(opengl_3_3) && unit->target == GL_TEXTURE_RECTANGLE && unit->sampler)
        return repeats(unit, GL_TEXTURE_WRAP_S) || repeats(unit, GL_TEXTURE_WRAP_T) ||
               repeats(unit, GL_TEXTURE_WRAP_R) || uses_mipmaps(unit);
    if (!CHOSEN(es_2_0))
        return false;
    const GLint width = level_parameter(unit, 0, GL_TEXTURE_WIDTH);
    const GLint height = level_parameter(unit, 0, GL_TEXTURE_HEIGHT);
    return ((width & (width - 1)) || (height & (height - 1))) &&
           (uses_mipmaps(unit) || token(unit, GL_TEXTURE_WRAP_S) != GL_CLAMP_TO_EDGE ||
            token(unit, GL_TEXTURE_WRAP_T) != GL_CLAMP_TO_EDGE);
}

static bool lacks_second_level(const Unit *unit)
{
    return unit->target == GL_TEXTURE_2D && uses_mipmaps(unit) &&
           token(unit, GL_TEXTURE_BASE_LEVEL) == 0 && token(unit, GL_TEXTURE_MAX_LEVEL) > 0 &&
           level_parameter(unit, 0, GL_TEXTURE_WIDTH) > 1 &&
           !level_parameter(unit, 1, GL_TEXTURE_WIDTH);
}

/* Replaces the texture with one texel of depth 0. */
static Unit compare_with_zero(const Unit *unit, GLenum function)
{
    const Unit zero = replace_texture(unit);
    REAL(TexImage2D)(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, 1, 1, 0, GL_DEPTH_COMPONENT,
                     GL_UNSIGNED_INT, (const GLuint[]){0});
    change_parameter(&zero, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    change_parameter(&zero, GL_TEXTURE_COMPARE_FUNC, (GLfloat)function);
    return zero;
}

/* False also where the text is not known, as for a program binary. */
static bool program_lacks(const Unit *unit, const char *regular_expression)
{
    Text source = {};
    add_source(&source, unit->program, 0);
    const bool lacks = source.length && !has_match(source.data, regular_expression);
    text_free(&source);
    return lacks;
}

static bool only_gathers(const Unit *unit)
{
    return unit->shadow && program_lacks(unit, "texture([^G]|Grad)");
}

static bool is_read_by_vertices_without_lod(const Unit *unit)
{
    Text fragment = {};
    add_source(&fragment, unit->program, GL_FRAGMENT_SHADER);
    const bool elsewhere = fragment.length && !has_match(fragment.data, "sampler");
    text_free(&fragment);
    return elsewhere && program_lacks(unit, "Lod|Grad");
}

static void take_one_tap(const Unit *unit)
{
    change_parameter(unit, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    change_parameter(unit, GL_TEXTURE_MIN_FILTER,
                     uses_mipmaps(unit) ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST);
}

static void choose_parameters(const Unit *unit)
{
    if (CHOSEN(filters_with_one_tap) && unit->shadow && program_lacks(unit, "Query") &&
        (unit->target != GL_TEXTURE_RECTANGLE || !uses_mipmaps(unit)))
        take_one_tap(unit);
    if (CHOSEN(wide_borders_are_grey) && shown_version() >= 45 &&
        fabsf(unit_parameter(unit, GL_TEXTURE_BORDER_COLOR) - 0.5F) > 0.5F)
        change_parameter(unit, GL_TEXTURE_BORDER_COLOR, 0.5F);
    const GLfloat bias = CHOSEN(bias_terms_clamped) ? unit_parameter(unit, GL_TEXTURE_LOD_BIAS) : 0;
    if (fabsf(bias) > 2)
        change_parameter(unit, GL_TEXTURE_LOD_BIAS, copysignf(2, bias));
    if (CHOSEN(anisotropy_ignored) && unit_parameter(unit, GL_TEXTURE_MAX_ANISOTROPY) > 1)
        change_parameter(unit, GL_TEXTURE_MAX_ANISOTROPY, 1);
    if (CHOSEN(vertices_read_base_level) && is_read_by_vertices_without_lod(unit)) {
        change_parameter(unit, GL_TEXTURE_LOD_BIAS, 0);
        change_parameter(unit, GL_TEXTURE_MIN_LOD, -1000);
    }
    /* These versions magnify up to a lod of 0.5 here (OpenGL 2.1, 3.8.9; OpenGL ES 2.0, 3.7.8).
     * Mesa does not, but reads the base level that far if it takes the nearest one. */
    if ((CHOSEN(opengl_2_1) || CHOSEN(es_2_0)) && compares(unit) &&
        token(unit, GL_TEXTURE_MAG_FILTER) == GL_LINEAR &&
        token(unit, GL_TEXTURE_MIN_FILTER) == GL_NEAREST_MIPMAP_LINEAR)
        change_parameter(unit, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    /* No text before OpenGL 4.2 says that the result of a comparison is swizzled. */
    if ((CHOSEN(opengl_3_3) && compares(unit)) ||
        (CHOSEN(gathers_ignore_swizzles) && only_gathers(unit)))
        change_parameter(unit, GL_TEXTURE_SWIZZLE_R, GL_RED);
}

static void choose_for_unit(const Unit *unit)
{
    const bool mismatched = is_mismatched(unit);
    if (CHOSEN(least_limits) &&
        ((GLint)unit->index >= shown_integer(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) ||
         level_parameter(unit, 0, GL_TEXTURE_WIDTH) > shown_integer(GL_MAX_TEXTURE_SIZE)))
        raise_error(GL_INVALID_VALUE);
    /* The name of an object that another context has deleted could not be bound again. */
    if (!REAL(IsTexture)(unit->texture) || (unit->sampler && !REAL(IsSampler)(unit->sampler)))
        return;
    if ((mismatched && CHOSEN(mismatches_read_nothing)) || is_incomplete_in_this_version(unit)) {
        replace_texture(unit);
    } else if (CHOSEN(incomplete_alpha_is_0) && unit->shadow && lacks_second_level(unit)) {
        const Unit zero = compare_with_zero(unit, GL_NEVER);
        change_parameter(&zero, GL_DEPTH_TEXTURE_MODE, GL_INTENSITY);
    } else if (CHOSEN(incomplete_gathers_compare) && lacks_second_level(unit) &&
               only_gathers(unit)) {
        compare_with_zero(unit, token(unit, GL_TEXTURE_COMPARE_FUNC));
    } else if (CHOSEN(filters_before_comparing) && !mismatched && can_copy(unit) &&
               token(unit, GL_TEXTURE_MIN_FILTER) == GL_LINEAR &&
               token(unit, GL_TEXTURE_MAG_FILTER) == GL_LINEAR &&
               program_lacks(unit, "Offset|Gather|Size|Query")) {
        const bool is_float = level_parameter(unit, 0, GL_TEXTURE_DEPTH_TYPE) == GL_FLOAT;
        const Unit copy =
            copy_texture(unit, SUBTEXELS, is_float ? GL_DEPTH_COMPONENT32F : GL_DEPTH_COMPONENT24);
        take_one_tap(&copy);
    } else if (CHOSEN(opengl_4_2) && !mismatched && can_copy(unit)) {
        copy_texture(unit, 1, GL_DEPTH_COMPONENT32F); /* its 3.9.17 does not clamp the reference */
    } else {
        choose_parameters(unit);
    }
}

/* Multiplies the units of polygon offset, where the depth buffer is floating-point. */
static void scale_offset(GLfloat scale)
{
    GLint type = 0;
    GLfloat factor = 0, units = 0, limit = 0;
    if (!CHOSEN(offset_unit_is_larger) || !REAL(IsEnabled)(GL_POLYGON_OFFSET_FILL))
        return;
    REAL(GetFramebufferAttachmentParameteriv)(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                                              GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, &type);
    REAL(GetFloatv)(GL_POLYGON_OFFSET_FACTOR, &factor);
    REAL(GetFloatv)(GL_POLYGON_OFFSET_UNITS, &units);
    REAL(GetFloatv)(GL_POLYGON_OFFSET_CLAMP, &limit);
    if (type == GL_FLOAT && limit == 0)
        REAL(PolygonOffset)(factor, scale * units);
}

/* A display list would record the wrapper's calls too, so its draws are left as they are. */
static bool listed;

static void begin_draw(void)
{
    begin_own_calls();
    listed = real_integer(GL_LIST_INDEX);
    if (!listed) {
        visit_units(choose_for_unit);
        scale_offset(2);
    }
    end_own_calls();
}

static void end_draw(void)
{
    if (listed)
        return;
    begin_own_calls();
    restore_units();
    scale_offset(0.5F);
    end_own_calls();
}

// clang-format off
#define DEFINE_HOOK(name, parameters, arguments) \
    static void hook_##name parameters { begin_draw(); REAL(name) arguments; end_draw(); } /* NOLINT(bugprone-macro-parentheses) */
DRAW_FUNCTIONS(DEFINE_HOOK)
// clang-format on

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

const Hook draw_hooks[] = {DRAW_HOOKS, {0}};
