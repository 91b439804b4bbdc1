#include "suite/scene/validate/statements.h"

#include "suite/util/memory.h"

#include <math.h>

const PartInfo scene_parts[PART_COUNT] = {
    [PART_TEXTURE] = {"texture", true, MAX_TEXTURES},
    [PART_SAMPLER] = {"sampler", true, MAX_SAMPLER_OBJECTS},
    [PART_UNIFORM] = {"uniform", true, MAX_UNITS},
    [PART_LOOKUP] = {"lookup", true, MAX_LOOKUPS},
    [PART_BLOCK] = {.name = "block"},
    [PART_MEMBER] = {"member", false, MAX_MEMBERS},
    [PART_LEAF] = {.name = "member"},
    [PART_PASS] = {"pass", true, MAX_PASSES},
    [PART_RECEIVER] = {.name = "receiver"},
    [PART_SNIPPET] = {"program", true, MAX_SNIPPETS},
    [PART_PROBE] = {"probe", false, MAX_PROBES},
    [PART_STEP] = {"step", false, MAX_STEPS},
};

int part_count(const Scene *scene, ScenePart part)
{
    if (part == PART_LEAF)
        return count_leaves(&scene->block);
    const int counts[PART_COUNT] = {[PART_WHOLE] = 1,
                                    [PART_SETTING] = SETTING_COUNT,
                                    [PART_ROUTE] = ROUTE_KIND_COUNT,
                                    [PART_TEXTURE] = scene->texture_count,
                                    [PART_SAMPLER] = scene->sampler_object_count,
                                    [PART_UNIFORM] = scene->uniform_count,
                                    [PART_LOOKUP] = scene->lookup_count,
                                    [PART_BLOCK] = scene->block.member_count > 0,
                                    [PART_MEMBER] = scene->block.member_count,
                                    [PART_PASS] = scene->pass_count,
                                    [PART_RECEIVER] = scene->kind == SCENE_PICTURE,
                                    [PART_SNIPPET] = scene->snippet_count,
                                    [PART_PROBE] = scene->probe_count,
                                    [PART_STEP] = scene->step_count};
    return counts[part];
}

static const char *const kind_names[SCENE_KIND_COUNT] = {[SCENE_PROBES] = "probes",
                                                         [SCENE_BLOCK] = "block",
                                                         [SCENE_POINTS] = "points",
                                                         [SCENE_PICTURE] = "picture",
                                                         [SCENE_BUILD] = "build"};
static const char *const side_names[] = {"given", "below", "above"};
static const char *const component_names[] = {"x", "y", "z", "w"};
static const char *const place_names[] = {
    [PACKING_ON_BLOCK] = "block", [PACKING_AS_DEFAULT] = "default", [PACKING_UNSTATED] = "nowhere"};

// clang-format off
#define TYPES(target, name, needs, usual_needs, sampler, ...) sampler "Shadow", sampler,
static const char *const sampler_types[2 * TARGET_COUNT] = {TARGETS(TYPES)};

#define STAGE_NAMES NAMES_IN(stages, STAGE_COUNT)
#define ORDERS WORDS(order_names, COUNT(order_names))

const Field setting_fields[SETTING_COUNT + 1] = {
    {FIELD(Scene, api, "api", CHOICE), .required = true, NAMES_IN(apis, API_COUNT)},
    {FIELD(Scene, kind, "kind", CHOICE), WORDS(kind_names, SCENE_KIND_COUNT)},
    {FIELD(Scene, stage, "stage", CHOICE), STAGE_NAMES},
    {FIELD(Scene, required, "requires", REQUIREMENTS)},
    {FIELD(Scene, exact, "exact", FLAG)},
    {FIELD(Scene, whole_vector, "whole_vector", FLAG)},
    {FIELD(Scene, mediump, "mediump", FLAG)},
    {FIELD(Scene, vector_first[MATRIX_LIGHT], "vector_times_light", FLAG)},
    {FIELD(Scene, vector_first[MATRIX_BIAS], "vector_times_bias", FLAG)},
};

const Field *const texture_fields = FIELDS(
    {FIELD(Texture, target, "target", CHOICE), .positional = true,
     NAMES_OR_TOKENS_IN(targets, binding, TARGET_COUNT)},
    {FIELD(Texture, width, "size", INTEGER), .required = true, .count = 2, .optional = 1, .low = 1,
     .high = MAX_TEXTURE_SIZE},
    {FIELD(Texture, format, "format", CHOICE), NAMES_OR_TOKENS_IN(formats, internal, FORMAT_COUNT)},
    {FIELD(Texture, layers, "layers", INTEGER), .low = 1, .high = MAX_LAYERS},
    {FIELD(Texture, levels, "levels", INTEGER), .low = 1, .high = MAX_LEVELS},
    {FIELD(Texture, immutable, "immutable", FLAG)},
    {FIELD(Texture, blank, "blank", FLAG)},
    {FIELD(Texture, type, "type", TOKEN), TOKENS_IN(upload_types, token, TYPE_COUNT)},
    {FIELD(Texture, flaw, "flaw", CHOICE), NAMES_IN(flaws, FLAW_COUNT)},
    {FIELD(Texture, view.of, "view_of", INTEGER), .referent = PART_TEXTURE, .low = NO_OBJECT},
    {FIELD(Texture, view.level, "min_level", INTEGER), .high = MAX_LEVELS - 1},
    {FIELD(Texture, view.layer, "min_layer", INTEGER), .high = MAX_LAYERS - 1});
static_assert(offsetof(Texture, height) == offsetof(Texture, width) + sizeof(int), "`size` is both");

const Field *const pattern_fields = FIELDS(
    {FIELD(Pattern, grain, "grain", INTEGER), .low = 1, .high = MAX_TEXTURE_SIZE},
    {FIELD(Pattern, phase, "phase", INTEGER), .high = PATTERN_DEPTHS - 1});

const Field *const texel_fields = FIELDS(
    {FIELD(Texel, level, "level", INTEGER), .high = MAX_LEVELS - 1},
    {FIELD(Texel, layer, "layer", INTEGER), .high = MAX_LAYERS - 1},
    {FIELD(Texel, x, "x", INTEGER), .high = MAX_TEXTURE_SIZE - 1},
    {FIELD(Texel, y, "y", INTEGER), .high = MAX_TEXTURE_SIZE - 1});

const Field *const uniform_fields = FIELDS(
    {FIELD(UniformStatement, type, "sampler type", CHOICE), .positional = true,
     WORDS(sampler_types, COUNT(sampler_types))},
    {FIELD(UniformStatement, texture, "texture", INTEGER), .referent = PART_TEXTURE},
    {FIELD(UniformStatement, unit, "unit", INTEGER), .high = MAX_UNITS - 1});

const Field *const pass_fields = FIELDS(
    {FIELD(DepthPass, test, "depth_func", TOKEN),
     ONE_OF(TOKEN_LESS, TOKEN_GREATER, TOKEN_ALWAYS, TOKEN_NONE)},
    {FIELD(DepthPass, near, "depth_range", REAL), .count = 2},
    {FIELD(DepthPass, zero_to_one, "ZERO_TO_ONE", FLAG)},
    {FIELD(DepthPass, upper_left, "UPPER_LEFT", FLAG)},
    {FIELD(DepthPass, offset_factor, "polygon_offset", REAL), .count = 3, .optional = 1},
    {FIELD(DepthPass, frag_depth, "frag_depth", REAL)},
    {FIELD(DepthPass, viewport, "viewport", INTEGER), .count = 4, .high = MAX_TEXTURE_SIZE});

const Field *const matrix_fields = FIELDS(
    {FIELD(MatrixData, number, "the matrix", REAL), .positional = true, .count = 16});
const Field *const polygon_fields = FIELDS(
    {FIELD(Polygon, corners, "the corners", REAL), .positional = true, .count = 16, .optional = 4});

const Field *const block_fields = FIELDS(
    {FIELD(Block, packing, "packing", CHOICE), .positional = true, WORDS(packing_names, PACKING_COUNT)},
    {FIELD(Block, storage, "buffer", FLAG)},
    {FIELD(Block, order, "layout", CHOICE), ORDERS},
    {FIELD(Block, global_order, "default_layout", CHOICE), ORDERS},
    {FIELD(Block, overruled_order, "overruled_layout", CHOICE), ORDERS},
    {FIELD(Block, packing_place, "packing_in", CHOICE), WORDS(place_names, COUNT(place_names))},
    {FIELD(Block, align, "align", INTEGER), .high = 256});
const Field *const member_fields = FIELDS(
    {FIELD(Member, order, "layout", CHOICE), ORDERS},
    {FIELD(Member, offset, "offset", INTEGER), .high = 4 * BLOCK_FLOATS},
    {FIELD(Member, align, "align", INTEGER), .high = 256});
const Field *const data_fields = FIELDS(
    {FIELD(DataStart, set, "set", INTEGER), .high = BLOCK_DATA_SETS - 1},
    {FIELD(DataStart, offset, "offset", INTEGER), .high = 4 * (BLOCK_FLOATS - 1)});

const Field *const snippet_fields = FIELDS(
    {FIELD(Snippet, must_build, "legal", FLAG)},
    {FIELD(Snippet, stage, "stage", CHOICE), STAGE_NAMES},
    {FIELD(Snippet, enabled, "enables", REQUIREMENTS)});
const Field *const stage_fields = FIELDS({"stage", FIELD_CHOICE, .positional = true, STAGE_NAMES});
const Field *const shader_fields = FIELDS(
    {FIELD(SnippetShader, declarations, "declarations", TEXT), .high = 255},
    {FIELD(SnippetShader, statement, "main", TEXT), .high = 255});
// clang-format on

Texture default_texture(Api api, Target target)
{
    return (Texture){.target = target,
                     .format = usual_format(api),
                     .height = targets[target].coordinates == 1,
                     .layers = targets[target].cube ? CUBE_FACES : 1,
                     .levels = 1,
                     .view.of = NO_OBJECT};
}

Texture texture_statement(const Texture *texture)
{
    Texture statement = *texture;
    if (!texture->view.used) {
        statement.view.of = NO_OBJECT;
        statement.view.level = statement.view.layer = 0;
    }
    return statement;
}

UniformStatement uniform_statement(const Uniform *uniform)
{
    return (UniformStatement){2 * (int)uniform->target + uniform->plain, uniform->texture,
                              uniform->unit};
}

DepthPass pass_statement(DepthPass pass)
{
    pass.frag_depth = pass.writes_frag_depth ? pass.frag_depth : NAN;
    return pass;
}

DepthPass stated_pass(DepthPass statement)
{
    statement.writes_frag_depth = !isnan(statement.frag_depth);
    statement.frag_depth = statement.writes_frag_depth ? statement.frag_depth : 0;
    return statement;
}

/* A field, and whether it means something. */
typedef struct {
    bool applies;
    Field field;
} FieldIf;

static FieldList those_that_apply(const FieldIf *rows, int count)
{
    FieldList fields = {};
    for (int i = 0, kept = 0; i < count; i++)
        if (rows[i].applies)
            fields.list[kept++] = rows[i].field;
    return fields;
}

#define OFFSETS .low = -MAX_OFFSET - 1, .high = MAX_OFFSET

FieldList lookup_fields(const Builtin *builtin)
{
    const int offsets = offset_count(builtin);
    // clang-format off
    const FieldIf rows[] = {
        {true, {FIELD(Lookup, uniform, "uniform", INTEGER), .referent = PART_UNIFORM}},
        {offsets == 1, {FIELD(Lookup, offsets, "offset", INTEGER), .required = true, .count = 2,
                        .optional = 1, OFFSETS}},
        {offsets == 4, {FIELD(Lookup, offsets, "offsets", INTEGER), .required = true, .count = 8, OFFSETS}},
        {true, {FIELD(Lookup, components, "components", SWIZZLE)}},
    };
    // clang-format on
    return those_that_apply(rows, COUNT(rows));
}

FieldList probe_fields(const Scene *scene, int lookup)
{
    const Builtin *builtin = &scene->lookups[lookup].builtin;
    const Target target = lookup_target(scene, &scene->lookups[lookup]);
    const int width = scene->kind == SCENE_POINTS ? 0 : coordinate_width(builtin, target);
    const int coordinates = targets[target].coordinates;
    const unsigned takes = builtin->takes;
    const bool in_block = scene->kind == SCENE_BLOCK;
    const bool separate = reference_is_separate(builtin, target) && !in_block;
    const bool straddles = builtin_compares(builtin) && scene->kind == SCENE_PROBES;
    // clang-format off
#define OF_PROBE(member, word, kind) FIELD(ProbeStatement, probe.member, word, kind)
#define PACKED(row, word) FIELD(ProbeStatement, packed[row], word, REAL), .count = width
    const FieldIf rows[] = {
        {true, {OF_PROBE(lookup, "lookup", INTEGER), .referent = PART_LOOKUP}},
        {scene->kind == SCENE_POINTS, {OF_PROBE(world, "world", REAL), .required = true, .count = 4, .optional = 1}},
        {width, {PACKED(0, "P"), .required = true}},
        {separate, {OF_PROBE(at.reference, "reference", REAL)}},
        {straddles, {OF_PROBE(side, "side", CHOICE), WORDS(side_names, COUNT(side_names))}},
        {straddles && builtin->result == RESULT_GATHER,
         {OF_PROBE(component, "component", CHOICE), WORDS(component_names, COUNT(component_names))}},
        {in_block, {OF_PROBE(element.leaf, "member", INTEGER), .required = true, .referent = PART_LEAF}},
        {in_block, {OF_PROBE(element.column, "column", INTEGER), .high = 3}},
        {in_block, {OF_PROBE(element.row, "row", INTEGER), .high = 3}},
        {takes & TAKES_LOD, {OF_PROBE(lod, "lod", REAL)}},
        {takes & TAKES_BIAS, {OF_PROBE(bias, "bias", REAL)}},
        {takes & TAKES_GRADIENTS, {OF_PROBE(gradient[0], "dPdx", REAL), .count = coordinates}},
        {takes & TAKES_GRADIENTS, {OF_PROBE(gradient[1], "dPdy", REAL), .count = coordinates}},
        {takes & TAKES_VARIABLE_OFFSET, {OF_PROBE(offset, "offset", INTEGER), .count = 2, OFFSETS}},
        {width, {PACKED(1, "dFdx")}},
        {width, {PACKED(2, "dFdy")}},
        {width && separate, {OF_PROBE(slope[0].reference, "reference_dFdx", REAL)}},
        {width && separate, {OF_PROBE(slope[1].reference, "reference_dFdy", REAL)}},
    };
    // clang-format on
    FieldList fields = those_that_apply(rows, COUNT(rows));
    /* The result is then undefined, but the draw must still end. */
    for (Field *field = fields.list; field->key; field++)
        field->unbounded = scene->kind == SCENE_PROBES;
    return fields;
}

ProbeStatement default_probe(void)
{
    return (ProbeStatement){.probe = {.at.w = 1, .world.w = 1}};
}

ProbeStatement probe_statement(const Scene *scene, const Probe *probe)
{
    const Lookup *lookup = probe_lookup(scene, probe);
    ProbeStatement statement = {.probe = *probe};
    Probe *own = &statement.probe;
    /* The model fills these references in. */
    if (probe->side != SIDE_GIVEN || scene->kind == SCENE_BLOCK)
        own->at.reference = own->slope[0].reference = own->slope[1].reference = 0;
    pack_point(scene, lookup, &own->at, statement.packed[0]);
    for (int d = 0; d < 2; d++) {
        pack_point(scene, lookup, &own->slope[d], statement.packed[1 + d]);
        for (int i = 0; i < 4; i++)
            statement.packed[1 + d][i] += 0.0; /* no negative zero */
        for (int i = 0; i < 3; i++)
            own->gradient[d][i] += 0.0;
    }
    return statement;
}

Probe stated_probe(const Scene *scene, const ProbeStatement *statement)
{
    Probe probe = statement->probe;
    const Lookup *lookup = probe_lookup(scene, &probe);
    if (scene->kind == SCENE_POINTS)
        return probe;
    probe.world = (Vector){};
    unpack_point(scene, lookup, statement->packed[0], &probe.at);
    for (int d = 0; d < 2; d++)
        unpack_point(scene, lookup, statement->packed[1 + d], &probe.slope[d]);
    return probe;
}
