#include "suite/fuzz/bound.h"

#include "suite/model/sampling/binding.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

static Bound bound_to(const State *state, int uniform, int draw)
{
    const Binding binding = resolve_binding(state, uniform);
    const int unit = state->uniform_unit[uniform];
    Bound bound = {.draw = draw, .texture = binding.texture, .unit = unit};
    bound.shape = (Texture){.target = state->scene->uniforms[uniform].target,
                            .format = usual_format(state->scene->api),
                            .width = 1,
                            .height = 1,
                            .layers = CUBE_FACES,
                            .levels = 1};
    bound.defined = !binding.undefined;
    bound.complete = binding.texture == NO_OBJECT || binding.complete;
    if (binding.texture == NO_OBJECT)
        return bound;
    bound.shape = *binding.shape;
    bound.shape.depths = nullptr;
    for (const Texture *shape = binding.shape; shape->view.used; bound.shape.type = shape->type)
        shape = &state->scene->textures[shape->view.of];
    memcpy(bound.value, binding.value, sizeof bound.value);
    bound.unit_bias = binding.unit_bias;
    bound.base = binding.chain.base;
    bound.last = binding.chain.last;
    bound.by_sampler = state->units[unit].sampler != NO_OBJECT;
    return bound;
}

Bound *bound_textures(const Scene *scene, const Caps *caps)
{
    Bound *bounds = allocate(scene->probe_count, sizeof *bounds);
    State state;
    state_start(&state, scene, caps);
    EACH_STEP (step, scene) {
        for (int i = step->first;
             step->kind == STEP_DRAW && i < step->first + step->count && i < scene->probe_count;
             i++) {
            const Probe *probe = &scene->probes[i];
            bounds[i] = i > step->first && probe[-1].lookup == probe->lookup
                            ? bounds[i - 1]
                            : bound_to(&state, probe_lookup(scene, probe)->uniform,
                                       (int)(step - scene->steps));
        }
        apply_step(&state, step);
    }
    state_end(&state);
    return bounds;
}

Bound probe_bound(const Scene *scene, const Caps *caps, int probe)
{
    Bound *bounds = bound_textures(scene, caps);
    const Bound bound = bounds[probe];
    free(bounds);
    return bound;
}

double usual_value(const Texture *shape, Param param)
{
    switch (param) {
    case PARAM_MODE:
        return TOKEN_COMPARE_REF_TO_TEXTURE;
    case PARAM_MIN_FILTER:
        return shape->levels > 1 ? TOKEN_NEAREST_MIPMAP_NEAREST : TOKEN_NEAREST;
    case PARAM_MAG_FILTER:
        return TOKEN_NEAREST;
    case PARAM_WRAP_S:
    case PARAM_WRAP_T:
        return TOKEN_CLAMP_TO_EDGE;
    default:
        return initial_value(shape->target, param);
    }
}

bool is_usual_value(const Texture *shape, Param param, double value)
{
    return value == usual_value(shape, param) ||
           (param == PARAM_MIN_FILTER && value == TOKEN_NEAREST);
}

Texture from_base_level(const Bound *bound)
{
    Texture shape = bound->shape;
    shape.width = level_extent(shape.width, bound->base);
    shape.height = level_extent(shape.height, bound->base);
    shape.levels = shape.levels > bound->base ? shape.levels - bound->base : 1;
    return shape;
}

/* Five bits say a derivative well enough, and read better in a scene file. */
static double shorten(double value)
{
    int exponent = 0;
    const double fraction = frexp(value, &exponent);
    return ldexp(rint(fraction * 32) / 32, exponent) + 0;
}

Probe aim_at_bound(const Scene *scene, int lookup, const Bound *bound, Aim aim)
{
    /* aim_probe() looks at the texture that a scene starts with, so it is shown a stand-in. */
    static Scene stand_in;
    stand_in.api = scene->api;
    stand_in.stage = scene->stage;
    stand_in.textures[0] = from_base_level(bound);
    stand_in.uniforms[0].target = bound->shape.target;
    stand_in.lookups[0].builtin = scene->lookups[lookup].builtin;
    Probe probe = aim_probe(&stand_in, 0, aim);
    probe.lookup = lookup;
    for (int i = 0; i < 6; i++) {
        probe.slope[i / 3].coord[i % 3] = shorten(probe.slope[i / 3].coord[i % 3]);
        probe.gradient[i / 3][i % 3] = shorten(probe.gradient[i / 3][i % 3]);
    }
    return probe;
}

/* What a direction, or a step in one, is in s or t, short of the shift to a face's centre. */
static double in_image(const Texture *shape, const Aim *aim, const double coord[3], int axis)
{
    const CubeFace *face = &cube_faces[aim->face];
    if (targets[shape->target].cube)
        return along(axis ? face->t : face->s, coord) / 2;
    if (axis >= targets[shape->target].coordinates)
        return 0;
    return coord[axis] / (shape->target != TARGET_RECT ? 1 : axis ? shape->height : shape->width);
}

static void find_slope(const Texture *shape, const Probe *probe, unsigned takes, Aim *aim)
{
    const bool given = takes & TAKES_GRADIENTS;
    double steepest = 0;
    for (int i = 0; i < 4; i++) {
        static const Slope slopes[2][2] = {{SLOPE_U_X, SLOPE_U_Y}, {SLOPE_V_X, SLOPE_V_Y}};
        const int axis = i / 2, direction = i % 2;
        const double *step = given ? probe->gradient[direction] : probe->slope[direction].coord;
        const double texels =
            fabs(in_image(shape, aim, step, axis) / (given && (takes & TAKES_W) ? 1 : aim->scale)) *
            (axis ? shape->height : shape->width);
        if (texels > steepest && isfinite(texels)) {
            steepest = texels;
            aim->slope = slopes[axis][direction];
            aim->lod = log2(texels) + 0.25 + aim->bias;
        }
    }
}

/* Rounding noise would show in a scene file. */
static double tidy(double value)
{
    return rint(value * 1024) / 1024;
}

Aim aim_of(const Scene *scene, const Probe *probe, const Bound *bound)
{
    const Texture shape = from_base_level(bound);
    const TargetInfo *target = &targets[shape.target];
    const unsigned takes = probe_lookup(scene, probe)->builtin.takes;
    Aim aim = {.layer = probe->at.layer, .bias = probe->bias, .scale = !target->cube};
    for (int face = 0; face < CUBE_FACES && target->cube; face++) {
        const double length = along(cube_faces[face].major, probe->at.coord);
        aim.face = length > aim.scale ? face : aim.face;
        aim.scale = most(aim.scale, length);
    }
    aim.scale = takes & TAKES_W ? probe->at.w : aim.scale;
    aim.scale = aim.scale != 0 ? aim.scale : 1;
    aim.reference = probe->at.reference / (takes & TAKES_W ? aim.scale : 1);
    if (takes & TAKES_LOD)
        aim.lod = probe->lod;
    else
        find_slope(&shape, probe, takes, &aim);
    aim.lod = tidy(aim.lod);
    if (probe_lookup(scene, probe)->builtin.result != RESULT_GATHER)
        aim.level = (int)clamp(rint(aim.lod), 0, shape.levels - 1);
    const double centre = target->cube ? 0.5 : 0;
    aim.u = tidy((in_image(&shape, &aim, probe->at.coord, 0) / aim.scale + centre) *
                 level_extent(shape.width, aim.level));
    aim.v = target->coordinates == 1
                ? 0.5
                : tidy((in_image(&shape, &aim, probe->at.coord, 1) / aim.scale + centre) *
                       level_extent(shape.height, aim.level));
    return aim;
}

void aim_again(const Scene *scene, Probe *probe, const Bound *bound, Aim aim)
{
    const Builtin *builtin = &probe_lookup(scene, probe)->builtin;
    Probe moved = aim_at_bound(scene, probe->lookup, bound, aim);
    moved.side = builtin_compares(builtin) ? probe->side : SIDE_GIVEN;
    moved.component = builtin->result == RESULT_GATHER ? probe->component : 0;
    moved.element = probe->element;
    if (builtin->takes & TAKES_VARIABLE_OFFSET)
        memcpy(moved.offset, probe->offset, sizeof moved.offset);
    *probe = moved;
}
