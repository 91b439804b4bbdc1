#include "suite/gl/routes/fixed.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/draws.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"
#include "suite/gl/routes/uniforms.h"

/* Eye coordinates that are not the object's, by a matrix whose inverse is exact. */
static const Matrix modelview = {{{0, 2, 0, 1}, {0.5, 0, 0, -2}, {0, 0, 4, 0.5}, {0, 0, 0, 1}}};
static const Matrix modelview_inverse = {
    {{0, 2, 0, 4}, {0.5, 0, 0, -0.5}, {0, 0, 0.25, -0.125}, {0, 0, 0, 1}}};

static const struct {
    bool multiplies; /* from the identity on */
    bool popped;
    bool generates, in_eye; /* the light matrix is the planes of texgen */
} emitters[ROUTE_COUNT] = {TEXTURE_MATRIX_ROUTES(CODE_ROW)};

static void load_stack(Planner *planner, Arg mode, const Matrix *matrix)
{
    const MatrixData data = matrix_data(matrix, ORDER_COLUMN_MAJOR);
    CALL(glMatrixMode, mode);
    CALL(glLoadMatrixf, matrix_arg(planner, &data));
}

static void load_camera(Planner *planner)
{
    const Matrix *camera = &planner->scene->picture.camera;
    const Matrix from_eye = matrix_product(camera, &modelview_inverse);
    const bool in_eye = emitters[ROUTE(TEXTURE_MATRIX)].in_eye;
    load_stack(planner, ENUM(GL_PROJECTION), in_eye ? &from_eye : camera);
    if (in_eye)
        load_stack(planner, ENUM(GL_MODELVIEW), &modelview);
}

static void switch_texgen(Planner *planner, Function toggle)
{
    const Arg switches[4] = {ENUM(GL_TEXTURE_GEN_S), ENUM(GL_TEXTURE_GEN_T), ENUM(GL_TEXTURE_GEN_R),
                             ENUM(GL_TEXTURE_GEN_Q)};
    for (int i = 0; i < 4; i++)
        CALL_OF(toggle, switches[i]);
}

/* The rows of the light matrix are the planes. An eye plane goes through the inverse of the
 * modelview matrix as it is set (OpenGL 4.6 compatibility, 12.1.3). */
static void generate_coordinates(Planner *planner)
{
    const Arg names[4] = {ENUM(GL_S), ENUM(GL_T), ENUM(GL_R), ENUM(GL_Q)};
    const bool in_eye = emitters[ROUTE(TEXTURE_MATRIX)].in_eye;
    const Arg which = in_eye ? ENUM(GL_EYE_PLANE) : ENUM(GL_OBJECT_PLANE);
    const float initial_planes[4][4] = {{1}, {0, 1}};
    const Matrix light = loaded_matrix(planner, MATRIX_LIGHT);
    for (int row = 0; row < 4; row++) {
        const Arg plane = data_arg(planner, ARG_FLOATS, 4, 4);
        for (int i = 0; i < 4; i++)
            ((float *)plane.data)[i] = (float)light.at[row][i];
        CALL(glTexGeni, names[row], ENUM(GL_TEXTURE_GEN_MODE),
             in_eye ? ENUM(GL_EYE_LINEAR) : ENUM(GL_OBJECT_LINEAR));
        CALL(glTexGenfv, names[row], which, plane);
        UNDO(glTexGeni, names[row], ENUM(GL_TEXTURE_GEN_MODE), ENUM(GL_EYE_LINEAR));
        UNDO(glTexGenfv, names[row], which, floats_arg(planner, initial_planes[row], 4, 4));
    }
    switch_texgen(planner, FN_glEnable);
}

static bool edits_directly(const Planner *planner)
{
    return editing_reach(planner) == BY_NAME_EXT || editing_reach(planner) == BY_UNIT_EXT;
}

typedef enum { LOAD, LOAD_TRANSPOSED, MULTIPLY, MULTIPLY_TRANSPOSED, LOAD_IDENTITY } MatrixCall;

static void change_texture_matrix(Planner *planner, int unit, MatrixCall what, Arg data)
{
    static const Function functions[][2] = {
        {FN_glLoadMatrixf, FN_glMatrixLoadfEXT},
        {FN_glLoadTransposeMatrixf, FN_glMatrixLoadTransposefEXT},
        {FN_glMultMatrixf, FN_glMatrixMultfEXT},
        {FN_glMultTransposeMatrixf, FN_glMatrixMultTransposefEXT},
        {FN_glLoadIdentity, FN_glMatrixLoadIdentityEXT}};
    const bool direct = edits_directly(planner);
    activate_unit(planner, direct ? spare_unit(planner) : unit);
    if (direct)
        CALL_OF(functions[what][1], unit_arg(unit), data);
    else
        CALL_OF(functions[what][0], data);
}

static void load_texture_matrix(Planner *planner, int unit)
{
    static const MatrixCall calls[2][2] = {{LOAD, LOAD_TRANSPOSED},
                                           {MULTIPLY, MULTIPLY_TRANSPOSED}};
    const Step *light =
        emitters[ROUTE(TEXTURE_MATRIX)].generates ? nullptr : planner->loads[MATRIX_LIGHT];
    const Step *const factors[] = {planner->loads[MATRIX_BIAS], light};
    bool multiplies = emitters[ROUTE(TEXTURE_MATRIX)].multiplies;
    planner->fixed.units_with_matrices |= 1U << unit;
    if (multiplies)
        change_texture_matrix(planner, unit, LOAD_IDENTITY, (Arg){});
    /* Without GLSL a load is the usual call. As a route it then has a decoy to replace. */
    if (ROUTE(TEXTURE_MATRIX) == TEXTURE_MATRIX_LOAD && ROUTE(LANGUAGE) && (factors[0] || light)) {
        const MatrixData decoy = matrix_data(&modelview, ORDER_COLUMN_MAJOR);
        change_texture_matrix(planner, unit, MULTIPLY, matrix_arg(planner, &decoy));
    }
    for (int i = 0; i < 2; i++) {
        if (factors[i])
            change_texture_matrix(planner, unit, calls[multiplies][factors[i]->transpose],
                                  matrix_arg(planner, &factors[i]->matrix));
        multiplies |= factors[i] != nullptr;
    }
    if (emitters[ROUTE(TEXTURE_MATRIX)].generates) {
        activate_unit(planner, unit);
        generate_coordinates(planner);
    }
}

/* Pushes each that is in use and loads a decoy, or pops it. */
static void switch_texture_matrices(Planner *planner, bool pushed)
{
    const unsigned units = planner->fixed.units_with_matrices;
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        if (!(units >> unit & 1))
            continue;
        activate_unit(planner, unit);
        CALL(glMatrixMode, ENUM(GL_TEXTURE));
        CALL_OF(pushed ? FN_glPushMatrix : FN_glPopMatrix, {0});
        if (pushed)
            CALL(glLoadIdentity, {0});
        CALL(glMatrixMode, ENUM(GL_MODELVIEW));
    }
}

void draw_with_pushed_matrices(Planner *planner, const Step *draw)
{
    switch_texture_matrices(planner, true);
    draw_decoy(planner, draw);
    switch_texture_matrices(planner, false);
}

bool pops_matrices(const Planner *planner)
{
    return emitters[ROUTE(TEXTURE_MATRIX)].popped;
}

static bool uses_matrix_stacks(const Scene *scene)
{
    return scene->route[ROUTE_TEXTURE_MATRIX] ||
           (scene->route[ROUTE_LANGUAGE] &&
            (scene->kind == SCENE_POINTS || scene->kind == SCENE_PICTURE));
}

void load_texture_matrices(Planner *planner)
{
    const Scene *scene = planner->scene;
    if (planner->fixed.matrices_loaded || !uses_matrix_stacks(scene))
        return;
    planner->fixed.matrices_loaded = true;
    if (!uses_glsl(scene) && scene->kind == SCENE_PICTURE && !planner->draws)
        load_camera(planner);
    const bool direct = edits_directly(planner);
    if (!direct) {
        /* The mode needs an active unit that has a matrix. */
        activate_unit(planner, 0);
        CALL(glMatrixMode, ENUM(GL_TEXTURE));
    }
    for (int i = 0; i < (uses_glsl(scene) ? 1 : scene->uniform_count); i++)
        load_texture_matrix(planner, uses_glsl(scene) ? 0 : planner->units[i]);
    CALL(glMatrixMode, ENUM(GL_MODELVIEW));
}

static void bind_assembly_program(Planner *planner)
{
    const Lookup *lookup = planner->fixed.lookup;
    const int unit = planner->fixed.unit;
    const Arg stage = ENUM(GL_FRAGMENT_PROGRAM_ARB);
    const unsigned takes = lookup->builtin.takes;
    const char *instruction = takes & TAKES_W ? "TXP" : takes & TAKES_BIAS ? "TXB" : "TEX";
    const char *target = targets[lookup_target(planner->scene, lookup)].in_assembly;
    const Arg program = OBJECT("program_%s_%s_%d", instruction, target, unit);
    const bool is_new = !object_exists(planner, program);
    CALL(glBindProgramARB, stage, create_object(planner, FN_glGenProgramsARB, program));
    if (!is_new)
        return;
    Text text = {};
    text_add(&text,
             "!!ARBfp1.0\nOPTION ARB_fragment_program_shadow;\nTEMP lit;\n"
             "%s lit, fragment.texcoord[%d], texture[%d], SHADOW%s;\n"
             "MAD result.color, lit, %.7f, %.7f;\nEND\n",
             instruction, unit, unit, target, result_scale(RESULT_LEGACY) / 255.0,
             ZERO_BYTE / 255.0);
    CALL(glProgramStringARB, stage, ENUM(GL_PROGRAM_FORMAT_ASCII_ARB), INT(text.length),
         string_arg(planner, text_string(&text)));
    text_free(&text);
}

/* GL_BLEND goes from the vertex colour to the constant one as the result goes from 0 to 1. */
static void set_environment(Planner *planner)
{
    const float shadowed = ZERO_BYTE / 255.0F;
    const float lit = (float)(ZERO_BYTE + result_scale(RESULT_LEGACY)) / 255.0F;
    CALL(glColor4f, FLOAT(shadowed), FLOAT(shadowed), FLOAT(shadowed), FLOAT(shadowed));
    CALL(glTexEnvi, ENUM(GL_TEXTURE_ENV), ENUM(GL_TEXTURE_ENV_MODE), ENUM(GL_BLEND));
    CALL(glTexEnvfv, ENUM(GL_TEXTURE_ENV), ENUM(GL_TEXTURE_ENV_COLOR),
         floats_arg(planner, (const float[]){lit, lit, lit, lit}, 4, 4));
    UNDO(glColor4f, FLOAT(1), FLOAT(1), FLOAT(1), FLOAT(1));
    UNDO(glTexEnvi, ENUM(GL_TEXTURE_ENV), ENUM(GL_TEXTURE_ENV_MODE), ENUM(GL_MODULATE));
    UNDO(glTexEnvfv, ENUM(GL_TEXTURE_ENV), ENUM(GL_TEXTURE_ENV_COLOR),
         data_arg(planner, ARG_FLOATS, 4, 4));
}

static void switch_assembly(Planner *planner, Function toggle)
{
    CALL_OF(toggle, ENUM(GL_FRAGMENT_PROGRAM_ARB));
}

static void switch_texturing(Planner *planner, Function toggle)
{
    const FixedState *fixed = &planner->fixed;
    activate_unit(planner, fixed->unit);
    CALL_OF(toggle, token_arg(targets[lookup_target(planner->scene, fixed->lookup)].binding));
}

/* Both act on the lookup and unit in `planner->fixed`. */
static const struct {
    void (*toggle)(Planner *planner, Function toggle);
    void (*set_up)(Planner *planner);
} languages[ROUTE_COUNT] = {LANGUAGE_ROUTES(CODE_ROW)};

static void point_coordinates(Planner *planner, int unit)
{
    const VertexLayout layout = vertex_layout(planner->scene);
    const Arg stride = INT(4 * layout.floats), type = ENUM(GL_FLOAT);
    unsigned *units = &planner->fixed.units_with_arrays;
    if (!*units) {
        CALL(glVertexPointer, INT(layout.widths[0]), type, stride, NO_DATA);
        CALL(glEnableClientState, ENUM(GL_VERTEX_ARRAY));
    }
    if (!(*units >> unit & 1) && !emitters[ROUTE(TEXTURE_MATRIX)].generates) {
        CALL(glClientActiveTexture, unit_arg(unit));
        CALL(glTexCoordPointer, INT(4), type, stride, NUMBER(ARG_OFFSET, 4 * (layout.floats - 4)));
        CALL(glEnableClientState, ENUM(GL_TEXTURE_COORD_ARRAY));
    }
    *units |= 1U << unit;
}

void select_fixed_lookup(Planner *planner, int probe)
{
    const Lookup *lookup = probe_lookup(planner->scene, &planner->scene->probes[probe]);
    const int unit = planner->units[lookup->uniform];
    FixedState *fixed = &planner->fixed;
    point_coordinates(planner, unit);
    if (fixed->lookup == lookup && fixed->unit == unit)
        return;
    if (fixed->lookup)
        languages[ROUTE(LANGUAGE)].toggle(planner, FN_glDisable);
    fixed->lookup = lookup;
    fixed->unit = unit;
    languages[ROUTE(LANGUAGE)].toggle(planner, FN_glEnable);
    languages[ROUTE(LANGUAGE)].set_up(planner);
}

void disable_fixed_arrays(Planner *planner)
{
    unsigned *units = &planner->fixed.units_with_arrays;
    if (*units)
        CALL(glDisableClientState, ENUM(GL_VERTEX_ARRAY));
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        if (*units >> unit & 1) {
            CALL(glClientActiveTexture, unit_arg(unit));
            CALL(glDisableClientState, ENUM(GL_TEXTURE_COORD_ARRAY));
        }
    }
    *units = 0;
}

void end_fixed_function(Planner *planner)
{
    disable_fixed_arrays(planner);
    if (planner->fixed.lookup)
        languages[ROUTE(LANGUAGE)].toggle(planner, FN_glDisable);
    if (!planner->fixed.units_with_matrices)
        return;
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        if (planner->fixed.units_with_matrices >> unit & 1) {
            activate_unit(planner, unit);
            load_stack(planner, ENUM(GL_TEXTURE), &identity_matrix);
            switch_texgen(planner, FN_glDisable);
        }
    }
    load_stack(planner, ENUM(GL_PROJECTION), &identity_matrix);
    load_stack(planner, ENUM(GL_MODELVIEW), &identity_matrix);
}
