#include "suite/scene/tables/step.h"

#include "suite/scene/tables/block.h"
#include "suite/util/memory.h"

const char *const matrix_names[MATRIX_COUNT] = {"light", "bias"};
const CallForm common_forms[] = {FORM_I, FORM_F, FORM_IV, FORM_FV};
static const char *const form_names[] = {"natural", "i", "f", "iv", "fv", "Iiv", "Iuiv"};
static_assert(COUNT(form_names) == FORM_COUNT, "each has a name");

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
    .names = {nullptr, &parameters[0].name, sizeof parameters[0], rows}}
#define VALUE {OF_STEP(value, "value", VALUE), .positional = true}
#define NUMBER(word) {OF_STEP(value, word, REAL), .positional = true}
#define FORM(rows) {OF_STEP(form, "form", CHOICE), WORDS(form_names, rows)}
#define PROPERTY(...) {OF_STEP(property, "property", TOKEN), .positional = true, ONE_OF(__VA_ARGS__)}
#define TRANSPOSE {OF_STEP(transpose, "transpose", FLAG)}
#define ERROR {OF_STEP(checks_error, "check_error", FLAG)}
#define NO_FIELDS ((const Field[]){{0}})
#define DESCRIBE_STEP(kind, calls, effect, check, rule, ...) {__VA_ARGS__},

const StepInfo step_kinds[STEP_KIND_COUNT] = {STEP_KINDS(DESCRIBE_STEP)};
// clang-format on

bool form_is_unconverted(CallForm form)
{
    return form == FORM_IIV || form == FORM_IUIV;
}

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
