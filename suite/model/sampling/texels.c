#include "suite/model/sampling/texels.h"

Image image_at(const Binding *binding, int level, int layer)
{
    return (Image){binding,
                   level,
                   layer,
                   level_extent(binding->shape->width, level),
                   level_extent(binding->shape->height, level),
                   texture_image(&binding->state->textures[binding->texture], level, layer)};
}

static int modulo(int value, int size)
{
    return (value % size + size) % size;
}

static int mirror(int value)
{
    return value >= 0 ? value : -1 - value;
}

static int clamp_index(int index, int size)
{
    return index < 0 ? 0 : index < size ? index : size - 1;
}

/* The index that a wrap mode reads, or -1 for the border: OpenGL 4.6, table 8.20. */
static int wrap_index(Token wrap, int index, int size)
{
    switch (wrap) {
    case TOKEN_REPEAT:
        return modulo(index, size);
    case TOKEN_MIRRORED_REPEAT:
        return size - 1 - mirror(modulo(index, 2 * size) - size);
    case TOKEN_MIRROR_CLAMP_TO_EDGE:
        return clamp_index(mirror(index), size);
    case TOKEN_MIRROR_CLAMP_EXT:
    case TOKEN_MIRROR_CLAMP_TO_BORDER_EXT:
        return mirror(index) < size ? mirror(index) : -1;
    case TOKEN_CLAMP:
    case TOKEN_CLAMP_TO_BORDER:
        return index >= 0 && index < size ? index : -1;
    default:
        return clamp_index(index, size);
    }
}

/* Folds a tap that lies beyond one edge of a face onto the adjoining face. */
static Texel across_edge(const Image *image, int i, int j)
{
    const int size = image->width, face = image->layer % CUBE_FACES;
    const double s = (2 * i + 1.0) / size - 1, t = (2 * j + 1.0) / size - 1;
    const double inward = most(2 - most(fabs(s), fabs(t)), 1.0 / size - 1);
    const CubeFace *from = &cube_faces[face];
    double point[3];
    for (int k = 0; k < 3; k++)
        point[k] =
            clamp(s, -1, 1) * from->s[k] + clamp(t, -1, 1) * from->t[k] + inward * from->major[k];
    int next = 0;
    while (next < CUBE_FACES - 1 && along(cube_faces[next].major, point) < 1)
        next++;
    return (Texel){image->level, image->layer - face + next,
                   (int)((along(cube_faces[next].s, point) + 1) / 2 * size),
                   (int)((along(cube_faces[next].t, point) + 1) / 2 * size)};
}

/* Free, unless the three texels that meet there agree (OpenGL ES 3.2, 8.13.1). */
static Range corner_depth(const Image *image, int i, int j)
{
    const int x = clamp_index(i, image->width), y = clamp_index(j, image->height);
    const Range three = range_union(fetch_depth(image, x, y, true, nullptr),
                                    range_union(fetch_depth(image, i, y, true, nullptr),
                                                fetch_depth(image, x, j, true, nullptr)));
    return three.low == three.high ? three : any_number();
}

static Range border_depth(const Binding *binding)
{
    /* OpenGL 4.6 withdrew the clamp, leaving such borders undefined (8.14.2). */
    const double border = binding->value[PARAM_BORDER];
    if (!apis[binding->state->scene->api].es && (border < 0 || border > 1))
        return any_number();
    return exactly(formats[binding->shape->format].bits ? clamp(border, 0, 1) : border);
}

static Token wrap_mode(const Binding *binding, Param axis, bool filtered)
{
    const TargetInfo *target = &targets[binding->shape->target];
    const Token wrap = (Token)binding->value[axis];
    const bool ignored = (target->cube && binding->state->seamless) ||
                         (axis == PARAM_WRAP_T && target->coordinates == 1);
    if (!ignored && wrap == TOKEN_MIRROR_CLAMP_EXT && !filtered)
        return TOKEN_MIRROR_CLAMP_TO_EDGE;
    return ignored || (wrap == TOKEN_CLAMP && !filtered) ? TOKEN_CLAMP_TO_EDGE : wrap;
}

Range fetch_depth(const Image *image, int i, int j, bool filtered, Texel *read)
{
    const Binding *binding = image->binding;
    const bool beyond_s = i < 0 || i >= image->width, beyond_t = j < 0 || j >= image->height;
    const bool seamless =
        filtered && targets[binding->shape->target].cube && binding->state->seamless;
    Texel texel = {image->level, image->layer, i, j};
    if (seamless && beyond_s != beyond_t) {
        texel = across_edge(image, i, j);
    } else if (seamless && beyond_s) {
        texel.x = -1;
    } else if (beyond_s || beyond_t) {
        texel.y = wrap_index(wrap_mode(binding, PARAM_WRAP_T, filtered), j, image->height);
        texel.x = texel.y < 0
                      ? -1
                      : wrap_index(wrap_mode(binding, PARAM_WRAP_S, filtered), i, image->width);
    }
    if (read)
        *read = texel;
    if (texel.x < 0)
        return seamless ? corner_depth(image, i, j) : border_depth(binding);
    return content_at(image->contents + (texel.layer - image->layer), binding->state->caps,
                      texel.y * image->width + texel.x);
}

/* Each function's token has one bit for each relation that passes. */
enum { RELATION_LESS = 1, RELATION_EQUAL = 2, RELATION_GREATER = 4 };

static unsigned possible_relations(Range reference, Range depth, int bits)
{
    /* A tie is certain only on a number that every representation holds exactly. Elsewhere a
     * driver may quantise the reference or widen the depth, and fixed-function arithmetic need
     * only be good to 1 in 10^5 (OpenGL ES 3.2, 2.3.4.1). */
    const double value = depth.low;
    if (depth.high == value && reference.low == value && reference.high == value &&
        (value == 0 || value == 1 || (!bits && value * 256 == floor(value * 256))))
        return RELATION_EQUAL;
    const double band = 0x1p-16 + (bits ? 1.0 / ((1 << bits) - 1) : 0);
    if (reference.high < depth.low - band)
        return RELATION_LESS;
    if (reference.low > depth.high + band)
        return RELATION_GREATER;
    return RELATION_LESS | RELATION_EQUAL | RELATION_GREATER;
}

Outcomes compare_depth(const Binding *binding, Range reference, Range depth)
{
    const Format format = binding->shape->format;
    const int bits = formats[format].bits;
    /* Desktop GL may store a format that it does not require as floats, and OpenGL 4.2 (3.9.17)
     * alone has no clamp for any format. */
    const int version = apis[binding->state->scene->api].es ? 0 : binding->state->caps->version;
    const bool is_free = !format_is_sized(format) || format == FORMAT_D32;
    const bool may_not_clamp = !bits || (is_free && version >= 30) || version == 42;
    unsigned relations = may_not_clamp ? possible_relations(reference, depth, bits) : 0;
    if (bits)
        relations |=
            possible_relations(range_clamp(reference, 0, 1), range_clamp(depth, 0, 1), bits);
    const unsigned passing = (unsigned)binding->value[PARAM_FUNC] - TOKEN_NEVER;
    return (Outcomes)((relations & passing ? MAY_PASS : 0) | (relations & ~passing ? MAY_FAIL : 0));
}
