#include "suite/describe/engine/blunders.h"

#include "suite/describe/engine/anatomy.h"
#include "suite/util/memory.h"

static bool set_factors(Transform *transform, Matrix projection, Matrix view)
{
    transform->projection = projection;
    transform->view = view;
    transform->light = matrix_product(&projection, &view);
    return true;
}

static Matrix without(const Matrix *factor, const Matrix *product)
{
    const Matrix inverse = matrix_inverse(factor);
    return matrix_product(&inverse, product);
}

static bool undo_no_division(Undoing *undoing)
{
    const bool divided = undoing->transform.divides;
    undoing->transform.divides = true;
    return !divided;
}

static bool undo_light_transposed(Undoing *undoing)
{
    undoing->transform.light = matrix_transposed(&undoing->transform.light);
    return !undoing->shadow->has_factors;
}

/* Bias and all. */
static bool undo_product_transposed(Undoing *undoing)
{
    return !undoing->shadow->has_bias && undo_light_transposed(undoing);
}

static bool undo_projection_transposed(Undoing *undoing)
{
    Transform *own = &undoing->transform;
    return undoing->shadow->has_factors &&
           set_factors(own, matrix_transposed(&own->projection), own->view);
}

static bool undo_view_transposed(Undoing *undoing)
{
    Transform *own = &undoing->transform;
    return undoing->shadow->has_factors &&
           set_factors(own, own->projection, matrix_transposed(&own->view));
}

static bool undo_bias_transposed(Undoing *undoing)
{
    Transform *own = &undoing->transform;
    if (undoing->shadow->has_bias) {
        own->bias = matrix_transposed(&own->bias);
        return true;
    }
    const Matrix transposed = matrix_transposed(&undoing->usual);
    own->light = without(&transposed, &own->light);
    own->bias = undoing->usual;
    return !undoing->shadow->has_factors;
}

static bool bias_moves_nothing(const Matrix *bias)
{
    return is_near(bias->at[0][0], 1) && is_near(bias->at[0][3], 0);
}

static bool undo_bias_missing(Undoing *undoing)
{
    const bool is_missing = bias_moves_nothing(&undoing->transform.bias);
    undoing->transform.bias = undoing->usual;
    return is_missing;
}

static bool undo_wrong_side(Undoing *undoing)
{
    Transform *own = &undoing->transform;
    if (undoing->shadow->has_factors)
        return false;
    if (undoing->shadow->has_bias) {
        EXCHANGE(Matrix, own->bias, own->light);
        return oddness_as_bias(&own->bias) < ODDNESS_OF_PRINTING;
    }
    const Matrix inverse = matrix_inverse(&undoing->usual);
    own->light = matrix_product(&own->light, &inverse);
    own->bias = undoing->usual;
    return true;
}

static bool is_usual_bias(const Matrix *bias)
{
    return bias->at[0][0] == 0.5 && bias->at[1][1] == 0.5 && bias->at[2][2] == 0.5;
}

/* The second one is in the light, or in the bias. */
static bool undo_bias_twice(Undoing *undoing)
{
    const Shadow *shadow = undoing->shadow;
    Transform *own = &undoing->transform;
    const Matrix *usual = &undoing->usual;
    if (undoing->variant) {
        const bool halves_z_twice = is_near(own->bias.at[2][2], 0.25);
        const Matrix inverse = matrix_inverse(usual);
        own->bias = undoing->variant == 1 ? without(usual, &own->bias)
                                          : matrix_product(&own->bias, &inverse);
        return shadow->has_bias && (halves_z_twice || shadow->has_pass) &&
               !bias_moves_nothing(&own->bias);
    }
    if (shadow->has_factors)
        set_factors(own, without(usual, &own->projection), own->view);
    else
        own->light = without(usual, &own->light);
    /* Alone, a matrix with any other bias twice is that of a tile of an atlas. */
    if (!shadow->has_bias)
        return shadow->has_pass || is_usual_bias(usual);
    return usual->at[2][2] == own->bias.at[2][2] &&
           (usual->at[0][0] == 0.5 || is_near(usual->at[0][3], own->bias.at[0][3]));
}

/* `scale` and `shift` act on one coordinate after all else. */
static bool remap_axis(Undoing *undoing, int axis, double scale, double shift)
{
    Matrix change = identity_matrix;
    change.at[axis][axis] = scale;
    change.at[axis][3] = shift;
    undoing->transform.bias = matrix_product(&change, &undoing->transform.bias);
    return true;
}

static bool has_whole_range(const Shadow *shadow)
{
    return !shadow->has_pass || (shadow->pass.near == 0 && shadow->pass.far == 1);
}

static bool undo_z_biased(Undoing *undoing)
{
    return has_whole_range(undoing->shadow) && remap_axis(undoing, 2, 2, -1);
}

/* Reversed depth is nearly always from 0 to 1, and the far half of it is where receivers lie. */
static bool undo_reversed_z_biased(Undoing *undoing)
{
    return expects_reversed_depth(undoing->shadow) && undo_z_biased(undoing);
}

static bool undo_z_bias_missing(Undoing *undoing)
{
    return has_whole_range(undoing->shadow) && remap_axis(undoing, 2, 0.5, 0.5);
}

static bool undo_flip(Undoing *undoing)
{
    return undoing->shadow->has_pass && remap_axis(undoing, 1, -1, 2 * undoing->usual.at[1][3]);
}

/* In view * projection, the first two columns are axes of the view, scaled. The near and far
 * planes have merged with its translation. */
static bool undo_order(Undoing *undoing)
{
    Transform *own = &undoing->transform;
    if (undoing->shadow->has_factors)
        return !undoing->variant && set_factors(own, own->view, own->projection);
    const Matrix product = own->light;
    const Vector x = matrix_column(&product, 0), y = matrix_column(&product, 1);
    Vector axes[3] = {normalized(x), vector_scaled(normalized(y), undoing->variant % 2 ? -1 : 1)};
    axes[2] = vector_cross(axes[0], axes[1]);
    const Matrix turn_back = from_axes(axes, (Vector){});
    Matrix projection = matrix_product(&turn_back, &product);
    const bool is_flat = is_affine(&product);
    const int merged = is_flat ? 3 : 2, depths = undoing->variant / 2;
    const double w = product.at[3][merged];
    const Vector moved = matrix_column(&projection, merged);
    if (!is_flat || depths < 3) { /* or else the view only turns */
        projection.at[0][merged] = projection.at[1][merged] = 0;
        projection.at[2][merged] = is_flat ? depths - 1 : projection.at[2][3] < 0 ? w : 0;
    }
    const Matrix turn = matrix_transposed(&turn_back);
    const Vector left = vector_between(matrix_column(&projection, merged), moved);
    const Vector rows[3] = {matrix_row(&turn, 0), matrix_row(&turn, 1), matrix_row(&turn, 2)};
    undoing->is_guess = true;
    return fabs(vector_dot(axes[0], axes[1])) < ODDNESS_OF_PRINTING &&
           oddness_as_projection(&projection) < ODDNESS_OF_PRINTING * fmax(1, vector_length(x)) &&
           set_factors(own, projection,
                       from_axes(rows, matrix_apply(&turn, vector_scaled(left, 1 / w))));
}

/* The light with the inverse of the view that has these axes and this eye. */
static Matrix with_view_inverted(const Matrix *light, const Vector axes[3], Vector eye)
{
    const Matrix view =
        from_axes(axes, (Vector){-vector_dot(axes[0], eye), -vector_dot(axes[1], eye),
                                 -vector_dot(axes[2], eye), 1});
    const Matrix inverse = matrix_inverse(&view), projection = matrix_product(light, &inverse);
    return matrix_product(&projection, &inverse);
}

static Vector unprojected(const Matrix *light, Vector clip)
{
    const Matrix inverse = matrix_inverse(light);
    return place_of(&inverse, true, clip);
}

/* The depth in clip space at which an orthographic light's eye best centres the points. */
static double centring_depth(const Undoing *undoing, const Vector axes[3])
{
    const Shadow *shadow = undoing->shadow;
    const Matrix *light = &undoing->transform.light;
    Vector means[2] = {{0}};
    for (int depth = 0; depth < 2; depth++) {
        const Matrix tried =
            with_view_inverted(light, axes, unprojected(light, (Vector){0, 0, depth, 1}));
        for (int i = 0; i < shadow->point_count; i++)
            means[depth] =
                vector_between(vector_scaled(matrix_apply(&tried, shadow->points[i].world),
                                             -1.0 / shadow->point_count),
                               means[depth]);
    }
    const Vector slope = vector_between(means[0], means[1]);
    return -vector_dot(means[0], slope) / vector_dot(slope, slope);
}

/* A variant picks the handedness, and under an orthographic projection where the eye is. */
static bool undo_view_not_inverted(Undoing *undoing)
{
    Transform *own = &undoing->transform;
    if (undoing->shadow->has_factors)
        return !undoing->variant && set_factors(own, own->projection, matrix_inverse(&own->view));
    const Matrix *light = &own->light;
    const bool is_flat = is_affine(light);
    const int place = undoing->variant / 2;
    if (oddness_as_light(light) > ODDNESS_OF_PRINTING || (place && !is_flat))
        return false;
    Vector axes[3];
    axes[2] = vector_scaled(normalized(matrix_row(light, is_flat ? 2 : 3)),
                            undoing->variant % 2 ? 1 : -1);
    axes[1] = normalized(vector_cross(axes[2], matrix_row(light, 0)));
    axes[0] = vector_cross(axes[1], axes[2]);
    const double depth = place == 4 ? centring_depth(undoing, axes) : place - 1;
    const Vector eye =
        place == 3 ? (Vector){}
                   : unprojected(light, is_flat ? (Vector){0, 0, depth, 1} : (Vector){0, 0, 1, 0});
    own->light = with_view_inverted(light, axes, eye);
    undoing->is_guess = is_flat;
    return true;
}

#define TRANSPOSED " Check the order in memory, the transpose flag and the layout."
#define LIGHT_TRANSPOSED                                                                           \
    "The light matrix looks transposed: only its transpose is a projection times a "               \
    "view." TRANSPOSED
#define Z_BIASED                                                                                   \
    "z is biased although it runs from 0 to 1 already, by GL_ZERO_TO_ONE or by an earlier bias."

// clang-format off
const Blunder blunders[] = {
    {"w is not 1, but the lookup does not divide by it. Use a Proj function, or divide first.",
     undo_no_division, 1, 0, 1, 0},
    {LIGHT_TRANSPOSED, undo_product_transposed, 1, IN_LIGHT, 2, 0},
    {LIGHT_TRANSPOSED, undo_light_transposed, 1, SPLITS | FITS_SHIFT | IN_LIGHT, 3, 0},
    {"The projection matrix looks transposed." TRANSPOSED, undo_projection_transposed, 1, IN_LIGHT, 2, 0},
    {"The view matrix looks transposed." TRANSPOSED, undo_view_transposed, 1, IN_LIGHT, 2, 0},
    {"The bias matrix looks transposed: its translation goes into w." TRANSPOSED,
     undo_bias_transposed, 1, FITS_SHIFT, 2, 0},
    {"The bias looks missing: x and y still run from -1 to 1, where the texture runs from 0 to 1.",
     undo_bias_missing, 1, TRIES_BIASES, 9, 0},
    {"The bias is on the wrong side: it acts on the world, before the light matrix. It must be bias * light.",
     undo_wrong_side, 1, TRIES_BIASES, 11, 1},
    {"The bias looks applied twice, so only a quarter of the map is read. (If that is your tile of an atlas, give the depth pass.)",
     undo_bias_twice, 3, TRIES_BIASES, 5, 2},
    {Z_BIASED, undo_z_biased, 1, 0, 7, 0},
    {Z_BIASED, undo_reversed_z_biased, 1, 0, 2.5, 0.7},
    {"The bias of z looks missing: it still runs from -1 to 1, where the map holds 0 to 1.",
     undo_z_bias_missing, 1, 0, 8.5, 0},
    {"y is flipped: the lookup reads upside down what the depth pass drew.",
     undo_flip, 1, TRIES_BIASES, 5, 0},
    {"The factors are in the wrong order: this is view * projection, and must be projection * view.",
     undo_order, 8, SPLITS | IN_LIGHT, 9, 0},
    {"The view matrix is not inverted: it looks like the light's own place in the world.",
     undo_view_not_inverted, 10, SPLITS | IN_LIGHT | LEAVES_NO_TRACE, 12, 1},
};
// clang-format on

const int blunder_count = COUNT(blunders);
