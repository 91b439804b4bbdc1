#include "suite/describe/engine/cube.h"

#include "suite/describe/engine/anatomy.h"
#include "suite/describe/engine/landing.h"
#include "suite/describe/engine/warnings.h"

static bool is_steady(Range ratio)
{
    return ratio.low > 0 && ratio.high < 1.05 * ratio.low;
}

/* A face's pass stores a + b / d, where d is the greatest component of the direction. */
static void find_depth_curve(const DepthPass *pass, double *a, double *b)
{
    const Matrix window = window_of(pass, (const int[]){1, 1});
    const Matrix drawn = matrix_product(&window, &pass->transform);
    *a = vanishing_point(&drawn, 2);
    *b = drawn.at[2][3] - *a * drawn.at[3][3];
}

void warn_of_cube(Text *out, const Scene *scene, const Step *draw, int lookup,
                  const DepthPass *pass)
{
    const bool projects = pass && !pass->writes_frag_depth && !is_affine(&pass->transform) &&
                          oddness_as_light(&pass->transform) <= ODDNESS_OF_PRINTING;
    Range references = empty_range(), by_length = empty_range(), by_axis = empty_range();
    double a = 0, b = 0, worst = 0;
    int count = 0;
    if (projects)
        find_depth_curve(pass, &a, &b);
    for (int i = draw->first; i < draw->first + draw->count; i++) {
        const Point *at = &scene->probes[i].at;
        const Vector ray = {at->coord[0], at->coord[1], at->coord[2], 0};
        const double axis = largest_component(at->coord);
        if (scene->probes[i].lookup != lookup || scene->probes[i].side != SIDE_GIVEN || !(axis > 0))
            continue;
        count++;
        references = range_union(references, exactly(at->reference));
        by_length = range_union(by_length, exactly(at->reference / vector_length(ray)));
        by_axis = range_union(by_axis, exactly(at->reference / axis));
        worst = most(worst, fabs(at->reference - (a + b / axis)));
    }
    const bool is_distance = is_steady(by_length) || is_steady(by_axis);
    if (count && references.low > 1 + MOST_DEPTH_BIAS)
        warn(out, "Every reference is above 1%s, but the cube holds depths from 0 to 1.",
             is_distance ? " and looks like a distance to the light" : "");
    else if (projects && count > 1 && is_distance && worst > MOST_DEPTH_BIAS &&
             references.high > 1.05 * references.low)
        warn(out, "The reference looks like a scaled distance to the light, but the cube holds "
                  "projected depth.");
    else
        return;
    if (projects)
        text_add(out, "  For the direction v, use %.7g %c %.7g / max(|v.x|, |v.y|, |v.z|).\n", a,
                 b < 0 ? '-' : '+', fabs(b));
}
