/* What a scene does, in order. One table describes each kind of step for the text form, the
 * validator and the requirements. suite/model/state.c has its effect, and suite/gl/plan.c its
 * calls. */
#pragma once

#include "suite/scene/fields.h"
#include "suite/scene/texture.h"
#include "suite/util/matrix.h"

enum { MAX_UNITS = 16, MAX_SAMPLER_OBJECTS = 8, NO_OBJECT = -1 };

/* The form of a call that sets or gets a parameter, in the order of the routes. */
typedef enum { FORM_NATURAL, FORM_I, FORM_F, FORM_IV, FORM_FV, FORM_IIV, FORM_IUIV } CallForm;

/* P is bias * light * the point. */
typedef enum { MATRIX_LIGHT, MATRIX_BIAS, MATRIX_COUNT } MatrixName;
extern const char *const matrix_names[MATRIX_COUNT];

typedef enum {
    STEP_NOTHING,
    STEP_BIND_TEXTURE, /* NO_OBJECT empties the unit */
    STEP_BIND_SAMPLER,
    STEP_POINT_UNIFORM,
    STEP_SET_TEXTURE,
    STEP_SET_SAMPLER,
    STEP_SET_SEAMLESS,
    STEP_SET_UNIT_BIAS,
    STEP_LOAD_MATRIX,
    STEP_STORE_BLOCK,
    STEP_RECREATE_SAMPLER, /* deletes it, and makes a new one that is bound nowhere */
    STEP_RECREATE_TEXTURE, /* likewise, with the first contents of `source` */
    STEP_UPLOAD,           /* the first contents of `source`, which has the same shape */
    STEP_RESPECIFY,        /* the size, format and first contents of `source` */
    STEP_CLEAR_DEPTH,
    STEP_DRAW_DEPTH,
    STEP_BLIT_DEPTH, /* from a 2D texture of the image's size */
    STEP_GENERATE_MIPMAP,
    STEP_SPECIFY_3D,    /* tries to make a 3D depth texture */
    STEP_VIEW_AS_OTHER, /* tries to view a texture with another depth format */
    STEP_DRAW,          /* `count` probes from `first` */
    STEP_QUERY_TEXTURE,
    STEP_QUERY_SAMPLER,
    STEP_QUERY_TYPE, /* of the first sampler uniform */
    STEP_QUERY_LIMIT,
    STEP_QUERY_MEMBER,
    STEP_QUERY_BLOCK_SIZE,
    STEP_BUILD,
    STEP_KIND_COUNT
} StepKind;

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
    CHANGES_STATE,
    CHANGES_CONTENTS,
    DRAWS,
    ANSWERS, /* it queries or builds, and what comes of that is judged */
} StepRole;

typedef struct {
    const char *name;
    StepRole role;
    Features needs;
    const Field *fields;
} StepInfo;

extern const StepInfo step_kinds[STEP_KIND_COUNT];

bool step_has_answer(const Step *step);
bool step_names_param(const Step *step);
bool step_sets(const Step *step, Param param);
