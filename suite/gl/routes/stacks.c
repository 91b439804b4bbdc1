#include "suite/gl/routes/stacks.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/draws.h"
#include "suite/gl/routes/objects.h"
#include "suite/util/memory.h"

#include <math.h>

static const struct {
    bool multiplies; /* from the identity on */
    bool composes;   /* a matrix that has a call of its own goes by that */
    bool doubles;
    bool popped; /* after a decoy */
    bool pushed; /* between the two factors */
} emitters[ROUTE_COUNT] = {TEXTURE_MATRIX_ROUTES(CODE_ROW)};

bool loads_directly(const Planner *planner)
{
    return editing_reach(planner) == BY_NAME_EXT || editing_reach(planner) == BY_UNIT_EXT;
}

bool loads_doubles(const Planner *planner)
{
    return emitters[ROUTE(TEXTURE_MATRIX)].doubles;
}

bool pops_matrices(const Planner *planner)
{
    return emitters[ROUTE(TEXTURE_MATRIX)].popped;
}

Arg numbers_arg(Planner *planner, const double *numbers, int count, bool as_doubles)
{
    const Arg arg = data_arg(planner, as_doubles ? ARG_DOUBLES : ARG_FLOATS, count, 4);
    for (int i = 0; i < count; i++) {
        if (as_doubles)
            ((double *)arg.data)[i] = numbers[i];
        else
            ((float *)arg.data)[i] = (float)numbers[i];
    }
    return arg;
}

void add_numbers(Call *call, const double *numbers, int count, bool as_doubles)
{
    for (int i = 0; i < count; i++)
        add_arg(call, NUMBER(as_doubles ? ARG_DOUBLE : ARG_FLOAT, numbers[i]));
}

static Arg stack_mode(int stack)
{
    const Arg modes[] = {ENUM(GL_MODELVIEW), ENUM(GL_PROJECTION), ENUM(GL_MATRIX2_ARB)};
    return stack < MAX_UNITS ? ENUM(GL_TEXTURE) : modes[stack - MAX_UNITS];
}

static void enter_stack(Planner *planner, int stack)
{
    FixedState *fixed = &planner->fixed;
    const int mode = (int)stack_mode(stack).number;
    /* The mode needs an active unit that has a matrix, and then has to follow to another. */
    if (mode != (fixed->matrix_mode ? fixed->matrix_mode : GL_MODELVIEW)) {
        if (stack < MAX_UNITS)
            activate_unit(planner, 0);
        CALL(glMatrixMode, stack_mode(stack));
    }
    fixed->matrix_mode = mode;
    if (stack < MAX_UNITS)
        activate_unit(planner, stack);
}

void leave_stacks(Planner *planner)
{
    enter_stack(planner, MODELVIEW_STACK);
}

void load_stack(Planner *planner, int stack, const Matrix *matrix)
{
    const MatrixData data = matrix_data(matrix, ORDER_COLUMN_MAJOR);
    planner->fixed.stacks_in_use |= 1U << stack;
    enter_stack(planner, stack);
    CALL(glLoadMatrixf, matrix_arg(planner, &data));
}

typedef struct {
    int count;                /* of its numbers */
    Function functions[2][2]; /* by the mode and directly; for floats and for doubles */
} MatrixCall;

// clang-format off
#define TYPED(count, name, direct) \
    {count, {{FN_gl##name##f, FN_gl##name##d}, {FN_glMatrix##direct##fEXT, FN_glMatrix##direct##dEXT}}}
#define UNTYPED(count, name, direct) {count, {{[1] = FN_gl##name}, {[1] = FN_glMatrix##direct##EXT}}}
static const MatrixCall load[2] = {TYPED(16, LoadMatrix, Load), TYPED(16, LoadTransposeMatrix, LoadTranspose)};
static const MatrixCall multiply[2] = {TYPED(16, MultMatrix, Mult), TYPED(16, MultTransposeMatrix, MultTranspose)};
static const MatrixCall translate = TYPED(3, Translate, Translate), scale = TYPED(3, Scale, Scale);
static const MatrixCall rotate = TYPED(4, Rotate, Rotate), frustum = UNTYPED(6, Frustum, Frustum);
static const MatrixCall ortho = UNTYPED(6, Ortho, Ortho), push = UNTYPED(0, PushMatrix, Push);
static const MatrixCall pop = UNTYPED(0, PopMatrix, Pop), load_identity = UNTYPED(0, LoadIdentity, LoadIdentity);
// clang-format on

static void change(Planner *planner, int stack, const MatrixCall *what, const double *numbers)
{
    const bool direct = loads_directly(planner);
    const bool doubles = loads_doubles(planner) || !what->functions[0][0];
    Call call = {.function = what->functions[direct][doubles]};
    planner->fixed.stacks_in_use |= 1U << stack;
    if (direct) {
        activate_unit(planner, spare_unit(planner));
        add_arg(&call, stack < MAX_UNITS ? unit_arg(stack) : stack_mode(stack));
    } else {
        enter_stack(planner, stack);
    }
    if (what->count == 16)
        add_arg(&call, numbers_arg(planner, numbers, 16, doubles));
    else
        add_numbers(&call, numbers, what->count, doubles);
    emit(planner, call);
}

void multiply_stack(Planner *planner, int stack, const Matrix *matrix)
{
    change(planner, stack, multiply, matrix_data(matrix, ORDER_COLUMN_MAJOR).number);
}

/* The pattern goes row by row. An x is not 0, and a ? is small enough for the arguments of a call
 * to give it back to the precision of a float. */
static bool has_pattern(const Matrix *matrix, const char *pattern)
{
    for (int i = 0; i < 16; i++) {
        const double number = matrix->at[i / 4][i % 4];
        const char wanted = pattern[i + i / 4];
        const bool fits = wanted == 'x'   ? fabs(number) > 0x1p-10 && fabs(number) < 0x1p10
                          : wanted == '?' ? fabs(number) < 8
                                          : number == (wanted == '-' ? -1 : wanted - '0');
        if (!fits)
            return false;
    }
    return true;
}

/* These invert the formulas of OpenGL 4.6 compatibility, 12.1.1, where the matrix has that form. */
static bool compose_frustum(Planner *planner, int stack, const Matrix *matrix)
{
    const double (*at)[4] = matrix->at;
    if (!has_pattern(matrix, "x0?0 0x?0 00?x 00-0") || at[2][2] > -1.001 || at[2][3] > 0)
        return false;
    const double near = at[2][3] / (at[2][2] - 1), x = near / at[0][0], y = near / at[1][1];
    change(planner, stack, &frustum,
           (const double[]){x * (at[0][2] - 1), x * (at[0][2] + 1), y * (at[1][2] - 1),
                            y * (at[1][2] + 1), near, at[2][3] / (at[2][2] + 1)});
    return true;
}

static bool compose_ortho(Planner *planner, int stack, const Matrix *matrix)
{
    if (!has_pattern(matrix, "x00? 0x0? 00x? 0001") || matrix->at[2][2] > 0)
        return false;
    double bounds[6];
    for (int i = 0; i < 6; i++) {
        const double *row = matrix->at[i / 2];
        bounds[i] = (i < 4 ? 1 : -1) * ((i % 2 ? 1 : -1) - row[3]) / row[i / 2];
    }
    change(planner, stack, &ortho, bounds);
    return true;
}

/* A translation, a rotation and a scale, each left out where it does nothing. */
static bool compose_motion(Planner *planner, int stack, const Matrix *matrix)
{
    double sizes[3], turn[3][3];
    for (int i = 0; i < 9; i++) {
        sizes[i % 3] = vector_length(matrix_column(matrix, i % 3));
        turn[i / 3][i % 3] = matrix->at[i / 3][i % 3] / sizes[i % 3];
    }
    const Vector x = normalized(matrix_column(matrix, 0)), y = normalized(matrix_column(matrix, 1));
    const Vector skew = vector_between(vector_cross(x, y), normalized(matrix_column(matrix, 2)));
    const Vector axis = {turn[2][1] - turn[1][2], turn[0][2] - turn[2][0], turn[1][0] - turn[0][1],
                         0};
    const double cosine = (turn[0][0] + turn[1][1] + turn[2][2] - 1) / 2;
    const bool turns = vector_length(axis) > 0.1 && fabs(vector_dot(x, y)) < 0x1p-22 &&
                       vector_length(skew) < 0x1p-22;
    if (!has_pattern(matrix, turns ? "???? ???? ???? 0001" : "x00? 0x0? 00x? 0001"))
        return false;
    const Vector shift = matrix_column(matrix, 3);
    if (vector_length(shift) != 0)
        change(planner, stack, &translate, (const double[]){shift.x, shift.y, shift.z});
    if (turns)
        change(planner, stack, &rotate,
               (const double[]){atan2(vector_length(axis) / 2, cosine) * 180 / M_PI, axis.x, axis.y,
                                axis.z});
    bool scales = false;
    for (int i = 0; i < 3; i++) {
        sizes[i] = turns ? sizes[i] : matrix->at[i][i];
        scales |= fabs(sizes[i] - 1) > 0x1p-22;
    }
    if (scales)
        change(planner, stack, &scale, sizes);
    return true;
}

static bool compose(Planner *planner, int stack, const Step *factor)
{
    const Matrix matrix =
        matrix_from_data(&factor->matrix, factor->transpose ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR);
    return emitters[ROUTE(TEXTURE_MATRIX)].composes &&
           (compose_frustum(planner, stack, &matrix) || compose_ortho(planner, stack, &matrix) ||
            compose_motion(planner, stack, &matrix));
}

static void switch_pushed(Planner *planner, int stack, bool pushed)
{
    if ((planner->fixed.pushed_stacks >> stack & 1) == pushed)
        return;
    planner->fixed.pushed_stacks ^= 1U << stack;
    change(planner, stack, pushed ? &push : &pop, nullptr);
}

void load_product(Planner *planner, int stack, const Step *left, const Step *right)
{
    const Step *const factors[] = {left, right};
    bool multiplies = emitters[ROUTE(TEXTURE_MATRIX)].multiplies;
    switch_pushed(planner, stack, false);
    if (multiplies || !(left || right))
        change(planner, stack, &load_identity, nullptr);
    /* Without GLSL a load is the usual call. As a route it then has a decoy to replace. */
    if (ROUTE(TEXTURE_MATRIX) == TEXTURE_MATRIX_LOAD && ROUTE(LANGUAGE) && (left || right))
        multiply_stack(planner, stack, &bias_matrix);
    for (int i = 0; i < 2; i++) {
        if (factors[i] && !compose(planner, stack, factors[i]))
            change(planner, stack, &(multiplies ? multiply : load)[factors[i]->transpose],
                   factors[i]->matrix.number);
        multiplies |= factors[i] != nullptr;
        switch_pushed(planner, stack, emitters[ROUTE(TEXTURE_MATRIX)].pushed);
    }
}

/* The calls take turns, since each has to note that a later pop will change the matrix. */
static void spoil(Planner *planner, int stack)
{
    static const MatrixCall *const calls[] = {&load_identity, multiply, &translate, &scale,
                                              &rotate,        &ortho,   &frustum,   load,
                                              multiply + 1,   load + 1};
    static const double numbers[16] = {40, 2, 0.5, 0, 1, 3, 0, 0, 0, 1, 2, 0, 0, 0, 0, 1};
    const MatrixCall *call = calls[planner->draws % COUNT(calls)];
    /* An inverse that follows a projective one has a case of its own. */
    change(planner, stack, call == &frustum && ROUTE(MATRIX_FORM) ? &ortho : call, numbers);
}

static void switch_decoys(Planner *planner, bool pushed)
{
    for (int stack = 0; stack < STACK_COUNT; stack++) {
        /* A camera has to stay, or the decoy would cover other pixels. */
        if (!(planner->fixed.stacks_in_use >> stack & 1) ||
            (stack >= MAX_UNITS && !ROUTE(MATRIX_STATE)))
            continue;
        /* Only this stack is sure to be deeper than 2. */
        const int more = stack == MODELVIEW_STACK ? planner->draws % 3 : 0;
        for (int i = 0; i < more && !pushed; i++)
            change(planner, stack, &pop, nullptr);
        switch_pushed(planner, stack, pushed);
        if (pushed)
            spoil(planner, stack);
        for (int i = 0; i < more && pushed; i++)
            change(planner, stack, &push, nullptr);
    }
    leave_stacks(planner);
}

void draw_with_pushed_matrices(Planner *planner, const Step *draw)
{
    switch_decoys(planner, true);
    draw_decoy(planner, draw);
    switch_decoys(planner, false);
}

void reset_stacks(Planner *planner)
{
    for (int stack = 0; stack < STACK_COUNT; stack++) {
        switch_pushed(planner, stack, false);
        if (!(planner->fixed.stacks_in_use >> stack & 1))
            continue;
        /* After either call alone, Mesa keeps a trace of the old matrix that later cases meet. */
        load_stack(planner, stack, &identity_matrix);
        change(planner, stack, &load_identity, nullptr);
    }
    leave_stacks(planner);
}
