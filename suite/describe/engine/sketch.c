#include "suite/describe/engine/sketch.h"

#include "suite/describe/engine/surfaces.h"
#include "suite/model/raycast.h"
#include "suite/scene/build/arrange.h"
#include "suite/util/memory.h"
#include "suite/util/png.h"

#include <stdlib.h>
#include <string.h>

enum { PANEL = 256, GAP = 8, WIDTH = 3 * PANEL + 2 * GAP, GREYS = 64 };
typedef enum {
    PAINT_PAPER = GREYS,
    PAINT_LIT,
    PAINT_SHADOWED,
    PAINT_ASTRAY,
    PAINT_AS_IT_IS,
    PAINT_CORRECTED,
    PAINT_COUNT
} Paint;

/* The receiver is seen from the corrected light, over a square of its map. */
typedef struct {
    uint8_t pixels[PANEL][WIDTH];
    double centre[2], reach;
    Matrix whole, to_world;
    double nearest; /* of the points' references */
} Canvas;

static Vector unplaced(const Matrix *back, double s, double t, double depth)
{
    Vector world = place_of(back, true, (Vector){s, t, depth, 1});
    world.w = 1;
    return world;
}

/* The plane of the points if they share one that the light sees well. */
static bool find_common_plane(const Canvas *sketch, const Shadow *shadow, Polygon *plane)
{
    Vector places[3];
    for (int i = 0; i < 3; i++) {
        plane->corners[i] =
            shadow->points[i * (shadow->point_count - 1) / (shadow->is_sample ? 3 : 2)].world;
        places[i] = place_of(&sketch->whole, true, plane->corners[i]);
    }
    const Vector across =
        vector_cross(vector_between(places[0], places[1]), vector_between(places[0], places[2]));
    const Vector side = vector_between(plane->corners[0], plane->corners[2]);
    const Vector normal =
        normalized(vector_cross(vector_between(plane->corners[0], plane->corners[1]), side));
    bool is_flat = fabs(across.z) > 0.3 * vector_length(across);
    for (int i = 0; i < shadow->point_count; i++)
        is_flat &=
            fabs(vector_dot(normal, vector_between(plane->corners[0], shadow->points[i].world))) <=
            1e-3 * vector_length(side);
    return is_flat;
}

static void aim_at_points(Canvas *sketch, const Shadow *shadow)
{
    sketch->whole = whole_matrix(shadow, &shadow->transform);
    Range spans[3] = {empty_range(), empty_range(), empty_range()};
    for (int i = 0; i < shadow->point_count; i++) {
        const Vector place = place_of(&sketch->whole, true, shadow->points[i].world);
        const double parts[3] = {place.x, place.y, place.z};
        for (int axis = 0; axis < 3; axis++)
            spans[axis] = range_union(spans[axis], exactly(clamp(parts[axis], 0, 1)));
    }
    const bool reversed = expects_reversed_depth(shadow);
    const Matrix back = matrix_inverse(&sketch->whole);
    Polygon plane = {.corner_count = 3};
    if (!find_common_plane(sketch, shadow, &plane))
        for (int i = 0; i < 3; i++)
            plane.corners[i] =
                unplaced(&back, i == 1, i == 2, reversed ? spans[2].low : spans[2].high);
    sketch->to_world = unprojection(&sketch->whole, &plane);
    sketch->nearest = reversed ? spans[2].high : spans[2].low;
    sketch->reach = 0.1;
    for (int axis = 0; axis < 2; axis++)
        sketch->reach = clamp(0.7 * (spans[axis].high - spans[axis].low), sketch->reach, 0.5);
    for (int axis = 0; axis < 2; axis++)
        sketch->centre[axis] = clamp(middle(spans[axis]), sketch->reach, 1 - sketch->reach);
}

/* A letter F between the light and the points shows a flip too. */
static void add_stand_in(const Canvas *sketch, Shadow *shadow)
{
    static const double bars[][4] = {
        {-0.4, -0.6, -0.15, 0.6}, {-0.15, 0.35, 0.45, 0.6}, {-0.15, -0.1, 0.25, 0.15}};
    const bool reversed = expects_reversed_depth(shadow);
    const Matrix back = matrix_inverse(&sketch->whole), unbias = matrix_inverse(&bias_matrix);
    DepthPass pass = shadow->pass;
    if (!shadow->has_pass) {
        pass = usual_pass();
        pass.test = reversed ? TOKEN_GREATER : TOKEN_LESS;
        pass.transform = matrix_product(&unbias, &sketch->whole);
        shadow->background = NAN;
    }
    pass.polygon_count = COUNT(bars);
    for (int i = 0; i < COUNT(bars); i++) {
        pass.polygons[i].corner_count = 4;
        for (int k = 0; k < 4; k++)
            pass.polygons[i].corners[k] = unplaced(
                &back, sketch->centre[0] + sketch->reach * bars[i][k == 1 || k == 2 ? 2 : 0],
                sketch->centre[1] + sketch->reach * bars[i][k < 2 ? 1 : 3],
                0.6 * sketch->nearest + 0.4 * reversed);
    }
    give_pass(shadow, &pass);
}

static double centre_of(int pixel)
{
    return (pixel + 0.5) / PANEL;
}

static void paint_map(Canvas *sketch, const Shadow *shadow)
{
    const DrawnMap map = draw_map(shadow);
    double *depths = allocate(PANEL * PANEL, sizeof *depths);
    Range span = empty_range();
    for (int i = 0; i < PANEL * PANEL; i++) {
        depths[i] = stored_depth(&map, centre_of(i % PANEL), 1 - centre_of(i / PANEL));
        span = range_union(span, exactly(depths[i]));
    }
    for (int i = 0; i < PANEL * PANEL; i++) {
        const double share =
            span.high > span.low ? (depths[i] - span.low) / (span.high - span.low) : span.low;
        sketch->pixels[i / PANEL][i % PANEL] = (uint8_t)(clamp(share, 0, 1) * (GREYS - 1));
    }
    free(depths);
}

static void paint_shadow(Canvas *sketch, int panel, const Shadow *shadow)
{
    const DrawnMap map = draw_map(shadow);
    const Matrix whole = whole_matrix(shadow, &shadow->transform);
    for (int y = 0; y < PANEL; y++) {
        for (int x = 0; x < PANEL; x++) {
            const Vector ray = {sketch->centre[0] + sketch->reach * (2 * centre_of(x) - 1),
                                sketch->centre[1] + sketch->reach * (1 - 2 * centre_of(y)), 1, 0};
            Vector world = place_of(&sketch->to_world, true, ray);
            world.w = 1;
            const Vector at = place_of(&whole, shadow->transform.divides, world);
            const bool is_on_map = at.w > 0 && fabs(at.x - 0.5) < 0.5 && fabs(at.y - 0.5) < 0.5;
            const Paint paint = !is_on_map ? PAINT_ASTRAY
                                : comparison_passes(shadow->function, clamp(at.z, 0, 1),
                                                    stored_depth(&map, at.x, at.y))
                                    ? PAINT_LIT
                                    : PAINT_SHADOWED;
            sketch->pixels[y][panel * (PANEL + GAP) + x] = (uint8_t)paint;
        }
    }
}

/* One that is outside the panel goes to its edge. */
static void paint_dot(Canvas *sketch, int panel, double u, double v, Paint paint)
{
    const int radius = paint == PAINT_CORRECTED ? 3 : 5;
    const int x = (int)clamp(u * PANEL, radius, PANEL - 1 - radius);
    const int y = (int)clamp((1 - v) * PANEL, radius, PANEL - 1 - radius);
    for (int down = -radius; down <= radius; down++)
        for (int right = -radius; right <= radius; right++)
            if (right * right + down * down <= radius * radius + 1)
                sketch->pixels[y + down][panel * (PANEL + GAP) + x + right] = (uint8_t)paint;
}

static void paint_points(Canvas *sketch, const Shadow *shadow, Paint paint)
{
    const Matrix whole = whole_matrix(shadow, &shadow->transform);
    for (int i = 0; i < shadow->point_count; i++) {
        const Vector at = place_of(&whole, shadow->transform.divides, shadow->points[i].world);
        paint_dot(sketch, 0, at.x, at.y, paint);
        for (int panel = 1; panel < 3 && paint == PAINT_CORRECTED && !shadow->is_sample; panel++)
            paint_dot(sketch, panel, 0.5 + (at.x - sketch->centre[0]) / (2 * sketch->reach),
                      0.5 + (at.y - sketch->centre[1]) / (2 * sketch->reach), paint);
    }
}

bool encode_sketch(Text *png, const Advice *advice, Text *error)
{
    uint8_t palette[PAINT_COUNT][3] = {
        [PAINT_PAPER] = {255, 255, 255},  [PAINT_LIT] = {250, 240, 200},
        [PAINT_SHADOWED] = {40, 40, 50},  [PAINT_ASTRAY] = {150, 170, 210},
        [PAINT_AS_IT_IS] = {220, 40, 30}, [PAINT_CORRECTED] = {0, 150, 220}};
    for (int i = 0; i < GREYS; i++)
        memset(palette[i], 40 + 3 * i, 3);
    Shadow shadows[2] = {advice->as_it_is, advice->corrected};
    Canvas *sketch = allocate(1, sizeof *sketch);
    memset(sketch->pixels, PAINT_PAPER, sizeof sketch->pixels);
    aim_at_points(sketch, &advice->corrected);
    for (int i = 0; i < COUNT(shadows); i++) {
        if (!shadows[i].pass.polygon_count)
            add_stand_in(sketch, &shadows[i]);
        paint_shadow(sketch, 1 + i, &shadows[i]);
    }
    paint_map(sketch, &shadows[0]);
    paint_points(sketch, &shadows[0], PAINT_AS_IT_IS);
    paint_points(sketch, &shadows[1], PAINT_CORRECTED);
    const bool ok = encode_png(
        png, &(Bitmap){WIDTH, PANEL, (uint8_t *)sketch->pixels, palette, PAINT_COUNT}, error);
    free(sketch);
    return ok;
}

void describe_sketch(Text *out, const Advice *advice)
{
    text_add(out,
             "Left: the map, with the points where they land (red, at the edge if off it) and as "
             "corrected (blue). "
             "Middle: the shadow as it is, on a plane through the points, seen from the light; "
             "grey-blue is off the map. "
             "Right: as corrected.%s\n",
             advice->as_it_is.pass.polygon_count
                 ? ""
                 : " The scene has no polygon, so a letter F casts the shadow.");
}
