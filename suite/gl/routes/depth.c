#include "suite/gl/routes/depth.h"

#include "suite/gl/routes/fixed.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"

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
    const Function toggle = on ? FN_glEnable : FN_glDisable;
    if (pass->test != TOKEN_NONE)
        CALL_OF(toggle, ENUM(GL_DEPTH_TEST));
    if (pass->test != TOKEN_NONE && pass->test != TOKEN_LESS)
        CALL(glDepthFunc, token_arg(on ? (int)pass->test : TOKEN_LESS));
    if (pass->near != 0 || pass->far != 1)
        set_depth_range(planner, on ? pass->near : 0, on ? pass->far : 1);
    if (pass->zero_to_one || pass->upper_left)
        CALL(glClipControl, on && pass->upper_left ? ENUM(GL_UPPER_LEFT) : ENUM(GL_LOWER_LEFT),
             on && pass->zero_to_one ? ENUM(GL_ZERO_TO_ONE) : ENUM(GL_NEGATIVE_ONE_TO_ONE));
    if (pass->offset_factor == 0 && pass->offset_units == 0)
        return;
    CALL_OF(toggle, ENUM(GL_POLYGON_OFFSET_FILL));
    if (on && pass->offset_clamp != 0)
        CALL(glPolygonOffsetClamp, FLOAT(pass->offset_factor), FLOAT(pass->offset_units),
             FLOAT(pass->offset_clamp));
    else if (on)
        CALL(glPolygonOffset, FLOAT(pass->offset_factor), FLOAT(pass->offset_units));
    UNDO(glPolygonOffset, FLOAT(0), FLOAT(0));
}

static Arg occluder_vertices(Planner *planner, const DepthPass *pass)
{
    int vertices = 0;
    for (int i = 0; i < pass->polygon_count; i++)
        vertices += 3 * (pass->polygons[i].corner_count - 2);
    const Arg data = data_arg(planner, ARG_FLOATS, 4 * vertices, 4);
    float *number = data.data;
    for (int i = 0; i < pass->polygon_count; i++) {
        for (int vertex = 0; vertex < 3 * (pass->polygons[i].corner_count - 2); vertex++) {
            const Vector corner =
                pass->polygons[i].corners[vertex % 3 ? vertex / 3 + vertex % 3 : 0];
            *number++ = (float)corner.x;
            *number++ = (float)corner.y;
            *number++ = (float)corner.z;
            *number++ = (float)corner.w;
        }
    }
    return data;
}

static void plan_pass(Planner *planner, const DepthPass *pass, Box box)
{
    const Arg program = OBJECT("%sdepth_program", pass->writes_frag_depth ? "frag_" : "");
    const MatrixData light = matrix_data(&pass->transform, ORDER_COLUMN_MAJOR);
    planner->now->ready_for_probes = false;
    planner->now->lost_program = true;
    if (!planner->has_depth_program[pass->writes_frag_depth]) {
        const Arg source = source_arg(
            planner, depth_source(planner->scene, planner->caps, pass->writes_frag_depth));
        /* The second context leaves the kept programs alone, or a verdict would depend on what
         * earlier scenes did with them in the first. */
        if (ROUTE(CONTEXT)) {
            CALL(link_program, create_object(planner, FN_glCreateProgram, program), source);
            planner->objects[(int)program.number].owner = SECOND_CONTEXT;
        } else {
            CALL(build_program, address_of(program), source);
        }
    }
    planner->has_depth_program[pass->writes_frag_depth] = true;
    CALL(glUseProgram, program);
    const bool is_kept = !object_exists(planner, program);
    emit_uniform(planner,
                 (Call){.function = FN_glUniformMatrix4fv,
                        .args = {uniform_arg(planner, program, "light"), INT(1), ENUM(GL_FALSE),
                                 matrix_arg(planner, &light)}},
                 is_kept);
    if (pass->writes_frag_depth)
        emit_uniform(
            planner,
            (Call){.function = FN_glUniform1f,
                   .args = {uniform_arg(planner, program, "depth"), FLOAT(pass->frag_depth)}},
            is_kept);

    const Arg data = occluder_vertices(planner, pass);
    const int vertices = data.count / 4;
    if (planner->now == &planner->contexts[FIRST_CONTEXT])
        disable_fixed_arrays(planner);
    bind_vertex_array(planner);
    load_buffer(planner, OBJECT("occluder_buffer"), data);
    point_attributes(planner, (const int[]){4}, 1);
    CALL(glViewport, INT(0), INT(0), INT(box.width), INT(box.height));
    UNDO(glViewport, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
    switch_pass_state(planner, pass, true);
    CALL(glDrawArrays, ENUM(GL_TRIANGLES), INT(0), INT(vertices));
    switch_pass_state(planner, pass, false);
}

static Box image_box(const Planner *planner, const Step *step)
{
    const Texture *shape = &planner->shapes[step->object];
    return (Box){{step->level, step->layer, 0, 0},
                 level_extent(shape->width, step->level),
                 level_extent(shape->height, step->level),
                 1};
}

static Box start_rendering(Planner *planner, const Step *step)
{
    const Box box = image_box(planner, step);
    const Arg target = context_object(planner, "depth_target");
    const Arg source = context_object(planner, "blit_source");
    if (step->kind == STEP_BLIT_DEPTH)
        attach_depth(planner, source, ENUM(GL_DEPTH_ATTACHMENT), step->source, (Texel){0});
    attach_depth(planner, target, ENUM(GL_DEPTH_ATTACHMENT), step->object, box.from);
    return box;
}

static void delete_framebuffers(Planner *planner)
{
    delete_object(planner, context_object(planner, "depth_target"));
    delete_object(planner, context_object(planner, "blit_source"));
}

static void unbind_and_delete(Planner *planner)
{
    return_to_frame(planner);
    delete_framebuffers(planner);
}

static void end_rendering(Planner *planner)
{
    static void (*const routes[ROUTE_COUNT])(Planner *) = {FRAMEBUFFER_ROUTES(CODE_ITEM)};
    if (ROUTE(FRAMEBUFFER))
        routes[ROUTE(FRAMEBUFFER)](planner);
}

static void clear_framebuffer(Planner *planner, double depth)
{
    if (apis[planner->scene->api].es) {
        CALL(glClearDepthf, FLOAT(depth));
        UNDO(glClearDepthf, FLOAT(1));
    } else {
        CALL(glClearDepth, NUMBER(ARG_DOUBLE, depth));
        UNDO(glClearDepth, NUMBER(ARG_DOUBLE, 1));
    }
    CALL(glClear, ENUM(GL_DEPTH_BUFFER_BIT));
}

static void clear_at_once(Planner *planner, const Step *step)
{
    start_rendering(planner, step);
    clear_framebuffer(planner, step->value);
    end_rendering(planner);
}

/* The right half, the left half with a decoy, and that again with the depth. */
static void clear_in_halves(Planner *planner, const Step *step)
{
    const Box box = start_rendering(planner, step);
    const int half = box.width / 2;
    CALL(glEnable, ENUM(GL_SCISSOR_TEST));
    CALL(glScissor, INT(half), INT(0), INT(box.width - half), INT(box.height));
    clear_framebuffer(planner, step->value);
    CALL(glScissor, INT(0), INT(0), INT(half), INT(box.height));
    clear_framebuffer(planner, step->value < 0.5);
    clear_framebuffer(planner, step->value);
    CALL(glScissor, INT(0), INT(0), INT(0), INT(0));
    clear_framebuffer(planner, step->value < 0.5);
    CALL(glDisable, ENUM(GL_SCISSOR_TEST));
    UNDO(glScissor, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
    end_rendering(planner);
}

static void clear_buffer(Planner *planner, const Step *step)
{
    start_rendering(planner, step);
    CALL(glClearBufferfv, ENUM(GL_DEPTH), INT(0),
         floats_arg(planner, &(float){(float)step->value}, 1, 1));
    end_rendering(planner);
}

static void clear_texture(Planner *planner, const Step *step)
{
    const TypeInfo *type = upload_type(&(Texture){.format = planner->shapes[step->object].format});
    clear_box(planner, step->object, image_box(planner, step), type, (float)step->value);
}

void plan_clear_depth(Planner *planner, const Step *step)
{
    static StepPlan *const routes[ROUTE_COUNT] = {clear_at_once, CLEAR_ROUTES(CODE_ITEM)};
    routes[ROUTE(CLEAR)](planner, step);
}

void plan_draw_depth(Planner *planner, const Step *step)
{
    plan_pass(planner, &planner->scene->passes[step->source], start_rendering(planner, step));
    end_rendering(planner);
}

void plan_blit_depth(Planner *planner, const Step *step)
{
    const Box box = start_rendering(planner, step);
    const Arg width = INT(box.width), height = INT(box.height);
    CALL(glBindFramebuffer, ENUM(GL_READ_FRAMEBUFFER), context_object(planner, "blit_source"));
    CALL(glBlitFramebuffer, INT(0), INT(0), width, height, INT(0), INT(0), width, height,
         ENUM(GL_DEPTH_BUFFER_BIT), ENUM(GL_NEAREST));
    end_rendering(planner);
}
