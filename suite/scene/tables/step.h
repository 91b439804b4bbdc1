/* What a scene does, in order. */
#pragma once

#include "suite/scene/tables/fields.h"
#include "suite/scene/tables/texture.h"
#include "suite/util/matrix.h"

enum { MAX_UNITS = 16, MAX_SAMPLER_OBJECTS = 8, NO_OBJECT = -1 };

/* The form of a call that sets or gets a parameter. */
typedef enum {
    FORM_NATURAL,
    FORM_I,
    FORM_F,
    FORM_IV,
    FORM_FV,
    FORM_IIV,
    FORM_IUIV,
    FORM_COUNT
} CallForm;
/* Those that every API has. */
extern const CallForm common_forms[4];
/* Whether its integers are stored as they are. */
bool form_is_unconverted(CallForm form);

/* P is bias * light * the point. */
typedef enum { MATRIX_LIGHT, MATRIX_BIAS, MATRIX_COUNT } MatrixName;
extern const char *const matrix_names[MATRIX_COUNT];

/* X(kind, calls, effect, check, rule, the members of its StepInfo). Each column is expanded by
 * one file, which has the functions that it names:
 *   calls      gl/routes/plan.c: what emits them, and in which context if there are two
 *   effect     model/state.c: null if it changes no texture, sampler or binding. A query has
 *              instead its answer, in model/model.c.
 *   check      scene/validate/steps.c: null if fields that are in range suffice
 *   rule       model/validate.c: null if the model can always judge it */
// clang-format off
#define STEP_KINDS(X) ACTING_STEPS(X) QUERY_STEPS(X)
#define ACTING_STEPS(X) \
    X(NOTHING, (plan_nothing, FIRST_CONTEXT), nullptr, nullptr, nullptr, \
      "", CHANGES_NOTHING, NO_NEEDS, NO_FIELDS) \
    /* NO_OBJECT empties the unit */ \
    X(BIND_TEXTURE, (plan_bind_texture, FIRST_CONTEXT), apply_texture_binding, nullptr, nullptr, \
      "bind_texture", CHANGES_STATE, NO_NEEDS, FIELDS(OBJECT_OR_NONE("texture", TEXTURE), UNIT)) \
    X(BIND_SAMPLER, (plan_bind_sampler, FIRST_CONTEXT), apply_sampler_binding, nullptr, nullptr, \
      "bind_sampler", CHANGES_STATE, NEEDS(SAMPLER_OBJECTS), \
      FIELDS(OBJECT_OR_NONE("sampler", SAMPLER), UNIT)) \
    X(POINT_UNIFORM, (plan_point_uniform, FIRST_CONTEXT), apply_unit, check_program_use, nullptr, \
      "point_uniform", CHANGES_STATE, NO_NEEDS, FIELDS(OBJECT("uniform", UNIFORM), UNIT)) \
    X(SET_TEXTURE, (plan_set_parameter, SECOND_CONTEXT), apply_to_texture, check_parameter, \
      check_setting, \
      "set_texture", CHANGES_STATE, NO_NEEDS, \
      FIELDS(TEXTURE, PARAM(PARAM_COUNT), VALUE, FORM(FORM_COUNT), ERROR)) \
    X(SET_SAMPLER, (plan_set_parameter, SECOND_CONTEXT), apply_to_sampler, check_parameter, \
      check_setting, \
      "set_sampler", CHANGES_STATE, NEEDS(SAMPLER_OBJECTS), \
      FIELDS(SAMPLER, PARAM(SAMPLER_PARAM_COUNT), VALUE, FORM(FORM_COUNT), ERROR)) \
    X(SET_SEAMLESS, (plan_seamless, FIRST_CONTEXT), apply_seamless, check_seamless, nullptr, \
      "set_seamless", CHANGES_STATE, NEEDS(SEAMLESS), FIELDS(NUMBER("switch"))) \
    X(SET_UNIT_BIAS, (plan_unit_bias, FIRST_CONTEXT), apply_unit_bias, nullptr, nullptr, \
      "set_unit_bias", CHANGES_STATE, NEEDS(COMPAT), FIELDS(NUMBER("bias"), UNIT)) \
    X(LOAD_MATRIX, (plan_load_matrix, FIRST_CONTEXT), nullptr, check_load, nullptr, \
      "load_matrix", CHANGES_STATE, NO_NEEDS, \
      FIELDS({OF_STEP(object, "matrix", CHOICE), .positional = true, WORDS(matrix_names, \
             MATRIX_COUNT)}, TRANSPOSE, ERROR, \
             {OF_STEP(matrix, "", REAL), .required = true, .count = 16})) \
    X(STORE_BLOCK, (plan_store_block, FIRST_CONTEXT), nullptr, check_store, nullptr, \
      "store_block", CHANGES_STATE, NO_NEEDS, \
      FIELDS({OF_STEP(source, "set", INTEGER), .positional = true, .high = BLOCK_DATA_SETS - 1}, \
             TRANSPOSE)) \
    /* deletes it, and makes a new one that is bound nowhere */ \
    X(RECREATE_SAMPLER, (plan_recreate_sampler, FIRST_CONTEXT), recreate_sampler, nullptr, nullptr, \
      "recreate_sampler", CHANGES_STATE, NEEDS(SAMPLER_OBJECTS), FIELDS(SAMPLER)) \
    /* likewise, with the first contents of `source` */ \
    X(RECREATE_TEXTURE, (plan_recreate_texture, FIRST_CONTEXT), recreate_texture, \
      check_recreation, nullptr, \
      "recreate_texture", CHANGES_STATE, NO_NEEDS, FIELDS(TEXTURE, SOURCE)) \
    /* the first contents of `source`, which has the same shape */ \
    X(UPLOAD, (plan_upload, SECOND_CONTEXT), apply_upload, check_upload, nullptr, \
      "upload", CHANGES_CONTENTS, NO_NEEDS, FIELDS(TEXTURE, SOURCE)) \
    /* the size, format and first contents of `source` */ \
    X(RESPECIFY, (plan_respecify, SECOND_CONTEXT), respecify, check_respecification, nullptr, \
      "respecify", CHANGES_CONTENTS, NO_NEEDS, FIELDS(TEXTURE, SOURCE)) \
    X(CLEAR_DEPTH, (plan_clear_depth, SECOND_CONTEXT), render, check_image, check_rendering, \
      "clear_depth", CHANGES_CONTENTS, NEEDS(FRAMEBUFFER), \
      FIELDS(TEXTURE, NUMBER("depth"), IMAGE)) \
    X(DRAW_DEPTH, (plan_draw_depth, SECOND_CONTEXT), render, check_image, check_rendering, \
      "draw_depth", CHANGES_CONTENTS, NEEDS(FRAMEBUFFER), \
      FIELDS(TEXTURE, {OF_STEP(source, "pass", INTEGER), .required = true, .referent = PART_PASS}, \
             IMAGE)) \
    /* from a 2D texture of the image's size */ \
    X(BLIT_DEPTH, (plan_blit_depth, SECOND_CONTEXT), render, check_image, check_rendering, \
      "blit_depth", CHANGES_CONTENTS, NEEDS(FRAMEBUFFER, FRAMEBUFFER_BLIT), \
      FIELDS(TEXTURE, SOURCE, IMAGE)) \
    X(GENERATE_MIPMAP, (plan_generate_mipmap, SECOND_CONTEXT), generate_mipmap, check_mipmaps, \
      check_generation, \
      "generate_mipmap", CHANGES_CONTENTS, NEEDS(VERSION_3), FIELDS(TEXTURE, ERROR)) \
    /* tries to make a 3D depth texture */ \
    X(SPECIFY_3D, (plan_specify_3d, FIRST_CONTEXT), nullptr, nullptr, nullptr, \
      "specify_3d", CHANGES_NOTHING, NEEDS(BEYOND_ES2), FIELDS(ERROR)) \
    /* tries to view a texture with another depth format */ \
    X(VIEW_AS_OTHER, (plan_view_as_other, FIRST_CONTEXT), nullptr, nullptr, nullptr, \
      "view_as_other_format", CHANGES_NOTHING, NEEDS(VIEW), FIELDS(TEXTURE, ERROR)) \
    /* `count` probes from `first` */ \
    X(DRAW, (plan_probe_draw, FIRST_CONTEXT), nullptr, check_draw, check_draw, \
      "draw", DRAWS, NO_NEEDS, FIELDS(ERROR))
#define QUERY_STEPS(X) \
    X(QUERY_TEXTURE, (plan_get_parameter, FIRST_CONTEXT), texture_parameter, nullptr, \
      check_parameter_query, "query_texture", ANSWERS, NO_NEEDS, \
      FIELDS(TEXTURE, PARAM(PARAM_COUNT), FORM(FORM_COUNT))) \
    X(QUERY_SAMPLER, (plan_get_parameter, SECOND_CONTEXT), sampler_parameter, nullptr, \
      check_parameter_query, "query_sampler", ANSWERS, NEEDS(SAMPLER_OBJECTS), \
      FIELDS(SAMPLER, PARAM(SAMPLER_PARAM_COUNT), FORM(FORM_COUNT))) \
    /* of the first sampler uniform */ \
    X(QUERY_TYPE, (plan_query_type, FIRST_CONTEXT), uniform_type, check_program_use, nullptr, \
      "query_uniform_type", ANSWERS, NO_NEEDS, NO_FIELDS) \
    X(QUERY_LIMIT, (plan_query_limit, FIRST_CONTEXT), offset_limit, nullptr, nullptr, \
      "query_limit", ANSWERS, NEEDS(MODERN), \
      FIELDS(PROPERTY(TOKEN_MIN_PROGRAM_TEXEL_OFFSET, TOKEN_MAX_PROGRAM_TEXEL_OFFSET, \
             TOKEN_MIN_PROGRAM_TEXTURE_GATHER_OFFSET, TOKEN_MAX_PROGRAM_TEXTURE_GATHER_OFFSET))) \
    X(QUERY_MEMBER, (plan_member_query, FIRST_CONTEXT), member_property, check_block_query, nullptr, \
      "query_member", ANSWERS, NO_NEEDS, \
      FIELDS(OBJECT("member", LEAF), PROPERTY(TOKEN_UNIFORM_OFFSET, TOKEN_UNIFORM_ARRAY_STRIDE, \
             TOKEN_UNIFORM_MATRIX_STRIDE, TOKEN_UNIFORM_IS_ROW_MAJOR))) \
    X(QUERY_BLOCK_SIZE, (plan_member_query, FIRST_CONTEXT), member_property, check_block_query, \
      nullptr, "query_block_size", ANSWERS, NO_NEEDS, NO_FIELDS) \
    X(BUILD, (plan_build, FIRST_CONTEXT), build_status, nullptr, nullptr, \
      "build", ANSWERS, NO_NEEDS, FIELDS(OBJECT("program", SNIPPET)))

#define DECLARE_STEP(kind, ...) STEP_##kind,
typedef enum { STEP_KINDS(DECLARE_STEP) STEP_KIND_COUNT } StepKind;
// clang-format on

/* A step uses the members that its kind's fields name, and the rest are zero. */
typedef struct {
    StepKind kind;
    int object, source, unit, level, layer, first, count;
    Param param;
    Token property;
    double value;
    MatrixData matrix;
    bool transpose;
    CallForm form;
    bool checks_error; /* its GL error is judged; any other GL error fails the case */
} Step;

typedef enum {
    CHANGES_NOTHING, /* that a lookup could see */
    CHANGES_STATE,
    CHANGES_CONTENTS,
    DRAWS,
    ANSWERS, /* it queries or builds, and what comes of that is judged */
} StepRole;

typedef struct {
    const char *name;
    StepRole role;
    Requirements needs;
    const Field *fields;
} StepInfo;

extern const StepInfo step_kinds[STEP_KIND_COUNT];

bool step_has_answer(const Step *step);
bool step_names_param(const Step *step);
bool step_sets(const Step *step, Param param);
