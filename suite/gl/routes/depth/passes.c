#include "suite/gl/routes/depth/passes.h"

#include "suite/gl/routes/depth/attachments.h"
#include "suite/gl/routes/depth/buffers.h"
#include "suite/gl/routes/fixed.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"

/* A route draws decoys too, which would win the depth test: a quad over each part of the image. */
enum { QUAD_VERTICES = 6 };

typedef struct {
    const DepthPass *pass;
    Area viewport;
    int layer;
    Arg program;
    int vertices; /* of the pass itself; those of the decoys follow */
    Area parts[MAX_PARTS];
    int part_count;
    Matrix crop; /* goes before each transform */
} Drawing;

typedef void Drawer(Planner *planner, Drawing *drawing);
/* Keeps what is drawn within the part. null lifts that. */
typedef void Confiner(Planner *planner, Drawing *drawing, const Area *part);

static void set_depth_range(Planner *planner, double near, double far)
{
    if (apis[planner->scene->api].es)
        CALL(glDepthRangef, FLOAT(near), FLOAT(far));
    else
        CALL(glDepthRange, NUMBER(ARG_DOUBLE, near), NUMBER(ARG_DOUBLE, far));
}

/* Sets the state in which a pass differs from the initial one, or puts it back. */
static void switch_pass_state(Planner *planner, const DepthPass *pass, bool on)
{
    if (pass->test != TOKEN_NONE)
        SWITCH(GL_DEPTH_TEST, on);
    if (pass->test != TOKEN_NONE && pass->test != TOKEN_LESS)
        CALL(glDepthFunc, token_arg(on ? (int)pass->test : TOKEN_LESS));
    if (pass->near != 0 || pass->far != 1)
        set_depth_range(planner, on ? pass->near : 0, on ? pass->far : 1);
    if (pass->zero_to_one || pass->upper_left)
        CALL(glClipControl, on && pass->upper_left ? ENUM(GL_UPPER_LEFT) : ENUM(GL_LOWER_LEFT),
             on && pass->zero_to_one ? ENUM(GL_ZERO_TO_ONE) : ENUM(GL_NEGATIVE_ONE_TO_ONE));
    if (pass->offset_factor == 0 && pass->offset_units == 0)
        return;
    SWITCH(GL_POLYGON_OFFSET_FILL, on);
    if (on && pass->offset_clamp != 0)
        CALL(glPolygonOffsetClamp, FLOAT(pass->offset_factor), FLOAT(pass->offset_units),
             FLOAT(pass->offset_clamp));
    else if (on)
        CALL(glPolygonOffset, FLOAT(pass->offset_factor), FLOAT(pass->offset_units));
    UNDO(glPolygonOffset, FLOAT(0), FLOAT(0));
}

/* In normalized device coordinates. */
typedef struct {
    double left, bottom, right, top;
} Bounds;

static Bounds bounds_of(const Drawing *drawing, const Area *part)
{
    const Area *view = &drawing->viewport;
    const double across = 2.0 / view->width, up = 2.0 / view->height;
    const double left = (part->x - view->x) * across - 1, low = (part->y - view->y) * up - 1;
    const double high = low + part->height * up;
    const bool flipped = drawing->pass->upper_left;
    return (Bounds){left, flipped ? -high : low, left + part->width * across,
                    flipped ? -low : high};
}

/* Counter-clockwise. */
static Polygon quad(Bounds at, double z)
{
    return (Polygon){4,
                     {{at.left, at.bottom, z, 1},
                      {at.right, at.bottom, z, 1},
                      {at.right, at.top, z, 1},
                      {at.left, at.top, z, 1}}};
}

DepthPass covering_pass(double z)
{
    return (DepthPass){.transform = identity_matrix,
                       .polygon_count = 1,
                       .polygons = {quad((Bounds){-1, -1, 1, 1}, z)},
                       .test = TOKEN_ALWAYS,
                       .far = 1};
}

static float *add_triangles(float *number, const Polygon *polygon)
{
    for (int vertex = 0; vertex < 3 * (polygon->corner_count - 2); vertex++) {
        const Vector corner = polygon->corners[vertex % 3 ? vertex / 3 + vertex % 3 : 0];
        *number++ = (float)corner.x;
        *number++ = (float)corner.y;
        *number++ = (float)corner.z;
        *number++ = (float)corner.w;
    }
    return number;
}

static Arg vertex_data(Planner *planner, const Drawing *drawing)
{
    const DepthPass *pass = drawing->pass;
    const bool far_wins = (pass->test == TOKEN_GREATER) == (pass->near < pass->far);
    const double z = far_wins ? 0.9375 : pass->zero_to_one ? 0.03125 : -0.9375;
    const int vertices = drawing->vertices + QUAD_VERTICES * drawing->part_count;
    const Arg data = data_arg(planner, ARG_FLOATS, 4 * vertices, 4);
    float *number = data.data;
    for (int i = 0; i < pass->polygon_count; i++)
        number = add_triangles(number, &pass->polygons[i]);
    for (int i = 0; i < drawing->part_count; i++) {
        const Polygon decoy = quad(bounds_of(drawing, &drawing->parts[i]), z);
        number = add_triangles(number, &decoy);
    }
    return data;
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

/* The decoys lie before the near plane, and behind the far one. */
static void draw_clipped(Planner *planner, Drawing *drawing)
{
    const double depths[] = {drawing->pass->zero_to_one ? -0.25 : -1.25, 1.25};
    draw_occluders(planner, drawing);
    for (int i = 0; i < 2; i++)
        draw_decoys(planner, drawing, &(Matrix){{{1}, {0, 1}, {0, 0, 0, depths[i]}, {0, 0, 0, 1}}},
                    nullptr);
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
} emitters[ROUTE_COUNT] = {{.draw = draw_occluders}, PASS_ROUTES(CODE_ROW)};

static Arg use_depth_program(Planner *planner, const DepthPass *pass, Route route)
{
    const bool is_own = has_own_depth_shader(route);
    const Arg program =
        OBJECT("%s%s_program", pass->writes_frag_depth ? "frag_" : "", is_own ? "pass" : "depth");
    bool *is_built = &planner->has_depth_program[is_own][pass->writes_frag_depth];
    if (!*is_built) {
        const Arg source = source_arg(
            planner, depth_source(planner->scene, planner->caps, route, pass->writes_frag_depth));
        /* The second context leaves the kept programs alone, or a verdict would depend on what
         * earlier scenes did with them in the first. */
        if (ROUTE(CONTEXT)) {
            CALL(link_program, create_object(planner, FN_glCreateProgram, program), source);
            planner->objects[(int)program.number].owner = SECOND_CONTEXT;
        } else {
            CALL(build_program, address_of(program), source);
        }
    }
    *is_built = true;
    CALL(glUseProgram, program);
    return program;
}

static void draw_pass(Planner *planner, const DepthPass *pass, Box box, Route route)
{
    const Area view = pass_viewport(pass, box.width, box.height);
    Drawing drawing = {pass, view, box.from.layer, use_depth_program(planner, pass, route),
                       .crop = identity_matrix};
    planner->now->ready_for_probes = false;
    planner->now->lost_program = planner->now->lost_vertices = true;
    for (int i = 0; i < pass->polygon_count; i++)
        drawing.vertices += 3 * (pass->polygons[i].corner_count - 2);
    if (route)
        drawing.part_count = cut_into_parts(view, drawing.parts);
    if (pass->writes_frag_depth)
        set_uniform(planner, &drawing, "depth",
                    (Call){.function = FN_glUniform1f, .args = {[1] = FLOAT(pass->frag_depth)}});

    if (planner->now == &planner->contexts[FIRST_CONTEXT])
        disable_fixed_arrays(planner);
    bind_vertex_array(planner);
    load_buffer(planner, OBJECT("occluder_buffer"), vertex_data(planner, &drawing));
    point_attributes(planner, (const int[]){4}, 1);
    CALL(glViewport, INT(view.x), INT(view.y), INT(view.width), INT(view.height));
    UNDO(glViewport, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
    switch_pass_state(planner, pass, true);
    Confiner *const confine = emitters[route].confine;
    for (int i = 0; i < drawing.part_count && confine; i++) {
        confine(planner, &drawing, &drawing.parts[i]);
        draw_occluders(planner, &drawing);
        draw_decoys(planner, &drawing, &identity_matrix, &drawing.parts[i]);
    }
    if (confine)
        confine(planner, &drawing, nullptr);
    else
        emitters[route].draw(planner, &drawing);
    switch_pass_state(planner, pass, false);
}

void draw_plain_pass(Planner *planner, const DepthPass *pass, Box box)
{
    draw_pass(planner, pass, box, USUAL_ROUTE);
}

void plan_draw_depth(Planner *planner, const Step *step)
{
    const Box box = start_rendering(planner, step, ROUTE(PASS) == PASS_LAYERED);
    draw_pass(planner, &planner->scene->passes[step->source], box, ROUTE(PASS));
    end_rendering(planner);
}
