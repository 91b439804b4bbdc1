#include "suite/describe/engine/surfaces.h"

#include "suite/model/raycast.h"
#include "suite/util/memory.h"

static Plane plane_of(const Shadow *shadow, const Polygon *polygon)
{
    const DepthPass *pass = &shadow->pass;
    const Matrix drawn = pass_matrix(shadow), to_world = unprojection(&drawn, polygon);
    const Matrix to_map = matrix_product(&drawn, &to_world);
    Plane plane = {.depth = matrix_row(&to_map, 2),
                   .bounds[4] = matrix_row(&to_world, 3),
                   .slopes = {fabs(to_map.at[2][0]) / shadow->size[0],
                              fabs(to_map.at[2][1]) / shadow->size[1]}};
    for (int i = 0; i < polygon->corner_count; i++) {
        Vector corners[3];
        for (int k = 0; k < 3; k++) {
            corners[k] = matrix_apply(&drawn, polygon->corners[(i + k) % polygon->corner_count]);
            corners[k].z = corners[k].w;
        }
        const Vector edge = vector_cross(corners[0], corners[1]);
        plane.bounds[i] = vector_scaled(edge, vector_dot(edge, corners[2]) < 0 ? -1 : 1);
    }
    /* OpenGL 4.6, 14.6.5. */
    plane.offset = clamp(pass->offset_factor * most(plane.slopes[0], plane.slopes[1]) +
                             pass->offset_units * shadow->resolution,
                         pass->offset_clamp < 0 ? pass->offset_clamp : -INFINITY,
                         pass->offset_clamp > 0 ? pass->offset_clamp : INFINITY);
    return plane;
}

DrawnMap draw_map(const Shadow *shadow)
{
    DrawnMap map = {.shadow = shadow};
    for (int i = 0; i < shadow->pass.polygon_count; i++)
        map.planes[i] = plane_of(shadow, &shadow->pass.polygons[i]);
    return map;
}

/* NAN outside the polygon. */
static double depth_on(const Plane *plane, double s, double t)
{
    const Vector ray = {s, t, 1, 0};
    const double depth = vector_dot(plane->depth, ray);
    for (int i = 0; i < COUNT(plane->bounds); i++)
        if (vector_dot(plane->bounds[i], ray) < 0)
            return NAN;
    return depth >= 0 && depth <= 1 ? depth : NAN;
}

bool comparison_passes(Token function, double reference, double depth)
{
    /* The tokens count up from NEVER, with a bit each for less, equal and greater. */
    return (function - TOKEN_NEVER) >> (reference < depth ? 0 : reference == depth ? 1 : 2) & 1;
}

double stored_depth(const DrawnMap *map, double s, double t)
{
    const Shadow *shadow = map->shadow;
    const DepthPass *pass = &shadow->pass;
    double depth = isnan(shadow->background) ? !expects_reversed_depth(shadow) : shadow->background;
    s = (floor(s * shadow->size[0]) + 0.5) / shadow->size[0];
    t = (floor(t * shadow->size[1]) + 0.5) / shadow->size[1];
    if (fabs(s - shadow->window.at[0][3]) > fabs(shadow->window.at[0][0]) ||
        fabs(t - shadow->window.at[1][3]) > fabs(shadow->window.at[1][1]))
        return depth;
    for (int i = 0; i < pass->polygon_count && pass->test != TOKEN_NONE; i++) {
        const double plain = depth_on(&map->planes[i], s, t);
        const double own =
            pass->writes_frag_depth ? pass->frag_depth : plain + map->planes[i].offset;
        if (!isnan(plain) && comparison_passes(pass->test, own, depth))
            depth = clamp(own, 0, 1);
    }
    return depth;
}

Acne find_acne(const Shadow *shadow)
{
    const Matrix drawn = pass_matrix(shadow), whole = whole_matrix(shadow, &shadow->transform);
    const DepthPass *pass = &shadow->pass;
    const double away = expects_reversed_depth(shadow) ? -1 : 1;
    const DrawnMap map = draw_map(shadow);
    Acne acne = {};
    for (int i = 0; i < shadow->point_count && shadow->has_pass && !pass->writes_frag_depth; i++) {
        const Vector world = shadow->points[i].world, place = place_of(&drawn, true, world);
        for (int k = 0; k < pass->polygon_count; k++) {
            const Plane *plane = &map.planes[k];
            /* A lookup compares with texel centres up to half a texel away, or one if it filters.
             */
            const double needs =
                (plane->slopes[0] + plane->slopes[1]) * (shadow->filters ? 1 : 0.5) +
                shadow->resolution;
            const double has = away * (plane->offset + place.z - place_of(&whole, true, world).z);
            if (!(fabs(depth_on(plane, place.x, place.y) - place.z) <= needs) || has >= needs)
                continue;
            const Vector change = vector_between(vector_scaled(matrix_row(&drawn, 3), place.z),
                                                 matrix_row(&drawn, 2));
            if (needs - has > acne.needs - acne.has)
                acne = (Acne){acne.count, i, has, needs, needs * place.w / vector_length(change)};
            acne.count++;
            break;
        }
    }
    return acne;
}
