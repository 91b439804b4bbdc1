#include "suite/scene/step.h"

#include "suite/scene/block.h"
#include "suite/util/memory.h"

const char *const matrix_names[MATRIX_COUNT] = {"light", "bias"};
static const char *const form_names[] = {"natural", "i", "f", "iv", "fv", "Iiv", "Iuiv"};

// clang-format off
#define OF_STEP(member, word, kind) FIELD(Step, member, word, kind)
#define OBJECT(word, what) {OF_STEP(object, word, INTEGER), .positional = true, .referent = PART_##what}
#define OBJECT_OR_NONE(word, what) \
    {OF_STEP(object, word, INTEGER), .positional = true, .referent = PART_##what, .low = NO_OBJECT}
#define TEXTURE OBJECT("texture", TEXTURE)
#define SAMPLER OBJECT("sampler", SAMPLER)
#define SOURCE {OF_STEP(source, "from", INTEGER), .required = true, .referent = PART_TEXTURE}
#define UNIT {OF_STEP(unit, "unit", INTEGER), .required = true, .high = MAX_UNITS - 1}
#define IMAGE {OF_STEP(level, "level", INTEGER), .high = 15}, {OF_STEP(layer, "layer", INTEGER), .high = 255}
#define PARAM(rows) {OF_STEP(param, "parameter", CHOICE), .positional = true, \
    .names = {NULL, &parameters[0].name, sizeof parameters[0], rows}}
#define VALUE {OF_STEP(value, "value", VALUE), .positional = true}
#define NUMBER(word) {OF_STEP(value, word, REAL), .positional = true}
#define FORM(rows) {OF_STEP(form, "form", CHOICE), WORDS(form_names, rows)}
#define PROPERTY(...) {OF_STEP(property, "property", TOKEN), .positional = true, ONE_OF(__VA_ARGS__)}
#define TRANSPOSE {OF_STEP(transpose, "transpose", FLAG)}
#define ERROR {OF_STEP(checks_error, "check_error", FLAG)}
#define NO_FIELDS ((const Field[]){{0}})

const StepInfo step_kinds[STEP_KIND_COUNT] = {
    [STEP_NOTHING] = {"", CHANGES_STATE, 0, NO_FIELDS},
    [STEP_BIND_TEXTURE] = {"bind_texture", CHANGES_STATE, 0,
        FIELDS(OBJECT_OR_NONE("texture", TEXTURE), UNIT)},
    [STEP_BIND_SAMPLER] = {"bind_sampler", CHANGES_STATE, NEEDS(SAMPLER_OBJECTS),
        FIELDS(OBJECT_OR_NONE("sampler", SAMPLER), UNIT)},
    [STEP_POINT_UNIFORM] = {"point_uniform", CHANGES_STATE, 0, FIELDS(OBJECT("uniform", UNIFORM), UNIT)},
    [STEP_SET_TEXTURE] = {"set_texture", CHANGES_STATE, 0,
        FIELDS(TEXTURE, PARAM(PARAM_COUNT), VALUE, FORM(COUNT(form_names)), ERROR)},
    [STEP_SET_SAMPLER] = {"set_sampler", CHANGES_STATE, NEEDS(SAMPLER_OBJECTS),
        FIELDS(SAMPLER, PARAM(SAMPLER_PARAM_COUNT), VALUE, FORM(COUNT(form_names)), ERROR)},
    [STEP_SET_SEAMLESS] = {"set_seamless", CHANGES_STATE, NEEDS(CORE), FIELDS(NUMBER("switch"))},
    [STEP_SET_UNIT_BIAS] = {"set_unit_bias", CHANGES_STATE, NEEDS(COMPAT), FIELDS(NUMBER("bias"), UNIT)},
    [STEP_LOAD_MATRIX] = {"load_matrix", CHANGES_STATE, 0, FIELDS(
        {OF_STEP(object, "matrix", CHOICE), .positional = true, WORDS(matrix_names, MATRIX_COUNT)},
        TRANSPOSE, ERROR, {OF_STEP(matrix, "", REAL), .required = true, .count = 16})},
    [STEP_STORE_BLOCK] = {"store_block", CHANGES_STATE, 0, FIELDS(
        {OF_STEP(source, "set", INTEGER), .positional = true, .high = BLOCK_DATA_SETS - 1}, TRANSPOSE)},
    [STEP_RECREATE_SAMPLER] = {"recreate_sampler", CHANGES_STATE, NEEDS(SAMPLER_OBJECTS), FIELDS(SAMPLER)},
    [STEP_RECREATE_TEXTURE] = {"recreate_texture", CHANGES_STATE, 0, FIELDS(TEXTURE, SOURCE)},
    [STEP_UPLOAD] = {"upload", CHANGES_CONTENTS, 0, FIELDS(TEXTURE, SOURCE)},
    [STEP_RESPECIFY] = {"respecify", CHANGES_CONTENTS, 0, FIELDS(TEXTURE, SOURCE)},
    [STEP_CLEAR_DEPTH] = {"clear_depth", CHANGES_CONTENTS, NEEDS(FRAMEBUFFER),
        FIELDS(TEXTURE, NUMBER("depth"), IMAGE)},
    [STEP_DRAW_DEPTH] = {"draw_depth", CHANGES_CONTENTS, NEEDS(FRAMEBUFFER),
        FIELDS(TEXTURE, {OF_STEP(source, "pass", INTEGER), .required = true, .referent = PART_PASS}, IMAGE)},
    [STEP_BLIT_DEPTH] = {"blit_depth", CHANGES_CONTENTS, NEEDS(FRAMEBUFFER) | NEEDS(BEYOND_ES2),
        FIELDS(TEXTURE, SOURCE, IMAGE)},
    [STEP_GENERATE_MIPMAP] = {"generate_mipmap", CHANGES_CONTENTS, NEEDS(VERSION_3), FIELDS(TEXTURE, ERROR)},
    [STEP_SPECIFY_3D] = {"specify_3d", CHANGES_STATE, NEEDS(BEYOND_ES2), FIELDS(ERROR)},
    [STEP_VIEW_AS_OTHER] = {"view_as_other_format", CHANGES_STATE, NEEDS(VIEW), FIELDS(TEXTURE, ERROR)},
    [STEP_DRAW] = {"draw", DRAWS, 0, FIELDS(ERROR)},
    [STEP_QUERY_TEXTURE] = {"query_texture", ANSWERS, 0,
        FIELDS(TEXTURE, PARAM(PARAM_COUNT), FORM(FORM_FV + 1))},
    [STEP_QUERY_SAMPLER] = {"query_sampler", ANSWERS, NEEDS(SAMPLER_OBJECTS),
        FIELDS(SAMPLER, PARAM(SAMPLER_PARAM_COUNT), FORM(FORM_FV + 1))},
    [STEP_QUERY_TYPE] = {"query_uniform_type", ANSWERS, 0, NO_FIELDS},
    [STEP_QUERY_LIMIT] = {"query_limit", ANSWERS, NEEDS(MODERN), FIELDS(PROPERTY(
        TOKEN_MIN_PROGRAM_TEXEL_OFFSET, TOKEN_MAX_PROGRAM_TEXEL_OFFSET,
        TOKEN_MIN_PROGRAM_TEXTURE_GATHER_OFFSET, TOKEN_MAX_PROGRAM_TEXTURE_GATHER_OFFSET))},
    [STEP_QUERY_MEMBER] = {"query_member", ANSWERS, 0, FIELDS(OBJECT("member", LEAF), PROPERTY(
        TOKEN_UNIFORM_OFFSET, TOKEN_UNIFORM_ARRAY_STRIDE, TOKEN_UNIFORM_MATRIX_STRIDE,
        TOKEN_UNIFORM_IS_ROW_MAJOR))},
    [STEP_QUERY_BLOCK_SIZE] = {"query_block_size", ANSWERS, 0, NO_FIELDS},
    [STEP_BUILD] = {"build", ANSWERS, 0, FIELDS(OBJECT("program", SNIPPET))},
};
// clang-format on

bool step_has_answer(const Step *step)
{
    return step->checks_error || step_kinds[step->kind].role == ANSWERS;
}

bool step_names_param(const Step *step)
{
    return step_sets(step, step->param) || step->kind == STEP_QUERY_TEXTURE ||
           step->kind == STEP_QUERY_SAMPLER;
}

bool step_sets(const Step *step, Param param)
{
    return (step->kind == STEP_SET_TEXTURE || step->kind == STEP_SET_SAMPLER) &&
           step->param == param;
}
