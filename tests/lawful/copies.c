/* Reads the depths of a texture back, to put others in their place. Only desktop GL can. */
#include "tests/lawful/wrapper.h"

#include <math.h>
#include <stdlib.h>

enum { LARGEST_COPY = 64 };

GLenum token(const Unit *unit, GLenum name)
{
    return (GLenum)unit_parameter(unit, name);
}

bool uses_mipmaps(const Unit *unit)
{
    return token(unit, GL_TEXTURE_MIN_FILTER) >= GL_NEAREST_MIPMAP_NEAREST;
}

bool repeats(const Unit *unit, GLenum axis)
{
    return token(unit, axis) == GL_REPEAT || token(unit, axis) == GL_MIRRORED_REPEAT;
}

static bool unpacks_plainly(void)
{
    static const GLenum unpacking[] = {GL_PIXEL_UNPACK_BUFFER_BINDING, GL_UNPACK_ROW_LENGTH,
                                       GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                                       GL_UNPACK_SWAP_BYTES};
    bool plainly = real_integer(GL_UNPACK_ALIGNMENT) <= 4 && real_integer(GL_DEPTH_SCALE) >= 0;
    for (int i = 0; i < COUNT(unpacking); i++)
        plainly &= !real_integer(unpacking[i]);
    return plainly;
}

bool can_copy(const Unit *unit)
{
    bool can = unit->target == GL_TEXTURE_2D && unit->shadow && !uses_mipmaps(unit) &&
               token(unit, GL_TEXTURE_BASE_LEVEL) == 0 && unpacks_plainly();
    for (GLenum axis = 0; axis < 2 && can; axis++) {
        const GLint size = level_parameter(unit, 0, GL_TEXTURE_WIDTH + axis);
        const GLenum wrap = token(unit, GL_TEXTURE_WRAP_S + axis);
        can = size && size <= LARGEST_COPY && (wrap == GL_REPEAT || wrap == GL_CLAMP_TO_EDGE);
    }
    return can;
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

Unit copy_texture(const Unit *unit, int scale, GLenum format)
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
    REAL(GetTexImage)(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, image.texels);
    const int width = scale * image.size[0], height = scale * image.size[1];
    float *texels = allocate(width * height, sizeof *texels);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            texels[y * width + x] = filter_depth(&image, ((float)x + 0.5F) / (float)scale,
                                                 ((float)y + 0.5F) / (float)scale);
    const Unit copy = replace_texture(unit);
    REAL(TexImage2D)(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, GL_DEPTH_COMPONENT,
                     GL_FLOAT, texels);
    free(texels);
    for (int i = 0; i < COUNT(kept); i++)
        change_parameter(&copy, kept[i], values[i]);
    return copy;
}

/* Gives each level the texels of the base image that lie at its texels' corners. */
static void thin_out_mipmaps(const Unit *unit)
{
    static float base[LARGEST_COPY * LARGEST_COPY], texels[LARGEST_COPY * LARGEST_COPY];
    const int width = level_parameter(unit, 0, GL_TEXTURE_WIDTH);
    const int height = level_parameter(unit, 0, GL_TEXTURE_HEIGHT);
    if (width > LARGEST_COPY || height > LARGEST_COPY || token(unit, GL_TEXTURE_BASE_LEVEL) ||
        !level_parameter(unit, 0, GL_TEXTURE_DEPTH_SIZE) || !unpacks_plainly())
        return;
    REAL(GetTexImage)(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, base);
    for (int level = 1; level <= (int)token(unit, GL_TEXTURE_MAX_LEVEL); level++) {
        const int across = level_parameter(unit, level, GL_TEXTURE_WIDTH);
        const int down = level_parameter(unit, level, GL_TEXTURE_HEIGHT);
        if (!across || !((width | height) >> level))
            break;
        for (int i = 0; i < across * down; i++)
            texels[i] = base[(i / across << level) * width + (i % across << level)];
        REAL(TexSubImage2D)(GL_TEXTURE_2D, level, 0, 0, across, down, GL_DEPTH_COMPONENT, GL_FLOAT,
                            texels);
    }
}

static void hook_GenerateMipmap(GLenum target)
{
    begin_own_calls();
    REAL(GenerateMipmap)(target);
    const GLenum error = REAL(GetError)();
    raise_error(error);
    if (!error && target == GL_TEXTURE_2D && CHOSEN(mipmaps_keep_one_texel) &&
        !real_integer(GL_LIST_INDEX))
        thin_out_mipmaps(&(Unit){.target = target});
    end_own_calls();
}

const Hook copy_hooks[] = {HOOK(GenerateMipmap), {0}};
