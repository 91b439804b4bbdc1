#include "suite/gl/routes/depth/pass_routes.h"

#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"
#include "suite/util/memory.h"

#include <string.h>

typedef void Drawer(Planner *planner, Drawing *drawing);
/* Keeps what is drawn within the part. null lifts that. */
typedef void Confiner(Planner *planner, Drawing *drawing, const Area *part);

void set_depth_range(Planner *planner, double near, double far)
{
    if (apis[planner->scene->api].es || ROUTE(PASS) == PASS_SINGLE_PRECISION)
        CALL(glDepthRangef, FLOAT(near), FLOAT(far));
    else
        CALL(glDepthRange, NUMBER(ARG_DOUBLE, near), NUMBER(ARG_DOUBLE, far));
}

Bounds bounds_of(const Drawing *drawing, const Area *part)
{
    const Area *view = &drawing->viewport;
    const double across = 2.0 / view->width, up = 2.0 / view->height;
    const double left = (part->x - view->x) * across - 1, low = (part->y - view->y) * up - 1;
    const double high = low + part->height * up;
    const bool flipped = drawing->pass->upper_left;
    return (Bounds){left, flipped ? -high : low, left + part->width * across,
                    flipped ? -low : high};
}

static void set_uniform(Planner *planner, const Drawing *drawing, const char *name, Call call)
{
    call.args[0] = uniform_arg(planner, drawing->program, name);
    emit_uniform(planner, call, !object_exists(planner, drawing->program));
}

static void set_transform(Planner *planner, const Drawing *drawing, const Matrix *transform)
{
    const Matrix cropped = matrix_product(&drawing->crop, transform);
    const MatrixData data = matrix_data(&cropped, ORDER_COLUMN_MAJOR);
    if (drawing->program.kind == ARG_INT)
        CALL(glLoadMatrixf, matrix_arg(planner, &data));
    else
        set_uniform(planner, drawing, "light",
                    (Call){.function = FN_glUniformMatrix4fv,
                           .args = {[1] = INT(1), ENUM(GL_FALSE), matrix_arg(planner, &data)}});
}

static void set_bounds(Planner *planner, const Drawing *drawing, Bounds at)
{
    const float numbers[4] = {(float)at.left, (float)at.bottom, (float)at.right, (float)at.top};
    set_uniform(planner, drawing, "kept",
                (Call){.function = FN_glUniform4fv,
                       .args = {[1] = INT(1), floats_arg(planner, numbers, 4, 4)}});
}

static void draw_occluders(Planner *planner, Drawing *drawing)
{
    set_transform(planner, drawing, &drawing->pass->transform);
    CALL(glDrawArrays, ENUM(GL_TRIANGLES), INT(0), INT(drawing->vertices));
}

static void draw_decoys(Planner *planner, const Drawing *drawing, const Matrix *transform,
                        const Area *but_for)
{
    set_transform(planner, drawing, transform);
    for (int i = 0; i < drawing->part_count; i++)
        if (&drawing->parts[i] != but_for)
            CALL(glDrawArrays, ENUM(GL_TRIANGLES), INT(drawing->vertices + QUAD_VERTICES * i),
                 INT(QUAD_VERTICES));
}

static void by_scissor(Planner *planner, Drawing *, const Area *part)
{
    set_scissor(planner, part);
}

static void by_discard(Planner *planner, Drawing *drawing, const Area *part)
{
    if (part)
        set_bounds(planner, drawing,
                   (Bounds){part->x, part->y, part->x + part->width, part->y + part->height});
}

static void by_alpha_test(Planner *planner, Drawing *drawing, const Area *part)
{
    by_discard(planner, drawing, part);
    SWITCH(GL_ALPHA_TEST, part);
    CALL(glAlphaFunc, part ? ENUM(GL_GREATER) : ENUM(GL_ALWAYS), FLOAT(part ? 0.5 : 0));
}

static void by_clip_distances(Planner *planner, Drawing *drawing, const Area *part)
{
    if (part)
        set_bounds(planner, drawing, bounds_of(drawing, part));
    SWITCH(GL_CLIP_DISTANCE0, part);
    SWITCH(GL_CLIP_DISTANCE1, part);
    SWITCH(GL_CLIP_DISTANCE2, part);
    SWITCH(GL_CLIP_DISTANCE3, part);
}

static Arg doubles_arg(Planner *planner, const double numbers[4])
{
    const Arg arg = data_arg(planner, ARG_DOUBLES, 4, 4);
    memcpy(arg.data, numbers, 4 * sizeof *numbers);
    return arg;
}

/* The light is the modelview matrix, so eye coordinates are clip coordinates. */
static void by_clip_planes(Planner *planner, Drawing *drawing, const Area *part)
{
    if (!part)
        return;
    const Bounds at = bounds_of(drawing, part);
    const double planes[4][4] = {
        {1, 0, 0, -at.left}, {0, 1, 0, -at.bottom}, {-1, 0, 0, at.right}, {0, -1, 0, at.top}};
    const Arg names[4] = {ENUM(GL_CLIP_PLANE0), ENUM(GL_CLIP_PLANE1), ENUM(GL_CLIP_PLANE3),
                          ENUM(GL_CLIP_PLANE5)};
    CALL(glLoadIdentity, {0});
    for (int i = 0; i < 4; i++) {
        CALL(glClipPlane, names[i], doubles_arg(planner, planes[i]));
        CALL(glEnable, names[i]);
    }
}

static void by_stencil_test(Planner *planner, Drawing *, const Area *part)
{
    for (int value = 0; value < 2 && part; value++) {
        set_scissor(planner, value ? part : nullptr);
        clear_stencil(planner, value);
    }
    set_scissor(planner, nullptr);
    SWITCH(GL_STENCIL_TEST, part);
    CALL(glStencilFunc, part ? ENUM(GL_EQUAL) : ENUM(GL_ALWAYS), INT(part != nullptr), INT(0xff));
}

/* As a tile of an atlas is drawn. */
static void by_viewport(Planner *planner, Drawing *drawing, const Area *part)
{
    if (!part)
        return;
    const Bounds at = bounds_of(drawing, part);
    const double width = at.right - at.left, height = at.top - at.bottom;
    drawing->crop = (Matrix){{{2 / width, 0, 0, -(at.left + at.right) / width},
                              {0, 2 / height, 0, -(at.bottom + at.top) / height},
                              {0, 0, 1, 0},
                              {0, 0, 0, 1}}};
    CALL(glViewport, INT(part->x), INT(part->y), INT(part->width), INT(part->height));
}

/* The geometry shader picks viewport 1, and viewport 0 is a decoy in every respect. */
static void by_viewport_index(Planner *planner, Drawing *drawing, const Area *part)
{
    const DepthPass *pass = drawing->pass;
    const Area *view = &drawing->viewport;
    if (!part) {
        set_scissor(planner, nullptr);
        set_depth_range(planner, pass->near, pass->far);
        return;
    }
    set_scissor(planner, &(Area){});
    CALL(glScissorIndexed, INT(1), INT(part->x), INT(part->y), INT(part->width), INT(part->height));
    CALL(glViewport, INT(0), INT(0), INT(1), INT(1));
    CALL(glViewportIndexedf, INT(1), FLOAT(view->x), FLOAT(view->y), FLOAT(view->width),
         FLOAT(view->height));
    set_depth_range(planner, pass->far, pass->near);
    CALL(glDepthRangeIndexed, INT(1), NUMBER(ARG_DOUBLE, pass->near),
         NUMBER(ARG_DOUBLE, pass->far));
}

/* Likewise, with both in each call. */
static void by_viewport_arrays(Planner *planner, Drawing *drawing, const Area *part)
{
    const DepthPass *pass = drawing->pass;
    const Area *view = &drawing->viewport;
    if (!part) {
        CALL(glDisable, ENUM(GL_SCISSOR_TEST));
        set_depth_range(planner, pass->near, pass->far);
        return;
    }
    const int boxes[8] = {0, 0, 0, 0, part->x, part->y, part->width, part->height};
    const float views[8] = {
        0, 0, 1, 1, (float)view->x, (float)view->y, (float)view->width, (float)view->height};
    CALL(glEnablei, ENUM(GL_SCISSOR_TEST), INT(1));
    CALL(glScissorArrayv, INT(0), INT(2), words_arg(planner, boxes, 8));
    UNDO(glScissor, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
    CALL(glViewport, INT(0), INT(0), INT(1), INT(1));
    CALL(glViewportArrayv, INT(0), INT(2), floats_arg(planner, views, 8, 4));
    set_depth_range(planner, 0, 0);
    CALL(glDepthRangeArrayv, INT(0), INT(2),
         doubles_arg(planner, (const double[]){pass->far, pass->near, pass->near, pass->far}));
}

static void draw_masked(Planner *planner, Drawing *drawing)
{
    CALL(glDepthMask, ENUM(GL_FALSE));
    draw_decoys(planner, drawing, &identity_matrix, nullptr);
    CALL(glDepthMask, ENUM(GL_TRUE));
    draw_occluders(planner, drawing);
}

/* The pass is drawn once for each face. The decoys are culled as front faces, and as back faces. */
static void draw_culled(Planner *planner, Drawing *drawing)
{
    SWITCH(GL_CULL_FACE, true);
    for (int back = 0; back < 2; back++) {
        CALL(glCullFace, back ? ENUM(GL_BACK) : ENUM(GL_FRONT));
        draw_occluders(planner, drawing);
        if (back)
            CALL(glFrontFace, ENUM(GL_CW));
        draw_decoys(planner, drawing, &identity_matrix, nullptr);
    }
    CALL(glFrontFace, ENUM(GL_CCW));
    SWITCH(GL_CULL_FACE, false);
}

static void draw_decoys_at(Planner *planner, const Drawing *drawing, double z)
{
    draw_decoys(planner, drawing, &(Matrix){{{1}, {0, 1}, {0, 0, 0, z}, {0, 0, 0, 1}}}, nullptr);
}

/* The decoys lie before the near plane, and behind the far one. */
static void draw_clipped(Planner *planner, Drawing *drawing)
{
    draw_occluders(planner, drawing);
    draw_decoys_at(planner, drawing, drawing->pass->zero_to_one ? -0.25 : -1.25);
    draw_decoys_at(planner, drawing, 1.25);
}

/* Where two depths are equal, it is all one whether the new one is written. */
static void draw_under_other_tests(Planner *planner, Drawing *drawing)
{
    const Token test = drawing->pass->test;
    CALL(glDepthFunc, ENUM(GL_NEVER));
    draw_decoys(planner, drawing, &identity_matrix, nullptr);
    CALL(glDepthFunc, ENUM(GL_EQUAL));
    draw_decoys(planner, drawing, &identity_matrix, nullptr);
    CALL(glDepthFunc, token_arg(test == TOKEN_LESS      ? TOKEN_LEQUAL
                                : test == TOKEN_GREATER ? TOKEN_GEQUAL
                                                        : TOKEN_NOTEQUAL));
    draw_occluders(planner, drawing);
    CALL(glDepthFunc, ENUM(GL_LESS));
}

/* The test is of the stored depth, which is 1/32 or more, and not of the fragment's. */
static void draw_within_bounds(Planner *planner, Drawing *drawing)
{
    SWITCH(GL_DEPTH_BOUNDS_TEST_EXT, true);
    CALL(glDepthBoundsEXT, NUMBER(ARG_DOUBLE, 0), NUMBER(ARG_DOUBLE, 0x1p-6));
    draw_decoys(planner, drawing, &identity_matrix, nullptr);
    CALL(glDepthBoundsEXT, NUMBER(ARG_DOUBLE, 0x1p-6), NUMBER(ARG_DOUBLE, 1));
    draw_occluders(planner, drawing);
    SWITCH(GL_DEPTH_BOUNDS_TEST_EXT, false);
}

/* Desktop GL has it on for lines and points. */
static void draw_with_idle_offset(Planner *planner, Drawing *drawing)
{
    const bool has_modes = !apis[planner->scene->api].es;
    for (int on = 1; on >= 0; on--) {
        CALL(glPolygonOffset, FLOAT(4 * on), FLOAT(4096 * on));
        if (has_modes) {
            SWITCH(GL_POLYGON_OFFSET_LINE, on);
            SWITCH(GL_POLYGON_OFFSET_POINT, on);
        }
        if (on)
            draw_occluders(planner, drawing);
    }
}

/* Drivers take a slower path through the depth test when they have to count. */
static void draw_counted(Planner *planner, Drawing *drawing)
{
    const Arg target =
        apis[planner->scene->api].es ? ENUM(GL_ANY_SAMPLES_PASSED) : ENUM(GL_SAMPLES_PASSED);
    CALL(glBeginQuery, target,
         create_object(planner, FN_glGenQueries, context_object(planner, "counter")));
    draw_occluders(planner, drawing);
    CALL(glEndQuery, target);
}

/* A driver may restore only the groups in which it noted a change, so each change is alone. After
 * those that cost it no compilation, a draw that is clipped away makes it take them up. */
static void draw_after_popping(Planner *planner, Drawing *drawing)
{
    const DepthPass *pass = drawing->pass;
    const Function test = pass->test == TOKEN_NONE ? FN_glEnable : FN_glDisable;
    const Arg zero = NUMBER(ARG_DOUBLE, 0), enables = ENUM(GL_ENABLE_BIT);
    const struct {
        Arg group;
        Function function;
        Arg args[4];
        bool draws;
    } changes[] = {
        {ENUM(GL_DEPTH_BUFFER_BIT), FN_glDepthFunc, .args = {ENUM(GL_NEVER)}},
        {ENUM(GL_DEPTH_BUFFER_BIT), FN_glDepthMask, .args = {ENUM(GL_FALSE)}},
        {ENUM(GL_DEPTH_BUFFER_BIT), test, .args = {ENUM(GL_DEPTH_TEST)}},
        {enables, test, .args = {ENUM(GL_DEPTH_TEST)}},
        {enables, FN_glEnable, .args = {ENUM(GL_CULL_FACE)}},
        {enables, FN_glDisable, .args = {ENUM(GL_POLYGON_OFFSET_FILL)}},
        {ENUM(GL_POLYGON_BIT), FN_glEnable, .args = {ENUM(GL_CULL_FACE)}},
        {ENUM(GL_POLYGON_BIT), FN_glDisable, .args = {ENUM(GL_POLYGON_OFFSET_FILL)}},
        {ENUM(GL_POLYGON_BIT), FN_glPolygonOffset, {FLOAT(-8), FLOAT(4096)}, true},
        {ENUM(GL_SCISSOR_BIT), FN_glEnable, .args = {ENUM(GL_SCISSOR_TEST)}},
        {enables, FN_glEnable, .args = {ENUM(GL_SCISSOR_TEST)}},
        {ENUM(GL_VIEWPORT_BIT), FN_glDepthRange, {zero, zero}, true},
        {ENUM(GL_VIEWPORT_BIT), FN_glViewport, {INT(0), INT(0), INT(1), INT(1)}, true},
    };
    set_scissor(planner, &(Area){});
    set_scissor(planner, nullptr);
    for (int i = 0; i < COUNT(changes); i++) {
        const Arg *args = changes[i].args;
        CALL(glPushAttrib, changes[i].group);
        CALL_OF(changes[i].function, args[0], args[1], args[2], args[3]);
        if (changes[i].draws)
            draw_decoys_at(planner, drawing, 2);
        CALL(glPopAttrib, {0});
    }
    draw_occluders(planner, drawing);
}

static void draw_discarded(Planner *planner, Drawing *drawing)
{
    SWITCH(GL_RASTERIZER_DISCARD, true);
    draw_decoys(planner, drawing, &identity_matrix, nullptr);
    SWITCH(GL_RASTERIZER_DISCARD, false);
    draw_occluders(planner, drawing);
}

void switch_failed_condition(Planner *planner, bool on)
{
    const Arg query = context_object(planner, "query");
    if (!on) {
        CALL(glEndConditionalRender, {0});
        return;
    }
    CALL(glBeginQuery, ENUM(GL_SAMPLES_PASSED), create_object(planner, FN_glGenQueries, query));
    CALL(glEndQuery, ENUM(GL_SAMPLES_PASSED));
    CALL(glBeginConditionalRender, query, ENUM(GL_QUERY_WAIT));
}

static void draw_on_condition(Planner *planner, Drawing *drawing)
{
    switch_failed_condition(planner, true);
    draw_decoys(planner, drawing, &identity_matrix, nullptr);
    switch_failed_condition(planner, false);
    draw_occluders(planner, drawing);
}

static void draw_into_layer(Planner *planner, Drawing *drawing)
{
    set_uniform(planner, drawing, "layer",
                (Call){.function = FN_glUniform1i, .args = {[1] = INT(drawing->layer)}});
    draw_occluders(planner, drawing);
}

static const struct {
    Drawer *draw;
    Confiner *confine;
    bool is_fixed;
} emitters[ROUTE_COUNT] = {{.draw = draw_occluders}, PASS_ROUTES(CODE_ROW)};

bool pass_is_fixed(Route route)
{
    return emitters[route].is_fixed;
}

/* Other routes keep matrices and planes in this state. */
static void switch_fixed_state(Planner *planner, bool on)
{
    if (on)
        CALL(glPushAttrib, ENUM(GL_TRANSFORM_BIT));
    for (int i = 0; i < 2; i++) {
        CALL(glMatrixMode, i ? ENUM(GL_MODELVIEW) : ENUM(GL_PROJECTION));
        CALL_OF(on ? FN_glPushMatrix : FN_glPopMatrix, {0});
        if (on)
            CALL(glLoadIdentity, {0});
    }
    if (!on)
        CALL(glPopAttrib, {0});
}

void draw_by_route(Planner *planner, Drawing *drawing, Route route)
{
    Confiner *const confine = emitters[route].confine;
    if (drawing->pass->writes_frag_depth)
        set_uniform(
            planner, drawing, "depth",
            (Call){.function = FN_glUniform1f, .args = {[1] = FLOAT(drawing->pass->frag_depth)}});
    if (pass_is_fixed(route))
        switch_fixed_state(planner, true);
    for (int i = 0; i < drawing->part_count && confine; i++) {
        confine(planner, drawing, &drawing->parts[i]);
        draw_occluders(planner, drawing);
        draw_decoys(planner, drawing, &identity_matrix, &drawing->parts[i]);
    }
    if (confine)
        confine(planner, drawing, nullptr);
    else
        emitters[route].draw(planner, drawing);
    if (pass_is_fixed(route))
        switch_fixed_state(planner, false);
}
