#include "suite/model/raycast.h"

/* a x + b y + c over normalized device coordinates, with what snapping can add to it. */
typedef struct {
    Vector terms;
    double slack;
} Linear;

typedef enum { COVER_NO, COVER_PERHAPS, COVER_YES } Cover;

static Vector on_screen(const Matrix *camera, Vector point)
{
    const Vector clip = matrix_apply(camera, point);
    return (Vector){clip.x, clip.y, clip.w, 0};
}

Matrix unprojection(const Matrix *camera, const Polygon *polygon)
{
    Vector screen[3];
    for (int i = 0; i < 3; i++)
        screen[i] = on_screen(camera, polygon->corners[i]);
    const double volume = vector_dot(screen[0], vector_cross(screen[1], screen[2]));

    Matrix result = {};
    for (int i = 0; i < 3; i++) {
        const Vector weight = vector_cross(screen[(i + 1) % 3], screen[(i + 2) % 3]);
        const Vector *corner = &polygon->corners[i];
        const double components[4] = {corner->x, corner->y, corner->z, corner->w};
        for (int row = 0; row < 4; row++) {
            result.at[row][0] += components[row] * weight.x / volume;
            result.at[row][1] += components[row] * weight.y / volume;
            result.at[row][2] += components[row] * weight.z / volume;
        }
    }
    return result;
}

Matrix magnitudes_of(const Matrix *matrix)
{
    Matrix magnitudes;
    for (int i = 0; i < 16; i++)
        magnitudes.at[i / 4][i % 4] = fabs(matrix->at[i / 4][i % 4]);
    return magnitudes;
}

Vector product_terms(const Matrix *matrix, Vector vector)
{
    const Matrix magnitudes = magnitudes_of(matrix);
    return matrix_apply(&magnitudes,
                        (Vector){fabs(vector.x), fabs(vector.y), fabs(vector.z), fabs(vector.w)});
}

bool keeps_precision(Vector terms, double w)
{
    return most(most(terms.x, terms.y), most(terms.z, terms.w)) <= 64 * fabs(w);
}

static Vector corner_at(const Polygon *polygon, int index)
{
    const Vector corner = polygon->corners[index % polygon->corner_count];
    return (Vector){corner.x / corner.w, corner.y / corner.w, corner.z / corner.w, 1};
}

static Vector normal_at(const Polygon *polygon, int index)
{
    const Vector corner = corner_at(polygon, index);
    return vector_cross(
        vector_between(corner, corner_at(polygon, index + 1)),
        vector_between(corner, corner_at(polygon, index + polygon->corner_count - 1)));
}

const char *polygon_flaw(const Matrix *camera, const Polygon *polygon)
{
    double w = 0;
    for (int i = 0; i < polygon->corner_count; i++) {
        if (!(polygon->corners[i].w > 0))
            return "has a corner whose w is not above 0";
        w = most(w, fabs(matrix_apply(camera, polygon->corners[i]).w));
    }
    const Vector first = normal_at(polygon, 0);
    for (int i = 0; i < polygon->corner_count; i++) {
        const Vector normal = normal_at(polygon, i);
        const double lengths = sqrt(vector_dot(first, first) * vector_dot(normal, normal));
        if (!(vector_dot(first, normal) > lengths * (1 - 0x1p-36)))
            return "is not flat and convex, or has no area";
        if (!keeps_precision(product_terms(camera, polygon->corners[i]), w) || w < 0x1p-20 ||
            w > 0x1p20)
            return "lies so far out that floats cannot place it";
    }
    return nullptr;
}

static Linear linear(Vector terms, int width, int height)
{
    return (Linear){terms, (fabs(terms.x) * 2 / width + fabs(terms.y) * 2 / height) * SUBPIXEL};
}

static Range linear_at(const Linear *function, double x, double y)
{
    return around(function->terms.x * x + function->terms.y * y + function->terms.z,
                  function->slack);
}

static Cover cover_where_positive(Cover so_far, Range value)
{
    const Cover cover = value.low > 0 ? COVER_YES : value.high < 0 ? COVER_NO : COVER_PERHAPS;
    return cover < so_far ? cover : so_far;
}

/* OpenGL 4.6, 14.6.5. `slope` is that of window depth, for each pixel. */
static Range polygon_offset(const DepthPass *pass, bool float_depth, const double slope[2],
                            Range depths)
{
    const double steepest = most(fabs(slope[0]), fabs(slope[1]));
    Range offset = range_union(exactly(steepest * pass->offset_factor),
                               exactly(hypot(slope[0], slope[1]) * pass->offset_factor));
    /* Snapping the corners changes the slope a little. */
    offset = widened(offset, SUBPIXEL * fabs(middle(offset)));
    /* A fixed-point buffer's unit is the driver's own: only its direction is known. A float's is
     * 2^(e - n), but the text does not say where the exponent e puts the point, nor whether the n
     * bits of the mantissa count the hidden one. Each triangle has an e of its own. */
    const Range places = {exp2(floor(log2(depths.low)) - 24), exp2(floor(log2(depths.high)) - 22)};
    const Range unit = float_depth ? places : (Range){0, 1};
    if (pass->offset_units != 0) {
        offset.low += least(unit.low * pass->offset_units, unit.high * pass->offset_units);
        offset.high += most(unit.low * pass->offset_units, unit.high * pass->offset_units);
    }
    return range_clamp(offset, pass->offset_clamp < 0 ? pass->offset_clamp : -INFINITY,
                       pass->offset_clamp > 0 ? pass->offset_clamp : INFINITY);
}

static Range depth_test(Token test, Range stored, Range drawn)
{
    if (test != TOKEN_ALWAYS && !isfinite(stored.low)) /* it may not even be a number */
        return stored;
    if (test == TOKEN_LESS)
        return (Range){least(stored.low, drawn.low), least(stored.high, drawn.high)};
    if (test == TOKEN_GREATER)
        return (Range){most(stored.low, drawn.low), most(stored.high, drawn.high)};
    return test == TOKEN_ALWAYS ? drawn : stored;
}

/* A polygon made ready for rays. `z` runs from 0 at the near plane to 1 at the far one. */
typedef struct {
    Linear edges[4], z;
    double near, span;
    Range offset;
    Range corners; /* their depths, without it */
} Surface;

static Surface surface_of(const DepthPass *pass, const Polygon *polygon, bool float_depth,
                          int width, int height)
{
    Surface surface = {.near = clamp(pass->near, 0, 1)};
    surface.span = clamp(pass->far, 0, 1) - surface.near;

    const Matrix to_world = unprojection(&pass->transform, polygon);
    const Matrix to_clip = matrix_product(&pass->transform, &to_world);
    const double scale = pass->zero_to_one ? 1 : 0.5;
    const Vector z = {scale * to_clip.at[2][0], scale * to_clip.at[2][1],
                      scale * to_clip.at[2][2] + 1 - scale, 0};
    surface.z = linear(z, width, height);

    Range depths = empty_range();
    for (int i = 0; i < polygon->corner_count; i++) {
        Vector corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] =
                on_screen(&pass->transform, polygon->corners[(i + k) % polygon->corner_count]);
        Vector edge = vector_cross(corners[0], corners[1]);
        if (vector_dot(edge, corners[2]) < 0)
            edge = vector_cross(corners[1], corners[0]);
        surface.edges[i] = linear(edge, width, height);
        const double depth = surface.near + surface.span * vector_dot(z, corners[0]) / corners[0].z;
        depths = range_union(depths, corners[0].z > 0 ? exactly(depth) : any_number());
    }
    if (!isfinite(z.x + z.y + z.z)) { /* seen edge on, it may still catch a pixel once it snaps */
        surface.z = (Linear){.slack = 2};
        surface.offset = (Range){-1, 1};
        return surface;
    }
    const double slope[2] = {surface.span * z.x * 2 / width, surface.span * z.y * 2 / height};
    surface.corners = range_clamp(depths, 0, 1);
    surface.offset = polygon_offset(pass, float_depth, slope, surface.corners);
    return surface;
}

bool offset_leaves_range(const DepthPass *pass, int width, int height)
{
    bool leaves = false;
    for (int i = 0; i < pass->polygon_count && pass->offset_factor != 0; i++) {
        const Surface surface = surface_of(pass, &pass->polygons[i], false, width, height);
        leaves |= surface.corners.low + surface.offset.high < 0 ||
                  surface.corners.high + surface.offset.low > 1;
    }
    return leaves;
}

static Range window_depth(const DepthPass *pass, const Surface *surface, Range z)
{
    const double arithmetic_error = 0x1p-14; /* several operations, each good to 1 in 10^5 */
    if (pass->writes_frag_depth)
        return range_clamp(around(pass->frag_depth, arithmetic_error), 0, 1);
    const Range depth = range_union(exactly(surface->near + surface->span * z.low),
                                    exactly(surface->near + surface->span * z.high));
    return range_clamp((Range){depth.low + surface->offset.low - arithmetic_error,
                               depth.high + surface->offset.high + arithmetic_error},
                       0, 1);
}

static void cast_ray(const DepthPass *pass, const Surface *surface, int edge_count, double x,
                     double y, Range *texel)
{
    Cover cover = COVER_YES;
    for (int i = 0; i < edge_count && cover != COVER_NO; i++)
        cover = cover_where_positive(cover, linear_at(&surface->edges[i], x, y));
    if (cover == COVER_NO)
        return;
    const Range z = linear_at(&surface->z, x, y);
    cover = cover_where_positive(cover_where_positive(cover, z), (Range){1 - z.high, 1 - z.low});
    if (cover == COVER_NO)
        return;
    const Range drawn = depth_test(pass->test, *texel, window_depth(pass, surface, z));
    *texel = cover == COVER_YES ? drawn : range_union(drawn, *texel);
}

bool fills_view(const Matrix *camera, const Polygon *polygon, int size)
{
    const DepthPass pass = {.transform = *camera, .test = TOKEN_ALWAYS, .far = 1};
    const Surface surface = surface_of(&pass, polygon, false, size, size);
    const double edge = 1 - 1.0 / size;
    /* What it covers is convex, so the four outermost pixels tell. */
    for (int i = 0; i < 4; i++) {
        Range texel = exactly(2);
        cast_ray(&pass, &surface, polygon->corner_count, i & 1 ? edge : -edge, i & 2 ? edge : -edge,
                 &texel);
        if (texel.high > 1)
            return false;
    }
    return true;
}

/* Up to OpenGL 4.1 (3.6.4) and OpenGL ES 2.0 (3.5.2), an offset depth may be clamped at the
 * vertices. That moves a fragment by at most what it takes off one of them. */
static void allow_clamped_vertices(const Caps *caps, Surface *surface)
{
    if (caps->version >= (apis[caps->api].es ? 30 : 42))
        return;
    const double below = -(surface->corners.low + surface->offset.low);
    const double above = surface->corners.high + surface->offset.high - 1;
    surface->offset.high += most(below, 0);
    surface->offset.low -= most(above, 0);
}

void cast_depth_pass(const DepthPass *pass, const Caps *caps, bool float_depth, Range *image,
                     int width, int height)
{
    const Area view = pass_viewport(pass, width, height);
    for (int i = 0; i < pass->polygon_count; i++) {
        const Polygon *polygon = &pass->polygons[i];
        Surface surface = surface_of(pass, polygon, float_depth, view.width, view.height);
        allow_clamped_vertices(caps, &surface);
        const double step = 2.0 / view.width;
        for (int row = 0; row < view.height; row++) {
            const double y = ((2 * row + 1.0) / view.height - 1) * (pass->upper_left ? -1 : 1);
            for (int column = 0; column < view.width; column++)
                cast_ray(pass, &surface, polygon->corner_count, (column + 0.5) * step - 1, y,
                         &image[(view.y + row) * width + view.x + column]);
        }
    }
}
