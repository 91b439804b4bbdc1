/* Choices in how textures are sampled. They last only for the draw, so that no query sees them. */
#include "tests/lawful/wrapper.h"

#include <math.h>
#include <stdlib.h>

enum { SUBTEXELS = 16, LARGEST_COPY = 64 };

static GLenum token(const Unit *unit, GLenum name)
{
    return (GLenum)unit_parameter(unit, name);
}

static bool compares(const Unit *unit)
{
    return token(unit, GL_TEXTURE_COMPARE_MODE) != GL_NONE;
}

static bool uses_mipmaps(const Unit *unit)
{
    return token(unit, GL_TEXTURE_MIN_FILTER) >= GL_NEAREST_MIPMAP_NEAREST;
}

static bool repeats(const Unit *unit, GLenum axis)
{
    return token(unit, axis) == GL_REPEAT || token(unit, axis) == GL_MIRRORED_REPEAT;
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

static void give_zeros(const Unit *unit)
{
    const Unit zeros = replace_texture(unit);
    REAL(TEXSTORAGE2D, TexStorage2D)(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT16, 1, 1);
    change_parameter(&zeros, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    change_parameter(&zeros, GL_TEXTURE_COMPARE_FUNC, GL_NEVER);
    change_parameter(&zeros, GL_DEPTH_TEXTURE_MODE, GL_INTENSITY);
}

static bool can_copy(const Unit *unit)
{
    static const GLenum unpacking[] = {GL_PIXEL_UNPACK_BUFFER_BINDING, GL_UNPACK_ROW_LENGTH,
                                       GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                                       GL_UNPACK_SWAP_BYTES};
    bool can = unit->target == GL_TEXTURE_2D && unit->shadow && !uses_mipmaps(unit) &&
               token(unit, GL_TEXTURE_BASE_LEVEL) == 0 && real_integer(GL_UNPACK_ALIGNMENT) <= 4;
    for (int i = 0; i < COUNT(unpacking); i++)
        can &= !real_integer(unpacking[i]);
    for (GLenum axis = 0; axis < 2 && can; axis++) {
        const GLint size = level_parameter(unit, 0, GL_TEXTURE_WIDTH + axis);
        const GLenum wrap = token(unit, GL_TEXTURE_WRAP_S + axis);
        can = size && size <= LARGEST_COPY && (wrap == GL_REPEAT || wrap == GL_CLAMP_TO_EDGE);
    }
    return can;
}

/* False also where the text is not known, as for a program binary. */
static bool program_lacks(const Unit *unit, const char *regular_expression)
{
    Text source = {0};
    add_source(&source, unit->program, 0);
    const bool lacks = source.length && !has_match(source.data, regular_expression);
    text_free(&source);
    return lacks;
}

typedef struct {
    int size[2];
    bool repeats[2];
    float texels[LARGEST_COPY * LARGEST_COPY];
} Image;

static float filter_depth(const Image *image, float u, float v)
{
    int taps[2][2];
    float weight[2], rows[2];
    for (int axis = 0; axis < 2; axis++) {
        const float at = (axis ? v : u) - 0.5F, size = (float)image->size[axis];
        weight[axis] = at - floorf(at);
        for (int k = 0; k < 2; k++) {
            const float index = floorf(at) + (float)k;
            taps[axis][k] = (int)(image->repeats[axis] ? fmodf(index + size, size)
                                                       : fminf(fmaxf(index, 0), size - 1));
        }
    }
    for (int k = 0; k < 2; k++) {
        const float *row = image->texels + (ptrdiff_t)taps[1][k] * image->size[0];
        rows[k] = row[taps[0][0]] + weight[0] * (row[taps[0][1]] - row[taps[0][0]]);
    }
    return rows[0] + weight[1] * (rows[1] - rows[0]);
}

/* Replaces the texture with a copy that is `scale` times as large, with the depths filtered. */
static Unit copy_texture(const Unit *unit, int scale, GLenum format)
{
    static const GLenum kept[] = {
        GL_TEXTURE_COMPARE_MODE, GL_TEXTURE_COMPARE_FUNC, GL_TEXTURE_MIN_FILTER,
        GL_TEXTURE_MAG_FILTER,   GL_TEXTURE_WRAP_S,       GL_TEXTURE_WRAP_T,
        GL_TEXTURE_MIN_LOD,      GL_TEXTURE_MAX_LOD,      GL_TEXTURE_LOD_BIAS,
        GL_DEPTH_TEXTURE_MODE,   GL_TEXTURE_SWIZZLE_R,    GL_TEXTURE_SWIZZLE_G};
    static Image image;
    GLfloat values[COUNT(kept)];
    for (int i = 0; i < COUNT(kept); i++)
        values[i] = unit_parameter(unit, kept[i]);
    for (GLenum axis = 0; axis < 2; axis++) {
        image.size[axis] = level_parameter(unit, 0, GL_TEXTURE_WIDTH + axis);
        image.repeats[axis] = repeats(unit, GL_TEXTURE_WRAP_S + axis);
    }
    REAL(GETTEXIMAGE, GetTexImage)(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, image.texels);
    const int width = scale * image.size[0], height = scale * image.size[1];
    float *texels = allocate(width * height, sizeof *texels);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            texels[y * width + x] = filter_depth(&image, ((float)x + 0.5F) / (float)scale,
                                                 ((float)y + 0.5F) / (float)scale);
    const Unit copy = replace_texture(unit);
    REAL(TEXIMAGE2D, TexImage2D)
    (GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, GL_DEPTH_COMPONENT, GL_FLOAT, texels);
    free(texels);
    for (int i = 0; i < COUNT(kept); i++)
        change_parameter(&copy, kept[i], values[i]);
    return copy;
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
    /* No text before OpenGL 4.2 says that the result of a comparison is swizzled. */
    if (CHOSEN(opengl_3_3) && unit->shadow)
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
    if (!REAL(ISTEXTURE, IsTexture)(unit->texture) ||
        (unit->sampler && !REAL(ISSAMPLER, IsSampler)(unit->sampler)))
        return;
    if ((mismatched && CHOSEN(mismatches_read_nothing)) || is_incomplete_in_this_version(unit)) {
        replace_texture(unit);
    } else if (CHOSEN(incomplete_alpha_is_0) && unit->shadow && lacks_second_level(unit)) {
        give_zeros(unit);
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
    if (!CHOSEN(offset_unit_is_larger) || !REAL(ISENABLED, IsEnabled)(GL_POLYGON_OFFSET_FILL))
        return;
    REAL(GETFRAMEBUFFERATTACHMENTPARAMETERIV, GetFramebufferAttachmentParameteriv)
    (GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, &type);
    REAL(GETFLOATV, GetFloatv)(GL_POLYGON_OFFSET_FACTOR, &factor);
    REAL(GETFLOATV, GetFloatv)(GL_POLYGON_OFFSET_UNITS, &units);
    REAL(GETFLOATV, GetFloatv)(GL_POLYGON_OFFSET_CLAMP, &limit);
    if (type == GL_FLOAT && limit == 0)
        REAL(POLYGONOFFSET, PolygonOffset)(factor, scale * units);
}

/* A display list would record the wrapper's calls too, so its draws are left as they are. */
static bool begin_draw(void)
{
    begin_own_calls();
    const bool listed = real_integer(GL_LIST_INDEX);
    if (!listed) {
        visit_units(choose_for_unit);
        scale_offset(2);
    }
    end_own_calls();
    return !listed;
}

static void end_draw(void)
{
    begin_own_calls();
    restore_units();
    scale_offset(0.5F);
    end_own_calls();
}

static void hook_DrawArrays(GLenum mode, GLint first, GLsizei count)
{
    const bool begun = begin_draw();
    REAL(DRAWARRAYS, DrawArrays)(mode, first, count);
    if (begun)
        end_draw();
}

static void hook_DispatchCompute(GLuint x, GLuint y, GLuint z)
{
    const bool begun = begin_draw();
    REAL(DISPATCHCOMPUTE, DispatchCompute)(x, y, z);
    if (begun)
        end_draw();
}

const Hook draw_hooks[] = {HOOK(DrawArrays), HOOK(DispatchCompute), {0}};
