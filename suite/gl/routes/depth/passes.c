#include "suite/gl/routes/depth/passes.h"

#include "suite/gl/routes/depth/attachments.h"
#include "suite/gl/routes/depth/pass_routes.h"
#include "suite/gl/routes/fixed.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"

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

static Arg use_depth_program(Planner *planner, const DepthPass *pass, Route route)
{
    if (pass_is_fixed(route)) {
        CALL(glUseProgram, INT(0));
        return INT(0);
    }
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

    if (planner->now == &planner->contexts[FIRST_CONTEXT])
        disable_fixed_arrays(planner);
    bind_vertex_array(planner);
    load_buffer(planner, OBJECT("occluder_buffer"), vertex_data(planner, &drawing));
    point_attributes(planner, (const int[]){4}, 1);
    CALL(glViewport, INT(view.x), INT(view.y), INT(view.width), INT(view.height));
    UNDO(glViewport, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
    switch_pass_state(planner, pass, true);
    draw_by_route(planner, &drawing, route);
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
