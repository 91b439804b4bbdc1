#include "suite/describe/explain_matrices.h"

#include "suite/model/sampling/operands.h"

#include <math.h>
#include <string.h>

/* The matrices as one draw finds them, and the points that it sends through them. */
typedef struct {
    const Scene *scene;
    const Probe *probes;
    int first, count; /* none in a picture */
    Matrix light, bias;
    const DepthPass *pass; /* the last that was drawn, or NULL */
} DrawMatrices;

static DrawMatrices draw_at(const Scene *scene, int step)
{
    DrawMatrices draw = {.scene = scene,
                         .probes = scene->probes + scene->steps[step].first,
                         .first = scene->steps[step].first,
                         .count = scene->kind == SCENE_POINTS ? scene->steps[step].count : 0,
                         .light = effective_matrix(scene, MATRIX_LIGHT, step),
                         .bias = effective_matrix(scene, MATRIX_BIAS, step)};
    for (int i = 0; i < step; i++)
        if (scene->steps[i].kind == STEP_DRAW_DEPTH)
            draw.pass = &scene->passes[scene->steps[i].source];
    return draw;
}

static void add_vector(Text *out, const char *label, Vector v)
{
    text_add(out, "%-9s(%.7g, %.7g, %.7g, %.7g)\n", label, v.x + 0.0, v.y + 0.0, v.z + 0.0,
             v.w + 0.0);
}

void describe_point(Text *out, const Scene *scene, int probe)
{
    int step = scene->step_count - 1;
    while (scene->steps[step].kind != STEP_DRAW || scene->steps[step].first > probe)
        step--;
    const DrawMatrices draw = draw_at(scene, step);
    const Vector clip = matrix_apply(&draw.light, scene->probes[probe].world);
    add_vector(out, "world:", scene->probes[probe].world);
    if (matrix_source(scene, MATRIX_LIGHT))
        add_vector(out, "light:", clip);
    if (matrix_source(scene, MATRIX_BIAS))
        add_vector(out, "bias:", matrix_apply(&draw.bias, clip));
}

/* Matrices that were printed with four digits still pass. */
static bool is_near(double a, double b)
{
    return fabs(a - b) <= 2e-3 * fmax(1, fabs(b));
}

static Vector row_of(const Matrix *matrix, int row)
{
    const double *at = matrix->at[row];
    return (Vector){at[0], at[1], at[2], at[3]};
}

static double length_of(Vector v)
{
    return sqrt(vector_dot(v, v));
}

static bool is_affine(const Matrix *matrix)
{
    return length_of(row_of(matrix, 3)) <= 1e-4 * length_of(row_of(matrix, 0));
}

/* In a projection times a view, w is 1 or the distance along the light's axis, and z depends on
 * that distance alone. A bias changes neither. */
static int likeness_to_a_light(const Matrix *matrix)
{
    const Vector z = row_of(matrix, 2), w = row_of(matrix, 3);
    if (is_affine(matrix))
        return is_near(w.w, 1) ? 3 : 0;
    if (length_of(vector_cross(z, w)) > 5e-3 * length_of(z) * length_of(w))
        return 0;
    return is_near(length_of(w), 1) ? 2 : 1;
}

static bool looks_transposed(const Matrix *matrix)
{
    const MatrixData rows = matrix_data(matrix, ORDER_ROW_MAJOR);
    const Matrix transposed = matrix_from_data(&rows, ORDER_COLUMN_MAJOR);
    return likeness_to_a_light(&transposed) > likeness_to_a_light(matrix);
}

/* A transposed bias adds x, y and z, each halved, to w. */
static bool holds_transposed_bias(const Matrix *matrix)
{
    static const Matrix undo = {{{2, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 2, 0}, {-1, -1, -1, 1}}};
    const Matrix undone = matrix_product(&undo, matrix);
    return !likeness_to_a_light(matrix) && likeness_to_a_light(&undone) > 1;
}

/* Where the axis of a perspective light lands, or in z its far end. */
static double vanishing_point(const Matrix *matrix, int row)
{
    const Vector w = row_of(matrix, 3);
    return vector_dot(row_of(matrix, row), w) / vector_dot(w, w);
}

enum { UNKNOWN = -1 };

/* The centre of clip space is 0, after one bias 0.5, and after two 0.75. */
static int biases_to_reach(double centre)
{
    return is_near(centre, 0) ? 0 : is_near(centre, 0.5) ? 1 : is_near(centre, 0.75) ? 2 : UNKNOWN;
}

static int biases_in_row(const Matrix *bias, int row)
{
    const double scale = bias->at[row][row], offset = bias->at[row][3];
    return is_affine(bias) && is_near(fabs(scale) + offset, 1) ? biases_to_reach(offset) : UNKNOWN;
}

static bool rows_match(const Matrix *a, const Matrix *b, int row)
{
    for (int column = 0; column < 4; column++)
        if (!is_near(a->at[row][column], b->at[row][column]))
            return false;
    return true;
}

/* How many it takes to get from the depth pass's own matrix to this one. */
static int biases_since_pass(const DrawMatrices *draw, const Matrix *matrix, int row)
{
    Matrix biased = draw->pass ? draw->pass->transform : identity_matrix;
    for (int count = 0; count <= 2 && draw->pass; count++) {
        if (rows_match(matrix, &biased, row))
            return count;
        biased = matrix_product(&bias_matrix, &biased);
    }
    return UNKNOWN;
}

/* All that an orthographic light gives away by itself is where its points land. */
static int biases_by_points(const DrawMatrices *draw)
{
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < draw->count; i++) {
        const Vector p = matrix_apply(&draw->light, draw->probes[i].world);
        low = fmin(low, fmin(p.x, p.y) / p.w);
        high = fmax(high, fmax(p.x, p.y) / p.w);
    }
    if (!matrix_source(draw->scene, MATRIX_LIGHT) || !(low >= -1 && high <= 1))
        return UNKNOWN;
    return low < -0.125 ? 0 : low >= 0 && draw->count >= 4 ? 1 : UNKNOWN;
}

static int biases_in_light(const DrawMatrices *draw)
{
    const int by_pass = biases_since_pass(draw, &draw->light, 0);
    if (by_pass != UNKNOWN)
        return by_pass;
    if (is_affine(&draw->light))
        return biases_by_points(draw);
    const int in_x = biases_to_reach(vanishing_point(&draw->light, 0));
    return in_x == biases_to_reach(vanishing_point(&draw->light, 1)) ? in_x : UNKNOWN;
}

static const char *warning_of_bias(const DrawMatrices *draw)
{
    const int in_bias = biases_in_row(&draw->bias, 0), in_light = biases_in_light(draw);
    if (in_bias == 0 && in_light == 0)
        return "The bias looks missing: x and y still run from -1 to 1, where the texture runs "
               "from 0 to 1.";
    if (in_bias == 2 || in_light == 2 || (in_bias == 1 && in_light == 1))
        return in_bias == 1
                   ? "The bias looks applied twice: the light matrix gives 0 to 1 already, "
                     "so only a quarter of the texture is read."
                   : "The bias looks applied twice: the light's centre lands on 0.75, so "
                     "only a quarter of the texture is read.";
    return NULL;
}

static const char *warning_of_depth(const DrawMatrices *draw)
{
    const Matrix whole = matrix_product(&draw->bias, &draw->light);
    const int since_pass = biases_since_pass(draw, &whole, 2);
    const bool usual_range = draw->pass && draw->pass->near == 0 && draw->pass->far == 1;
    /* Between -1 and 1 it would put the far plane beyond infinity: that is reversed 0 to 1. */
    const bool reversed = !is_affine(&draw->light) && fabs(vanishing_point(&draw->light, 2)) < 0.5;
    const bool biases_z = biases_in_row(&draw->bias, 2) == 1;
    if (usual_range ? draw->pass->zero_to_one && (since_pass > 0 || biases_z)
                    : reversed && biases_z)
        return "z is biased, but the light matrix gives z from 0 to 1 already, as under "
               "GL_ZERO_TO_ONE. Bias only x and y.";
    if (usual_range && !draw->pass->zero_to_one && since_pass == 0)
        return "The bias of z looks missing: it still runs from -1 to 1, where the depth pass "
               "stored 0 to 1.";
    return NULL;
}

static void warn(Text *out, const char *warning)
{
    if (warning && !strstr(text_string(out), warning)) /* once for all draws */
        text_add(out, "%s\n", warning);
}

static void warn_of_points(Text *out, const DrawMatrices *draw)
{
    const Matrix whole = matrix_product(&draw->bias, &draw->light);
    int behind = 0, first = 0;
    for (int i = 0; i < draw->count; i++) {
        const double w = matrix_apply(&whole, draw->probes[i].world).w;
        const Lookup *lookup = probe_lookup(draw->scene, &draw->probes[i]);
        if (w <= 0 && !behind++)
            first = i;
        if (!(lookup->builtin.takes & TAKES_W) && !is_affine(&whole) &&
            reference_component(draw->scene, lookup) == 2)
            warn(out, "w is not 1, but the lookup does not divide by it. Use a Proj function.");
    }
    if (behind)
        text_add(out,
                 "w <= 0 at probe %d (%d in all): the point is not in front of the light. A "
                 "negative w mirrors it into the texture, and 0 is undefined.\n",
                 draw->first + first + 1, behind);
}

static void warn_of_draw(Text *out, const DrawMatrices *draw)
{
    const Target target = lookup_target(draw->scene, probe_lookup(draw->scene, draw->probes));
    const bool light_is_odd = looks_transposed(&draw->light);
    const bool bias_is_odd = looks_transposed(&draw->bias) || holds_transposed_bias(&draw->light) ||
                             holds_transposed_bias(&draw->bias);
    if (light_is_odd)
        warn(out, "The light matrix looks transposed: only its transpose is a projection times a "
                  "view. Check the order in memory, the transpose flag and the layout.");
    if (bias_is_odd)
        warn(out, "The bias matrix looks transposed: its translation goes into w. Check the order "
                  "in memory, the transpose flag and the layout.");
    if (!light_is_odd && !bias_is_odd && (target == TARGET_2D || target == TARGET_1D)) {
        const char *of_bias = warning_of_bias(draw);
        warn(out, of_bias ? of_bias : warning_of_depth(draw));
    }
    warn_of_points(out, draw);
}

void warn_of_matrices(Text *out, const Scene *scene)
{
    const bool has_matrices = scene->kind == SCENE_POINTS || scene->kind == SCENE_PICTURE;
    for (int i = 0; i < scene->step_count && has_matrices; i++) {
        if (scene->steps[i].kind != STEP_DRAW)
            continue;
        const DrawMatrices draw = draw_at(scene, i);
        warn_of_draw(out, &draw);
    }
}
