#include "suite/gl/routes/depth/clears.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/depth/attachments.h"
#include "suite/gl/routes/depth/buffers.h"
#include "suite/gl/routes/depth/passes.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"

static void clear_framebuffer(Planner *planner, double depth)
{
    clear_to_depth(planner, depth,
                   ROUTE(FRAMEBUFFER) == FRAMEBUFFER_WITH_COLOUR
                       ? BITS(GL_COLOR_BUFFER_BIT, GL_DEPTH_BUFFER_BIT)
                       : ENUM(GL_DEPTH_BUFFER_BIT));
}

static double decoy_for(const Step *step)
{
    return step->value < 0.5;
}

static void clear_at_once(Planner *planner, const Step *step)
{
    start_rendering(planner, step, false);
    clear_framebuffer(planner, step->value);
    end_rendering(planner);
}

/* The right half, the left half with a decoy, and that again with the depth. */
static void clear_in_halves(Planner *planner, const Step *step)
{
    const Box box = start_rendering(planner, step, false);
    const int half = box.width / 2;
    set_scissor(planner, &(Area){half, 0, box.width - half, box.height});
    clear_framebuffer(planner, step->value);
    set_scissor(planner, &(Area){0, 0, half, box.height});
    clear_framebuffer(planner, decoy_for(step));
    clear_framebuffer(planner, step->value);
    set_scissor(planner, &(Area){});
    clear_framebuffer(planner, decoy_for(step));
    set_scissor(planner, nullptr);
    end_rendering(planner);
}

static void clear_with_stencil(Planner *planner, const Step *step)
{
    start_rendering(planner, step, false);
    clear_to_depth(planner, step->value, BITS(GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT));
    end_rendering(planner);
}

/* Few chips can clear some bits of the stencil, so drivers draw instead. */
static void clear_with_masked_stencil(Planner *planner, const Step *step)
{
    CALL(glStencilMask, INT(0x3c));
    clear_with_stencil(planner, step);
    CALL(glStencilMask, INT(0xff));
}

/* Ends a call of the glClearBuffer kind, which by name takes the framebuffer first. */
static void clear_buffer_by(Planner *planner, const Step *step, Function by_name, Call call)
{
    start_rendering(planner, step, false);
    if (editing_reach(planner) == BY_NAME)
        CALL_OF(by_name, context_object(planner, "depth_target"), call.args[0], call.args[1],
                call.args[2], call.args[3]);
    else
        emit(planner, call);
    end_rendering(planner);
}

static void clear_buffer(Planner *planner, const Step *step)
{
    const Arg depth = floats_arg(planner, &(float){(float)step->value}, 1, 1);
    clear_buffer_by(
        planner, step, FN_glClearNamedFramebufferfv,
        (Call){.function = FN_glClearBufferfv, .args = {ENUM(GL_DEPTH), INT(0), depth}});
}

static void clear_both_buffers(Planner *planner, const Step *step)
{
    clear_buffer_by(
        planner, step, FN_glClearNamedFramebufferfi,
        (Call){.function = FN_glClearBufferfi,
               .args = {ENUM(GL_DEPTH_STENCIL), INT(0), FLOAT(step->value), INT(0xa5)}});
}

static const TypeInfo *own_type(const Planner *planner, const Step *step)
{
    return upload_type(&(Texture){.format = planner->shapes[step->object].format});
}

static void clear_texture(Planner *planner, const Step *step)
{
    clear_box(planner, step->object, image_box(planner, step), own_type(planner, step),
              (float)step->value);
}

/* Whether the step is one of a run that gives each layer of a level in turn the same depth. One
 * call then stands for all of them. */
static bool clears_every_layer(const Planner *planner, const Step *step)
{
    const Scene *scene = planner->scene;
    const int first = (int)(step - scene->steps) - step->layer;
    const int layers = planner->shapes[step->object].layers;
    bool all = first >= 0 && first + layers <= scene->step_count;
    for (int layer = 0; layer < layers && all; layer++) {
        const Step *other = &scene->steps[first + layer];
        all = other->kind == step->kind && other->object == step->object &&
              other->level == step->level && other->layer == layer && other->value == step->value;
    }
    return all;
}

static void clear_whole_level(Planner *planner, const Step *step)
{
    if (!clears_every_layer(planner, step))
        clear_texture(planner, step);
    else if (!step->layer)
        clear_image(planner, TEXTURE(step->object), step->level, own_type(planner, step),
                    (float)step->value);
}

static void clear_layered(Planner *planner, const Step *step)
{
    const bool layered = clears_every_layer(planner, step);
    if (layered && step->layer)
        return;
    start_rendering(planner, step, layered);
    clear_framebuffer(planner, step->value);
    end_rendering(planner);
}

static void clear_view(Planner *planner, const Step *step)
{
    const Texture *shape = &planner->shapes[step->object];
    const Arg name = OBJECT("cleared_view");
    const Texture view = {.target = shape->target == TARGET_RECT              ? TARGET_RECT
                                    : targets[shape->target].coordinates == 1 ? TARGET_1D
                                                                              : TARGET_2D,
                          .format = shape->format,
                          .layers = 1,
                          .levels = 1,
                          .view = {true, step->object, step->level, step->layer}};
    plan_view(planner, name, &view);
    clear_image(planner, name, 0, own_type(planner, step), (float)step->value);
    delete_object(planner, name);
}

/* A resolve may take any depth between those of a pixel's samples (OpenGL 4.6, 18.3.1), so they
 * are all alike. The rest of the source holds a decoy each time. Asked for one sample, a driver
 * gives the fewest that it has. */
static void clear_by_resolve(Planner *planner, const Step *step)
{
    const Box box = start_rendering(planner, step, false);
    const Arg source = bind_scratch_depth(planner, &planner->shapes[step->object], box, 1);
    Area parts[MAX_PARTS];
    for (int i = cut_into_parts((Area){0, 0, box.width, box.height}, parts) - 1; i >= 0; i--) {
        bind_depth_framebuffer(planner, source);
        clear_to_depth(planner, decoy_for(step), ENUM(GL_DEPTH_BUFFER_BIT));
        set_scissor(planner, &parts[i]);
        clear_to_depth(planner, step->value, ENUM(GL_DEPTH_BUFFER_BIT));
        set_scissor(planner, nullptr);
        bind_depth_framebuffer(planner, context_object(planner, "depth_target"));
        blit(planner, source, parts[i], context_object(planner, "depth_target"), parts[i],
             ENUM(GL_DEPTH_BUFFER_BIT));
    }
    delete_scratch_depth(planner);
    end_rendering(planner);
}

/* A quad outside the view volume is flattened onto the nearer end of the depth range, as the
 * casters before a light's near plane are. */
static void clear_by_depth_clamp(Planner *planner, const Step *step)
{
    const bool at_far = step->value > 0.5;
    DepthPass pass = covering_pass(at_far ? 1.5 : -1.5);
    *(at_far ? &pass.far : &pass.near) = step->value;
    const Box box = start_rendering(planner, step, false);
    SWITCH(GL_DEPTH_CLAMP, true);
    draw_plain_pass(planner, &pass, box);
    SWITCH(GL_DEPTH_CLAMP, false);
    end_rendering(planner);
}

void plan_clear_depth(Planner *planner, const Step *step)
{
    static StepPlan *const routes[ROUTE_COUNT] = {clear_at_once, CLEAR_ROUTES(CODE_ITEM)};
    routes[ROUTE(CLEAR)](planner, step);
}
