#include "suite/scene/build/aim.h"

#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <math.h>

static const Texture *aimed_texture(const Scene *scene, int lookup)
{
    return &scene->textures[scene->uniforms[scene->lookups[lookup].uniform].texture];
}

/* (s, t) in [0, 1] as the lookup takes it; a step in (s, t) when `is_step`. */
static void to_coordinates(const Texture *texture, int face, const double st[2], bool is_step,
                           double coord[3])
{
    if (!targets[texture->target].cube) {
        const bool in_texels = texture->target == TARGET_RECT;
        coord[0] = st[0] * (in_texels ? texture->width : 1);
        coord[1] = st[1] * (in_texels ? texture->height : 1);
        return;
    }
    const CubeFace *axes = &cube_faces[face];
    const double centre = is_step ? 0 : 1;
    for (int i = 0; i < 3; i++)
        coord[i] = (2 * st[0] - centre) * axes->s[i] + (2 * st[1] - centre) * axes->t[i] +
                   centre * axes->major[i];
}

static void add_derivative(const Texture *texture, unsigned takes, const Aim *aim,
                           const double st[2], Probe *probe)
{
    const int axis = (aim->slope == SLOPE_V_X || aim->slope == SLOPE_V_Y) &&
                     targets[texture->target].coordinates > 1;
    const int direction = aim->slope == SLOPE_U_Y || aim->slope == SLOPE_V_Y;
    /* The legal lods then run from a quarter below the aim to a quarter above. The step points
     * inward, so that the neighbouring pixel stays on the same cube face. */
    const double texels = exp2(aim->lod - probe->bias - 0.25);
    double step[2] = {}, coord[3] = {};
    step[axis] = (st[axis] > 0.5 ? -texels : texels) / (axis ? texture->height : texture->width);
    to_coordinates(texture, aim->face, step, true, coord);

    for (int i = 0; i < 3; i++) {
        if (!(takes & TAKES_GRADIENTS))
            probe->slope[direction].coord[i] = coord[i] * aim->scale;
        else /* projective gradients count as already divided */
            probe->gradient[direction][i] = coord[i] * (takes & TAKES_W ? 1 : aim->scale);
    }
}

Probe aim_probe(const Scene *scene, int lookup, Aim aim)
{
    const Texture *texture = aimed_texture(scene, lookup);
    const unsigned takes = scene->lookups[lookup].builtin.takes;
    const bool projective = takes & TAKES_W;
    if (aim.scale == 0 || !(projective || targets[texture->target].cube))
        aim.scale = 1;
    if (!projective)
        aim.scale = fabs(aim.scale);

    Probe probe = {.lookup = lookup,
                   .at = {.layer = aim.layer, .w = projective ? aim.scale : 1},
                   .lod = takes & TAKES_LOD ? aim.lod : 0,
                   .bias = takes & TAKES_BIAS ? aim.bias : 0};
    const double st[2] = {aim.u / level_extent(texture->width, aim.level),
                          aim.v / level_extent(texture->height, aim.level)};
    to_coordinates(texture, aim.face, st, false, probe.at.coord);
    if (texture->target == TARGET_1D)
        probe.at.coord[1] = 0.40625; /* unused, and a decoy for the reference */
    for (int i = 0; i < 3; i++)
        probe.at.coord[i] *= aim.scale;
    probe.at.reference = aim.reference * probe.at.w;

    const bool has_derivatives =
        (takes & TAKES_GRADIENTS) || (scene->stage == STAGE_FRAGMENT && !(takes & TAKES_LOD));
    if (aim.slope != SLOPE_NONE && has_derivatives)
        add_derivative(texture, takes, &aim, st, &probe);
    return probe;
}

void straddle(Scene *scene, Probe probe)
{
    const Builtin *builtin = &probe_lookup(scene, &probe)->builtin;
    if (!builtin_compares(builtin)) {
        add_probe(scene, probe);
        return;
    }
    const int components = builtin->result == RESULT_GATHER ? 4 : 1;
    for (probe.component = 0; probe.component < components; probe.component++)
        for (probe.side = SIDE_BELOW; probe.side <= SIDE_ABOVE; probe.side++)
            add_probe(scene, probe);
}

void straddle_at(Scene *scene, int lookup, Aim aim)
{
    straddle(scene, aim_probe(scene, lookup, aim));
}

/* Unequal in size and sign, like the constant ones. */
static const int variable_offsets[][2] = {{3, -2}, {-4, 1}, {0, 3}, {-1, 0}, {2, 2}};

/* The texel `number` among those from which each offset of the nth place stays in the image. If
 * there is none, one beside the image from which they lead into it. */
static int texel_with_room(const Lookup *lookup, int n, int axis, int number, int extent)
{
    const bool variable = lookup->builtin.takes & TAKES_VARIABLE_OFFSET;
    int low = 0, high = 0;
    for (int i = 0; i < (variable ? 1 : offset_count(&lookup->builtin)); i++) {
        const int offset = variable ? variable_offsets[n % COUNT(variable_offsets)][axis]
                                    : lookup->offsets[i][axis];
        low = offset < low ? offset : low;
        high = offset > high ? offset : high;
    }
    const int room = extent - (high - low);
    return room > 0 ? number % room - low : number % extent - low - high;
}

/* The nth of a sequence of places that differ in every respect. They lie off the texel's centre,
 * where a filtered lookup would differ, or for a gather off its corner. */
static Aim nth_place(const Scene *scene, int lookup, int n, int level, bool odd)
{
    static const double scales[] = {2, 0.375, -3, 1, 24, -0.5, 1.5};
    static const double layer_errors[] = {0, 0.3, -0.3, 0, -0.25};
    const Texture *texture = aimed_texture(scene, lookup);
    const TargetInfo *target = &targets[texture->target];
    const bool gathers = scene->lookups[lookup].builtin.result == RESULT_GATHER;
    const int size[2] = {level_extent(texture->width, level), level_extent(texture->height, level)};
    const int layers = layer_count(texture);
    const int inset = gathers && size[0] > 1 && size[1] > 1; /* keeps the footprint inside */
    const double centre = gathers ? inset : 0.5;
    const double nudge = n % 2 ? 0.125 : -0.125;
    const double scale = scales[n % COUNT(scales)];
    int texel[2] = {5 * n + 2 + n / 4, 3 * n + 1 + n / 3};
    for (int axis = 0; axis < 2; axis++)
        texel[axis] = odd ? texel[axis] % (size[axis] - inset)
                          : texel_with_room(&scene->lookups[lookup], n, axis, texel[axis],
                                            size[axis] - inset);
    return (Aim){.u = texel[0] + centre + nudge,
                 .v = texel[1] + centre - nudge,
                 .level = level,
                 .face = n % CUBE_FACES,
                 .layer = (n + n / CUBE_FACES) % layers +
                          (odd ? layer_errors[n % COUNT(layer_errors)] : 0),
                 .scale = odd            ? scale
                          : target->cube ? 1
                                         : fabs(scale)};
}

void straddle_some(Scene *scene, int lookup)
{
    const int layers = aimed_texture(scene, lookup)->layers;
    for (int n = 0; n < (layers > 8 ? layers : 8); n++)
        straddle_at(scene, lookup, nth_place(scene, lookup, n, 0, false));
}

static void exercise(Scene *scene, int lookup, int places, bool odd)
{
    static const double biases[] = {1, -1, 2, 0, 1};
    const Builtin *builtin = &scene->lookups[lookup].builtin;
    const Texture *texture = aimed_texture(scene, lookup);
    const bool gathers = builtin->result == RESULT_GATHER;
    const bool picks_level =
        texture->levels > 2 &&
        (scene->stage == STAGE_FRAGMENT || (builtin->takes & (TAKES_LOD | TAKES_GRADIENTS)));

    for (int n = 0; n < places; n++) {
        const int level = picks_level ? (n + n / 12) % 3 : 0;
        /* A gather reads the base level whatever its derivatives are. */
        Aim aim = nth_place(scene, lookup, n, gathers ? 0 : level, odd);
        aim.lod = level;
        if (odd && builtin->result != RESULT_SIZE && (builtin->takes & TAKES_LOD))
            aim.lod += 0.3 * (n / 3 % 3 - 1);
        aim.bias = biases[n % COUNT(biases)];
        if (aim.lod - aim.bias > 2 || (aim.bias < 0 && level == 0))
            aim.bias = 1;
        aim.slope = (Slope)(SLOPE_U_X + (n + n / CUBE_FACES) % 4);
        Probe probe = aim_probe(scene, lookup, aim);
        for (int axis = 0; axis < 2 && (builtin->takes & TAKES_VARIABLE_OFFSET); axis++)
            probe.offset[axis] = variable_offsets[n % COUNT(variable_offsets)][axis];
        straddle(scene, probe);
    }
}

void exercise_briefly(Scene *scene, int lookup, int places)
{
    exercise(scene, lookup, places, false);
}

void exercise_oddly(Scene *scene, int lookup, int places)
{
    exercise(scene, lookup, places, true);
}

void exercise_operands(Scene *scene, int lookup)
{
    const bool gathers = scene->lookups[lookup].builtin.result == RESULT_GATHER;
    const bool cube = targets[aimed_texture(scene, lookup)->target].cube;
    exercise_oddly(scene, lookup, (gathers ? 12 : 24) * (cube ? 2 : 1));
}

/* The texel of level 0 whose depth is nearest to `value` on one side, or the first. */
static int nearest_texel(const Texture *texture, double value, int side)
{
    int best = 0;
    double least = INFINITY;
    for (int i = 0; texture->depths && i < texture->width * texture->height; i++) {
        const double distance = side * (texture->depths[i] - value);
        if (distance > 0 && distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

void straddle_elements(Scene *scene)
{
    const Texture *texture = aimed_texture(scene, 0);
    Step stored = first_store(&scene->block);
    EACH_STEP (step, scene)
        stored = step->kind == STEP_STORE_BLOCK ? *step : stored;
    Layout layout;
    lay_out_stored(&scene->block, stored.transpose, &layout);
    for (int leaf = 0; leaf < layout.leaf_count; leaf++) {
        const Leaf *shape = &layout.leaves[leaf];
        for (int i = 0; i < 2 * shape->columns * shape->rows; i++) {
            const int column = i / 2 / shape->rows, row = i / 2 % shape->rows;
            const float value = (float)stored_value(
                shape->scalar, scene->block.data[stored.source][element_slot(shape, column, row)]);
            const int texel = nearest_texel(texture, value, i % 2 ? 1 : -1);
            const int x = texel % texture->width, y = texel / texture->width;
            Probe probe = aim_probe(scene, 0, (Aim){.u = x + 0.5, .v = y + 0.5});
            probe.element = (Element){leaf, column, row};
            add_probe(scene, probe);
        }
    }
}

void turn_scene(Scene *scene)
{
    for (Probe *probe = scene->probes; probe < scene->probes + scene->probe_count; probe++) {
        EXCHANGE(double, probe->at.coord[0], probe->at.coord[1]);
        EXCHANGE(int, probe->offset[0], probe->offset[1]);
    }
    for (Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count; lookup++)
        for (int i = 0; i < COUNT(lookup->offsets); i++)
            EXCHANGE(int, lookup->offsets[i][0], lookup->offsets[i][1]);
    EACH_STEP (step, scene)
        if (step->param == PARAM_WRAP_S || step->param == PARAM_WRAP_T)
            step->param = step->param == PARAM_WRAP_S ? PARAM_WRAP_T : PARAM_WRAP_S;
}
