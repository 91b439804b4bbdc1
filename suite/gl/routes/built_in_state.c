#include "suite/gl/routes/built_in_state.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/stacks.h"
#include "suite/gl/routes/undo.h"
#include "suite/gl/routes/uniforms.h"

/* Eye coordinates that are not the object's, by a matrix whose inverse is exact. */
static const Matrix modelview = {{{0, 2, 0, 1}, {0.5, 0, 0, -2}, {0, 0, 4, 0.5}, {0, 0, 0, 1}}};

static Matrix shadow_matrix(const Planner *planner)
{
    const Matrix bias = loaded_matrix(planner, MATRIX_BIAS);
    const Matrix light = loaded_matrix(planner, MATRIX_LIGHT);
    return matrix_product(&bias, &light);
}

/* Where the inverse is read, the factors are inverted and change places. */
static void store_factors(Planner *planner, int left_stack, int right_stack)
{
    const bool inverts = ROUTE(MATRIX_FORM) == MATRIX_FORM_INVERSE ||
                         ROUTE(MATRIX_FORM) == MATRIX_FORM_INVERSE_TRANSPOSE;
    Step inverses[2];
    const Step *factors[2];
    for (int i = 0; i < 2; i++) {
        factors[i] = planner->loads[i == inverts ? MATRIX_BIAS : MATRIX_LIGHT];
        if (!inverts || !factors[i])
            continue;
        const Matrix listed = matrix_from_data(&factors[i]->matrix, ORDER_COLUMN_MAJOR);
        const Matrix inverse = matrix_inverse(&listed);
        inverses[i] = (Step){.matrix = matrix_data(&inverse, ORDER_COLUMN_MAJOR),
                             .transpose = factors[i]->transpose};
        factors[i] = &inverses[i];
    }
    load_product(planner, left_stack, factors[0], left_stack == right_stack ? factors[1] : nullptr);
    if (left_stack != right_stack)
        load_product(planner, right_stack, nullptr, factors[1]);
}

static void store_in_stack(Planner *planner, int stack)
{
    store_factors(planner, stack, stack);
}

/* Only the stack whose matrix has changed is loaded again, so that the other cannot refresh it. */
static void store_in_both(Planner *planner, int)
{
    const Step **stored = planner->fixed.stored;
    const bool light_alone =
        planner->draws && !ROUTE(MATRIX_FORM) && stored[MATRIX_BIAS] == planner->loads[MATRIX_BIAS];
    const bool bias_alone = planner->draws && !ROUTE(MATRIX_FORM) &&
                            stored[MATRIX_LIGHT] == planner->loads[MATRIX_LIGHT];
    if (light_alone)
        load_product(planner, MODELVIEW_STACK, nullptr, planner->loads[MATRIX_LIGHT]);
    else if (bias_alone)
        load_product(planner, PROJECTION_STACK, planner->loads[MATRIX_BIAS], nullptr);
    else
        store_factors(planner, PROJECTION_STACK, MODELVIEW_STACK);
    for (MatrixName name = 0; name < MATRIX_COUNT; name++)
        stored[name] = planner->loads[name];
}

/* The shader multiplies the texture matrix by another, which it makes of the state in question. */
static void store_without(Planner *planner, int unit, const Matrix *made)
{
    const Matrix inverse = matrix_inverse(made);
    store_in_stack(planner, unit);
    multiply_stack(planner, unit, &inverse);
}

static void store_with_normal_matrix(Planner *planner, int unit)
{
    static const Matrix normal = {{{0, 0.5, 0, 0}, {2, 0, 0, 0}, {0, 0, 0.25, 0}, {0, 0, 0, 1}}};
    store_without(planner, unit, &normal);
    load_stack(planner, MODELVIEW_STACK, &modelview);
}

static void store_with_depth_range(Planner *planner, int unit)
{
    static const Matrix range = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0.5, 0.25}, {0, 0, 0, 0.75}}};
    store_without(planner, unit, &range);
    CALL(glDepthRange, NUMBER(ARG_DOUBLE, 0.25), NUMBER(ARG_DOUBLE, 0.75));
    UNDO(glDepthRange, NUMBER(ARG_DOUBLE, 0), NUMBER(ARG_DOUBLE, 1));
}

static Arg plane_name(int row)
{
    return (const Arg[]){ENUM(GL_S), ENUM(GL_T), ENUM(GL_R), ENUM(GL_Q)}[row];
}

static void set_planes(Planner *planner, int unit, Arg which, const Matrix *rows)
{
    static const float initial[4][4] = {{1}, {0, 1}};
    const bool doubles = loads_doubles(planner);
    for (int row = 0; row < 4; row++) {
        const Arg plane = numbers_arg(planner, rows->at[row], 4, doubles);
        activate_unit(planner, unit);
        UNDO(glTexGenfv, plane_name(row), which, floats_arg(planner, initial[row], 4, 4));
        if (loads_directly(planner)) {
            activate_unit(planner, spare_unit(planner));
            CALL_OF(doubles ? FN_glMultiTexGendvEXT : FN_glMultiTexGenfvEXT, unit_arg(unit),
                    plane_name(row), which, plane);
        } else {
            CALL_OF(doubles ? FN_glTexGendv : FN_glTexGenfv, plane_name(row), which, plane);
        }
    }
}

static void store_object_planes(Planner *planner, int unit)
{
    const Matrix rows = shadow_matrix(planner);
    set_planes(planner, unit, ENUM(GL_OBJECT_PLANE), &rows);
}

/* Planes and positions go through the modelview matrix once, as they are set (OpenGL 4.6
 * compatibility, 12.1.3, 12.2.2 and 13.7). Returns the rows that come out as the scene's. */
static Matrix enter_eye(Planner *planner, bool of_planes)
{
    const Matrix rows = shadow_matrix(planner), inverse = matrix_inverse(&modelview);
    const Matrix undoing = of_planes ? modelview : matrix_transposed(&inverse);
    load_stack(planner, MODELVIEW_STACK, &modelview);
    return matrix_product(&rows, &undoing);
}

static void store_eye_planes(Planner *planner, int unit)
{
    const Matrix rows = enter_eye(planner, true);
    set_planes(planner, unit, ENUM(GL_EYE_PLANE), &rows);
    load_stack(planner, MODELVIEW_STACK, &identity_matrix);
}

static void store_clip_planes(Planner *planner, int)
{
    const Arg names[4] = {ENUM(GL_CLIP_PLANE1), ENUM(GL_CLIP_PLANE2), ENUM(GL_CLIP_PLANE3),
                          ENUM(GL_CLIP_PLANE5)};
    const Matrix rows = enter_eye(planner, true);
    for (int row = 0; row < 4; row++) {
        CALL(glClipPlane, names[row], numbers_arg(planner, rows.at[row], 4, true));
        UNDO(glClipPlane, names[row], data_arg(planner, ARG_DOUBLES, 4, 4));
    }
    load_stack(planner, MODELVIEW_STACK, &identity_matrix);
}

static void store_light_positions(Planner *planner, int)
{
    const Arg names[4] = {ENUM(GL_LIGHT1), ENUM(GL_LIGHT2), ENUM(GL_LIGHT3), ENUM(GL_LIGHT7)};
    const Matrix rows = enter_eye(planner, false);
    for (int row = 0; row < 4; row++) {
        CALL(glLightfv, names[row], ENUM(GL_POSITION),
             numbers_arg(planner, rows.at[row], 4, false));
        UNDO(glLightfv, names[row], ENUM(GL_POSITION),
             numbers_arg(planner, identity_matrix.at[2], 4, false));
    }
    load_stack(planner, MODELVIEW_STACK, &identity_matrix);
}

/* Each row goes by another form of the call: fv, dv, f and d. `call` has the arguments before. */
static void set_row(Planner *planner, Call call, const Function forms[4], int row)
{
    const Matrix rows = shadow_matrix(planner);
    call.function = forms[row];
    if (row < 2)
        add_arg(&call, numbers_arg(planner, rows.at[row], 4, row % 2));
    else
        add_numbers(&call, rows.at[row], 4, row % 2);
    emit(planner, call);
}

#define FORMS(name, suffix)                                                                        \
    (const Function[])                                                                             \
    {                                                                                              \
        FN_##name##fv##suffix, FN_##name##dv##suffix, FN_##name##f##suffix, FN_##name##d##suffix   \
    }

static void store_coordinates(Planner *planner, int)
{
    for (int row = 0; row < 4; row++) {
        set_row(planner, (Call){.args = {unit_arg(row)}}, FORMS(glMultiTexCoord4, ), row);
        UNDO(glMultiTexCoord4fv, unit_arg(row),
             numbers_arg(planner, identity_matrix.at[3], 4, false));
    }
}

static Call start_parameter(const Planner *planner, int row)
{
    const Arg stage = ROUTE(LANGUAGE) == LANGUAGE_VERTEX_PROGRAM ? ENUM(GL_VERTEX_PROGRAM_ARB)
                                                                 : ENUM(GL_FRAGMENT_PROGRAM_ARB);
    return (Call){FN_glProgramEnvParameter4fvARB, {stage, INT(1 + row)}, {}};
}

static void store_env_parameters(Planner *planner, int)
{
    for (int row = 0; row < 4; row++) {
        Call call = start_parameter(planner, row);
        set_row(planner, call, FORMS(glProgramEnvParameter4, ARB), row);
        add_arg(&call, data_arg(planner, ARG_FLOATS, 4, 4));
        undo_later(planner, call);
    }
}

void load_local_parameters(Planner *planner)
{
    for (int row = 0; row < 4 && ROUTE(MATRIX_STATE) == MATRIX_STATE_LOCAL_PARAMETERS; row++) {
        const Call call = start_parameter(planner, row);
        if (loads_directly(planner))
            set_row(planner, (Call){.args = {planner->fixed.assembly, call.args[0], call.args[1]}},
                    FORMS(glNamedProgramLocalParameter4, EXT), row);
        else
            set_row(planner, call, FORMS(glProgramLocalParameter4, ARB), row);
    }
}

bool generates_coordinates(const Planner *planner)
{
    return ROUTE(TEXTURE_MATRIX) == TEXTURE_MATRIX_OBJECT_LINEAR ||
           ROUTE(TEXTURE_MATRIX) == TEXTURE_MATRIX_EYE_LINEAR;
}

static void generate_row(Planner *planner, int unit, int row, Arg mode)
{
    const Arg switches[4] = {ENUM(GL_TEXTURE_GEN_S), ENUM(GL_TEXTURE_GEN_T), ENUM(GL_TEXTURE_GEN_R),
                             ENUM(GL_TEXTURE_GEN_Q)};
    activate_unit(planner, unit);
    CALL(glTexGeni, plane_name(row), ENUM(GL_TEXTURE_GEN_MODE), mode);
    CALL(glEnable, switches[row]);
    UNDO(glTexGeni, plane_name(row), ENUM(GL_TEXTURE_GEN_MODE), ENUM(GL_EYE_LINEAR));
    UNDO(glDisable, switches[row]);
}

/* The rows of the light matrix are the planes, and the bias is the texture matrix. */
static void generate_coordinates(Planner *planner, int unit)
{
    const bool in_eye = ROUTE(TEXTURE_MATRIX) == TEXTURE_MATRIX_EYE_LINEAR;
    const Matrix light = loaded_matrix(planner, MATRIX_LIGHT);
    load_product(planner, unit, planner->loads[MATRIX_BIAS], nullptr);
    set_planes(planner, unit, in_eye ? ENUM(GL_EYE_PLANE) : ENUM(GL_OBJECT_PLANE), &light);
    for (int row = 0; row < 4; row++)
        generate_row(planner, unit, row, in_eye ? ENUM(GL_EYE_LINEAR) : ENUM(GL_OBJECT_LINEAR));
}

/* s comes from an object plane, r from an eye plane, and t and q from the array. The texture matrix
 * undoes the two planes. The other planes are decoys. */
static void generate_partly(Planner *planner, int unit)
{
    static const Matrix made = {{{1, 1, 0, 0}, {0, 1, 0, 0}, {0, -1, 1, 1}, {0, 0, 0, 1}}};
    static const Matrix object = {{{1, 1, 0, 0}, {1, 0, 1, 0}, {0, 1, 0, 0}, {0, 0, 0, 2}}};
    static const Matrix eye = {{{0, 1, 0, 0}, {1, 0, 1, 0}, {0, -1, 1, 1}, {0, 0, 0, 2}}};
    store_without(planner, unit, &made);
    set_planes(planner, unit, ENUM(GL_OBJECT_PLANE), &object);
    set_planes(planner, unit, ENUM(GL_EYE_PLANE), &eye);
    generate_row(planner, unit, 0, ENUM(GL_OBJECT_LINEAR));
    generate_row(planner, unit, 2, ENUM(GL_EYE_LINEAR));
}

static void load_camera(Planner *planner)
{
    const Matrix *camera = &planner->scene->picture.camera;
    const Matrix inverse = matrix_inverse(&modelview), from_eye = matrix_product(camera, &inverse);
    const bool in_eye = ROUTE(TEXTURE_MATRIX) == TEXTURE_MATRIX_EYE_LINEAR;
    load_stack(planner, PROJECTION_STACK, in_eye ? &from_eye : camera);
    if (in_eye)
        load_stack(planner, MODELVIEW_STACK, &modelview);
}

void load_built_in_state(Planner *planner)
{
#define STORE(store, place, ...) {store, place}
#define STORE_OF(kind, name, condition, code, ...) [kind##_##name] = STORE code,
    static const struct {
        void (*store)(Planner *planner, int place);
        int place; /* a stack or a unit */
    } states[ROUTE_COUNT] = {{store_in_stack, 0}, MATRIX_STATE_ROUTES(STORE_OF)};
    const Scene *scene = planner->scene;
    if (planner->fixed.matrices_loaded || !matrices_are_state(scene))
        return;
    planner->fixed.matrices_loaded = true;
    if (!uses_glsl(scene) && scene->kind == SCENE_PICTURE && !planner->draws)
        load_camera(planner);
    if (!uses_glsl(scene) && !ROUTE(MATRIX_STATE)) {
        const bool partly = ROUTE(TEXTURE_MATRIX) == TEXTURE_MATRIX_PARTLY_GENERATED;
        for (int i = 0; i < scene->uniform_count; i++)
            (partly                           ? generate_partly
             : generates_coordinates(planner) ? generate_coordinates
                                              : store_in_stack)(planner, planner->units[i]);
    } else if (states[ROUTE(MATRIX_STATE)].store) {
        states[ROUTE(MATRIX_STATE)].store(planner, states[ROUTE(MATRIX_STATE)].place);
    }
    leave_stacks(planner);
}
