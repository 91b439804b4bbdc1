#include "suite/model/sampling/operands.h"

#include "suite/model/raycast.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

/* The block as one step has stored it. */
typedef struct {
    Layout layout;
    const float *data;
} Stored;

static void find_stored(const Scene *scene, int steps, Stored *stored)
{
    Step store = first_store(&scene->block);
    for (int i = 0; i < steps; i++)
        if (scene->steps[i].kind == STEP_STORE_BLOCK)
            store = scene->steps[i];
    lay_out_stored(&scene->block, store.transpose, &stored->layout);
    stored->data = scene->block.data[store.source];
}

static double stored_element(const Stored *stored, const Leaf *leaf, int column, int row)
{
    const int slot = element_slot(leaf, column, row);
    return slot < BLOCK_FLOATS ? stored_value(leaf->scalar, stored->data[slot]) : 0;
}

static Matrix stored_matrix(const Scene *scene, MatrixName name, int steps)
{
    Stored stored;
    find_stored(scene, steps, &stored);
    const Leaf *leaf = find_leaf(&stored.layout, matrix_names[name]);
    Matrix matrix = identity_matrix;
    for (int row = 0; row < 4 && leaf; row++)
        for (int column = 0; column < 4; column++)
            matrix.at[row][column] = stored_element(&stored, leaf, column, row);
    return matrix;
}

bool load_is_refused(const Step *step)
{
    return step->transpose && step->checks_error;
}

Matrix effective_matrix(const Scene *scene, MatrixName name, int steps)
{
    Matrix matrix = identity_matrix;
    for (int i = 0; i < steps; i++) {
        const Step *step = &scene->steps[i];
        if (step->kind == STEP_LOAD_MATRIX && step->object == (int)name && !load_is_refused(step))
            matrix = matrix_from_data(&step->matrix,
                                      step->transpose ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR);
    }
    if (matrix_source(scene, name) == MATRIX_IN_BLOCK)
        matrix = stored_matrix(scene, name, steps);
    return scene->vector_first[name] ? matrix_transposed(&matrix) : matrix;
}

Matrix product_of_magnitudes(const Matrix matrices[MATRIX_COUNT])
{
    const Matrix bias = magnitudes_of(&matrices[MATRIX_BIAS]);
    const Matrix light = magnitudes_of(&matrices[MATRIX_LIGHT]);
    return matrix_product(&bias, &light);
}

bool product_is_precise(const Matrix matrices[MATRIX_COUNT], Vector world, double w)
{
    const Vector terms = product_terms(&matrices[MATRIX_LIGHT], world);
    return keeps_precision(product_terms(&matrices[MATRIX_BIAS], terms), w);
}

static Matrix shadow_matrix(const Scene *scene, int steps)
{
    const Matrix light = effective_matrix(scene, MATRIX_LIGHT, steps);
    const Matrix bias = effective_matrix(scene, MATRIX_BIAS, steps);
    return matrix_product(&bias, &light);
}

static void set_point(const Scene *scene, const Probe *probe, Vector p, Point *point)
{
    unpack_point(scene, probe_lookup(scene, probe), (const double[]){p.x, p.y, p.z, p.w}, point);
}

static Vector seen_at(const Matrix *to_world, const Matrix *to_shadow, int x, int y)
{
    const Vector ray = {(2 * x + 1.0) / GRID_SIZE - 1, (2 * y + 1.0) / GRID_SIZE - 1, 1, 0};
    const double *last_row = to_world->at[3];
    const double w = last_row[0] * ray.x + last_row[1] * ray.y + last_row[2];
    const Vector p = matrix_apply(to_shadow, ray);
    return (Vector){p.x / w, p.y / w, p.z / w, p.w / w};
}

static void resolve_picture(Scene *scene, int draw)
{
    const Matrix shadow = shadow_matrix(scene, draw);
    const Matrix to_world = unprojection(&scene->picture.camera, &scene->picture.receiver);
    const Matrix to_shadow = matrix_product(&shadow, &to_world);

    scene->probe_count = MAX_PROBES;
    scene->probes = reallocate(scene->probes, MAX_PROBES * sizeof(Probe));
    for (int i = 0; i < MAX_PROBES; i++) {
        const int x = i % GRID_SIZE, y = i / GRID_SIZE;
        const Vector p = seen_at(&to_world, &to_shadow, x, y);
        Probe *probe = &scene->probes[i];
        *probe = (Probe){.at.w = 1, .world = seen_at(&to_world, &to_world, x, y)};
        set_point(scene, probe, p, &probe->at);
        for (int d = 0; d < 2; d++) {
            const Vector next = seen_at(&to_world, &to_shadow, x + !d, y + d);
            set_point(scene, probe,
                      (Vector){next.x - p.x, next.y - p.y, next.z - p.z, next.w - p.w},
                      &probe->slope[d]);
        }
    }
}

static void resolve_points(Scene *scene, int draw)
{
    const Matrix shadow = shadow_matrix(scene, draw);
    Probe *probes = scene->probes + scene->steps[draw].first;
    for (Probe *probe = probes; probe < probes + scene->steps[draw].count; probe++) {
        probe->at.w = 1;
        set_point(scene, probe, matrix_apply(&shadow, probe->world), &probe->at);
    }
}

static void resolve_elements(Scene *scene, int draw)
{
    Stored stored;
    find_stored(scene, draw, &stored);
    Probe *probes = scene->probes + scene->steps[draw].first;
    for (Probe *probe = probes; probe < probes + scene->steps[draw].count; probe++)
        probe->at.reference = stored_element(&stored, &stored.layout.leaves[probe->element.leaf],
                                             probe->element.column, probe->element.row);
}

void resolve_operands(Scene *scene)
{
    static void (*const resolvers[SCENE_KIND_COUNT])(Scene *,
                                                     int) = {[SCENE_BLOCK] = resolve_elements,
                                                             [SCENE_POINTS] = resolve_points,
                                                             [SCENE_PICTURE] = resolve_picture};
    for (int i = 0; i < scene->step_count && resolvers[scene->kind]; i++)
        if (scene->steps[i].kind == STEP_DRAW)
            resolvers[scene->kind](scene, i);
}
