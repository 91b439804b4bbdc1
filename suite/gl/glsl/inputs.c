#include "suite/gl/glsl/inputs.h"

#include "suite/gl/glsl/sites.h"

#include <string.h>

// clang-format off
#define INPUT(name, width) {#name, "a_" #name, width, false}
#define OPERAND(name, width) {#name, "a_" #name, width, true}
const InputInfo inputs[INPUT_COUNT] = {
    [INPUT_POSITION] = INPUT(position, 2), [INPUT_P] = OPERAND(P, 4),
    [INPUT_WHICH] = INPUT(which, 1),       [INPUT_REFERENCE] = OPERAND(reference, 1),
    [INPUT_LOD] = OPERAND(lod, 1),         [INPUT_BIAS] = OPERAND(bias, 1),
    [INPUT_DX] = OPERAND(dPdx, 4),         [INPUT_DY] = OPERAND(dPdy, 4),
    [INPUT_OFFSET] = OPERAND(shift, 2),    [INPUT_ELEMENT] = INPUT(element, 3),
    [INPUT_TURN] = INPUT(turn, 3),
};
// clang-format on

bool scene_uses_input(const Scene *scene, Input input)
{
    if (scene->route[ROUTE_LANGUAGE])
        return input == INPUT_POSITION || input == INPUT_P;
    unsigned takes = 0;
    bool separate = false;
    for (int i = 0; i < scene->lookup_count; i++) {
        const Lookup *lookup = &scene->lookups[i];
        takes |= lookup->builtin.takes;
        separate |= reference_is_separate(&lookup->builtin, lookup_target(scene, lookup));
    }
    const bool used[INPUT_COUNT] = {
        [INPUT_POSITION] = scene->stage != STAGE_COMPUTE,
        [INPUT_P] = true,
        [INPUT_WHICH] = scene->lookup_count > 1 || any_route(scene->route, LITERAL_OPERANDS),
        [INPUT_REFERENCE] = separate && scene->kind != SCENE_BLOCK,
        [INPUT_LOD] = takes & TAKES_LOD,
        [INPUT_BIAS] = takes & TAKES_BIAS,
        [INPUT_DX] = takes & TAKES_GRADIENTS,
        [INPUT_DY] = takes & TAKES_GRADIENTS,
        [INPUT_OFFSET] = takes & TAKES_VARIABLE_OFFSET,
        [INPUT_ELEMENT] = scene->kind == SCENE_BLOCK,
        [INPUT_TURN] = scene->route[ROUTE_FLOW] || scene->route[ROUTE_TWINS] ||
                       takes_route(scene, STAGES_BOTH) || scene->route[ROUTE_ALIAS] ||
                       any_route(scene->route, USES_SCRATCH),
    };
    return used[input];
}

void probe_pixel(const Scene *scene, int probe, int *x, int *y)
{
    const int cell = scene->kind == SCENE_PICTURE ? 1 : 2;
    *x = cell * (probe % GRID_SIZE);
    *y = cell * (probe / GRID_SIZE);
}

VertexLayout vertex_layout(const Scene *scene)
{
    if (scene->kind == SCENE_PICTURE)
        return (VertexLayout){.count = 1,
                              .widths = {4},
                              .floats = 4,
                              .vertices = scene->picture.receiver.corner_count};
    VertexLayout layout = {.per_probe = scene->exact || scene->stage == STAGE_COMPUTE ? 1 : 3};
    layout.vertices = layout.per_probe * scene->probe_count;
    for (Input input = 0; input < INPUT_COUNT; input++) {
        if (scene_uses_input(scene, input)) {
            layout.widths[layout.count++] = inputs[input].width;
            layout.floats += inputs[input].width;
        }
    }
    return layout;
}

typedef struct {
    double of[INPUT_COUNT][4];
} Values;

static void set(double value[4], double x, double y, double z, double w)
{
    memcpy(value, (double[]){x, y, z, w}, 4 * sizeof *value);
}

/* Fills in the values at the centre of a probe's own pixel, and how they change in x and in y. */
static void find_values(const Scene *scene, const Sites *sites, int index, Values *at,
                        Values slope[2])
{
    const Probe *probe = &scene->probes[index];
    const Lookup *lookup = probe_lookup(scene, probe);
    int pixel[2];
    probe_pixel(scene, index, &pixel[0], &pixel[1]);
    pack_point(scene, lookup, &probe->at, at->of[INPUT_P]);
    at->of[INPUT_REFERENCE][0] = probe->at.reference;
    at->of[INPUT_LOD][0] = probe->lod;
    at->of[INPUT_BIAS][0] = probe->bias;
    for (int d = 0; d < 2; d++) {
        at->of[INPUT_POSITION][d] = (pixel[d] + 0.5) * 2 / FRAME_SIZE - 1;
        at->of[INPUT_OFFSET][d] = probe->offset[d];
        memcpy(at->of[INPUT_DX + d], probe->gradient[d], sizeof probe->gradient[d]);
        slope[d].of[INPUT_POSITION][d] = 2.0 / FRAME_SIZE;
        slope[d].of[INPUT_REFERENCE][0] = probe->slope[d].reference;
        if (scene->kind != SCENE_POINTS)
            pack_point(scene, lookup, &probe->slope[d], slope[d].of[INPUT_P]);
    }
    if (scene->kind == SCENE_POINTS) {
        set(at->of[INPUT_P], probe->world.x, probe->world.y, probe->world.z, probe->world.w);
    } else if (scene->route[ROUTE_LANGUAGE] && !(lookup->builtin.takes & TAKES_W)) {
        at->of[INPUT_P][3] = lookup->builtin.takes & TAKES_BIAS ? probe->bias : 1;
        slope[0].of[INPUT_P][3] = slope[1].of[INPUT_P][3] = 0;
    }

    const int site = site_of(scene, sites, probe);
    const Turn turn = turn_of(scene, &sites->sites[site], probe);
    at->of[INPUT_WHICH][0] = site;
    set(at->of[INPUT_TURN], turn.loop, turn.twin, turn.guest, 0);
    set(at->of[INPUT_ELEMENT], probe->element.leaf, probe->element.column, probe->element.row, 0);
}

static void fill_probe_vertices(const Scene *scene, float *number)
{
    /* A triangle over half of the probe's 2x2 pixels, with its corners on the pixel grid. */
    static const double corners[3][2] = {{-0.5, -0.5}, {1.5, -0.5}, {-0.5, 1.5}}, centre[2];
    const int vertices = vertex_layout(scene).per_probe;
    int widths[INPUT_COUNT];
    for (Input input = 0; input < INPUT_COUNT; input++)
        widths[input] = scene_uses_input(scene, input) ? inputs[input].width : 0;
    Sites sites;
    list_sites(scene, &sites);
    for (int i = 0; i < scene->probe_count; i++) {
        Values at = {}, slope[2] = {};
        find_values(scene, &sites, i, &at, slope);
        for (int vertex = 0; vertex < vertices; vertex++) {
            const double *step = vertices == 1 ? centre : corners[vertex];
            for (Input input = 0; input < INPUT_COUNT; input++)
                for (int k = 0; k < widths[input]; k++)
                    *number++ = (float)(at.of[input][k] + step[0] * slope[0].of[input][k] +
                                        step[1] * slope[1].of[input][k]);
        }
    }
}

void fill_vertices(const Scene *scene, float *number)
{
    if (scene->kind != SCENE_PICTURE) {
        fill_probe_vertices(scene, number);
        return;
    }
    const Polygon *receiver = &scene->picture.receiver;
    for (int i = 0; i < receiver->corner_count; i++, number += 4) {
        const Vector v = receiver->corners[i];
        memcpy(number, (float[]){(float)v.x, (float)v.y, (float)v.z, (float)v.w},
               4 * sizeof *number);
    }
}
