/* Mistakes in a lookup's operands. */
#include "suite/model/diagnosis/changes.h"
#include "suite/model/range.h"
#include "suite/util/memory.h"

static bool probe_takes(const Scene *scene, const Probe *probe, Takes operand)
{
    return probe_lookup(scene, probe)->builtin.takes & operand;
}

static const TargetInfo *probe_target(const Scene *scene, const Probe *probe)
{
    return &targets[lookup_target(scene, probe_lookup(scene, probe))];
}

/* Multiplying a part by w undoes the division that the model goes on to make. */
static void scale_operands(Probe *probe, int operands, double factor)
{
    Point *const points[] = {&probe->at, &probe->slope[0], &probe->slope[1]};
    for (int i = 0; i < 3; i++) {
        points[i]->coord[0] *= operands & OPERAND_XY ? factor : 1;
        points[i]->coord[1] *= operands & OPERAND_XY ? factor : 1;
        points[i]->reference *= operands & OPERAND_REFERENCE ? factor : 1;
    }
}

static void set_quotient(Probe *probe, double reference)
{
    probe->at.reference = reference * probe->at.w;
    for (int d = 0; d < 2; d++)
        probe->slope[d].reference = reference * probe->slope[d].w;
}

static double quotient(const Probe *probe)
{
    return probe->at.reference / probe->at.w;
}

PROBE_CHANGE(leave_undivided)
{
    scale_operands(probe, argument, probe->at.w);
    /* So far beyond every depth it compares alike, and stays within the range of mediump. */
    if (fabs(probe->at.w) > 64 && fabs(probe->at.reference) > 1.5 * fabs(probe->at.w))
        probe->at.reference = copysign(1.5 * probe->at.w, probe->at.reference);
}

PROBE_CHANGE(divide_by_magnitude)
{
    scale_operands(probe, argument, probe->at.w < 0 ? -1 : 1);
}

PROBE_CHANGE(swap_reference_and_w)
{
    if (!probe_takes(scene, probe, TAKES_W))
        return;
    EXCHANGE(double, probe->at.reference, probe->at.w);
    for (int d = 0; d < 2; d++)
        EXCHANGE(double, probe->slope[d].reference, probe->slope[d].w);
}

PROBE_CHANGE(clamp_before_dividing)
{
    if (probe_takes(scene, probe, TAKES_W))
        probe->at.reference = clamp(probe->at.reference, 0, 1);
}

PROBE_CHANGE(zero_reference)
{
    set_quotient(probe, 0);
}

PROBE_CHANGE(quantise_reference)
{
    const double codes = (1 << argument) - 1;
    set_quotient(probe, floor(quotient(probe) * codes + 0.5) / codes);
}

PROBE_CHANGE(shorten_reference)
{
    int exponent = 0;
    const double fraction = frexp(quotient(probe), &exponent);
    set_quotient(probe, ldexp(rint(ldexp(fraction, argument + 1)), exponent - argument - 1));
}

PROBE_CHANGE(reference_from_y)
{
    if (lookup_target(scene, probe_lookup(scene, probe)) == TARGET_1D)
        probe->at.reference = probe->at.coord[1];
}

PROBE_CHANGE(scale_reference_by_direction)
{
    if (probe_target(scene, probe)->cube)
        probe->at.reference /= largest_component(probe->at.coord);
}

PROBE_CHANGE(swap_layer_and_reference)
{
    if (probe_target(scene, probe)->arrayed)
        EXCHANGE(double, probe->at.layer, probe->at.reference);
}

PROBE_CHANGE(truncate_layer)
{
    /* A whole number that was interpolated may fall either side. */
    const double layer = probe->at.layer;
    probe->at.layer = layer == floor(layer) && !scene->exact ? layer - 0.5 : floor(layer);
}

PROBE_CHANGE(zero_layer)
{
    probe->at.layer = 0;
}

PROBE_CHANGE(wrap_layer)
{
    const int texture = scene->uniforms[probe_lookup(scene, probe)->uniform].texture;
    const int layers = layer_count(&scene->textures[texture]);
    const double layer = floor(probe->at.layer + 0.5);
    probe->at.layer = layer - layers * floor(layer / layers);
}

PROBE_CHANGE(zero_lod)
{
    probe->lod = 0;
}

PROBE_CHANGE(truncate_lod)
{
    probe->lod = trunc(probe->lod);
}

PROBE_CHANGE(scale_bias)
{
    probe->bias *= argument;
}

PROBE_CHANGE(zero_gradients)
{
    for (int d = 0; d < 2; d++)
        for (int i = 0; i < 3 && (argument >> d & 1); i++)
            probe->gradient[d][i] = 0;
}

PROBE_CHANGE(divide_gradients)
{
    for (int d = 0; d < 2; d++)
        for (int i = 0; i < 3; i++)
            probe->gradient[d][i] /= probe->at.w;
}

PROBE_CHANGE(mirror_direction)
{
    if (!probe_target(scene, probe)->cube)
        return;
    probe->at.coord[argument] *= -1;
    for (int d = 0; d < 2; d++) {
        probe->slope[d].coord[argument] *= -1;
        probe->gradient[d][argument] *= -1;
    }
}

PROBE_CHANGE(swap_s_and_t)
{
    if (probe_target(scene, probe)->coordinates != 2)
        return;
    EXCHANGE(double, probe->at.coord[0], probe->at.coord[1]);
    for (int d = 0; d < 2; d++)
        EXCHANGE(double, probe->slope[d].coord[0], probe->slope[d].coord[1]);
}

PROBE_CHANGE(flip_t)
{
    if (probe_target(scene, probe)->coordinates != 2)
        return;
    probe->at.coord[1] = probe->at.w - probe->at.coord[1];
    for (int d = 0; d < 2; d++)
        probe->slope[d].coord[1] = probe->slope[d].w - probe->slope[d].coord[1];
}
