#include "suite/model/operands.h"

#include "suite/model/raycast.h"
#include "suite/model/state.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

static double block_element(const Block *block, const Leaf *leaf, int column, int row)
{
    const int slot = element_slot(leaf, column, row);
    return slot < BLOCK_FLOATS ? block->floats[slot] : 0;
}

static Matrix block_matrix(const Block *block)
{
    Layout layout;
    lay_out(block, &layout);
    Matrix matrix;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            matrix.at[row][column] = block_element(block, &layout.leaves[0], column, row);
    return matrix;
}

Matrix effective_bias(const Scene *scene)
{
    const Picture *picture = &scene->picture;
    if (picture->route == ROUTE_BLOCK)
        return block_matrix(&scene->block);

    /* Cases that load with transpose either need a version that allows it, or ES 2.0 itself. */
    const Caps caps = oldest_caps(scene->api, scene->needs);
    const State context = {.scene = scene, .caps = &caps};
    int listing = 0;
    bool by_rows = false;
    for (int i = 0; i < scene->step_count; i++) {
        const Step *step = &scene->steps[i];
        if (step->kind == STEP_LOAD_MATRIX && step_error(&context, step) == TOKEN_NO_ERROR) {
            listing = step->object;
            by_rows = step->value != 0;
        }
    }
    by_rows ^= picture->route == ROUTE_VECTOR_FIRST; /* v * M is transpose(M) * v */
    return matrix_from_data(&picture->listings[listing],
                            by_rows ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR);
}

static Point point_at(const Matrix *to_world, const Matrix *to_shadow, int x, int y)
{
    const Vector ray = {(2 * x + 1.0) / GRID_SIZE - 1, (2 * y + 1.0) / GRID_SIZE - 1, 1, 0};
    const double *last_row = to_world->at[3];
    const double w = last_row[0] * ray.x + last_row[1] * ray.y + last_row[2];
    const Vector p = matrix_apply(to_shadow, ray);
    return (Point){.coord = {p.x / w, p.y / w}, .reference = p.z / w, .w = p.w / w};
}

static Point point_between(const Point *from, Point to)
{
    return (Point){.coord = {to.coord[0] - from->coord[0], to.coord[1] - from->coord[1]},
                   .reference = to.reference - from->reference,
                   .w = to.w - from->w};
}

static void resolve_picture(Scene *scene)
{
    const Picture *picture = &scene->picture;
    const Matrix bias = effective_bias(scene);
    const Matrix shadow = matrix_product(&bias, &picture->light);
    const Matrix to_world = unprojection(&picture->camera, &picture->receiver);
    const Matrix to_shadow = matrix_product(&shadow, &to_world);

    scene->probe_count = MAX_PROBES;
    scene->probes = reallocate(scene->probes, MAX_PROBES * sizeof(Probe));
    for (int i = 0; i < MAX_PROBES; i++) {
        const int x = i % GRID_SIZE, y = i / GRID_SIZE;
        const Point at = point_at(&to_world, &to_shadow, x, y);
        scene->probes[i] =
            (Probe){.at = at,
                    .slope = {point_between(&at, point_at(&to_world, &to_shadow, x + 1, y)),
                              point_between(&at, point_at(&to_world, &to_shadow, x, y + 1))}};
    }
}

void resolve_operands(Scene *scene)
{
    if (scene->kind == SCENE_PICTURE)
        resolve_picture(scene);
    if (scene->kind != SCENE_BLOCK)
        return;
    Layout layout;
    lay_out(&scene->block, &layout);
    for (int i = 0; i < scene->probe_count; i++) {
        Probe *probe = &scene->probes[i];
        probe->at.reference = block_element(&scene->block, &layout.leaves[probe->element.leaf],
                                            probe->element.column, probe->element.row);
    }
}
