/* State that matters only together: every pair of values, summed biases, and anisotropy. */
#include "cases/families/two_maps.h"
#include "suite/scene/build/aim.h"

#include <assert.h>
#include <string.h>

enum { SIZE = 32, MAX_VALUES = 8, SAMPLERS = 8 };

/* Each level has its own band of depths, and each quarter of an image one depth in that band. The
 * quarters are wide enough for any filter. */
static void fill_with_terraces(Scene *scene, int texture)
{
    const Texture *shape = &scene->textures[texture];
    float *depth = shape->depths;
    for (int level = 0; level < shape->levels; level++) {
        const int size = level_extent(shape->width, level);
        for (int i = 0; i < shape->layers * size * size; i++) {
            const int quarter = 2 * (i % size) / size + 2 * (2 * (i / size % size) / size);
            *depth++ = (float)(2 + 5 * level + (quarter + texture + i / size / size) % 4) / 32;
        }
    }
}

/* An API takes the first `count` values. OpenGL 2.1 is here for CLAMP, whose place
 * MIRROR_CLAMP_TO_EDGE takes in the core profile, so two functions do for it. */
typedef struct {
    Param param; /* PARAM_COUNT: the format */
    int count[API_COUNT];
    double values[MAX_VALUES];
} Column;

// clang-format off
#define WRAPS {0, 4, 5, 5}, {TOKEN_CLAMP_TO_EDGE, TOKEN_REPEAT, TOKEN_MIRRORED_REPEAT, TOKEN_CLAMP_TO_BORDER, TOKEN_CLAMP}
enum { ORDERINGS = 4 };
static const Column columns[] = {
    {PARAM_FUNC, {0, 8, 8, 2}, {TOKEN_LEQUAL, TOKEN_GREATER, TOKEN_LESS, TOKEN_GEQUAL,
                                TOKEN_EQUAL, TOKEN_NOTEQUAL, TOKEN_ALWAYS, TOKEN_NEVER}},
    {PARAM_MIN_FILTER, {0, 6, 6, 6}, {TOKEN_NEAREST_MIPMAP_NEAREST, TOKEN_NEAREST, TOKEN_LINEAR,
        TOKEN_LINEAR_MIPMAP_NEAREST, TOKEN_NEAREST_MIPMAP_LINEAR, TOKEN_LINEAR_MIPMAP_LINEAR}},
    {PARAM_MAG_FILTER, {0, 2, 2, 2}, {TOKEN_NEAREST, TOKEN_LINEAR}},
    {PARAM_WRAP_S, WRAPS},
    {PARAM_WRAP_T, WRAPS},
    {PARAM_WRAP_R, {0, 2, 2, 2}, {TOKEN_REPEAT, TOKEN_CLAMP_TO_BORDER}},
    {PARAM_BORDER, {0, 3, 3, 3}, {0, 0.03125, 0.96875}},
    {PARAM_MIN_LOD, {0, 3, 3, 3}, {-1000, 0.25, 1}},
    {PARAM_MAX_LOD, {0, 3, 3, 3}, {1000, 1, 1.25}},
    {PARAM_LOD_BIAS, {0, 0, 3, 3}, {0, 1, -1}},
    /* A sampler object has those above. */
    {PARAM_BASE_LEVEL, {0, 2, 2, 2}, {0, 1}},
    {PARAM_MAX_LEVEL, {0, 3, 3, 3}, {1000, 1, 2}},
    {PARAM_COUNT, {0, 5, 5, 2}, {FORMAT_D16, FORMAT_D24, FORMAT_D32F, FORMAT_D24S8, FORMAT_D32FS8}},
};
// clang-format on

/* A row has a value from each column, and then another from each of a sampler object's, which is
 * what the texture holds while a sampler object overrides it. */
enum { COLUMNS = COUNT(columns), OVERRIDDEN = 10, CELLS = COLUMNS + OVERRIDDEN };
typedef struct {
    int cell[CELLS];
} Combination;
typedef bool PairTable[CELLS][MAX_VALUES][CELLS][MAX_VALUES];

static int value_count(Api api, int cell)
{
    return cell >= COLUMNS && apis[api].legacy ? 0 : columns[cell % COLUMNS].count[api];
}

/* A function that does not order hides the rest of its row, whose pairs then do not count. */
static bool pair_counts(const Combination *row, int a, int b)
{
    return a != b && (a < COLUMNS || b < COLUMNS) && (row->cell[0] < ORDERINGS || !a || !b);
}

/* The pairs that the value would add to the cells that are filled. Those that are left for it
 * elsewhere break a tie. */
static int gain(Api api, PairTable met, const Combination *row, int cell, int value)
{
    int sum = 0;
    for (int other = 0; other < CELLS; other++)
        for (int i = 0; i < value_count(api, other) && pair_counts(row, cell, other); i++)
            if (!met[cell][value][other][i])
                sum += row->cell[other] == i ? 1000 : row->cell[other] < 0;
    return sum;
}

/* Fills each cell in turn with the value that makes the most new pairs. */
static Combination next_row(Api api, PairTable met, int number)
{
    Combination row;
    memset(&row, -1, sizeof row);
    /* Three rows in ten are enough for the functions that do not order. */
    const int turn = number % 10, decade = number / 10;
    row.cell[0] = turn < 3 ? ORDERINGS + (3 * decade + turn) % 4 : (7 * decade + turn) % ORDERINGS;
    if (value_count(api, 0) < ORDERINGS)
        row.cell[0] = number % 2;
    for (int i = 1; i < CELLS; i++) {
        const int cell = 1 + (i + 5 * number) % (CELLS - 1), count = value_count(api, cell);
        int best = -1, most = -1;
        for (int k = 0; k < count; k++) {
            const int value = (k + number) % count, added = gain(api, met, &row, cell, value);
            best = added > most ? value : best;
            most = added > most ? added : most;
        }
        row.cell[cell] = best;
    }
    for (int a = 0; a < CELLS; a++)
        for (int b = 0; b < CELLS; b++)
            if (row.cell[a] >= 0 && row.cell[b] >= 0 && pair_counts(&row, a, b))
                met[a][row.cell[a]][b][row.cell[b]] = true;
    return row;
}

static double cell_value(Api api, const Combination *row, int cell)
{
    const Column *column = &columns[cell % COLUMNS];
    assert(row->cell[cell] >= 0);
    const double value = column->values[row->cell[cell]];
    return value == TOKEN_CLAMP && api == API_CORE ? TOKEN_MIRROR_CLAMP_TO_EDGE : value;
}

/* The middle of quarters inside and outside the image, and places near an edge between two. */
static void draw_terraces(Scene *scene)
{
    static const double places[][2] = {{0.25, 0.75},  {1.25, 0.25}, {-0.25, 0.75}, {0.75, 1.75},
                                       {0.25, -0.75}, {0.75, 0.25}, {0.492, 0.25}, {-0.75, 1.25}};
    static const double lods[] = {-2, 1, 2};
    for (int lookup = 0; lookup < scene->lookup_count; lookup++)
        for (int n = 0; n < COUNT(places) * COUNT(lods); n++)
            straddle_at(scene, lookup,
                        (Aim){.u = SIZE * places[n / 3][0],
                              .v = SIZE * places[n / 3][1],
                              .layer = n % 2,
                              .lod = lods[n % 3],
                              .bias = 1,
                              .scale = 2,
                              .slope = (Slope)(SLOPE_U_X + n % 4)});
    draw_probes(scene);
}

static void add_row(const Params *params, Scene *scene, const Combination *row, int slot)
{
    static const unsigned operands[SAMPLERS] = {0, TAKES_W,   0,       TAKES_BIAS,
                                                0, TAKES_LOD, TAKES_W, 0};
    const bool modern = !apis[params->api].legacy, arrayed = modern && slot % 5 == 2;
    const int map =
        add_texture(scene, (Texture){.target = arrayed ? TARGET_2D_ARRAY : TARGET_2D,
                                     .format = (Format)cell_value(params->api, row, COLUMNS - 1),
                                     .width = SIZE,
                                     .height = SIZE,
                                     .layers = 1 + arrayed,
                                     .levels = ALL_LEVELS});
    fill_with_terraces(scene, map);
    add_plain_lookup(scene, add_uniform(scene, map), operands[slot] & (modern ? ~0U : TAKES_W));
    for (int cell = 0; cell < COLUMNS - 1; cell++)
        if (row->cell[cell] >= 0)
            set_texture(scene, map, columns[cell].param, cell_value(params->api, row, cell));
}

static void override_row(Scene *scene, const Combination *row, int map)
{
    const int sampler = add_sampler_object(scene);
    set_sampler(scene, sampler, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    if (map % 2)
        set_texture(scene, map, PARAM_MODE, TOKEN_NONE);
    for (int cell = 0; cell < OVERRIDDEN; cell++) {
        const Param param = columns[cell].param;
        if (row->cell[cell] < 0)
            continue;
        set_sampler(scene, sampler, param, cell_value(scene->api, row, cell));
        set_texture(scene, map, param, cell_value(scene->api, row, COLUMNS + cell));
    }
    bind_sampler(scene, map, sampler);
}

static const Choice rounds[] = {
    {"1", NO_NEEDS},  {"2", NO_NEEDS},  {"3", NO_NEEDS}, {"4", NO_NEEDS}, {"5", NO_NEEDS},
    {"6", NO_NEEDS},  {"7", NO_NEEDS},  {"8", NO_NEEDS}, {"9", NO_NEEDS}, {"10", NO_NEEDS},
    {"11", NO_NEEDS}, {"12", NO_NEEDS}, {"13", NO_NEEDS}};

static void arrange_round(const Params *params, Scene *scene)
{
    PairTable met = {{{{false}}}};
    Combination rows[SAMPLERS] = {{{0}}};
    for (int i = 0; i < SAMPLERS * (chosen_row(params, rounds) + 1); i++)
        rows[i % SAMPLERS] = next_row(params->api, met, i);
    for (int slot = 0; slot < SAMPLERS; slot++)
        add_row(params, scene, &rows[slot], slot);
    draw_terraces(scene);
    if (apis[params->api].legacy)
        return;
    for (int slot = 0; slot < SAMPLERS; slot++)
        override_row(scene, &rows[slot], slot);
    draw_terraces(scene);
}

static bool round_is_needed(const Params *params)
{
    static const int needed[API_COUNT] = {0, 13, 13, 5};
    return chosen_row(params, rounds) < needed[params->api];
}

static const Topic every_pair = {
    .name = "round",
    .claim =
        "No value of one parameter changes what another does. Under a sampler object, no value "
        "of the texture's own sampling state does anything.",
    .spec = "OpenGL ES 3.2, 8.2, 8.14 and 8.20.1; OpenGL 4.6, 8.2, 8.14 and 8.23.1",
    .axes = {AXIS(rounds)},
    .free_axes = 1,
    .keep = round_is_needed,
    .arrange = arrange_round,
};

/* Each term and each sum is within 2, the least MAX_TEXTURE_LOD_BIAS. */
static const struct {
    const char *name;
    Requirements needs;
    double object, unit, shader;
} sums[] = {
    {"object_and_shader", NO_NEEDS, 1, 0, 1},
    {"object_against_shader", NO_NEEDS, -2, 0, 1},
    {"object_and_unit", NEEDS(COMPAT), 1, 1, 0},
    {"object_against_unit", NEEDS(COMPAT), 1, -1, 0},
    {"unit_against_shader", NEEDS(COMPAT), 0, 2, -1},
    {"all_three", NEEDS(COMPAT), -1, 2, 1},
    {"fractions", NEEDS(COMPAT), 0.375, 0.375, 0.25},
};

static const Choice owners[] = {{"texture", NO_NEEDS}, {"sampler", NEEDS(SAMPLER_OBJECTS)}};

static void arrange_sum(const Params *params, Scene *scene)
{
    const int map = add_texture(
        scene,
        (Texture){.format = params->format, .width = SIZE, .height = SIZE, .levels = ALL_LEVELS});
    const int uniform = add_uniform(scene, map);
    scene->uniforms[uniform].unit = SUBJECT_UNIT;
    set_texture(scene, map, PARAM_LOD_BIAS, CHOSEN(params, sums).object);
    if (chosen_row(params, owners)) {
        hand_over_to_sampler(scene, map, SUBJECT_UNIT);
        set_texture(scene, map, PARAM_LOD_BIAS, -1.5); /* a decoy */
    }
    if (params->api == API_COMPAT)
        add_step(scene, (Step){.kind = STEP_SET_UNIT_BIAS,
                               .unit = SUBJECT_UNIT,
                               .value = CHOSEN(params, sums).unit});
    for (int i = 0; i < 2; i++) {
        const int lookup = add_plain_lookup(scene, uniform, TAKES_BIAS | (i ? TAKES_W : 0));
        for (int lod = 0; lod < 4; lod++) {
            Probe probe = aim_probe(
                scene, lookup,
                (Aim){.u = 5.5 + 2 * lod, .v = 13.5, .lod = lod, .scale = 2, .slope = SLOPE_U_X});
            probe.bias = CHOSEN(params, sums).shader;
            straddle(scene, probe);
        }
    }
}

static const Topic summed_biases = {
    .name = "lod_bias",
    .claim = "The lod biases of the unit, of the texture or its sampler object, and of the shader "
             "are added.",
    .spec = "OpenGL 4.6, 8.14.1; OpenGL 2.1, 3.8.8",
    .needs = NEEDS(DESKTOP),
    .axes = {AXIS(sums), AXIS(owners)},
    .free_axes = 2,
    .arrange = arrange_sum,
};

static const struct {
    const char *name;
    int size;
    Token min, mag;
    double degree;
} footprints[] = {
    {"one_texel", 1, TOKEN_NEAREST, TOKEN_NEAREST, 2},
    {"linear", SIZE, TOKEN_LINEAR, TOKEN_LINEAR, 2},
    {"trilinear", SIZE, TOKEN_LINEAR_MIPMAP_LINEAR, TOKEN_LINEAR, 16},
};

/* Every texel of a layer agrees, so no footprint can matter. */
static void arrange_anisotropy(const Params *params, Scene *scene)
{
    const int size = CHOSEN(params, footprints).size;
    add_two_maps(params, scene, (Texture){.width = size, .height = size});
    fill_evenly(scene, SUBJECT, 0.5);
    set_filters(scene, SUBJECT, CHOSEN(params, footprints).min, CHOSEN(params, footprints).mag);
    set_texture(scene, SUBJECT, PARAM_ANISOTROPY, CHOSEN(params, footprints).degree);
    if (chosen_row(params, owners))
        hand_over_to_sampler(scene, SUBJECT, SUBJECT_UNIT);
    for (int n = 0; n < 16; n++) {
        Probe probe =
            aim_probe(scene, SUBJECT,
                      (Aim){.u = 0.45 * size, .v = 0.55 * size, .reference = n % 2 ? 0.75 : 0.25});
        /* From magnified to minified, and from round to 8 times as long as wide. */
        const int longer = n / 2 % 2, doublings = n / 4;
        probe.slope[longer].coord[longer] = (1 << doublings) / 64.0;
        probe.slope[!longer].coord[!longer] = 1 / 64.0;
        add_probe(scene, probe);
    }
}

static bool anisotropy_is_crossed(const Params *params)
{
    return params->target == TARGET_2D ||
           (params->target == TARGET_2D_ARRAY && CHOSEN(params, footprints).degree > 2);
}

static const Topic anisotropy = {
    .name = "anisotropy",
    .claim = "An anisotropic lookup still compares: where all texels agree, it gives their result.",
    .spec = "OpenGL 4.6, 8.14.2 and 8.23.1; EXT_texture_filter_anisotropic",
    .needs = NEEDS(ANISOTROPY),
    .axes = {TARGET_AXIS, PLAIN_AXIS(footprints), AXIS(owners)},
    .free_axes = 2,
    .keep = anisotropy_is_crossed,
    .arrange = arrange_anisotropy,
};

const Family pairs_family = {
    "pairs",
    "Pieces of state keep their effect in the company of any other.",
    TOPICS(&every_pair, &summed_biases, &anisotropy),
};
