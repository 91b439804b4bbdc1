#include "suite/describe/engine/shadow.h"

#include "suite/model/raycast.h"
#include "suite/model/sampling/operands.h"
#include "suite/util/memory.h"

Vector place_of(const Matrix *whole, bool divides, Vector world)
{
    const Vector p = matrix_apply(whole, world);
    const double w = divides ? p.w : 1;
    return (Vector){p.x / w, p.y / w, p.z / w, p.w};
}

static Matrix in_unit_square(const Shadow *shadow, Matrix matrix)
{
    for (int row = 0; row < 2 && shadow->is_rectangle; row++)
        for (int column = 0; column < 4; column++)
            matrix.at[row][column] /= shadow->size[row];
    return matrix;
}

Matrix whole_matrix(const Shadow *shadow, const Transform *transform)
{
    return in_unit_square(shadow, matrix_product(&transform->bias, &transform->light));
}

Matrix pass_matrix(const Shadow *shadow)
{
    return matrix_product(&shadow->window, &shadow->pass.transform);
}

/* OpenGL 4.6, 13.8.1. */
Matrix window_of(const DepthPass *pass, const int size[2])
{
    Matrix window = bias_matrix;
    const double near = clamp(pass->near, 0, 1), span = clamp(pass->far, 0, 1) - near;
    const Area view = pass_viewport(pass, size[0], size[1]);
    window.at[0][0] = view.width / (2.0 * size[0]);
    window.at[1][1] = view.height / (2.0 * size[1]);
    window.at[0][3] = window.at[0][0] + (double)view.x / size[0];
    window.at[1][3] = window.at[1][1] + (double)view.y / size[1];
    window.at[1][1] *= pass->upper_left ? -1 : 1;
    window.at[2][2] = pass->zero_to_one ? span : span / 2;
    window.at[2][3] = pass->zero_to_one ? near : near + span / 2;
    return window;
}

bool expects_reversed_depth(const Shadow *shadow)
{
    return shadow->has_pass && shadow->pass.test != TOKEN_ALWAYS
               ? shadow->pass.test == TOKEN_GREATER
               : shadow->function == TOKEN_GEQUAL || shadow->function == TOKEN_GREATER;
}

/* Half a unit in the last place that the numbers show, whether they were printed with so many
 * decimals or so many digits. Short ones are taken to be rounded to no fewer than three or four. */
static Matrix rounding_of(const Matrix *matrix)
{
    int decimals = 3, digits = 4;
    for (int i = 0; i < 16; i++) {
        const double size = fabs(matrix->at[i / 4][i % 4]);
        int own = 0;
        while (own < 12 && fabs(remainder(size, pow(10, -own))) > 0x1p-23 * size)
            own++;
        decimals = (int)most(decimals, own);
        digits = (int)most(digits, size > 0 ? own + floor(log10(size)) + 1 : 0);
    }
    Matrix rounding = magnitudes_of(matrix);
    const double share = most(5 * pow(10, -digits), 0x1p-22);
    for (int i = 0; i < 16; i++) {
        double *element = &rounding.at[i / 4][i % 4];
        *element = *element > 0 ? most(*element * share, pow(10, -decimals) / 2) : 0;
    }
    return rounding;
}

static Matrix scaled_doubt(const Matrix *by, const Matrix *doubt)
{
    const Matrix magnitudes = magnitudes_of(by);
    return matrix_product(&magnitudes, doubt);
}

static Matrix doubt_of(const Shadow *shadow)
{
    const Transform *transform = &shadow->transform;
    Matrix doubt = rounding_of(&transform->light);
    if (shadow->has_factors) {
        const Matrix in_view = rounding_of(&transform->view);
        const Matrix in_projection = rounding_of(&transform->projection);
        const Matrix view = magnitudes_of(&transform->view);
        const Matrix more = matrix_product(&in_projection, &view);
        doubt = scaled_doubt(&transform->projection, &in_view);
        for (int i = 0; i < 16; i++)
            doubt.at[i / 4][i % 4] += more.at[i / 4][i % 4];
    }
    return in_unit_square(shadow, scaled_doubt(&transform->bias, &doubt));
}

void give_pass(Shadow *shadow, const DepthPass *pass)
{
    const Matrix rounding = rounding_of(&pass->transform);
    shadow->has_pass = true;
    shadow->pass = *pass;
    shadow->window = window_of(pass, shadow->size);
    shadow->pass_doubt = scaled_doubt(&shadow->window, &rounding);
}

static void find_matrices(Shadow *shadow, const Outline *outline, int step)
{
    const Scene *scene = outline->scene;
    Transform *transform = &shadow->transform;
    transform->light = effective_matrix(scene, MATRIX_LIGHT, step);
    transform->bias = effective_matrix(scene, MATRIX_BIAS, step);
    for (int i = 0; i < 16; i++)
        shadow->has_bias |= transform->bias.at[i / 4][i % 4] != identity_matrix.at[i / 4][i % 4];
    int load = step;
    while (load >= 0 && !(scene->steps[load].kind == STEP_LOAD_MATRIX &&
                          scene->steps[load].object == MATRIX_LIGHT))
        load--;
    for (int i = 0; i < outline->factor_count && !scene->vector_first[MATRIX_LIGHT]; i++) {
        const Factors *factors = &outline->factors[i];
        if (factors->step != load)
            continue;
        shadow->has_factors = true;
        transform->projection = factors->projection;
        transform->view = factors->view;
    }
    shadow->doubt = doubt_of(shadow);
}

static void find_points(Shadow *shadow, const Scene *scene, const Step *draw, int lookup)
{
    enum { ACROSS = 5 };
    shadow->is_sample = scene->kind == SCENE_PICTURE;
    const Matrix seen = shadow->is_sample
                            ? unprojection(&scene->picture.camera, &scene->picture.receiver)
                            : identity_matrix;
    for (int i = 0; i < ACROSS * ACROSS && shadow->is_sample; i++) {
        const int x = i % ACROSS, y = i / ACROSS;
        const Vector ray = {(2 * x + 1.0) / ACROSS - 1, (2 * y + 1.0) / ACROSS - 1, 1, 0};
        WorldPoint point = {i, place_of(&seen, true, ray)};
        point.world.w = 1;
        APPEND(shadow->points, shadow->point_count, point);
    }
    for (int i = draw->first; i < draw->first + draw->count && !shadow->is_sample; i++)
        if (scene->probes[i].lookup == lookup)
            APPEND(shadow->points, shadow->point_count, ((WorldPoint){i, scene->probes[i].world}));
}

static double background_of(const Scene *scene, int texture, int step)
{
    const float *depths = scene->textures[texture].depths;
    double background = scene->outline && depths ? depths[0] : NAN;
    for (const Step *own = scene->steps; own < scene->steps + step; own++)
        if (step_kinds[own->kind].role == CHANGES_CONTENTS && own->object == texture &&
            own->kind != STEP_DRAW_DEPTH)
            background = own->kind == STEP_CLEAR_DEPTH ? own->value : NAN;
    return background;
}

Shadow shadow_at(const Outline *outline, const Binding *binding, int step, int lookup)
{
    const Scene *scene = outline->scene;
    const Uniform *uniform = &scene->uniforms[scene->lookups[lookup].uniform];
    const int texture = binding->shape ? binding->texture : uniform->texture;
    const Texture *shape = binding->shape ? binding->shape : &scene->textures[texture];
    const int bits = formats[shape->format].bits;
    Shadow shadow = {/* No lookup on an array divides, so an engine does that itself. */
                     .transform.divides = scene->lookups[lookup].builtin.takes & TAKES_W ||
                                          targets[shape->target].arrayed,
                     .size = {shape->width, shape->height},
                     .resolution = exp2(bits ? -least(bits, 24) : -24),
                     .background = background_of(scene, texture, step),
                     .function = (Token)binding->value[PARAM_FUNC],
                     .filters = binding->value[PARAM_MAG_FILTER] == TOKEN_LINEAR,
                     .has_border = binding->value[PARAM_WRAP_S] == TOKEN_CLAMP_TO_BORDER,
                     .is_rectangle = shape->target == TARGET_RECT};
    find_matrices(&shadow, outline, step);
    find_points(&shadow, scene, &scene->steps[step], lookup);
    return shadow;
}
